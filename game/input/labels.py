"""What to call an input on screen."""

from functools import cache

import pygame

SCANCODES = 512
MOUSE_BUTTONS = {"mouse 1": "Click", "mouse 2": "Middle click", "mouse 3": "Right click"}


def label(name: str) -> str:
    return _key_labels().get(name) or MOUSE_BUTTONS.get(name) or name.capitalize()


@cache
def _key_labels() -> dict[str, str]:
    """What is printed on each key in the player's layout: on AZERTY, thrust is "Z"."""
    # This table is indexed by key code but stored by scancode, which is the mapping needed.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    codes = [code for name, code in vars(pygame).items() if name.startswith("K_")]
    return {f"key {scancode_of[code]}": pygame.key.name(code, use_compat=False) for code in codes}
