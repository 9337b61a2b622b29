"""The driving assists. `python -m tools.measure_assists` tries them on every track."""

import pytest

from game.controls import IDLE, Controls
from game.drivers.assists import Assists, assisted
from game.entities.tether import Hook
from game.modes.time_trial import TimeTrial, medal_for
from game.race.race import Race, RaceState
from game.tuning import DEFAULT_HULL
from tests.support.assisted import Tapper, WellTimed, trial
from tests.support.beginner import Beginner
from tests.support.scenes import shipped

PRESSED = Controls(thrust=1, tether=True)


def race_with(is_ready):
    """The beginner drives until the car is ready."""
    course = shipped("first-light")
    race = Race(TimeTrial.setup(course, DEFAULT_HULL))
    race.start()
    car, driver = race.cars[0], Beginner(course, 0)
    while not is_ready(car):
        race.step([driver.drive(car, race.cars) if race.state is RaceState.RACING else IDLE])
    return race, car


def test_the_beginner_wins_bronze_and_is_quicker_with_steering_help():
    course = shipped("first-light")
    alone = trial(course, Beginner(course, 0)).progress
    helped = trial(course, Beginner(course, 0), Assists(steering="light"), laps=1).progress
    assert medal_for(alone.finish_time, course.level.author_time) == "bronze"
    assert helped.finish_time < alone.lap_times[0] * 0.95


def test_letting_go_by_itself_is_good_but_never_perfect():
    course = shipped("first-light")
    auto = trial(course, Tapper(course, 0), Assists(tether="auto"), laps=1)
    by_hand = trial(course, WellTimed(course, 0), laps=1)
    assert auto.slings.good > 0 == auto.slings.perfect < by_hand.slings.perfect


@pytest.mark.parametrize("key", [-1.0, 1.0])
def test_a_held_key_wins_over_the_strongest_help(key):
    race, car = race_with(lambda car: car.speed > 30)
    keys = Controls(thrust=1, steer=key)
    for _ in range(30):
        controls = assisted(Assists(steering="strong"), keys, keys, car, race.course)
        assert 0 < controls.steer * key <= 1
        race.step([controls])


def test_a_toggle_holds_after_a_tap_and_lets_go_at_the_next_for_good():
    race, car = race_with(lambda car: car.tether.target and car.tether.target.is_post)
    before, states = IDLE, []
    for keys in [PRESSED] * 2 + [IDLE] * 20 + [PRESSED] * 20:
        race.step([assisted(Assists(tether="toggle"), keys, before, car, race.course)])
        before = keys
        states.append(car.tether.is_out)
    assert states == [True] * 22 + [False] * 20
    assert car.tether.state is not Hook.HELD


def test_no_assist_changes_nothing():
    race, car = race_with(lambda car: car.speed > 30)
    assert assisted(Assists(speed=50), PRESSED, IDLE, car, race.course) is PRESSED
