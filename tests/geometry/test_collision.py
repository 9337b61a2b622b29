"""The plain collision tests, the eight regions and sweeping."""

from math import pi, sqrt

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from game.geometry.collision import (
    Region,
    bounced,
    circle_touches,
    circle_touches_box,
    circle_touches_circle,
    normal_at,
    point_in_box,
    region_of,
)
from game.geometry.shapes import Box, Circle
from game.geometry.sweep import segment_enters_box, sweep
from game.geometry.vector import ZERO, Vector

numbers, sizes, angles = st.floats(-20, 20), st.floats(0, 8), st.floats(-pi, pi)
vectors = st.builds(Vector, numbers, numbers)
shapes = st.builds(Box, vectors, sizes, sizes, angles) | st.builds(Circle, vectors, sizes)
BOX = Box(ZERO, 2, 5)


def test_point_in_box():
    assert point_in_box(Vector(1.9, -4.9), BOX)
    assert not point_in_box(Vector(2.1, 0), BOX)
    assert point_in_box(Vector(4.9, 0), Box(ZERO, 2, 5, pi / 2))


def test_a_circle_meets_a_boxs_corner_later_than_its_faces():
    assert circle_touches_box(Vector(2.9, 0), 1, BOX)
    assert circle_touches_box(Vector(2.7, 5.7), 1, BOX)
    assert not circle_touches_box(Vector(2.9, 5.9), 1, BOX)


def test_circle_against_circle():
    assert circle_touches_circle(Vector(3, 4), 2, Circle(ZERO, 3))
    assert not circle_touches_circle(Vector(3, 4), 1.9, Circle(ZERO, 3))


@pytest.mark.parametrize("heading", [0, 0.7, pi])
@pytest.mark.parametrize("region", Region)
def test_each_of_the_eight_regions_gives_its_normal(region, heading):
    box, (side, end) = Box(Vector(7, -3), 2, 5, heading), region.value
    point = box.to_world(Vector(3 * side, 6 * end))
    assert len(Region) == 8
    assert region_of(point, box) is region
    assert normal_at(point, box).distance_to(Vector(side, end).unit().rotated(heading)) < 1e-9


@given(vectors, angles, st.floats(0, 1))
def test_a_bounce_never_adds_energy_and_never_leaves_a_car_approaching(
    velocity, angle, restitution
):
    normal = Vector.from_heading(angle)
    after = bounced(velocity, normal, restitution)
    assert after.length() <= velocity.length() + 1e-9
    assert after.dot(normal) >= -1e-9
    assert normal.cross(after) == approx(normal.cross(velocity), abs=1e-9)


@given(vectors, vectors, shapes)
def test_a_sweep_stops_exactly_at_the_first_touch(start, aim, shape):
    assume(not circle_touches(start, 1.61, shape))
    move = shape.centre + aim * 0.4 - start
    fraction = sweep(start, move, 1.6, shape)
    free = move * (1 if fraction is None else fraction)
    assert not any(circle_touches(start + free * (n / 50), 1.599, shape) for n in range(51))
    assert fraction is None or circle_touches(start + free, 1.601, shape)


def test_a_touching_circle_may_slide_or_leave_but_not_go_in():
    start = Vector(3, 0)
    assert sweep(start, Vector(-1, 1), 1, BOX) == 0
    assert sweep(start, Vector(0, 9), 1, BOX) is None
    assert sweep(start, Vector(1, 0), 1, BOX) is None


def test_a_sweep_finds_a_corner_and_a_wall_of_no_width():
    assert sweep(Vector(5, 8), Vector(-3, -3), 1, BOX) == approx(1 - 1 / sqrt(18))
    assert sweep(Vector(-500, 0), Vector(1000, 0), 1, Box(ZERO, 0, 5)) == approx(0.499)


def test_a_segment_enters_a_box_even_if_both_ends_are_outside():
    assert segment_enters_box(Vector(-10, 0), Vector(10, 0), BOX) == approx(0.4)
    assert segment_enters_box(Vector(-10, 6), Vector(10, 6), BOX) is None
    assert segment_enters_box(ZERO, ZERO, BOX) == 0
