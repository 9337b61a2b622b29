"""Cross-sections of roads and trails: lookup tables from a place on the road to its colour.

A road looks the same all the way round, so one thin slice of it is painted here, coat by coat.
surfacing.py then looks each pixel of the ground up in that slice.

    depth:   -OUTSIDE      -1.5        0      1.2                 INSIDE
                 |   dust    | barrier |  kerb  |      tarmac       |
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.ribbons import STRIPE_LENGTH, Field
from game.view.themes import Colour, Theme

OUTSIDE = 6.0  # units outside the edge that a cross-section covers
INSIDE = 12.0  # units inside it
MAX_DEPTH = INSIDE - 0.1  # anything deeper looks the same as this
ENDLESS = 99  # units: further than any cross-section goes
ROWS_PER_UNIT = 32
COLUMNS = 64
KERB_WIDTH = 1.2  # units
KERB_START = -0.5  # the kerb starts under the barrier, so that no gap shows between them
BARRIER_OUTLINE = 0.16  # units
OPAQUE = 255
MIN_ALPHA = 0.01  # avoids dividing by zero where nothing is painted
SECTIONS_KEPT = 6  # each scale of the ground needs its own


class CrossSection:
    """A small picture that is being painted.

    Its rows run from outside the edge to inside it. Its columns run along the road, from the middle
    of one stripe of kerb to the middle of the next. The methods that return a Field make *masks*,
    which say from 0 to 1 how much of each pixel to cover. Two masks multiplied give their overlap.
    """

    def __init__(self, scale: float) -> None:
        self._scale = scale  # pixels a unit of the ground that it will be used for
        depths = np.arange(-OUTSIDE, INSIDE, 1 / ROWS_PER_UNIT, dtype=np.float32)
        self._depth = depths[:, np.newaxis]
        self._along = np.linspace(-STRIPE_LENGTH / 2, STRIPE_LENGTH / 2, COLUMNS, dtype=np.float32)
        # Blue, green, red and alpha. The colours are premultiplied by alpha until `pixels`.
        self._planes = np.zeros((4, len(depths), COLUMNS), np.float32)

    def band(self, low: float, high: float) -> Field:
        """A line that follows the road, between two depths."""
        return self._between(self._depth, low, high)

    def crossbar(self, start: float, end: float) -> Field:
        """A line across the road, between two distances from where one stripe meets the next."""
        return self._between(self._along[np.newaxis, :], start, end)

    def fade(self, full: float, gone: float) -> Field:
        """A gradient, from 1 at the depth `full` to 0 at the depth `gone`."""
        return np.asarray(((self._depth - gone) / (full - gone)).clip(0, 1) ** 2)

    def ridge(self, middle: float, half_width: float) -> Field:
        """A soft line, which is 1 at the depth `middle` and falls to 0 on both sides."""
        return np.asarray((1 - abs(self._depth - middle) / half_width).clip(0, 1))

    def coat(self, colour: Colour, mask: Field, opacity: float = 1.0) -> None:
        """Paints over what is there already (alpha blending)."""
        red, green, blue = colour
        paint = np.array([blue, green, red, OPAQUE], np.float32).reshape(4, 1, 1)
        # Most coats are thin lines, so only the rows that they touch are blended.
        touched = np.flatnonzero(mask.any(axis=1))
        rows = slice(touched[0], touched[-1] + 1)
        self._planes[:, rows] += (paint - self._planes[:, rows]) * (mask[rows] * opacity)

    def pixels(self) -> Field:
        """The finished table: row after row, with each pixel's four bytes as one 32-bit number."""
        *colours, alpha = self._planes
        unmultiply = OPAQUE / np.maximum(alpha, MIN_ALPHA)
        picture = np.dstack([*(plane * unmultiply for plane in colours), alpha])
        return picture.astype(np.uint8).view(np.uint32).ravel()

    def _between(self, values: Field, low: float, high: float) -> Field:
        """Anti-aliasing: a pixel that lies on an edge is partly covered, so edges look smooth."""
        past_low = ((values - low) * self._scale + 0.5).clip(0, 1)
        past_high = ((values - high) * self._scale + 0.5).clip(0, 1)
        return np.asarray(past_low - past_high)


def row_of(depth: Field) -> Field:
    """The table's row for each depth. The half makes `index_of` round to the nearest."""
    return np.asarray((np.minimum(depth, MAX_DEPTH) + OUTSIDE) * ROWS_PER_UNIT + 0.5)


def column_of(stripes: Field) -> Field:
    """The column for each distance along the road, in stripes.

    It goes to and fro (a triangle wave). That has no jumps, so it can be interpolated.
    """
    return np.asarray(abs(stripes % 2 - 1) * (COLUMNS - 1) + 0.5)


def index_of(rows: Field, columns: Field | None = None) -> Field:
    """Where these pixels are in a finished table. Without columns, the first column is used."""
    index = rows.astype(int) * COLUMNS
    if columns is not None:
        index += columns.astype(int)
    return np.asarray(index)


def look_up(section: Field, index: Field) -> Field:
    """The colours at these places. Anything further out than the table gets its first colour."""
    return section.take(index, mode="clip")


class RoadSections(NamedTuple):
    """The layers of a road, from the bottom up."""

    tarmac: Field
    barrier_shadow: Field
    barrier: Field


