"""Reads a level's text into a Level, or says exactly what is wrong with it."""

import re
from dataclasses import replace
from itertools import dropwhile, groupby
from math import isfinite
from pathlib import Path

from game.geometry.vector import Vector
from game.level import level as limits
from game.level.format.lines import (
    MAX_QUOTE_LENGTH,
    Line,
    has_decimal_commas,
    number_in,
    split_lines,
    type_word,
)
from game.level.format.notes import notes_on_skipped
from game.level.format.settings import with_settings
from game.level.format.thousands import reads_two_ways
from game.level.kinds import GATE, KIND_OF_WORD, PACE, PIT, ROAD, WAYPOINT, Kind, Quantity
from game.level.level import Level, LevelError, Placed
from game.translation import N_, _

EXAMPLE = "Checkpoint 10 120 90"
RIGHT_LINE = N_("{problem}; a right line is {example!r} (type, x, z, rotation)")
NOT_UTF_8 = N_("the file is not UTF-8 text; save it again as UTF-8")
AMBIGUOUS = N_(
    "this could be 'Type x y z' or 'Type x z rotation'. For the first, add a rotation to every "
    "line; for the second, add the line '# dunesling: 1'"
)
QUANTITY_NAMES = {
    Quantity.ROTATION: N_("rotation"),
    Quantity.WIDTH: N_("width"),
    Quantity.SPEED: N_("speed"),
    Quantity.RADIUS: N_("radius"),
}
LIKE_A_NUMBER = re.compile(r"\d|^[+-]?(nan|inf)", re.IGNORECASE)
LOOPS = (ROAD, WAYPOINT)  # kinds whose points join up, in file order
DEFAULT_ROAD_WIDTH = 28.0  # units
ROTATION_DECIMALS = 4
MEGABYTE = 1_000_000  # bytes
SQUARE_WITHIN = 1.0  # degrees from a right angle
MAX_LINES = 3 * limits.MAX_OBJECTS  # leaves room for comments, and bounds the time to refuse


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise LevelError(_("cannot be read: {reason}").format(reason=error.strerror)) from error
    if len(data) > limits.MAX_BYTES:
        raise LevelError(_("the file is over {size} MB").format(size=limits.MAX_BYTES // MEGABYTE))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise LevelError(_(NOT_UTF_8), line) from error


def read_level(path: Path) -> Level:
    return parse_level(read_text(path), default_name=path.stem)


def parse_level(text: str, default_name: str = Level.name) -> Level:
    """Reads what is written. Whether it can be raced is for `build_course` to say."""
    if "\0" in text:
        raise LevelError(_(NOT_UTF_8))
    if sum(1 for row in text.splitlines() if row.strip()) > MAX_LINES:
        cause = _("over {lines:,} lines; the limit is {objects:,} objects")
        raise LevelError(cause.format(lines=MAX_LINES, objects=limits.MAX_OBJECTS))
    lines = split_lines(text)
    rows = [line for line in lines if line.fields]
    below_title = dropwhile(_is_title, rows)
    known = [row for row in below_title if row.word in KIND_OF_WORD]
    _refuse_other_layouts(rows, known)
    _refuse_joined_lines(known)
    if len(known) > limits.MAX_OBJECTS:
        cause = _("over {limit:,} objects").format(limit=limits.MAX_OBJECTS)
        raise LevelError(cause, known[limits.MAX_OBJECTS].number)
    level = with_settings(Level(name=default_name), lines)
    has_heights = has_height_column(lines)
    notes = [*level.notes, *notes_on_skipped(rows, known), *_check_thousands(known)]
    if has_heights:
        notes.append(_("read as 'Type x y z rotation': the height column, y, is left out"))
    objects = _without_repeats([_placed(row, has_heights) for row in known])
    return replace(level, objects=objects, notes=tuple(notes))


def has_height_column(lines: list[Line]) -> bool:
    """Judged by the checkpoints, which stand on the ground: their height would always be 0."""
    if any(line.setting and line.setting[0] == "dunesling" for line in lines):
        return False
    rows = [line for line in lines if KIND_OF_WORD.get(line.word) is GATE]
    gates = [row for row in rows if len(row.numbers) >= 2]
    if not gates or any(gate.numbers[1] != 0 for gate in gates):
        return False
    if all(len(gate.numbers) == 3 for gate in gates):
        # The last number is a z or a rotation. Only right angles are surely rotations.
        for gate in gates:
            if not _is_right_angle(gate.numbers[-1]):
                raise LevelError(_(AMBIGUOUS), gate.number)
    return all(len(gate.numbers) >= 4 for gate in gates)


def wrapped_rotation(degrees: float) -> float:
    """From 0 up to 360. Rounding can give 360 itself, so it is wrapped a second time."""
    return round(degrees % 360, ROTATION_DECIMALS) % 360


def _is_right_angle(degrees: float) -> bool:
    """Whether it is close to a multiple of 90."""
    return abs((degrees + 45) % 90 - 45) <= SQUARE_WITHIN


def _with_example(problem: str, row: Line) -> LevelError:
    return LevelError(_(RIGHT_LINE).format(problem=problem, example=EXAMPLE), row.number)


def _is_title(row: Line) -> bool:
    """Such as "Tank Alley 2", or a header. "Tank abc 40 0" is an object with a mistake in it."""
    after = row.fields[1:]
    numbers = sum(bool(LIKE_A_NUMBER.search(field)) for field in after)
    is_cut_short = bool(row.comment) and not after  # such as "Wall,####,40,0"
    return not row.numbers and numbers < 2 and not is_cut_short


def _refuse_other_layouts(rows: list[Line], known: list[Line]) -> None:
    """A file whose lines mostly start with a number was written for some other program."""
    numeric = [row for row in rows if number_in(row.fields[0]) is not None]
    if len(numeric) <= len(known) or len(numeric) < 2:
        return
    if len(numeric[0].fields) == 1:
        raise _with_example(_("the file has one value a line"), numeric[0])
    raise _with_example(_("a number stands in place of the type word"), numeric[0])


def _refuse_joined_lines(rows: list[Line]) -> None:
    """Extra fields are ignored, so an object among them would be lost without a word."""
    for row in rows:
        extras = row.fields[3:]
        for word, x, z in zip(extras, extras[1:], extras[2:], strict=False):
            if type_word(word) in KIND_OF_WORD and None not in (number_in(x), number_in(z)):
                raise LevelError(_("two objects share this line; give each its own"), row.number)


def _check_thousands(rows: list[Line]) -> list[str]:
    """Gives a note on the first number, such as 1,200, whose mark may not be a decimal one."""
    odd_mark = "." if has_decimal_commas(rows) else ","
    for row in rows:
        for field in row.fields[1:]:
            if odd_mark in field and reads_two_ways(field):
                readings = {
                    "text": field,
                    "whole": field.replace(odd_mark, ""),
                    "decimal": f"{number_in(field):g}",
                }
                if odd_mark == row.separator:
                    cause = _(
                        "{text!r} could be {whole} or {decimal}; "
                        "write one of those, with no thousands mark"
                    )
                    raise LevelError(cause.format(**readings), row.number)
                note = _(
                    "line {line}: {text!r} is read as {decimal}; "
                    "if you mean {whole}, leave out the thousands mark"
                )
                return [note.format(line=row.number, **readings)]
    return []


def _placed(row: Line, has_heights: bool) -> Placed:
    kind = KIND_OF_WORD[row.word]
    fields = list(row.fields[1:])
    if has_heights and len(fields) >= 3:
        x_field, _height, z_field, *angles = fields
        if len(row.numbers) >= 6:  # turns about x, y and z, of which only y matters on the ground
            angles = angles[1:]
        fields = [x_field, z_field, *angles]
    if len(fields) < 2:
        raise _with_example(_("{word} needs an x and a z").format(word=kind.word), row)
    x_field, z_field, *rest = fields
    x, z = _number(x_field, "x", row), _number(z_field, "z", row)
    if max(abs(x), abs(z)) > limits.MAX_COORDINATE:
        cause = _("{word} lies beyond ±{limit:,.0f} units")
        raise LevelError(cause.format(word=kind.word, limit=limits.MAX_COORDINATE), row.number)
    value = None
    if rest and rest[0]:
        value = _number(rest[0], _(QUANTITY_NAMES[kind.fourth_field]), row)
    return Placed(kind, Vector(x, z), _fourth_field(kind, value, row), row.number)


def _number(field: str, meaning: str, row: Line) -> float:
    number = number_in(field)
    if number is None or not isfinite(number):
        cause = _("{field} is {text!r}, which is not a number")
        raise LevelError(cause.format(field=meaning, text=field[:MAX_QUOTE_LENGTH]), row.number)
    return number + 0.0  # adding zero turns -0.0 into 0.0


def _fourth_field(kind: Kind, value: float | None, row: Line) -> float:
    if kind is ROAD:
        width = DEFAULT_ROAD_WIDTH if value is None else value
        low, high = limits.MIN_ROAD_WIDTH, limits.MAX_ROAD_WIDTH
        if not low <= width <= high:
            cause = _("the road's width is {width:g}; it must be {low:g} to {high:g}")
            raise LevelError(cause.format(width=width, low=low, high=high), row.number)
        return width
    if kind is PIT:
        radius = PIT.radius if value is None else value
        low, high = limits.MIN_PIT_RADIUS, limits.MAX_PIT_RADIUS
        if not low <= radius <= high:
            cause = _("the pit's radius is {radius:g}; it must be {low:g} to {high:g}")
            raise LevelError(cause.format(radius=radius, low=low, high=high), row.number)
        return radius
    if kind is PACE:
        if value is None or value <= 0:
            raise LevelError(_("Pace needs a speed above 0, as in 'Pace 10 120 30'"), row.number)
        return value
    return wrapped_rotation(value or 0.0)


def _without_repeats(objects: list[Placed]) -> tuple[Placed, ...]:
    """Drops exact repeats, except where a road or a route returns to a point."""
    kept = list(dict.fromkeys(placed for placed in objects if placed.kind not in LOOPS))
    for kind in LOOPS:
        points = _first_copy([placed for placed in objects if placed.kind is kind])
        kept += [point for point, _run in groupby(points)]  # one of each run of equal points
    return tuple(sorted(kept, key=lambda placed: placed.line))


def _first_copy(points: list[Placed]) -> list[Placed]:
    """A loop that was pasted in twice would make a lap twice as long."""
    for length in range(1, len(points)):
        if len(points) % length == 0 and points[length:] == points[:-length]:
            return points[:length]
    return points
