"""Cars against walls, tanks, barriers and each other."""

from itertools import combinations
from math import tau
from random import Random

import numpy as np
import pytest
from pytest import approx

from game.controls import Controls
from game.events import EventType
from game.geometry.collision import circle_touches
from game.geometry.vector import Vector
from game.level.polyline import to_complex
from game.tuning import CAR, CONTACT, HULLS, Hull
from tests.support.scenes import (
    AHEAD,
    FIGURE_OF_EIGHT,
    FRICTIONLESS,
    OVAL,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    random_controls,
    scene,
    shipped,
    step,
    steps,
    terrain_of,
)

SIDE = range(-18, 19, 9)
PEN = [f"Wall {x} {z} 0" for x in (-20, 20) for z in SIDE]
PEN += [f"Wall {x} {z} 90" for z in (-20, 20) for x in SIDE]
CLUTTER = ["Tank 9 9 0", "Post -8 6 0", "Isle -9 -10 30", "Barrel 8 -8 0", "Wall 16 -12 20"]
LONG_WALL = [f"Wall 5 {z} 0" for z in range(-18, 200, 9)]


def is_inside_something(car, terrain):
    return any(
        obstacle.top > car.height
        and circle_touches(car.position, CAR.radius - 1e-4, obstacle.shape)
        for obstacle in terrain.obstacle_grid.near(car.position)
    )


def is_in_the_pen(car):
    return max(abs(car.position.x), abs(car.position.z)) < 20


def test_a_bounce_reflects_and_reduces_the_part_along_the_normal_and_keeps_the_rest():
    race, car = scene("Wall 5 0 0", hull=FRICTIONLESS)
    car.velocity = Vector(30, 10)
    assert len(of_kind(drive(race, 0.3), EventType.BOUNCE)) == 1
    assert (car.velocity.x, car.velocity.z) == approx((-30 * CONTACT.restitution, 10))


@pytest.mark.parametrize(("approach", "rebound"), [(4.5, 0), (5.5, 5.5 * CONTACT.restitution)])
def test_a_gentle_approach_settles_instead_of_bouncing(approach, rebound):
    race, car = scene("Wall 3 0 0", heading=90, speed=approach, hull=FRICTIONLESS)
    drive(race, 0.5)
    assert car.velocity.x == approx(-rebound)


def test_a_10_degree_touch_keeps_most_of_the_speed():
    race, car = scene(*LONG_WALL, heading=10, speed=48)
    assert min(car.speed for _ in steps(race, 0.7, AHEAD)) > 0.85 * 48
    assert car.health.collisions == 1


def test_riding_a_wall_is_slower_than_driving_beside_it():
    race, rider = scene(*LONG_WALL, at=(2.4, 0), heading=5, speed=48, cars=2)
    driver = put(race.cars[1], (-5, 0), speed=48)
    drive(race, 3, AHEAD, AHEAD)
    assert 0.5 < rider.speed / driver.speed < 0.8


def test_a_straight_run_of_walls_and_isles_is_one_box_with_no_seams():
    run = ["Isle 5 0 0", "Wall 5 8 0", "Isle 5 16 180", "Wall 5.1 24 0", "Isle 5 32 0"]
    assert len(terrain_of(*run).obstacles) == 1
    race, car = scene(*run, at=(0.69, -2), heading=3, speed=40)
    assert len(of_kind(drive(race, 1, AHEAD), EventType.BOUNCE)) == 1
    assert car.position.z > 30


def test_a_gap_in_a_run_stays_open():
    assert terrain_of("Wall 0 0 0", "Wall 0 15 0").is_clear(Vector(-9, 7.5), Vector(9, 7.5))


@pytest.mark.parametrize("speed", [30, 70, 250, 1000])
def test_no_car_enters_or_passes_through_anything_and_no_bounce_adds_energy(speed):
    random = Random(speed)
    race, car = scene(*PEN, *CLUTTER, hull=FRICTIONLESS, tether=False)
    car.health.is_safe = True
    for _ in range(150):
        car.velocity, before = Vector.from_heading(random.uniform(0, tau), speed), speed
        for _ in steps(race, 0.15):
            assert is_in_the_pen(car)
            assert not is_inside_something(car, race.course.terrain)
            assert car.speed <= before + 1e-9
            before = car.speed


