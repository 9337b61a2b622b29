"""Finds clear ground for a full grid of cars, wherever the start is."""

from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from game.geometry.loop import Loop
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level import polyline
from game.level.clearance import Clearance
from game.level.gates import Gate
from game.level.kinds import STRUT_OFFSET
from game.level.level import LevelError, Placed
from game.level.planning.guides import road_direction
from game.level.planning.pathfinder import Pathfinder
from game.level.polyline import Points, to_complex, to_points, to_vector, to_vectors
from game.level.road import Road
from game.level.terrain import Terrain
from game.translation import _
from game.tuning import CAR, RACE

POLE_BEHIND_LINE = 7.0  # units, on a road
LEAD_IN = 30.0  # units from the grid to the first gate, with no road
STAGGER = 3.6  # units that each slot stands behind the one before
COLUMN_OFFSET = 4.0  # units to each side of the grid's middle
SPARE_WIDTH_SHARE = 0.5  # of the usual width, for a grid along the route
SLOT_ROOM = CAR.radius + 0.6  # units
SLOT_GAP = 2 * CAR.radius + 0.8  # units between two slots
CLEAR_OF_MARKS = 0.5  # units from a slot to a gate's trigger or a hazard
NUDGE = 9.0  # units that a slot may move from its preferred place
SEARCH_RADII = (9.0, 30.0, 90.0)  # units round its spare place, tried in turn
SEARCH_SPACING = 1.5  # units
MAX_TRIES = 12  # clear spots tested for a view of the rest of the grid, in each search
ALONGSIDE = 0.94  # cosine of the greatest angle between the grid and a wall that runs beside it
LANE_SPACING = 1.0  # units between the points of a lane that are tested: less than a wall is thick
CLEAR_AHEAD = 8.0  # units in front of a slot
SIGHT_RADIUS = 0.1  # units


@dataclass(frozen=True)
class Slot:
    """Where one car stands at the start."""

    position: Vector
    heading: float
    is_authors: bool = False  # it comes from a Start line
    way: tuple[Vector, ...] = ()  # corners on the way to the route; with no road, to the first gate
    is_on_route: bool = False  # it had no room in its preferred place


def plan_grid(
    starts: list[Placed],
    gates: list[Gate],
    road: Road | None,
    route: Loop,
    gate_distances: list[float],
    terrain: Terrain,
    pathfinder: Pathfinder,
) -> list[Slot]:
    """A full grid, pole position first."""
    preferred_slots = _preferred_slots(starts, gates, road)
    if road is not None:  # the grid need only reach the route
        planner = GridPlanner(route.points, route, gates, terrain, pathfinder)
        return planner.place(preferred_slots, _spare_slots(route, gate_distances[-1]))
    planner = GridPlanner([route.point_at(gate_distances[0])], route, gates, terrain, pathfinder)
    spares = _spare_slots(route, gate_distances[0])
    front = starts[0].position if starts else gates[0].centre
    slots = planner.place(_before_any_wall(preferred_slots, front, terrain), spares)
    if not starts and any(slot.is_on_route for slot in slots):
        return planner.place([], spares)  # the grid moves as one, so that pole stays in front
    return slots


def _before_any_wall(slots: list[Slot], front: Vector, terrain: Terrain) -> list[Slot]:
    """The slots up to the first that has a wall across the lane between it and `front`.

    The lane is as wide as a gate, so a wall with a gap in it still marks the edge of the circuit.
    """
    forward = Vector.from_heading(slots[0].heading)
    boxes = [each.shape for each in terrain.obstacles if isinstance(each.shape, Box)]
    wall_room = Clearance([box for box in boxes if abs(box.along.dot(forward)) < ALONGSIDE])
    across = to_complex(forward.right()) * np.arange(-STRUT_OFFSET, STRUT_OFFSET, LANE_SPACING)
    for index, slot in enumerate(slots):
        if slot.is_authors:
            continue
        depths = np.arange(CAR.radius, forward.dot(front - slot.position), LANE_SPACING)
        middles = to_complex(front) - to_complex(forward) * depths
        if (wall_room(middles[:, None] + across) <= 0).any():
            return slots[:index]
    return slots


def _preferred_slots(starts: list[Placed], gates: list[Gate], road: Road | None) -> list[Slot]:
    """Where the cars would stand if nothing were in the way, pole position first."""
    slots = [
        Slot(start.position, start.heading, is_authors=True) for start in starts[: RACE.max_cars]
    ]
    rows = np.arange(len(slots), RACE.max_cars) * STAGGER
    if road is not None:
        direction = road_direction(gates, road.length)
        pole = gates[-1].road_distance
        if slots:
            pole = road.nearest(slots[0].position, Vector.from_heading(slots[0].heading)).distance
        along = pole - direction * (rows + (0 if slots else POLE_BEHIND_LINE))
        middles = road.centre_at(along)
        forwards = [to_vector(step).unit() for step in road.centre_at(along + direction) - middles]
    else:
        first = gates[0]
        forward = first.axis * (1 if first.axis.dot(gates[1].centre - first.centre) >= 0 else -1)
        front = first.centre - forward * LEAD_IN
        if slots:
            front = slots[0].position
            forward = Vector.from_heading(slots[0].heading)
        middles = to_complex(front) - to_complex(forward) * rows
        forwards = [forward] * len(rows)
    for middle, forward in zip(middles, forwards, strict=True):
        column = forward.right() * (COLUMN_OFFSET if len(slots) % 2 else -COLUMN_OFFSET)
        slots.append(Slot(to_vector(middle) + column, forward.heading()))
    return slots


