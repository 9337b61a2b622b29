"""Cross-sections of roads and trails: lookup tables from a place on the road to its colour.

A road looks the same all the way round, so one thin slice of it is painted here, coat by coat.
surfacing.py then looks each pixel of the ground up in that slice. A road's own
coats are in road_surfaces.py.

    depth:   -OUTSIDE      -1.5        0      1.2                 INSIDE
                 |   dust    | barrier |  kerb  |      tarmac       |
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.view.pictures import OUTLINE
from game.view.scenery.ribbons import STRIPE_LENGTH, Field
from game.view.themes import Colour, Theme

OUTSIDE = 6.0  # units outside the edge that a cross-section covers
INSIDE = 12.0  # units inside it
MAX_DEPTH = INSIDE - 0.1  # anything deeper looks the same as this
ENDLESS = 99  # units: further than any cross-section goes
ROWS_PER_UNIT = 32
COLUMNS = 64
OPAQUE = 255
MIN_ALPHA = 0.01  # avoids dividing by zero where nothing is painted
SECTIONS_KEPT = 4  # each scale needs its own: the overhead ground, and the three perspective maps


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
        self._tone = np.linspace(-1, 1, COLUMNS, dtype=np.float32)[np.newaxis, :]
        # Blue, green, red and alpha. The colours are premultiplied by alpha until `pixels`.
        self._planes = np.zeros((4, len(depths), COLUMNS), np.float32)

    def band(self, low: float, high: float) -> Field:
        """A line that follows the road, between two depths."""
        return self._between(self._depth, low, high)

    def crossbar(self, start: float, end: float) -> Field:
        """A line across the road, between two distances from where one stripe meets the next."""
        return self._between(self._along[np.newaxis, :], start, end)

    def every_other_stripe(self) -> Field:
        return self.crossbar(0, ENDLESS)

    def fade(self, full: float, gone: float) -> Field:
        """A gradient, from 1 at the depth `full` to 0 at the depth `gone`."""
        return np.asarray(((self._depth - gone) / (full - gone)).clip(0, 1) ** 2)

    def ridge(self, middle: float, half_width: float) -> Field:
        """A soft line, which is 1 at the depth `middle` and falls to 0 on both sides."""
        return np.asarray((1 - abs(self._depth - middle) / half_width).clip(0, 1))

    def tones(self, full: float, gone: float) -> Field:
        """A gradient across the columns, for a table in which they are tones from -1 to 1."""
        return np.asarray(((self._tone - gone) / (full - gone)).clip(0, 1))

    def tone_ridge(self, middle: float, half_width: float) -> Field:
        """Like `ridge`, but round a tone."""
        return np.asarray((1 - abs(self._tone - middle) / half_width).clip(0, 1))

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
    index = np.floor(rows) * COLUMNS
    if columns is not None:
        index += columns
    return np.asarray(index, int)


def look_up(section: Field, index: Field) -> Field:
    """The colours at these places. Anything further out than the table gets its first colour."""
    return section.take(index, mode="clip")


def look_up_toned(section: Field, depth: Field, tone: Field) -> Field:
    """The colours for these depths and tones, in a table whose columns are tones."""
    columns = (tone.clip(-1, 1) + 1) * ((COLUMNS - 1) / 2)
    return look_up(section, index_of(row_of(depth), columns))


class DesertSections(NamedTuple):
    """The layers of a level with no road."""

    trail: Field
    fence: Field


@lru_cache(maxsize=SECTIONS_KEPT)
def desert_sections(theme: Theme, scale: float) -> DesertSections:
    return DesertSections(_trail(theme, scale), _fence(theme, scale))


# The drawings. The numbers given to each mask are in units.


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
    fence.coat(theme.kerb_a, line * fence.every_other_stripe())
    return fence.pixels()
