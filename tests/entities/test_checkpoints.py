"""Gates, stages and laps, and the warnings for a missed gate and for the wrong way."""

from math import degrees

import pytest
from pytest import approx

from game.controls import Controls
from game.events import EventType
from game.geometry.vector import Vector
from game.level import polyline
from game.level.polyline import to_complex
from game.race.contest import Contest
from game.race.race import RaceState
from tests.support.scenes import (
    AHEAD,
    FIGURE_OF_EIGHT,
    FRICTIONLESS,
    OVAL,
    SQUARE,
    along_route,
    carry,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    setup_on,
    shipped,
    step,
    steps,
)

THERE_AND_BACK = "Checkpoint 0 0 0\nCheckpoint 0 90 0"  # both gates are U-turns
SQUARE_LAP = [(0, -9), (0, 9), (40, 60), (60, 60), (100, 9), (100, -9), (60, -60), (40, -60)]


def started(text, **options):
    race = race_on(course_of(text), **options)
    return race, race.cars[0], race.cars[0].progress


def is_flagged(progress):
    return progress.missed_gate or progress.is_wrong_way


def test_gates_give_stages_then_a_lap_and_on_the_last_lap_the_finish():
    race, _, _ = started(SQUARE, laps=2)
    events = carry(race, *SQUARE_LAP * 2)
    stages = [EventType.STAGE] * 3
    expected = [*stages, EventType.LAP, EventType.FINAL_LAP, *stages, EventType.FINISH]
    assert [event.kind for event in events] == expected
    assert [event.value for event in of_kind(events, EventType.STAGE)] == [1, 2, 3] * 2
    assert race.state is RaceState.FINISHED


def test_gates_count_only_in_file_order():
    race, _, progress = started(SQUARE)
    carry(race, (40, -60), (60, -60), (100, -9), (100, 9), (60, 60), (40, 60))
    assert progress.gates_passed == 0


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("x", [-5.7, 0, 5.7])
@pytest.mark.parametrize("speed", [5, 67, 1000])
@pytest.mark.parametrize("height", [0, 3])
def test_a_gate_counts_either_way_at_both_edges_at_any_speed_and_in_the_air(way, x, speed, height):
    race, car, progress = started(SQUARE, hull=FRICTIONLESS)
    put(car, (x, -2 * way), 90 - 90 * way, speed).height = height
    drive(race, 0.3)
    assert progress.gates_passed == 1


def test_a_gate_counts_on_the_rope():
    race, car, progress = started(SQUARE + "\nPost 15 0 0")
    put(car, (0, -8), speed=60)
    drive(race, 0.25, Controls(thrust=1, tether=True))
    assert car.tether.is_taut
    assert progress.gates_passed == 1


def test_it_is_the_cars_centre_that_must_enter_the_box():
    race, _, progress = started(SQUARE)
    carry(race, (0, -1.5))
    assert progress.gates_passed == 0
    carry(race, (0, -1))
    assert progress.gates_passed == 1


def test_a_crossing_is_timed_within_its_step():
    race, car, progress = started(SQUARE, hull=FRICTIONLESS)
    put(car, (0, -11.25), speed=47)
    drive(race, 0.5)
    assert progress.gate_times == [approx(10 / 47)]


def test_wiggling_or_circling_at_the_line_gains_nothing():
    race, _, progress = started(SQUARE)
    carry(race, *SQUARE_LAP)
    carry(race, *[(60, -60), (40, -60)] * 5, *[(40, -80), (60, -80), (60, -60), (40, -60)] * 3)
    assert (progress.gates_passed, len(progress.lap_times)) == (4, 1)


def test_a_lap_driven_backward_gains_no_lap_and_owes_none():
    race, _, progress = started(OVAL)
    course, start = race.course, progress.distance
    carry(race, *along_route(course, start, start - course.route.length))
    assert progress.is_wrong_way
    assert not progress.lap_times
    carry(race, *along_route(course, start, start + course.route.length + 20))
    assert len(progress.lap_times) == 1
    assert not is_flagged(progress)


