"""Thrust, drag, grip and steering."""

from math import degrees

from pytest import approx

from game.controls import Controls
from game.geometry.vector import Vector
from game.tuning import CAR, DEFAULT_HULL, KMH_PER_UNIT_SPEED, STEP_SECONDS, Hull
from tests.support.scenes import AHEAD, drive, scene, step


def test_thrust_acts_along_the_nose_and_the_car_moves_by_its_momentum():
    race, car = scene(heading=90)
    step(race, AHEAD)
    assert (car.velocity.x, car.velocity.z) == approx((DEFAULT_HULL.thrust * STEP_SECONDS, 0))
    assert car.position.x == approx(car.velocity.x * STEP_SECONDS)


def test_drag_is_against_momentum_and_in_proportion_to_it():
    for speed in (10, 40):
        race, car = scene(speed=speed)
        step(race)
        assert speed - car.velocity.z == approx(speed * DEFAULT_HULL.drag * STEP_SECONDS)


def test_top_speed_is_where_drag_cancels_thrust():
    race, car = scene(at=(60, -300))
    drive(race, 10, AHEAD)
    assert car.speed == approx(DEFAULT_HULL.top_speed, rel=1e-3)
    assert 160 < car.speed * KMH_PER_UNIT_SPEED < 190


def test_reverse_thrust_is_half_of_forward_thrust():
    (race, forward), (other_race, backward) = scene(), scene()
    drive(race, 1, AHEAD)
    drive(other_race, 1, Controls(thrust=-1))
    assert backward.velocity.z == approx(-forward.velocity.z / 2)


def test_grip_damps_sideways_motion_only():
    race, car = scene(hull=Hull(drag=0))
    car.velocity = Vector(10, 10)
    drive(race, 1)
    assert car.velocity.x < 2
    assert car.velocity.z == approx(10)


def test_a_car_slides_round_corners():
    race, car = scene(speed=48)
    drive(race, 3, Controls(thrust=1, steer=0.4))
    assert 15 < degrees(car.velocity.angle_to(car.nose)) < 30


def test_steering_ramps_up_and_then_turns_at_the_hulls_rate():
    race, car = scene()
    step(race, Controls(steer=1))
    assert 0 < car.steering < 0.2
    drive(race, CAR.steering_ramp, Controls(steer=1))
    before = car.heading
    drive(race, 0.5, Controls(steer=1))
    assert car.heading - before == approx(DEFAULT_HULL.turn_rate / 2)


def test_controls_beyond_their_range_give_no_extra_power():
    (race, honest), (other_race, greedy) = scene(), scene()
    drive(race, 1, Controls(thrust=1, steer=-1))
    drive(other_race, 1, Controls(thrust=9, steer=-9))
    assert greedy.position == honest.position
