"""Works a car's tether from its one key: highlight, fire, hold and release."""

from collections.abc import Sequence
from math import inf

from game.entities.hazards.movers import Mover
from game.entities.hazards.pits import toss_off_rope
from game.entities.hover_car import HoverCar
from game.entities.sling.anchor_choice import choose_anchor, is_post_coming
from game.entities.sling.release_timing import release_lateness
from game.entities.tether import Hook
from game.events import Event, EventType
from game.level.course import Course
from game.level.terrain import Anchor
from game.race.sling.grading import cue_release, judge_release
from game.race.sling.towing import choose_tow, haul, hook_car, is_mover_ahead
from game.tuning import SLING, STEP_SECONDS, TETHER

CHOICE_EVERY = 6  # steps: the highlight need not be worked out on every one
DARK_SECONDS = 0.5
MIN_SWING = 0.3  # radians: anything less was only a tug


def work_tether(
    car: HoverCar,
    cars: Sequence[HoverCar],
    movers: Sequence[Mover],
    course: Course,
    step: int,
    events: list[Event],
) -> None:
    """What the tether key does in this step: it tows, holds on, lets go or looks for an anchor."""
    tether, is_held, now = car.tether, car.controls.tether, step * STEP_SECONDS
    if not is_held:
        tether.pressed_for = 0.0
    if car.tow.hooked is not None:
        events += haul(car, cars[car.tow.hooked], course, now)
    elif tether.is_out and is_held:
        cue_release(car, course, events)
    elif tether.is_out:
        _release(car, course, events)
        tether.released_at = now
    else:
        tether.lit_for += STEP_SECONDS
        is_time_to_choose = is_held or step % CHOICE_EVERY == 0
        if is_time_to_choose and not _is_taking_what_is_lit(car, course):
            _light_up(car, cars, movers, course, now)
        if is_held:
            _press(car, cars, course, now, events)


def _is_taking_what_is_lit(car: HoverCar, course: Course) -> bool:
    """On a new press the lit target is kept, even if another has just become the better choice."""
    tether = car.tether
    if not car.controls.tether or tether.pressed_for > 0:
        return False
    if tether.target is None:
        return car.tow.lit is not None
    return course.terrain.can_hook(car.position, tether.target)


def _light_up(
    car: HoverCar, cars: Sequence[HoverCar], movers: Sequence[Mover], course: Course, now: float
) -> None:
    """One thing at most is lit: an anchor if there is one, or else a car to be towed by."""
    tether, anchor = car.tether, choose_anchor(car, course, now)
    if anchor is not None and _has_just_left(car, anchor, now):
        anchor = None
    if anchor != tether.target:
        tether.target = anchor
        tether.lit_for = 0.0
    can_tow = anchor is None and car.is_racing and car.tow.is_ready(now) and _is_fresh_press(car)
    can_tow = can_tow and not (is_post_coming(car, course, now) or is_mover_ahead(car, movers))
    car.tow.lit = choose_tow(car, cars, course) if can_tow else None


def _has_just_left(car: HoverCar, anchor: Anchor, now: float) -> bool:
    """An anchor stays dark for a moment after a release, unless the key is pressed again."""
    tether = car.tether
    is_the_same = tether.anchor is not None and tether.anchor.index == anchor.index
    return is_the_same and now - tether.released_at < DARK_SECONDS and not car.controls.tether


def _is_fresh_press(car: HoverCar) -> bool:
    """For `press_buffer` seconds a held key hooks any target. After that it hooks only posts."""
    return car.tether.pressed_for <= TETHER.press_buffer


def _press(
    car: HoverCar, cars: Sequence[HoverCar], course: Course, now: float, events: list[Event]
) -> None:
    tether, anchor = car.tether, car.tether.target
    if car.tow.lit is not None:
        events += hook_car(car, cars[car.tow.lit], course, now)
        tether.pressed_for = inf  # this press is used up
    elif anchor is not None and (anchor.is_post or _is_fresh_press(car)):
        tether.fire(anchor, car.position, course.terrain)
        car.slings.hooked_at = car.progress.distance
        car.slings.is_cued = False
        events.append(car.event(EventType.HOOK_FIRED))
    tether.pressed_for += STEP_SECONDS


def drag_rope(car: HoverCar, seconds: float, events: list[Event]) -> None:
    """After the car has moved, takes the rope's end to it. `Tether.follow` calls `move_end`."""
    tether, rope = car.tether, car.tether.rope
    if rope is None:
        return
    state, pivots = tether.state, len(rope.pivots)
    car.velocity = tether.follow(car.position, car.velocity, seconds, car.hull.reel)
    if tether.state is Hook.HELD and state is Hook.FLYING:
        events.append(Event(EventType.HOOK_CAUGHT, car.index, rope.start))
    elif tether.state is Hook.HELD and len(rope.pivots) > pivots:
        events.append(Event(EventType.ROPE_WRAP, car.index, rope.hinge()))


def is_lined_up(car: HoverCar, course: Course) -> bool:
    """Whether letting go now would be a good release, or better."""
    lateness = release_lateness(car, course)
    return lateness is not None and abs(lateness) <= SLING.good_within


def _release(car: HoverCar, course: Course, events: list[Event]) -> None:
    judge_release(car, course, events)
    if abs(car.tether.swung) > MIN_SWING and car.is_racing:
        car.tether.swings += 1
    toss_off_rope(car, course.terrain.chasms)
    car.tether.let_go()
