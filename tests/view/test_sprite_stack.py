"""Cars from the side: their stacks are whole, and a pack of them takes turns to change."""

import pygame
import pytest

from game.tuning import HULLS
from game.view.caches import PictureCache
from game.view.cars.hulls import Livery, Part, layer
from game.view.perspective.sprite_stack import StackKey, StackSchedule, stack

LIVERY = Livery("hulls/kestrel", "#ff4f3a", damage=0)
STRAIGHT, TURNED = StackKey(LIVERY, 54, 0), StackKey(LIVERY, 54, 15)
CARS = ("first", "second", "followed")


@pytest.mark.parametrize("hull", HULLS)
def test_a_stack_is_as_wide_as_its_hull_and_has_the_same_middle(hull):
    pictures, livery = PictureCache(), LIVERY._replace(name=f"hulls/{hull}")
    for angle in (0, 90):
        body = pygame.transform.rotate(layer(pictures, livery, Part.BODY, 32), -angle)
        pile = stack(pictures, livery, 32, angle)
        from_above, from_the_side = body.get_bounding_rect(), pile.get_bounding_rect()
        assert from_the_side.width == pytest.approx(from_above.width, abs=1)
        expected_left = from_above.left - body.width / 2
        assert from_the_side.left - pile.width / 2 == pytest.approx(expected_left, abs=1)


def frame(schedule, wanted, cars=CARS, is_cut=False):
    schedule.start_frame(is_cut=is_cut)
    return [schedule.choose(car, wanted, can_wait=car != "followed") for car in cars]


def test_rivals_take_turns_to_change_but_the_followed_car_never_waits():
    schedule = StackSchedule()
    assert frame(schedule, STRAIGHT) == [STRAIGHT] * 3
    assert frame(schedule, TURNED) == [TURNED, STRAIGHT, TURNED]
    assert frame(schedule, TURNED) == [TURNED] * 3
    frame(schedule, TURNED)
    assert not schedule.is_spent


def test_no_old_stack_is_shown_after_a_cut_or_a_time_out_of_sight():
    schedule = StackSchedule()
    frame(schedule, STRAIGHT)
    assert frame(schedule, TURNED, is_cut=True) == [TURNED] * 3
    frame(schedule, TURNED, cars=["first"])
    assert frame(schedule, STRAIGHT) == [STRAIGHT] * 3


def test_small_stacks_never_wait():
    schedule, small = StackSchedule(), TURNED._replace(scale=16)
    frame(schedule, STRAIGHT)
    assert frame(schedule, small) == [small] * 3
