"""Particles. Each is a column of numbers fixed at birth; where it is now follows from its age."""

from functools import lru_cache
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from game.geometry.vector import ZERO, Vector
from game.view.effects.glows import STREAK_FIELDS, Style
from game.view.scenery.ribbons import Field

MAX_PARTICLES = 900
SHADES = 3  # steps from a particle's first colour to its last


class ParticleStyle(NamedTuple):
    life: float  # seconds
    radius: float  # units, at birth
    last_radius: float
    opacity: float
    colour: int
    last_colour: int
    style: Style = Style.GLOW
    drag: float = 3.0  # 1/s
    lift: float = 0.0  # u/s², upward
    tail: float = 0.0  # seconds of its motion that it is drawn out over

    def coloured(self, colour: int) -> "ParticleStyle":
        return self._replace(colour=colour, last_colour=colour)


@lru_cache(maxsize=64)
def _numbers(look: ParticleStyle) -> tuple[float, ...]:
    """With one step from shade to shade, for all three channels, in place of the last colour."""
    channels = zip(look.colour.to_bytes(3), look.last_colour.to_bytes(3), (16, 8, 0), strict=True)
    step = sum(int((last - first) / SHADES) << shift for first, last, shift in channels)
    return tuple(map(float, look._replace(last_colour=step)))


class Particles:
    def __init__(self) -> None:
        self.random = Random(0)
        self.clear()

    def clear(self) -> None:
        self._table = np.zeros((7 + len(ParticleStyle._fields), 0))
        self._born: list[float] = []
        self.streaks: Field = np.zeros((0, STREAK_FIELDS))

    def emit(
        self,
        look: ParticleStyle,
        position: Vector,
        height: float,
        velocity: Vector = ZERO,
        climb: float = 0,
    ) -> None:
        self._born += (0.0, position.x, position.z, height, velocity.x, velocity.z, climb)
        self._born += _numbers(look)

    def burst(
        self,
        look: ParticleStyle,
        position: Vector,
        height: float,
        count: float,
        speed: float,
        drift: Vector = ZERO,
        climb: float = 0.0,
    ) -> None:
        """Particles fly every way. A count of 0.1 gives one particle one time in ten."""
        random = self.random.random
        for _ in range(int(count + random())):
            velocity = drift + Vector.from_heading(random() * tau, speed * (0.25 + 0.75 * random()))
            self.emit(look, position, height, velocity, climb * (0.3 + 0.7 * random()))
            self._born[-len(look)] *= 0.6 + 0.4 * random()  # so that they do not all die at once

    def update(self, seconds: float) -> None:
        table = self._table
        table[0] += seconds
        born = np.array(self._born).reshape(-1, len(table)).T
        table = np.concatenate((table.compress(table[0] < table[7], axis=1), born), axis=1)
        self._table, self._born = table[:, -MAX_PARTICLES:], []
        age, start, velocity = self._table[0], self._table[1:4], self._table[4:7]
        life, radius, last_radius, opacity, colour, step, style, drag, lift, tail = self._table[7:]
        share = age / life
        left = 1 - share
        east, north, up = start + velocity * ((1 - np.exp(-drag * age)) / drag)
        head = east, north, np.maximum(up + lift * age * age / 2, 0.05)
        radius = last_radius + (radius - last_radius) * left * left
        look = opacity * np.minimum(1, 1.6 * left), colour + step * np.rint(share * SHADES), style
        self.streaks = np.array((*head, *(velocity * -tail), radius, radius, *look)).T
