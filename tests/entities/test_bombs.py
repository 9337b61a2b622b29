"""Bombs: the trigger, the blast and re-arming."""

from pytest import approx

from game.events import EventType
from game.race.race import Race
from game.tuning import BLAST
from tests.support.scenes import (
    AHEAD,
    SQUARE,
    course_of,
    drive,
    of_kind,
    put,
    scene,
    setup_on,
    step,
)


def test_a_bomb_explodes_only_when_a_car_passes_too_close():
    for x, explosions in ((3.5, 1), (4.5, 0)):
        race, _ = scene(f"Bomb {x} 20 0", speed=67)
        assert len(of_kind(drive(race, 1, AHEAD), EventType.EXPLOSION)) == explosions


def test_the_blast_shoves_and_damages_every_car_by_its_distance():
    race, near = scene("Bomb 0 0 0", at=(3, 0), cars=3)
    further, clear = put(race.cars[1], (-8, 0)), put(race.cars[2], (0, BLAST.radius + 1))
    step(race)
    assert near.health.points < further.health.points < clear.health.points == 100
    assert near.velocity.x > -further.velocity.x > clear.speed == 0


def test_a_bomb_re_arms_later_and_shows_how_far_it_has_got():
    race, car = scene("Bomb 0 0 0")
    (bomb,) = race.actors[1:]
    step(race)
    drive(race, BLAST.rearm_seconds / 2)
    assert bomb.charge(race.time) == approx(0.5)
    put(car, (0, 0))
    assert drive(race, BLAST.rearm_seconds / 2 - 0.1) == []
    assert of_kind(drive(race, 0.2), EventType.EXPLOSION)


def test_a_bomb_shows_as_armed_on_the_grid():
    race = Race(setup_on(course_of(SQUARE + "\nBomb 50 0 0")))
    assert [bomb.charge(race.time) for bomb in race.actors[1:]] == [1]