@pytest.mark.parametrize("speed", [10, 100, 1000])
@pytest.mark.parametrize("gap", [4, 9, 17])
def test_two_cars_never_pass_through_each_other_even_straight_off_a_wall(speed, gap):
    race, car = scene("Wall 0 3 90", speed=speed, cars=2, hull=FRICTIONLESS)
    other = put(race.cars[1], (0, -gap), speed=speed)
    assert all(car.position.z - other.position.z > 3 for _ in steps(race, 2))


@pytest.mark.parametrize("speed", [50, 1000])
@pytest.mark.parametrize("seed", range(4))
def test_an_eight_car_pile_up_in_a_corner_squeezes_nobody_out(speed, seed):
    random = Random(seed)
    race, _ = scene(*PEN, cars=8)
    for index, car in enumerate(race.cars):
        put(car, (index % 3 * 5 + random.random(), index // 3 * 5 + random.random()), 45, speed)
    for _ in steps(race, 2, *[AHEAD] * 8):
        for car in race.cars:
            car.heading = (Vector(20, 20) - car.position).heading()
            assert is_in_the_pen(car)
            assert not is_inside_something(car, race.course.terrain)
        gaps = [one.position.distance_to(two.position) for one, two in combinations(race.cars, 2)]
        assert min(gaps) > 1.8 * CAR.radius


def test_two_cars_exchange_momentum_and_gain_no_energy():
    random = Random(0)
    for _ in range(100):
        race, first = scene(speed=random.uniform(20, 90), cars=2, hull=FRICTIONLESS)
        second = put(race.cars[1], (random.uniform(-2, 2), 4), random.uniform(0, 360), 5)
        second.hull = Hull(drag=0, grip=0, toughness=random.choice([*HULLS.values()]).toughness)
        mass, before = second.hull.toughness, second.velocity
        momentum = first.velocity + second.velocity * mass
        energy = first.speed**2 + mass * second.speed**2
        drive(race, 0.2)
        assert second.velocity != before
        assert momentum.distance_to(first.velocity + second.velocity * mass) < 1e-9
        assert first.speed**2 + mass * second.speed**2 < energy


@pytest.mark.parametrize("name", ["classic", "dune-run", OVAL, FIGURE_OF_EIGHT])
def test_under_random_input_no_car_is_ever_inside_anything_or_off_the_road(name):
    course, random = course_of(name) if "\n" in name else shipped(name), Random(3)
    race, places = race_on(course, cars=6), []
    for index, car in enumerate(race.cars):
        put(car, course.route.point_at(course.route.length * index / 6))
    for _ in range(40):
        for _ in steps(race, 0.4, *(random_controls(random) for _ in race.cars)):
            assert not any(is_inside_something(car, course.terrain) for car in race.cars)
        places += [to_complex(car.position) for car in race.cars]
    assert course.road is None or course.road.depth(np.array(places)).min() > 1


def test_the_barriers_have_no_holes_even_where_the_road_crosses_itself():
    course = course_of(FIGURE_OF_EIGHT)
    race = race_on(course, tether=False)
    car, places = race.cars[0], []
    for heading in range(0, 360, 3):
        put(car, (0, 0), heading, 1000).health.is_safe = True
        drive(race, 0.1)
        places.append(to_complex(car.position))
    assert course.road.depth(np.array(places)).min() > 1


@pytest.mark.parametrize("angle", [4, 12, 30])
def test_a_car_rammed_into_a_wedge_can_back_out(angle):
    race, car = scene(f"Wall -2.5 9 {angle}", f"Wall 2.5 9 {-angle}", speed=90)
    drive(race, 1, AHEAD)
    step(race)
    assert car.speed < 2
    drive(race, 1.5, Controls(thrust=-1))
    assert car.position.z < 0
