"""Rebinding the controls."""

from functools import partial

from game.input.bindings import (
    ACTIONS,
    LEFT_CLICK,
    SCHEME_TITLES,
    SHARING,
    default_bindings,
    keyboard_scheme,
    rebind,
)
from game.input.devices import PAUSE_INPUTS, InputEvent
from game.input.labels import any_of
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Transition
from game.ui.widgets import Button, field_choice

DEVICE_CHOICE = Box(left=50, top=100, width=1180, height=46)
FIRST_ACTION = Box(left=50, top=160, width=585, height=42)
ROWS = 9
COLUMN_SPACING = 595
ROW_SPACING = 49
RESET_BUTTON = Box(left=50, top=612, width=585, height=46)
PRESET_BUTTON = RESET_BUTTON.moved(across=COLUMN_SPACING)
HINT_CENTRE = (640, 686)

WHEEL = ("mouse 4", "mouse 5")  # cannot be held down
DOUBLE_CLICK_STEPS = 24  # 0.4 s


class ControlsMenu(Menu):
    """Lists one device's actions. After one is chosen, the next input is bound to it."""

    title = N_("Controls")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.scheme = "keyboard" if game.devices.latest_pad is None else "pad"
        self.waiting_for: str | None = None  # the action that the next input is for
        self._waited = 0  # steps
        self._lay_out()

    def _lay_out(self) -> None:
        device = field_choice(
            DEVICE_CHOICE,
            _("Device"),
            self,
            "scheme",
            values=list(SCHEME_TITLES),
            shown=lambda scheme: _(SCHEME_TITLES[scheme]),
            changed=self._lay_out,
        )
        self.items = [device]
        for index, (action, inputs) in enumerate(self.game.bindings[self.scheme].items()):
            column, row = divmod(index, ROWS)
            area = FIRST_ACTION.moved(COLUMN_SPACING * column, ROW_SPACING * row)
            detail = _("Press one now") if action == self.waiting_for else any_of(inputs)
            self.items.append(
                Button(area, _(ACTIONS[action]), partial(self._listen, action), detail)
            )
        self.items.append(Button(RESET_BUTTON, _("Back to the usual controls"), self._reset))
        if self.scheme == "keyboard":
            self.items.append(Button(PRESET_BUTTON, _("Preset: arrows drive"), self._arrows_drive))
        self.items.append(self.back_button())

    def _listen(self, action: str) -> None:
        self.waiting_for = action
        self._waited = 0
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
        is_double_click = input_event.pressed == LEFT_CLICK and self._waited < DOUBLE_CLICK_STEPS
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
        hint = _(
            "Choose an action, then press its new key. One that is in use swaps over. Esc cancels."
        )
        canvas.text(hint, HINT_CENTRE, style.HINT_SIZE, style.CREAM, "center")
