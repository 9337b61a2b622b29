"""A piece of work in the editor: its document, its history, its file and its safety copy."""

import json
import stat
from contextlib import suppress
from os.path import lexists, realpath
from pathlib import Path
from uuid import uuid4

from game.editor.model.document import Document
from game.editor.model.opening import open_document
from game.level.format.reader import read_text
from game.level.level import LevelError
from game.level.library import shipped_levels
from game.storage.atomic import is_read_only, write_atomically
from game.storage.home import (
    file_stem,
    files_in,
    levels_folder,
    unused,
    user_folder,
)

SAFETY_COPY_VERSION = 1


class Draft:
    """A document with its undo and redo stacks (`past` and `future`), and where it is saved."""

    def __init__(self, document: Document | None = None, path: Path | None = None) -> None:
        self.document = document or Document()
        self.path = path  # where it was opened from or last saved, if it may be saved there
        self.faults: list[str] = []  # lines that could not be read
        self.copied_at = 0.0  # for a recovered draft: when its safety copy was written
        self.past: list[Document] = []
        self.future: list[Document] = []
        # Each draft has its own, so that another draft or another window never writes over it.
        self._safety_copy = safety_folder() / f"{uuid4().hex}.json"
        self._saved: Document | None = self.document
        self._text_on_disk: str | None = None
        self._recovered_from: Path | None = None  # the older copy, until it has its own

    @staticmethod
    def of_file(path: Path, in_place: bool = True) -> "Draft":
        """A missing file starts a new track, and so does an outline. Raises LevelError."""
        # Imported late, to keep launch quick.
        from game.editor.model.outlines.importing import import_track, is_outline

        if lexists(path) and is_outline(path):
            draft = Draft()
            draft.edit(import_track(path))  # as an edit, so that leaving offers to save it
            return draft
        text = read_text(path) if lexists(path) else ""
        document, faults = open_document(text, path.stem)
        draft = Draft(document, path.absolute() if in_place and not _is_shipped(path) else None)
        draft.faults = faults
        draft._text_on_disk = text
        return draft

    @property
    def is_unsaved(self) -> bool:
        return self.document != self._saved

    def edit(self, document: Document) -> None:
        if document != self.document:
            self.past.append(self.document)
            self.document = document
            self.future = []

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
        if is_read_only(path):  # the player has agreed to this, and Windows would refuse
            path.chmod(path.stat().st_mode | stat.S_IWUSR)
        write_atomically(path, text.encode())
        self.path = path
        self._saved = self.document
        self._text_on_disk = text
        self.forget_safety_copy()

    def keep_safety_copy(self) -> None:
        """Raises OSError."""
        if not self.is_unsaved:
            self.forget_safety_copy()
            return
        copy = {
            "version": SAFETY_COPY_VERSION,
            "path": str(self.path or ""),
            "text": self.document.text(),
        }
        write_atomically(self._safety_copy, json.dumps(copy).encode())
        _delete(self._recovered_from)
        self._recovered_from = None

    def forget_safety_copy(self) -> None:
        _delete(self._safety_copy)
        _delete(self._recovered_from)
        self._recovered_from = None

    @staticmethod
    def recovered(safety_copy: Path) -> "Draft | None":
        """None if the copy cannot be understood. It is then left as it is."""
        try:
            copy = json.loads(safety_copy.read_bytes())
            if "version" in copy and copy["version"] != SAFETY_COPY_VERSION:
                return None
            path = Path(copy["path"]) if copy["path"] else None
            document, _faults = open_document(str(copy["text"]))
            draft = Draft(document, path)
            draft.copied_at = safety_copy.stat().st_mtime
        except (OSError, ValueError, KeyError, TypeError, RecursionError, LevelError):
            return None
        draft._saved = None
        draft._recovered_from = safety_copy
        return draft


def safety_folder() -> Path:
    return user_folder() / "unsaved"


def abandoned_drafts() -> list[Draft]:
    """The work that was neither saved nor discarded, the latest first."""
    drafts = [draft for copy in files_in(safety_folder()) if (draft := Draft.recovered(copy))]
    return sorted(drafts, key=lambda draft: draft.copied_at, reverse=True)


def damaged_safety_copies() -> list[Path]:
    return [copy for copy in files_in(safety_folder()) if Draft.recovered(copy) is None]


def _delete(path: Path | None) -> None:
    with suppress(OSError):
        if path:
            path.unlink()


def _is_shipped(path: Path) -> bool:
    return realpath(path) in map(realpath, shipped_levels().values())
