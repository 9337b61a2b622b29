"""Makes decks and ramps look raised from straight above, where their sides could not be seen.

They are drawn as if seen from a little to the south-east (an oblique projection): the top stays
where it is, and the sides that face that way show below it. The shadow is longer than life.
"""

from itertools import pairwise

import pygame

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.kinds import PLATFORM, RAMP
from game.view.ground.lighting import SHADOW, Solid
from game.view.ground.square import Square
from game.view.pictures import OUTLINE, mixed, polygon
from game.view.scenery.props import Prop

DECK_SPRITE = f"objects/{PLATFORM.sprite}"
RAMP_SPRITE = f"objects/{RAMP.sprite}"
LEAN = Vector(0.75, -0.95)  # from the top of a side to its foot, for each unit of height
SHADOW_STRETCH = 5.5  # times its true height
REACH = 4.0  # units beyond its outline that its shadow may fall
LIT_SIDE = (226, 228, 248)
SHADED_SIDE = (92, 88, 140)
RIM_LIGHT = (240, 242, 255)
RIM_WIDTH = 0.3  # units by which the edges that face the light stand out from under the top
RIB_SPACING = 2.0  # units between the girders of a side
RIB_SHADE = 0.6


def is_raised(prop: Prop) -> bool:
    return prop.sprite in (DECK_SPRITE, RAMP_SPRITE)


def solid_of(prop: Prop, stretch: float = 1.0) -> Solid:
    return Solid(_box(prop), prop.height * stretch, is_wedge=prop.sprite == RAMP_SPRITE)


def paint_sides(square: Square, props: list[Prop]) -> None:
    """Call it before the tops are painted, so that they hide the sides where two pieces join."""
    for prop in props:
        if prop.sprite == DECK_SPRITE:
            rim = [corner - SHADOW.unit() * RIM_WIDTH for corner in _box(prop).corners()]
            polygon(square.surface, RIM_LIGHT, [square.to_pixel(corner) for corner in rim])
    for prop in props:
        tops = _box(prop).corners()
        heights = solid_of(prop).corner_heights()
        feet = [top + LEAN * height for top, height in zip(tops, heights, strict=True)]
        for one, two in pairwise([*range(len(tops)), 0]):
            _paint_side(square, (tops[one], tops[two]), (feet[one], feet[two]))


def _paint_side(square: Square, top: tuple[Vector, Vector], foot: tuple[Vector, Vector]) -> None:
    start, end = top
    outward = (start - end).unit().right()
    if outward.dot(LEAN) <= 0:  # it faces away (back-face culling)
        return
    # The sides that show all face away from the sun, but those that face east do so the most.
    colour = mixed(LIT_SIDE, SHADED_SIDE, (1 + outward.x) / 2)
    corners = [square.to_pixel(corner) for corner in (*top, *reversed(foot))]
    polygon(square.surface, colour, corners, edge=OUTLINE)
    top_start, top_end, foot_end, foot_start = map(pygame.Vector2, corners)
    rib_colour = mixed(colour, OUTLINE, RIB_SHADE)
    ribs = round(start.distance_to(end) / RIB_SPACING)
    for index in range(1, ribs):
        above = top_start.lerp(top_end, index / ribs)
        below = foot_start.lerp(foot_end, index / ribs)
        pygame.draw.aaline(square.surface, rib_colour, above, below)


def _box(prop: Prop) -> Box:
    assert isinstance(prop.solid, Box)
    return prop.solid
