"""Reads the JSON files in the user folder, so that one bad value costs only itself."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.home import files_in

Entry = TypeVar("Entry")
Contents = dict[str, Any]


def read_contents(path: Path, version: int) -> Contents | None:
    """None if the file is damaged, cannot be opened, or has another version."""
    try:
        contents = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    is_usable = isinstance(contents, dict) and contents.get("version") == version
    return contents if is_usable else None


def valid_entries(rows: Iterable[Any], kind: type[Entry]) -> list[Entry]:
    """The rows that have the right fields and sensible values, as objects of that class."""
    entries = []
    for row in rows:
        with suppress(msgspec.ValidationError):
            entries.append(msgspec.convert(row, kind))
    return entries


def numbered_files(path: Path) -> dict[int, Path]:
    """Whichever exist of name.json, name-2.json, name-3.json and so on, lowest number first."""
    pattern = re.compile(rf"{path.stem}(?:-([0-9]+))?{re.escape(path.suffix)}")
    found = {}
    for each in files_in(path.parent):
        if match := pattern.fullmatch(each.name):
            found[int(match[1] or 1)] = each
    return dict(sorted(found.items()))
