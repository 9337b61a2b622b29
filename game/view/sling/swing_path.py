"""Where a car's swing will take it, and where on the way it should let go."""

from math import copysign, inf, pi, tau
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.entities.sling.landing import Arc, turn_to_land
from game.entities.sling.release_timing import turn_to_go
from game.entities.sling.swing_forecast import forecast
from game.geometry.vector import Vector, clamp
from game.level.course import Course
from game.tuning import SLING

MIN_STRIDE, MAX_STRIDE = 0.15, 0.6  # radians, in the search for the place to let go
BARRIER_STRIDE = 5.0  # units, in the search for a barrier


class Circle(NamedTuple):
    """The circle of a swing. A place on it is named by its bearing from the pivot."""

    pivot: Vector
    radius: float  # units
    side: float  # 1 round to the right, -1 to the left
    start: float  # the bearing at which the car is, or at which it will join

    def point(self, bearing: float) -> Vector:
        return self.pivot + Vector.from_heading(bearing, self.radius)

    def direction(self, bearing: float) -> Vector:
        return Vector.from_heading(bearing + self.side * pi / 2)

    def turn_to(self, bearing: float) -> float:
        """Radians of swing from the start. It is negative for a place that has just been passed."""
        turn = self.side * (bearing - self.start) % tau
        return turn if turn <= SLING.max_swing else turn - tau


def circle_of(car: HoverCar) -> Circle | None:
    """The swing that the car is in, or else the one that a press of the key would give."""
    tether = car.tether
    if tether.is_out and tether.rope and tether.swung:
        pivot = tether.rope.hinge()
        spoke = car.position - pivot
        return Circle(pivot, spoke.length(), copysign(1.0, tether.swung), spoke.heading())
    anchor = tether.anchor if tether.is_out else tether.target
    if anchor is None:
        return None
    swing = forecast(anchor, car)
    return Circle(swing.pivot, swing.radius, swing.side, (swing.catch - swing.pivot).heading())


def release_bearing(car: HoverCar, circle: Circle, course: Course) -> float | None:
    """Where a release would be perfect, or None if no such place lies ahead.

    As in the grading of a release, the place waits until there is ground to come down on.
    """
    aimed = _turn_to_aim(car, circle, course)
    if aimed is None:
        return None
    catch = -abs(car.tether.swung) if car.tether.is_out else 0.0
    arc = Arc(circle.pivot, circle.point(circle.start) - circle.pivot, circle.side, catch)
    turn = turn_to_land(arc, aimed, course.terrain.chasms)
    if turn is None or turn <= 0:
        return None
    return circle.start + circle.side * turn


def turn_to_barrier(circle: Circle, course: Course, furthest: float) -> float:
    """The radians that a swing has room for. It is infinite if there is room up to `furthest`."""
    stride = BARRIER_STRIDE / circle.radius
    turn = 0.0
    while course.road is not None and turn <= furthest:
        if course.road.is_behind_barrier(circle.point(circle.start + circle.side * turn)):
            return max(0.0, turn - stride)
        turn += stride
    return inf


def _turn_to_aim(car: HoverCar, circle: Circle, course: Course) -> float | None:
    """The radians until the car heads for the road ahead: 0 if it does, None if it never will.

    It strides round the circle until it has gone too far, and interpolates over the last stride.
    """
    position = car.position
    distance = car.progress.distance
    turn = 0.0
    last: tuple[float, float] | None = None  # the turn and what was still to go, a stride ago
    while turn < SLING.max_swing:
        bearing = circle.start + circle.side * turn
        point = circle.point(bearing)
        distance = _distance_after(course, distance, position, point)
        position = point
        to_go = turn_to_go(course, point, circle.direction(bearing), distance, circle.side)
        if to_go <= 0:
            if last is None:
                return 0.0
            last_turn, last_to_go = last
            share = last_to_go / (last_to_go - to_go)
            return last_turn + (turn - last_turn) * share
        last = (turn, to_go)
        turn += clamp(to_go, MIN_STRIDE, MAX_STRIDE)
    return None


def _distance_after(course: Course, distance: float, start: Vector, end: Vector) -> float:
    """How far along the route a car is after a short move. The second pass corrects the first."""
    route = course.route
    distance += route.direction_at(distance).dot(end - start)
    return distance + route.direction_at(distance).dot(end - route.point_at(distance))
