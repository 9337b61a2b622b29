"""The ground as the pathfinder sees it: a grid of cells, surveyed a tile at a time when needed.

Visiting every cell would be slow. So a search strides from one landmark to the next, which are
every third cell where there is room, and takes single steps only along the middle of narrow gaps.
"""

from collections.abc import Callable
from enum import IntEnum
from math import inf

import numpy as np

from game.geometry.spatial_hash import Cell
from game.level.clearance import Clearance
from game.level.polyline import Floats, Points

CELL = 1.5  # units
STRIDE = 3  # cells from one landmark to the next
TILE = 18  # cells along each side: a whole number of strides
LANDMARK_ROOM = 3.8  # units: with this much at both ends, nothing can stand in a stride's way
NARROW = 6.5  # units of room, below which the middle of a gap is followed
RIDGE = 0.2  # units more room than the cells on either side have, on average
BORDER = 2  # cells round a tile, so that each cell can be compared with those this far away
NEIGHBOURS = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]


class CellType(IntEnum):
    """How a search uses a cell. A move that may end on one type may end on any later one."""

    SKIPPED = 0  # visited only near the ends of a search
    GAP = 1  # in the middle of a narrow gap
    LANDMARK = 2
    OPEN_LANDMARK = 3  # a landmark with no gap beside it


Tile = tuple[list[list[int]], list[list[float]]]  # each cell's type, and its cost


class SearchGrid:
    """The graph that the pathfinder searches. It has no edge, since tiles are made on demand."""

    def __init__(self, room: Clearance, costs: Callable[[Points, Floats], Floats]) -> None:
        self._room = room
        self._costs = costs
        self._tiles: dict[Cell, Tile] = {}

    def look(self, x: int, z: int) -> tuple[int, float]:
        """The cell's type, and what a unit of travel costs there."""
        key = (x // TILE, z // TILE)
        if key not in self._tiles:
            self._tiles[key] = self._survey(key)
        types, costs = self._tiles[key]
        return types[x % TILE][z % TILE], costs[x % TILE][z % TILE]

    def free_cell_near(self, point: complex) -> Cell | None:
        x, z = round(point.real / CELL), round(point.imag / CELL)
        around = [(x + right, z + up) for right, up in [(0, 0), *NEIGHBOURS]]
        free = [cell for cell in around if self._is_free(cell)]
        return min(free, key=lambda cell: abs(point_of(cell) - point), default=None)

    def moves(self, cell: Cell, takes_any_step: bool) -> list[tuple[Cell, float]]:
        """The cells that can be reached from this one, and the cost of a unit on the way."""
        x, z = cell
        cell_type, _ = self.look(x, z)
        kinds_of_move = []  # each is a length in cells, and the least type that it may end on
        if cell_type >= CellType.LANDMARK:
            kinds_of_move.append((STRIDE, CellType.LANDMARK))
        if takes_any_step:
            kinds_of_move.append((1, CellType.SKIPPED))
        elif cell_type != CellType.OPEN_LANDMARK:
            kinds_of_move.append((1, CellType.GAP))
        found = []
        for length, least_type in kinds_of_move:
            for right, up in NEIGHBOURS:
                to = (x + right * length, z + up * length)
                its_type, cost = self.look(*to)
                if its_type >= least_type and cost < inf:
                    found.append((to, cost))
        return found

    def _is_free(self, cell: Cell) -> bool:
        _, cost = self.look(*cell)
        return cost < inf

    def _survey(self, key: Cell) -> Tile:
        span = np.arange(-BORDER, TILE + BORDER)
        points = (span[:, None] + 1j * span + complex(*key) * TILE) * CELL
        around = self._room(points)
        before, inner, after = slice(0, TILE), slice(BORDER, -BORDER), slice(2 * BORDER, None)
        room = around[inner, inner]
        # The middle of a gap (its medial axis) has more room than the cells on either side.
        beside = np.minimum(
            around[after, inner] + around[before, inner],
            around[inner, after] + around[inner, before],
        )
        is_gap = (room < NARROW) & (room > beside / 2 + RIDGE)
        types = np.where(is_gap, CellType.GAP, CellType.SKIPPED)
        landmarks = types[::STRIDE, ::STRIDE]  # a view, so writing to it changes `types`
        their_room = room[::STRIDE, ::STRIDE]
        landmarks[their_room >= LANDMARK_ROOM] = CellType.LANDMARK
        landmarks[their_room >= NARROW + 2 * CELL] = CellType.OPEN_LANDMARK
        return types.tolist(), self._costs(points[inner, inner], room).tolist()


def point_of(cell: Cell) -> complex:
    return complex(*cell) * CELL
