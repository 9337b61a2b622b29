"""Which anchor does the driver mean? That one is highlighted, and the hook flies to it."""

from math import copysign

from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.level.course import Course
from game.level.terrain import Anchor
from game.tuning import CAR, TETHER

MOVING = 8.0  # u/s: faster than this, "ahead" is where the car is going, not where it points
BEND_SPAN = 20.0  # units of route, before and after an anchor, over which its bend is measured
FULL_BEND = 0.6  # radians over that span: a bend that is wholly worth a swing
CLEAR_BEND = 0.4  # share of that, at which an anchor is plainly inside or outside
CLEAR_STEERING = 0.5  # of full lock
LATE_SHARE = 0.64  # the sine of 40°, which is how far behind the beam the lit anchor may fall
# Scores, in units of distance: an anchor that scores 10 more wins from 10 units further away.
POST_SCORE = 200.0
INSIDE_SCORE = 40.0
STEERING_SCORE = 8.0
STAYING_SCORE = 20.0  # more than steering can change, so the highlight does not flicker


def choose_anchor(car: HoverCar, course: Course) -> Anchor | None:
    scored = [
        (score, anchor)
        for anchor in course.terrain.anchor_grid.near(car.position)
        if car.position.distance_to(anchor.point) <= TETHER.reach
        and (score := _score(anchor, car, course)) is not None
    ]
    scored.sort(key=lambda pair: -pair[0])
    return next((each for _, each in scored if course.terrain.can_hook(car.position, each)), None)


def _score(anchor: Anchor, car: HoverCar, course: Course) -> float | None:
    forward = car.velocity.unit() if car.speed > MOVING else car.nose
    offset = anchor.point - car.position
    ahead, side = forward.dot(offset), copysign(1.0, forward.cross(offset))
    is_staying = anchor is car.tether.target
    # The lit anchor stays lit for a little way behind the car, so that a late press still catches.
    if ahead < -CAR.length and not (is_staying and ahead > -LATE_SHARE * offset.length()):
        return None
    level_with = car.progress.distance + ahead
    before = course.route.direction_at(level_with - BEND_SPAN)
    bend = before.angle_to(course.route.direction_at(level_with + BEND_SPAN))
    inside, steering = clamp(side * bend / FULL_BEND, -1.0, 1.0), side * car.steering
    # A post is offered unless it is outside the bend; anything else only if it is inside.
    is_useful = inside > (-CLEAR_BEND if anchor.is_post else CLEAR_BEND)
    if not (is_useful or is_staying or steering > CLEAR_STEERING):
        return None
    return (
        POST_SCORE * anchor.is_post
        + INSIDE_SCORE * inside
        + STEERING_SCORE * steering
        + STAYING_SCORE * is_staying
        - offset.length()
    )
