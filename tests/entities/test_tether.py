"""Firing the hook, the swing, wrapping, reeling and letting go."""

from itertools import pairwise
from math import degrees, pi, tau
from random import Random

import pytest
from pytest import approx

from game.controls import Controls
from game.entities.tether import Hook
from game.events import EventType
from game.geometry.vector import Vector
from game.race.slinging import is_lined_up
from game.tuning import STEP_SECONDS, TETHER
from tests.support.scenes import (
    AHEAD,
    FRICTIONLESS,
    HOLD,
    OVAL,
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

SWING = Controls(thrust=1, tether=True)


def swinging(*others, radius=16, speed=48, **options):
    """A car that has just been caught by a post at the origin, and is going clockwise."""
    options.setdefault("hull", FRICTIONLESS)
    race, car = scene("Post 0 0 0", *others, at=(-radius, -10), speed=speed, **options)
    while not car.tether.is_taut:
        step(race, HOLD)
        assert race.time < 5
    return race, car


def test_the_hook_flies_catches_and_comes_back():
    race, car = scene("Post 20 30 0")
    assert of_kind(step(race, HOLD), EventType.HOOK_FIRED)
    assert car.tether.state is Hook.FLYING
    assert car.tether.path()[0].length() == approx(TETHER.hook_speed * STEP_SECONDS)
    assert of_kind(drive(race, 0.2, HOLD), EventType.HOOK_CAUGHT)
    assert car.tether.path() == [Vector(20, 30), car.position]
    assert of_kind(step(race), EventType.RELEASE)
    assert car.tether.state is Hook.RETURNING
    drive(race, 0.5)
    assert (car.tether.state, car.tether.path(), car.speed) == (Hook.STOWED, [], 0)


@pytest.mark.parametrize("radius", [7, 12, 20, 40])
@pytest.mark.parametrize("speed", [15, 48, 90])
def test_a_swing_keeps_its_speed_and_its_radius_over_a_full_turn(radius, speed):
    race, car = swinging(radius=radius, speed=speed)
    caught_at, length = car.speed, car.position.length()
    while car.tether.swung < tau:
        step(race, HOLD)
        assert car.tether.is_taut
        assert car.speed == approx(caught_at, rel=0.005)
        assert car.position.length() == approx(length)
    assert abs(degrees(car.nose.angle_to(car.velocity))) < 1


def test_letting_go_leaves_along_the_tangent():
    race, car = swinging()
    drive(race, 0.5, HOLD)
    spoke, velocity = car.position, car.velocity
    drive(race, 0.5)
    assert car.velocity == velocity
    assert spoke.dot(car.position - spoke) == approx(0, abs=1e-6)


def test_a_slack_rope_does_nothing_to_the_car():
    race, car = scene("Post 10 40 0", speed=48, cars=2)
    free = put(race.cars[1], (-100, 0), speed=48)
    drive(race, 0.7, SWING, AHEAD)
    assert car.tether.state is Hook.HELD
    assert car.velocity == free.velocity


def test_a_taut_rope_cancels_motion_away_from_the_pivot_keeps_the_rest_and_is_not_springy():
    race, car = swinging()
    outward = car.position.unit()
    car.velocity = outward * 30 + outward.right() * 20
    drive(race, 0.5, HOLD)
    assert car.speed == approx(20)
    assert car.velocity.dot(car.position) == approx(0, abs=1e-6)


@pytest.mark.parametrize("speed", [30, 48, 67])
@pytest.mark.parametrize("ahead", [6, 15, 25, 40])
def test_an_early_press_costs_little_and_the_catch_is_no_jerk(speed, ahead):
    race, car = scene(f"Post 16 {ahead} 0", speed=speed, hull=FRICTIONLESS)
    velocities = [car.velocity for _ in steps(race, ahead / speed + 0.5, HOLD)]
    assert car.speed > 0.97 * speed
    assert car.tether.length == approx(16, abs=0.6)
    in_the_swing = velocities[-1].distance_to(velocities[-2])
    assert max(old.distance_to(new) for old, new in pairwise(velocities)) < 3 * in_the_swing


def test_a_press_120_ms_late_still_catches():
    race, car = scene("Post 20 24 0", speed=48, hull=FRICTIONLESS)
    drive(race, 0.5 + 0.12)
    drive(race, 0.3, HOLD)
    assert car.tether.is_taut
    assert car.speed > 0.9 * 48


@pytest.mark.parametrize("speed", [25, 48])
def test_holding_steer_into_the_bend_does_no_harm(speed):
    outcomes = []
    for steer in (0, 1):
        race, car = swinging(radius=20, speed=speed)
        car.hull = scene()[1].hull
        assert all(car.tether.is_taut for _ in steps(race, 1.5, SWING._replace(steer=steer)))
        outcomes.append((car.speed, car.tether.length, car.tether.swung))
    assert outcomes[1] == approx(outcomes[0], rel=0.01)


@pytest.mark.parametrize("lane", [-6, 0, 6])
@pytest.mark.parametrize("early", [0.15, 0.3, 0.5, 0.7])
def test_steering_in_from_an_early_press_does_not_spoil_a_hairpin(lane, early):
    times = []
    for steer in (0, 1):
        race = race_on(course_of(OVAL))
        carry(race, (lane, 30), (lane, 45), speed=200)
        car, start = put(race.cars[0], (lane, 90 - 48 * early), speed=48), race.time
        while (car.position.x < 24 or car.position.z > 90) and race.time < start + 4:
            step(race, SWING._replace(steer=steer))
        assert car.health.points == 100
        times.append(race.time - start)
    assert times[1] < times[0] + 0.05


def test_steering_away_from_the_anchor_is_never_held_back():
    race, car = scene("Post 15 40 0", speed=48, cars=2)
    free = put(race.cars[1], (-100, 0), speed=48)
    drive(race, 0.3, SWING._replace(steer=-1), AHEAD._replace(steer=-1))
    assert car.heading == free.heading


def test_the_nose_comes_round_smoothly_from_a_slide():
    race, car = swinging()
    car.heading -= 1
    turns = [car.heading - car.previous_heading for _ in steps(race, 0.7, HOLD)]
    assert max(turns) < 2.1 * turns[-1]
    assert abs(degrees(car.nose.angle_to(car.velocity))) < 1


def test_slack_reels_in_at_a_finite_rate_down_to_the_shortest_length():
    race, car = scene("Post 4 44 0", speed=90, hull=FRICTIONLESS)
    drive(race, 0.15, HOLD)
    lengths = [car.tether.length for _ in steps(race, 0.3, HOLD)]
    assert lengths[0] - lengths[1] == approx(TETHER.reel_speed * STEP_SECONDS)
    assert car.tether.slack > 5
    assert car.speed == 90
    put(car, car.position)
    drive(race, 1, HOLD)
    assert car.tether.length == TETHER.shortest


def test_the_rope_wraps_a_corner_shortening_the_swing_and_unwraps_on_the_way_back():
    race, car = swinging("Isle 0 8 0", radius=30)
    speed, length = car.speed, car.tether.length
    assert len(of_kind(drive(race, 1.5, HOLD), EventType.ROPE_WRAP)) == 3
    assert car.position.distance_to(car.tether.rope.hinge()) < 20
    car.velocity = -car.velocity
    drive(race, 1.5, HOLD)
    assert car.tether.rope.pivots == []
    assert (car.speed, car.position.length()) == approx((speed, length), rel=0.005)


@pytest.mark.parametrize("kind", ["Barrel", "SunkenTank", "Bomb", "Ramp"])
def test_the_rope_passes_over_low_things(kind):
    race, car = swinging(f"{kind} 0 8 0", radius=20)
    assert not of_kind(drive(race, 1.5, HOLD), EventType.ROPE_WRAP)
    assert car.tether.swung > pi


def test_wrapping_unwrapping_and_reeling_never_add_speed():
    random, wraps = Random(0), 0
    for _ in range(30):
        places = [Vector.from_heading(random.uniform(0, 3), random.uniform(6, 14)) for _ in "ab"]
        others = [f"{random.choice(['Tower', 'Wall'])} {at.x} {at.z} 20" for at in places]
        race, car = scene("Post 0 0 0", *others, at=(-28, -25), speed=70, hull=FRICTIONLESS)
        speed = car.speed
        for events in steps(race, 3, HOLD):
            assert car.speed <= speed + 1e-9
            speed, wraps = car.speed, wraps + len(of_kind(events, EventType.ROPE_WRAP))
            if random.random() < 0.01:
                car.velocity = -car.velocity
    assert wraps > 50


def test_the_hook_can_be_fired_in_mid_jump():
    race, car = scene("Ramp 0 6 0", "Post 15 25 0", speed=48)
    drive(race, 0.2, AHEAD)
    drive(race, 0.5, SWING)
    assert car.is_airborne
    assert car.tether.is_taut


def test_reversing_on_the_rope_swings_backward_without_spinning_the_car():
    race, car = scene("Post 12 0 0")
    for _ in steps(race, 4, Controls(thrust=-1, tether=True)):
        assert abs(car.heading - car.previous_heading) < 0.05
        assert car.position.distance_to(Vector(12, 0)) < 12.01
    assert car.tether.swung < -pi
    assert car.velocity.dot(car.nose) < -20


@pytest.mark.parametrize("post", ["Post 3 0 0", "Post 3 3 0", "Post 12 2 0"])
def test_hooking_at_a_standstill_or_from_3_units_and_driving_off_gives_a_swing(post):
    race, car = scene(post)
    drive(race, 0.3, HOLD)
    assert car.position == Vector(0, 0)
    drive(race, 3, SWING)
    assert car.tether.is_taut
    assert car.tether.length >= TETHER.shortest
    assert car.speed > 35


def test_pulling_straight_away_holds_the_car_still_and_it_can_still_steer():
    race, car = scene("Post 0 10 0")
    drive(race, 2, Controls(thrust=-1, tether=True))
    assert car.position.length() < 0.05
    drive(race, 0.5, Controls(thrust=-1, steer=1, tether=True))
    assert car.heading > 1


@pytest.mark.parametrize("in_the_way", ["Wall 0 17 0", "Barrel 0 15 0", "Barrel 0 17.5 0", "car"])
def test_swinging_into_something_bounces_and_keeps_the_rope(in_the_way):
    race, car = swinging(*[in_the_way] * (in_the_way != "car"), cars=2)
    put(race.cars[1], (0, 16) if in_the_way == "car" else (99, 0))
    speed = car.speed
    for _ in steps(race, 1, HOLD):
        assert car.position.distance_to(car.previous_position) < 1.3 * speed * STEP_SECONDS
    assert (car.tether.state, car.tether.is_clean) == (Hook.HELD, False)
    assert car.health.points == 99
    assert car.speed < speed


def test_a_wrecked_car_drops_its_rope():
    race, car = swinging()
    car.health.change(-100)
    drive(race, 0.5, HOLD)
    assert car.tether.state is Hook.STOWED


def test_a_hairpin_swung_over_the_barrier_and_let_go_down_the_road_is_a_clean_release():
    race = race_on(course_of(OVAL))
    car = race.cars[0]
    carry(race, (0, 45), (2, 65), (2, 70))
    drive(race, 1, SWING)
    assert not is_lined_up(car, race.course)
    assert any(is_lined_up(car, race.course) for _ in steps(race, 1.5, SWING))
    assert of_kind(step(race, AHEAD), EventType.GOOD_RELEASE)
    drive(race, 0.6, AHEAD)
    assert (car.tether.swings, car.health.points) == (1, 100)


def test_the_tether_can_be_switched_off():
    race, car = scene("Post 10 10 0", tether=False)
    assert drive(race, 1, HOLD) == []
    assert car.tether.target is None
