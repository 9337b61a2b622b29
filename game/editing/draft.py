"""A piece of work in the editor: its document, its history, its file and its safety copy."""

import json
from contextlib import suppress
from os.path import lexists, realpath
from pathlib import Path

from game.editing.document import Document
from game.editing.opening import open_document
from game.level.level import LevelError
from game.level.library import shipped_levels
from game.level.reader import read_text
from game.storage.home import file_stem, levels_folder, unused, user_folder, write_atomically


class Draft:
    def __init__(self, document: Document | None = None, path: Path | None = None) -> None:
        self.document = document or Document()
        self.path = path  # where it was opened from or last saved, if it may be saved there
        self.faults: list[str] = []  # lines that could not be read
        self.past: list[Document] = []
        self.future: list[Document] = []
        self._saved: Document | None = self.document
        self._text_on_disk: str | None = None

    @staticmethod
    def of_file(path: Path, in_place: bool = True) -> "Draft":
        """A path that does not exist starts a new track. Raises LevelError."""
        text = read_text(path) if lexists(path) else ""
        document, faults = open_document(text, path.stem)
        draft = Draft(document, path.absolute() if in_place and not _is_shipped(path) else None)
        draft.faults, draft._text_on_disk = faults, text
        return draft

    @property
    def is_unsaved(self) -> bool:
        return self.document != self._saved

    def edit(self, document: Document) -> None:
        if document != self.document:
            self.past.append(self.document)
            self.document, self.future = document, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.document)
            self.document = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.document)
            self.document = self.future.pop()

    def target(self) -> Path:
        """Its own file. In the levels folder a new name means a new file, and the old one stays."""
        name = self.document.settings.name
        is_renamed = self._text_on_disk and self._saved and name != self._saved.settings.name
        if self.path and not (is_renamed and self.path.parent == levels_folder().absolute()):
            return self.path
        path = levels_folder().absolute() / f"{file_stem(name)}.txt"
        return unused(path) if _is_shipped(path) else path

    def would_replace(self, path: Path) -> bool:
        """Whether something is there other than what this draft last read or wrote."""
        with suppress(LevelError):
            if path == self.path and read_text(path) == self._text_on_disk:
                return False
        return lexists(path)

    def save(self, path: Path) -> None:
        """Raises OSError."""
        text = self.document.text()
        write_atomically(path, text.encode())
        self.path, self._saved, self._text_on_disk = path, self.document, text
        forget_safety_copy()

    def keep_safety_copy(self) -> None:
        """Raises OSError."""
        if not self.is_unsaved:
            forget_safety_copy()
            return
        copy = {"path": str(self.path or ""), "text": self.document.text()}
        write_atomically(safety_copy_path(), json.dumps(copy).encode())

    @staticmethod
    def recovered() -> "Draft | None":
        """The work that was open when the game last stopped without saving or discarding it."""
        try:
            copy = json.loads(safety_copy_path().read_bytes())
            path = Path(copy["path"]) if copy["path"] else None
            draft = Draft(open_document(str(copy["text"]))[0], path)
        except (OSError, ValueError, KeyError, TypeError, LevelError):
            return None
        draft._saved = None
        return draft


def safety_copy_path() -> Path:
    return user_folder() / "unsaved-track.json"


def forget_safety_copy() -> None:
    with suppress(OSError):
        safety_copy_path().unlink()


def _is_shipped(path: Path) -> bool:
    return realpath(path) in map(realpath, shipped_levels().values())
