"""How much room is there at each of many points? Planning asks this for thousands at once."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from game.geometry.grid import Grid
from game.geometry.shapes import Box, Shape
from game.level.polyline import Floats, Indexes, Points, to_complex

OPEN_GROUND = 10.0  # units: more room than this is all the same to a planner
CELL_SIZE = 24.0  # units
MOST_PAIRS = 500_000  # points times shapes in one sum, which bounds memory
Item = TypeVar("Item")


def by_cell(points: Points, grid: Grid[Item]) -> Iterator[tuple[Indexes, list[Item]]]:
    """Batches of points that share a cell, each with the items near that cell."""
    cells = np.floor(points.real / grid.cell_size) + 1j * np.floor(points.imag / grid.cell_size)
    order = np.argsort(cells, kind="stable")
    edges = [0, *(np.flatnonzero(np.diff(cells[order])) + 1).tolist(), len(order)]
    for start, end in zip(edges, edges[1:] if len(order) else [], strict=False):
        cell = cells[order[start]]
        if items := grid.cells.get((int(cell.real), int(cell.imag))):
            batch = MOST_PAIRS // len(items) + 1
            for first in range(start, end, batch):
                yield order[first : min(first + batch, end)], items


class Clearance:
    """The distance to the nearest of some shapes: negative inside one, and at most OPEN_GROUND."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._grid: Grid[int] = Grid(CELL_SIZE, OPEN_GROUND)
        for index, shape in enumerate(shapes):
            self._grid.add(index, shape)
        # A circle is a box of no size with a rounded edge, so one sum serves both.
        rows = [
            (
                to_complex(shape.centre),
                to_complex(shape.along),
                shape.half_length,
                shape.half_width,
                0,
            )
            if isinstance(shape, Box)
            else (to_complex(shape.centre), 1, 0, 0, shape.radius)
            for shape in shapes
        ]
        self._table = np.array(rows, dtype=np.complex128).reshape(-1, 5)

    def __call__(self, points: Points) -> Floats:
        flat = points.ravel()
        room = np.full(len(flat), OPEN_GROUND)
        for batch, nearby in by_cell(flat, self._grid):
            centre, along, half_length, half_width, rounding = self._table[nearby].T[:, :, None]
            local = (flat[batch] - centre) * along.conj()
            past_end = np.abs(local.real) - half_length.real
            past_side = np.abs(local.imag) - half_width.real
            outside = np.sqrt(np.maximum(past_end, 0) ** 2 + np.maximum(past_side, 0) ** 2)
            inside = np.minimum(np.maximum(past_end, past_side), 0)
            room[batch] = np.minimum((outside + inside - rounding.real).min(axis=0), OPEN_GROUND)
        return room.reshape(points.shape)
