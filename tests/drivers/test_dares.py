"""Drivers at a pit, and on a road with no barriers."""

import pytest

from game.drivers.planning.racing_line import racing_line
from game.level.polyline import to_points
from tests.support.pit_levels import RIFT
from tests.support.scenes import OVAL, course_of, put
from tests.support.trials import beginner_race, contest_of, finish, race


def falls(outcome):
    return sum(car.progress.falls for car in outcome.cars)


def test_the_daring_way_pays():
    daring = race(course_of(RIFT), 1, "hard", laps=1)
    safe = race(course_of(RIFT), 1, "hard", laps=1, tether=False)
    assert falls(daring) == falls(safe) == 0
    assert daring.cars[0].progress.finish_time < safe.cars[0].progress.finish_time - 0.7


def test_a_timid_rival_keeps_to_the_ledge():
    course = course_of(RIFT)

    def watch(race):
        assert not course.terrain.chasms.contain(race.cars[0].position)

    assert finish(contest_of(course, 1, "easy", laps=1), watch).all_finished


def test_hard_rivals_fall_less_than_once_in_ten_laps():
    outcome = race(course_of(RIFT), 4, "hard", laps=3, weapons=True)
    assert outcome.all_finished
    assert falls(outcome) < outcome.laps / 10


def test_a_rival_that_has_stopped_at_the_brink_drives_round():
    contest = contest_of(course_of(RIFT), 1, "hard", laps=1)
    car = contest.race.cars[0]
    contest.race.start()
    while car.position.z < 170:
        contest.step()
    put(car, (-17, 200))
    outcome = finish(contest)
    assert outcome.all_finished and outcome.rescues == 0


def test_a_beginner_finishes_by_the_ledge():
    outcome = beginner_race(course_of(RIFT), seed=0, laps=1)
    assert outcome.all_finished and falls(outcome) == 0


@pytest.mark.parametrize("tether", [False, True])
def test_rivals_finish_a_road_with_no_barriers(tether):
    outcome = race(course_of("# barriers: no" + OVAL), 2, "normal", laps=1, tether=tether)
    assert outcome.all_finished and outcome.rescues == 0


def test_only_a_swing_leaves_a_road_with_no_barriers():
    course = course_of("# barriers: no" + OVAL.replace("Post 24 90", "Post 24 76"))
    assert course.road.depth(to_points(racing_line(course, False).loop.points)).min() > 2
    assert course.road.depth(to_points(racing_line(course, True).loop.points)).min() < 0
