"""A test drive: a time trial that one key leaves again, and whose finish sets the author time."""

from math import ceil

import pygame

from game.editing.draft import Draft
from game.input.devices import Signal
from game.input.layout import shortcut_codes
from game.level.course import Course
from game.race.time_trial import trial_setup
from game.scenes.countdown import Countdown
from game.scenes.editor.dialogues import EDITORS_EVENTS, closing
from game.scenes.outing import Outing, Plan
from game.scenes.racing import Racing
from game.scenes.scene import Change, Scene, pop
from game.tuning import HULLS
from game.view import style
from game.view.canvas import Canvas


class Drive(Countdown):
    def __init__(self, editor: Scene, draft: Draft, course: Course, at_once: bool = False) -> None:
        setup = trial_setup(course, HULLS[editor.game.settings.hulls[0]])
        super().__init__(editor.game, Plan(setup, self._finish, keep_result=self._keep), at_once)
        self.editor, self.draft = editor, draft
        self.outing.restart = lambda: Drive(editor, draft, course, at_once=True)
        self._racing = Racing(self.outing)

    def handle(self, signal: Signal) -> Change | None:
        event = signal.event
        if event.type in EDITORS_EVENTS:
            return closing(self.editor.handle(signal))
        is_key_press = signal.pressed and event.type == pygame.KEYDOWN
        is_return = is_key_press and pygame.K_t in shortcut_codes(event)
        if is_return and not self.outing.seats[0].action_of(signal):  # it may be bound to the car
            return self._finish(self.outing) if self.outing.players_are_done else pop()
        return super().handle(signal)

    def step(self) -> Change | None:
        """This scene stays for the whole race, so that its key keeps working."""
        return self._racing.step()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        canvas = Canvas(surface, centred=False)
        canvas.plate((canvas.width / 2 - 110, 14, 220, 32))
        canvas.text("T: back to the editor", (canvas.width / 2, 30), 18, style.CREAM, "center")

    def _keep(self, outing: Outing) -> None:
        if (time := outing.players[0].progress.finish_time) is not None:
            # Rounded up, so that this very drive would earn the medal.
            self.draft.edit(self.draft.document.driven_in(ceil(time * 100) / 100))

    def _finish(self, outing: Outing) -> Change:
        time = outing.players[0].progress.finish_time
        if time is None:
            self.game.notify("You did not finish, so no author time is set.")
            return pop()
        best = style.clock_text(self.draft.document.settings.author_time)
        words = f"You finished in {style.clock_text(time)}. The author time is {best}."
        self.game.notify(f"{words}\nSave the track, and friends can try to beat it.")
        return pop()
