"""Fades whatever stands between the eye and the followed car (a see-through cut-out).

Things are drawn from far to near. The picture round the car is copied as soon as the car is in
it, and that copy is blended back over everything that was drawn later.
"""

import numpy as np
import pygame
from pygame import Rect, Surface

from game.geometry.vector import Vector, clamp
from game.view.projection import NEAR, Projection
from game.view.scenery.ribbons import Field
from game.view.surfaces import surface_over
from game.view.world_canvas import ON_TOP, WorldCanvas

CAR_MIDDLE = 0.8  # units above what the car stands on
HOLE_SIZE = (11.0, 7.0)  # units wide and high
SOFT_EDGE = 0.5  # share of the hole's radius over which it fades out
MAX_STRENGTH = 0.8  # a little of a wall is left, since it can still be hit
CLEAR_GAP = 1.5  # units beside the line of sight, at which the hole starts to open
HIDING_GAP = 0.6  # units, at which it is fully open
MIN_DEPTH = 4.0  # units: any nearer, and the eye is as good as in the car
JUST_NEARER = 0.01  # units
MASK_PIXELS = 128
NEXT_CORNERS = [1, 2, 3, 0]
TINY = 1e-9  # keeps an edge of no length from dividing by zero


class Peephole:
    """One frame's hole. It opens as something nears the line of sight, so it never jumps."""

    def __init__(
        self, projection: Projection, position: Vector, height: float, *, shows_tops: bool
    ) -> None:
        self._shows_tops = shows_tops
        self._projection = projection
        self._sight_line = projection.relative(position.x, position.z, height + CAR_MIDDLE)
        right, below, depth = self._sight_line
        self.car_depth = max(depth, NEAR)
        self._x, self._y = projection.pixel(right, below, self.car_depth)
        self._scale = projection.scale_at(self.car_depth)
        self._gap = CLEAR_GAP  # units, measured at the car, by which the nearest thing misses it

    def may_hide_car(self, depths: Field, lefts: Field, rights: Field) -> Field:
        """A broad phase: which things are in front of the car and reach the hole's columns."""
        half_width = HOLE_SIZE[0] / 2 * self._scale
        is_across = (lefts < self._x + half_width) & (rights > self._x - half_width)
        return np.asarray(is_across & (depths < self.car_depth))

    def notice_faces(self, corners: Field) -> None:
        """The corners are measured from the eye.

        The eye and each edge of a face make a plane. The face hides what is inside all four.
        """
        if len(corners) == 0:
            return
        outward = np.cross(corners[:, NEXT_CORNERS], corners)
        outside = outward @ self._sight_line / (np.linalg.norm(outward, axis=2) + TINY)
        self._gap = outside.max(axis=1).min(initial=self._gap)

    def notice_side_views(
        self, depths: Field, x: Field, foot: Field, top: Field, radii: Field
    ) -> None:
        """Each counts as its bounding box. Depths and radii are in units, the rest in pixels."""
        may_hide = (depths < self.car_depth) & (radii > 0)
        if not may_hide.any():
            return
        reach = radii * self._projection.scale_at(np.maximum(depths, NEAR))
        if self._shows_tops:
            top = top - reach  # its round top shows too
        outside = np.max((abs(x - self._x) - reach, top - self._y, self._y - foot), axis=0)
        self._gap = (outside[may_hide] / self._scale).min(initial=self._gap)

    def draw(self, canvas: WorldCanvas) -> None:
        opening = clamp((CLEAR_GAP - self._gap) / (CLEAR_GAP - HIDING_GAP), 0.0, 1.0)
        if not opening or self.car_depth < MIN_DEPTH:
            return
        box = Rect(0, 0, HOLE_SIZE[0] * self._scale, HOLE_SIZE[1] * self._scale)
        box.center = (self._x, self._y)
        copy = pygame.transform.scale(_mask(MAX_STRENGTH * opening), box.size)
        canvas.enqueue(self.car_depth - JUST_NEARER, _take_copy, copy, box)
        canvas.enqueue(ON_TOP + JUST_NEARER, Surface.blit, copy, box)


def _take_copy(surface: Surface, copy: Surface, box: Rect) -> None:
    """Multiplying the white mask by the picture gives it those colours, and keeps its alpha."""
    copy.blit(surface, (-box.x, -box.y), special_flags=pygame.BLEND_RGB_MULT)


def _mask(opacity: float) -> Surface:
    """A white disc with a soft edge."""
    steps = np.linspace(-1, 1, MASK_PIXELS)
    from_middle = np.hypot(steps, steps[:, None])
    pixels = np.full((MASK_PIXELS, MASK_PIXELS, 4), 255, np.uint8)
    pixels[..., 3] = 255 * opacity * np.clip((1 - from_middle) / SOFT_EDGE, 0, 1)
    return surface_over(pixels, (MASK_PIXELS, MASK_PIXELS))
