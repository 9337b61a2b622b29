"""Scales a lap to the game's size, and makes room in it for the game's wide road.

A real road is about a four-hundredth as wide as its lap is long, and ours is a fiftieth. So
hairpins have to be opened, and stretches that run side by side moved apart. Both are done a little
at a time until nothing is in the way (iterative relaxation), and the rest stays where it is.
"""

from math import pi
from typing import NamedTuple

import numpy as np

from game.editor.model.sketch import SPACING, blurred_loop, eased, evenly
from game.level import polyline
from game.level.level import LevelError
from game.level.polyline import Floats, Indexes, Points
from game.translation import _


class Size(NamedTuple):
    """One scale at which to try a circuit."""

    lap_length: float  # units
    width: float  # units
    max_drift: float  # units that the road and the true line may lie apart


# The first that keeps the shape is used. Up to 1,450 units, a lap takes 20 to 35 seconds.
SIZES = (
    Size(lap_length=1150, width=28, max_drift=8),
    Size(lap_length=1300, width=26, max_drift=14),
    Size(lap_length=1450, width=24, max_drift=28),
    Size(lap_length=1900, width=24, max_drift=32),
    Size(lap_length=2600, width=24, max_drift=40),
    Size(lap_length=3600, width=24, max_drift=60),
)
INFIELD = 6.0  # units from a road's edge to the centre of its tightest bend: room for a post
BLUR_POINTS = 2  # each way
MAX_KNOT_LENGTH = 60.0  # units: a smaller loop is a fault in the recording, and is cut out
MAX_ROUNDS = 80
PUSH_SHARE = 0.5  # of an overlap that each side gives way by in one round
MAX_PUSH = 1.5  # units in one round
PUSH_BLUR = 8  # points each way that move with one that is pushed
SLACK = 2.5  # units of room or radius that may be missing, since the last of it comes very slowly
CROSSING_SPREAD = 0.7  # the sine of the narrowest angle at which two roads may cross
MAX_CROSSINGS = 6


def fit_road(lap: Points) -> tuple[Points, float]:
    """The middle of a road, round the origin, and its width. Raises LevelError."""
    unit_lap = lap / polyline.distances(lap)[-1]
    for size in SIZES:
        true_line = evenly(unit_lap * size.lap_length)
        true_line = _without_knots(true_line - true_line.mean())
        if len(_crossings(true_line, *_close_pairs(true_line, 2 * SPACING))) > MAX_CROSSINGS:
            raise LevelError(_("the line crosses itself too often to be one circuit"))
        loop = _relaxed(blurred_loop(true_line, BLUR_POINTS), size.width / 2 + INFIELD)
        if loop is not None and _drift(loop, true_line) <= size.max_drift:
            return loop, size.width
    raise LevelError(_("the line is too tightly folded for a road to fit; is it one circuit?"))


def _relaxed(loop: Points, radius: float) -> Points | None:
    """No bend is tighter than `radius`, and other stretches are twice that far away."""
    for _round in range(MAX_ROUNDS):
        loop = evenly(loop)
        overlaps, ways_out = _overlaps(loop, radius)
        bends = abs(polyline.curvatures(loop))
        if overlaps.max() < SLACK and bends.max() < 1 / (radius - SLACK):
            return loop
        pushes = ways_out * np.minimum(PUSH_SHARE * overlaps, MAX_PUSH)
        loop = eased(loop, too_tight=bends > 1 / radius) + blurred_loop(pushes, PUSH_BLUR)
    return None


def _overlaps(loop: Points, radius: float) -> tuple[Floats, Points]:
    """For each point: by how many units another stretch is too close, and the way out."""
    here, there = _close_pairs(loop, 2 * radius)
    # Two points on the same stretch may be as close as they would be on the tightest bend.
    half_angle = _apart(here, there, len(loop)) / (2 * radius)
    wanted = 2 * radius * np.sin(np.minimum(half_angle, pi / 2))
    for one, other in _crossings(loop, here, there):
        for first, second in ((one, other), (other, one)):
            away = np.maximum(_apart(here, first, len(loop)), _apart(there, second, len(loop)))
            wanted = np.minimum(wanted, CROSSING_SPREAD * np.maximum(away - SPACING, 0))
    offsets = loop[here] - loop[there]
    missing = np.maximum(wanted - abs(offsets), 0)
    overlaps = np.zeros(len(loop))
    np.maximum.at(overlaps, here, missing)
    ways_out = np.zeros(len(loop), complex)
    np.add.at(ways_out, here, polyline.units(offsets) * missing)
    return overlaps, polyline.units(ways_out)


def _close_pairs(loop: Points, reach: float) -> tuple[Indexes, Indexes]:
    """Every two points within reach of each other, in both orders."""
    here, there = np.nonzero(abs(loop - loop[:, None]) < reach)
    return here, there


def _apart(first: Indexes, second: Indexes | int, count: int) -> Floats:
    """Units between points of a loop, along it, the shorter way round."""
    return np.asarray(polyline.steps_apart(first, second, count) * SPACING)


def _crossings(loop: Points, here: Indexes, there: Indexes) -> list[tuple[int, int]]:
    """Those of the pairs whose next steps cross: each has its ends on both sides of the other."""
    steps = polyline.steps(loop)
    following = np.roll(loop, -1)

    def straddles(line: Indexes, step: Indexes) -> polyline.Flags:
        starts_left = ((loop[step] - loop[line]) * steps[line].conj()).imag > 0
        ends_left = ((following[step] - loop[line]) * steps[line].conj()).imag > 0
        return np.asarray(starts_left != ends_left)

    are_separate = (here < there) & (_apart(here, there, len(loop)) > SPACING)
    are_touching = abs(loop[here] - loop[there]) < 2 * SPACING
    crosses = are_separate & are_touching & straddles(here, there) & straddles(there, here)
    return list(zip(here[crosses].tolist(), there[crosses].tolist(), strict=True))


def _without_knots(loop: Points) -> Points:
    is_kept = np.ones(len(loop), bool)
    for first, second in _crossings(loop, *_close_pairs(loop, 2 * SPACING)):
        if (second - first) * SPACING < MAX_KNOT_LENGTH:
            is_kept[first + 1 : second + 1] = False
        elif (len(loop) - second + first) * SPACING < MAX_KNOT_LENGTH:  # it spans the seam
            is_kept[: first + 1] = False
            is_kept[second + 1 :] = False
    return evenly(loop[is_kept]) if is_kept.any() else loop


def _drift(loop: Points, true_line: Points) -> float:
    """The Hausdorff distance: the furthest that a point of either line is from the other line."""
    gaps = abs(loop - true_line[:, None])
    return float(max(gaps.min(axis=0).max(), gaps.min(axis=1).max()))
