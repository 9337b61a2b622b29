"""Ramps, platforms, and what a jump does and does not clear."""

from random import Random

import numpy as np
import pytest
from pytest import approx

from game.controls import Controls
from game.events import EventType
from game.geometry.vector import Vector
from game.level.kinds import BARREL, PLATFORM
from game.level.polyline import to_complex
from game.tuning import CAR, CONTACT
from tests.support.scenes import (
    AHEAD,
    FRICTIONLESS,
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

RAMP = "Ramp 0 6 0"


def dropped(car, height):
    car.height, car.is_airborne = height, True


def test_a_ramp_launches_a_short_jump():
    race, car = scene(RAMP, speed=48)
    events = drive(race, 1.2, AHEAD)
    assert [event.kind for event in events] == [EventType.JUMP, EventType.LANDING]
    assert 30 < events[0].position.distance_to(events[1].position) < 55
    assert (car.height, car.health.points) == (0, 100)


def test_a_crawling_car_is_not_launched():
    race, _ = scene(RAMP, speed=8, hull=FRICTIONLESS)
    assert drive(race, 2) == []


@pytest.mark.parametrize("kind", ["SunkenTank", "Barrel", "Bomb", "BoostPad"])
def test_a_jump_clears_low_things(kind):
    race, _ = scene(RAMP, f"{kind} 0 24 0", speed=48)
    assert [event.kind for event in drive(race, 1.2, AHEAD)] == [EventType.JUMP, EventType.LANDING]


def test_a_jump_clears_a_car():
    race, car = scene(RAMP, speed=48, cars=2)
    put(race.cars[1], (0, 24))
    assert not of_kind(drive(race, 1.2, AHEAD), EventType.BUMP)
    assert car.position.z > 50


@pytest.mark.parametrize("kind", ["Post", "Wall", "Isle", "Tank", "Tower", "Interstellar"])
def test_tall_things_stop_a_jump(kind):
    race, car = scene(RAMP, f"{kind} 0 26 0", speed=48)
    assert of_kind(drive(race, 1), EventType.BOUNCE)
    assert car.position.z < 26


def test_a_car_lands_on_a_platform_stays_without_bouncing_and_drives_off_the_edge():
    race, car = scene(RAMP, "Platform 0 46 0", "Platform 0 78 0", speed=48)
    assert len(of_kind(drive(race, 0.9, AHEAD), EventType.LANDING)) == 1
    for events in steps(race, 1, AHEAD):
        assert (events, car.height, car.is_airborne) == ([], PLATFORM.height, False)
    assert [event.kind for event in drive(race, 0.6, AHEAD)] == [EventType.LANDING]
    assert (car.height, car.health.points, car.speed) == (0, 100, approx(48, rel=0.05))


@pytest.mark.parametrize("rotation", [0, 35])
@pytest.mark.parametrize(
    ("side", "end"), [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
)
def test_each_of_a_platforms_four_sides_and_four_corners_bounces(side, end, rotation):
    race, car = scene(f"Platform 0 0 {rotation}", hull=FRICTIONLESS)
    box = race.course.terrain.obstacles[0].shape
    outward = Vector(side, end).unit().rotated(box.heading)
    put(car, box.to_world(Vector(8 * side, 16 * end)) + outward * 5).velocity = outward * -30
    assert len(of_kind(drive(race, 0.4), EventType.BOUNCE)) == 1
    assert car.velocity.distance_to(outward * (30 * CONTACT.restitution)) < 1e-6


def test_coming_down_near_a_platforms_edge_either_lands_or_bounces_and_never_sinks_in():
    outcomes = set()
    for start in np.arange(-40, -20, 0.13).tolist():
        race, car = scene("Platform 0 0 0", at=(0, start), speed=40, hull=FRICTIONLESS)
        dropped(car, 3)
        bounced = bool(of_kind(drive(race, 0.7), EventType.BOUNCE))
        assert car.height == (0 if bounced else PLATFORM.height)
        assert (car.position.z < -16 - CAR.radius) == bounced
        outcomes.add(bounced)
    assert outcomes == {True, False}


def test_a_car_that_lands_on_a_barrel_can_drive_off():
    race, car = scene("Barrel 0.3 0 0")
    dropped(car, 3)
    drive(race, 1)
    assert car.height == BARREL.height
    drive(race, 1, AHEAD)
    assert (car.height, car.health.points) == (0, 100)


@pytest.mark.parametrize("x", [0, 0.5, 3])
def test_a_car_that_lands_on_another_is_eased_off_it(x):
    race, car = scene(at=(x, 0), cars=2)
    other = put(race.cars[1], (0, 0))
    dropped(car, 3)
    for _ in steps(race, 1):
        assert all(each.position.distance_to(each.previous_position) < 1 for each in race.cars)
    assert car.position.distance_to(other.position) == approx(2 * CAR.radius, abs=0.05)


def test_no_jump_blast_or_swing_throws_a_car_over_a_barrier():
    course, random = course_of(OVAL + "Ramp 0 75 0\nBomb -9 95 0\nBomb 10 104 0"), Random(0)
    seen, places = set(), []
    for _ in range(60):
        race = race_on(course)
        car = put(race.cars[0], (random.uniform(-4, 4), 68), random.uniform(-60, 60), 80)
        controls = Controls(1, random.uniform(-1, 1), True, random.random() < 0.5, scatter=True)
        for events in steps(race, 1.5, controls):
            seen |= {event.kind for event in events}
            places.append(to_complex(car.position))
    assert {EventType.JUMP, EventType.EXPLOSION, EventType.HOOK_CAUGHT} <= seen
    assert course.road.depth(np.array(places)).min() > 1


def test_no_jump_blast_or_swing_takes_a_car_past_a_gate_unflagged():
    course, random = course_of(SQUARE + "\nRamp 30 60 90\nBomb 44 72 0\nPost 45 40 0"), Random(0)
    outcomes = set()
    for _ in range(40):
        race = race_on(course)
        car, progress = race.cars[0], race.cars[0].progress
        carry(race, (0, 9), (20, 60), speed=200)
        put(car, (20, 60), random.uniform(50, 130), 65)
        for _ in steps(race, 1, Controls(thrust=1, tether=random.random() < 0.5)):
            if car.position.x > 64:
                assert progress.gates_passed == 2 or progress.missed_gate
                outcomes.add(progress.missed_gate)
    assert outcomes == {True, False}


def test_a_car_thrown_out_of_an_open_course_is_pushed_back_in():
    race = race_on(course_of(SQUARE))
    car, boundary = race.cars[0], race.course.boundary
    carry(race, (0, 9))
    put(car, (0, 9), 270, 150)
    assert 0 < max(boundary.overshoot(car.position).length() for _ in steps(race, 3, AHEAD)) < 30
    drive(race, 3)
    step(race)
    assert boundary.overshoot(car.position).length() < 1
