"""The crawler and the bar."""

from random import Random

import pytest

from game.entities.hazards.movers import MOVERS
from game.events import EventType
from game.geometry.collision import circle_touches
from game.geometry.sweep import segment_enters_box
from game.geometry.vector import Vector
from game.race.contest import Contest
from game.race.mover_contacts import SURFACE
from game.race.setup import RaceSetup, line_up
from game.tuning import CAR, STEP_SECONDS
from tests.support.scenes import (
    FRICTIONLESS,
    OVAL,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    random_controls,
    scene,
    step,
    steps,
)

INSIDE = CAR.radius - 0.001


def test_a_crawler_shuttles_across_the_road_and_leaves_room_for_a_car_at_each_barrier():
    _, crawler = race_on(course_of(OVAL + "Crawler 0 10 90")).actors
    places = [crawler.box_at(tenths / 10).centre.x for tenths in range(61)]
    furthest = 14 - MOVERS.refuge - 4.5
    assert (min(places), max(places)) == pytest.approx((-furthest, furthest), abs=0.1)
    assert places[0] == places[10] == pytest.approx(places[60])
    assert crawler.state() == ()


def test_a_car_is_warned_before_it_is_struck_and_then_knocked_the_way_that_the_bar_turns():
    race, car = scene("Bar 0 0 0", at=(8, 0))
    events = drive(race, 1.8)
    kinds = [event.kind for event in events]
    assert kinds.index(EventType.MOVER_WARNING) + 2 <= kinds.index(EventType.BOUNCE)
    assert car.velocity.z < -3 and car.health.points == 99


def test_a_car_that_will_miss_is_not_warned():
    race, _ = scene("Bar 0 0 0", at=(13, -40), speed=40, hull=FRICTIONLESS)
    assert not of_kind(drive(race, 2), EventType.MOVER_WARNING)


def test_a_car_jumps_a_bar():
    race, car = scene("Bar 0 0 70", "Ramp 0 -18 0", at=(0, -26), speed=40, hull=FRICTIONLESS)
    assert not of_kind(drive(race, 1.2), EventType.BOUNCE) and car.position.z > 15


def test_a_car_with_nowhere_to_go_is_tossed_over_and_not_crushed():
    race, car = scene("Bar 0 0 0", "Wall 8 -2.7 90", "Wall 10.7 0 0", "Wall 5.3 -2.6 0", at=(8, 0))
    assert max(car.height for _ in steps(race, 3)) >= race.actors[1].top
    assert car.health.points >= 96


@pytest.mark.parametrize("seed", range(24))
def test_no_car_passes_through_or_ends_inside_one_at_any_speed_or_phase(seed):
    random = Random(seed)

    def line(word, spread):
        x, z = random.uniform(-spread, spread), random.uniform(-spread, spread)
        return f"{word} {x} {z} {random.uniform(0, 360)}"

    words = random.choices(("Bar", "Crawler"), k=random.choice((1, 1, 2)))
    clutter = random.choices(("Wall", "Tank", "Ramp", "Post"), k=random.randint(0, 4))
    race, _ = scene(*(line(w, 5) for w in words), *(line(w, 13) for w in clutter), cars=3)
    race.steps = random.randrange(3000)
    race.time = race.steps * STEP_SECONDS
    movers, terrain = race.actors[1:], race.course.terrain
    for car in race.cars:
        bearing = car.index * 120 + random.uniform(0, 90)
        put(car, (0, 0), bearing)
        put(car, car.nose * -30, bearing + random.uniform(-12, 12), random.choice((30, 70, 400)))
    for count in range(100):
        if count % 25 == 0:
            controls = [random_controls(random) for _ in race.cars]
        events = step(race, *controls)
        bounced = {e.car for e in events if e.kind in (EventType.BOUNCE, EventType.BUMP)}
        for car in race.cars:
            for mover in (mover for mover in movers if car.height < mover.top):
                box = mover.box_at(race.time)
                assert not circle_touches(car.position, INSIDE, box)
                # A fast car that bounces goes round a corner, which a straight line would cut.
                went_straight = car.index not in bounced or car.speed < 60
                if car.previous_height < mover.top and went_straight:
                    assert segment_enters_box(car.previous_position, car.position, box) is None
            for obstacle in (each for each in terrain.obstacles if car.height < each.top):
                assert not circle_touches(car.position, INSIDE, obstacle.shape)


@pytest.mark.parametrize("speed", [20, 95, 96, 97, 190, 400, 900])
def test_a_thin_bar_turns_back_a_car_at_any_speed(speed):
    for tenths in range(16):
        race, car = scene("Bar 0 0 85", at=(0, -4 - tenths / 10), speed=speed, hull=FRICTIONLESS)
        drive(race, 0.25)
        assert car.position.z < 0 and car.velocity.dot(Vector(0, 1)) < 0


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard", "expert"])
def test_a_rival_gets_past_both_untouched(difficulty):
    course = course_of(OVAL + "Crawler 0 20 90\nBar 48 0 0")
    race = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1, difficulty)).run()
    (car,) = race.cars
    assert car.has_finished and not car.progress.rescues
    assert SURFACE not in car.health.touched_at
