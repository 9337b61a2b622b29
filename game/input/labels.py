"""What to call an input on screen."""

from functools import cache

import pygame

SCANCODES = 512
IN_WORDS = {
    "Mouse 1": "Click",
    "Mouse 2": "Middle click",
    "Mouse 3": "Right click",
    ",": "Comma",  # punctuation is too small to read in a list
    ".": "Full stop",
    "/": "Slash",
}


def label(name: str) -> str:
    printed = _key_labels().get(name) or name.capitalize()
    return IN_WORDS.get(printed, printed)


@cache
def _key_labels() -> dict[str, str]:
    """What is printed on each key in the player's layout: on AZERTY, thrust is "Z"."""
    # This table is indexed by key code but stored by scancode, which is the mapping needed.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    codes = [code for name, code in vars(pygame).items() if name.startswith("K_")]
    return {f"key {scancode_of[code]}": pygame.key.name(code, use_compat=False) for code in codes}
