"""Makes one leg's guide drivable: over the ramps that lie along it, and round everything else."""

from cmath import phase
from dataclasses import dataclass
from math import inf

import numpy as np

from game.geometry.shapes import Box
from game.level import polyline
from game.level.clearance import Clearance
from game.level.kinds import RAMP
from game.level.planning.pathfinder import PASSABLE, Pathfinder
from game.level.planning.smoothing import SPACING, Path
from game.level.polyline import Points, to_complex
from game.level.terrain import Terrain

RUN_UP = 12.0  # units of straight line before a ramp's middle
MIN_FLIGHT = 36.0  # units of straight line after it
MAX_FLIGHT = 240.0  # units, across any platforms that the jump lands on
WORTH_A_DETOUR = 20.0  # units from the guide to a ramp
ALIGNED = 0.85  # cosine of the greatest angle between the guide and a ramp
LANDING_ROOM = 2.6  # units
DOUBLING_BACK = 2.0  # radians turned at one point
DETOUR_ALLOWANCE = 120.0  # units that a way round may add, besides doubling the distance
ROUNDING = 0.01  # units


@dataclass(frozen=True)
class Jump:
    """A straight flight over a ramp, in place of a part of the guide."""

    leaves: float  # units along the guide
    rejoins: float
    flight: Points


@dataclass(frozen=True)
class Stop:
    """Somewhere that a leg should pass: one point of the guide, or the whole flight of a jump."""

    distance: float  # units along the guide
    points: Points


class LegPlanner:
    """Plans the way from one gate to the next."""

    def __init__(self, terrain: Terrain, pathfinder: Pathfinder) -> None:
        self.pathfinder = pathfinder
        shapes = [patch.shape for patch in terrain.patches if patch.kind is RAMP]
        self.ramps = [shape for shape in shapes if isinstance(shape, Box)]
        obstacles = terrain.obstacles if self.ramps else []  # only a jump needs `air_room`
        unjumpable = [each.shape for each in obstacles if each.top == inf]
        # A slow car would fall short, so the plain route never jumps a pit.
        self.air_room = Clearance([*unjumpable, *terrain.chasms.pits])

    def plan(self, guide: Points, keep_close: bool) -> Path | None:
        """From the guide's first point to its last, by way of those between that can be reached."""
        stops = self._stops(guide)
        points = [guide[0]]
        pinned = [False]
        reached = 0.0  # units along the guide
        index = 1
        skip = 1
        while index < len(stops):
            stop = stops[index]
            is_last = index == len(stops) - 1
            longest = 2 * (stop.distance - reached) + DETOUR_ALLOWANCE
            if is_last and not keep_close:
                longest = inf
            way = self._way(points[-1], stop.points[0], longest)
            if way is not None:
                is_jump = len(stop.points) > 1
                points += [*way, *stop.points]
                pinned += [False] * len(way) + [is_jump] * len(stop.points)
                reached = stop.distance
                index += 1
                skip = 1
            elif is_last:
                return None
            else:  # doubling the skip keeps a blocked road from costing a search for each point
                index = min(index + skip, len(stops) - 1)
                skip *= 2
        kept = self._without_dead_ends(points, pinned) if keep_close else slice(None)
        return Path(np.array(points)[kept], np.array(pinned)[kept])

    def _stops(self, guide: Points) -> list[Stop]:
        """The guide's points, with each jump in place of those beside it."""
        along = polyline.distances(guide)[:-1]
        stops = [Stop(distance, guide[index : index + 1]) for index, distance in enumerate(along)]
        for jump in self._jumps(guide):
            *others, last = stops
            run_up = jump.leaves - RUN_UP
            before = [stop for stop in others if stop.distance < run_up or stop.distance == 0]
            after = [stop for stop in others if stop.distance > jump.rejoins + RUN_UP]
            stops = [*before, Stop(jump.leaves, jump.flight), *after, last]
        return stops

    def _without_dead_ends(self, points: list[complex], pinned: list[bool]) -> list[int]:
        """The guide leads right up to a blockage, even if the way round starts further back."""
        kept: list[int] = []
        for index, point in enumerate(points):
            while len(kept) > 1 and not pinned[kept[-1]]:
                before, tip = points[kept[-2]], points[kept[-1]]
                turn = abs(phase((point - tip) * (tip - before).conjugate()))
                if turn <= DOUBLING_BACK or not self.pathfinder.is_open(before, point):
                    break
                kept.pop()
            kept.append(index)
        return kept

    def _way(self, start: complex, end: complex, longest: float) -> list[complex] | None:
        """The corners between two points."""
        if abs(end - start) <= SPACING + ROUNDING:
            return []  # each has room for a car round it, so nothing fits between them
        path = self.pathfinder.path(start, end, longest)
        return None if path is None else list(path[1:-1])

    def _jumps(self, guide: Points) -> list[Jump]:
        """In order along the guide, and never overlapping."""
        found = [jump for ramp in self.ramps if (jump := self._jump(guide, ramp))]
        jumps: list[Jump] = []
        for jump in sorted(found, key=lambda jump: jump.leaves):
            if not jumps or jump.leaves > jumps[-1].rejoins:
                jumps.append(jump)
        return jumps

    def _jump(self, guide: Points, ramp: Box) -> Jump | None:
        """The jump over a ramp, if it lies along the guide and has a clear run-up and landing."""
        centre, axis = to_complex(ramp.centre), to_complex(ramp.along)
        at_ramp, direction = _beside(guide, centre)
        alignment = (direction * axis.conjugate()).real
        if at_ramp is None or abs(alignment) < ALIGNED:
            return None
        reach = np.arange(-RUN_UP, MAX_FLIGHT, SPACING)
        line = centre + axis * np.sign(alignment) * reach
        room = self.pathfinder.room(line)
        landings = np.flatnonzero((reach >= MIN_FLIGHT) & (room >= LANDING_ROOM))
        if not len(landings) or room[reach <= 0].min() < PASSABLE:
            return None
        flight = line[: landings[0] + 1]
        rejoins, _ = _beside(guide, flight[-1])
        if rejoins is None or rejoins < at_ramp or self.air_room(flight).min() < PASSABLE:
            return None
        return Jump(at_ramp - RUN_UP, rejoins, flight)


def _beside(guide: Points, point: complex) -> tuple[float | None, complex]:
    """How far along the guide the point is, if it is close beside it, and the direction there."""
    spans = np.diff(guide)
    fraction, away = polyline.project(point, guide[:-1], spans)
    index = int(np.argmin(away))
    along = float(abs(spans[:index]).sum() + abs(spans[index]) * fraction[index])
    is_beside = away[index] < WORTH_A_DETOUR and ROUNDING < along < abs(spans).sum() - ROUNDING
    return along if is_beside else None, complex(polyline.units(spans)[index])
