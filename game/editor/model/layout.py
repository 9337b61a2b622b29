"""Makes the shape of a generated track.

The layout starts as the outline of a straggling clump of squares (a polyomino): its sides become
straights and its fingers hairpins. It is then skewed, rounded, and kept only if it makes a good
lap (rejection sampling). Points are complex numbers, as in `game.level.polyline`.
"""

from math import pi, tau
from random import Random

import numpy as np

from game.editor.model.sketch import MIN_BEND_RADIUS, SPACING, evenly
from game.level import polyline
from game.level.polyline import Flags, Floats, Points

COLUMNS, ROWS = 6, 4
MIN_SQUARES, MAX_SQUARES = 5, 10  # in a clump
TRIES_FOR_A_SQUARE = 20
MAX_CUT_CORNERS = 3
MAX_SKEW = 0.4  # units sideways for each unit up
MAX_TILT = 0.4  # radians
MIN_CORNER_TURN = 0.1  # radians
ARC_POINTS = 24
ARC_ROOM_SHARE = 0.99  # of a side that its two arcs may take up
SQUARE_SIDES = (52.0, 56.0, 62.0, 78.0, 96.0)  # units
JITTER = 9.0  # units that a corner may move
BEND_RADII = (25.0, 30.0, 36.0, 48.0, 70.0)  # units, where the sides leave room
MIN_LAP_LENGTH, MAX_LAP_LENGTH = 880.0, 1300.0  # units: 20 to 35 seconds
WIDTHS = (26, 28, 30, 32)  # units
NARROWS_WIDTH = 20.0  # units
MIN_GAP = 43.0  # units between the middles of two parts of the road
NEIGHBOURS = 22  # points each way that count as the same part
HAIRPIN_POINTS = 26
HAIRPIN_TURN = 0.85 * pi  # radians turned within those points
MAX_STRAIGHT_TURN = 0.01  # radians, along the longest straight
MIN_TOTAL_TURN = 1.7 * tau  # radians, left and right together; an oval has only tau
NARROWS_CHANCE = 0.5
MAX_NARROWS_CURVATURE = 0.001  # summed along the narrows
MIN_NEARBY_CURVATURE = 0.1  # summed along a stretch round the narrows, which shows a bend is near
STRAIGHT_POINTS = 30  # in the longest straight, at least
MIN_VERGES = 10.0  # units between the edges of two parts of the road


def random_loop(random: Random) -> Points:
    """The middle of a road that makes a good lap."""
    while True:
        loop = _rounded(_corners(random), random)
        if loop is not None and _is_good_lap(loop):
            return loop


def keeps_apart(loop: Points, widths: Floats) -> bool:
    """Whether a road of these widths stays clear of itself."""
    verges = abs(loop - loop[:, None]) - (widths + widths[:, None]) / 2
    return bool(verges[_is_elsewhere(len(loop))].min() > MIN_VERGES)


def _is_elsewhere(count: int) -> Flags:
    """For every pair of a loop's points, whether they are on different parts of the road."""
    indexes = np.arange(count)
    apart = abs(indexes - indexes[:, None])
    return np.asarray(np.minimum(apart, count - apart) > NEIGHBOURS)


def _polyomino(random: Random) -> list[complex]:
    """Each new square touches just one other, and none by a corner alone, so there are no holes."""
    squares = [complex(random.randrange(COLUMNS), random.randrange(ROWS))]
    wanted = random.randint(MIN_SQUARES, MAX_SQUARES)
    for _ in range(TRIES_FOR_A_SQUARE * wanted):
        way = random.choice((1, 1j, -1, -1j))
        new = random.choice(squares) + way
        ahead = [new + way * turn for turn in (0, 1, 1j, -1j, 1 + 1j, 1 - 1j)]
        fits = 0 <= new.real < COLUMNS and 0 <= new.imag < ROWS and len(squares) < wanted
        if fits and not any(square in squares for square in ahead):
            squares.append(new)
    return squares


