"""Boost pads, loose sand, slicks and repair strips."""

from pytest import approx

from game.events import EventType
from game.geometry.vector import Vector
from game.tuning import HEALTH
from tests.support.scenes import AHEAD, drive, put, scene, steps


def test_a_boost_pad_pushes_once_for_a_moment_and_makes_no_heat():
    race, car = scene("BoostPad 0 10 0", speed=48)
    assert [event.kind for event in drive(race, 0.9, AHEAD)] == [EventType.BOOST_PAD]
    assert car.speed > 60
    drive(race, 4, AHEAD)
    assert (car.speed, car.boost.heat) == (approx(48, rel=0.03), 0)


def test_loose_sand_slows_a_car_but_never_traps_it():
    race, car = scene("Sand 0 8 0", speed=48)
    assert 30 < min(car.speed for _ in steps(race, 0.5, AHEAD)) < 42
    put(car, (0, 8))
    drive(race, 1, AHEAD)
    assert not car.in_sand


def test_a_slick_takes_grip_away():
    slides = []
    for patches in ([], ["Slick 0 0 0"]):
        race, car = scene(*patches)
        car.velocity = Vector(8, 0)
        drive(race, 0.5)
        slides.append(car.velocity.x)
    assert slides[1] > 2 * slides[0]


def test_a_repair_strip_restores_health_while_the_car_is_on_it_and_up_to_100():
    race, car = scene("Repair 0 0 0")
    car.health.change(-60)
    drive(race, 1)
    assert car.health.points == approx(40 + HEALTH.repair_rate)
    put(car, (20, 0))
    drive(race, 1)
    assert car.health.points == approx(40 + HEALTH.repair_rate)
    put(car, (0, 0))
    drive(race, 3)
    assert (car.health.points, car.health.wear, car.is_repairing) == (100, 0, False)
