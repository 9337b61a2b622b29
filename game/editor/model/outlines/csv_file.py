"""Reads a centre line from a table, with a point in each row."""

import csv
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

import numpy as np

from game.editor.model.outlines.outline import (
    FAR_FROM_ZERO,
    MIN_POINTS,
    Outline,
    is_on_earth,
    projected,
    without_missing_fixes,
)
from game.level.format.lines import COMMENT, MAX_QUOTE_LENGTH, TYPOGRAPHY, number_in, numbered_lines
from game.level.format.reader import MAX_LINES
from game.level.format.thousands import reads_two_ways, without_thousands_marks
from game.level.level import LevelError
from game.level.polyline import Floats, Points
from game.translation import _

SEPARATORS = ";\t,| "
SAMPLE_LINES = 200  # that are tried with each separator
MAX_NUMBER = 1e12
MAX_DEGREES_ACROSS = 0.3  # about 30 km
# The words of a heading, such as "x_m" or "GPS Latitude (deg)", that say what the column holds.
AXIS_OF_WORD = {
    **dict.fromkeys(("x", "east", "easting"), "x"),
    **dict.fromkeys(("y", "north", "northing"), "y"),
    "z": "z",
    **dict.fromkeys(("lon", "lng", "long", "longitude"), "lon"),
    **dict.fromkeys(("lat", "latitude"), "lat"),
}
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # "posX" is two words
UNIT = re.compile(r"\s*(\(.*?\)|\[.*?\])")  # such as " (m)"
MAX_HEADING_LENGTH = 2_000  # characters in a line of headings
# In a log from a car, "Lat G" and "Long Accel" are forces, and "x vel" is a speed.
OTHER_QUANTITIES = {"g", "acc", "accel", "acceleration", "vel", "velocity", "speed", "gyro"}
OTHER_QUANTITIES |= {"err", "error", "accuracy", "std", "sigma"}
# These words leave a heading as plain as it was: "x_m" and "x_centre" both beat "x_left".
PLAIN_WORDS = {"m", "deg", "degrees", "gps", "pos", "position", "centre", "center", "mid"}
AXIS_GROUPS = (("lon", "lat"), ("x", "y", "z"), ("x", "y"), ("x", "z"))  # the best first


class Row(NamedTuple):
    """One line of the file, split into cells."""

    line: int  # from 1
    cells: list[str]

    @property
    def layout(self) -> tuple[bool, ...]:
        """For each cell, whether it is a number."""
        return tuple(number_in(cell) is not None for cell in self.cells)

    @property
    def number_count(self) -> int:
        return sum(self.layout)

    @property
    def is_point(self) -> bool:
        return self.number_count >= 2


def read_csv(text: str) -> Outline:
    text = unicodedata.normalize("NFKC", text)  # a no-break space becomes a plain one
    lines = [(number, line.strip(" ")) for number, line in numbered_lines(text)]
    data = [(number, line) for number, line in lines if line and not COMMENT.match(line)]
    if len(data) > MAX_LINES:
        raise LevelError(_("over {limit:,} rows; keep just a few laps").format(limit=MAX_LINES))
    separator = max(SEPARATORS, key=lambda each: _fit(data[:SAMPLE_LINES], each))
    rows = [_split(number, line, separator) for number, line in data]
    points = [row for row in rows if row.is_point]
    if len(points) < MIN_POINTS:
        cause = _(
            "this is not a circuit's outline; give GeoJSON, GPX, "
            "or CSV with an x and a y in each of at least {count} rows"
        )
        raise LevelError(cause.format(count=MIN_POINTS))
    points = _without_notes(points)
    heading_line, columns = _find_headings(lines[: points[0].line + SAMPLE_LINES], separator)
    # Titles above the table, notes below it and repeats of the headings are left out.
    first = heading_line + 1 if columns else points[0].line
    rows = [row for row in rows if first <= row.line <= points[-1].line]
    rows = [row for row in rows if row.number_count and not _columns_named(row.cells)]
    if len(rows) < MIN_POINTS:
        raise LevelError(_("there are too few points below the headings"), heading_line)
    return Outline(_by_headings(rows, columns) if columns else _by_position(rows))


def _without_notes(rows: list[Row]) -> list[Row]:
    """A title or a footer may hold numbers too, but has a word where the table's numbers start."""
    layouts = Counter(row.layout for row in rows)
    usual, _count = layouts.most_common(1)[0]
    first_number = usual.index(True)

    def is_in_table(row: Row) -> bool:
        if len(row.cells) == len(usual):
            return row.layout[first_number]
        return all(row.layout[first_number : first_number + 2])

    return [row for row in rows if is_in_table(row)]


def _split(number: int, line: str, separator: str) -> Row:
    if separator == " ":
        line = " ".join(line.split())
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=separator != " "))
    except csv.Error as error:
        raise LevelError(_("this line cannot be read as CSV"), number) from error
    return Row(number, [without_thousands_marks(c.translate(TYPOGRAPHY).strip()) for c in cells])


def _fit(lines: list[tuple[int, str]], separator: str) -> tuple[int, int]:
    """The right separator gives the most points, and then the fewest cells that are not numbers."""
    points = [row for each in lines if (row := _split(*each, separator)).is_point]
    return len(points), -sum(len(row.cells) - row.number_count for row in points)