def _outline(squares: list[complex]) -> Points:
    """The corners met on a walk round the outside of the squares."""
    sides = ((0, 1, -1j), (1, 1 + 1j, 1), (1 + 1j, 1j, 1j), (1j, 0, -1))  # from, to, and outward
    onward = {
        square + start: square + end
        for square in squares
        for start, end, outward in sides
        if square + outward not in squares
    }
    walk = [next(iter(onward))]
    while onward[walk[-1]] != walk[0]:
        walk.append(onward[walk[-1]])
    points = np.array(walk)
    return np.asarray(points[abs(polyline.curvatures(points)) > MIN_CORNER_TURN])


def _corners(random: Random) -> Points:
    """An outline with some corners cut off, then stretched, skewed, shaken and turned."""
    corners = _outline(_polyomino(random))
    for _ in range(min(random.randint(1, MAX_CUT_CORNERS), len(corners) - 4)):
        corners = np.delete(corners, random.randrange(len(corners)))
    xs, zs = (np.cumsum(random.choices(SQUARE_SIDES, k=count + 1)) for count in (COLUMNS, ROWS))
    x, z = xs[corners.real.astype(int)], zs[corners.imag.astype(int)]
    shifts = [complex(random.uniform(-1, 1), random.uniform(-1, 1)) * JITTER for _ in corners]
    corners = x + z * complex(random.uniform(-MAX_SKEW, MAX_SKEW), 1) + np.array(shifts)
    turn = np.exp(1j * (random.choice((0, pi)) + random.uniform(-MAX_TILT, MAX_TILT)))
    direction = random.choice((-1, 1))  # clockwise or not
    return np.asarray((corners - corners.mean()) * turn)[::direction]


def _rounded(corners: Points, random: Random) -> Points | None:
    """An arc in place of each corner, or None if one would be too tight."""
    sides = polyline.steps(corners)
    turns = np.angle(sides / np.roll(sides, 1))
    cuts = np.tan(abs(turns) / 2) + polyline.TINY  # of each side, for each unit of radius
    room = abs(sides) / (cuts + np.roll(cuts, -1))
    wishes = random.choices(BEND_RADII, k=len(corners))
    radii = np.minimum(wishes, ARC_ROOM_SHARE * np.minimum(room, np.roll(room, 1)))
    if radii.min() < MIN_BEND_RADIUS:
        return None
    arriving = polyline.units(np.roll(sides, 1))
    spokes = -1j * np.sign(turns) * arriving * radii
    centres = corners - arriving * cuts * radii - spokes
    shares = np.linspace(0, 1, ARC_POINTS)
    arcs = centres[:, None] + spokes[:, None] * np.exp(1j * turns[:, None] * shares)
    return evenly(arcs.ravel())


def _is_good_lap(loop: Points) -> bool:
    if not MIN_LAP_LENGTH < len(loop) * SPACING < MAX_LAP_LENGTH:
        return False
    turns = polyline.curvatures(loop) * SPACING
    has_hairpin = abs(totals(turns, HAIRPIN_POINTS)).max() > HAIRPIN_TURN
    has_straight = totals(abs(turns), STRAIGHT_POINTS).min() < MAX_STRAIGHT_TURN
    bends_both_ways = abs(turns).sum() > MIN_TOTAL_TURN
    if not (has_hairpin and has_straight and bends_both_ways):
        return False
    return bool(abs(loop - loop[:, None])[_is_elsewhere(len(loop))].min() > MIN_GAP)


def random_widths(loop: Points, random: Random) -> Floats:
    """One width all round, but half of all tracks narrow for a while on a short straight."""
    widths = np.full(len(loop), float(random.choice(WIDTHS)))
    turns = abs(polyline.curvatures(loop))
    length = STRAIGHT_POINTS // 2
    is_straight = totals(turns, length) < MAX_NARROWS_CURVATURE
    is_near_a_bend = np.roll(totals(turns, STRAIGHT_POINTS), length // 2) > MIN_NEARBY_CURVATURE
    starts = np.flatnonzero(is_straight & is_near_a_bend).tolist()
    if starts and random.random() < NARROWS_CHANCE:
        narrows = (random.choice(starts) + np.arange(length)) % len(loop)
        widths[narrows] = NARROWS_WIDTH
    return widths


def totals(values: Floats, count: int) -> Floats:
    """The sum of `count` values round the loop, from each point on."""
    return np.convolve(np.append(values, values[: count - 1]), np.ones(count), "valid")
