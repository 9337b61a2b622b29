"""A dataclass kept as versioned JSON, in a way that never loses what was there before.

A file that is damaged, newer or read-only is left exactly as it is. Saving then carries on in
name-2.json, and loading takes the highest-numbered file that can be understood.
"""

import json
import stat
from dataclasses import asdict, fields, is_dataclass
from math import isfinite
from os.path import lexists
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_args, get_origin

from game.storage.home import numbered, unused, write_atomically

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

VERSION = 1
UNUSABLE = "is damaged or from a newer game; it is left as it is"
Saved = TypeVar("Saved", bound="DataclassInstance")


class SaveFile(Generic[Saved]):
    def __init__(self, path: Path, kind: type[Saved]) -> None:
        self.value = kind()
        self.problem = ""  # for the player, if the latest file could not be used
        self._path, self._written = path, asdict(self.value)
        number = 1
        while lexists(candidate := numbered(path, number)):
            number += 1
            try:
                self.value = _load(candidate, kind)
                self._written, self.problem = asdict(self.value), ""
                is_writable = candidate.stat().st_mode & stat.S_IWUSR
                self._path = candidate if is_writable else unused(path)
            except (OSError, ValueError, OverflowError, RecursionError):
                self._path = unused(path)
                self.problem = f"{candidate.name} {UNUSABLE}"

    def save(self) -> None:
        """Writes only if something has changed. Raises OSError."""
        contents = asdict(self.value)
        if contents != self._written:
            text = json.dumps({"version": VERSION, **contents}, indent=1)
            write_atomically(self._path, text.encode())
            self._written = contents


def _load(path: Path, kind: type[Saved]) -> Saved:
    data = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(data, dict) or data.get("version") != VERSION:
        raise ValueError("not this version")
    loaded: Saved = typed(data, kind)
    return loaded


def typed(data: Any, kind: Any) -> Any:
    """JSON data as the annotated type. Raises ValueError if it has another shape."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:  # always "something | None"
        return None if data is None else typed(data, arguments[0])
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        known = {each.name: each.type for each in fields(kind) if each.name in data}
        try:
            return kind(**{name: typed(data[name], known[name]) for name in known})
        except TypeError as error:
            raise ValueError("a field is missing") from error
    if origin is dict and isinstance(data, dict):
        return {key: typed(value, arguments[1]) for key, value in data.items()}
    if origin is list and isinstance(data, list):
        return [typed(value, arguments[0]) for value in data]
    if kind is float and type(data) in (int, float) and isfinite(data):
        return float(data)
    if kind in (int, str, bool) and type(data) is kind:
        return data
    raise ValueError(f"expected {getattr(kind, '__name__', kind)}")
