"""A car that is down a pit can be drawn."""

from game.view.cars.car_pose import car_pose


def test_a_falling_car_shrinks_but_never_to_nothing():
    widths = [car_pose(0.0, 0.0, 0.0, height, 0.0).width for height in (0, -1, -12, -50)]
    assert widths == sorted(widths, reverse=True)
    assert widths[-1] > 0
