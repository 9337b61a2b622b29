"""A test drive: a time trial that one key leaves again, and whose finish sets the author time."""

from math import ceil

import pygame

from game.editor.model.draft import Draft
from game.editor.screen.dialogs import EDITORS_EVENTS, closing
from game.input.devices import InputEvent
from game.input.layout import shortcut_codes
from game.level.course import Course
from game.modes.time_trial import trial_setup
from game.scenes.race.countdown import Countdown
from game.scenes.race.racing import Racing
from game.scenes.race.session import RaceSession, SessionConfig
from game.tuning import HULLS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.scene import Scene, Transition, pop


class TestDrive(Countdown):
    def __init__(self, editor: Scene, draft: Draft, course: Course, at_once: bool = False) -> None:
        setup = trial_setup(course, HULLS[editor.game.settings.hulls[0]])
        super().__init__(
            editor.game, SessionConfig(setup, self._finish, keep_result=self._keep), at_once
        )
        self.editor, self.draft = editor, draft
        self.session.restart = lambda: TestDrive(editor, draft, course, at_once=True)
        self._racing = Racing(self.session)

    def handle(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        if event.type in EDITORS_EVENTS:
            return closing(self.editor.handle(input_event))
        is_key_press = input_event.pressed and event.type == pygame.KEYDOWN
        is_return = is_key_press and pygame.K_t in shortcut_codes(event)
        if is_return and not self.session.player_inputs[0].action_of(
            input_event
        ):  # it may be bound to the car
            return self._finish(self.session) if self.session.players_are_done else pop()
        return super().handle(input_event)

    def step(self) -> Transition | None:
        """This scene stays for the whole race, so that its key keeps working."""
        return self._racing.step()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        canvas = Canvas(surface, centred=False)
        canvas.plate((canvas.width / 2 - 110, 14, 220, 32))
        canvas.text("T: back to the editor", (canvas.width / 2, 30), 18, style.CREAM, "center")

    def _keep(self, session: RaceSession) -> None:
        if (time := session.players[0].progress.finish_time) is not None:
            # Rounded up, so that this very drive would earn the medal.
            self.draft.edit(self.draft.document.driven_in(ceil(time * 100) / 100))

    def _finish(self, session: RaceSession) -> Transition:
        time = session.players[0].progress.finish_time
        if time is None:
            self.game.notify("You did not finish, so no author time is set.")
            return pop()
        best = style.clock_text(self.draft.document.settings.author_time)
        words = f"You finished in {style.clock_text(time)}. The author time is {best}."
        self.game.notify(f"{words}\nSave the track, and friends can try to beat it.")
        return pop()
