"""Finds a way between two points, round whatever is solid and if possible round hazards too."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import dist, inf

import numpy as np

from game.geometry.shapes import Circle, Shape
from game.geometry.spatial_hash import Cell
from game.level.clearance import Clearance
from game.level.planning.search_grid import CELL, STRIDE, SearchGrid, point_of
from game.level.polyline import TINY, Floats, Points, straight
from game.level.road import Road
from game.tuning import CAR

PASSABLE = CAR.radius + 0.4  # units of room that a path needs
ROOMY = 4.0  # units of room below which a path is discouraged
BRINK = 1.0  # units round a pit that are planned as part of it, since a fall is worse than a bump
UNWELCOME_COST = 12.0  # a unit through a hazard or another gate counts as this many more
HEURISTIC_WEIGHT = 1.25  # above 1 the search is much quicker, and its paths a little longer
MAX_VISITS = 30_000  # from each end: bounds the time that an impossible search takes


class Pathfinder:
    """Weighted A* search over a grid, with the result pulled straight afterward.

    `room` and `hazard_room` give the distance from any points to the nearest solid or hazard.
    A pit counts as solid, and the ground beside a road with no barriers as a hazard. A car on the
    rope minds neither, so a swing goes by `solid_room` and `patch_room`, which leave them out.
    """

    def __init__(
        self,
        solids: Sequence[Shape],
        hazards: Sequence[Shape],
        gates: Sequence[Shape],
        pits: Sequence[Circle] = (),
        open_road: Road | None = None,
    ) -> None:
        brinks = [Circle(pit.centre, pit.radius + BRINK) for pit in pits]
        self.solid_room = Clearance(solids)
        self.room = Clearance([*solids, *brinks]) if pits else self.solid_room
        self.patch_room = Clearance(hazards)
        self.open_road = open_road  # the road, if it has no barriers
        self._gate_room = Clearance(gates)
        self._grid = SearchGrid(self.room, self._costs_with)

    def hazard_room(self, points: Points) -> Floats:
        if self.open_road is None:
            return self.patch_room(points)
        return np.asarray(np.minimum(self.patch_room(points), self.open_road.depth(points)))

    def is_open(self, start: complex, end: complex) -> bool:
        """Whether a car has room to go straight from start to end."""
        return bool(self.room(straight(start, end, CELL / 2)).min() >= PASSABLE)

    def path(self, start: complex, end: complex, longest: float = inf) -> Points | None:
        """The corners of a way from start to end, both included."""
        return next((way for way in self.attempts(start, end, longest) if way is not None), None)

    def attempts(self, start: complex, end: complex, longest: float) -> Iterator[Points | None]:
        """The same search in small pieces, to spread over a race's steps: None, until the way."""
        if self._costs(straight(start, end, CELL)).max() <= 1:
            yield np.array([start, end])
            return
        first, last = self._grid.free_cell_near(start), self._grid.free_cell_near(end)
        if first is None or last is None:
            return
        # Search from both ends in turn: if one end is walled in, its search soon runs out.
        searches = zip(
            self._search(first, last, longest), self._search(last, first, longest), strict=False
        )
        for outward, backward in islice(searches, MAX_VISITS):
            if cells := outward[::-1] or backward:
                yield from self._straightened(np.array([start, *map(point_of, cells), end]))
                return
            yield None

    def _costs(self, points: Points) -> Floats:
        return self._costs_with(points, self.room(points))

    def _costs_with(self, points: Points, room: Floats) -> Floats:
        """What a unit of travel costs at each point: 1 on open ground."""
        other = np.minimum(self.hazard_room(points), self._gate_room(points))
        costs = 1 + np.maximum(ROOMY - room, 0) + UNWELCOME_COST * (other < CELL)
        return np.where(room < PASSABLE, inf, costs)

    def _search(self, start: Cell, goal: Cell, longest: float) -> Iterator[list[Cell]]:
        """A* search. Each visit gives no cells, until one gives those from goal back to start."""
        spent = {start: 0.0}  # the cost of the best way found to each cell
        came_from = {start: start}
        frontier = [(0.0, start)]  # a priority queue, with the most promising cell first
        visited = set()
        while frontier:
            _, cell = heappop(frontier)
            if cell in visited:
                continue
            visited.add(cell)
            if cell == goal:
                cells = [goal]
                while cells[-1] != start:
                    cells.append(came_from[cells[-1]])
                yield cells
                return
            # The ends lie anywhere, so near them any cell may be needed.
            is_near_an_end = min(dist(cell, start), dist(cell, goal)) <= STRIDE + 1
            for to, cost in self._grid.moves(cell, is_near_an_end):
                if to in visited:
                    continue
                total = spent[cell] + dist(cell, to) * CELL * cost
                left = dist(to, goal) * CELL
                if total < spent.get(to, inf) and total + left < longest:
                    spent[to] = total
                    came_from[to] = cell
                    heappush(frontier, (total + HEURISTIC_WEIGHT * left, to))
            yield []

    def _straightened(self, path: Points) -> Iterator[Points | None]:
        """Replaces each staircase of cells with a straight line that is no worse to drive.

        As in the Douglas-Peucker algorithm, a span that will not do is split at its furthest point.
        """
        costs = self._costs(path)
        costs[[0, -1]] = 1
        corners = [0]
        spans = [(0, len(path) - 1)]
        while spans:
            yield None
            first, last = spans.pop()
            chord = straight(path[first], path[last], CELL / 2)[1:-1]
            allowed = min(costs[first : last + 1].max(), 1 + ROOMY - PASSABLE)
            if last - first < 2 or self._costs(chord).max(initial=0) <= allowed + TINY:
                corners.append(last)
                continue
            between = path[first + 1 : last]
            detour = abs(between - path[first]) + abs(between - path[last])
            furthest = first + 1 + int(np.argmax(detour))
            spans += [(furthest, last), (first, furthest)]
        yield path[corners]
