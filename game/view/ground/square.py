"""One square of the ground while it is being painted."""

import numpy as np
from pygame import Surface

from game.geometry.vector import Vector
from game.view.scenery.ribbons import Field
from game.view.surfaces import surface_over

Tile = tuple[int, int]  # the column and row of a square; rows count southward


class Square:
    """A surface, and the square of the world that it shows. North is at the top."""

    def __init__(self, surface: Surface, column: int, row: int, units: int) -> None:
        self.surface = surface
        self.units = units  # along its side
        self.scale = surface.width / units  # pixels a unit
        self.corner = Vector(column * units, -row * units)  # north-west: rows count southward
        self.centre = self.corner + Vector(units, -units) / 2

    def to_pixel(self, point: Vector) -> tuple[float, float]:
        return (point.x - self.corner.x) * self.scale, (self.corner.z - point.z) * self.scale

    def cover(self, pixels: Field, opacity: Field | None = None) -> None:
        """Paints a translucent layer over the whole square. `opacity` is from 0 to 1."""
        if opacity is not None:
            # Each pixel is four bytes, of which the last is its alpha.
            alpha = pixels.view(np.uint8)[:, 3::4]
            alpha[:] = alpha * opacity
        self.surface.blit(surface_over(pixels, self.surface.size))

    def touches(self, position: Vector, radius: float) -> bool:
        """Whether something that reaches `radius` from `position` may show in the square."""
        reach = self.units / 2 + radius
        return abs(position.x - self.centre.x) < reach and abs(position.z - self.centre.z) < reach
