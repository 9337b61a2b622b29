"""The photon torpedo and the scatter gun."""

import pytest
from pytest import approx

from game.controls import Controls
from game.events import NO_CAR, EventType
from game.geometry.vector import Vector
from game.tuning import SCATTER, TORPEDO
from tests.support.scenes import FRICTIONLESS, HOLD, drive, of_kind, put, scene, step

FIRE_TORPEDO, FIRE_SCATTER = Controls(torpedo=True), Controls(scatter=True)


@pytest.mark.parametrize(
    ("place", "is_hit"), [((0, 4), True), ((1, 50), True), ((0, 70), False), ((0, -9), False)]
)
def test_a_torpedo_damages_a_car_ahead_and_in_range(place, is_hit):
    race, car = scene(cars=2)
    target = put(race.cars[1], place)
    drive(race, 2, FIRE_TORPEDO)
    assert (car.health.points, target.health.points) == (100, 100 - TORPEDO.damage * is_hit)
    assert race.shots.flying == []


def test_a_wall_stops_a_shot():
    race, _ = scene("Wall 0 10 90", cars=2)
    put(race.cars[1], (0, 20))
    assert [hit.car for hit in of_kind(drive(race, 1, FIRE_TORPEDO), EventType.SHOT_HIT)] == [
        NO_CAR
    ]


@pytest.mark.parametrize(
    ("controls", "weapon", "kind"),
    [(FIRE_TORPEDO, TORPEDO, EventType.TORPEDO), (FIRE_SCATTER, SCATTER, EventType.SCATTER)],
)
def test_a_weapon_must_recharge(controls, weapon, kind):
    race, _ = scene()
    assert len(of_kind(drive(race, weapon.recharge - 0.1, controls), kind)) == 1
    assert len(of_kind(drive(race, 0.2, controls), kind)) == 1


@pytest.mark.parametrize(("aim", "way"), [(None, Vector(0, -1)), (Vector(5, 0), Vector(1, 0))])
def test_the_scatter_gun_fires_a_spread_backward_or_as_aimed_with_strong_recoil(aim, way):
    race, car = scene()
    step(race, Controls(scatter=True, aim=aim))
    angles = sorted(way.angle_to(shot.velocity) for shot in race.shots.flying)
    assert (angles[0], angles[-1]) == approx((-SCATTER.spread / 2, SCATTER.spread / 2))
    assert car.velocity.dot(-way) == approx(SCATTER.recoil)
    assert SCATTER.recoil > car.hull.top_speed / 4


def test_the_scatter_gun_hurts_most_up_close_and_has_a_short_range():
    damage = []
    for gap in (4, 14, 30):
        race, _ = scene(cars=2)
        target = put(race.cars[1], (0, -gap))
        drive(race, 1, FIRE_SCATTER)
        damage.append(100 - target.health.points)
    assert damage[0] > damage[1] > damage[2] == 0


def test_a_shot_fired_against_a_swing_speeds_the_swing_up():
    race, car = scene("Post 16 10 0", speed=40, hull=FRICTIONLESS)
    drive(race, 1, HOLD)
    before = car.speed
    step(race, Controls(tether=True, scatter=True))
    drive(race, 1, HOLD)
    assert car.tether.is_taut
    assert car.speed == approx(before + SCATTER.recoil, rel=0.01)


def test_no_hit_takes_steering_away():
    headings = []
    for attack in (Controls(), FIRE_TORPEDO):
        race, _ = scene(cars=2)
        target = put(race.cars[1], (0, 8))
        drive(race, 0.5, attack, Controls(steer=1))
        headings.append(target.heading)
    assert target.health.points < 100
    assert headings[0] == headings[1]


def test_weapons_can_be_switched_off():
    race, car = scene(weapons=False)
    assert drive(race, 1, Controls(torpedo=True, scatter=True)) == []
    assert car.speed == 0
