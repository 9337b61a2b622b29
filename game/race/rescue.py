"""Puts a car back on the course: on a clear spot, and behind the progress it has earned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.entities.hazards.movers import Mover
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.collision import point_in_box
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.polyline import to_points
from game.tuning import CAR, RACE

ROOM = CAR.radius + 0.3  # units from anything solid, and from any hazard
CLEAR_FOR = 0.5  # seconds before another car would arrive at the spot
SEARCH_STEP = 3.0  # units
RUN_UP_POINTS = 8  # route points kept free before a jump, to gather speed
CLEAR_OF_PITS = 30.0  # units straight ahead of a spot
MAX_PASSED_OVER = 60  # risky spots, so that a car is never sent far back
SIDEWAYS = (0.0, -4.0, 4.0)  # units from the route


class Spot(NamedTuple):
    """Where a car can be put back."""

    distance: float  # along the route
    position: Vector
    heading: float


def rescue(
    car: HoverCar,
    cars: Sequence[HoverCar],
    movers: Sequence[Mover],
    course: Course,
    now: float,
    events: list[Event],
) -> None:
    progress = car.progress
    if now < progress.rescued_at + RACE.rescue_gap:
        return
    others = [other for other in cars if other is not car]
    for spot in safe_spots(car, movers, course):
        if all(_is_out_of_the_way(spot.position, other) for other in others):
            put_back(car, spot, course, now)
            if car.is_racing:
                progress.rescues += 1
            events.append(car.event(EventType.RESCUE))
            return


def put_back(car: HoverCar, spot: Spot, course: Course, now: float) -> None:
    car.place(spot.position, spot.heading)
    car.crash()
    car.tether.stow()
    car.tow.hooked = None
    car.progress.move_to(course, spot.distance)
    car.progress.rescued_at = now


def _is_out_of_the_way(spot: Vector, other: HoverCar) -> bool:
    """Of where the other car is, and of where it is about to be."""
    offset, direction = spot - other.position, other.velocity.unit()
    is_ahead = 0 < direction.dot(offset) < other.speed * CLEAR_FOR
    is_in_line = abs(direction.cross(offset)) < 2 * CAR.radius
    return offset.length() > CAR.length and not (is_ahead and is_in_line)


def safe_spots(car: HoverCar, movers: Sequence[Mover], course: Course) -> Iterator[Spot]:
    """Behind the car, safest first. Two kinds of spot are a last resort.

    One is where a crawler or a bar will come. The other faces a pit, and the driver may still be
    holding the thrust.
    """
    risky = []
    for distance, spot, heading in _spots(car, course):
        ahead = spot + Vector.from_heading(heading) * CLEAR_OF_PITS
        is_swept = any(mover.is_within(ROOM, spot) for mover in movers)
        if is_swept or course.terrain.chasms.lie_between(spot, ahead, CAR.radius):
            risky.append(Spot(distance, spot, heading))
        else:
            yield Spot(distance, spot, heading)
        if len(risky) == MAX_PASSED_OVER:
            yield from risky
            risky = []
    yield from risky


def _spots(car: HoverCar, course: Course) -> Iterator[tuple[float, Vector, float]]:
    """Clear spots, ever further back: the distance along the route, the place and the heading."""
    if car.progress.is_on_lead_in:
        for slot in reversed(course.slots):
            yield car.progress.distance, slot.position, slot.heading
        return
    route, pinned = course.route, course.path.pinned
    next_trigger = car.progress.next_gate(course).trigger
    start = car.progress.earned(course) - RACE.rescue_setback
    for setback in np.arange(0, route.length, SEARCH_STEP).tolist():
        distance = start - setback
        index = route.index_at(distance)
        if pinned.take(range(index, index + RUN_UP_POINTS), mode="wrap").any():
            continue
        middle, direction = route.point_at(distance), route.direction_at(distance)
        for spot in (middle + direction.right() * offset for offset in SIDEWAYS):
            where = to_points([spot])
            room = min(course.pathfinder.room(where)[0], course.pathfinder.hazard_room(where)[0])
            is_free = room >= ROOM and not point_in_box(spot, next_trigger)
            if is_free and course.terrain.is_clear(middle, spot):
                yield distance, spot, direction.heading()
