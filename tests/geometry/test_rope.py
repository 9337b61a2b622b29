"""The taut rope and the loose chain."""

from collections import Counter
from itertools import pairwise
from math import pi
from random import Random

import pytest
from pytest import approx

from game.geometry.chain import Chain
from game.geometry.outline import SKIN, Outline, in_sight
from game.geometry.rope import Rope
from game.geometry.shapes import Box, Circle
from game.geometry.vector import ZERO, Vector
from tests.support import rope_checker

STRAIGHT = [ZERO, Vector(0, 30)]


def block(x, z, half=1):
    """An outline with its corners on whole numbers."""
    return Outline(Box(Vector(x, z), half - SKIN, half - SKIN))


def test_a_rope_wraps_each_corner_that_it_meets_and_unwraps_in_reverse():
    rope, outlines = Rope(ZERO, Vector(-10, 10)), [block(0, 5)]
    route = [Vector(-10, 10), Vector(10, 10), Vector(10, 0)]
    for point in route:
        rope.move_end(point, outlines)
    assert rope.points()[1:-1] == [Vector(-1, 4), Vector(-1, 6), Vector(1, 6)]
    assert rope.length() == approx(17**0.5 + 4 + 117**0.5)
    for point in reversed(route):
        rope.move_end(point, outlines)
    assert rope.pivots == []


def test_a_rope_can_wind_round_a_post_many_times_and_back():
    rope, outlines = Rope(Vector(0, -20), Vector(-8, 0)), [Outline(Circle(ZERO, 1))]
    route = [Vector.from_heading(turn / 2 - pi / 2, 8) for turn in range(40)]
    for point in route:
        rope.move_end(point, outlines)
    assert len(rope.pivots) > 30
    for point in reversed(route):
        rope.move_end(point, outlines)
    assert rope.pivots == []


@pytest.mark.parametrize("seed", range(40))
def test_any_walk_among_corners_exactly_in_line_is_undone_by_walking_back(seed):
    random = Random(seed)
    outlines = [block(random.randint(-6, 6), random.randint(-5, 6)) for _ in range(9)]
    rope, walk = Rope(Vector(0, -8), Vector(1, -8)), [Vector(1, -8)]
    while len(walk) < 25:
        point = Vector(random.randint(-9, 9), random.randint(-9, 9))
        roomy = [Outline(Box(outline.centre, 1.2, 1.2)) for outline in outlines]
        if in_sight(walk[-1], point, roomy):
            walk.append(point)
    for point in [*walk, *reversed(walk)]:
        rope.move_end(point, outlines)
        assert all(in_sight(start, end, outlines) for start, end in pairwise(rope.points()))
    assert rope.length() == approx(1)


def test_a_chain_is_straight_when_taut_and_hangs_when_slack():
    chain = Chain(STRAIGHT)
    for _ in range(30):
        chain.step(STRAIGHT, 2, [])
    assert (chain.points()[0], chain.points()[-1], len(chain.points())) == (*STRAIGHT, 21)
    assert 1 < max(abs(point.x) for point in chain.points()) < 4
    chain.step(STRAIGHT, 0, [])
    assert chain.points() == STRAIGHT


@pytest.mark.parametrize("outlines", [[], [block(1.5, 15)], [block(1.5, 15), block(-1.5, 14)]])
def test_a_chain_whips_and_then_lies_perfectly_still(outlines):
    chain, shapes = Chain(STRAIGHT), []
    for _ in range(150):
        chain.step(STRAIGHT, 2, outlines)
        shapes.append(chain.points())
        assert all(in_sight(start, end, outlines) for start, end in pairwise(chain.points()))
    assert shapes[5] != shapes[6]
    assert all(shape == shapes[-1] for shape in shapes[-30:])


def test_a_chain_of_no_length_is_harmless():
    chain = Chain([ZERO, ZERO])
    chain.step([ZERO, ZERO], 2, [])
    assert chain.points() == [ZERO, ZERO]


def test_an_independent_checker_finds_no_fault_in_random_swings():
    faults, tally = rope_checker.run(range(80))
    assert faults == {}
    assert min(tally["wraps"], tally["unwraps"], tally["reeling steps"]) > 20


def test_the_checker_does_catch_a_rope_that_ignores_obstacles(monkeypatch):
    monkeypatch.setattr(Rope, "_first_wrap", lambda *_: None)
    found = {fault for seed in range(15) for fault in rope_checker.trial(seed, Counter())}
    assert "the taut rope is inside an obstacle" in found
    assert "the taut rope is on the wrong side of an obstacle" in found
    assert "the loose rope is inside an obstacle" in found
