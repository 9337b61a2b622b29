"""What a rival does about the other cars: pass them, follow them or shoot at them."""

from collections.abc import Iterable, Sequence
from math import dist, inf
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.geometry.loop import Loop
from game.geometry.vector import clamp
from game.tuning import CAR, TORPEDO

TOUCHING = 2 * CAR.radius  # units between centres
PASSING_GAP = TOUCHING + 1.2
ALONGSIDE = CAR.length + 1.0  # units ahead or behind
LOOK_SECONDS = 0.9  # a car that would be reached sooner is in the way
NOTICED_WITHIN = 50.0  # units
NOTICED_BEHIND = 16.0  # units
OTHER_ROAD = 25.0  # units to the side, beyond which a car is on another part of the lap
FOLLOWING_GAIN = 2.5  # u/s of closing speed allowed for each unit of gap
SPARED_BELOW = 35.0  # health
NUDGING_SPEED = 10.0  # u/s: the least that it slows to, so that a wreck in a gap is pushed aside


class Lanes(NamedTuple):
    """Offsets to the right of the line."""

    current: float
    wanted: float
    leftmost: float
    rightmost: float


class Neighbour(NamedTuple):
    """Another car, as seen from a rival's place on its line."""

    ahead: float  # units
    lane: float
    speed: float


def neighbours(
    car: HoverCar, cars: Sequence[HoverCar], loop: Loop, distance: float
) -> list[Neighbour]:
    """The cars nearby, measured along and across the line."""
    direction = loop.direction_at(distance)
    position = car.position
    found = []
    for other in cars:
        if other is car or not other.is_solid or dist(position, other.position) > NOTICED_WITHIN:
            continue
        ahead = direction.dot(other.position - position)
        if ahead < -NOTICED_BEHIND:
            continue
        index = loop.segment_at(distance + ahead)
        onward = loop.directions[index]
        lane = onward.cross(other.position - loop.points[index])
        if abs(lane) < OTHER_ROAD:
            found.append(Neighbour(ahead, lane, onward.dot(other.velocity)))
    return found


def choose_lane(lanes: Lanes, speed: float, others: Iterable[Neighbour]) -> tuple[float, float]:
    """The lane to drive in, and the most speed that the traffic allows."""
    current, wanted, leftmost, rightmost = lanes
    most_speed = inf
    for other in sorted(others, reverse=True):  # the nearest has the last word
        reached_within = ALONGSIDE + max(0.0, speed - other.speed) * LOOK_SECONDS
        if not -CAR.length <= other.ahead < reached_within:
            continue
        is_left_of_it = current < other.lane
        is_beside = other.ahead < ALONGSIDE and abs(current - other.lane) > CAR.radius
        cuts_across = is_beside and is_left_of_it != (wanted < other.lane)
        if cuts_across or abs(wanted - other.lane) < PASSING_GAP:
            left, right = other.lane - PASSING_GAP, other.lane + PASSING_GAP
            near_side, far_side = (left, right) if is_left_of_it else (right, left)
            if is_beside or leftmost <= near_side <= rightmost:
                wanted = clamp(near_side, leftmost, rightmost)
            elif leftmost <= far_side <= rightmost:
                wanted = far_side
        clearance = min(abs(current - other.lane), abs(wanted - other.lane))
        is_in_the_way = clearance < TOUCHING
        if other.ahead > 0 and is_in_the_way:
            following = other.speed + (other.ahead - ALONGSIDE) * FOLLOWING_GAIN
            most_speed = min(most_speed, max(following, NUDGING_SPEED))
    return wanted, most_speed


def has_torpedo_target(car: HoverCar, cars: Sequence[HoverCar]) -> bool:
    """Rivals hold their fire while a badly hurt car is in the way: a race is won by driving."""
    nose = car.nose
    in_line = [
        other.health.points
        for other in cars
        if CAR.length < nose.dot(other.position - car.position) < TORPEDO.range
        and abs(nose.cross(other.position - car.position)) < CAR.radius + TORPEDO.radius
        and other.is_racing
        and not other.is_wrecked
    ]
    return bool(in_line) and min(in_line) >= SPARED_BELOW
