"""The three plain contact tests really decide: make one say no, and the contact is gone."""

import pytest

from game.events import EventType
from game.tuning import Hull
from tests.support.scenes import (
    AHEAD,
    SQUARE,
    carry,
    course_of,
    drive,
    of_kind,
    put,
    race_on,
    scene,
)


def passes_a_gate():
    return bool(of_kind(carry(race_on(course_of(SQUARE)), (0, -9), (0, 9)), EventType.STAGE))


def hits(line):
    race, _ = scene(line, speed=30)
    return bool(of_kind(drive(race, 1), EventType.BOUNCE))


def hits_a_car():
    race, _ = scene(speed=30, cars=2)
    put(race.cars[1], (0, 10))
    return bool(of_kind(drive(race, 1), EventType.BUMP))


@pytest.mark.parametrize(
    ("function", "contact"),
    [
        ("game.entities.checkpoint.point_in_box", passes_a_gate),
        ("game.geometry.sweep.circle_touches_box", lambda: hits("Wall 0 10 90")),
        ("game.geometry.sweep.circle_touches_circle", lambda: hits("Tank 0 10 0")),
        ("game.geometry.sweep.circle_touches_circle", hits_a_car),
    ],
)
def test_a_plain_function_decides_each_contact(function, contact, monkeypatch):
    assert contact()
    monkeypatch.setattr(function, lambda *_: False)
    assert not contact()


def test_a_car_with_no_drag_just_goes_faster_and_faster():
    hull = Hull(drag=0)
    race, car = scene(hull=hull)
    drive(race, 3, AHEAD)
    assert car.speed == pytest.approx(3 * hull.thrust)
    assert hull.top_speed > 0
