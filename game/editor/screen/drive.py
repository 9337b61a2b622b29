"""A test drive: a time trial that one key leaves again, and whose finish sets the author time."""

from math import ceil

import pygame

from game.editor.model.draft import Draft
from game.editor.screen.dialogs import EDITORS_EVENTS, closing
from game.input.devices import InputEvent
from game.input.layout import shortcut_codes
from game.level.course import Course
from game.modes.time_trial import TimeTrial
from game.scenes.menu import Menu
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.tuning import HULLS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.scene import Transition, pop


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
        is_key_press = input_event.pressed and event.type == pygame.KEYDOWN
        is_return = is_key_press and pygame.K_t in shortcut_codes(event)
        if is_return and not self.session.player_inputs[0].action_of(
            input_event
        ):  # it may be bound to the car
            return self.afterward() if self.session.players_are_done else pop()
        return super().handle(input_event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        canvas = Canvas(surface, centred=False)
        canvas.plate((canvas.width / 2 - 110, 14, 220, 32))
        canvas.text("T: back to the editor", (canvas.width / 2, 30), 18, style.CREAM, "center")

    def keep_result(self) -> None:
        if (time := self.session.players[0].progress.finish_time) is not None:
            # Rounded up, so that this very drive would earn the medal.
            self.draft.edit(self.draft.document.with_author_time(ceil(time * 100) / 100))

    def afterward(self) -> Transition:
        time = self.session.players[0].progress.finish_time
        if time is None:
            self.game.notify("You did not finish, so no author time is set.")
            return pop()
        best = style.clock_text(self.draft.document.settings.author_time)
        words = f"You finished in {style.clock_text(time)}. The author time is {best}."
        self.game.notify(f"{words}\nSave the track, and friends can try to beat it.")
        return pop()
