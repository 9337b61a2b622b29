"""What to call an input on screen."""

import sys

import pygame

from game.input.layout import PLACE_NAMES, key_codes

FULL_SCREEN_KEYS = "F11 or Option+Enter" if sys.platform == "darwin" else "F11 or Alt+Enter"
IN_WORDS = {
    "Mouse 1": "Click",
    "Mouse 2": "Middle click",
    "Mouse 3": "Right click",
    ",": "Comma",  # punctuation is too small to read in a list
    ".": "Full stop",
    "/": "Slash",
}


def label(name: str) -> str:
    device, _, number = name.partition(" ")
    is_key = device == "key" and number.isdecimal()
    printed = _key_label(int(number)) if is_key else name.capitalize()
    return IN_WORDS.get(printed, printed)


def _key_label(scancode: int) -> str:
    """What is printed on a key in the player's layout: on AZERTY, thrust is "Z"."""
    printed = pygame.key.name(key_codes().get(scancode, pygame.K_UNKNOWN), use_compat=False)
    if not printed:
        return PLACE_NAMES.get(scancode, f"key {scancode}").capitalize()
    # SDL makes capitals only of A to Z. Some letters have none of their own: ß would become SS.
    return printed.upper() if printed.upper().lower() == printed else printed
