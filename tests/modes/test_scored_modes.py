"""Elimination, Knockout and Sling attack: their rules, their ends, snapshots and replays."""

import json
from dataclasses import replace
from io import BytesIO

import pytest

from game.controls import IDLE
from game.entities.hover_car import CarStatus
from game.events import EventType
from game.geometry.vector import Vector
from game.modes import MODES, knockout
from game.modes.elimination import Elimination
from game.modes.knockout import Knockout
from game.modes.sling_attack import SlingAttack
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.race.setup import RaceSetup, line_up
from game.replay.file import decode, encode
from game.replay.playback import Playback
from game.replay.recording import Recording
from tests.support import random_levels
from tests.support.scenes import AHEAD, DESERT, OVAL, course_of, drive, of_kind, race_on, step
from tests.support.short_modes import shorten_clocks

SCORED_MODES = (Elimination, Knockout, SlingAttack)
each_mode = pytest.mark.parametrize("mode", SCORED_MODES)


def contest_on(text, mode, cars=3):
    course = course_of(text)
    contest = Contest(RaceSetup(course, line_up(course, [], cars, 0), 1, "expert", mode=mode))
    contest.race.start()
    return contest


def table(race):
    return [(car.entrant.name, car.status, race.mode.score(race, car)) for car in race.standings()]


def run_out(contest, players=None, seconds=12):
    while contest.race.state is not RaceState.FINISHED:
        assert contest.race.time < seconds
        yield contest.step(players or {})


@each_mode
@pytest.mark.parametrize("make", [random_levels.desert, random_levels.maze, random_levels.road])
def test_it_ends_on_a_random_level_with_an_idle_player(mode, make, monkeypatch):
    shorten_clocks(monkeypatch)
    contest = contest_on(make(SCORED_MODES.index(mode)), mode, cars=2)
    list(run_out(contest, {0: IDLE}))
    assert contest.race.standings()[0].has_finished


@each_mode
def test_it_ends_if_nobody_moves(mode, monkeypatch):
    shorten_clocks(monkeypatch)
    contest = contest_on(OVAL, mode)
    list(run_out(contest, dict.fromkeys(range(3), IDLE)))
    assert not any(car.is_racing for car in contest.race.cars)


@each_mode
def test_it_ends_if_all_are_wrecked_at_once(mode):
    race = race_on(course_of(OVAL), cars=3, mode=mode)
    for car in race.cars:
        car.health.change(-100)
    step(race)
    assert race.state is RaceState.FINISHED
    assert race.standings() == race.cars  # by their places on the grid


@each_mode
def test_the_order_of_the_car_list_changes_nothing(mode, monkeypatch):
    shorten_clocks(monkeypatch)
    setup = contest_on(OVAL, mode).race.setup
    slots = setup.course.slots[:3][::-1]
    turned = replace(
        setup, entrants=setup.entrants[::-1], course=replace(setup.course, slots=slots)
    )
    races = [Race(setup), Race(turned)]
    for race in races:
        race.start()
        while race.state is not RaceState.FINISHED:
            race.step([AHEAD] * 3)
    assert table(races[0]) == table(races[1])
    assert races[0].steps == races[1].steps


@each_mode
def test_snapshots_and_replays_hold_the_score(mode, monkeypatch):
    shorten_clocks(monkeypatch)
    contest = contest_on(OVAL, mode)
    race, recording, history = contest.race, Recording.of(contest.race), {}
    controls = {}
    for events in run_out(contest):
        recording.add(race, events)
        controls[race.steps] = [car.controls for car in race.cars]
        if race.steps in (150, 330):  # in Knockout, the first is while the cars are held
            history[race.steps] = json.loads(json.dumps(race.snapshot())), table(race)
    assert any(score for _name, _status, score in table(race))

    copy = Race(race.setup)
    for snapshot, _table in history.values():
        copy.restore(snapshot)
        while copy.state is not RaceState.FINISHED:
            copy.step(controls[copy.steps + 1])
        assert table(copy) == table(race)

    loaded = decode(BytesIO(encode(recording)))
    playback = Playback(loaded, race.course, MODES[loaded.mode])
    while playback.race.steps < loaded.steps:
        playback.step()
    assert table(playback.race) == table(race)
    for at, (_snapshot, then) in history.items():
        playback.seek(at)
        assert sorted(table(playback.race)) == sorted(then)


def test_elimination_takes_the_last_car_on_time_after_a_count():
    race = race_on(course_of(OVAL), cars=3, mode=Elimination)
    race.steps = 11 * STEPS_PER_SECOND
    events = drive(race, 4)
    assert [event.value for event in of_kind(events, EventType.COUNT)] == [3, 2, 1]
    assert [event.car for event in of_kind(events, EventType.OUT)] == [2]
    race.steps = 25 * STEPS_PER_SECOND - 1
    step(race)
    assert [car.status for car in race.cars] == [CarStatus.FINISHED, *[CarStatus.OUT] * 2]
    assert [score for _name, _status, score in table(race)] == [2, 1, 0]


def test_knockout_moves_a_point_and_restarts_within_two_seconds():
    race = race_on(course_of(DESERT), cars=2, mode=Knockout)
    leader, other = race.standings()
    step(race)
    edge = leader.position - Vector(0, knockout.SCREEN_SIZE.z / 2)
    other.place(edge, 0)
    assert not of_kind(step(race), EventType.DROPPED)  # half of it still shows
    other.place(edge - Vector(0, 2), 0)
    assert [event.car for event in of_kind(step(race), EventType.DROPPED)] == [other.index]
    assert [score for _name, _status, score in table(race)] == [4, 2]
    drive(race, 1, AHEAD, AHEAD)
    assert leader.position.distance_to(other.position) < 10
    assert leader.speed == other.speed == 0
    assert of_kind(drive(race, 1, AHEAD, AHEAD), EventType.GO)
    assert leader.speed > 0


def test_sling_attack_multiplies_each_grade_by_the_chain():
    contest = contest_on(OVAL, SlingAttack, cars=1)
    race, expected = contest.race, 0
    while race.cars[0].slings.best_chain < 2:
        for event in contest.step():
            points = {EventType.GOOD_RELEASE: 100, EventType.PERFECT_RELEASE: 250}
            expected += points.get(event.kind, 0) * race.cars[0].slings.chain
        assert race.time < 20
    assert race.mode.score(race, race.cars[0]) == expected >= 300


def test_driving_on_after_the_flag_does_not_change_a_tie():
    race = race_on(course_of(DESERT), cars=2, mode=SlingAttack)
    race.steps = 60 * STEPS_PER_SECOND - 1
    step(race)
    first, second = race.standings()
    second.place(first.position + Vector(0, 10), 0)
    step(race)
    assert second.progress.distance > first.progress.distance
    assert race.standings() == [first, second]


@pytest.mark.parametrize("mode", [Elimination, Knockout])
def test_a_car_that_is_retired_at_the_start_comes_last(mode, monkeypatch):
    shorten_clocks(monkeypatch)
    contest = contest_on(OVAL, mode)
    quitter = contest.race.cars[0]
    quitter.stop_racing(CarStatus.RETIRED)
    list(run_out(contest))
    assert contest.race.standings()[-1] is quitter