class DesertSections(NamedTuple):
    """The layers of a level with no road."""

    trail: Field
    fence: Field


@lru_cache(maxsize=SECTIONS_KEPT)
def road_sections(theme: Theme, scale: float) -> RoadSections:
    return RoadSections(_tarmac(theme, scale), _shadow(theme, scale), _barrier(theme, scale))


@lru_cache(maxsize=SECTIONS_KEPT)
def desert_sections(theme: Theme, scale: float) -> DesertSections:
    return DesertSections(_trail(theme, scale), _fence(theme, scale))


# The drawings. The numbers given to each mask are in units.


def _tarmac(theme: Theme, scale: float) -> Field:
    road = CrossSection(scale)
    dusty_verge = road.fade(full=-BARRIER_WIDTH, gone=-OUTSIDE)
    surface = road.band(-BARRIER_WIDTH / 2, ENDLESS)
    worn_middle = road.fade(full=INSIDE - 1, gone=1)
    edge_line = road.band(2.0, 2.25)
    kerb_outline = road.band(KERB_START, KERB_WIDTH + 0.14)
    kerb = road.band(KERB_START, KERB_WIDTH)
    barrier_foot = road.band(KERB_START, ENDLESS) * road.fade(full=0, gone=KERB_WIDTH)
    road.coat(theme.dust, dusty_verge, opacity=0.55)
    road.coat(mixed(theme.road, WHITE, 0.05), surface)
    road.coat(mixed(theme.road, OUTLINE, 0.5), worn_middle, opacity=0.6)
    road.coat(OUTLINE, surface * _slab_joint(road), opacity=0.22)
    road.coat(theme.road_line, edge_line, opacity=0.7)
    road.coat(OUTLINE, kerb_outline, opacity=0.6)
    road.coat(theme.kerb_b, kerb)
    road.coat(theme.kerb_a, kerb * _every_other_stripe(road))
    road.coat(theme.shadow, barrier_foot, opacity=0.3)
    return road.pixels()


def _shadow(theme: Theme, scale: float) -> Field:
    shadow = CrossSection(scale)
    # Cutting the top off a ridge leaves an even shadow with soft edges.
    ridge = shadow.ridge(middle=-BARRIER_WIDTH / 2, half_width=BARRIER_WIDTH)
    shadow.coat(theme.shadow, (ridge * BARRIER_WIDTH).clip(0, 0.7), opacity=0.42)
    return shadow.pixels()


def _barrier(theme: Theme, scale: float) -> Field:
    wall = CrossSection(scale)
    back = BARRIER_OUTLINE - BARRIER_WIDTH
    front = -BARRIER_OUTLINE
    top = wall.band(back, front)
    shaded_side = wall.band(back, -1.05)
    highlight = wall.band(-0.4, front)
    stripe = wall.band(-0.95, -0.55)
    joint = top * wall.crossbar(-0.09, 0.09)
    wall.coat(OUTLINE, wall.band(-BARRIER_WIDTH, 0))
    wall.coat(theme.barrier, top)
    wall.coat(theme.shadow, shaded_side, opacity=0.25)
    wall.coat(WHITE, highlight, opacity=0.4)
    wall.coat(theme.barrier_stripe, stripe)
    wall.coat(OUTLINE, joint, opacity=0.8)
    if theme.dark:  # the stripe is a neon tube
        glow = wall.ridge(middle=-BARRIER_WIDTH / 2, half_width=3.2) ** 2
        tube = wall.band(-0.82, -0.68) * (1 - _slab_joint(wall))
        wall.coat(theme.barrier_stripe, glow, opacity=0.4)
        wall.coat(WHITE, tube, opacity=0.7)
    return wall.pixels()


def _trail(theme: Theme, scale: float) -> Field:
    """Worn ground with ruts in it. Each rut is a dark groove with a pale lip."""
    trail = CrossSection(scale)
    trail.coat(theme.dust, trail.fade(full=-0.5, gone=-3.5), opacity=0.7)
    trail.coat(theme.trail, trail.fade(full=0.8, gone=-1.2), opacity=0.92)
    darkness_at_depth = {1.2: 0.16, 2.5: 0.1, 3.3: 0.2, 5.0: 0.13}
    for depth, darkness in darkness_at_depth.items():
        groove = trail.ridge(middle=depth, half_width=0.45)
        lip = trail.band(depth + 0.45, depth + 0.65)
        trail.coat(theme.shadow, groove, opacity=darkness)
        trail.coat(theme.dust, lip, opacity=0.22)
    return trail.pixels()


def _fence(theme: Theme, scale: float) -> Field:
    """A striped line on the boundary, with darker sand beyond it."""
    fence = CrossSection(scale)
    deep_sand = fence.band(-ENDLESS, 0) * (0.16 + 0.14 * fence.fade(full=-OUTSIDE, gone=0.1))
    outline = fence.band(-0.5, 0.5)
    line = fence.band(-0.36, 0.36)
    fence.coat(theme.shadow, deep_sand)
    fence.coat(OUTLINE, outline, opacity=0.8)
    fence.coat(theme.kerb_b, line)
    fence.coat(theme.kerb_a, line * _every_other_stripe(fence))
    return fence.pixels()


def _slab_joint(section: CrossSection) -> Field:
    return section.crossbar(-0.06, 0.06)


def _every_other_stripe(section: CrossSection) -> Field:
    return section.crossbar(0, ENDLESS)
