"""Works a car's tether from its controls: highlight, fire, hold and release."""

from game.entities.anchor_choice import choose_anchor
from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.events import Event, EventType
from game.level.course import Course
from game.tuning import STEP_SECONDS, TETHER

CHOICE_EVERY = 4  # steps: the highlight need not be worked out on every one
MIN_SWING = 0.3  # radians: anything less was only a tug
AIM_AHEAD = 25.0  # units along the route to the point that a clean release heads for


def work_tether(car: HoverCar, course: Course, step: int, events: list[Event]) -> None:
    tether, held = car.tether, car.controls.tether
    if not held:
        tether.pressed_for = 0.0
    if tether.is_out:
        if not held:
            _release(car, course, events)
        return
    tether.lit_for += STEP_SECONDS
    # A fresh press means the anchor that is lit, even if another has just become the better one.
    lit = tether.target if held and not tether.pressed_for else None
    is_chosen = lit is not None and course.terrain.can_hook(car.position, lit)
    if not is_chosen and (held or step % CHOICE_EVERY == 0):
        choice = choose_anchor(car, course)
        if choice is not tether.target:
            tether.target, tether.lit_for = choice, 0.0
    if held:
        tether.pressed_for += STEP_SECONDS
        # An early press waits a moment for any anchor, and for a post as long as it is held.
        anchor = tether.target
        if anchor and (anchor.is_post or tether.pressed_for <= TETHER.press_buffer + STEP_SECONDS):
            tether.fire(anchor, car.position, course.terrain)
            events.append(car.event(EventType.HOOK_FIRED))


def drag_rope(car: HoverCar, seconds: float, events: list[Event]) -> None:
    tether, rope = car.tether, car.tether.rope
    if rope is None:
        return
    state, pivots = tether.state, len(rope.pivots)
    car.velocity = tether.follow(car.position, car.velocity, seconds)
    if tether.state is Hook.HELD and state is Hook.FLYING:
        events.append(Event(EventType.HOOK_CAUGHT, car.index, rope.start))
    elif tether.state is Hook.HELD and len(rope.pivots) > pivots:
        events.append(Event(EventType.ROPE_WRAP, car.index, rope.hinge()))


def is_lined_up(car: HoverCar, course: Course) -> bool:
    """Whether letting go now would be a clean release."""
    if not car.tether.is_clean or abs(car.tether.swung) < TETHER.clean_swing:
        return False
    onward = course.route.direction_at(car.progress.distance + AIM_AHEAD)
    return abs(car.velocity.angle_to(onward)) < TETHER.clean_aim


def _release(car: HoverCar, course: Course, events: list[Event]) -> None:
    swung = abs(car.tether.swung)
    kind = EventType.CLEAN_RELEASE if is_lined_up(car, course) else EventType.RELEASE
    events.append(car.event(kind, swung))
    if swung > MIN_SWING and car.is_racing:
        car.tether.swings += 1
    car.tether.let_go()
