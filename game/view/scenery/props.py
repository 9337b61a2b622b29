"""Props: the sprites that lie or stand in the world."""

from collections.abc import Sequence
from math import pi
from typing import NamedTuple

import numpy as np

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.gates import Gate
from game.level.kinds import BOMB, Role
from game.level.level import Placed
from game.level.planning.starting_grid import Slot
from game.level.polyline import Points, to_complex, to_points
from game.view.sprites import has_sprite, sprite_size

LAMP = "props/lamp"
OBJECT_PAINT = "#7d84a6"


class Prop(NamedTuple):
    """Anything that lies or stands in the world, whether or not a car can hit it."""

    sprite: str
    position: Vector
    size: tuple[float, float]  # units across and along
    heading: float = 0.0
    height: float = 0.0  # units; 0 lies flat
    paint: str | None = None
    solid: Shape | None = None  # the outline of an obstacle, which casts its shadow
    is_actor: bool = False  # it changes during a race, so it is drawn afresh in each frame


def decoration(
    name: str, position: Vector, heading: float = 0.0, paint: str | None = None, zoom: float = 1.0
) -> Prop:
    """A prop that takes its size from its sprite. It stands up if the sprite has a side view."""
    width, length = sprite_size(name)
    height = sprite_size(f"{name}_side")[1] * zoom if has_sprite(f"{name}_side") else 0.0
    return Prop(name, position, (width * zoom, length * zoom), heading, height, paint)


def prop_of(placed: Placed) -> Prop:
    """The prop that shows one of a level's objects."""
    kind = placed.kind
    name = f"objects/{kind.sprite}"
    if kind.role is Role.SCENERY or kind is BOMB:
        prop = decoration(name, placed.position, placed.heading)
        return prop._replace(is_actor=bool(kind.actor))
    return Prop(
        sprite=name,
        position=placed.position,
        size=kind.box or (2 * kind.radius, 2 * kind.radius),
        heading=placed.heading,
        height=kind.height,
        paint=OBJECT_PAINT,
        solid=placed.shape() if kind.height else None,
        is_actor=bool(kind.actor) and kind.role is not Role.TALL,  # a crane's mast stands still
    )


def gantry(gate: Gate, half_width: float) -> Box:
    """The beam across the top of a gate, as seen from above."""
    return Box(gate.centre, half_width, gate.half_span, gate.axis.heading() + pi / 2)


def positions_of(items: Sequence[Placed | Prop | Slot]) -> Points:
    return to_points(item.position for item in items)


def indices_near(positions: Points, centre: Vector, reach: float) -> list[int]:
    """The indices of the positions in the square that goes `reach` each way from `centre`."""
    offsets = positions - to_complex(centre)
    is_near = np.maximum(abs(offsets.real), abs(offsets.imag)) < reach
    return list(np.flatnonzero(is_near).tolist())
