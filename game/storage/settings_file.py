"""Keeps the settings in settings.json.

A file that is damaged, newer or read-only is left exactly as it is, and saving carries on in
settings-2.json. Loading lays all such files over one another, so any of them can be deleted.
"""

import json
from dataclasses import asdict, fields

from game.storage.atomic import is_read_only, write_atomically
from game.storage.home import numbered, user_folder
from game.storage.saved_json import Contents, numbered_files, read_contents, valid_entries
from game.storage.settings import Settings

VERSION = 1


class SettingsFile:
    """Loads the settings when it is made, and later writes back whichever have changed."""

    def __init__(self) -> None:
        self._path = user_folder() / "settings.json"
        self.settings = Settings()
        self.is_damaged = False  # whether the latest file could not be used
        for path in numbered_files(self._path).values():
            contents = read_contents(path, VERSION)
            self.is_damaged = contents is None
            if contents and "wants_school" not in contents:
                self.settings.wants_school = False  # they played before there was a school
            self._take_valid_settings(contents or {})
        self._saved = asdict(self.settings)

    def save(self, values: Contents) -> None:
        """Takes `asdict(settings)`. Changes made in another window are kept. Raises OSError."""
        changes = {name: value for name, value in values.items() if value != self._saved[name]}
        if not changes:
            return
        files = numbered_files(self._path)
        number = max(files, default=1)
        path = files.get(number, self._path)
        on_disk = read_contents(path, VERSION) if files else {}
        if on_disk is None or is_read_only(path):
            path = numbered(self._path, number + 1)
            on_disk = {}
        contents = {"version": VERSION} | values | on_disk | changes
        write_atomically(path, json.dumps(contents, indent=1).encode())
        self._saved = values

    def _take_valid_settings(self, contents: Contents) -> None:
        """Each is checked alone, so that a bad one does not hide the rest."""
        for name in (field.name for field in fields(Settings) if field.name in contents):
            for checked in valid_entries([{name: contents[name]}], Settings):
                setattr(self.settings, name, getattr(checked, name))
