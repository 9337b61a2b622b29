"""What collisions cost, and what damage does."""

import pytest

from game.controls import Controls
from game.events import EventType
from game.geometry.vector import Vector
from game.race.race import RaceState
from tests.support.scenes import AHEAD, OVAL, course_of, drive, of_kind, put, race_on, scene, steps

LONG_WALL = [f"Wall 5 {z} 0" for z in range(-18, 150, 9)]


def test_a_car_starts_with_100_health():
    assert scene()[1].health.points == 100


@pytest.mark.parametrize("kind", ["Wall", "Isle", "Tank", "SunkenTank", "Post", "Barrel", "Tower"])
@pytest.mark.parametrize("speed", [12, 60])
def test_a_collision_with_anything_costs_1(kind, speed):
    race, car = scene(f"{kind} 0 8 0", speed=speed)
    drive(race, 2)
    assert (car.health.points, car.health.collisions) == (99, 1)


def test_the_softest_touch_counts():
    race, car = scene("Post 0 2.7 0", speed=0.5)
    drive(race, 1)
    assert car.health.points == 99


def test_a_collision_between_cars_costs_each_of_them_1():
    race, car = scene(speed=30, cars=2)
    other = put(race.cars[1], (0, 8))
    drive(race, 1)
    assert (car.health.points, other.health.points) == (99, 99)


def test_collisions_count_at_most_once_in_half_a_second():
    race, car = scene("Wall 3 0 0", "Wall -3 0 0")
    for _ in steps(race, 2):
        car.velocity = Vector(40 if car.velocity.x >= 0 else -40, 0)
    assert 1 <= car.health.collisions <= 4


def test_a_second_collision_half_a_second_later_counts():
    race, car = scene("Post 0 3 0")
    for _ in range(3):
        put(car, (0, 0), speed=30)
        drive(race, 0.5)
    assert car.health.points == 97


def test_sliding_on_along_the_same_wall_costs_nothing_more():
    race, car = scene(*LONG_WALL, at=(2, 0), heading=8, speed=30)
    assert len(of_kind(drive(race, 3, AHEAD), EventType.SCRAPE)) > 100
    assert car.health.points == 99


def test_sliding_round_a_curved_barrier_is_one_collision():
    race = race_on(course_of(OVAL))
    car = put(race.cars[0], (-12, 70), heading=-5, speed=30)
    for _ in steps(race, 3, AHEAD):
        car.heading = car.velocity.heading() - 0.1
    assert car.position.x > 24
    assert car.health.collisions == 1


def test_at_0_the_car_cannot_be_controlled_and_its_race_is_over():
    race, car = scene("Post 10 5 0", "Repair 0 0 0")
    car.health.change(-100)
    everything = Controls(1, 1, True, True, True, True, rescue=True)
    assert [event.kind for event in drive(race, 1, everything)] == [EventType.WRECKED]
    assert (car.position, car.heading, car.health.points) == (Vector(0, 0), 0, 0)
    assert race.state is RaceState.FINISHED
    assert car.progress.finish_time is None


def test_a_damaged_car_is_mildly_slower_and_harder_to_steer():
    (race, sound), (other_race, damaged) = scene(), scene()
    damaged.health.change(-95)
    for each in (race, other_race):
        drive(each, 1, AHEAD)
    assert 0.8 < damaged.speed / sound.speed < 0.97
    for each in (race, other_race):
        drive(each, 1, Controls(steer=1))
    assert 0.7 < damaged.heading / sound.heading < 0.97
