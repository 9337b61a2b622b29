"""Rescue is always safe, and never a gain."""

from math import tau
from random import Random

import pytest

from game.controls import Controls
from game.entities.tether import Hook
from game.events import EventType
from game.geometry.collision import circle_touches
from game.geometry.vector import Vector
from game.level.course import HAZARDS
from game.tuning import CAR
from tests.support.scenes import (
    FIGURE_OF_EIGHT,
    OVAL,
    SQUARE,
    along_route,
    carry,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    random_controls,
    shipped,
    step,
)

RESCUE = Controls(rescue=True)


@pytest.mark.parametrize("name", ["classic", "dune-run"])
def test_from_anywhere_rescue_is_to_a_clear_spot_behind_the_progress_earned(name):
    course, random = shipped(name), Random(1)
    dangers = [each.shape for each in course.terrain.obstacles]
    dangers += [patch.shape for patch in course.terrain.patches if patch.kind in HAZARDS]
    for _ in range(40):
        race = race_on(course)
        car, progress = race.cars[0], race.cars[0].progress
        carry(race, course.gates[0].centre, speed=300)
        distance = course.route.length * random.uniform(1, 2)
        while course.gate_distance(progress.gates_passed) < distance:
            progress.gate_times.append(0.0)
        progress.move_to(course, distance)
        put(car, course.route.point_at(distance), random.uniform(0, 360), 40)
        for _ in range(4):
            drive(race, 0.4, random_controls(random))
        earned, gates = progress.earned(course), progress.gates_passed
        assert of_kind(step(race, RESCUE), EventType.RESCUE)
        assert not any(circle_touches(car.position, CAR.radius, shape) for shape in dangers)
        assert progress.earned(course) < earned
        assert (progress.gates_passed, car.speed, progress.rescues) == (gates, 0, 1)
        assert abs(car.nose.angle_to(course.route.direction_at(progress.distance))) < tau / 8


def test_rescue_after_a_missed_gate_is_to_before_that_gate():
    race = race_on(course_of(SQUARE))
    car = race.cars[0]
    carry(race, (0, 9), (40, 80), (90, 70), (100, 30))
    step(race, RESCUE)
    assert car.position.x < 50
    assert not car.progress.missed_gate
    drive(race, 1, Controls(thrust=1))
    assert car.progress.gates_passed == 2


def test_rescue_after_a_wrong_turn_is_to_the_right_branch():
    race = race_on(course_of(FIGURE_OF_EIGHT))
    car = race.cars[0]
    carry(race, (0, -30), (0, 0), (50, 0))
    step(race, RESCUE)
    assert abs(car.position.x) < 12
    assert car.nose.z > 0.8


def test_rescue_before_the_first_gate_is_to_the_back_of_the_grid():
    race = race_on(course_of(SQUARE))
    carry(race, (30, -10))
    step(race, RESCUE)
    assert race.cars[0].position == race.course.slots[-1].position


def test_rescue_in_mid_air_and_mid_swing_leaves_the_car_standing_with_no_rope():
    race = race_on(course_of(OVAL))
    car = race.cars[0]
    carry(race, (0, 45), (4, 85))
    drive(race, 0.3, Controls(thrust=1, tether=True))
    assert car.tether.state is Hook.HELD
    car.is_airborne, car.height, car.climb = True, 2.0, 5.0
    step(race, RESCUE)
    assert (car.speed, car.height, car.is_airborne, car.tether.path()) == (0, 0, False, [])
    assert car.previous_position == car.position


def test_rescue_keeps_out_of_the_way_of_other_cars():
    spots = []
    for is_busy in (False, True):
        race = race_on(course_of(OVAL), cars=2)
        carry(race, (0, 20))
        if is_busy:
            put(race.cars[1], spots[0] - Vector(0, 10), speed=45)
        step(race, RESCUE)
        spots.append(race.cars[0].position)
        assert not of_kind(drive(race, 0.4), EventType.BUMP)
    assert spots[0] != spots[1]


def test_holding_the_key_only_ever_goes_backward_and_heals_nothing():
    race = race_on(course_of(OVAL))
    car, start = race.cars[0], race.cars[0].progress.distance
    carry(race, *along_route(race.course, start, start + 90))
    car.health.change(-30)
    distance = car.progress.distance
    assert len(of_kind(drive(race, 2.5, RESCUE), EventType.RESCUE)) == 3
    assert car.progress.distance < distance - 15
    assert car.health.points == 70
