"""The boost, its heat and its lock."""

from pytest import approx

from game.events import EventType
from game.race.race import Race
from game.tuning import STEP_SECONDS
from tests.support.scenes import (
    AHEAD,
    BOOSTING,
    SQUARE,
    course_of,
    drive,
    of_kind,
    scene,
    setup_on,
    step,
    steps,
)


def overheated():
    race, car = scene(at=(60, -300))
    drive(race, 3 + STEP_SECONDS, BOOSTING)
    return race, car


def test_boost_adds_40_percent_thrust():
    (race, plain), (other_race, boosted) = scene(), scene()
    drive(race, 1, AHEAD)
    drive(other_race, 1, BOOSTING)
    assert boosted.speed == approx(1.4 * plain.speed)


def test_three_seconds_is_allowed_and_any_more_overheats():
    race, car = scene()
    assert not of_kind(drive(race, 3, BOOSTING), EventType.OVERHEAT)
    assert car.boost.is_on
    assert of_kind(step(race, BOOSTING), EventType.OVERHEAT)
    assert not car.boost.is_on


def test_the_warning_comes_one_second_before_overheating():
    race, _ = scene()
    times = {event.kind: race.time for events in steps(race, 4, BOOSTING) for event in events}
    assert times[EventType.OVERHEAT] - times[EventType.HEAT_WARNING] == approx(1)


def test_overheating_doubles_drag_for_three_seconds():
    race, car = overheated()
    factors = [car.drag_force().length() / car.speed / car.hull.drag for _ in steps(race, 4, AHEAD)]
    assert factors == approx([2] * 179 + [1] * 61)  # the step that overheated was the first of 180


def test_overheating_locks_boost_for_ten_seconds():
    race, car = overheated()
    was_on = [car.boost.is_on for _ in steps(race, 10, BOOSTING)]
    assert was_on == [False] * 599 + [True]


def test_heat_falls_at_half_the_rate_it_rose():
    race, car = scene()
    drive(race, 2, BOOSTING)
    drive(race, 2, AHEAD)
    assert car.boost.heat == approx(1)


def test_tapping_gives_no_endless_boost():
    race, _ = scene(at=(60, -300))
    events = []
    for _ in range(15):
        events += drive(race, 0.5, BOOSTING) + drive(race, 0.5, AHEAD)
    assert of_kind(events, EventType.OVERHEAT)


def test_boost_held_through_the_countdown_makes_no_heat():
    race = Race(setup_on(course_of(SQUARE)))
    race.start()
    drive(race, 3, BOOSTING)
    assert race.cars[0].boost.heat == 0


def test_boost_does_not_work_below_20_health():
    race, car = scene()
    car.health.change(-80)
    step(race, BOOSTING)
    assert car.boost.is_on
    car.health.change(-1)
    step(race, BOOSTING)
    assert not car.boost.is_on
