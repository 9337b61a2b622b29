"""Switches the X-ray and its layers, and works the time controls, by key, mouse or gamepad."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.drivers.driver import Driver
from game.input.bindings import LEFT_CLICK, key
from game.input.devices import InputEvent
from game.input.labels import label
from game.race.race import STEPS_PER_SECOND
from game.scenes.race.race_view import RaceView
from game.scenes.race.xray.switches import (
    COLUMNS,
    MARGIN,
    Switch,
    cell,
    draw_note,
    draw_switch,
    top_canvas,
)
from game.scenes.race.xray.time_control import TimeControl
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.view.xray.overlay import Layer, XRay

XRAY_INPUTS = (key("Y"), key("F3"), "right stick click")  # Y is far from every driving key
LAYER_KEYS = ("4", "5", "6", "7", "8", "9")  # 1 to 3 choose the view
NEXT_LAYER_INPUT = "left stick click"
# Where there are two pad buttons, the first is free in a race and the second in a replay.
BACK_INPUTS = (key("I"), "east", "west")
SLOW_INPUTS = (key("O"), "d-pad up", "north")
FREEZE_INPUTS = (key("P"),)
STEP_BACK_INPUTS = (key("LEFTBRACKET"), "left trigger")
STEP_INPUTS = (key("RIGHTBRACKET"), "d-pad down", "right trigger")
BACK_SECONDS = 2
REPEAT_AFTER = 20  # steps for which a key is held before it repeats
REPEAT_EVERY = 4  # steps
LAYER_ROW = 0
TIME_ROW = 1
LEAVE_COLUMNS = 1.3  # the width of the switch that leaves the X-ray
LAYER_COLUMNS = 0.95  # the width of each layer's switch
LEAVE_AREA = cell(LAYER_ROW, column=0, columns=LEAVE_COLUMNS)
NOTE_AREA = cell(TIME_ROW, column=5, columns=2)


class XRayControls:
    """The X-ray of one scene. The time controls work only while it is on."""

    def __init__(
        self,
        view: RaceView,
        time: TimeControl,
        is_taken: Callable[[str], bool],
        drivers: Sequence[Driver] = (),
    ) -> None:
        """`is_taken` tells whether the scene has its own use for an input, which comes first."""
        self.view = view
        self.time = time
        self.layers = set(Layer)
        self._is_taken = is_taken
        self._drivers = drivers
        self._devices = view.game.devices
        self._held = ""  # the input that is down on a switch that repeats
        self._held_for = 0  # steps
        self._repeat: Callable[[], None] = time.step_once
        self._drawn: list[tuple[pygame.Rect, Switch]] = []  # where each was, for the mouse

    @property
    def is_on(self) -> bool:
        return self.view.xray is not None

    @property
    def offers_time(self) -> bool:
        return True

    def switch(self) -> None:
        """On if it is off, and off if it is on."""
        if self.view.xray is None:
            self.view.xray = XRay(self.view.race, self.layers, self._drivers)
        else:
            self.view.xray.probe.close()
            self.view.xray = None
            self.time.run_normally()
            self._held = ""

    def handle(self, input_event: InputEvent) -> bool:
        """Tells whether the input was used."""
        pressed = input_event.pressed
        if pressed == LEFT_CLICK:
            return self.is_on and not self.view.captures_mouse and self._click()
        if not pressed or self._is_taken(pressed):
            return False
        if self.is_on and pressed == NEXT_LAYER_INPUT:
            self._show_next_layer()
            return True
        for switch in self._switches():
            if pressed in switch.inputs:
                switch.action()
                if switch.repeats:
                    self._held = pressed
                    self._held_for = 0
                    self._repeat = switch.action
                return True
        return False

    def repeat_held_key(self) -> None:
        """Call in every `Scene.step`. A race turns off the keyboard's own repeating."""
        if self._held not in self._devices.held or not self.offers_time:
            self._held = ""
            return
        self._held_for += 1
        if self._held_for >= REPEAT_AFTER and self._held_for % REPEAT_EVERY == 0:
            self._repeat()

    def _click(self) -> bool:
        for area, switch in self._drawn:
            if area.collidepoint(self._devices.pointer):
                # Otherwise the same click would fire the scatter gun.
                self._devices.held.discard(LEFT_CLICK)
                self._devices.tapped.discard((None, LEFT_CLICK))
                switch.action()
                return True
        return False

    def _switches(self) -> list[Switch]:
        """Made afresh each time, since they show what is on. The first is the X-ray's own."""
        switches = [Switch(_("Leave X-ray"), XRAY_INPUTS, self.switch, LEAVE_AREA)]
        if not self.is_on:
            return switches
        for index, (layer, name) in enumerate(zip(Layer, LAYER_KEYS, strict=True)):
            # This set operation adds the layer if it is missing, and otherwise removes it.
            flip = partial(self.layers.symmetric_difference_update, {layer})
            area = cell(LAYER_ROW, LEAVE_COLUMNS + LAYER_COLUMNS * index, LAYER_COLUMNS)
            switches.append(Switch(_(layer.value), (key(name),), flip, area, layer in self.layers))
        return switches + self._time_switches() if self.offers_time else switches

    def _time_switches(self) -> list[Switch]:
        time = self.time
        back = _("Back {seconds} s").format(seconds=BACK_SECONDS)
        go_back = partial(time.go_back, BACK_SECONDS * STEPS_PER_SECOND)
        speed = _("Speed 1/{slowdown}").format(slowdown=time.slowdown)
        slow = _("Slow motion") if time.slowdown == 1 else speed
        stop = _("Carry on") if time.is_stopped else _("Freeze")
        step_back = partial(time.go_back, 1)
        place = partial(cell, TIME_ROW)
        return [
            Switch(back, BACK_INPUTS, go_back, place(0)),
            Switch(slow, SLOW_INPUTS, time.slow_down, place(1)),
            Switch(stop, FREEZE_INPUTS, time.stop_or_go, place(2)),
            Switch(_("Step back"), STEP_BACK_INPUTS, step_back, place(3), repeats=True),
            Switch(_("Step"), STEP_INPUTS, time.step_once, place(4), repeats=True),
        ]

    def _show_next_layer(self) -> None:
        """A pad has no button to spare for each: this shows each alone in turn, and then all."""
        choices = [set(Layer), *({layer} for layer in Layer)]
        index = choices.index(self.layers) if self.layers in choices else -1
        self.layers.clear()
        self.layers.update(choices[(index + 1) % len(choices)])

    def key_name(self, inputs: Sequence[str]) -> str:
        """The first free input on the device in use, or else the first free key."""
        free = [name for name in inputs if not self._is_taken(name)]
        if self._devices.latest_pad is not None:
            free.sort(key=lambda name: name.startswith("key"))
        return label(free[0]) if free else ""

    def keep_labels_off(self, surface: pygame.Surface, others: Sequence[Box] = ()) -> None:
        """Call before the view is drawn. `others` are the scene's own, on a centred canvas."""
        if self.view.xray is not None:
            rows = [cell(row, 0, COLUMNS).grown(MARGIN, MARGIN) for row in (LAYER_ROW, TIME_ROW)]
            self.view.xray.covered = [
                *map(top_canvas(surface).rectangle, rows),
                *map(Canvas(surface).rectangle, others),
            ]

    def draw(self, surface: pygame.Surface, note: str, is_warning: bool = False) -> None:
        """Call while it is on. The `note` stands beside the time controls."""
        canvas = top_canvas(surface)
        switches = self._switches()
        bottom = canvas.rectangle(switches[-1].area.grown(0, MARGIN)).bottom
        surface.fill(style.INK, (0, 0, surface.width, bottom))
        for switch in switches:
            draw_switch(canvas, switch, self.key_name(switch.inputs), is_main=switch is switches[0])
        if note:
            draw_note(canvas, note, NOTE_AREA, style.ORANGE if is_warning else style.MUTED)
        self._drawn = [(canvas.rectangle(switch.area), switch) for switch in switches]
