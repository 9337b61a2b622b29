"""What to call an input on screen."""

import sys

import pygame

from game.input.layout import PLACE_NAMES, key_codes
from game.translation import _, pgettext


def label(name: str) -> str:
    """`name` is an input's name, as described in bindings.py."""
    device, _space, number = name.partition(" ")
    if device == "key" and number.isdecimal():
        return _key_label(int(number))
    labels = _button_labels()
    if name in labels:
        return labels[name]
    if device == "mouse":
        return _("Mouse {number}").format(number=number)
    if device == "button":
        return _("Button {number}").format(number=number)
    return name.capitalize()  # only a settings file that was edited by hand has other names


def any_of(names: list[str]) -> str:
    """Names inputs that all do the same thing, as in "J or Left Shift"."""
    if len(names) <= 1:
        return label(names[0]) if names else ""
    return _("{one} or {other}").format(one=label(names[0]), other=any_of(names[1:]))


def full_screen_keys() -> str:
    return _("F11 or Option+Enter") if sys.platform == "darwin" else _("F11 or Alt+Enter")


def _key_label(scancode: int) -> str:
    """What is printed on a key in the player's layout: on AZERTY, thrust is "Z"."""
    code = key_codes().get(scancode, pygame.K_UNKNOWN)
    labels = _key_labels()
    if code in labels:
        return labels[code]
    if printed := pygame.key.name(code, use_compat=False):
        # SDL makes capitals only of A to Z. Some letters have none of their own: ß would become SS.
        return printed.upper() if printed.upper().lower() == printed else printed
    if scancode in PLACE_NAMES:
        return PLACE_NAMES[scancode].capitalize()
    return _("Key {number}").format(number=scancode)


def _key_labels() -> dict[int, str]:
    """By key code. The table is made on each call, so that it follows the language."""
    return {
        pygame.K_SPACE: pgettext("key", "Space"),
        pygame.K_RETURN: pgettext("key", "Return"),
        pygame.K_KP_ENTER: pgettext("key", "Keypad Enter"),
        pygame.K_ESCAPE: pgettext("key", "Esc"),
        pygame.K_BACKSPACE: pgettext("key", "Backspace"),
        pygame.K_TAB: pgettext("key", "Tab"),
        pygame.K_UP: pgettext("key", "Up"),
        pygame.K_DOWN: pgettext("key", "Down"),
        pygame.K_LEFT: pgettext("key", "Left"),
        pygame.K_RIGHT: pgettext("key", "Right"),
        pygame.K_LSHIFT: pgettext("key", "Left Shift"),
        pygame.K_RSHIFT: pgettext("key", "Right Shift"),
        pygame.K_LCTRL: pgettext("key", "Left Ctrl"),
        pygame.K_RCTRL: pgettext("key", "Right Ctrl"),
        pygame.K_INSERT: pgettext("key", "Insert"),
        pygame.K_DELETE: pgettext("key", "Delete"),
        pygame.K_HOME: pgettext("key", "Home"),
        pygame.K_END: pgettext("key", "End"),
        pygame.K_PAGEUP: pgettext("key", "PageUp"),
        pygame.K_PAGEDOWN: pgettext("key", "PageDown"),
        pygame.K_CAPSLOCK: pgettext("key", "CapsLock"),
        # Punctuation is too small to read in a list.
        pygame.K_COMMA: pgettext("key", "Comma"),
        pygame.K_PERIOD: pgettext("key", "Full stop"),
        pygame.K_SLASH: pgettext("key", "Slash"),
    }


def _button_labels() -> dict[str, str]:
    """For the mouse and the pads, by the input's name."""
    return {
        "mouse 1": pgettext("mouse", "Click"),
        "mouse 2": pgettext("mouse", "Middle click"),
        "mouse 3": pgettext("mouse", "Right click"),
        "south": pgettext("gamepad", "South"),
        "east": pgettext("gamepad", "East"),
        "west": pgettext("gamepad", "West"),
        "north": pgettext("gamepad", "North"),
        "select": pgettext("gamepad", "Select"),
        "start": pgettext("gamepad", "Start"),
        "left stick click": pgettext("gamepad", "Left stick click"),
        "right stick click": pgettext("gamepad", "Right stick click"),
        "left shoulder": pgettext("gamepad", "Left shoulder"),
        "right shoulder": pgettext("gamepad", "Right shoulder"),
        "left trigger": pgettext("gamepad", "Left trigger"),
        "right trigger": pgettext("gamepad", "Right trigger"),
        "d-pad up": pgettext("gamepad", "D-pad up"),
        "d-pad down": pgettext("gamepad", "D-pad down"),
        "d-pad left": pgettext("gamepad", "D-pad left"),
        "d-pad right": pgettext("gamepad", "D-pad right"),
        "stick up": pgettext("gamepad", "Stick up"),
        "stick down": pgettext("gamepad", "Stick down"),
        "stick left": pgettext("gamepad", "Stick left"),
        "stick right": pgettext("gamepad", "Stick right"),
        "aim up": pgettext("gamepad", "Aim up"),
        "aim down": pgettext("gamepad", "Aim down"),
        "aim left": pgettext("gamepad", "Aim left"),
        "aim right": pgettext("gamepad", "Aim right"),
    }
