"""How rivals race each other, and how their characters show."""

from dataclasses import replace

from game.drivers.characters import CHARACTERS
from game.drivers.rival.detour import Detour
from game.drivers.rival.tactics import Situation, tactical_lane
from game.drivers.rival.traffic import Neighbour
from game.entities.rival_car import RIVALS
from game.events import EventType
from game.geometry.vector import Vector
from game.race.contest import Contest
from tests.support.fights import fight_of_rivals, hard_drivers_place
from tests.support.scenes import OVAL, course_of, scene, setup_on, shipped, step
from tests.support.trials import finish


def test_every_rival_has_a_character_of_its_own():
    assert len({CHARACTERS[rival.name] for rival in RIVALS}) == len(RIVALS)


def test_a_blocker_covers_a_pursuer_and_a_drafter_tucks_in_behind_a_leader():
    situation = Situation.among([Neighbour(15, 3, 48), Neighbour(-10, -3, 48)])
    assert tactical_lane(0, situation, CHARACTERS["Anvil"]) == -3
    assert tactical_lane(0, situation, CHARACTERS["Zephyr"]) == 3


def test_one_character_swings_wider_than_another():
    radii = {}
    for name in ("Gecko", "Mirage"):
        setup = setup_on(shipped("dune-run"), laps=1)
        setup = replace(setup, entrants=(replace(setup.entrants[0], name=name),))
        lengths = radii[name] = []

        def watch(race, lengths=lengths):
            car = race.cars[0]
            if car.tether.is_taut:
                lengths.append(car.position.distance_to(car.tether.rope.hinge()))

        finish(Contest(setup), watch)
    tight, wide = (sum(lengths) / len(lengths) for lengths in radii.values())
    assert wide > tight + 1


def test_a_rival_does_not_orbit_the_end_of_a_detour():
    for radius in (4, 5, 6, 8):
        race, car = scene(at=(-radius, 0), speed=16)
        detour = Detour(car.position, [Vector(0, 0)], race.course, arrival_speed=12)
        while not detour.is_done(car):
            step(race, detour.drive(car))
            assert race.time < 3


def test_a_race_of_normal_rivals_is_a_fight():
    fight = fight_of_rivals(course_of(OVAL), seed=1)
    assert fight.lead_changes >= 2
    assert fight.outcome.events[EventType.TOW_HOOKED] >= 8


def test_a_hard_driver_usually_wins_from_last():
    places = [hard_drivers_place(shipped("dune-run"), seed) for seed in range(3)]
    assert places.count(1) >= 2
