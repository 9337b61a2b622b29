"""The conventions of vectors, the look-up grid and closed lines."""

from math import pi
from random import Random

import pytest
from pytest import approx

from game.geometry.collision import circle_touches
from game.geometry.loop import Loop
from game.geometry.shapes import Box
from game.geometry.spatial_hash import SpatialHash
from game.geometry.vector import ZERO, Vector, turn_between

NORTH, EAST = Vector(0, 1), Vector(1, 0)
SQUARE = Loop([Vector(0, 0), Vector(0, 10), Vector(10, 10), Vector(10, 0)])


def test_angles_run_clockwise_from_north():
    assert EAST.heading() == NORTH.angle_to(EAST) == approx(pi / 2)
    assert NORTH.right() == EAST
    assert NORTH.cross(EAST) > 0
    assert NORTH.rotated(pi / 2).distance_to(EAST) < 1e-12
    assert turn_between(0.1, 2 * pi - 0.1) == approx(-0.2)


def test_a_zero_vector_still_gives_a_direction():
    assert ZERO.unit() == NORTH


def test_the_grid_finds_everything_within_reach_of_a_point_or_a_segment():
    random, grid = Random(0), SpatialHash(4, 3)

    def somewhere():
        return Vector(random.uniform(-50, 50), random.uniform(-50, 50))

    boxes = [Box(somewhere(), 1, random.uniform(0, 40), random.uniform(0, pi)) for _ in range(20)]
    for box in boxes:
        grid.add(box, box)
    for _ in range(100):
        start, end = somewhere(), somewhere()
        point = start.lerp(end, random.random())
        in_reach = {box for box in boxes if circle_touches(point, 3, box)}
        assert in_reach <= set(grid.near(point)) <= set(grid.along(start, end))


def test_distances_round_a_loop_keep_counting_in_both_directions():
    assert SQUARE.point_at(55) == SQUARE.point_at(-25) == Vector(5, 10)
    assert SQUARE.follow(3, Vector(-1, 4)) == (4, 44, 1)
    assert SQUARE.follow(0, Vector(4, -1))[:2] == (-1, -4)


def test_a_vector_scales_either_way_round_and_cannot_be_changed():
    vector = Vector(2, 4)
    assert (2 * vector, vector * 2, vector / 2) == (Vector(4, 8), Vector(4, 8), Vector(1, 2))
    with pytest.raises(AttributeError):
        vector.x += 1
