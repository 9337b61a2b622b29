"""Obstacles as a rope sees them: convex polygons, a little larger than the real thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, tau

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector

SKIN = 0.15  # units between an obstacle and a rope wrapped round it
CIRCLE_SIDES = 12


@dataclass(frozen=True, slots=True, eq=False)
class Corner:
    point: Vector
    neighbours: tuple[Vector, Vector]


class Outline:
    __slots__ = ("centre", "corners", "radius")

    def __init__(self, shape: Shape) -> None:
        if isinstance(shape, Box):
            points = shape.corners(SKIN)
        else:
            reach = (shape.radius + SKIN) / cos(pi / CIRCLE_SIDES)
            turns = [side * tau / CIRCLE_SIDES for side in range(CIRCLE_SIDES)]
            points = [shape.centre + Vector.from_heading(turn, reach) for turn in turns]
        self.centre = shape.centre
        self.radius = self.centre.distance_to(points[0])
        self.corners = [  # clockwise
            Corner(point, (points[index - 1], points[(index + 1) % len(points)]))
            for index, point in enumerate(points)
        ]

    def entry(self, start: Vector, end: Vector) -> tuple[float, Vector] | None:
        """How far along a segment it first gets inside, and the outward normal there."""
        move = end - start
        if abs(move.cross(self.centre - start)) > self.radius * move.length():
            return None
        enter, leave, normal = 0.0, 1.0, -move
        for corner in self.corners:
            outward = (corner.point - corner.neighbours[1]).right()
            height, sinking = outward.dot(start - corner.point), -outward.dot(move)
            if sinking > 0 and height / sinking >= enter:
                enter, normal = height / sinking, outward
            elif sinking < 0:
                leave = min(leave, height / sinking)
            elif sinking == 0 and height >= 0:
                return None
        return (enter, normal.unit()) if enter < leave else None


def in_sight(start: Vector, end: Vector, outlines: Sequence[Outline]) -> bool:
    return not any(outline.entry(start, end) for outline in outlines)
