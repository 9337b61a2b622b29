"""Pits: who falls in, how a car gets back, and what a level may do with them."""

import io

import pytest

from game.controls import Controls
from game.entities.sling.release_timing import swing_lateness
from game.events import EventType
from game.geometry.vector import Vector
from game.level.format.reader import parse_level
from game.level.format.writer import level_text
from game.level.level import LevelError
from game.replay.file import decode, encode
from game.replay.recording import Recording
from tests.support.pit_levels import RIFT
from tests.support.scenes import (
    AHEAD,
    OVAL,
    SQUARE,
    carry,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    scene,
    step,
    steps,
)

NO_BARRIERS = "# barriers: no\n"


def before_the_rift(x=-20, speed=45):
    race = race_on(course_of(RIFT))
    carry(race, (-20, 150))
    return race, put(race.cars[0], (x, 150), speed=speed)


def test_the_new_lines_are_written_as_they_were_read():
    level = parse_level(f"# surface: Glass\n{NO_BARRIERS}Pit 1 2 12\nPit 5 5")
    assert (level.surface, level.barriers) == ("glass", False)
    assert [pit.shape().radius for pit in level.objects] == [12, 8]
    assert parse_level(level_text(level)) == level


@pytest.mark.parametrize("radius", ["0", "-5", "61", "deep"])
def test_a_bad_radius_is_refused(radius):
    with pytest.raises(LevelError, match="radius") as refusal:
        parse_level(f"Post 0 0 0\nPit 1 2 {radius}")
    assert refusal.value.line == 2


@pytest.mark.parametrize("comment", ["# surface: bumpy in places", "# barriers: repaint them"])
def test_a_comment_that_only_looks_like_a_setting_is_noted(comment):
    level = parse_level(f"{comment}\n{OVAL}")
    assert level == parse_level(OVAL)
    assert "line 1" in level.notes[0]


def test_records_outlast_a_new_surface_but_not_the_loss_of_the_barriers():
    plain = parse_level(OVAL).fingerprint()
    assert parse_level("# surface: steel" + OVAL).fingerprint() == plain
    assert parse_level(NO_BARRIERS + OVAL).fingerprint() != plain


def test_overlapping_pits_make_one_gap_in_the_barrier():
    road = course_of(OVAL + "Pit -16 5 7\nPit -16 15 7").road
    ends = [end.z for facet in road.barrier(-1) for end in facet if abs(end.x + 14) < 0.1]
    assert max(z for z in ends if z < 10) == pytest.approx(-1.7, abs=0.1)
    assert min(z for z in ends if z > 10) == pytest.approx(21.7, abs=0.1)


@pytest.mark.parametrize("level", [OVAL + "Pit 0 10 16\nPit 48 0 16", SQUARE + "\nPit 50 60 12"])
def test_a_pit_with_no_way_round_is_refused(level):
    with pytest.raises(LevelError, match="a pit bars the way"):
        course_of(level)


def test_a_ramp_is_not_a_way_round():
    with pytest.raises(LevelError, match="a pit bars the way"):
        course_of(OVAL + "Ramp 0 -8 0\nPit -7 10 9\nPit 7 10 9\nPit 48 0 16")


def test_the_grid_and_the_route_keep_out_of_pits():
    course = course_of(OVAL + "Pit -5 -35 9\nStart -5 -35 0")
    places = [*course.route.points, *(slot.position for slot in course.slots)]
    assert not any(map(course.terrain.chasms.contain, places))


@pytest.mark.parametrize("speed", [10, 45, 100])
def test_a_car_sinks_and_is_soon_back_with_ground_ahead(speed):
    race, car = before_the_rift(x=-14, speed=speed)
    while not of_kind(step(race, AHEAD), EventType.FALL):
        assert race.time < 10
    fell_at, heights = race.time, []
    while not of_kind(step(race, AHEAD), EventType.RESCUE):
        assert race.course.terrain.chasms.contain(car.position)
        assert race.time < fell_at + 2
        heights.append(car.height)
    assert heights == sorted(heights, reverse=True) and heights[-1] < -5
    drive(race, 1.2, AHEAD)
    assert (car.height, car.progress.falls) == (0, 1)


@pytest.mark.parametrize(("speed", "falls"), [(45, 0), (13, 1)])
def test_a_jump_clears_a_pit_if_it_is_fast_enough(speed, falls):
    race, car = scene("Ramp 0 5 0", "Pit 0 20 10", speed=speed)
    drive(race, 1.5, Controls(thrust=speed / 48))
    assert car.progress.falls == falls


@pytest.mark.parametrize("lateness", [-0.11, 0, 0.11])
@pytest.mark.parametrize("x", [-13, -20, -30])
def test_a_good_release_lands_on_the_ground(x, lateness):
    race, car = before_the_rift(x)
    was_over_pit = False
    while (late := swing_lateness(car, race.course)) is None or late < lateness:
        step(race, Controls(thrust=1, tether=car.position.z > 180 or car.tether.is_out))
        was_over_pit |= race.course.terrain.chasms.contain(car.position)
        assert race.time < 10
    drive(race, 0.6, AHEAD)
    assert was_over_pit and car.position.x > 0
    assert (car.progress.falls, car.progress.rescues) == (0, 0)


def test_letting_go_in_the_middle_of_a_pit_is_a_fall():
    race, car = before_the_rift()
    while car.position.z < 214:
        step(race, Controls(thrust=1, tether=car.position.z > 180))
    assert of_kind(drive(race, 0.5, AHEAD), EventType.FALL)


def test_a_car_that_comes_down_behind_the_barriers_is_put_back():
    race, car = before_the_rift()
    put(car, (-60, 150))
    assert of_kind(step(race), EventType.RESCUE)
    assert race.course.road.covers(car.position)


def test_a_replay_keeps_a_fall():
    race = race_on(course_of(RIFT))
    put(race.cars[0], (0, 226))
    recording = Recording.of(race)
    for events in steps(race, 1.5):
        recording.add(race, events)
    run = decode(io.BytesIO(encode(recording))).runs[0]
    assert min(run.pose(frame).height for frame in range(run.frames)) < -5


def test_running_wide_of_an_open_road_costs_speed_and_hits_nothing():
    speeds = []
    for x in (0, -22):
        race = race_on(course_of(NO_BARRIERS + OVAL))
        car = put(race.cars[0], (x, -10), speed=45)
        drive(race, 1, AHEAD)
        assert (car.health.collisions, car.progress.rescues) == (0, 0)
        speeds.append(car.speed)
    assert speeds[1] < 0.7 * speeds[0]


def test_a_swing_crosses_the_ground_beside_an_open_road_at_full_speed():
    race = race_on(course_of(NO_BARRIERS + OVAL))
    carry(race, (0, 60))
    car = put(race.cars[0], (16, 88), speed=40)
    drive(race, 0.1, Controls(thrust=1, tether=True))
    for _events in steps(race, 0.3, Controls(thrust=1, tether=True)):
        assert car.position.distance_to(Vector(24, 90)) < 9 and not car.in_sand
