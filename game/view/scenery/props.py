"""A thing is anything that lies or stands in the world, whether or not a car can hit it."""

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


class Prop(NamedTuple):
    sprite: str
    position: Vector
    size: tuple[float, float]  # units across and along
    heading: float = 0.0
    height: float = 0.0  # units; 0 lies flat
    paint: str | None = None
    solid: Shape | None = None
    is_actor: bool = False  # it changes during a race, so it is drawn afresh in each frame


def decoration(
    name: str, position: Vector, heading: float = 0.0, paint: str | None = None, zoom: float = 1.0
) -> Prop:
    width, length = sprite_size(name)
    height = sprite_size(f"{name}_side")[1] * zoom if has_sprite(f"{name}_side") else 0.0
    return Prop(name, position, (width * zoom, length * zoom), heading, height, paint)


def prop_of(placed: Placed) -> Prop:
    kind, name = placed.kind, f"objects/{placed.kind.sprite}"
    if kind.role is Role.SCENERY or kind is BOMB:
        prop = decoration(name, placed.position, placed.heading)
        return prop._replace(is_actor=bool(kind.actor))
    size = kind.box or (2 * kind.radius, 2 * kind.radius)
    solid = placed.shape() if kind.height else None
    position, heading = placed.position, placed.heading
    return Prop(name, position, size, heading, kind.height, "#7d84a6", solid, bool(kind.actor))


def gantry(gate: Gate, half_width: float) -> Box:
    return Box(gate.centre, half_width, gate.half_span, gate.axis.heading() + pi / 2)


def positions_of(things: Sequence[Placed | Prop | Slot]) -> Points:
    return to_points(each.position for each in things)


def within(spots: Points, centre: Vector, reach: float) -> list[int]:
    offsets = spots - to_complex(centre)
    return list((np.maximum(abs(offsets.real), abs(offsets.imag)) < reach).nonzero()[0].tolist())
