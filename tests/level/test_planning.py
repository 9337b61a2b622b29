"""Routes, roads and grids, and the levels that cannot have them."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.level import LevelError
from game.level.polyline import to_complex
from game.race.contest import Contest
from game.tuning import CAR, RACE
from tests.support import random_levels
from tests.support.random_levels import wall
from tests.support.scenes import course_of, setup_on, shipped
from tests.support.trials import race

GATES = "Checkpoint 0 0 0\nCheckpoint 60 120 90\nCheckpoint 120 0 0\n"
RING = "Road 0 -80 24\nRoad -80 0 24\nRoad 0 80 24\nRoad 80 0 24\n"


def pen(x, z, door=0):
    """Walls all round a point, with a door of some width in the south side."""
    west, east, south, north = x - 22, x + 22, z - 22, z + 22
    sides = wall(west, south, west, north) + wall(east, south, east, north)
    sides += wall(west, north, east, north)
    ends = [
        f"Wall {x + side * (door / 2 + along)} {south} 90"
        for side in (-1, 1)
        for along in (4.85, 12, 17)
    ]
    return "\n".join(sides + ends) + "\n"


def refusal(text):
    with pytest.raises(LevelError) as caught:
        course_of(text)
    return caught.value


def nearest(course, x, z):
    return min(map(Vector(x, z).distance_to, course.route.points))


@pytest.mark.parametrize("name", ["classic", "dune-run"])
def test_the_route_is_clear_and_meets_the_gates_in_order(name):
    course = shipped(name)
    assert all(course.terrain.is_clear(*span) for span in pairwise(course.route.points))
    assert course.gate_distances == sorted(course.gate_distances)
    for gate, distance in zip(course.gates, course.gate_distances, strict=True):
        assert course.route.point_at(distance).distance_to(gate.centre) < gate.half_span


def test_classic_makes_no_needless_loops():
    assert shipped("classic").route.length < 300


@pytest.mark.parametrize("text", ["", "Checkpoint 0 0 0"])
def test_two_checkpoints_are_needed(text):
    assert "two checkpoints" in refusal(text).cause


def test_a_walled_in_gate_is_named():
    error = refusal(GATES + pen(60, 120))
    assert (error.line, "cannot be reached" in error.cause) == (2, True)


def test_a_gap_narrower_than_a_car_is_no_way_in():
    assert refusal(GATES + pen(60, 120, door=3)).line == 2


def test_a_gate_in_a_dead_end_with_a_narrow_door_is_raced():
    outcome = race(course_of(GATES + pen(60, 120, door=6)), laps=1)
    assert outcome.all_finished
    assert outcome.rescues == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GATES + "Interstellar 0 0 90", "fills it"),
        (RING + "Checkpoint 0 80 90\nCheckpoint 0 0 0", "off the road"),
        ("Road 0 0 20\nRoad 50 0 20\n" + GATES, "three Road points"),
        (GATES + "".join(f"Barrel 300 {step / 100} 0\n" for step in range(1600)), "heaped up"),
    ],
    ids=["filled gate", "gate off the road", "short road", "heap"],
)
def test_other_levels_that_cannot_be_raced(text, cause):
    assert cause in refusal(text).cause


def test_a_waypoint_guides_the_route():
    assert nearest(course_of(GATES), 60, -90) > 30
    assert nearest(course_of(GATES + "Waypoint 60 -90 0"), 60, -90) < 7


def test_a_waypoint_inside_a_strut_is_made_safe():
    course = course_of(GATES + "Waypoint 8.6 0 0")
    assert course.pathfinder.room(course.path.points).min() > CAR.radius


def test_a_road_is_driven_whichever_way_its_gates_go():
    gates = ["Checkpoint -80 0 0", "Checkpoint 0 80 90", "Checkpoint 80 0 0"]
    for order, eastward in ((gates, 1), (gates[::-1], -1)):
        course = course_of(RING + "\n".join(order))
        assert course.route.direction_at(course.gate_distances[1]).x * eastward > 0.9


def test_no_barrier_stands_in_a_crossing():
    eight = [(0, 0), (60, 60), (120, 0), (60, -60), (0, 0), (-60, 60), (-120, 0), (-60, -60)]
    road = "".join(f"Road {x} {z} 20\n" for x, z in eight)
    terrain = course_of(road + "Checkpoint 120 0 0\nCheckpoint -120 0 0").terrain
    assert terrain.is_clear(Vector(-15, -15), Vector(15, 15))
    assert terrain.is_clear(Vector(-15, 15), Vector(15, -15))
    assert not terrain.is_clear(Vector(0, 0), Vector(0, 40))


@pytest.mark.parametrize("seed", [3, 5, 29, 47, 75])
def test_a_wide_road_that_flares_in_bends_has_no_hole_in_its_barriers(seed):
    course = course_of(random_levels.road(seed))
    road, compass = course.road, np.exp(1j * np.linspace(0, 2 * np.pi, 40))
    rims = road.points[:, None] + (road.half_widths[:, None] + 0.05) * compass
    depths = road.depth(rims)
    assert course.pathfinder.room(rims[(depths < 0) & (depths > -0.2)]).max() < 0.8


def test_with_no_road_the_grid_stands_before_the_first_gate():
    pole = shipped("classic").slots[0]
    assert pole.position.z == pytest.approx(-30)
    assert pole.heading == 0


def test_the_first_start_is_the_pole():
    assert course_of(GATES + "Start 5 -50 0\nNPC -5 -50 0").slots[0].position == Vector(5, -50)


@pytest.mark.parametrize(
    "text",
    [
        GATES + "Start 0 -40 0\nTank 0 -40 0",
        GATES + "Start -90 0 0\n" + pen(-90, 0),
        GATES + pen(0, 0, door=8),
        RING + "Checkpoint -80 0 0\nCheckpoint 80 0 0\nStart 0 0 0",
    ],
    ids=["in a tank", "walled in", "cramped", "off the road"],
)
def test_a_full_grid_fits_wherever_the_start_is(text):
    course = course_of(text)
    spots = [slot.position for slot in course.slots]
    assert len(spots) == RACE.max_cars
    assert course.pathfinder.room(np.array([to_complex(spot) for spot in spots])).min() > CAR.radius
    assert min(one.distance_to(two) for one, two in combinations(spots, 2)) > 2 * CAR.radius
    for slot in course.slots:
        assert all(course.terrain.is_clear(*span) for span in pairwise([slot.position, *slot.way]))


def walled_oval(back, gap):
    """Its back wall stands `back` units before the first gate, with a gap at some x."""
    gates = ["Checkpoint 0 0 0", "Checkpoint 25 90 90", "Checkpoint 50 40 0"]
    sides = wall(-15, -back, -15, 110) + wall(65, -back, 65, 110) + wall(25, 10, 25, 70)
    ends = [f"Wall {x} {-back} 90" for x in range(-9, 70, 9) if x != gap]
    return "\n".join(gates + sides + ends) + "\n"


@pytest.mark.parametrize(
    ("back", "gap", "start"),
    [(20, 54, ""), (20, 0, ""), (12, None, ""), (45, 0, ""), (30, 0, "Start 0 -15 0")],
    ids=["far gap", "gap in line", "no gap", "through the grid", "behind a Start"],
)
def test_the_grid_stands_inside_a_wall_behind_the_first_gate(back, gap, start):
    course = course_of(walled_oval(back, gap) + start)
    for slot in course.slots:
        way = [slot.position, *slot.way]
        assert all(-15 < point.x < 65 and point.z > -back for point in way)
        assert all(course.terrain.is_clear(*span) for span in pairwise(way))


def test_no_car_starts_with_its_nose_against_a_wall():
    course = course_of(GATES + "Isle -6 -50 0")
    for slot in course.slots:
        ahead = slot.position + Vector.from_heading(slot.heading) * 6
        assert course.terrain.is_clear(slot.position, ahead)


def test_a_grid_that_bends_along_the_route_gets_away_with_no_warning():
    contest = Contest(setup_on(course_of(walled_oval(12, 54)), cars=RACE.max_cars))
    contest.race.start()
    progresses = [car.progress for car in contest.race.cars]
    while contest.race.time < 6:
        contest.step()
        assert not any(progress.missed_gate for progress in progresses)
    assert all(progress.gates_passed for progress in progresses)


def test_too_many_gates_are_refused_at_the_first_one_over():
    error = refusal("".join(f"Checkpoint {n % 70 * 9} {n // 70 * 9} 0\n" for n in range(4001)))
    assert (error.line, "4,000 checkpoints" in error.cause) == (4001, True)


@pytest.mark.parametrize(
    "text",
    [RING + "Checkpoint -80 0 0\nCheckpoint 80 0 0", GATES],
    ids=["road", "no road"],
)
def test_a_lap_is_limited_by_its_real_length(text, monkeypatch):
    level = parse_level(text)
    monkeypatch.setattr("game.level.level.MAX_LAP_LENGTH", build_course(level).lap_length - 1)
    with pytest.raises(LevelError, match="a lap would be over"):
        build_course(level)
