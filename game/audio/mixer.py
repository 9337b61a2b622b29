"""Plays effects, loops and music. A background thread makes each; until then it is silent."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from math import exp, sqrt

import pygame

from game.audio.effects import LOOPS, ONE_SHOTS, Effect
from game.audio.sequencer import Song, render, silence
from game.audio.songs import SONGS
from game.audio.synth import RATE
from game.geometry.vector import clamp

SIGNED_16_BIT, STEREO, FOREVER = -16, 2, -1  # as pygame writes them
BUFFER_SAMPLES = 512  # 16 ms: fewer answer sooner, but may crackle
ONE_SHOT_CHANNELS = 16
LOOP_CHANNELS = 32
MUSIC_FADE_SECONDS = 0.5
LOOP_LAG_SECONDS = 0.04  # how slowly a loop follows the power asked of it
SILENT_POWER = 0.0005
HEADROOM = 0.55  # of full scale, shared by one-shots that start close together
CROWDING_SECONDS = 0.2  # how slowly a one-shot gives its share back

# For an owner and the name of a loop: its volume and pan. Two owners can play the same loop.
Loops = dict[tuple[int, str], tuple[float, float]]


@dataclass(slots=True)
class PlayingLoop:
    channel: pygame.Channel
    power: float = 0.0  # volume squared: fading this keeps a cross-fade evenly loud
    pan: float = 0.0


class Mixer:
    def __init__(self) -> None:
        self._workshop = ThreadPoolExecutor(max_workers=1)
        self._has_started = self._is_open = self._is_paused = self._is_music_on = False
        self._effects_volume = self._music_volume = 1.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._crowding = 0.0  # how much of HEADROOM is in use
        self._wanted_loops: Loops = {}
        self._loops: dict[tuple[int, str], PlayingLoop] = {}
        self._wanted_song: Song | None = None
        self._song: Song | None = None  # the one that is playing or fading
        self._next_song: Future[pygame.Sound] | None = None
        self._music_fade = 0.0

    @property
    def is_ready(self) -> bool:
        """Whether every effect has been made, and the music asked for is playing."""
        return len(self._sounds) == len(ONE_SHOTS | LOOPS) and self._song is self._wanted_song

    def update(self, elapsed_seconds: float) -> None:
        """Call once a frame. The first call opens the sound device."""
        if not self._has_started:
            self._open()
        if self._is_open and not self._is_paused:
            self._crowding *= exp(-elapsed_seconds / CROWDING_SECONDS)
            self._update_loops(elapsed_seconds)
            self._update_music(elapsed_seconds)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Pan runs from -1 (left) to 1. In a pile-up late sounds are quieter, so nothing clips."""
        peak = ONE_SHOTS[name].peak
        if name not in self._sounds or self._is_paused:
            return
        for channel in self._one_shot_channels:
            if not channel.get_busy():
                volume = min(volume, 1.0, (HEADROOM - self._crowding) / peak)
                self._crowding += volume * peak
                _start(channel, self._sounds[name], volume * self._effects_volume, pan, repeats=0)
                return

    def set_loops(self, loops: Loops) -> None:
        """These loops fade in or play on, and all others fade out."""
        self._wanted_loops = loops

    def play_music(self, name: str | None) -> None:
        """None only fades the song down, so that it can come straight back after a pause."""
        self._is_music_on = name is not None
        if name is not None and SONGS[name] is not self._wanted_song:
            if self._next_song:
                self._next_song.cancel()
            self._wanted_song, self._next_song = SONGS[name], None

    def pause(self) -> None:
        self._is_paused = True
        if self._is_open:
            pygame.mixer.pause()

    def resume(self) -> None:
        self._is_paused = False
        if self._is_open:
            pygame.mixer.unpause()

    def close(self) -> None:
        self._workshop.shutdown(cancel_futures=True)
        self._has_started, self._is_open = True, False
        self._sounds.clear()
        pygame.mixer.quit()

    def _open(self) -> None:
        self._has_started = True
        pygame.mixer.quit()  # pygame.init() may have opened it, in another format
        try:
            pygame.mixer.init(RATE, SIGNED_16_BIT, STEREO, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return  # there is no sound device, so the game plays on in silence
        self._is_open = True
        count = 1 + ONE_SHOT_CHANNELS + LOOP_CHANNELS
        pygame.mixer.set_num_channels(count)
        self._music_channel, *channels = (pygame.Channel(index) for index in range(count))
        self._one_shot_channels = channels[:ONE_SHOT_CHANNELS]
        self._spare_loop_channels = channels[ONE_SHOT_CHANNELS:]
        for name, effect in (ONE_SHOTS | LOOPS).items():
            self._workshop.submit(self._make_sound, name, effect)

    def _make_sound(self, name: str, effect: Effect) -> None:
        self._sounds[name] = pygame.Sound(buffer=effect.samples().data)

    def _update_loops(self, seconds: float) -> None:
        for key in self._wanted_loops:
            if key not in self._loops and key[1] in self._sounds and self._spare_loop_channels:
                self._loops[key] = PlayingLoop(self._spare_loop_channels.pop())
                _start(self._loops[key].channel, self._sounds[key[1]], 0.0, 0.0, repeats=FOREVER)
        share = 1 - exp(-seconds / LOOP_LAG_SECONDS)
        for key, loop in list(self._loops.items()):
            volume, pan = self._wanted_loops.get(key) or (0.0, loop.pan)
            loop.power += (volume * volume - loop.power) * share
            loop.pan = pan
            if loop.power < SILENT_POWER and key not in self._wanted_loops:
                loop.channel.stop()
                self._spare_loop_channels.append(self._loops.pop(key).channel)
            else:
                _set_level(loop.channel, sqrt(loop.power) * self._effects_volume, pan)

    def _update_music(self, seconds: float) -> None:
        wanted, channel = self._wanted_song, self._music_channel
        change = seconds / MUSIC_FADE_SECONDS
        is_rising = self._is_music_on and self._song is wanted
        self._music_fade = clamp(self._music_fade + (change if is_rising else -change), 0.0, 1.0)
        if self._song:
            if self._song is not wanted and not self._music_fade:
                channel.stop()  # which frees the old song's memory before the new one is made
                self._song = None
        elif wanted and not self._next_song:
            self._next_song = self._workshop.submit(_record, wanted)
        elif self._next_song and self._next_song.done():
            _start(channel, self._next_song.result(), 0.0, 0.0, FOREVER)
            self._song, self._next_song = wanted, None
        _set_level(channel, self._music_fade * self._music_volume, 0.0)


def _record(song: Song) -> pygame.Sound:
    sound = pygame.Sound(buffer=silence(song).data)
    render(song, pygame.sndarray.samples(sound))
    return sound


def _start(
    channel: pygame.Channel, sound: pygame.Sound, volume: float, pan: float, repeats: int
) -> None:
    # Before, in case the device takes samples at once; after, because playing may reset it.
    _set_level(channel, volume, pan)
    channel.play(sound, repeats)
    _set_level(channel, volume, pan)


def _set_level(channel: pygame.Channel, volume: float, pan: float) -> None:
    if pan > 0:
        channel.set_volume(volume * (1 - pan), volume)
    else:
        channel.set_volume(volume, volume * (1 + pan))
