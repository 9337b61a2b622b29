"""A particle system: sparks, smoke, fire and dust.

An *emitter* throws out particles, and their *style* says how they move and fade. Both are listed
in emitters.py. A particle never collides, so its place and its look can be worked out from its age
alone, and the age is the only thing about it that ever changes.

There are hundreds of particles, which is too many for a Python loop in every frame. They are kept
in a numpy *structured array*: a table with a row for each particle and a name for each column.
`table["age"] += seconds` then ages them all at once.
"""

from dataclasses import dataclass
from math import tau
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.vector import ZERO, Vector
from game.view.effects.glows import Style
from game.view.themes import Colour

MAX_PARTICLES = 900  # beyond this, the oldest make way
MIN_HEIGHT = 0.05  # units: a falling particle stops just above the ground
FADE_SHARE = 0.625  # a particle fades out over this last share of its life
COLOUR_STEPS = 3  # each shade needs a picture of its own, so colours change in a few steps
HEX_PLACES = np.array((0x10000, 0x100, 1))  # what red, green and blue are each worth in 0xRRGGBB

# Each particle gets a random share of its emitter's figures, from these up to 1.
MIN_SPEED_SHARE = 0.25
MIN_CLIMB_SHARE = 0.3
MIN_LIFE_SHARE = 0.6

Table = NDArray[np.void]  # particles, a row for each
Column = NDArray[np.floating]  # a value for each particle

# The table's columns. A 3 means three numbers: east, north and up, or red, green and blue.
PARTICLE = np.dtype(
    [
        ("age", float),  # seconds
        ("life", float),  # seconds
        ("origin", float, 3),  # where it was born
        ("velocity", float, 3),  # u/s, at birth
        # The rest are copied from its ParticleStyle.
        ("radius", float),
        ("last_radius", float),
        ("colour", float, 3),
        ("last_colour", float, 3),
        ("opacity", float),
        ("dot", float),
        ("drag", float),
        ("lift", float),
        ("tail", float),
    ]
)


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
        self.clear()

    def clear(self) -> None:
        self._table: Table = np.zeros(0, PARTICLE)
        self._newborn: list[tuple[Any, ...]] = []  # rows that join the table at the next update
        self.streaks = _streaks(self._table)  # what there is to draw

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
        table["age"] += seconds
        alive = table.compress(table["age"] < table["life"])
        newborn = np.array(self._newborn, PARTICLE)
        self._newborn.clear()
        self._table = np.concatenate((alive, newborn), dtype=PARTICLE)[-MAX_PARTICLES:]
        self.streaks = _streaks(self._table)

    def _new_particle(self, emitter: Emitter, source: Source) -> tuple[Any, ...]:
        """One row of the table, in the order of PARTICLE's columns."""
        style = emitter.style
        heading = self.random.uniform(0, tau)
        speed = emitter.speed * self.random.uniform(MIN_SPEED_SHARE, 1)
        climb = emitter.climb * self.random.uniform(MIN_CLIMB_SHARE, 1)
        life = style.life * self.random.uniform(MIN_LIFE_SHARE, 1)
        drift = source.velocity * emitter.inherit + emitter.wind
        velocity = drift + Vector.from_heading(heading, speed)
        age = 0.0
        return (
            age,
            life,
            (source.position.x, source.position.z, source.height + emitter.height),
            (velocity.x, velocity.z, climb),
            style.radius,
            style.last_radius,
            style.colour,
            style.last_colour,
            style.opacity,
            style.dot,
            style.drag,
            style.lift,
            style.tail,
        )


def _streaks(table: Table) -> NDArray[np.floating]:
    """How each particle looks now, as the rows that glows.py draws."""
    progress = table["age"] / table["life"]  # 0 at birth and 1 at death
    remaining = 1 - progress
    # Squaring makes the size change quickly at first, and then settle (an ease-out).
    radius = _lerp(table["last_radius"], table["radius"], remaining**2)
    opacity = table["opacity"] * np.minimum(1, remaining / FADE_SHARE)
    # `.T` turns a column of triples into three columns, and `*` lists them one after another.
    tail = -table["tail"] * table["velocity"].T
    colour = _colours(table, progress)
    return np.array((*_positions(table), *tail, radius, radius, opacity, colour, table["dot"])).T


def _positions(table: Table) -> tuple[Column, Column, Column]:
    """Where each particle is now: east, north and up."""
    age = table["age"]
    drag = table["drag"]
    # Drag makes the velocity decay exponentially, as v · e^(-drag · t).
    # Adding that up over the particle's age gives the distance, v · (1 - e^(-drag · age)) / drag.
    travelled = table["velocity"].T * ((1 - np.exp(-drag * age)) / drag)
    east, north, up = table["origin"].T + travelled
    risen = table["lift"] * age**2 / 2  # constant acceleration: s = a · t² / 2
    return east, north, np.maximum(up + risen, MIN_HEIGHT)


def _colours(table: Table, progress: Column) -> Column:
    """Each particle's colour now, as the one number 0xRRGGBB."""
    stepped = np.rint(progress * COLOUR_STEPS) / COLOUR_STEPS
    red_green_blue = np.rint(_lerp(table["colour"].T, table["last_colour"].T, stepped))
    return np.asarray(HEX_PLACES @ red_green_blue)


def _lerp(start: Column, end: Column, share: Column) -> Column:
    """Linear interpolation: `start` at a share of 0, and `end` at 1."""
    return start + (end - start) * share
