"""Saving, opening, replacing and leaving: whatever could lose work asks first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import localtime, strftime

from game.editor.model.document import Document
from game.editor.model.draft import Draft, damaged_safety_copies
from game.editor.screen.dialogs import EDITORS_EVENTS, Details, Question, closing
from game.editor.screen.state import MOVE, EditorState
from game.input.devices import InputEvent
from game.level.level import Level, LevelError
from game.level.library import load_course
from game.scenes.menu import Menu
from game.scenes.menus.track_picker import TrackPicker
from game.storage.atomic import is_read_only
from game.storage.home import levels_folder, unused
from game.ui.scene import STAY, Transition, push
from game.ui.widgets import Action, Button


def _stay() -> None:
    """The answer that changes nothing."""


class FileCommands:
    def __init__(self, editor: Menu, state: EditorState, fit: Callable[[], None]) -> None:
        self.editor, self.game, self.state, self.fit = editor, editor.game, state, fit
        self._random_track: Document | None = None  # until it is edited, it is nobody's work
        if damaged := damaged_safety_copies():
            words = "A safety copy of unsaved work is damaged, and is left as it is:"
            self.game.notify("\n".join([words, *map(str, damaged)]))

    def take_up(self, draft: Draft) -> None:
        self.state.start(draft)
        self.fit()
        if draft.faults:
            count = f"Lines that cannot be read are now comments ({len(draft.faults)} in all):"
            self.game.notify("\n".join([count, *draft.faults]))
        elif notes := draft.document.settings.notes:
            self.game.notify(
                "\n".join(["Lines that the game leaves out stay in the file.", *notes])
            )

    def offer_recovery(self, drafts: list[Draft]) -> Transition | None:
        """One at a time, until one is recovered. The rest are offered the next time."""
        if not drafts:
            return None
        found, *others = drafts

        def discard() -> Transition | None:
            found.forget_safety_copy()
            return self.offer_recovery(others)

        when = strftime("%H:%M on %d %B", localtime(found.copied_at))  # many are "Untitled"
        words = f"“{found.document.settings.name}” was left unsaved at {when}."
        answers: dict[str, Action] = {
            "Recover it": partial(self.take_up, found),
            "Not now": partial(self.offer_recovery, others),
            "Discard it": discard,
        }
        return push(Question(self.editor, "Recover unsaved work?", words, answers))

    def unless_work_is_lost(self, then: Action) -> Transition:
        def discard() -> Transition | None:
            draft, transition = self.state.draft, then()
            if transition or self.state.draft is not draft:  # or else a file failed to open
                draft.forget_safety_copy()
            return transition

        if not self.state.draft.is_unsaved:
            return discard() or STAY
        words = f"“{self.state.document.settings.name}” has changes that are not saved."
        answers: dict[str, Action] = {
            "Save": partial(self.save, then),
            "Discard": discard,
            "Keep editing": _stay,
        }
        return push(Question(self.editor, "Save your track first?", words, answers))

    def new(self) -> Transition:
        return self.unless_work_is_lost(partial(self.take_up, Draft()))

    def choose(self) -> Transition:
        return push(Opener(self.editor, self.open))

    def open(self, path: Path) -> Transition:
        """A file from elsewhere is left as it is: saving makes a copy among the player's own."""

        def load() -> None:
            is_own = path.absolute().parent == levels_folder().absolute()
            try:
                self.take_up(Draft.of_file(path, in_place=is_own))
            except LevelError as error:
                self.game.notify(error.located(path.name))

        return self.unless_work_is_lost(load)

    def propose(self, document: Document, is_random: bool = False) -> Transition | None:
        """Puts a sketched or random track in place of the one on the bench."""

        def accept() -> None:
            self.state.draft.edit(document)
            self._random_track = self.state.document if is_random else None
            self.state.take(MOVE)
            self.fit()

        if not self.state.document.objects or self.state.document is self._random_track:
            accept()
            return None
        words = "The new road takes the place of everything on the map. Undo brings it all back."
        answers: dict[str, Action] = {"Keep the old one": _stay, "Replace it": accept}
        return push(Question(self.editor, "Replace this track?", words, answers))

    def save(self, then: Action = _stay) -> Transition | None:
        draft, write = self.state.draft, partial(self._save_named, then)
        if draft.path is None and draft.document.settings.name == Level.name:
            return push(Details(self.editor, draft, "Name your track", "Save", write))
        return write()

    def _save_named(self, then: Action) -> Transition | None:
        path = self.state.draft.target()
        if not (self.state.draft.would_replace(path) or is_read_only(path)):
            return self._write(path, then)
        answers: dict[str, Action] = {
            "Keep both": partial(self._write, unused(path), then),
            "Replace it": partial(self._write, path, then),
            "Cancel": _stay,
        }
        words = f"{path} is read-only." if is_read_only(path) else f"There is already {path}"
        return push(Question(self.editor, "Replace that file?", words, answers))

    def _write(self, path: Path, then: Action) -> Transition | None:
        try:
            self.state.draft.save(path)
        except OSError as error:
            self.game.notify_not_saved(path, error)
            return None
        self.game.notify(f"Saved as {path}\n{self._offer_for_racing(path)}")
        return then()

    def _offer_for_racing(self, path: Path) -> str:
        """Tells the player what can be done with the file."""
        try:
            load_course(str(path))
        except LevelError as error:
            return f"It cannot be raced yet: {error.cause}."
        if path.parent != levels_folder().absolute():
            return "Send that one file to a friend."
        self.game.settings.track = str(levels_folder() / path.name)
        return "Send that one file to a friend. It is now the chosen track in Quick race."


class Opener(TrackPicker):
    title = "Open a track"
    is_for_racing = False

    def __init__(self, editor: Menu, chosen: Callable[[Path], Transition]) -> None:
        self.editor, self.chosen = editor, chosen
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
