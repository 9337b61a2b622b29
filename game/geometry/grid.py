"""Finds the few things near a point, however many there are in the world."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector

Item = TypeVar("Item")
Cell = tuple[int, int]


class Grid(Generic[Item]):
    """Each item is listed in every cell within `reach` of it, so one look-up finds them all."""

    def __init__(self, cell_size: float, reach: float) -> None:
        self.cell_size = cell_size
        self.reach = reach
        self.cells: dict[Cell, list[Item]] = {}

    def add(self, item: Item, shape: Shape) -> None:
        for cell in self._cells_near(shape):
            self.cells.setdefault(cell, []).append(item)

    def near(self, point: Vector) -> Sequence[Item]:
        """Everything within reach of the point, and perhaps a little more."""
        return self.cells.get((int(point.x // self.cell_size), int(point.z // self.cell_size)), ())

    def along(self, start: Vector, end: Vector) -> list[Item]:
        """Everything within reach of the segment, each item once."""
        cells = self._cells_near(Box.between(start, end), grown=False)
        return list(
            {id(item): item for cell in cells for item in self.cells.get(cell, ())}.values()
        )

    def _cells_near(self, shape: Shape, grown: bool = True) -> list[Cell]:
        size, reach = self.cell_size, self.reach if grown else 0.0
        if isinstance(shape, Box) and shape.half_length > 2 * (size + shape.half_width):
            # A long slanting box covers little of its bounding rectangle, so take it in halves.
            half = shape.half_length / 2
            halves = [
                Box(shape.centre + shape.along * shift, shape.half_width, half, shape.heading)
                for shift in (-half, half)
            ]
            return list({cell: 0 for part in halves for cell in self._cells_near(part, grown)})
        extent = shape.extent() + Vector(reach, reach)
        low, high = shape.centre - extent, shape.centre + extent
        return [
            (column, row)
            for column in range(int(low.x // size), int(high.x // size) + 1)
            for row in range(int(low.z // size), int(high.z // size) + 1)
        ]
