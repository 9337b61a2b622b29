"""The pits of a level. Those that overlap make one chasm, since a point in any is in the air."""

from collections.abc import Iterable

from game.geometry.collision import is_in_any
from game.geometry.shapes import Circle
from game.geometry.spatial_hash import SpatialHash
from game.geometry.sweep import sweep
from game.geometry.vector import Vector
from game.level.kinds import PIT
from game.level.level import Placed
from game.tuning import CAR

PIT_CELL = 16.0  # units across a cell of the spatial hash


class Chasms:
    """Says where there is no ground."""

    def __init__(self, objects: Iterable[Placed]) -> None:
        self.pits = tuple(Circle(each.position, each.value) for each in objects if each.kind is PIT)
        self._grid: SpatialHash[Circle] = SpatialHash(PIT_CELL, CAR.radius)
        for pit in self.pits:
            self._grid.add(pit, pit)

    def contain(self, point: Vector) -> bool:
        return is_in_any(point, self._grid.near(point))

    def are_within(self, reach: float, point: Vector) -> bool:
        return is_in_any(point, self.pits, reach)

    def lie_between(self, start: Vector, end: Vector, radius: float = 0.0) -> bool:
        """Whether a circle no bigger than a car would meet a pit on its way from start to end."""
        if not self.pits:
            return False
        if self.contain(start):
            return True
        move = end - start
        nearby = self._grid.along(start, end)
        return any(sweep(start, move, radius, pit) is not None for pit in nearby)
