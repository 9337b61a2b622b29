"""What a rival does about the other cars: pass them, follow them or shoot at them."""

from collections.abc import Sequence
from math import inf

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.tuning import CAR, TORPEDO

PASSING_GAP = 2 * CAR.radius + 1.2  # units between centres
ALONGSIDE = CAR.length + 0.5  # units ahead or behind
LOOK_SECONDS = 0.8  # a car that would be reached sooner is in the way
NOTICED_WITHIN = 45.0  # units
FOLLOWING_GAIN = 2.5  # u/s of closing speed allowed for each unit of gap


def choose_lane(
    car: HoverCar,
    cars: Sequence[HoverCar],
    direction: Vector,
    curvature: float,
    lanes: tuple[float, float, float, float],
) -> tuple[float, float]:
    """The offset from the line to drive at, and the most speed that the traffic allows.

    `lanes` are offsets to the right of the line: the car's, the one it wants, and the limits.
    """
    current, wanted, leftmost, rightmost = lanes
    most_speed = inf
    for other in cars:
        if other is car or car.position.distance_to(other.position) > NOTICED_WITHIN:
            continue
        offset = other.position - car.position
        ahead, closing = direction.dot(offset), direction.dot(car.velocity - other.velocity)
        if not -CAR.length < ahead < ALONGSIDE + closing * LOOK_SECONDS * (closing > 0):
            continue
        theirs = current + direction.cross(offset) - curvature * ahead * ahead / 2
        is_left_of_them = current < theirs
        is_beside = ahead < ALONGSIDE and abs(current - theirs) > CAR.radius
        crosses_them = is_beside and is_left_of_them != (wanted < theirs)
        if abs(wanted - theirs) >= PASSING_GAP and not crosses_them:
            continue
        left, right = theirs - PASSING_GAP, theirs + PASSING_GAP
        choices = [left, right] if is_left_of_them else [right, left]
        fitting = [
            lane for lane in choices[: 1 if is_beside else 2] if leftmost <= lane <= rightmost
        ]
        if fitting:
            wanted = fitting[0]
        elif is_beside:
            wanted = leftmost if is_left_of_them else rightmost
        is_in_line = abs(current - theirs) < 2 * CAR.radius
        if ahead > 0 and (is_in_line or not fitting) and not other.is_wrecked:
            their_speed = max(direction.dot(other.velocity), PASSING_GAP * FOLLOWING_GAIN)
            most_speed = min(most_speed, their_speed + (ahead - CAR.length) * FOLLOWING_GAIN)
    return wanted, most_speed


def has_torpedo_target(car: HoverCar, cars: Sequence[HoverCar]) -> bool:
    nose = car.nose
    return any(
        CAR.length < nose.dot(other.position - car.position) < TORPEDO.range
        and abs(nose.cross(other.position - car.position)) < CAR.radius + TORPEDO.radius
        and other.progress.finish_time is None
        and not other.is_wrecked
        for other in cars
    )
