"""The tow: hook the car ahead, be hauled up beside it as it is tugged back, and shoot past."""

from collections.abc import Sequence
from math import copysign

from game.entities.hazards.movers import Mover
from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.events import Event, EventType
from game.geometry.vector import Vector, clamp
from game.level.course import Course
from game.tuning import CAR, STEP_SECONDS, TOW

ROPE_RADIUS = 0.1  # units
KEPT_LIT = 1.15  # times the reach, for a car that is lit already, so that it does not flicker
PULL_OUT_ROOM = 13.0  # units: a car that is closer behind is drawn aside before it is hauled
PASSING_ROOM = 18.0  # units of clear lane that a pass needs, beside the hooked car and beyond it
TOW_LENGTH = 80.0  # units that a car covers in a whole tow
SIDE_SPRING = 14.0  # u/s² for each unit that a towed car is out of its passing lane
SIDE_DAMPING = 5.0  # 1/s, which stops it from swinging about that lane


def choose_tow(car: HoverCar, cars: Sequence[HoverCar], course: Course) -> int | None:
    """The nearest car ahead that can be hooked."""
    in_reach = [other for other in cars if other is not car and _can_hook(car, other, course)]
    if not in_reach:
        return None
    return min(in_reach, key=lambda other: car.position.distance_to(other.position)).index


def is_mover_ahead(car: HoverCar, movers: Sequence[Mover]) -> bool:
    """Whether a tow could haul the car into a moving obstacle."""
    half_way = car.position + car.velocity.unit() * (TOW_LENGTH / 2)
    return any(mover.is_within(TOW_LENGTH / 2, half_way) for mover in movers)


def _can_hook(car: HoverCar, other: HoverCar, course: Course) -> bool:
    offset = other.position - car.position
    slack = KEPT_LIT if other.index == car.tow.lit else 1.0
    if not TOW.shortest / slack < offset.length() < TOW.reach * car.hull.reach * slack:
        return False
    is_ahead = abs(car.velocity.angle_to(offset)) < TOW.cone * slack
    is_same_way = car.velocity.dot(other.velocity) > 0
    is_free = other.is_racing and other.tether.state is not Hook.HELD
    if not (is_ahead and is_same_way and is_free and _is_in_sight(car, other, course)):
        return False
    return _has_room(other, 1.0, course) or _has_room(other, -1.0, course)


def _is_in_sight(car: HoverCar, other: HoverCar, course: Course) -> bool:
    return course.terrain.is_clear(car.position, other.position, ROPE_RADIUS)


def hook_car(car: HoverCar, other: HoverCar, course: Course, now: float) -> list[Event]:
    tow = car.tow
    tow.hooked = other.index
    tow.lit = None
    tow.hooked_at = now
    tow.charge = 0.0
    tow.count += 1
    tow.side = _passing_side(car, other, course)
    return [car.event(EventType.TOW_HOOKED, other.index), other.event(EventType.TOWED, car.index)]


def _passing_side(car: HoverCar, other: HoverCar, course: Course) -> float:
    """The side that the car is on already, unless a wall leaves no room there."""
    side = copysign(1.0, other.velocity.cross(car.position - other.position))
    return side if _has_room(other, side, course) else -side


def _has_room(other: HoverCar, side: float, course: Course) -> bool:
    """Whether this car can be passed on its right (1) or its left (-1)."""
    way, terrain = other.velocity.unit(), course.terrain
    beside = other.position + way.right() * (side * TOW.passing_gap)
    beyond = beside + way * PASSING_ROOM
    return terrain.is_clear(other.position, beside) and terrain.is_clear(beside, beyond)


def haul(car: HoverCar, other: HoverCar, course: Course, now: float) -> list[Event]:
    """One step of a tow, which may be its last."""
    way = other.velocity.unit()
    behind = way.dot(other.position - car.position)
    if other.tether.state is Hook.HELD or not _is_in_sight(car, other, course):
        car.tow.hooked = None
        return [car.event(EventType.TOW_LOST, other.index)]
    is_spent = now - car.tow.hooked_at >= TOW.seconds or behind < CAR.radius
    if is_spent or not car.controls.tether:
        car.tow.hooked = None
        # The kick grows with the haul, so that a tap earns next to nothing.
        share = min(1.0, (now - car.tow.hooked_at) / TOW.full_kick_after)
        car.velocity += car.velocity.unit() * (TOW.kick * share)
        return [car.event(EventType.TOW_RELEASE, other.index)]
    car.velocity += _sidestep(car, other, way) * STEP_SECONDS
    is_in_line = abs(way.cross(car.position - other.position)) < CAR.radius
    if is_in_line and behind < PULL_OUT_ROOM:
        return []
    car.velocity += way * (TOW.pull * car.hull.tow * STEP_SECONDS)
    other.velocity -= way * (TOW.tug * car.hull.tow / other.hull.toughness * STEP_SECONDS)
    return []


def _sidestep(car: HoverCar, other: HoverCar, way: Vector) -> Vector:
    """A damped spring draws the car out to one side, or it would be hauled into the other."""
    lane = way.cross(car.position - other.position)
    shortfall = TOW.passing_gap - lane * car.tow.side
    if shortfall < 0:
        return Vector(0.0, 0.0)
    push = SIDE_SPRING * shortfall * car.tow.side - SIDE_DAMPING * way.cross(car.velocity)
    return way.right() * clamp(push, -TOW.pull, TOW.pull)
