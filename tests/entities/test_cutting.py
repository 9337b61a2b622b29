"""A lap that skips most of the road does not count, and fair ways round still do."""

from dataclasses import replace
from math import cos, degrees, sin, tau

import pytest

from game.controls import Controls
from tests.support.scenes import (
    FIGURE_OF_EIGHT,
    along_route,
    carry,
    course_of,
    race_on,
    step,
    terrain_of,
)

EIGHT_ROAD = FIGURE_OF_EIGHT[: FIGURE_OF_EIGHT.index("Checkpoint")]


def ring(radius, apart):
    """A round road whose two gates are close together, the finish line second."""
    angles = [n * tau / 12 for n in range(12)]
    road = [f"Road {radius * cos(angle)} {radius * sin(angle)} 26" for angle in angles]
    turn = apart / radius
    finish = f"Checkpoint {radius * cos(turn)} {radius * sin(turn)} {-degrees(turn)}"
    return course_of("\n".join([*road, f"Checkpoint {radius} 0 0", finish]))


def started(course, **options):
    race = race_on(course, **options)
    return race, race.cars[0].progress


@pytest.mark.parametrize(("radius", "apart"), [(120, 45), (40, 30), (70, 150)])
def test_shuttling_between_two_gates_earns_nothing_and_the_ring_still_makes_a_lap(radius, apart):
    course = ring(radius, apart)
    race, progress = started(course)
    for _ in range(2):
        carry(race, *along_route(course, progress.distance, -apart - 10), speed=60)
        assert progress.has_cut_course
        assert progress.earned(course) < 0
        carry(race, *along_route(course, -apart - 10, 10), speed=60)
        assert not progress.has_cut_course
    assert progress.gates_passed == 0
    carry(race, *along_route(course, 10, course.route.length + 10), speed=60)
    assert len(progress.lap_times) == 1
    carry(race, *along_route(course, 10, -apart - 10), speed=60)
    assert (progress.gates_passed, progress.has_cut_course) == (2, True)


def test_a_cut_gains_neither_a_place_nor_a_rescue_further_on():
    course = ring(40, 30)
    race, progress = started(course, cars=2)
    carry(race, *along_route(course, progress.distance, -45))
    assert race.standings()[0] is race.cars[1]
    step(race, Controls(rescue=True))
    assert progress.rescues == 1
    assert progress.earned(course) < -45
    assert not progress.has_cut_course


def test_the_tail_of_a_grid_that_reaches_through_the_first_gate_gets_no_free_lap():
    race, _ = started(ring(120, 25), cars=12)
    assert all(car.progress.distance < 0 for car in race.cars)


def test_a_start_just_before_the_first_gate_owes_no_road():
    course = course_of(EIGHT_ROAD + "Checkpoint 0 -20 0\nCheckpoint 0 40 0\nStart 0 -45 0")
    race, progress = started(course)
    carry(race, (0, 50))
    assert len(progress.lap_times) == 1


def test_a_figure_of_eight_counts_with_one_loop_driven_the_other_way_round():
    course = course_of(EIGHT_ROAD + "Checkpoint 85 85 135\nCheckpoint 0 -45 0")
    race, progress = started(course)
    loop = [(50, 0), (85, 15), (100, 50), (85, 85), (50, 100), (15, 85), (0, 50), (0, 0)]
    carry(race, (0, 0), *loop, (-50, 0), (-85, -15), (-100, -50), (-85, -85), (-50, -100))
    carry(race, (-15, -85), (0, -50), (0, -40))
    assert len(progress.lap_times) == 1


def test_cutting_every_corner_of_a_road_with_no_barriers_is_fair():
    course = replace(ring(120, 45), terrain=terrain_of())
    race, progress = started(course)
    corners = [course.route.point_at(course.gate_distances[0] * n / 4) for n in range(5)]
    carry(race, *corners, course.route.point_at(5), speed=60)
    assert len(progress.lap_times) == 1
