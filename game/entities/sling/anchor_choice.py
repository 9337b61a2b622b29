"""Which anchor does the driver mean? That one is highlighted, and the hook flies to it."""

from collections.abc import Sequence
from math import copysign, dist

from game.entities.hazards.crane import swings_into_barrier
from game.entities.hover_car import HoverCar
from game.entities.sling.swing_forecast import costs_gate
from game.geometry.vector import clamp
from game.level.course import Course
from game.level.terrain import POST_NOTICE, Anchor
from game.tuning import CAR, TETHER

MOVING = 8.0  # u/s: faster than this, "ahead" is where the car is going, not where it points
BEND_SPAN = 20.0  # units of route, before and after an anchor, over which its bend is measured
FULL_BEND = 0.6  # radians over that span: a bend that is wholly worth a swing
CLEAR_BEND = 0.4  # share of that, at which an anchor is plainly inside or outside
CLEAR_STEERING = 0.5  # of full lock
LATE_SHARE = 0.64  # the sine of 40°, which is how far behind the beam the lit anchor may fall
MIN_NOTICE = 0.2  # seconds: only a post lights up when the car is about to pass it
TOW_NOTICE = 25.0  # units before a post lights up, from which no car does
# Scores, in units of distance: an anchor that scores 10 more wins from 10 units further away.
INSIDE_SCORE = 40.0
STEERING_SCORE = 8.0
STAYING_SCORE = 7.0
NEWLY_LIT_SCORE = 30.0  # more than steering can change, so the highlight does not flicker
NEWLY_LIT_SECONDS = 0.4


def choose_anchor(car: HoverCar, course: Course, now: float = 0.0) -> Anchor | None:
    """`now` is the race's time, which says where the cranes' anchors are."""
    terrain, reach = course.terrain, TETHER.reach * car.hull.reach
    posts = _posts_coming(car, course, now)
    for post in posts:
        if _is_within(reach, post, car) and terrain.can_hook(car.position, post):
            if post != car.tether.target and swings_into_barrier(post, car, course):
                continue
            return post
    # With a post coming up, an early press must wait for it and not snag on something else.
    if car.tether.target is None and any(not _is_within(reach, post, car) for post in posts):
        return None
    others = _best_first(terrain.anchor_grid.near(car.position), TETHER.reach, car, course)
    return next((anchor for anchor in others if terrain.can_hook(car.position, anchor)), None)


def is_post_coming(car: HoverCar, course: Course, now: float) -> bool:
    """Whether the driver may be about to press for a post, which must not hook a car instead."""
    soon = TETHER.reach * car.hull.reach + TOW_NOTICE
    return any(_is_within(soon, post, car) for post in _posts_coming(car, course, now))


def _posts_coming(car: HoverCar, course: Course, now: float) -> list[Anchor]:
    """Cranes count as posts, but come last: a swing that is always there is never taken away."""
    posts = [post.at(now) for post in course.terrain.post_grid.near(car.position)]
    best_first = _best_first(posts, POST_NOTICE, car, course)
    return sorted(best_first, key=lambda post: post.jib is not None)


def _is_within(reach: float, anchor: Anchor, car: HoverCar) -> bool:
    return dist(car.position, anchor.point) <= reach


def _best_first(
    anchors: Sequence[Anchor], reach: float, car: HoverCar, course: Course
) -> list[Anchor]:
    scores = {}
    for anchor in anchors:
        if _is_within(reach, anchor, car) and (score := _score(anchor, car, course)) is not None:
            scores[anchor] = score
    return sorted(scores, key=lambda anchor: -scores[anchor])


def _score(anchor: Anchor, car: HoverCar, course: Course) -> float | None:
    """How likely it is that the driver means this anchor; None if surely not."""
    if anchor.is_strut and course.road is not None:
        return None  # it stands at the road's edge, where a ring would seem to mark the gate
    speed, offset = car.speed, anchor.point - car.position
    forward = car.velocity.unit() if speed > MOVING else car.nose
    ahead, side = forward.dot(offset), copysign(1.0, forward.cross(offset))
    is_lit = anchor == car.tether.target
    # The lit anchor stays lit for a little way behind the car, so that a late press still catches.
    late = LATE_SHARE * offset.length() if is_lit else 0.0
    notice = 0.0 if is_lit or anchor.is_post else MIN_NOTICE * speed
    if ahead < notice - max(late, CAR.length):
        return None
    level_with = car.progress.distance + ahead
    before = course.route.direction_at(level_with - BEND_SPAN)
    bend = before.angle_to(course.route.direction_at(level_with + BEND_SPAN))
    inside, steering = clamp(side * bend / FULL_BEND, -1.0, 1.0), side * car.steering
    # A post is offered unless it is outside the bend; anything else only if it is inside.
    is_useful = inside > (-CLEAR_BEND if anchor.is_post else CLEAR_BEND)
    if not (is_useful or is_lit or steering > CLEAR_STEERING):
        return None
    if costs_gate(anchor, car, course):
        return None
    lit_score = NEWLY_LIT_SCORE if car.tether.lit_for < NEWLY_LIT_SECONDS else STAYING_SCORE
    return (
        INSIDE_SCORE * inside * abs(inside)  # a slight curve says little
        + STEERING_SCORE * steering
        + lit_score * is_lit
        - offset.length()
    )
