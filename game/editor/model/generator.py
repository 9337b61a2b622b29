"""Makes a whole track from a seed.

The layout starts as the outline of a straggling clump of squares: its sides become straights and
its fingers hairpins. It is then skewed, rounded, and kept only if it makes a good lap.
"""

from contextlib import suppress
from math import pi, tau
from random import Random

import numpy as np

from game.editor.model import proposals
from game.editor.model.sketch import SPACING, TIGHTEST_BEND, evenly, road_points
from game.level import polyline
from game.level.course import build_course
from game.level.level import THEME_NAMES, Level, LevelError
from game.level.polyline import Floats, Points

COLUMNS, ROWS = 6, 4
SQUARES = (5, 10)  # fewest and most in a clump
SQUARE_SIDES = (52.0, 56.0, 62.0, 78.0, 96.0)  # units
JITTER = 9.0  # units that a corner may move
BEND_RADII = (25.0, 30.0, 36.0, 48.0, 70.0)  # units, where the sides leave room
LAP_LENGTHS = (880.0, 1300.0)  # units: 20 to 35 seconds
WIDTHS = (26, 28, 30, 32)  # units
NARROWS_WIDTH = 20.0  # units
MIN_GAP = 43.0  # units between the middles of two parts of the road
NEIGHBOURS = 22  # points each way that count as the same part
HAIRPIN_TURN, HAIRPIN_POINTS = 0.85 * pi, 26  # radians turned within so many points
STRAIGHT_POINTS = 30  # in the longest straight, at least
FEWEST_HAZARDS = 4  # counting the repair strip and boost pads

FIRST_WORDS = {
    "noon": "Amber Mirage Sirocco Scarab Jackal Saffron Nomad Oasis Sundial Caravan",
    "canyon": "Rust Condor Ember Coyote Copper Rattler Mesa Cinder Vulture Ochre",
    "salt": "Brine Crystal Chalk Flamingo Glass Ivory Quartz Halite Frost Pearl",
    "night": "Neon Midnight Flare Diesel Comet Sulphur Lantern Owl Piston Eclipse",
}
SECOND_WORDS = "Run Loop Ring Circuit Pass Gulch Sprint Reach Basin Trail Hook Coil Dash Drift"


def generate_level(seed: int) -> Level:
    """The same seed gives the same track, and it can always be raced."""
    chance = Random(f"track {seed}")
    theme = chance.choice(THEME_NAMES)
    name = f"{chance.choice(FIRST_WORDS[theme].split())} {chance.choice(SECOND_WORDS.split())}"
    while True:
        loop = _rounded(_corners(chance), chance)
        if loop is None or not _is_good_lap(loop):
            continue
        controls = road_points(loop, _widths(loop, chance))
        survey = proposals.Survey(controls)
        hazards = proposals.propose_hazards(survey, chance)
        if len(hazards) < FEWEST_HAZARDS:
            continue
        objects = (
            *controls,
            *proposals.propose_gates(survey),
            *proposals.propose_posts(survey),
            *hazards,
            *proposals.propose_landmarks(survey, chance),
        )
        with suppress(LevelError):
            return build_course(Level(objects, name, theme=theme)).level


def _clump(chance: Random) -> list[complex]:
    """Each new square touches just one other, and none by a corner alone, so there are no holes."""
    squares = [complex(chance.randrange(COLUMNS), chance.randrange(ROWS))]
    wanted = chance.randint(*SQUARES)
    for _ in range(20 * wanted):
        way = chance.choice((1, 1j, -1, -1j))
        new = chance.choice(squares) + way
        ahead = [new + way * turn for turn in (0, 1, 1j, -1j, 1 + 1j, 1 - 1j)]
        fits = 0 <= new.real < COLUMNS and 0 <= new.imag < ROWS and len(squares) < wanted
        if fits and not any(square in squares for square in ahead):
            squares.append(new)
    return squares


def _corners(chance: Random) -> Points:
    squares = _clump(chance)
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
    corners = np.array(walk)[abs(polyline.curvatures(np.array(walk))) > 0.1]
    for _ in range(min(chance.randint(1, 3), len(corners) - 4)):  # each leaves a slanting side
        corners = np.delete(corners, chance.randrange(len(corners)))
    xs, zs = (np.cumsum(chance.choices(SQUARE_SIDES, k=count + 1)) for count in (COLUMNS, ROWS))
    x, z = xs[corners.real.astype(int)], zs[corners.imag.astype(int)]
    shifts = [complex(chance.uniform(-1, 1), chance.uniform(-1, 1)) * JITTER for _ in corners]
    corners = x + z * complex(chance.uniform(-0.4, 0.4), 1) + np.array(shifts)
    turn = np.exp(1j * (chance.choice((0, pi)) + chance.uniform(-0.4, 0.4)))
    return np.asarray((corners - corners.mean()) * turn)[:: chance.choice((-1, 1))]


def _rounded(corners: Points, chance: Random) -> Points | None:
    """An arc in place of each corner, or None if one would be too tight."""
    sides = polyline.steps(corners)
    turns = np.angle(sides / np.roll(sides, 1))
    cuts = np.tan(abs(turns) / 2) + polyline.TINY  # of each side, for each unit of radius
    room = abs(sides) / (cuts + np.roll(cuts, -1))
    wishes = chance.choices(BEND_RADII, k=len(corners))
    radii = np.minimum(wishes, 0.99 * np.minimum(room, np.roll(room, 1)))
    if radii.min() < TIGHTEST_BEND:
        return None
    arriving = polyline.units(np.roll(sides, 1))
    spokes = -1j * np.sign(turns) * arriving * radii
    centres = corners - arriving * cuts * radii - spokes
    arcs = centres[:, None] + spokes[:, None] * np.exp(1j * turns[:, None] * np.linspace(0, 1, 24))
    return evenly(arcs.ravel())


def _is_good_lap(loop: Points) -> bool:
    if not LAP_LENGTHS[0] < len(loop) * SPACING < LAP_LENGTHS[1]:
        return False
    turns = polyline.curvatures(loop) * SPACING
    indexes = np.arange(len(loop))
    apart = abs(indexes - indexes[:, None])
    is_elsewhere = np.minimum(apart, len(loop) - apart) > NEIGHBOURS
    return bool(
        abs(loop - loop[:, None])[is_elsewhere].min() > MIN_GAP
        and abs(_totals(turns, HAIRPIN_POINTS)).max() > HAIRPIN_TURN
        and _totals(abs(turns), STRAIGHT_POINTS).min() < 0.01
        and abs(turns).sum() > 1.7 * tau  # it bends both ways, unlike an oval
    )


def _widths(loop: Points, chance: Random) -> Floats:
    """One width all round, but half of all tracks narrow for a while on a short straight."""
    widths = np.full(len(loop), float(chance.choice(WIDTHS)))
    turns = abs(polyline.curvatures(loop))
    is_short = np.roll(_totals(turns, STRAIGHT_POINTS), STRAIGHT_POINTS // 4) > 0.1
    starts = np.flatnonzero((_totals(turns, STRAIGHT_POINTS // 2) < 0.001) & is_short).tolist()
    if starts and chance.random() < 0.5:
        widths[(chance.choice(starts) + np.arange(STRAIGHT_POINTS // 2)) % len(loop)] = (
            NARROWS_WIDTH
        )
    return widths


def _totals(values: Floats, count: int) -> Floats:
    """The sum of `count` values round the loop, from each point on."""
    return np.convolve(np.append(values, values[: count - 1]), np.ones(count), "valid")
