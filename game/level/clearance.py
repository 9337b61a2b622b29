"""How much room is there at each of many points? Planning asks this for thousands at once."""

from collections.abc import Callable, Sequence

import numpy as np

from game.geometry.shapes import Box, Shape
from game.geometry.spatial_hash import SpatialHash
from game.level.polyline import Floats, Indexes, Points, to_complex

OPEN_GROUND = 10.0  # units: more room than this is all the same to a planner
CELL_SIZE = 12.0  # units
COLUMN = 2**20  # cells: more than the world has, so that each cell gets a number of its own
MAX_PAIRS = 40_000  # of a point and a shape in one sum, which bounds memory


class Neighbourhood:
    """A spatial hash turned into arrays, to pair many points at once with the shapes near each.

    The layout is that of a sparse matrix in compressed rows (CSR): `_shapes` lists every cell's
    shapes end to end, and `_starts` and `_counts` say which part belongs to each cell.
    """

    def __init__(self, shapes: Sequence[Shape], reach: float) -> None:
        grid: SpatialHash[int] = SpatialHash(CELL_SIZE, reach)
        for index, shape in enumerate(shapes):
            grid.add(index, shape)
        cells = sorted(grid.cells)
        # A last, empty cell beyond all the others gives every binary search somewhere to end.
        self._cells = np.array([x * COLUMN + z for x, z in cells] + [COLUMN**2])
        self._counts = np.array([len(grid.cells[cell]) for cell in cells] + [0])
        self._starts = np.cumsum(self._counts) - self._counts
        self._shapes = np.array([index for cell in cells for index in grid.cells[cell]], np.intp)
        self._batch = MAX_PAIRS // max(1, int(self._counts.max())) + 1
        self._reach = reach

    def least(self, points: Points, measure: Callable[[Points, Indexes], Floats]) -> Floats:
        """For each point, the least that `measure` gives with any shape; at most the reach."""
        flat = points.ravel()
        least = np.full(len(flat), self._reach)
        cells = flat.real // CELL_SIZE * COLUMN + flat.imag // CELL_SIZE
        rows = np.searchsorted(self._cells, cells.astype(np.int64))
        near = np.flatnonzero(self._cells[rows] == cells)
        for first in range(0, len(near), self._batch):
            batch = near[first : first + self._batch]
            counts = self._counts[rows[batch]]
            starts = np.cumsum(counts) - counts  # of each point's run of pairs
            listed = np.arange(counts.sum()) + np.repeat(self._starts[rows[batch]] - starts, counts)
            measures = measure(np.repeat(flat[batch], counts), self._shapes[listed])
            least[batch] = np.minimum(np.minimum.reduceat(measures, starts), self._reach)
        return least.reshape(points.shape)


class Clearance:
    """A signed distance field: the distance from any point to the nearest of some shapes.

    It is negative inside a shape, and at most OPEN_GROUND.
    """

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._near = Neighbourhood(shapes, OPEN_GROUND)
        # A circle is a box of no size with a rounded edge, so one sum serves both.
        boxes = [each if isinstance(each, Box) else Box(each.centre, 0, 0) for each in shapes]
        self._rounding = np.array([0 if isinstance(each, Box) else each.radius for each in shapes])
        self._centres = np.array([to_complex(box.centre) for box in boxes])
        self._unturn = np.array([to_complex(box.along) for box in boxes]).conj()
        self._half_lengths = np.array([box.half_length for box in boxes])
        self._half_widths = np.array([box.half_width for box in boxes])

    def __call__(self, points: Points) -> Floats:
        return self._near.least(points, self._distances)

    def _distances(self, points: Points, shapes: Indexes) -> Floats:
        local = (points - self._centres[shapes]) * self._unturn[shapes]
        past_end = np.abs(local.real) - self._half_lengths[shapes]
        past_side = np.abs(local.imag) - self._half_widths[shapes]
        outside = np.sqrt(np.maximum(past_end, 0) ** 2 + np.maximum(past_side, 0) ** 2)
        inside = np.minimum(np.maximum(past_end, past_side), 0)
        return np.asarray(outside + inside - self._rounding[shapes])
