"""Draws thick lines on the ground of any view, on top of everything else."""

from collections.abc import Sequence
from itertools import pairwise
from math import tau

import pygame
from pygame import Vector2

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.ui import style
from game.ui.canvas import Canvas
from game.view.projection import NEAR, Projection, beyond_near_plane, clip_polygon
from game.view.surfaces import transparent_surface
from game.view.xray.labels import LARGE, UP, Label, Labels

# In design units.
THIN, THICK = 3, 6
DASH = 12
HEAD_LENGTH, HEAD_WIDTH = 16, 9  # of an arrow, beyond what its shaft's width adds
OUTLINE = 2
CIRCLE_SIDES = 24
UNIT_CIRCLE = [Vector.from_heading(tau * side / CIRCLE_SIDES) for side in range(CIRCLE_SIDES + 1)]
SHADE_OPACITY = 110  # out of 255


class Pen:
    """A `Vector` is a place on the ground, and a `Vector2` is a pixel."""

    def __init__(self, canvas: Canvas, projection: Projection) -> None:
        self.surface = canvas.surface
        self.scale = canvas.scale
        self.projection = projection
        self.labels = Labels(canvas)
        self._screen = canvas.surface.get_rect()

    def pixel(self, point: Vector) -> Vector2 | None:
        """None for a place that is out of the picture."""
        right, below, depth = self.projection.relative(point.x, point.z, 0.0)
        if depth <= NEAR:
            return None
        pixel = Vector2(self.projection.pixel(right, below, depth))
        return pixel if self._screen.collidepoint(pixel) else None

    def on_screen(self, vector: Vector) -> Vector2:
        """A direction as a map would show it, if the map were turned to match the view."""
        turned = vector.rotated(-self.projection.yaw)
        return Vector2(turned.x, -turned.z)

    def line(
        self, points: Sequence[Vector], colour: str, width: float = THIN, is_dashed: bool = False
    ) -> None:
        """Labels keep off a thick one."""
        seen = [self.projection.relative(point.x, point.z, 0.0) for point in points]
        for ends in pairwise(seen):
            # Cut off what is behind the eye, and then what is outside the picture.
            is_in_front = min(map(beyond_near_plane, ends)) > 0
            kept = ends if is_in_front else clip_polygon(ends, beyond_near_plane)
            pixels = [self.projection.pixel(*end) for end in kept[:2]]
            if pixels and (inside := self._screen.clipline(*pixels)):
                draw = self._dashes if is_dashed else self._stroke
                start, end = map(Vector2, inside)
                draw(start, end, colour, width)
                if width >= THICK:
                    self._keep_clear_between(start, end, width)

    def outline(
        self, shape: Shape, colour: str, width: float = THIN, is_dashed: bool = False
    ) -> None:
        self.line(_way_round(shape), colour, width, is_dashed)

    def shade(self, corners: Sequence[Vector], colour: str) -> None:
        """Fills a polygon with a colour that can be seen through."""
        seen = [self.projection.relative(corner.x, corner.z, 0.0) for corner in corners]
        pixels = [self.projection.pixel(*each) for each in clip_polygon(seen, beyond_near_plane)]
        pixels = clip_polygon(pixels, lambda pixel: pixel[1])
        pixels = clip_polygon(pixels, lambda pixel: self._screen.height - pixel[1])
        if len(pixels) < 3:
            return
        xs, ys = zip(*pixels, strict=True)
        area = self._screen.clip(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        film = transparent_surface(area.size)
        paint = pygame.Color(colour)
        paint.a = SHADE_OPACITY
        pygame.draw.polygon(film, paint, [(x - area.left, y - area.top) for x, y in pixels])
        self.surface.blit(film, area)

    def dot(self, point: Vector, colour: str, radius: float, is_hollow: bool = False) -> None:
        if (pixel := self.pixel(point)) is not None:
            width = max(1, round(THIN * self.scale)) if is_hollow else 0
            pygame.draw.circle(self.surface, colour, pixel, radius * self.scale, width)

    def arrow(self, start: Vector2, end: Vector2, colour: str, width: float = THICK) -> None:
        """Labels keep off it."""
        length = start.distance_to(end)
        if length < 1:
            return
        along = (end - start) / length
        across = along.rotate(90) * self.scale
        neck = end - along * min(length, (HEAD_LENGTH + width) * self.scale)
        shaft, head = across * (width / 2), across * (width / 2 + HEAD_WIDTH)
        one_side = [start + shaft, neck + shaft, neck + head]
        corners = [*one_side, end, neck - head, neck - shaft, start - shaft]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.polygon(self.surface, style.INK, corners, max(1, round(OUTLINE * self.scale)))
        self._keep_clear_between(start, end, width)

    def _keep_clear_between(self, start: Vector2, end: Vector2, width: float) -> None:
        pieces = 1 + int(start.distance_to(end) / (DASH * self.scale))
        for piece in range(pieces + 1):
            self.keep_clear(start.lerp(end, piece / pieces), width / 2)

    def keep_clear(self, pixel: Vector2, radius: float) -> None:
        reach = Vector2(radius * self.scale)
        self.labels.taken.append(pygame.Rect(pixel - reach, reach * 2))

    def label(self, words: str, point: Vector, colour: str, size: int = LARGE) -> None:
        if (pixel := self.pixel(point)) is not None:
            self.labels.wanted.append(Label(words, pixel, colour, size, UP))

    def _stroke(self, start: Vector2, end: Vector2, colour: str, width: float) -> None:
        """As a thin rectangle, since pygame's own thick lines grow thinner as they slant."""
        if start != end:
            side = (end - start).normalize().rotate(90) * (width * self.scale / 2)
            corners = (start + side, end + side, end - side, start - side)
            pygame.draw.polygon(self.surface, colour, corners)

    def _dashes(self, start: Vector2, end: Vector2, colour: str, width: float) -> None:
        pieces = 2 * max(1, round(start.distance_to(end) / (2 * DASH * self.scale)))
        for piece in range(0, pieces, 2):
            ends = start.lerp(end, piece / pieces), start.lerp(end, (piece + 1) / pieces)
            self._stroke(*ends, colour, width)


def _way_round(shape: Shape) -> list[Vector]:
    if not isinstance(shape, Box):
        return [shape.centre + point * shape.radius for point in UNIT_CIRCLE]
    if shape.half_width == 0:  # a piece of a barrier, of which there are hundreds in sight
        half = shape.along * shape.half_length
        return [shape.centre - half, shape.centre + half]
    corners = shape.corners()
    return [*corners, corners[0]]
