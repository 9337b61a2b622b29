"""Turns the text of a level file into a Document, even if some of its lines are wrong."""

from dataclasses import replace

from game.editor.model.document import Document
from game.editor.model.rows import Row
from game.level.format.lines import has_decimal_commas, numbered_lines, split_line, split_lines
from game.level.format.reader import has_height_column, parse_level
from game.level.kinds import KIND_OF_WORD
from game.level.level import Level, LevelError, Placed
from game.translation import _

# Each line is read on its own, beside a gate that tells the reader which layout the file has.
PLAIN_GATE = "Checkpoint 0.00001 1 0"
HEIGHT_GATE = "Checkpoint 0.00001 0 1 0"


def open_document(text: str, default_name: str = Level.name) -> tuple[Document, list[str]]:
    """Bad lines become comments, and are listed. Raises LevelError if that cannot mend the file."""
    whole_file = split_lines(text)
    has_heights = has_height_column(whole_file)
    gate = HEIGHT_GATE if has_heights else PLAIN_GATE
    if has_decimal_commas(whole_file):
        gate = gate.replace(".", ",")
    rows = []
    faults = []
    is_below_title = False
    for number, written in numbered_lines(text):
        line = split_line(number, written)
        row = Row(written, None, line.setting[0] if line.setting else "", has_heights)
        if line.word in KIND_OF_WORD or row.setting == "laps":
            try:
                row = replace(row, placed=_object_on(written, gate, is_below_title))
            except LevelError as error:
                faults.append(_("line {line}: {cause}").format(line=number, cause=error.cause))
                row = Row(f"# left out: {written}")
        is_below_title = is_below_title or row.placed is not None
        rows.append(row)
    level = parse_level("\n".join(row.text for row in rows), default_name)
    document = Document(tuple(rows), replace(level, objects=()), has_heights)
    return document.named(level.name), faults


def _object_on(line: str, gate: str, is_below_title: bool) -> Placed | None:
    """Reads one line as line 2 of a tiny level. A gate above it stops it passing for a title."""
    above = gate if is_below_title else ""
    level = parse_level(f"{above}\n{line}\n{gate}")
    return next((placed for placed in level.objects if placed.line == 2), None)
