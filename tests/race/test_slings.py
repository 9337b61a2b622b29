"""Grading a release, its kick, and chains."""

from dataclasses import replace
from math import inf

import pytest
from pytest import approx

from game.controls import Controls
from game.entities.sling.release_timing import swing_lateness
from game.events import EventType
from game.race.sling.grading import GRADE_EVENTS
from game.tuning import SLING, STEP_SECONDS
from tests.support.fights import laps_by_grade
from tests.support.scenes import (
    FRICTIONLESS,
    HOLD,
    OVAL,
    carry,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    scene,
    shipped,
    step,
)
from tests.support.trials import race as whole_race


def swing_round_the_hairpin(lateness, hull=FRICTIONLESS, chain=0):
    """Gives the race, and the events up to a release so many seconds after the best moment."""
    race = race_on(course_of(OVAL), hull=hull)
    carry(race, (0, 0), (4, 66))
    car, events = put(race.cars[0], (4, 66), speed=45), []
    car.slings.chain = chain
    while (swing_lateness(car, race.course) or -inf) < lateness - STEP_SECONDS / 2:
        events += step(race, HOLD)
        assert race.time < 10
    return race, events


def grades_in(events):
    return [event.kind for event in events if event.kind in GRADE_EVENTS.values()]


@pytest.mark.parametrize(
    ("lateness", "grade", "kick"),
    [
        (-0.16, EventType.EARLY_RELEASE, 0),
        (-0.09, EventType.GOOD_RELEASE, 6),
        (-0.03, EventType.PERFECT_RELEASE, 12),
        (0.03, EventType.PERFECT_RELEASE, 12),
        (0.09, EventType.GOOD_RELEASE, 6),
        (0.16, EventType.LATE_RELEASE, 0),
    ],
)
def test_a_release_is_graded_by_its_timing_and_a_good_one_kicks(lateness, grade, kick):
    race, _ = swing_round_the_hairpin(lateness)
    car, before = race.cars[0], race.cars[0].speed
    assert grades_in(step(race)) == [grade]
    assert car.speed - before == approx(kick, abs=0.3)
    assert (car.slings.chain, car.tow.charge > 0) == (bool(kick), bool(kick))


def test_the_signal_to_let_go_comes_once_a_reaction_time_before_the_best_moment():
    race, events = swing_round_the_hairpin(-SLING.cue_before - 0.03)
    assert not of_kind(events, EventType.RELEASE_CUE)
    assert len(of_kind(drive(race, 0.07, HOLD), EventType.RELEASE_CUE)) == 1
    assert not of_kind(drive(race, 0.2, HOLD), EventType.RELEASE_CUE)


@pytest.mark.parametrize(("chain", "kick"), [(2, 13), (5, 14.5), (50, 14.5)])
def test_a_chain_adds_a_little_to_the_kick_up_to_a_limit(chain, kick):
    race, _ = swing_round_the_hairpin(0, chain=chain)
    car, before = race.cars[0], race.cars[0].speed
    step(race)
    assert car.speed - before == approx(kick, abs=0.3)
    assert car.slings.best_chain == chain + 1


def test_a_poor_release_or_a_crash_ends_a_chain():
    race, _ = swing_round_the_hairpin(-0.2, chain=3)
    step(race)
    assert race.cars[0].slings.chain == 0
    race, car = scene("Wall 0 10 90", speed=40)
    car.slings.chain = 3
    assert of_kind(drive(race, 0.5), EventType.BOUNCE)
    assert car.slings.chain == 0


@pytest.mark.parametrize("held_for", [0.05, 0.3, 0.7, 1.2, 2.1])
def test_spinning_round_one_post_or_tapping_the_key_earns_nothing_more(held_for):
    """But for one real swing, since the same road never pays twice."""
    race, car = scene("Post 0 0 0", at=(-9, -12), speed=30)
    for _ in range(round(20 / held_for)):
        drive(race, held_for, Controls(thrust=1, steer=1, tether=True))
        drive(race, 0.05, Controls(thrust=1, steer=1))
    assert car.slings.good + car.slings.perfect <= (held_for > 0.1)


def test_a_hull_with_a_big_kick_gets_it():
    race, _ = swing_round_the_hairpin(0, hull=replace(FRICTIONLESS, kick=1.5))
    before = race.cars[0].speed
    step(race)
    assert race.cars[0].speed - before == approx(18, abs=0.3)


def test_each_grade_is_worth_two_percent_of_a_lap():
    perfect, good, ungraded = laps_by_grade(shipped("dune-run"))
    assert perfect < 0.98 * good
    assert good < 0.98 * ungraded


def test_easy_rivals_swing_too():
    assert whole_race(shipped("dune-run"), 1, "easy", laps=1).cars[0].tether.swings >= 2


def test_a_post_stays_dark_just_after_a_release_but_can_be_hooked_again():
    race, _ = swing_round_the_hairpin(-0.3)
    for _ in range(5):
        step(race)
        assert race.cars[0].tether.target is None
    assert of_kind(step(race, HOLD), EventType.HOOK_FIRED)
