"""A particle system: sparks, smoke, fire and dust.

An *emitter* throws out particles, and their *style* says how they move and fade. Both are listed
in emitters.py. A particle never collides, so its place and its look can be worked out from its age
alone, and the age is the only thing about it that ever changes.

There are hundreds of particles, which is too many for a Python loop in every frame. They are kept
in a numpy table, with a row for each particle and a name for each column.
`table[:, AGE] += seconds` then ages them all at once.
"""

from dataclasses import dataclass
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.vector import ZERO, Vector
from game.view.effects.glows import HEAD_RADIUS, STREAK_FIELDS, Style
from game.view.pictures import mixed
from game.view.themes import Colour

MAX_PARTICLES = 900  # beyond this, the oldest make way
MIN_HEIGHT = 0.05  # units: a falling particle stops just above the ground
FADE_SHARE = 0.625  # a particle fades out over this last share of its life
COLOUR_STEPS = 3  # each shade needs a picture of its own, so colours change in a few steps
LIFE_STAGES = 30  # its look is worked out in advance for this many ages

# Each particle gets a random share of its emitter's figures, from these up to 1.
MIN_SPEED_SHARE = 0.25
MIN_CLIMB_SHARE = 0.3
MIN_LIFE_SHARE = 0.6

Table = NDArray[np.floating]

# The table's columns. A place or a velocity takes three: east, north and up.
AGE = 0  # seconds
LIFE = 1  # seconds
DRAG = 2  # this and the next two are copied from its ParticleStyle
LIFT = 3
TAIL = 4
FIRST_LOOK = 5  # the row at which its style begins, in the table of looks
ORIGIN = slice(6, 9)  # where it was born
VELOCITY = slice(9, 12)  # u/s, at birth
COLUMNS = 12


@dataclass(frozen=True, kw_only=True)
class ParticleStyle:
    """How one kind of particle looks and moves, from its birth to its death."""

    life: float  # seconds, at most
    radius: float  # units, at birth
    last_radius: float  # units, at death
    colour: Colour
    last_colour: Colour
    opacity: float = 1.0
    dot: Style = Style.GLOW  # a glow, a puff or a hard chip
    drag: float = 3.0  # 1/s, and more than 0: more stops it sooner
    lift: float = 0.0  # u/s² upward: smoke rises, and sparks have a negative lift and fall
    tail: float = 0.0  # seconds of its motion that it is stretched over (motion blur)

    def look(self, progress: float) -> tuple[float, ...]:
        """The end of a row for glows.py. `progress` is 0 at birth and 1 at death."""
        remaining = 1 - progress
        # Squaring makes the size change quickly at first, and then settle (an ease-out).
        radius = self.last_radius + (self.radius - self.last_radius) * remaining**2
        opacity = self.opacity * min(1, remaining / FADE_SHARE)
        shade = round(progress * COLOUR_STEPS) / COLOUR_STEPS
        colour = int.from_bytes(mixed(self.colour, self.last_colour, shade))  # as 0xRRGGBB
        return radius, radius, opacity, colour, self.dot


@dataclass(frozen=True)
class Emitter:
    """How particles of one style are thrown out: in every direction, like a fountain."""

    style: ParticleStyle
    speed: float  # u/s outward, at most
    climb: float = 0.0  # u/s upward, at most
    height: float = 0.0  # units above the source
    inherit: float = 0.0  # the share of the source's velocity that the particles keep
    wind: Vector = ZERO  # u/s, added to every particle


class Source(NamedTuple):
    """The place or the moving thing that particles come from."""

    position: Vector
    height: float = 0.0  # units
    velocity: Vector = ZERO


class Particles:
    """Every particle in the air. Call `emit` to add some, and `update` once a frame."""

    def __init__(self) -> None:
        self.random = Random(0)  # seeded, so that the same race always gives the same picture
        # A lookup table: how each style that has been used looks at each stage of its life.
        self._looks: Table = np.zeros((0, STREAK_FIELDS - HEAD_RADIUS))
        self._first_look: dict[ParticleStyle, int] = {}
        self.clear()

    def clear(self) -> None:
        self._table: Table = np.zeros((0, COLUMNS))
        self._newborn: list[tuple[float, ...]] = []  # rows that join the table at the next update
        self.streaks = self._streaks()  # what there is to draw

    def emit(self, emitter: Emitter, source: Source, count: float) -> None:
        """Throws out `count` particles on average: a count of 0.1 gives one, one time in ten.

        A steady stream is therefore `count=rate * seconds` in every frame, at any frame rate.
        """
        whole_count = int(count + self.random.random())
        for _ in range(whole_count):
            self._newborn.append(self._new_particle(emitter, source))

    def update(self, seconds: float) -> None:
        """Ages the particles, drops the dead, adds the newborn, and works out how they all look."""
        table = self._table
        table[:, AGE] += seconds
        is_alive = table[:, AGE] < table[:, LIFE]
        table = table.compress(is_alive, axis=0)  # keeps the rows for which that is true
        if self._newborn:
            table = np.concatenate((table, self._newborn))[-MAX_PARTICLES:]
            self._newborn.clear()
        self._table = table
        self.streaks = self._streaks()

    def _new_particle(self, emitter: Emitter, source: Source) -> tuple[float, ...]:
        """One row of the table, in the order of its columns."""
        style = emitter.style
        heading = self.random.uniform(0, tau)
        speed = emitter.speed * self.random.uniform(MIN_SPEED_SHARE, 1)
        climb = emitter.climb * self.random.uniform(MIN_CLIMB_SHARE, 1)
        life = style.life * self.random.uniform(MIN_LIFE_SHARE, 1)
        drift = source.velocity * emitter.inherit + emitter.wind
        age = 0.0
        first_look = self._looks_of(style)
        origin = (*source.position, source.height + emitter.height)
        velocity = (*(drift + Vector.from_heading(heading, speed)), climb)
        return age, life, style.drag, style.lift, style.tail, first_look, *origin, *velocity

    def _looks_of(self, style: ParticleStyle) -> int:
        """The first of a style's rows in the table of looks. A new style is added to it."""
        first = self._first_look.get(style)
        if first is None:
            first = self._first_look[style] = len(self._looks)
            looks = [style.look(stage / LIFE_STAGES) for stage in range(LIFE_STAGES)]
            self._looks = np.concatenate((self._looks, looks))
        return first

    def _streaks(self) -> Table:
        """How each particle looks now, as the rows that glows.py draws."""
        table = self._table
        stage = table[:, AGE] / table[:, LIFE] * LIFE_STAGES
        looks = self._looks.take((table[:, FIRST_LOOK] + stage).astype(int), axis=0, mode="clip")
        to_tail = [-speed * table[:, TAIL] for speed in table.T[VELOCITY]]
        return np.array((*_positions(table), *to_tail, *looks.T)).T


def _positions(table: Table) -> tuple[Table, Table, Table]:
    """How far east, north and up each particle is now."""
    east, north, up = table.T[ORIGIN]  # .T turns the table, so that it can be split into columns
    east_speed, north_speed, climb = table.T[VELOCITY]
    age = table[:, AGE]
    drag = table[:, DRAG]
    # Drag makes the velocity decay exponentially, as v · e^(-drag · t).
    # Adding that up over the particle's age gives the distance, v · (1 - e^(-drag · age)) / drag.
    coasted = (1 - np.exp(-drag * age)) / drag
    risen = table[:, LIFT] * age * age / 2  # constant acceleration: s = a · t² / 2
    height = np.maximum(up + climb * coasted + risen, MIN_HEIGHT)
    return east + east_speed * coasted, north + north_speed * coasted, height
