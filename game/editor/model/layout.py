"""Makes the shape of a generated track.

The layout starts as the outline of a straggling clump of squares (a polyomino): its sides become
straights and its fingers hairpins. It is then skewed, rounded, and kept only if it makes a good
lap (rejection sampling). Points are complex numbers, as in `game.level.polyline`.
"""

from dataclasses import dataclass
from math import pi, tau
from random import Random

import numpy as np

from game.editor.model.sketch import MIN_BEND_RADIUS, SPACING, evenly
from game.level import polyline
from game.level.polyline import Flags, Floats, Points

COLUMNS, ROWS = 6, 4
TRIES_FOR_A_SQUARE = 20
MAX_SKEW = 0.4  # units sideways for each unit up
MAX_TILT = 0.4  # radians
MIN_CORNER_TURN = 0.1  # radians
SHARP_TURN = 0.6 * pi  # radians: at such a corner, a swing nearly always pays
ARC_POINTS = 24
ARC_ROOM_SHARE = 0.99  # of a side that its two arcs may take up
JITTER = 9.0  # units that a corner may move
WIDTHS = (26, 28, 30, 32)  # units
NARROWS_WIDTH = 20.0  # units
MIN_GAP = 43.0  # units between the middles of two parts of the road
NEIGHBOURS = 22  # points each way that count as the same part
HAIRPIN_POINTS = 26
HAIRPIN_TURN = 0.85 * pi  # radians turned within those points
MAX_STRAIGHT_TURN = 0.01  # radians, along the longest straight
NARROWS_CHANCE = 0.5
MAX_NARROWS_CURVATURE = 0.001  # summed along the narrows
MIN_NEARBY_CURVATURE = 0.1  # summed along a stretch round the narrows, which shows a bend is near
STRAIGHT_POINTS = 30  # in the longest straight, at least
MIN_VERGES = 10.0  # units between the edges of two parts of the road


@dataclass(frozen=True)
class Style:
    """The character of a lap. Each asks something else of a car, and so suits other hulls."""

    squares: tuple[int, int]  # the fewest and the most in the clump
    cut_corners: tuple[int, int]  # the same. Cutting one off sharpens its neighbours
    min_sharp_corners: int
    square_sides: tuple[float, ...]  # units
    bend_radii: tuple[float, ...]  # units, where the sides leave room
    min_straight: float  # units from one bend to the next
    lap_lengths: tuple[float, float]  # the least and the most units: 20 to 35 seconds
    min_total_turn: float  # radians, left and right together; an oval has only tau


# One bend runs into the next, so many must be steered round, and grip counts.
WINDING = Style(
    squares=(5, 10),
    cut_corners=(1, 3),
    min_sharp_corners=0,
    square_sides=(52.0, 56.0, 62.0, 78.0, 96.0),
    bend_radii=(25.0, 30.0, 36.0, 48.0, 70.0),
    min_straight=0.0,
    lap_lengths=(880.0, 1300.0),
    min_total_turn=1.7 * tau,
)
# Tight bends, each with room to line up for its post, so the rope counts.
SLINGING = Style(
    squares=(6, 10),
    cut_corners=(3, 6),
    min_sharp_corners=4,
    square_sides=(90.0, 100.0, 110.0, 120.0),
    bend_radii=(24.0, 26.0, 28.0),
    min_straight=30.0,
    lap_lengths=(1000.0, 1450.0),
    min_total_turn=1.6 * tau,
)
# Long straights and few bends, so top speed counts.
FAST = Style(
    squares=(3, 5),
    cut_corners=(1, 3),
    min_sharp_corners=2,
    square_sides=(100.0, 130.0, 160.0, 190.0),
    bend_radii=(26.0, 28.0, 30.0),
    min_straight=70.0,
    lap_lengths=(1100.0, 1450.0),
    min_total_turn=1.15 * tau,
)
STYLES = (WINDING, SLINGING, FAST)


def random_loop(style: Style, random: Random) -> Points:
    """The middle of a road that makes a good lap."""
    while True:
        loop = _rounded(_corners(style, random), style, random)
        if loop is not None and _is_good_lap(loop, style):
            return loop


def keeps_apart(loop: Points, widths: Floats) -> bool:
    """Whether a road of these widths stays clear of itself."""
    verges = abs(loop - loop[:, None]) - (widths + widths[:, None]) / 2
    return bool(verges[_is_elsewhere(len(loop))].min() > MIN_VERGES)


