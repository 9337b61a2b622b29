"""Waiting, the countdown, racing and finishing; and that a race can be repeated exactly."""

from dataclasses import replace
from itertools import pairwise

from pytest import approx

from game.controls import Controls
from game.entities.hover_car import Entrant
from game.events import EventType
from game.race.contest import Contest
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, line_up
from tests.support.scenes import (
    BOOSTING,
    OVAL,
    SQUARE,
    course_of,
    drive,
    put,
    setup_on,
    shipped,
    steps,
)


def test_the_race_waits_until_it_is_started():
    race = Race(setup_on(course_of(SQUARE)))
    assert drive(race, 5, BOOSTING) == []
    assert race.state is RaceState.WAITING


def test_the_countdown_shows_3_2_1_for_one_second_each_and_then_go():
    race = Race(setup_on(course_of(SQUARE)))
    race.start()
    assert race.state is RaceState.COUNTDOWN
    seen = [
        (n, each.kind, each.value) for n, events in enumerate(steps(race, 4)) for each in events
    ]
    count, go = EventType.COUNT, EventType.GO
    assert seen == [(0, count, 3), (60, count, 2), (120, count, 1), (180, go, 0)]
    assert race.state is RaceState.RACING


def test_no_car_moves_before_go():
    race = Race(setup_on(course_of(SQUARE)))
    car, slot = race.cars[0], race.course.slots[0]
    race.start()
    drive(race, 3, Controls(1, 1, True, True, True, True, rescue=True))
    assert (car.position, car.heading, race.time) == (slot.position, slot.heading, 0)


def test_every_car_gets_a_real_time_which_is_the_sum_of_its_laps():
    race = Contest(setup_on(course_of(SQUARE), cars=4, laps=2)).run()
    assert race.state is RaceState.FINISHED
    for progress in (car.progress for car in race.cars):
        assert len(progress.lap_times) == 2
        assert progress.finish_time == approx(sum(progress.lap_times))
        assert progress.finish_time == progress.gate_times[7] <= race.time
    times = [car.progress.finish_time for car in race.standings()]
    assert all(first < second for first, second in pairwise(times))


def test_starting_again_does_not_disturb_a_race():
    race = Contest(setup_on(course_of(SQUARE), laps=1)).run()
    race.start()
    assert race.state is RaceState.FINISHED


def story(setup, seconds):
    contest = Contest(setup)
    contest.race.start()
    events = [contest.step() for _ in range((3 + seconds) * 60)]
    return events, [(car.position, car.health.points) for car in contest.race.cars]


def test_the_same_seed_gives_the_same_race_and_another_seed_another():
    course = shipped("dune-run")
    setup = RaceSetup(course, line_up(course, [], 8, seed=1), laps=1, difficulty="hard", seed=1)
    assert story(setup, 10) == story(setup, 10) != story(replace(setup, seed=2), 10)


def test_the_1st_and_the_50th_race_agree():
    course = course_of(OVAL + "Bomb 0 20 0\nBomb 8 20 0\nBomb -8 20 0")
    setup = setup_on(course, cars=2, difficulty="expert")
    stories = [story(setup, 4) for _ in range(50)]
    assert stories[0] == stories[-1]


def test_a_lone_rivals_lap_does_not_depend_on_where_the_player_is():
    entrants = (Entrant("Rival", "#ffffff"), Entrant("You", "#ff0000", is_player=True))
    times = set()
    for gates_ahead, place in ((0, (-500, 0)), (3, (700, 300))):
        contest = Contest(RaceSetup(course_of(OVAL), entrants, laps=1))
        rival, player = contest.race.cars
        put(player, place).progress.gate_times += [0.0] * gates_ahead
        contest.race.start()
        while rival.progress.finish_time is None:
            contest.step({1: Controls()})
        times.add(rival.progress.finish_time)
    assert len(times) == 1


def test_a_rivals_controls_drive_a_players_car_just_the_same():
    setup = setup_on(course_of(OVAL), difficulty="expert")
    contest = Contest(setup)
    copy = Race(replace(setup, entrants=(Entrant("You", "#ff0000", is_player=True),)))
    contest.race.start()
    copy.start()
    for _ in range(900):
        contest.step()
        copy.step([contest.race.cars[0].controls])
    assert copy.cars[0].position == contest.race.cars[0].position
    assert copy.cars[0].progress.gates_passed > 3