def test_a_missed_gate_is_flagged_at_once_and_until_it_is_passed():
    race, _, progress = started(SQUARE)
    carry(race, (0, 9), (40, 78), (50, 78))
    assert not progress.missed_gate
    carry(race, (64, 76))
    assert progress.missed_gate
    carry(race, (64, 60), (56, 60))
    assert not progress.is_wrong_way
    carry(race, (50, 60))
    assert (progress.gates_passed, progress.missed_gate) == (2, False)


def test_missing_the_very_first_gate_is_flagged():
    race, _, progress = started(SQUARE)
    carry(race, (15, -10), (15, 10))
    assert progress.missed_gate


@pytest.mark.parametrize("text", [OVAL, SQUARE])
def test_the_wrong_way_is_flagged_at_once_and_cleared_by_turning_round(text):
    race, car, progress = started(text)
    put(car, car.position, 180, speed=20)
    drive(race, 0.4, AHEAD)
    assert progress.is_wrong_way
    put(car, car.position, 0, speed=20)
    step(race, AHEAD)
    assert not progress.is_wrong_way


def test_a_rebound_and_a_short_reverse_are_not_the_wrong_way_but_a_long_reverse_is():
    race, car, progress = started(OVAL + "Tank 0 10 0")
    carry(race, (0, 0))
    put(car, (0, 0), speed=50)
    assert not any(progress.is_wrong_way for _ in steps(race, 1.2, Controls(thrust=-1)))
    drive(race, 1, Controls(thrust=-1))
    assert progress.is_wrong_way


@pytest.mark.parametrize("x", [-45, 45])
def test_a_wrong_turn_at_a_crossing_is_flagged_and_earns_nothing(x):
    race, _, progress = started(FIGURE_OF_EIGHT)
    carry(race, (0, -30), (0, 0))
    earned = progress.earned(race.course)
    carry(race, (x, 0))
    assert progress.is_wrong_way
    assert progress.earned(race.course) < earned + 15
    carry(race, (0, 0), (0, 20))
    assert not is_flagged(progress)


@pytest.mark.parametrize("overshoot", [2, 15, 40])
def test_turning_round_beyond_a_u_turn_gate_counts_once_and_misses_nothing(overshoot):
    race, _, progress = started(THERE_AND_BACK)
    for lap in range(1, 3):
        carry(race, (0, 90 + overshoot), (0, 60))
        assert (progress.gates_passed, is_flagged(progress)) == (2 * lap, False)
        carry(race, (0, -overshoot), (0, 30))
        assert (progress.gates_passed, is_flagged(progress)) == (2 * lap + 1, False)


@pytest.mark.parametrize("name", ["classic", "dune-run", SQUARE, FIGURE_OF_EIGHT, THERE_AND_BACK])
def test_ordinary_driving_raises_no_flag(name):
    course = course_of(name) if "\n" in name else shipped(name)
    contest = Contest(setup_on(course, laps=2, difficulty="easy", tether=False))
    contest.race.start()
    while contest.race.state is not RaceState.FINISHED:
        contest.step()
        assert not is_flagged(contest.race.cars[0].progress)


def test_making_straight_for_the_gate_is_never_the_wrong_way_however_the_route_winds():
    detour = [(-10, 40), (-60, 60), (-60, 110), (-20, 120), (10, 90), (30, 60), (90, 40), (90, -40)]
    waypoints = "".join(f"\nWaypoint {x} {z} 0" for x, z in [*detour, (10, -50), (0, -15)])
    race, car, progress = started(SQUARE + waypoints)
    carry(race, (0, 9), (-10, 40), (-60, 60), (-60, 100))
    put(car, car.position, degrees((Vector(50, 60) - car.position).heading()), speed=30)
    assert not any(is_flagged(progress) for _ in steps(race, 2, AHEAD))


def test_no_legal_way_round_is_much_shorter_than_the_intended_lap():
    for course in (course_of(OVAL), shipped("dune-run")):
        centres = [to_complex(gate.centre) for gate in course.gates]
        legs = [course.pathfinder.path(centres[n - 1], centres[n]) for n in range(len(centres))]
        shortest = sum(abs(polyline.steps(leg)[:-1]).sum() for leg in legs)
        assert shortest > 0.75 * course.route.length
