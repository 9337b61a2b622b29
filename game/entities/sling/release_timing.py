"""When should a swinging car let go? At the moment that it is heading for the road ahead."""

from math import copysign, inf

from game.entities.hover_car import HoverCar
from game.entities.sling.landing import Arc, turn_to_land
from game.geometry.vector import Vector
from game.level.course import Course
from game.tuning import SLING

SHARP_BEND = 0.6  # radians that the route turns between the near aim and the far one


def turn_to_go(
    course: Course, position: Vector, velocity: Vector, distance: float, side: float
) -> float:
    """The radians that a swing must still turn, to the right if `side` is 1 or left if it is -1."""
    route = course.route
    # Aim well down a straight, but not round the next corner.
    bend = route.direction_at(distance + SLING.near_aim).angle_to(
        route.direction_at(distance + SLING.far_aim)
    )
    twistiness = min(1.0, abs(bend) / SHARP_BEND)
    shortening = (SLING.far_aim - SLING.near_aim) * twistiness
    aim = route.point_at(distance + SLING.far_aim - shortening)
    return side * velocity.angle_to(aim - position)


def swing_lateness(car: HoverCar, course: Course, at_least: float = -inf) -> float | None:
    """Seconds since the best moment to let go, or minus the seconds until it.

    It is None off the rope, at a crawl, or over a pit with nowhere to land. It may also be None if
    it is less than `at_least`, which saves searching for a place to land.
    """
    tether, speed = car.tether, car.speed
    if tether.rope is None or not tether.is_out or not tether.swung:
        return None
    if speed < SLING.min_speed:
        return None
    hinge = tether.rope.hinge()
    turning_rate = speed / car.position.distance_to(hinge)  # radians a second
    if abs(tether.swung) > SLING.max_swing:  # it is going round again
        return SLING.good_within + (abs(tether.swung) - SLING.max_swing) / turning_rate
    side = copysign(1.0, tether.swung)
    to_go = turn_to_go(course, car.position, car.velocity, car.progress.distance, side)
    if -to_go / turning_rate < at_least:
        return None
    # Over a pit, the best moment waits until there is ground to come down on.
    arc = Arc(hinge, car.position - hinge, side, catch=-abs(tether.swung))
    to_land = turn_to_land(arc, to_go, course.terrain.chasms)
    return None if to_land is None else -to_land / turning_rate


def is_later_than(seconds: float, car: HoverCar, course: Course) -> bool:
    """Whether a swing has got this far past its best moment. `seconds` may be negative."""
    lateness = swing_lateness(car, course, at_least=seconds)
    return lateness is not None and lateness > seconds


def release_lateness(car: HoverCar, course: Course) -> float | None:
    """`swing_lateness`, or None if a release now would get no grade.

    That is so after a tap, a crash or a spin.
    """
    slings, distance = car.slings, car.progress.distance
    is_swing = car.tether.is_clean and abs(car.tether.swung) >= SLING.min_swing
    new_road = distance - max(slings.hooked_at, slings.rewarded_at)
    if not is_swing or new_road < SLING.min_road or car.progress.missed_gate:
        return None
    return swing_lateness(car, course)