def _spare_slots(route: Loop, gate_distance: float) -> list[Slot]:
    """A grid along the route itself, for cars that have no room in their preferred places."""
    slots = []
    for row in range(RACE.max_cars):
        distance = gate_distance - POLE_BEHIND_LINE - row * STAGGER
        forward = route.direction_at(distance)
        column = (
            forward.right() * (COLUMN_OFFSET if row % 2 else -COLUMN_OFFSET) * SPARE_WIDTH_SHARE
        )
        slots.append(Slot(route.point_at(distance) + column, forward.heading(), is_on_route=True))
    return slots


class GridPlanner:
    """Places slots one by one, each on a clear spot with a way to the nearest of the goals."""

    def __init__(
        self,
        goals: list[Vector],
        route: Loop,
        gates: list[Gate],
        terrain: Terrain,
        pathfinder: Pathfinder,
    ) -> None:
        self.goals = goals
        self.gates = gates
        self.terrain = terrain
        self.pathfinder = pathfinder
        self.route_points = to_points(route.points)
        self.gate_room = Clearance([gate.trigger for gate in gates])
        self.slots: list[Slot] = []

    def place(self, preferred_slots: list[Slot], spares: list[Slot]) -> list[Slot]:
        """Those beyond the last of `preferred_slots` go straight to their spare places."""
        self.slots = []
        for preferred, spare in zip_longest(preferred_slots, spares):
            # Only the author may put a car where it has to find its way round something.
            slot = preferred and self._near(preferred, NUDGE, may_search=preferred.is_authors)
            for radius in SEARCH_RADII:
                slot = slot or self._near(spare, radius, may_search=True)
            if slot is None:
                raise LevelError(_("there is no room for the starting grid"), self.gates[0].line)
            self.slots.append(slot)
        return self.slots

    def _near(self, wish: Slot, radius: float, may_search: bool) -> Slot | None:
        """The nearest clear spot that has a way to a goal. At most one path search is made."""
        goal = min(self.goals, key=wish.position.distance_to)
        for spot in self._free_spots(wish.position, radius):
            if not self._suits(wish, spot):
                continue
            way = self._way_in_sight(spot, goal)
            if way is None and may_search:
                may_search = False
                path = self.pathfinder.path(to_complex(spot), to_complex(goal))
                way = None if path is None else tuple(to_vectors(path[1:]))
            if way is not None:
                return replace(wish, position=spot, way=way)
        return None

    def _suits(self, wish: Slot, spot: Vector) -> bool:
        """Free ground may yet have a wall right ahead, or one between it and the route."""
        if wish.is_authors:
            return True
        if not wish.is_on_route:
            return self.terrain.is_clear(
                spot, spot + Vector.from_heading(wish.heading) * CLEAR_AHEAD
            )
        nearest = self.route_points[polyline.nearest(self.route_points, to_complex(spot))]
        return self.terrain.is_clear(spot, to_vector(nearest), SIGHT_RADIUS)

    def _free_spots(self, centre: Vector, radius: float) -> list[Vector]:
        spots = _spots_round(centre, radius)
        free = (self.pathfinder.room(spots) >= SLOT_ROOM) & (self.gate_room(spots) > CLEAR_OF_MARKS)
        free &= self.pathfinder.hazard_room(spots) > CLEAR_OF_MARKS
        for slot in self.slots:
            free &= abs(spots - to_complex(slot.position)) >= SLOT_GAP
        spots = spots[free]
        # The nearest few, then ever more thinly spread: the nearest may all be behind a wall.
        picks = np.geomspace(1, max(1, len(spots)), MAX_TRIES).astype(int) - 1
        return to_vectors(spots[np.unique(picks)[: len(spots)]])

    def _way_in_sight(self, spot: Vector, goal: Vector) -> tuple[Vector, ...] | None:
        if self.terrain.is_clear(spot, goal):
            return (goal,)
        nearest = sorted(self.slots, key=lambda slot: spot.distance_to(slot.position))[:2]
        seen = (slot for slot in nearest if self.terrain.is_clear(spot, slot.position))
        return next(((slot.position, *slot.way) for slot in seen), None)


def _spots_round(centre: Vector, radius: float) -> Points:
    """Nearest first."""
    steps = np.arange(-radius, radius + SEARCH_SPACING / 2, SEARCH_SPACING)
    offsets = (steps[:, None] + 1j * steps).ravel()
    return np.asarray(to_complex(centre) + offsets[np.argsort(abs(offsets), kind="stable")])
