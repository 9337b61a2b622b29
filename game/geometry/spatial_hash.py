"""A spatial hash, which finds the few things near a point, however many there are in all."""

from collections.abc import Sequence
from itertools import product
from math import floor
from typing import Generic, TypeVar

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector

Item = TypeVar("Item")
Cell = tuple[int, int]


class SpatialHash(Generic[Item]):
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
        size = self.cell_size
        return self.cells.get((floor(point.x / size), floor(point.z / size)), ())

    def along(self, start: Vector, end: Vector) -> list[Item]:
        """Everything within reach of the segment, each item once."""
        west, east = (start, end) if start.x <= end.x else (end, start)
        size, found = self.cell_size, {}
        slope = (east.z - west.z) / (east.x - west.x) if east.x > west.x else 0.0
        for column in range(int(west.x // size), int(east.x // size) + 1):
            enters = west.z + slope * max(0.0, column * size - west.x)
            leaves = east.z - slope * max(0.0, east.x - (column + 1) * size)
            south, north = (enters, leaves) if enters <= leaves else (leaves, enters)
            for row in range(int(south // size), int(north // size) + 1):
                for item in self.cells.get((column, row), ()):
                    found[id(item)] = item
        return list(found.values())

    def _cells_near(self, shape: Shape) -> list[Cell]:
        size, reach = self.cell_size, self.reach
        if isinstance(shape, Box) and shape.half_length > 2 * (size + shape.half_width):
            # A long slanting box covers little of its bounding rectangle, so take it in halves.
            half = shape.half_length / 2
            halves = [
                Box(shape.centre + shape.along * shift, shape.half_width, half, shape.heading)
                for shift in (-half, half)
            ]
            return list({cell for part in halves for cell in self._cells_near(part)})
        centre, extent = shape.centre, shape.extent()
        columns = self._span(centre.x, extent.x + reach)
        rows = self._span(centre.z, extent.z + reach)
        return list(product(columns, rows))

    def _span(self, middle: float, reach: float) -> range:
        """The columns, or the rows, that come within reach of a place."""
        size = self.cell_size
        return range(int((middle - reach) // size), int((middle + reach) // size) + 1)
