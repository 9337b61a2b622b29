"""Rebinding the controls."""

from functools import partial

from game.input.bindings import (
    ACTIONS,
    SCHEME_TITLES,
    SHARING,
    default_bindings,
    keyboard_scheme,
    rebind,
)
from game.input.devices import PAUSE_INPUTS, InputEvent
from game.input.labels import label
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.scene import Transition
from game.ui.widgets import Button, field_choice, rows

ROWS = 9
WHEEL = ("mouse 4", "mouse 5")  # cannot be held down
DOUBLE_CLICK_STEPS = 24  # 0.4 s


class ControlsMenu(Menu):
    title = "Controls"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.scheme = "keyboard" if game.devices.latest_pad is None else "pad"
        self.waiting_for: str | None = None  # the action that the next input is for
        self._waited = 0  # steps
        self._lay_out()

    def _lay_out(self) -> None:
        titles = SCHEME_TITLES
        device = field_choice(
            (50, 100, 1180, 46),
            "Device",
            self,
            "scheme",
            list(titles),
            titles.__getitem__,
            self._lay_out,
        )
        self.items = [device]
        columns = (rows(50, 160, 585, 42, 7), rows(645, 160, 585, 42, 7))
        for index, (action, inputs) in enumerate(self.game.bindings[self.scheme].items()):
            detail = (
                "Press one now" if action == self.waiting_for else " or ".join(map(label, inputs))
            )
            area = columns[index // ROWS]()
            self.items.append(Button(area, ACTIONS[action], partial(self._listen, action), detail))
        self.items.append(Button((50, 612, 585, 46), "Back to the usual controls", self._reset))
        if self.scheme == "keyboard":
            self.items.append(
                Button((645, 612, 585, 46), "Preset: arrows drive", self._arrows_drive)
            )
        self.items.append(self.back_button())

    def _listen(self, action: str) -> None:
        self.waiting_for, self._waited = action, 0
        self._lay_out()

    def _reset(self) -> None:
        for name in (self.scheme, SHARING.get(self.scheme, self.scheme)):
            self.game.bindings[name] = default_bindings()[name]
        self._changed()

    def _arrows_drive(self) -> None:
        self.game.bindings["keyboard"] = keyboard_scheme(arrows_drive=True)
        self._changed()

    def _changed(self) -> None:
        self.game.settings.bindings = self.game.bindings
        self.game.save()
        self._lay_out()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if self.waiting_for is None:
            return super().handle(input_event)
        is_double_click = input_event.pressed == "mouse 1" and self._waited < DOUBLE_CLICK_STEPS
        if input_event.pressed and input_event.pressed not in WHEEL and not is_double_click:
            # An input from the wrong kind of device cancels, so that there is always a way out.
            fits = (input_event.pad is not None) == (self.scheme == "pad")
            if fits and input_event.pressed not in PAUSE_INPUTS:
                rebind(self.game.bindings, self.scheme, self.waiting_for, input_event.pressed)
            self.waiting_for = None
            self._changed()
        return None

    def step(self) -> Transition | None:
        self._waited += 1
        return super().step()

    def draw_page(self, canvas: Canvas) -> None:
        words = (
            "Choose an action, then press its new key. One that is in use swaps over. Esc cancels."
        )
        canvas.text(words, (640, 686), 19, style.CREAM, "center")