def _is_elsewhere(count: int) -> Flags:
    """For every pair of a loop's points, whether they are on different parts of the road."""
    indexes = np.arange(count)
    return polyline.steps_apart(indexes, indexes[:, None], count) > NEIGHBOURS


def _polyomino(style: Style, random: Random) -> list[complex]:
    """Each new square touches just one other, and none by a corner alone, so there are no holes."""
    squares = [complex(random.randrange(COLUMNS), random.randrange(ROWS))]
    wanted = random.randint(*style.squares)
    for _ in range(TRIES_FOR_A_SQUARE * wanted):
        way = random.choice((1, 1j, -1, -1j))
        new = random.choice(squares) + way
        ahead = [new + way * turn for turn in (0, 1, 1j, -1j, 1 + 1j, 1 - 1j)]
        fits = 0 <= new.real < COLUMNS and 0 <= new.imag < ROWS
        if fits and not any(square in squares for square in ahead):
            squares.append(new)
        if len(squares) == wanted:
            break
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


def _corners(style: Style, random: Random) -> Points:
    """An outline with some corners cut off, then stretched, skewed, shaken and turned."""
    corners = _outline(_polyomino(style, random))
    for _ in range(min(random.randint(*style.cut_corners), len(corners) - 4)):
        corners = np.delete(corners, random.randrange(len(corners)))
    xs = np.cumsum(random.choices(style.square_sides, k=COLUMNS + 1))
    zs = np.cumsum(random.choices(style.square_sides, k=ROWS + 1))
    x, z = xs[corners.real.astype(int)], zs[corners.imag.astype(int)]
    shifts = [complex(random.uniform(-1, 1), random.uniform(-1, 1)) * JITTER for _ in corners]
    corners = x + z * complex(random.uniform(-MAX_SKEW, MAX_SKEW), 1) + np.array(shifts)
    turn = np.exp(1j * (random.choice((0, pi)) + random.uniform(-MAX_TILT, MAX_TILT)))
    direction = random.choice((-1, 1))  # clockwise or not
    return np.asarray((corners - corners.mean()) * turn)[::direction]


def _rounded(corners: Points, style: Style, random: Random) -> Points | None:
    """An arc in place of each corner, or None if too few are sharp or one would be too tight."""
    sides = polyline.steps(corners)
    turns = np.angle(sides / np.roll(sides, 1))
    if np.count_nonzero(abs(turns) > SHARP_TURN) < style.min_sharp_corners:
        return None
    cuts = np.tan(abs(turns) / 2) + polyline.TINY  # of each side, for each unit of radius
    room = (abs(sides) - style.min_straight) / (cuts + np.roll(cuts, -1))
    wishes = random.choices(style.bend_radii, k=len(corners))
    radii = np.minimum(wishes, ARC_ROOM_SHARE * np.minimum(room, np.roll(room, 1)))
    if radii.min() < MIN_BEND_RADIUS:
        return None
    arriving = polyline.units(np.roll(sides, 1))
    spokes = -1j * np.sign(turns) * arriving * radii
    centres = corners - arriving * cuts * radii - spokes
    shares = np.linspace(0, 1, ARC_POINTS)
    arcs = centres[:, None] + spokes[:, None] * np.exp(1j * turns[:, None] * shares)
    return evenly(arcs.ravel())


def _is_good_lap(loop: Points, style: Style) -> bool:
    shortest, longest = style.lap_lengths
    if not shortest < len(loop) * SPACING < longest:
        return False
    turns = polyline.curvatures(loop) * SPACING
    has_hairpin = abs(totals(turns, HAIRPIN_POINTS)).max() > HAIRPIN_TURN
    has_straight = totals(abs(turns), STRAIGHT_POINTS).min() < MAX_STRAIGHT_TURN
    bends_both_ways = abs(turns).sum() > style.min_total_turn
    if not (has_hairpin and has_straight and bends_both_ways):
        return False
    return bool(abs(loop - loop[:, None])[_is_elsewhere(len(loop))].min() > MIN_GAP)


def random_widths(loop: Points, random: Random) -> Floats:
    """One width all round, but a straight next to a bend, if there is one, may be narrower."""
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
