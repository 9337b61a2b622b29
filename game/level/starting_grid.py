"""Finds clear ground for a full grid of cars, wherever the start is."""

from dataclasses import dataclass, replace

import numpy as np

from game.geometry.loop import Loop
from game.geometry.vector import Vector
from game.level.clearance import Clearance
from game.level.gates import Gate
from game.level.guides import road_direction
from game.level.level import LevelError, Placed
from game.level.pathfinder import Pathfinder
from game.level.polyline import Points, to_complex, to_vector, to_vectors
from game.level.road import Road
from game.level.terrain import Terrain
from game.tuning import CAR, RACE

POLE_BEHIND_LINE = 7.0  # units, on a road
LEAD_IN = 30.0  # units from the grid to the first gate, with no road
STAGGER = 3.6  # units that each slot stands behind the one before
COLUMN_OFFSET = 4.0  # units to each side of the grid's middle
SLOT_ROOM = CAR.radius + 0.6  # units
SLOT_GAP = 2 * CAR.radius + 0.8  # units between two slots
CLEAR_OF_MARKS = 0.5  # units from a slot to a gate's trigger or a hazard
NUDGE = 9.0  # units that a slot may move from its proper place
SEARCH_RADII = (9.0, 30.0, 90.0)  # units round its spare place, tried in turn
SEARCH_SPACING = 1.5  # units
MOST_TRIES = 12  # clear spots tested for a view of the rest of the grid, in each search


@dataclass(frozen=True)
class Slot:
    position: Vector
    heading: float
    is_authors: bool = False  # it comes from a Start line
    way: tuple[Vector, ...] = ()  # corners on the way to the route; with no road, to the first gate


def proper_slots(starts: list[Placed], gates: list[Gate], road: Road | None) -> list[Slot]:
    """Where the cars would stand if nothing were in the way, pole position first."""
    slots = [Slot(start.position, start.heading, True) for start in starts[: RACE.most_cars]]
    rows = np.arange(len(slots), RACE.most_cars) * STAGGER
    if road is not None:
        direction, pole = road_direction(gates, road.length), gates[-1].road_distance
        if slots:
            pole = road.nearest(slots[0].position, Vector.from_heading(slots[0].heading))[0]
        along = pole - direction * (rows + (0 if slots else POLE_BEHIND_LINE))
        middles = road.centre_at(along)
        forwards = [to_vector(step).unit() for step in road.centre_at(along + direction) - middles]
    else:
        first = gates[0]
        forward = first.axis * (1 if first.axis.dot(gates[1].centre - first.centre) >= 0 else -1)
        front = first.centre - forward * LEAD_IN
        if slots:
            front, forward = slots[0].position, Vector.from_heading(slots[0].heading)
        middles, forwards = to_complex(front) - to_complex(forward) * rows, [forward] * len(rows)
    for middle, forward in zip(middles, forwards, strict=True):
        column = forward.right() * (COLUMN_OFFSET if len(slots) % 2 else -COLUMN_OFFSET)
        slots.append(Slot(to_vector(middle) + column, forward.heading()))
    return slots


def spare_slots(route: Loop, gate_distance: float) -> list[Slot]:
    """A grid along the route itself, for cars that have no room in their proper places."""
    slots = []
    for row in range(RACE.most_cars):
        distance = gate_distance - POLE_BEHIND_LINE - row * STAGGER
        forward = route.direction_at(distance)
        column = forward.right() * (COLUMN_OFFSET if row % 2 else -COLUMN_OFFSET) * 0.5
        slots.append(Slot(route.point_at(distance) + column, forward.heading()))
    return slots


class GridPlanner:
    """Places slots one by one, each on a clear spot with a way to the nearest of the goals."""

    def __init__(
        self, goals: list[Vector], gates: list[Gate], terrain: Terrain, space: Pathfinder
    ) -> None:
        self.goals, self.gates, self.terrain, self.space = goals, gates, terrain, space
        self.gate_room = Clearance([gate.trigger for gate in gates])
        self.slots: list[Slot] = []

    def place(self, propers: list[Slot], spares: list[Slot]) -> list[Slot]:
        for proper, spare in zip(propers, spares, strict=True):
            # A search is slow, so most slots must be in sight of another or take their spare place.
            slot = self._near(proper, NUDGE, may_search=proper.is_authors or not self.slots)
            for radius in SEARCH_RADII:
                slot = slot or self._near(spare, radius, may_search=True)
            if slot is None:
                raise LevelError("there is no room for the starting grid", self.gates[0].line)
            self.slots.append(slot)
        return self.slots

    def _near(self, wish: Slot, radius: float, may_search: bool) -> Slot | None:
        goal = min(self.goals, key=wish.position.distance_to)
        for spot in self._free_spots(wish.position, radius):
            way = self._way_in_sight(spot, goal)
            if way is None and may_search:
                may_search, path = False, self.space.path(to_complex(spot), to_complex(goal))
                way = None if path is None else tuple(to_vectors(path[1:]))
            if way is not None:
                return replace(wish, position=spot, way=way)
        return None

    def _free_spots(self, centre: Vector, radius: float) -> list[Vector]:
        spots = _spots_round(centre, radius)
        free = (self.space.room(spots) >= SLOT_ROOM) & (self.gate_room(spots) > CLEAR_OF_MARKS)
        free &= self.space.hazard_room(spots) > CLEAR_OF_MARKS
        for slot in self.slots:
            free &= abs(spots - to_complex(slot.position)) >= SLOT_GAP
        spots = spots[free]
        # The nearest few, then ever more thinly spread: the nearest may all be behind a wall.
        picks = np.geomspace(1, max(1, len(spots)), MOST_TRIES).astype(int) - 1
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
