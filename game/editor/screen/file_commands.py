"""Saving, opening, replacing and leaving: whatever could lose work asks first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import localtime, strftime

from game.editor.model.document import Document
from game.editor.model.draft import Draft, damaged_safety_copies
from game.editor.screen.dialogs import (
    EDITORS_EVENTS,
    Answer,
    Details,
    Question,
    closing,
    do_nothing,
)
from game.editor.screen.state import EditorState, Tool
from game.input.devices import InputEvent
from game.level.level import Level, LevelError
from game.level.library import load_course
from game.scenes.menu import Menu
from game.scenes.menus.track_picker import TrackPicker
from game.storage.atomic import is_read_only
from game.storage.home import levels_folder, unused
from game.translation import N_, _, ngettext
from game.ui.scene import STAY, Transition, push
from game.ui.widgets import Action, Button


class FileCommands:
    """The editor's New, Open and Save. `then` is what to do once the player has answered."""

    def __init__(self, editor: Menu, state: EditorState, fit: Callable[[], None]) -> None:
        self.editor = editor
        self.game = editor.game
        self.state = state
        self.fit = fit
        self._random_track: Document | None = None  # replaced without asking, until edited
        if damaged := damaged_safety_copies():
            words = _("A safety copy of unsaved work is damaged, and is left as it is:")
            self.game.notify("\n".join([words, *map(str, damaged)]))

    def start_editing(self, draft: Draft) -> None:
        self.state.start(draft)
        self.fit()
        if draft.faults:
            count = len(draft.faults)
            words = ngettext(
                "Lines that cannot be read are now comments ({count} in all):",
                "Lines that cannot be read are now comments ({count} in all):",
                count,
            )
            self.game.notify("\n".join([words.format(count=count), *draft.faults]))
        elif notes := draft.document.settings.notes:
            words = _("Lines that the game leaves out stay in the file.")
            self.game.notify("\n".join([words, *notes]))

    def offer_recovery(self, drafts: list[Draft]) -> Transition | None:
        """One at a time, until one is recovered. The rest are offered the next time."""
        if not drafts:
            return None
        found, *others = drafts

        def discard() -> Transition | None:
            found.forget_safety_copy()
            return self.offer_recovery(others)

        # The time tells drafts apart, since many are called Untitled.
        when = strftime("%Y-%m-%d %H:%M", localtime(found.copied_at))
        name = found.document.settings.name
        words = _("“{name}” was left unsaved at {time}.").format(name=name, time=when)
        answers: list[Answer] = [
            (_("Recover it"), partial(self.start_editing, found)),
            (_("Not now"), partial(self.offer_recovery, others)),
            (_("Discard it"), discard),
        ]
        return push(Question(self.editor, _("Recover unsaved work?"), words, answers))

    def after_offering_to_save(self, then: Action) -> Transition:
        """Does `then` at once if all is saved, or else after asking about the changes."""

        def discard() -> Transition | None:
            draft = self.state.draft
            transition = then()
            if transition or self.state.draft is not draft:  # or else a file failed to open
                draft.forget_safety_copy()
            return transition

        if not self.state.draft.is_unsaved:
            return discard() or STAY
        name = self.state.document.settings.name
        words = _("“{name}” has changes that are not saved.").format(name=name)
        answers: list[Answer] = [
            (_("Save"), partial(self.save, then)),
            (_("Discard"), discard),
            (_("Keep editing"), do_nothing),
        ]
        return push(Question(self.editor, _("Save your track first?"), words, answers))

    def new(self) -> Transition:
        return self.after_offering_to_save(partial(self.start_editing, Draft()))

    def choose(self) -> Transition:
        return push(TrackOpener(self.editor, self.open))

    def open(self, path: Path) -> Transition:
        """A file from elsewhere is left as it is: saving makes a copy among the player's own."""

        def load() -> None:
            is_own = path.absolute().parent == levels_folder().absolute()
            try:
                self.start_editing(Draft.of_file(path, in_place=is_own))
            except LevelError as error:
                self.game.notify(error.located(path.name))

        return self.after_offering_to_save(load)

    def propose(self, document: Document, is_random: bool = False) -> Transition | None:
        """Puts a sketched or random track in place of the one being edited."""

        def accept() -> None:
            self.state.draft.edit(document)
            self._random_track = self.state.document if is_random else None
            self.state.choose_tool(Tool.MOVE)
            self.fit()

        if not self.state.document.objects or self.state.document is self._random_track:
            accept()
            return None
        words = _("The new road takes the place of everything on the map. Undo brings it all back.")
        answers: list[Answer] = [(_("Keep the old one"), do_nothing), (_("Replace it"), accept)]
        return push(Question(self.editor, _("Replace this track?"), words, answers))

    def save(self, then: Action = do_nothing) -> Transition | None:
        draft = self.state.draft
        write = partial(self._save_named, then)
        if draft.path is None and draft.document.settings.name == Level.name:
            return push(Details(self.editor, draft, _("Name your track"), _("Save"), write))
        return write()

    def _save_named(self, then: Action) -> Transition | None:
        path = self.state.draft.target()
        if not (self.state.draft.would_replace(path) or is_read_only(path)):
            return self._write(path, then)
        answers: list[Answer] = [
            (_("Keep both"), partial(self._write, unused(path), then)),
            (_("Replace it"), partial(self._write, path, then)),
            (_("Cancel"), do_nothing),
        ]
        words = _("{path} is read-only.") if is_read_only(path) else _("There is already {path}")
        return push(
            Question(self.editor, _("Replace that file?"), words.format(path=path), answers)
        )

    def _write(self, path: Path, then: Action) -> Transition | None:
        try:
            self.state.draft.save(path)
        except OSError as error:
            self.game.notify_not_saved(path, error)
            return None
        saved = _("Saved as {path}").format(path=path)
        self.game.notify("\n".join([saved, self._offer_for_racing(path)]))
        return then()

    def _offer_for_racing(self, path: Path) -> str:
        """Tells the player what can be done with the file."""
        try:
            load_course(str(path))
        except LevelError as error:
            return _("It cannot be raced yet: {cause}.").format(cause=error.cause)
        if path.parent != levels_folder().absolute():
            return _("Send that one file to a friend.")
        self.game.settings.track = str(levels_folder() / path.name)
        return _("Send that one file to a friend. It is now the chosen track in Quick race.")


class TrackOpener(TrackPicker):
    """The usual list of tracks, where choosing one opens it in the editor."""

    title = N_("Open a track")
    is_for_racing = False

    def __init__(self, editor: Menu, chosen: Callable[[Path], Transition]) -> None:
        self.editor = editor
        self.chosen = chosen
        super().__init__(editor.game)

    def entry(self, index: int, place: int) -> Button:
        card = super().entry(index, place)
        path = self.game.tracks.shipped.get(self.tracks[index]) or Path(self.tracks[index])
        card.action = lambda: closing(self.chosen(path))
        return card

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.event.type in EDITORS_EVENTS:
            return closing(self.editor.handle(input_event))
        return super().handle(input_event)
