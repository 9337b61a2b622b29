"""Keeps the records on disk, in the records/ folder.

Each run of the game writes what it earns to a file of its own, and touches no other. Loading adds
them all together. So two windows cannot overwrite each other, no lock is needed, and a file that
is damaged or deleted costs only what was in it.
"""

from pathlib import Path
from typing import Any
from uuid import uuid4

import msgspec

from game.modes.cup import CupRun
from game.storage import records_v1
from game.storage.atomic import write_atomically
from game.storage.home import changed_at, files_in, user_folder
from game.storage.records import Best, Day, HighScore, Record, Records, Trophy
from game.storage.saved_json import Contents, numbered_files, read_contents, valid_entries
from game.storage.totals import Totals, sum_of

VERSION = 2
SECTIONS: dict[str, type[Record]] = {
    "bests": Best,
    "trophies": Trophy,
    "cups": CupRun,
    "days": Day,
    "totals": Totals,
    "high_scores": HighScore,
}


class RecordBook:
    """All the player's records, and the part of them that this run of the game must save."""

    def __init__(self) -> None:
        folder = user_folder() / "records"
        self.records = Records()
        self._earned = Records()
        self._sitting = uuid4().hex
        self._path = folder / f"{self._sitting}.json"
        self._saved = self.encoded()
        self.damaged: list[Path] = []  # files that could not be read
        self._last_saved_at = 0.0
        for path in files_in(folder):
            self._load(path)
        for path in numbered_files(user_folder() / "records.json").values():
            self._migrate(path)

    @property
    def newly_damaged(self) -> list[Path]:
        """Once the game has saved again, the player has been told about a damaged file."""
        return [path for path in self.damaged if changed_at(path) > self._last_saved_at]

    def earn(self, record: Record) -> None:
        self.records.add(record)
        self._earned.add(record)

    def count(self, more: Totals) -> None:
        """Adds to the totals of this run of the game."""
        self.earn(sum_of([*self._earned.tallies.values(), more], self._sitting))

    def encoded(self) -> bytes:
        """What has been earned since the game started, ready for `save`."""
        contents = {
            "version": VERSION,
            "bests": list(self._earned.bests.values()),
            "trophies": list(self._earned.trophies.values()),
            "cups": list(self._earned.runs.values()),
            "days": list(self._earned.days.values()),
            "totals": list(self._earned.tallies.values()),
            "high_scores": list(self._earned.high_scores.values()),
        }
        return msgspec.json.format(msgspec.json.encode(contents), indent=1)

    def save(self, data: bytes) -> None:
        """Writes only if something has changed. Raises OSError."""
        if data != self._saved:
            write_atomically(self._path, data)
            self._saved = data

    def _load(self, path: Path) -> None:
        contents = read_contents(path, VERSION)
        if contents is None:
            self.damaged.append(path)
            return
        self._last_saved_at = max(self._last_saved_at, changed_at(path))
        for record in _records_in(contents):
            self.records.add(record)

    def _migrate(self, path: Path) -> None:
        """A version 1 file is read at every start, and is never changed."""
        contents = read_contents(path, version=1)
        if contents is None:
            self.damaged.append(path)
            return
        new_bests = []
        for record in _records_in(records_v1.upgraded(contents)):
            if isinstance(record, Best) and not self._has_matched(record):
                new_bests.append(record)
            else:
                self.records.add(record)
        for best in records_v1.with_medals(new_bests):
            self.earn(best)

    def _has_matched(self, best: Best) -> bool:
        known = self.records.bests.get(best.key)
        return known is not None and known.time <= best.time


def _records_in(contents: Contents) -> list[Record]:
    records: list[Record] = []
    for section, kind in SECTIONS.items():
        rows: Any = contents.get(section)
        records += valid_entries(rows if isinstance(rows, list) else [], kind)
    return records
