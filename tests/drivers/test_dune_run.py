"""The flagship track has what a first race needs."""

import numpy as np
import pytest

from game.drivers.planning.racing_line import racing_line
from game.events import EventType
from game.level.kinds import KIND_OF_WORD, POST
from game.level.polyline import to_complex
from tests.support.beginner import Beginner
from tests.support.scenes import shipped
from tests.support.trials import contest_of, finish, race

HAZARDS = ("sunkentank", "barrel", "bomb", "ramp", "repair", "sand")


@pytest.mark.parametrize("word", HAZARDS)
def test_each_hazard_lies_on_the_road_clear_of_the_barriers(word):
    course, kind = shipped("dune-run"), KIND_OF_WORD[word]
    spots = np.array([to_complex(each.position) for each in course.level.of_kind(kind)])
    assert course.road.depth(spots).min() > (kind.radius or kind.box[0] / 2)


def test_rivals_swing_on_every_post():
    course = shipped("dune-run")
    used = {planned.swing.anchor.point for planned in racing_line(course, True).swings if planned}
    assert used == {post.position for post in course.level.of_kind(POST)}


@pytest.mark.parametrize("seed", range(3))
def test_a_beginners_swing_wraps_round_the_tank_and_comes_out_clean(seed):
    course = shipped("dune-run")
    contest = contest_of(course, laps=1)
    contest.drivers[0] = Beginner(course, seed, tether=True)
    car, in_the_bend = contest.race.cars[0], []

    def watch(race):
        if car.progress.gates_passed == 2:
            wraps = len(car.tether.rope.pivots) if car.tether.is_taut else 0
            in_the_bend.append((wraps, car.speed, car.health.collisions))

    finish(contest, watch)
    wraps, speeds, collisions = zip(*in_the_bend, strict=True)
    assert max(wraps) > 0
    assert min(speeds) > 0.75 * car.hull.top_speed
    assert collisions[-1] == collisions[0]


def test_a_rivals_swing_wraps_too():
    outcome = race(shipped("dune-run"), laps=1)
    assert outcome.events[EventType.ROPE_WRAP] > 0
    assert outcome.events[EventType.PERFECT_RELEASE] == outcome.events[EventType.HOOK_FIRED] == 5
