"""Tells a level's author which lines were left out, and why."""

from collections import defaultdict
from difflib import get_close_matches

from game.level.format.lines import MAX_QUOTE_LENGTH, Line
from game.level.kinds import KIND_OF_WORD, NOTHING_TO_PLACE
from game.translation import _, ngettext

MAX_NOTES = 30  # of each sort


def notes_on_skipped(rows: list[Line], known: list[Line]) -> list[str]:
    """`known` are the rows that became objects."""
    placed = {row.number for row in known}
    first_object = min(placed, default=0)
    titles: list[Line] = []
    unknown: dict[str, list[Line]] = defaultdict(list)
    for row in rows:
        if row.number in placed or row.word in NOTHING_TO_PLACE:
            continue
        is_title = row.number < first_object and len(row.numbers) < 2
        (titles if is_title else unknown[row.word]).append(row)
    title_note = _("line {line} is read as a title or header")
    notes = [title_note.format(line=row.number) for row in titles[:MAX_NOTES]]
    notes += [_on_unknown_type(uses) for uses in list(unknown.values())[:MAX_NOTES]]
    if len(unknown) > MAX_NOTES:
        count = len(unknown) - MAX_NOTES
        note = ngettext(
            "{count} more unknown type is left out",
            "{count} more unknown types are left out",
            count,
        )
        notes.append(note.format(count=count))
    return notes


def _on_unknown_type(uses: list[Line]) -> str:
    first = uses[0]
    if len(uses) == 1:
        note = _("line {line}: unknown type {word!r} is left out")
    else:
        note = ngettext(
            "line {line}: unknown type {word!r} is left out ({count} time)",
            "line {line}: unknown type {word!r} is left out ({count} times)",
            len(uses),
        )
    note = note.format(line=first.number, word=first.fields[0][:MAX_QUOTE_LENGTH], count=len(uses))
    if near := get_close_matches(first.word[:MAX_QUOTE_LENGTH], KIND_OF_WORD, n=1):
        return _("{note}; did you mean {word!r}?").format(
            note=note, word=KIND_OF_WORD[near[0]].word
        )
    return note
