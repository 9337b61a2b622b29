"""One sheet of the map: its scale, and labels placed so that none covers another."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import floor, log10, tau

from game.geometry.vector import Vector
from game.report.symbols import SYMBOL_RADIUS
from game.tuning import METRES_PER_UNIT

# These are in pixels.
WIDTH = 800
MAX_HEIGHT = 860
MIN_HEIGHT = 300
BORDER = 56
MAX_SCALE = 6.0  # for each unit
MAX_SCALE_BAR = 200
TICK = 6
LETTER_WIDTH, LINE_HEIGHT = 7.6, 13  # of a label
LABEL_GAP = 4  # to each side of a label, so that two numbers never read as one
CELL = 3  # the side of a square, in the grid that notes which parts of the sheet are taken
FIRST_RING, RING_SPACING = 14, 7  # from a thing to the places tried for its label
COMPASS_AT = (WIDTH - 24, 16)

# Where a label is tried, in sixteenths of a turn: beside, above, below, the corners, then the rest.
DIRECTIONS = [Vector.from_heading(tau * turn / 16) for turn in (4, 12, 0, 8, 2, 6, 10, 14)]
DIRECTIONS += [Vector.from_heading(tau * turn / 16) for turn in range(1, 16, 2)]
Pixel = tuple[float, float]


class Sheet:
    """A picture fitted round some points, with north up."""

    def __init__(self, points: Sequence[Vector]) -> None:
        xs, zs = zip(*points, strict=True)
        across, down = max(max(xs) - min(xs), 1), max(max(zs) - min(zs), 1)
        self.scale = min((WIDTH - 2 * BORDER) / across, (MAX_HEIGHT - 2 * BORDER) / down, MAX_SCALE)
        self.height = max(MIN_HEIGHT, round(down * self.scale) + 2 * BORDER)
        self._middle = Vector(max(xs) + min(xs), max(zs) + min(zs)) / 2
        self._taken: set[tuple[int, int]] = set()

    def pixel(self, point: Vector) -> Pixel:
        offset = (point - self._middle) * self.scale
        return WIDTH / 2 + offset.x, self.height / 2 - offset.z  # in SVG, y grows downward

    def shows(self, point: Vector) -> bool:
        x, y = self.pixel(point)
        return self._holds(x, y, SYMBOL_RADIUS, SYMBOL_RADIUS)

    def keep_clear(self, point: Vector) -> None:
        """No label will cover a symbol at this point."""
        self._taken.update(_cells(*self.pixel(point), SYMBOL_RADIUS, SYMBOL_RADIUS))

    def label(self, point: Vector, words: str, css_class: str) -> tuple[str, str]:
        """A leader line and its text. Greedy label placement: it takes the nearest free place."""
        x, y = self.pixel(point)
        half_width, half_height = len(words) * LETTER_WIDTH / 2, LINE_HEIGHT / 2
        for ring, way in product(range(FIRST_RING, WIDTH, RING_SPACING), DIRECTIONS):
            label_x = x + way.x * (ring + half_width - half_height)
            label_y = y - way.z * ring
            box = (label_x, label_y, half_width, half_height)
            if self._holds(*box) and self._taken.isdisjoint(_cells(*box)):
                break
        self._taken.update(_cells(label_x, label_y, half_width + LABEL_GAP, half_height))
        end_x = label_x - way.x * half_width
        end_y = label_y + way.z * half_height
        line = f'<path class="leader" d="M{x:.1f} {y:.1f}L{end_x:.1f} {end_y:.1f}"/>'
        return line, _text(label_x, label_y, words, css_class)

    def to_scale(self, drawing: str) -> str:
        """Fits a drawing that was made in units, with y as -z."""
        x, y = self.pixel(Vector(0, 0))
        return f'<g transform="translate({x:.2f} {y:.2f}) scale({self.scale:.6g})">{drawing}</g>'

    def svg(self, drawing: str) -> str:
        compass = _text(*COMPASS_AT, "N ↑", "note")
        start = f'<svg class="map" role="img" aria-label="Scale map" viewBox="0 0 {WIDTH} '
        return f'{start}{self.height}">{drawing}{self._scale_bar()}{compass}</svg>'

    def _holds(self, x: float, y: float, half_width: float, half_height: float) -> bool:
        """The top and the foot of the sheet are left for the compass and the scale bar."""
        margin = 2 * LINE_HEIGHT + half_height
        return half_width < x < WIDTH - half_width and margin < y < self.height - margin

    def _scale_bar(self) -> str:
        """The longest bar that fits and has a round length: 1, 2 or 5 times a power of ten."""
        pixels_a_metre = self.scale / METRES_PER_UNIT
        max_metres = MAX_SCALE_BAR / pixels_a_metre
        power = 10 ** floor(log10(max_metres))
        metres = max(step * power for step in (1, 2, 5) if step * power <= max_metres)
        length = metres * pixels_a_metre
        y = self.height - LINE_HEIGHT
        # In an SVG path, M moves the pen, v draws vertically and h draws horizontally.
        bar = f'<path class="scale" d="M{LINE_HEIGHT} {y}v{TICK}h{length:.1f}v{-TICK}"/>'
        return bar + _text(LINE_HEIGHT + length / 2, y - 2, f"{metres:,} m", "note")


def _cells(x: float, y: float, half_width: float, half_height: float) -> Iterator[tuple[int, int]]:
    columns = range(int((x - half_width) // CELL), int((x + half_width) // CELL) + 1)
    rows = range(int((y - half_height) // CELL), int((y + half_height) // CELL) + 1)
    return product(columns, rows)


def _text(x: float, y: float, words: str, css_class: str) -> str:
    return f'<text class="{css_class}" x="{x:.1f}" y="{y:.1f}">{words}</text>'
