"""A race that is restored from a snapshot goes on exactly as the original does."""

import json
from enum import Enum
from random import Random

import pytest

from game.events import EventType
from game.level.course import Course
from game.level.terrain import Anchor
from game.race.contest import Contest
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, line_up
from tests.support.scenes import shipped

FIXED = (Course, RaceSetup, Anchor, Enum)  # shared by every race of a setup, and never changed


def everything_in(value):
    """Every attribute of every object, however deep, so that no new state can be overlooked."""
    if isinstance(value, FIXED):
        return id(value)
    if isinstance(value, dict):
        return [(everything_in(key), everything_in(each)) for key, each in value.items()]
    if isinstance(value, set):
        return sorted(value)
    if isinstance(value, list | tuple):
        return type(value), [everything_in(each) for each in value]
    if hasattr(value, "__dict__"):
        return type(value), {name: everything_in(each) for name, each in vars(value).items()}
    if hasattr(value, "__slots__"):
        return type(value), [everything_in(getattr(value, name)) for name in value.__slots__]
    return value


def contest_on(track):
    course = shipped(track)
    return Contest(RaceSetup(course, line_up(course, [], 12, seed=2), 1, "expert", seed=2))


@pytest.mark.parametrize(
    ("track", "must_see"),
    [
        ("minefield", {EventType.EXPLOSION, EventType.SHOT_HIT, EventType.FINISH}),
        ("dune-run", {EventType.ROPE_WRAP, EventType.JUMP, EventType.BUMP}),
        ("classic", {EventType.HOOK_CAUGHT}),
    ],
)
def test_a_restored_race_goes_on_exactly_as_the_original(track, must_see):
    contest, chance, seen = contest_on(track), Random(0), set()
    race = contest.race
    race.start()
    copy = Race(race.setup)
    copy.start()
    while race.state is not RaceState.FINISHED:
        if chance.random() < 0.02:
            copy = Race(race.setup)
            copy.restore(json.loads(json.dumps(race.snapshot())))  # so it is plain data
            assert everything_in(copy) == everything_in(race)
        if race.steps == 300 and len(race.actors) > 1:  # the experts would miss every bomb
            for each in (race, copy):
                each.cars[-1].place(each.actors[1].position, 0.0)
        events = contest.step()
        stopped = [event for event in events if event.kind is EventType.RETIRED]
        assert not stopped
        assert copy.step([car.controls for car in race.cars]) == events
        seen |= {event.kind for event in events}
    assert everything_in(copy) == everything_in(race)
    assert must_see <= seen


def test_a_snapshot_can_take_its_own_race_back_again_and_again():
    contest = contest_on("dune-run")
    race = contest.race
    race.start()
    while not any(car.tether.is_taut for car in race.cars):
        contest.step()
    snapshot, then = race.snapshot(), everything_in(race)
    for _ in range(2):
        for _ in range(200):
            race.step([car.controls for car in race.cars])
        race.restore(snapshot)
        assert everything_in(race) == then


def test_state_that_a_snapshot_leaves_out_is_noticed():
    race = contest_on("classic").race
    copy = Race(race.setup)
    race.shots.fired = 3
    copy.restore(race.snapshot())
    assert everything_in(copy) != everything_in(race)
