"""Particles. Each is a row of numbers fixed at birth; where it is now follows from its age."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from game.geometry.vector import ZERO, Vector
from game.view.world.glows import STREAK_FIELDS, Style
from game.view.world.ribbons import Field

MOST_PARTICLES = 900
SHADES = 3  # steps from a particle's first colour to its last


class Look(NamedTuple):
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

    def coloured(self, colour: int) -> "Look":
        return self._replace(colour=colour, last_colour=colour)


class Particles:
    def __init__(self) -> None:
        self.random = Random(0)
        self.clear()

    def clear(self) -> None:
        self._rows = np.zeros((0, 7 + len(Look._fields)))
        self._born: list[float] = []
        self.streaks: Field = np.zeros((0, STREAK_FIELDS))

    def emit(
        self, look: Look, position: Vector, height: float, velocity: Vector = ZERO, climb: float = 0
    ) -> None:
        self._born += (0.0, position.x, position.z, height, velocity.x, velocity.z, climb, *look)

    def burst(
        self,
        look: Look,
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
        rows = self._rows
        rows[:, 0] += seconds
        born = np.array(self._born).reshape(-1, rows.shape[1])
        rows = np.concatenate((rows[rows[:, 0] < rows[:, 7]], born))[-MOST_PARTICLES:]
        self._rows, self._born = rows, []
        age, velocity = rows[:, 0], rows[:, 4:7]
        life, radius, last_radius, opacity, first, last, style, drag, lift, tail = rows[:, 7:].T
        share = age / life
        streaks = self.streaks = np.empty((len(rows), STREAK_FIELDS))
        streaks[:, :3] = rows[:, 1:4] + velocity * ((1 - np.exp(-drag * age)) / drag)[:, None]
        streaks[:, 2] = np.maximum(streaks[:, 2] + lift * age * age / 2, 0.05)
        streaks[:, 3:6] = velocity * -tail[:, None]
        streaks[:, 6] = streaks[:, 7] = last_radius + (radius - last_radius) * (1 - share) ** 2
        streaks[:, 8] = opacity * np.minimum(1, 1.6 * (1 - share))
        shade = np.rint(share * SHADES) / SHADES
        start, end = (each.astype("u4").view("u1").reshape(-1, 4) for each in (first, last))
        colours = start * (1 - shade[:, None]) + end * shade[:, None]
        streaks[:, 9], streaks[:, 10] = colours.astype("u1").view("u4")[:, 0], style
