"""Reads a level's text into a Level, or says exactly what is wrong with it."""

import re
from dataclasses import replace
from itertools import dropwhile, groupby
from math import isfinite
from pathlib import Path

from game.geometry.vector import Vector
from game.level import level as limits
from game.level.format.lines import (
    LONGEST_QUOTE,
    Line,
    has_decimal_commas,
    number_in,
    split_lines,
    type_word,
)
from game.level.format.notes import notes_on_skipped
from game.level.format.settings import with_settings
from game.level.format.thousands import reads_two_ways
from game.level.kinds import GATE, KIND_OF_WORD, PACE, ROAD, WAYPOINT, Kind
from game.level.level import Level, LevelError, Placed

RIGHT_LINE = "a right line is 'Checkpoint 10 120 90' (type, x, z, rotation)"
NOT_UTF_8 = "the file is not UTF-8 text; save it again as UTF-8"
AMBIGUOUS = (
    "this could be 'Type x y z' or 'Type x z rotation'. For the first, add a rotation to every "
    "line; for the second, add the line '# dunesling: 1'"
)
LIKE_A_NUMBER = re.compile(r"\d|^[+-]?(nan|inf)", re.IGNORECASE)
LOOPS = (ROAD, WAYPOINT)  # kinds whose points join up, in file order
DEFAULT_ROAD_WIDTH = 28.0  # units
SQUARE_WITHIN = 1.0  # degrees from a right angle
MAX_LINES = 3 * limits.MAX_OBJECTS  # leaves room for comments, and bounds the time to refuse


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise LevelError(f"cannot be read: {error.strerror}") from error
    if len(data) > limits.MAX_BYTES:
        raise LevelError(f"the file is over {limits.MAX_BYTES // 1_000_000} MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise LevelError(NOT_UTF_8, line) from error


def read_level(path: Path) -> Level:
    return parse_level(read_text(path), default_name=path.stem)


def parse_level(text: str, default_name: str = Level.name) -> Level:
    """Reads what is written. Whether it can be raced is for `build_course` to say."""
    if "\0" in text:
        raise LevelError(NOT_UTF_8)
    if sum(1 for row in text.splitlines() if row.strip()) > MAX_LINES:
        raise LevelError(f"over {MAX_LINES:,} lines; the limit is {limits.MAX_OBJECTS:,} objects")
    lines = split_lines(text)
    rows = [line for line in lines if line.fields]
    below_title = dropwhile(_is_title, rows)
    known = [row for row in below_title if row.word in KIND_OF_WORD]
    _refuse_other_layouts(rows, known)
    _refuse_joined_lines(known)
    if len(known) > limits.MAX_OBJECTS:
        raise LevelError(f"over {limits.MAX_OBJECTS:,} objects", known[limits.MAX_OBJECTS].number)
    level = with_settings(Level(name=default_name), lines)
    heights = has_height_column(lines)
    notes = [*level.notes, *notes_on_skipped(rows, known), *_check_thousands(known)]
    if heights:
        notes.append("read as 'Type x y z rotation': the height column, y, is left out")
    objects = _without_repeats([_placed(row, heights) for row in known])
    return replace(level, objects=objects, notes=tuple(notes))


def has_height_column(lines: list[Line]) -> bool:
    """Judged by the checkpoints, which stand on the ground: their height would always be 0."""
    if any(line.setting and line.setting[0] == "dunesling" for line in lines):
        return False
    rows = [line for line in lines if KIND_OF_WORD.get(line.word) is GATE]
    gates = [(numbers, row.number) for row in rows if len(numbers := row.numbers) >= 2]
    if not gates or any(numbers[1] != 0 for numbers, _ in gates):
        return False
    if all(len(numbers) == 3 for numbers, _ in gates):
        for (_, _, third), line in gates:
            if abs((third + 45) % 90 - 45) > SQUARE_WITHIN:
                raise LevelError(AMBIGUOUS, line)
    return all(len(numbers) >= 4 for numbers, _ in gates)


def _is_title(row: Line) -> bool:
    """Such as "Tank Alley 2", or a header. "Tank abc 40 0" is an object with a mistake in it."""
    after = row.fields[1:]
    numbers = sum(bool(LIKE_A_NUMBER.search(field)) for field in after)
    is_cut_short = bool(row.comment) and not after  # such as "Wall,####,40,0"
    return not row.numbers and numbers < 2 and not is_cut_short


def _refuse_other_layouts(rows: list[Line], known: list[Line]) -> None:
    numeric = [row for row in rows if number_in(row.fields[0]) is not None]
    if len(numeric) <= len(known) or len(numeric) < 2:
        return
    if len(numeric[0].fields) == 1:
        raise LevelError(f"the file has one value a line; {RIGHT_LINE}", numeric[0].number)
    raise LevelError(f"a number stands in place of the type word; {RIGHT_LINE}", numeric[0].number)


def _refuse_joined_lines(rows: list[Line]) -> None:
    """Extra fields are ignored, so an object among them would be lost without a word."""
    for row in rows:
        extras = row.fields[3:]
        for word, x, z in zip(extras, extras[1:], extras[2:], strict=False):
            if type_word(word) in KIND_OF_WORD and None not in (number_in(x), number_in(z)):
                raise LevelError("two objects share this line; give each its own", row.number)


def _check_thousands(rows: list[Line]) -> list[str]:
    """Gives a note on the first number, such as 1,200, whose mark may not be a decimal one."""
    odd_mark = "." if has_decimal_commas(rows) else ","
    for row in rows:
        for field in row.fields[1:]:
            if odd_mark in field and reads_two_ways(field):
                whole, decimal = field.replace(odd_mark, ""), f"{number_in(field):g}"
                if odd_mark == row.separator:
                    cause = f"{field!r} could be {whole} or {decimal}; write one of those"
                    raise LevelError(f"{cause}, with no thousands mark", row.number)
                advice = f"if you mean {whole}, leave out the thousands mark"
                return [f"line {row.number}: {field!r} is read as {decimal}; {advice}"]
    return []


def _placed(row: Line, heights: bool) -> Placed:
    kind, fields = KIND_OF_WORD[row.word], list(row.fields[1:])
    if heights and len(fields) >= 3:
        angles = row.numbers[3:]
        fields = [fields[0], fields[2], *(fields[4:5] if len(angles) >= 3 else fields[3:4])]
    if len(fields) < 2:
        raise LevelError(f"{kind.word} needs an x and a z; {RIGHT_LINE}", row.number)
    x, z = _number(fields[0], "x", row), _number(fields[1], "z", row)
    if max(abs(x), abs(z)) > limits.FURTHEST:
        raise LevelError(f"{kind.word} lies beyond ±{limits.FURTHEST:,.0f} units", row.number)
    value = _number(fields[2], kind.fourth_field, row) if len(fields) > 2 and fields[2] else None
    return Placed(kind, Vector(x, z), _fourth_field(kind, value, row), row.number)


def _number(field: str, meaning: str, row: Line) -> float:
    number = number_in(field)
    if number is None or not isfinite(number):
        raise LevelError(
            f"{meaning} is {field[:LONGEST_QUOTE]!r}, which is not a number", row.number
        )
    return number + 0.0  # adding zero turns -0.0 into 0.0


def _fourth_field(kind: Kind, value: float | None, row: Line) -> float:
    if kind is ROAD:
        width = DEFAULT_ROAD_WIDTH if value is None else value
        if not limits.NARROWEST_ROAD <= width <= limits.WIDEST_ROAD:
            allowed = f"{limits.NARROWEST_ROAD:g} to {limits.WIDEST_ROAD:g}"
            raise LevelError(f"the road's width is {width:g}; it must be {allowed}", row.number)
        return width
    if kind is PACE:
        if value is None or value <= 0:
            raise LevelError("Pace needs a speed above 0, as in 'Pace 10 120 30'", row.number)
        return value
    return round((value or 0.0) % 360, 4) % 360


def _without_repeats(objects: list[Placed]) -> tuple[Placed, ...]:
    """Drops exact repeats, except where a road or a route returns to a point."""
    kept = list(dict.fromkeys(placed for placed in objects if placed.kind not in LOOPS))
    for kind in LOOPS:
        points = _first_copy([placed for placed in objects if placed.kind is kind])
        kept += [point for point, _ in groupby(points)]  # one of each run of equal points
    return tuple(sorted(kept, key=lambda placed: placed.line))


def _first_copy(points: list[Placed]) -> list[Placed]:
    """A loop that was pasted in twice would make a lap twice as long."""
    for length in range(1, len(points)):
        if len(points) % length == 0 and points[length:] == points[:-length]:
            return points[:length]
    return points