def _find_headings(lines: list[tuple[int, str]], separator: str) -> tuple[int, dict[str, int]]:
    """The line that names the columns, which is often written as a comment, and what it names."""
    found: tuple[int, dict[str, int]] = (0, {})
    for number, line in lines:
        if not 0 < len(line) <= MAX_HEADING_LENGTH:
            continue
        row = _split(number, UNIT.sub(_other_quantity, line).lstrip("#/% "), separator)
        if found[1] and row.is_point:
            break
        if columns := _columns_named(row.cells):
            found = (number, columns)
    return found


def _other_quantity(unit: re.Match[str]) -> str:
    """Nothing of a unit is kept, unless it shows that the column is no place, as in "Lat (g)"."""
    words = [word.lower() for word in WORD.findall(unit[0])]
    return "".join(f"_{word}" for word in words if word in OTHER_QUANTITIES)


def _columns_named(cells: list[str]) -> dict[str, int]:
    """The column of each axis, or nothing if these cells do not name two that belong together."""
    columns: dict[str, int] = {}
    extra_words: dict[str, int] = {}  # in each axis's heading; the plainest has the fewest
    for column, cell in enumerate(cells):
        words = {word.lower() for word in WORD.findall(cell)}
        axes = {AXIS_OF_WORD[word] for word in words if word in AXIS_OF_WORD}
        if len(axes) == 1 and not words & OTHER_QUANTITIES:
            axis = axes.pop()
            extra = len(words - AXIS_OF_WORD.keys() - PLAIN_WORDS)
            if axis not in columns or extra < extra_words[axis]:
                columns[axis] = column
                extra_words[axis] = extra
    groups = [group for group in AXIS_GROUPS if all(axis in columns for axis in group)]
    if not groups:
        return {}
    plainest = min(groups, key=lambda group: max(extra_words[axis] for axis in group))
    return {axis: columns[axis] for axis in plainest}


def _by_headings(rows: list[Row], columns: dict[str, int]) -> Points:
    if "lon" in columns:
        return projected(_points(rows, columns["lon"], columns["lat"]))
    points = _points(rows, columns["x"], columns["y" if "y" in columns else "z"])
    if _looks_like_degrees(points):  # map programs call the longitude x
        return projected(points)
    if "z" in columns and all(_cell(row, columns["z"]) for row in rows):
        # Of y and z, one is the height: whichever changes less.
        with_z = _points(rows, columns["x"], columns["z"])
        return with_z if np.ptp(with_z.imag) > np.ptp(points.imag) else points
    return points


def _by_position(rows: list[Row]) -> Points:
    """The first two columns that rise and fall. One that only rises is a count or a distance."""
    columns: list[int] = []
    for column, cell in enumerate(rows[0].cells):
        if number_in(cell) is not None and len(columns) < 2:
            changes = np.diff(_numbers(rows, column))
            if changes.min() < 0 < changes.max():
                columns.append(column)
    if len(columns) < 2:
        raise LevelError(_("no two columns go round a circuit; head them x and y"), rows[0].line)
    points = _points(rows, columns[0], columns[1])
    if _looks_like_degrees(points) or _looks_like_degrees(points.imag + 1j * points.real):
        cause = _(
            "these look like degrees; add a first line, such as lat,lon, to say which is which"
        )
        raise LevelError(cause, rows[0].line)
    return points


def _looks_like_degrees(points: Points) -> bool:
    """In degrees, a circuit is a speck a long way from zero."""
    points = without_missing_fixes(points)
    size = max(np.ptp(points.real), np.ptp(points.imag))
    is_speck = size < MAX_DEGREES_ACROSS and abs(points[0]) > FAR_FROM_ZERO * size
    return bool(is_speck) and is_on_earth(points)


def _points(rows: list[Row], east_column: int, north_column: int) -> Points:
    """A row with neither, as a logger writes before it finds its satellites, is left out."""
    columns = (east_column, north_column)
    filled = [row for row in rows if any(_cell(row, column) for column in columns)] or rows
    return np.asarray(_numbers(filled, east_column) + 1j * _numbers(filled, north_column))


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _numbers(rows: list[Row], column: int) -> Floats:
    cells = {row.line: _cell(row, column) for row in rows}
    numbers = []
    for line, cell in cells.items():
        number = number_in(cell)
        if number is None or abs(number) > MAX_NUMBER:
            cause = _("column {column} is {text!r}, which is not a coordinate")
            raise LevelError(cause.format(column=column + 1, text=cell[:MAX_QUOTE_LENGTH]), line)
        numbers.append(number)
    _refuse_doubtful_marks(cells)
    return np.array(numbers)


def _refuse_doubtful_marks(cells: dict[int, str]) -> None:
    """Among whole numbers, 1,200 may be 1200 or 1.2. If all have a mark, either will do."""
    for mark in ",.":
        marked = {line: cell for line, cell in cells.items() if mark in cell}
        if 0 < len(marked) < len(cells) and all(map(reads_two_ways, marked.values())):
            line = min(marked)
            cause = _("{text!r} could be read two ways; save the numbers with no thousands marks")
            raise LevelError(cause.format(text=marked[line]), line)
