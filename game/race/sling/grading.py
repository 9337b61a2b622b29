"""Grades the release of a swing by its timing, and kicks the car on if it was good."""

from game.entities.hazards.crane import fling
from game.entities.hover_car import HoverCar
from game.entities.sling.chain import Grade, grade_of
from game.entities.sling.release_timing import is_later_than, release_lateness
from game.events import Event, EventType
from game.level.course import Course
from game.tuning import SLING, TOW

GRADE_EVENTS = {
    Grade.EARLY: EventType.EARLY_RELEASE,
    Grade.GOOD: EventType.GOOD_RELEASE,
    Grade.PERFECT: EventType.PERFECT_RELEASE,
    Grade.LATE: EventType.LATE_RELEASE,
}


def judge_release(car: HoverCar, course: Course, events: list[Event]) -> None:
    """Called as the key is let go, with the rope still on."""
    swung, lateness = abs(car.tether.swung), release_lateness(car, course)
    if lateness is None or not car.is_racing:
        events.append(car.event(EventType.RELEASE, swung))
        return
    grade = grade_of(lateness)
    events.append(car.event(GRADE_EVENTS[grade], swung))
    if grade is Grade.EARLY or grade is Grade.LATE:
        car.slings.chain = 0
        return
    kick = car.slings.reward(grade, car.progress.distance) * car.hull.kick
    car.velocity += car.velocity.unit() * kick
    fling(car, events)
    charge = TOW.perfect_charge if grade is Grade.PERFECT else TOW.good_charge
    car.tow.add_charge(charge * car.hull.tow_charging)


def cue_release(car: HoverCar, course: Course, events: list[Event]) -> None:
    """Signals once in a swing, early by about the time that a person takes to react."""
    if not car.slings.is_cued and is_later_than(-SLING.cue_before, car, course):
        car.slings.is_cued = True
        events.append(car.event(EventType.RELEASE_CUE))
