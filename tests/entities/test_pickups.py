"""The cell and the shield."""

import pytest

from game.controls import IDLE, Controls
from game.entities.hazards.pickups import PICK_UPS
from game.events import EventType
from game.race.contest import Contest
from game.race.race import RaceState
from game.race.setup import RaceSetup, line_up
from game.tuning import SCATTER, TORPEDO
from tests.support.scenes import OVAL, course_of, drive, of_kind, put, scene, step


def test_a_cell_recharges_both_weapons_and_cools_the_boost_but_leaves_a_lock():
    race, car = scene("Cell 0 0 0")
    car.recharge = {TORPEDO: 5.0, SCATTER: 5.0}
    car.boost.heat = 2.5
    car.boost.locked_for = 5.0
    assert of_kind(step(race), EventType.CELL_TAKEN)
    assert (*car.recharge.values(), car.boost.heat) == (0, 0, 0) and car.boost.locked_for > 4


def test_a_pick_up_is_gone_for_a_while_and_then_comes_back():
    race, _ = scene("Shield 0 0 0")
    assert len(of_kind(drive(race, PICK_UPS.return_seconds - 0.1), EventType.SHIELD_TAKEN)) == 1
    assert race.actors[1].placed_at(race.time) is None
    assert len(of_kind(drive(race, 0.2), EventType.SHIELD_TAKEN)) == 1


def test_a_shield_stops_shots_and_blasts_until_it_runs_out():
    race, car = scene("Shield 0 0 0", "Bomb 40 0 0", cars=2)
    put(race.cars[1], (0, -20))
    events = drive(race, 1, IDLE, Controls(torpedo=True))
    put(car, (40, 1))
    events += step(race)
    assert len(of_kind(events, EventType.SHIELD_HIT)) == 2
    assert (car.health.points, car.speed) == (100, 0)
    put(car, (80, 0))
    drive(race, PICK_UPS.shield_seconds)
    put(car, (40, 1))
    step(race)
    assert car.health.points < 100


def test_a_collision_still_costs_a_shielded_car_one_point():
    race, car = scene("Shield 0 0 0", "Wall 0 10 90", speed=30)
    drive(race, 1)
    assert car.shield_left(race.time) and car.health.points == 99


@pytest.mark.parametrize("weapons", [True, False])
def test_a_rival_leaves_its_line_for_a_shield_only_where_there_are_weapons(weapons):
    course = course_of(OVAL + "Shield 45 0 0")
    contest = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1, "hard", weapons=weapons))
    contest.race.start()
    events = []
    while contest.race.state is not RaceState.FINISHED:
        events += contest.step()
    assert bool(of_kind(events, EventType.SHIELD_TAKEN)) == weapons
