"""Plays the layers of a song together, and fades each of them in and out."""

from concurrent.futures import Executor, Future

import pygame

from game.audio.arrangement import Arrangement, Layer
from game.audio.sequencer import Song, render, silence
from game.geometry.vector import clamp

FOREVER = -1  # pygame's code for endless repeats
SONG_FADE_SECONDS = 0.5
LAYER_FADE_SECONDS = 1.2
DUCKED_VOLUME = 0.35
DUCK_FADE_SECONDS = 0.15
UNDUCK_FADE_SECONDS = 0.8
LAYER_CROWDING = 0.07  # how much each added layer turns all of them down, to leave room for effects


class MusicPlayer:
    """Every layer plays all the time, even in silence, so that it stays in step with the rest."""

    def __init__(self, worker: Executor) -> None:
        self.channels: dict[Layer, pygame.Channel] = {}  # the mixer gives these as it opens
        self._worker = worker
        self._is_on = False
        self._wanted: Arrangement | None = None
        self._playing: Arrangement | None = None  # it may be fading out
        self._coming: Future[dict[Layer, pygame.Sound]] | None = None  # while it is being made
        self._wanted_layers = {Layer.BASE}
        self._duck_seconds_left = 0.0
        # Each of these runs from 0 (silent) to 1.
        self._song_fade = 0.0
        self._duck_fade = 1.0
        self._layer_fades = dict.fromkeys(Layer, 0.0) | {Layer.BASE: 1.0}

    @property
    def is_ready(self) -> bool:
        return self._playing is self._wanted

    @property
    def song(self) -> Song | None:
        """The song that was last asked for."""
        return self._wanted[Layer.BASE] if self._wanted else None

    def play(self, arrangement: Arrangement | None) -> None:
        """None fades the music down, but keeps it."""
        self._is_on = arrangement is not None
        if arrangement is not None and arrangement != self._wanted:
            if self._coming:
                self._coming.cancel()
            self._wanted = arrangement
            self._coming = None

    def set_layers(self, layers: set[Layer]) -> None:
        """These layers fade in over the base, and all others fade out."""
        self._wanted_layers = {Layer.BASE, *layers}

    def duck(self, seconds: float) -> None:
        """Turns the music down for a while, so that an effect is heard over it."""
        self._duck_seconds_left = max(self._duck_seconds_left, seconds)

    def update(self, seconds: float, volume: float) -> None:
        self._update_fades(seconds)
        self._change_song()
        added_layers = sum(self._layer_fades.values()) - 1
        volume *= self._song_fade * self._duck_fade * (1 - LAYER_CROWDING * added_layers)
        for layer, channel in self.channels.items():
            level = volume * self._layer_fades[layer]
            channel.set_volume(level, level)

    def _update_fades(self, seconds: float) -> None:
        is_heard = self._is_on and self.is_ready
        self._song_fade = _faded(self._song_fade, is_heard, seconds / SONG_FADE_SECONDS)
        for layer, fade in self._layer_fades.items():
            is_wanted = layer in self._wanted_layers
            self._layer_fades[layer] = _faded(fade, is_wanted, seconds / LAYER_FADE_SECONDS)
        self._duck_seconds_left -= seconds
        if self._duck_seconds_left > 0:
            self._duck_fade = max(DUCKED_VOLUME, self._duck_fade - seconds / DUCK_FADE_SECONDS)
        else:
            self._duck_fade = min(1.0, self._duck_fade + seconds / UNDUCK_FADE_SECONDS)

    def _change_song(self) -> None:
        """A change of song has three stages: fade the old one out, make the new one, fade it in."""
        if self._playing:
            if not self.is_ready and self._song_fade == 0:
                for channel in self.channels.values():
                    channel.stop()  # which frees the old song's memory before the new one is made
                self._playing = None
        elif self._wanted and not self._coming:
            self._coming = self._worker.submit(_make_sounds, self._wanted)
        elif self._coming and self._coming.done():
            self._start_together(self._coming.result())
            self._playing = self._wanted
            self._coming = None

    def _start_together(self, sounds: dict[Layer, pygame.Sound]) -> None:
        """The device takes a buffer at a time, so sounds started between buffers are in step."""
        for layer, sound in sounds.items():
            channel = self.channels[layer]
            channel.play(sound, FOREVER)
            channel.set_volume(0, 0)  # playing resets the volume


def _faded(fade: float, is_rising: bool, change: float) -> float:
    return clamp(fade + (change if is_rising else -change), 0.0, 1.0)


def _make_sounds(arrangement: Arrangement) -> dict[Layer, pygame.Sound]:
    sounds = {}
    for layer, song in arrangement.items():
        sounds[layer] = pygame.Sound(buffer=silence(song).data)
        render(song, pygame.sndarray.samples(sounds[layer]))
    return sounds
