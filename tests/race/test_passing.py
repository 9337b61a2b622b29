"""The slipstream and the tow."""

from random import Random

import pytest
from pytest import approx

from game.controls import Controls
from game.entities.wayfinding import locate
from game.events import EventType
from game.race.race import Race
from game.tuning import SLIPSTREAM, TOW
from tests.support.scenes import AHEAD, DESERT, course_of, drive, of_kind, put, race_on, scene, step

TOWING = Controls(thrust=1, tether=True)


def following(*lines, gap=20, aside=0, charge=1.0, **options):
    """Two cars going north at top speed, the first of them behind."""
    race, car = scene(*lines, cars=2, at=(aside, 0), speed=48, **options)
    leader = put(race.cars[1], (0, gap), speed=48)
    locate(leader, race.course, race.time)
    car.tow.charge = charge
    drive(race, 0.1, AHEAD, AHEAD)
    return race, car, leader


@pytest.mark.parametrize(
    ("gap", "aside", "gains"), [(20, 0, True), (SLIPSTREAM.length + 3, 0, False), (20, 14, False)]
)
def test_only_a_car_close_behind_another_gains_speed_and_charge(gap, aside, gains):
    race, car, leader = following(gap=gap, aside=aside, charge=0.0)
    drive(race, 1.5, AHEAD, AHEAD)
    assert leader.speed == approx(48, abs=0.1)
    assert (car.speed > 52, car.tow.charge > 0) == (gains, gains)


@pytest.mark.parametrize("gap", [10, 15, 22])
def test_a_tow_takes_a_car_past_without_touching_and_warns_the_other(gap):
    race, car, leader = following(gap=gap)
    assert car.tow.lit == leader.index
    events = drive(race, 2.0, TOWING, AHEAD)
    assert [event.car for event in of_kind(events, EventType.TOWED)] == [leader.index]
    assert of_kind(events, EventType.TOW_RELEASE)
    assert not of_kind(events, EventType.BUMP)
    assert car.position.z > leader.position.z


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ([], {"charge": 0.9}),
        ([], {"gap": TOW.reach + 3}),
        ([], {"gap": 10, "aside": 14}),
        ([], {"tether": False}),
        (["Wall 0 17 90"], {"gap": 24}),
        ([f"Wall {x} {z} 0" for x in (-5, 5) for z in (20, 29, 38)], {}),
        (["Post 12 66 0"], {}),
    ],
    ids=[
        "uncharged",
        "far",
        "beside",
        "switched off",
        "behind a wall",
        "no room",
        "a post is coming",
    ],
)
def test_no_car_lights_up(lines, options):
    race, car, _ = following(*lines, **options)
    assert car.tow.lit is None
    assert not of_kind(step(race, TOWING, AHEAD), EventType.TOW_HOOKED)


def test_a_swing_shakes_a_tow_off():
    race, car, leader = following()
    step(race, TOWING, AHEAD)
    race.course = scene(f"Post 14 {leader.position.z + 20} 0")[0].course
    assert of_kind(drive(race, 0.5, TOWING, TOWING), EventType.TOW_LOST)
    assert car.tow.hooked is None


def test_a_tap_earns_next_to_nothing_and_the_tow_must_then_rest():
    race, car, _ = following(aside=6)
    before = car.speed
    step(race, TOWING, AHEAD)
    step(race, AHEAD, AHEAD)
    assert (car.tow.count, car.speed) == (1, approx(before, abs=0.5))
    car.tow.add_charge(1)
    assert not car.tow.is_ready(race.time + TOW.rest_seconds - 1)
    assert car.tow.is_ready(race.time + TOW.rest_seconds)


def test_what_is_lit_is_always_what_the_key_hooks():
    random, hooked = Random(1), set()
    for _ in range(120):
        post = f"Post {random.uniform(-25, 25)} {random.uniform(10, 130)} 0"
        race, car, _ = following(post, gap=random.uniform(8, 34), aside=random.uniform(-6, 6))
        drive(race, random.uniform(0, 0.4), AHEAD, AHEAD)
        anchor, rival = car.tether.target, car.tow.lit
        assert anchor is None or rival is None
        step(race, TOWING, AHEAD)
        if rival is not None:
            assert (car.tow.hooked, car.tether.is_out) == (rival, False)
            hooked.add("car")
        elif anchor is not None:
            assert (car.tether.rope.start, car.tow.hooked) == (anchor.point, None)
            hooked.add("post")
    assert hooked == {"car", "post"}


def test_a_snapshot_holds_a_tow():
    race, car, _ = following()
    drive(race, 0.3, TOWING, AHEAD)
    assert car.tow.hooked is not None
    copy = Race(race.setup)
    copy.restore(race.snapshot())
    assert drive(copy, 1.5, TOWING, AHEAD) == drive(race, 1.5, TOWING, AHEAD)
    assert copy.snapshot() == race.snapshot()


@pytest.mark.parametrize(
    ("obstacle", "is_lit"), [("Crawler 0 70 90", False), ("Bar 0 200 0", True)]
)
def test_no_car_lights_up_with_a_moving_obstacle_in_the_way(obstacle, is_lit):
    race = race_on(course_of(f"{DESERT}\n{obstacle}"), cars=2)
    for car, north in zip(race.cars, (0, 20), strict=True):
        locate(put(car, (0, north), speed=48), race.course, race.time)
    race.cars[0].tow.charge = 1.0
    drive(race, 0.2, AHEAD, AHEAD)
    assert (race.cars[0].tow.lit is not None) == is_lit
