"""Gamepads. This is the only module that touches pygame's experimental controller interface."""

import os
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.geometry.vector import clamp

AXIS_RANGE = 32767
DEAD_ZONE = 0.18  # of an axis: worn sticks never rest exactly in the middle
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left stick click",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right stick click",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "d-pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "d-pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "d-pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "d-pad right",
}
AXES = {  # the names of the negative and the positive half
    pygame.CONTROLLER_AXIS_LEFTX: ("stick left", "stick right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("stick up", "stick down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("aim left", "aim right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("aim up", "aim down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right trigger"),
}


@dataclass(eq=False)
class Pad:
    """A place for a pad. It outlives an unplugging, so the next pad plugged in drives that car."""

    instance: int | None = None  # SDL's number for the device; None while unplugged
    device: controller.Controller | None = None
    levels: dict[str, float] = field(default_factory=dict)  # how far each input is pressed, 0 to 1

    def rumble(self, strength: float, seconds: float) -> None:
        if self.device is not None:
            self.device.rumble(strength, strength, round(seconds * 1000))


class Pads:
    """The places for pads, in the order in which they were first filled."""

    def __init__(self) -> None:
        self.places: list[Pad] = []

    def start(self) -> None:
        """SDL then announces the pads already there, as if they had just been plugged in."""
        # Buttons go by place. Left to go by letter, a Nintendo pad swaps south with east.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        controller.init()

    def place(self, number: int) -> Pad:
        """Empty places are added until there is one with this number."""
        while len(self.places) <= number:
            self.places.append(Pad())
        return self.places[number]

    def plugged_in(self) -> list[Pad]:
        return [pad for pad in self.places if pad.instance is not None]

    def read(self, event: pygame.Event) -> tuple[Pad, dict[str, float]] | None:
        """The pad that an event is about, and the new levels of the inputs that it changes."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, RuntimeError):  # it may be gone again already
                device = controller.Controller(event.device_index)
                pad = self._pad_for(device.as_joystick().get_instance_id())
                pad.device = device
                return pad, {}
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            pad = self._pad_for(event.instance_id)
            pad.instance = None
            pad.device = None
            pad.levels = {}
            return pad, {}
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = BUTTONS.get(event.button, f"button {event.button}")
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._pad_for(event.instance_id), {name: float(is_down)}
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in AXES:
            negative, positive = AXES[event.axis]
            tilt = event.value / AXIS_RANGE
            levels = {negative: _level(-tilt), positive: _level(tilt)}
            return self._pad_for(event.instance_id), levels
        return None

    def _pad_for(self, instance: int) -> Pad:
        """The place that has this device, or else the first empty one."""
        for pad in self.places:
            if pad.instance == instance:
                return pad
        empty = [pad for pad in self.places if pad.instance is None]
        pad = empty[0] if empty else self.place(len(self.places))
        pad.instance = instance
        return pad


def _level(tilt: float) -> float:
    """From 0 at the edge of the dead zone to 1 at full tilt."""
    return clamp((tilt - DEAD_ZONE) / (1 - DEAD_ZONE), 0.0, 1.0)
