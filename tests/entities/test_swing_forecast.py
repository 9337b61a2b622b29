"""An anchor whose swing would miss the next gate is not lit."""

import pytest

from game.controls import Controls
from game.entities.sling.anchor_choice import choose_anchor
from game.entities.wayfinding import locate
from game.geometry.vector import Vector
from tests.support.eager import swings_and_losses
from tests.support.scenes import course_of, put, race_on, shipped, steps


def approach(wide, side):
    """A car heading north, `wide` units from a post that has a gate 14 units north of it."""
    course = course_of(
        f"Checkpoint 0 14 90\nCheckpoint {14 * side} -150 0\nPost 0 0 0\nStart {-14 * side} -60 0"
    )
    race = race_on(course)
    car = put(race.cars[0], (-wide * side, -20), speed=45)
    locate(car, course, race.time)
    return race, car


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("wide", [11, 14, 17])
def test_a_post_lights_if_its_swing_goes_between_the_struts(wide, side):
    race, car = approach(wide, side)
    assert choose_anchor(car, race.course).point == Vector(0, 0)
    for _ in steps(race, 1.4, Controls(thrust=1, tether=True)):
        if car.progress.gates_passed:
            break  # held any longer, the rope would wind the car onto the strut
    assert car.progress.gates_passed == 1
    assert car.health.points == 100


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("wide", [5, 22, 30])
def test_a_post_stays_dark_if_its_swing_is_too_tight_or_too_wide(wide, side):
    race, car = approach(wide, side)
    anchor = choose_anchor(car, race.course)
    assert anchor is None or not anchor.is_post


def test_a_lit_post_stays_lit_a_little_wider_than_it_would_light():
    race, car = approach(19, 1)
    (post,) = [anchor for anchor in race.course.terrain.anchors if anchor.is_post]
    car.tether.target = None
    assert choose_anchor(car, race.course) is not post
    car.tether.target = post
    assert choose_anchor(car, race.course) is post


@pytest.mark.parametrize(
    ("name", "seeds", "delay"),
    [("open-flats", 2, 0), ("open-flats", 6, 0.3), ("open-flats", 2, 0.6), ("pipe-maze", 1, 0.3)],
)
def test_a_beginner_who_hooks_whatever_lights_loses_no_gate_to_it(name, seeds, delay):
    for seed in range(seeds):
        swings, lost = swings_and_losses(shipped(name), seed, delay)
        assert swings >= 3
        assert lost == []
