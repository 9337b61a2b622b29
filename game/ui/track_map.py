"""A small picture of a track, for the minimap and the track cards."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.geometry.vector import Vector
from game.level.course import Course
from game.level.gates import Gate
from game.level.polyline import Points, to_points, to_vectors
from game.ui import style
from game.ui.canvas import drawn

MAX_POINTS = 400  # of a line: more would not show at this size


@dataclass(frozen=True, eq=False)
class TrackOutline:
    points: Points
    finish: Gate

    @staticmethod
    def of(course: Course) -> "TrackOutline":
        points = course.road.points if course.road else to_points(course.route.points)
        return TrackOutline(points, course.gates[-1])


class TrackMap:
    """Fitted to the line, so that scenery far away does not shrink it."""

    def __init__(self, outline: TrackOutline, size: tuple[int, int], colour: str) -> None:
        xs, zs = outline.points.real.tolist(), outline.points.imag.tolist()
        stroke = max(2.0, min(size) / 26)
        room = [max(1.0, side - 4 * stroke) for side in size]
        self._scale = min(room[0] / (max(xs) - min(xs) + 1), room[1] / (max(zs) - min(zs) + 1))
        self._centre = Vector((min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2)
        self._size = size
        spaced = to_vectors(outline.points[:: 1 + len(xs) // MAX_POINTS])
        line = " ".join("{:.1f},{:.1f}".format(*self.pixel(point)) for point in spaced)
        road = f'<polygon points="{line}" fill="none" stroke-linejoin="round"'
        (x, y), across = (
            self.pixel(outline.finish.centre),
            outline.finish.axis.right() * (1.5 * stroke),
        )
        finish = f'<path d="M{x - across.x} {y + across.z}L{x + across.x} {y - across.z}"'
        self.image: pygame.Surface = drawn(
            size,
            f'{road} stroke="{style.INK}" stroke-width="{stroke * 1.9}"/>'
            f'{road} stroke="{colour}" stroke-width="{stroke}"/>'
            f'{finish} stroke="{style.RED}" stroke-width="{stroke * 0.8}"/>',
        )

    def pixel(self, point: Vector) -> tuple[float, float]:
        east, north = point.x - self._centre.x, point.z - self._centre.z
        return self._size[0] / 2 + east * self._scale, self._size[1] / 2 - north * self._scale


@lru_cache(maxsize=48)
def track_map(outline: TrackOutline, size: tuple[int, int], colour: str = style.WHITE) -> TrackMap:
    return TrackMap(outline, (max(1, size[0]), max(1, size[1])), colour)
