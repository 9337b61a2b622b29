"""The ground as the pathfinder sees it: a grid of cells, surveyed a tile at a time when needed.

Visiting every cell would be slow. So a search strides from one landmark to the next, which are
every third cell where there is room, and takes single steps only along the middle of narrow gaps.
"""

from collections.abc import Callable
from math import inf

import numpy as np

from game.geometry.spatial_hash import Cell
from game.level.planning.clearance import Clearance
from game.level.polyline import Floats, Points

CELL = 1.5  # units
STRIDE = 3  # cells from one landmark to the next
TILE = 18  # cells along each side: a whole number of strides
LANDMARK_ROOM = 3.8  # units: with this much at both ends, nothing can stand in a stride's way
NARROW = 6.5  # units of room, below which the middle of a gap is followed
RIDGE = 0.2  # units more room than the cells on either side have, on average
SKIPPED, GAP, LANDMARK, OPEN_LANDMARK = range(4)  # an open landmark has no gap beside it
NEIGHBOURS = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]


class SearchGrid:
    def __init__(self, room: Clearance, costs: Callable[[Points, Floats], Floats]) -> None:
        self._room, self._costs = room, costs
        self._tiles: dict[Cell, tuple[list[list[int]], list[list[float]]]] = {}

    def look(self, x: int, z: int) -> tuple[int, float]:
        """What sort of cell this is, and what a unit of travel costs there."""
        key = (x // TILE, z // TILE)
        sorts, costs = self._tiles.get(key) or self._tiles.setdefault(key, self._survey(key))
        return sorts[x % TILE][z % TILE], costs[x % TILE][z % TILE]

    def free_cell_near(self, point: complex) -> Cell | None:
        x, z = round(point.real / CELL), round(point.imag / CELL)
        around = [(x + right, z + up) for right, up in [(0, 0), *NEIGHBOURS]]
        free = [cell for cell in around if self.look(*cell)[1] < inf]
        return min(free, key=lambda cell: abs(point_of(cell) - point), default=None)

    def moves(self, cell: Cell, takes_any_step: bool) -> list[tuple[Cell, float]]:
        """The cells that can be reached from this one, and the cost of a unit on the way."""
        (x, z), found = cell, []
        sort = self.look(x, z)[0]
        kinds_of_move = [(STRIDE, LANDMARK)] if sort >= LANDMARK else []
        if takes_any_step or sort != OPEN_LANDMARK:
            kinds_of_move.append((1, SKIPPED if takes_any_step else GAP))
        for length, least_sort in kinds_of_move:
            for right, up in NEIGHBOURS:
                to = (x + right * length, z + up * length)
                its_sort, cost = self.look(*to)
                if its_sort >= least_sort and cost < inf:
                    found.append((to, cost))
        return found

    def _survey(self, key: Cell) -> tuple[list[list[int]], list[list[float]]]:
        span = np.arange(-2, TILE + 2)  # with a border, to compare each cell with those two away
        points = (span[:, None] + 1j * span + complex(*key) * TILE) * CELL
        around, inner = self._room(points), slice(2, -2)
        room = around[inner, inner]
        beside = np.minimum(
            around[4:, inner] + around[:-4, inner], around[inner, 4:] + around[inner, :-4]
        )
        sorts = np.where((room < NARROW) & (room > beside / 2 + RIDGE), GAP, SKIPPED)
        landmarks, their_room = sorts[::STRIDE, ::STRIDE], room[::STRIDE, ::STRIDE]
        landmarks[their_room >= LANDMARK_ROOM] = LANDMARK
        landmarks[their_room >= NARROW + 2 * CELL] = OPEN_LANDMARK
        return sorts.tolist(), self._costs(points[inner, inner], room).tolist()


def point_of(cell: Cell) -> complex:
    return complex(*cell) * CELL
