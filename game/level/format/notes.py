"""Tells a level's author which lines were left out, and why."""

from collections import defaultdict
from difflib import get_close_matches

from game.level.format.lines import LONGEST_QUOTE, Line
from game.level.kinds import KIND_OF_WORD, NOTHING_TO_PLACE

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
    notes = [f"line {row.number} is read as a title or header" for row in titles[:MAX_NOTES]]
    notes += [_on_unknown_type(uses) for uses in list(unknown.values())[:MAX_NOTES]]
    if len(unknown) > MAX_NOTES:
        notes.append(f"{len(unknown) - MAX_NOTES} more unknown types are left out")
    return notes


def _on_unknown_type(uses: list[Line]) -> str:
    first = uses[0]
    note = f"line {first.number}: unknown type {first.fields[0][:LONGEST_QUOTE]!r} is left out"
    if len(uses) > 1:
        note += f" ({len(uses)} times)"
    if near := get_close_matches(first.word[:LONGEST_QUOTE], KIND_OF_WORD, n=1):
        note += f"; did you mean {KIND_OF_WORD[near[0]].word!r}?"
    return note
