"""The Matched difficulty."""

from statistics import mean, median

from pytest import approx

from game.controls import IDLE
from game.drivers.skill import SKILLS, SLOWEST
from game.modes.matching import (
    MATCHED,
    SCHOOL,
    SCHOOL_SPREAD,
    Form,
    matched_pace,
    matched_spread,
    with_field,
)
from game.race.contest import Contest
from game.race.field import field_paces
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL
from tests.support.fights import matched_races
from tests.support.people import ABILITIES
from tests.support.scenes import OVAL, course_of, put


def history_of(pace, races=4, has_won=False, track=""):
    return [Form(pace, has_won, track, roping=1.0)] * races


def matched_setup(history, cars=4):
    course = course_of(OVAL)
    entrants = line_up(course, players([DEFAULT_HULL]), cars, seed=0)
    return with_field(RaceSetup(course, entrants, 3, MATCHED, weapons=False), history)


def test_the_scale_is_continuous_and_reaches_well_below_easy():
    paces = [matched_pace(history_of(pace / 100), course_of(OVAL)) for pace in range(40, 100)]
    assert paces == sorted(set(paces))
    assert matched_pace(history_of(0.1), course_of(OVAL)) == SLOWEST.pace
    assert SLOWEST.pace < 0.6 * SKILLS["easy"].pace


def test_wins_raise_the_pace_and_races_on_the_same_track_count_for_most():
    course = course_of(OVAL)
    usual = matched_pace(history_of(0.6), course)
    assert matched_pace(history_of(0.6, has_won=True), course) > usual
    here = history_of(0.8, races=1, track=course.level.fingerprint())
    assert matched_pace(here + history_of(0.6, races=9), course) > 1.2 * usual


def test_the_schools_spread_lasts_until_the_first_race():
    lessons = history_of(0.6, races=1, track=SCHOOL)
    assert matched_spread(lessons) == matched_setup(lessons).matched_spread == SCHOOL_SPREAD
    assert matched_spread(lessons + history_of(0.6, races=1)) != SCHOOL_SPREAD


def test_a_fixed_difficulty_takes_no_notice_of_the_player():
    course = course_of(OVAL)
    setup = RaceSetup(course, line_up(course, [], 8, seed=0), 3, "easy")
    paces = field_paces(with_field(setup, history_of(1.0))).values()
    assert mean(plan.pace for plan in paces) == approx(SKILLS["easy"].pace)


def test_no_rival_waits_for_a_player_who_is_far_behind():
    """Until it comes round to lap them, it drives just as it does with no player at all."""
    contests = [Contest(matched_setup(history_of(0.6))) for _ in range(2)]
    put(contests[0].race.cars[-1], (48, -80))
    del contests[1].race.cars[-1], contests[1].drivers[-1]
    for contest in contests:
        contest.race.start()
        while contest.race.time < 8:
            contest.step({3: IDLE})
    with_player, without = ([car.position for car in each.race.cars[:3]] for each in contests)
    assert with_player == without


def test_by_the_third_race_a_player_has_company():
    """Any one race can be lonely, so this takes the middle one of five players' third races."""
    courses = [course_of(OVAL)] * 3
    thirds = [list(matched_races(courses, ABILITIES["good"], seed))[-1] for seed in range(1, 6)]
    assert median(third.company for third in thirds) > 0.7
