"""Finds clear ground for a full grid of cars, wherever the start is."""

from dataclasses import dataclass

import numpy as np

from game.geometry.loop import Loop
from game.geometry.vector import Vector
from game.level.clearance import Clearance
from game.level.gates import Gate
from game.level.guides import road_direction
from game.level.level import LevelError, Placed
from game.level.pathfinder import Pathfinder
from game.level.polyline import Points, to_complex, to_vector
from game.level.road import Road
from game.level.terrain import Terrain
from game.tuning import CAR, RACE

POLE_BEHIND_LINE = 7.0  # units, on a road
LEAD_IN = 30.0  # units from the grid to the first gate, with no road
STAGGER = 3.6  # units that each slot stands behind the one before
COLUMN_OFFSET = 4.0  # units to each side of the grid's middle
SLOT_ROOM = CAR.radius + 0.6  # units
SLOT_GAP = 2 * CAR.radius + 0.8  # units between two slots
SEARCH_RADII = (0.0, 9.0, 30.0, 90.0)  # units round a slot's proper place, tried in turn
SEARCH_SPACING = 1.5  # units
MOST_TRIES = 60  # clear spots tested for a view of the rest of the grid, in each search


@dataclass(frozen=True)
class Slot:
    position: Vector
    heading: float


def proper_slots(starts: list[Placed], gates: list[Gate], road: Road | None) -> list[Slot]:
    """Where the cars would stand if nothing were in the way, pole position first."""
    slots = [Slot(start.position, start.heading) for start in starts[: RACE.most_cars]]
    rows = np.arange(len(slots), RACE.most_cars) * STAGGER
    if road is not None:
        direction, pole = road_direction(gates, road), gates[-1].road_distance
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


def clear_slots(
    proper: list[Slot], gates: list[Gate], route: Loop, terrain: Terrain, space: Pathfinder
) -> list[Slot]:
    """Moves each slot to the nearest clear spot that has a way to the first gate."""
    gate_room = Clearance([gate.trigger for gate in gates])
    slots: list[Slot] = []

    def usable(spots: Points) -> Points:
        free = (space.room(spots) >= SLOT_ROOM) & (gate_room(spots) > 0.5)
        free &= space.hazard_room(spots) > 0.5
        for slot in slots:
            free &= abs(spots - to_complex(slot.position)) >= SLOT_GAP
        return spots[free]

    def place(wish: Vector) -> Vector | None:
        # A spot in sight of the route, or of a slot already placed, is surely not walled in.
        on_route = min(route.points[:: 1 + route.count // 2000], key=wish.distance_to)
        known = [slot.position for slot in reversed(slots)] + [on_route]
        for radius in SEARCH_RADII:
            spots = usable(_spots_round(wish, radius))
            for spot in map(to_vector, spots[:: 1 + len(spots) // MOST_TRIES]):
                if any(terrain.is_clear(spot, other) for other in known):
                    return spot
                if radius == 0 and space.path(to_complex(spot), to_complex(on_route)) is not None:
                    return spot
        return None if wish == on_route else place(on_route)

    for slot in proper:
        position = place(slot.position)
        if position is None:
            raise LevelError("there is no room for the starting grid", gates[0].line)
        slots.append(Slot(position, slot.heading))
    return slots


def _spots_round(centre: Vector, radius: float) -> Points:
    """Nearest first."""
    steps = np.arange(-radius, radius + SEARCH_SPACING / 2, SEARCH_SPACING)
    offsets = (steps[:, None] + 1j * steps).ravel()
    return np.asarray(to_complex(centre) + offsets[np.argsort(abs(offsets), kind="stable")])
