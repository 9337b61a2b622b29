"""Who is ahead of whom."""

from dataclasses import replace
from itertools import permutations
from random import Random

from game.entities.hover_car import Entrant
from game.race.race import Race
from game.race.standings import ranked
from tests.support.scenes import (
    FRICTIONLESS,
    OVAL,
    SQUARE,
    carry,
    course_of,
    drive,
    put,
    race_on,
    random_controls,
    setup_on,
    step,
)


def test_cars_start_in_grid_order():
    race = race_on(course_of(OVAL), cars=8)
    assert race.standings() == race.cars


def test_a_photo_finish_within_one_step_goes_to_the_car_that_crossed_first():
    race = race_on(course_of(SQUARE), cars=2, laps=1, hull=FRICTIONLESS)
    slow, fast = put(race.cars[0], (51.3, -63), 270, 20), put(race.cars[1], (51.7, -57), 270, 60)
    for car in race.cars:
        car.progress.gate_times += [0.0] * 3
    step(race)
    assert fast.position.x < slow.position.x
    assert race.standings() == [slow, fast]
    assert slow.progress.finish_time < fast.progress.finish_time


def test_driving_on_past_a_missed_gate_earns_no_place():
    race = race_on(course_of(SQUARE), cars=2)
    cheat, honest = race.cars
    put(honest, (0, -3), speed=10)
    put(cheat, (20, -10))
    carry(race, (20, 30), (90, 40))
    assert race.standings() == [honest, cheat]


def test_a_wrecked_car_is_passed_by_those_that_get_further():
    race = race_on(course_of(OVAL), cars=2)
    runner, wreck = race.cars
    put(wreck, (8, 0))
    step(race)
    wreck.health.change(-100)
    assert race.standings() == [wreck, runner]
    carry(race, (-4, 20))
    assert race.standings() == [runner, wreck]


def test_the_order_of_the_list_does_not_change_the_ranking():
    race = race_on(course_of(SQUARE), cars=4)
    put(race.cars[0], (4, -20))
    put(race.cars[1], (-4, -20))  # a dead heat
    step(race)
    assert all(ranked(cars, race.course) == race.standings() for cars in permutations(race.cars))


def test_the_order_of_the_list_does_not_change_the_race():
    course, outcomes = course_of(OVAL + "Bomb 0 10 0"), []
    entrants = [Entrant(name, "#ffffff") for name in "ABCDEF"]
    for order in (slice(None), slice(None, None, -1)):
        setup = setup_on(replace(course, slots=course.slots[:6][order]))
        race = Race(replace(setup, entrants=tuple(entrants[order])))
        race.start()
        drivers = [Random(car.entrant.name) for car in race.cars]
        for _ in range(30):
            drive(race, 0.4, *map(random_controls, drivers))
        assert sum(car.health.collisions for car in race.cars) > 6
        outcomes.append([(car.entrant.name, car.position) for car in race.standings()])
    assert outcomes[0] == outcomes[1]
