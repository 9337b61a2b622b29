"""Keeps the tour's stars on disk, in the tour/ folder.

As with the records, each run of the game writes only a file of its own, and loading takes the union
of them all. So two windows cannot overwrite each other, and a damaged file costs only itself.
"""

from collections.abc import Collection
from pathlib import Path
from uuid import uuid4

import msgspec

from game.storage.atomic import write_atomically
from game.storage.home import files_in, user_folder
from game.storage.saved_json import read_contents, valid_entries
from game.tour.tour import Star

VERSION = 1


class TourProgress:
    """Every star that the player has, and those of them that this run of the game must save.

    It is empty until `load` is called, which the map does whenever it is opened.
    """

    def __init__(self) -> None:
        self._folder = user_folder() / "tour"
        self._path = self._folder / f"{uuid4().hex}.json"
        self.stars: set[Star] = set()
        self.earned: frozenset[Star] = frozenset()  # frozen, so another thread can be handed it
        self._saved = self.earned
        self._damaged: set[Path] = set()  # files that could not be read, and are left as they are

    def load(self) -> list[Path]:
        """Takes in what any run of the game has saved. Gives the files newly found damaged."""
        damaged = []
        for path in files_in(self._folder):
            rows = (read_contents(path, VERSION) or {}).get("stars")
            if isinstance(rows, list):
                self.stars.update(valid_entries(rows, Star))
            elif path not in self._damaged:
                damaged.append(path)
        self._damaged.update(damaged)
        return damaged

    def earn(self, star: Star) -> None:
        if star not in self.stars:
            self.stars.add(star)
            self.earned |= {star}

    def save(self, earned: Collection[Star]) -> None:
        """Takes `earned`, and writes only if that has changed. Raises OSError."""
        if earned != self._saved:
            contents = {"version": VERSION, "stars": sorted(earned)}
            write_atomically(self._path, msgspec.json.encode(contents))
            self._saved = frozenset(earned)
