"""Plays effects, loops and music.

A background thread synthesises the sounds, so that the game never waits for them. A sound that is
asked for before it is ready is not heard.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import exp, sqrt
from typing import NamedTuple

import pygame

from game.audio.arrangement import Layer, arrange
from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.music import FOREVER, MusicPlayer
from game.audio.recipes import Effect
from game.audio.synth import RATE, stereo_gains
from game.geometry.vector import clamp

# pygame's codes for the sample format and the number of speakers.
SIGNED_16_BIT = -16
STEREO = 2

BUFFER_SAMPLES = 512  # 21 ms: fewer answer sooner, but may crackle
ONE_SHOT_CHANNELS = 16
LOOP_CHANNELS = 56
LOOP_LAG_SECONDS = 0.04  # how slowly a loop follows the power asked of it
SILENT_POWER = 0.0005  # a loop that has faded below this gives up its channel
HEADROOM = 0.55  # of full scale, shared by one-shots that start close together
URGENT_HEADROOM = 0.75  # the same, with a reserve that only urgent sounds may use
HEADROOM_RECOVERY_SECONDS = 0.2  # how slowly a one-shot gives its share back


class Level(NamedTuple):
    """How loud a sound is, and where it seems to come from."""

    volume: float  # from 0 to 1
    pan: float = 0.0  # from -1 (left) to 1 (right)


SILENT = Level(0.0)
# A loop's owner and its name. The owner is any number: it lets two cars play the same loop at once.
LoopKey = tuple[int, str]
Loops = dict[LoopKey, Level]


@dataclass(slots=True)
class PlayingLoop:
    """A loop that has a channel, and how far it has faded in."""

    channel: pygame.Channel
    power: float = 0.0  # volume squared: fading this keeps a cross-fade evenly loud
    pan: float = 0.0


class Mixer:
    """The sound device and its channels: some for music, and a pool for each kind of effect."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._has_tried_to_open = False
        self._is_open = False
        self._is_paused = False
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._headroom_used = 0.0
        self._wanted_loops: Loops = {}
        self._loops: dict[LoopKey, PlayingLoop] = {}
        self.music = MusicPlayer(self._worker)

    @property
    def is_ready(self) -> bool:
        """Whether every effect has been made, and the music asked for is playing."""
        return len(self._sounds) == len(ONE_SHOTS | LOOPS) and self.music.is_ready

    def update(self, elapsed_seconds: float) -> None:
        """Call once a frame. The first call opens the sound device."""
        if not self._has_tried_to_open:
            self._open()
        if self._is_open and not self._is_paused:
            self._headroom_used *= exp(-elapsed_seconds / HEADROOM_RECOVERY_SECONDS)
            self._update_loops(elapsed_seconds)
            self.music.update(elapsed_seconds, self._music_volume)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume = effects
        self._music_volume = music

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Pan runs from -1 (left) to 1. In a pile-up late sounds are quieter, so nothing clips."""
        effect = ONE_SHOTS[name]
        headroom = URGENT_HEADROOM if effect.is_urgent else HEADROOM
        if name not in self._sounds or self._is_paused:
            return
        for channel in self._one_shot_channels:
            if not channel.get_busy():
                room_left = (headroom - self._headroom_used) / effect.peak
                volume = clamp(min(volume, room_left), 0.0, 1.0)
                self._headroom_used += volume * effect.peak
                level = Level(volume * self._effects_volume, pan)
                _start(channel, self._sounds[name], level, repeats=0)
                if level.volume > 0:
                    self.music.duck(effect.duck_seconds)
                return

    def set_loops(self, loops: Loops) -> None:
        """These loops fade in or play on, and all others fade out."""
        self._wanted_loops = loops

    def play_music(self, name: str | None, track: str | None = None) -> None:
        """A track's fingerprint chooses its own variation of the song, which has layers.

        A name of None only fades the song down, so that it can come straight back after a pause.
        """
        self.music.play(None if name is None else arrange(name, track))

    def pause(self) -> None:
        self._is_paused = True
        if self._is_open:
            pygame.mixer.pause()

    def resume(self) -> None:
        self._is_paused = False
        if self._is_open:
            pygame.mixer.unpause()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._has_tried_to_open = True  # so that a later update does not open it again
        self._is_open = False
        self._sounds.clear()
        pygame.mixer.quit()

    def _open(self) -> None:
        self._has_tried_to_open = True
        pygame.mixer.quit()  # pygame.init() may have opened it, in another format
        try:
            pygame.mixer.init(RATE, SIGNED_16_BIT, STEREO, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return  # there is no sound device, so the game plays on in silence
        self._is_open = True
        count = len(Layer) + ONE_SHOT_CHANNELS + LOOP_CHANNELS
        pygame.mixer.set_num_channels(count)
        channels = [pygame.Channel(index) for index in range(count)]
        self.music.channels = {layer: channels.pop(0) for layer in Layer}
        self._one_shot_channels = channels[:ONE_SHOT_CHANNELS]
        self._spare_loop_channels = channels[ONE_SHOT_CHANNELS:]
        for name, effect in (ONE_SHOTS | LOOPS).items():
            self._worker.submit(self._make_sound, name, effect)

    def _make_sound(self, name: str, effect: Effect) -> None:
        self._sounds[name] = pygame.Sound(buffer=effect.samples().data)

    def _update_loops(self, seconds: float) -> None:
        for key in self._wanted_loops:
            if key not in self._loops:
                self._start_loop(key)
        share = 1 - exp(-seconds / LOOP_LAG_SECONDS)  # exponential smoothing
        for key, loop in list(self._loops.items()):
            volume, loop.pan = self._wanted_loops.get(key, Level(0.0, loop.pan))
            loop.power += (volume * volume - loop.power) * share
            if loop.power < SILENT_POWER and key not in self._wanted_loops:
                loop.channel.stop()
                self._spare_loop_channels.append(loop.channel)
                del self._loops[key]
            else:
                _set_level(loop.channel, Level(sqrt(loop.power) * self._effects_volume, loop.pan))

    def _start_loop(self, key: LoopKey) -> None:
        _owner, name = key
        if name in self._sounds and self._spare_loop_channels:
            channel = self._spare_loop_channels.pop()
            self._loops[key] = PlayingLoop(channel)
            _start(channel, self._sounds[name], SILENT, repeats=FOREVER)


def _start(channel: pygame.Channel, sound: pygame.Sound, level: Level, repeats: int) -> None:
    # The level is set before playing, because the device may take the first samples at once.
    # It is set again afterwards, because playing may reset it.
    _set_level(channel, level)
    channel.play(sound, repeats)
    _set_level(channel, level)


def _set_level(channel: pygame.Channel, level: Level) -> None:
    left, right = stereo_gains(level.pan)
    channel.set_volume(level.volume * left, level.volume * right)
