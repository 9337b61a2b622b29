"""Follows the keyboard, the mouse and the pads through their events."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame

from game.input.bindings import ENTER_KEYS, key
from game.input.layout import key_codes
from game.input.pads import Pad, Pads

PRESSED = 0.5  # level at which a stick or trigger counts as a button press


class Command(Enum):
    """What an input means in a menu. These cannot be rebound, so nobody gets locked out."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()


DIRECTIONS = {
    Command.UP: (key("UP"), key("W"), "d-pad up", "stick up"),
    Command.DOWN: (key("DOWN"), key("S"), "d-pad down", "stick down"),
    Command.LEFT: (key("LEFT"), key("A"), "d-pad left", "stick left"),
    Command.RIGHT: (key("RIGHT"), key("D"), "d-pad right", "stick right"),
}
COMMAND_INPUTS = {
    **DIRECTIONS,
    Command.CONFIRM: (*ENTER_KEYS, key("SPACE"), "south", "start"),
    Command.BACK: (key("ESCAPE"), "east"),
}
COMMANDS = {name: command for command, names in COMMAND_INPUTS.items() for name in names}
PAUSE_INPUTS = (key("ESCAPE"), "start")
FULL_SCREEN_INPUT = key("F11")


@dataclass(frozen=True)
class InputEvent:
    """An event, and what it means."""

    event: pygame.Event
    pressed: str = ""  # the input that has just gone down; a key's auto-repeat does not count
    command: Command | None = None
    pad: Pad | None = None


class Devices:
    """Knows what is held down, and turns each of pygame's events into an InputEvent."""

    def __init__(self) -> None:
        # Kept from events: pygame.key.get_pressed goes by the letter, and never sees posted events.
        self.held: set[str] = set()
        self.tapped: set[tuple[Pad | None, str]] = set()  # since the last step, even if let go
        self.pointer = (0, 0)
        self.pads = Pads()
        self.latest_pad: Pad | None = None  # None if the keyboard or mouse was used last

    def is_down(self, name: str) -> bool:
        """For a key or a mouse button. A tap that was over between two steps still counts."""
        return name in self.held or (None, name) in self.tapped

    def read(self, event: pygame.Event) -> InputEvent:
        if event.type == pygame.KEYMAPCHANGED:  # the player has switched layouts
            key_codes.cache_clear()
        if event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
            self.tapped.clear()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = event.pos
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._read_button(event, f"key {event.scancode}", event.type == pygame.KEYDOWN)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            is_down = event.type == pygame.MOUSEBUTTONDOWN
            return self._read_button(event, f"mouse {event.button}", is_down)
        return self._read_pad(event)

    def _read_pad(self, event: pygame.Event) -> InputEvent:
        change = self.pads.read(event)
        if change is None:
            return InputEvent(event)
        pad, levels = change
        pressed = [name for name in levels if pad.levels.get(name, 0) < PRESSED <= levels[name]]
        pad.levels.update(levels)
        return self._press(event, pressed[0], pad) if pressed else InputEvent(event, pad=pad)

    def _read_button(self, event: pygame.Event, name: str, is_down: bool) -> InputEvent:
        """A key or a mouse button has gone down or up."""
        if not is_down:
            self.held.discard(name)
            return InputEvent(event)
        if name in self.held:  # a held arrow runs through a menu, but a held Enter confirms once
            command = COMMANDS.get(name)
            return InputEvent(event, command=command if command in DIRECTIONS else None)
        self.held.add(name)
        return self._press(event, name, None)

    def _press(self, event: pygame.Event, name: str, pad: Pad | None) -> InputEvent:
        if event.type != pygame.CONTROLLERAXISMOTION:
            self.tapped.add((pad, name))
        self.latest_pad = pad
        return InputEvent(event, name, COMMANDS.get(name), pad)
