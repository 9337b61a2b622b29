"""Which part of the world the editor shows. One transform serves drawing and the pointer."""

from dataclasses import dataclass

import pygame

from game.geometry.vector import Vector, clamp
from game.ui.canvas import Point
from game.view.overhead.chunks import fitted

SCALE_LIMITS = (0.3, 30.0)  # pixels a unit
MARGIN = 30.0  # units left round a track that is fitted to the window
EMPTY_SIZE = Vector(380, 200)  # units shown of an empty desert: a loop round it is a usual lap


@dataclass(frozen=True)
class Viewport:
    """The editor's camera: it looks straight down, with z up the screen."""

    top_left: Vector = Vector(0, 0)  # noqa: RUF009 (a Vector never changes)
    zoom: float = 2.0  # pixels a unit, before it is fitted to the ground's chunks

    @property
    def scale(self) -> float:
        return fitted(self.zoom)

    def pixel(self, point: Vector) -> Point:
        scale = self.scale
        return (point.x - self.top_left.x) * scale, (self.top_left.z - point.z) * scale

    def world(self, pixel: Point) -> Vector:
        return self.top_left + Vector(pixel[0], -pixel[1]) * (1 / self.scale)

    def pinned(self, point: Vector, pixel: Point) -> "Viewport":
        """Moved so that a point of the world lies at a pixel."""
        return Viewport(self.top_left + point - self.world(pixel), self.zoom)

    def panned(self, pixels: Vector) -> "Viewport":
        """Moved so many pixels to the right (x) and up (z)."""
        return self.pinned(self.world((pixels.x, -pixels.z)), (0, 0))

    def zoomed(self, factor: float, pixel: Point) -> "Viewport":
        """Whatever is at the pixel stays there."""
        zoom = clamp(self.zoom * factor, *SCALE_LIMITS)
        return Viewport(self.top_left, zoom).pinned(self.world(pixel), pixel)


def framing(points: list[Vector], area: pygame.Rect) -> Viewport:
    """The view that shows all the points within an area of the window."""
    middle = Vector(0, 0)
    size = EMPTY_SIZE
    if len(points) > 1:
        xs, zs = [point.x for point in points], [point.z for point in points]
        middle = Vector(min(xs) + max(xs), min(zs) + max(zs)) * 0.5
        size = Vector(max(xs) - min(xs) + 2 * MARGIN, max(zs) - min(zs) + 2 * MARGIN)
    zoom = clamp(min(area.width / size.x, area.height / size.z), *SCALE_LIMITS)
    return Viewport(zoom=zoom).pinned(points[0] if len(points) == 1 else middle, area.center)
