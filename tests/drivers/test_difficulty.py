"""A quick, seeded share of what tools/measure_rivals.py measures in full."""

from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from game.drivers.skill import SKILLS
from game.events import EventType
from game.tuning import HULLS
from tests.support.scenes import shipped
from tests.support.trials import beginner_race, beginners_place, race


@cache
def alone(name, difficulty, tether):
    laps = 8 if name == "classic" else 2  # its lap is so short that one mistake would decide
    return race(shipped(name), 1, difficulty, tether=tether, laps=laps)


@pytest.mark.parametrize("tether", [True, False])
@pytest.mark.parametrize("name", ["dune-run", "classic"])
def test_each_difficulty_is_four_percent_faster_than_the_last(name, tether):
    laps = [alone(name, difficulty, tether).flying_lap for difficulty in SKILLS]
    assert all(faster < 0.96 * slower for slower, faster in pairwise(laps))


@pytest.mark.parametrize("name", ["dune-run", "classic"])
def test_the_tether_makes_the_expert_four_percent_faster(name):
    assert alone(name, "expert", True).flying_lap < 0.96 * alone(name, "expert", False).flying_lap


def test_a_normal_lap_of_dune_run_takes_about_25_seconds():
    assert alone("dune-run", "normal", True).flying_lap == pytest.approx(25, abs=2)


@pytest.mark.parametrize("hull", HULLS)
def test_every_hull_is_driven_cleanly_and_about_as_fast(hull):
    outcome = race(shipped("dune-run"), hull=HULLS[hull])
    assert outcome.wall_hits == 0
    assert outcome.flying_lap == pytest.approx(alone("dune-run", "expert", True).flying_lap, 0.07)


@pytest.mark.parametrize(("name", "cars"), [("dune-run", 8), ("classic", 6)])
def test_a_field_of_experts_finishes_unaided_and_seldom_hits_a_wall(name, cars):
    outcome = race(shipped(name), cars, laps=3)
    assert outcome.all_finished
    assert outcome.rescues == outcome.events[EventType.OVERHEAT] == 0
    assert outcome.wall_hits < 0.3 * outcome.laps


def test_rivals_use_everything_and_wreck_nobody():
    outcome = race(shipped("dune-run"), 8, "hard", weapons=True)
    assert outcome.all_finished
    for kind in (EventType.TORPEDO, EventType.SCATTER, EventType.JUMP, EventType.GOOD_RELEASE):
        assert outcome.events[kind] > 0
    assert min(car.health.points for car in outcome.cars) > 50


def test_the_beginner_seldom_collides_and_gains_from_the_tether():
    plain, slung = (
        [beginner_race(shipped("dune-run"), seed, laps=2, slings=slings) for seed in range(3)]
        for slings in (False, True)
    )
    for runs in (plain, slung):
        assert mean(run.cars[0].health.collisions / run.laps for run in runs) <= 1
    assert mean(run.flying_lap for run in slung) < mean(run.flying_lap for run in plain)


@pytest.mark.parametrize(
    ("difficulty", "laps", "on_podium"), [("easy", 3, True), ("expert", 1, False)]
)
def test_the_beginner_reaches_the_podium_on_easy_only(difficulty, laps, on_podium):
    outcome = beginner_race(shipped("dune-run"), 0, cars=8, difficulty=difficulty, laps=laps)
    assert (beginners_place(outcome) <= 3) is on_podium
