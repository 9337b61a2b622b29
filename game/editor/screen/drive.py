"""A test drive: a time trial that one key leaves again, and whose finish sets the author time."""

import pygame

from game.editor.model.draft import Draft
from game.editor.screen.dialogs import EDITORS_EVENTS, closing
from game.editor.screen.shortcuts import Shortcut
from game.input.devices import InputEvent
from game.input.layout import shortcut_codes
from game.level.course import Course
from game.modes.time_trial import TimeTrial, as_author_time
from game.scenes.menu import Menu
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.translation import _
from game.tuning import HULLS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.scene import Transition, pop

# The reminder at the top of the screen, in design units.
REMINDER_TOP = 14
REMINDER_SIZE = (220, 32)
REMINDER_MARGIN = 8


class EditorDrive(RaceScene):
    """A time trial on the track that is being edited."""

    def __init__(self, editor: Menu, draft: Draft, config: SessionConfig) -> None:
        super().__init__(editor.game, config)
        self.editor = editor
        self.draft = draft

    @staticmethod
    def on(course: Course, editor: Menu, draft: Draft) -> "EditorDrive":
        setup = TimeTrial.setup(course, HULLS[editor.game.settings.hulls[0]])
        return EditorDrive(editor, draft, SessionConfig(setup))

    def another_go(self, config: SessionConfig) -> RaceScene:
        return EditorDrive(self.editor, self.draft, config)

    def handle(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        if event.type in EDITORS_EVENTS:
            return closing(self.editor.handle(input_event))
        if self._is_return_key(input_event):
            return self.afterward() if self.session.players_are_done else pop()
        return super().handle(input_event)

    def _is_return_key(self, input_event: InputEvent) -> bool:
        """The key that started the drive also ends it, unless the player drives with that key."""
        event = input_event.event
        if not (input_event.pressed and event.type == pygame.KEYDOWN):
            return False
        is_shortcut = any(code in Shortcut.TEST_DRIVE.value.codes for code in shortcut_codes(event))
        return is_shortcut and not self.session.player_inputs[0].action_of(input_event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        canvas = Canvas(surface, centred=False)
        width, height = REMINDER_SIZE
        x = canvas.width / 2
        canvas.plate((x - width / 2, REMINDER_TOP, width, height))
        words = _("{key}: back to the editor").format(key=Shortcut.TEST_DRIVE.caption)
        at = (x, REMINDER_TOP + height / 2)
        room = width - 2 * REMINDER_MARGIN
        canvas.text(words, at, size=18, colour=style.CREAM, anchor="center", max_width=room)

    def keep_result(self) -> None:
        if (time := self.session.players[0].progress.finish_time) is not None:
            self.draft.edit(self.draft.document.with_author_time(as_author_time(time)))

    def afterward(self) -> Transition:
        time = self.session.players[0].progress.finish_time
        if time is None:
            self.game.notify(_("You did not finish, so no author time is set."))
            return pop()
        best = style.clock_text(self.draft.document.settings.author_time)
        words = _(
            "You finished in {time}. The author time is {best}.\n"
            "Save the track, and friends can try to beat it."
        )
        self.game.notify(words.format(time=style.clock_text(time), best=best))
        return pop()
