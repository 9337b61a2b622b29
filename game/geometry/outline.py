"""Obstacles as a rope sees them: convex polygons, a little larger than the real thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, dist, pi, tau

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector

SKIN = 0.15  # units between an obstacle and a rope wrapped round it
CIRCLE_SIDES = 12
ON_THE_EDGE = 1e-9  # units: a rope that lies along a face is not inside, whatever the rounding


@dataclass(frozen=True, slots=True, eq=False)
class Corner:
    """A point of an outline on which a rope can catch, with the corners on each side of it."""

    point: Vector
    neighbours: tuple[Vector, Vector]


class Outline:
    """The convex polygon round one obstacle."""

    __slots__ = ("centre", "corners", "faces", "radius", "shape")

    def __init__(self, shape: Shape) -> None:
        if isinstance(shape, Box):
            points = shape.corners(SKIN)
        else:
            reach = (shape.radius + SKIN) / cos(pi / CIRCLE_SIDES)
            turns = [side * tau / CIRCLE_SIDES for side in range(CIRCLE_SIDES)]
            points = [shape.centre + Vector.from_heading(turn, reach) for turn in turns]
        self.shape, self.centre = shape, shape.centre
        self.radius = self.centre.distance_to(points[0])
        self.corners = [  # clockwise
            Corner(point, (points[index - 1], points[(index + 1) % len(points)]))
            for index, point in enumerate(points)
        ]
        normals = [(each.point - each.neighbours[1]).right().unit() for each in self.corners]
        # A point is inside when `normal.dot(point) < limit` for every face.
        self.faces = [
            (normal, normal.dot(point) - ON_THE_EDGE)
            for normal, point in zip(normals, points, strict=True)
        ]

    def is_within(self, point: Vector, reach: float) -> bool:
        """A quick test, which may also say yes to an outline that is a little further off."""
        shape = self.shape
        if self.centre.distance_to(point) > self.radius + reach:
            return False
        if isinstance(shape, Box):
            return abs(shape.to_local(point).x) <= shape.half_width + SKIN + reach
        return True

    def is_near(self, start: Vector, end: Vector, reach: float) -> bool:
        """The same kind of test, for a segment."""
        length = dist(start, end)
        reach += self.radius
        if dist(self.centre, start) + dist(self.centre, end) > length + 2 * reach:
            return False  # outside an ellipse round the segment
        return abs((end - start).cross(self.centre - start)) <= reach * length

    def entry(self, start: Vector, end: Vector) -> float | None:
        """The fraction of a segment at which it first gets inside, if it does."""
        if not self.is_near(start, end, 0.0):
            return None
        move, enter, leave = end - start, 0.0, 1.0
        for normal, limit in self.faces:
            height, sinking = normal.dot(start) - limit, -normal.dot(move)
            if height >= 0 and height >= sinking:
                return None  # both ends are outside this face
            if height >= 0:
                enter = max(enter, height / sinking)
            elif height > sinking:
                leave = min(leave, height / sinking)
        return enter if enter < leave else None


def in_sight(start: Vector, end: Vector, outlines: Sequence[Outline]) -> bool:
    return all(outline.entry(start, end) is None for outline in outlines)
