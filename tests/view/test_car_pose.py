"""A car hovers: its bob, lean and lift show as the scale and rotation of its sprite."""

import pytest

from game.view.cars.car_pose import car_pose


def pose(clock=0.0, turning=0.0, surge=0.0, height=0.0, wear=0.0):
    return car_pose(clock, turning, surge, height, wear)


def test_it_bobs_gently_above_its_shadow():
    poses = [pose(clock=frame / 60) for frame in range(120)]
    widths = [each.width for each in poses]
    assert 0.97 < min(widths) < 0.99 < 1.01 < max(widths) < 1.03
    assert min(each.altitude for each in poses) > 0.5


def test_it_leans_into_a_turn():
    right, left = pose(turning=1), pose(turning=-1)
    assert right.twist == -left.twist > 0
    assert right.width == left.width < pose().width


def test_its_nose_lifts_under_acceleration():
    assert pose(surge=1).length < pose().length
    assert pose(surge=1).altitude > pose().altitude


def test_it_grows_and_leaves_its_shadow_in_a_jump():
    assert pose(height=3).length > 1.3 * pose().length
    assert pose(height=3).altitude == pytest.approx(pose().altitude + 3)


def test_a_damaged_car_lists_and_a_wreck_lies_still():
    assert pose(wear=0.8).twist > pose(wear=0.3).twist > pose().twist == 0
    assert pose(clock=0.2, wear=1) == pose(clock=0.7, turning=1, wear=1)
    assert pose(wear=1).altitude < 0.3
