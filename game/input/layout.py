"""The player's keyboard layout.

A scancode is a key's place, and a key code is what the layout prints there. The place of W has
the code "w" in Britain, "z" in France and a Cyrillic letter in Russia.
"""

from functools import cache

import pygame

SCANCODES = 512
CHARACTERS = range(0x20, 0x2000)  # the part of Unicode that holds the alphabets
CONSTANTS = vars(pygame)
PLACE_NAMES = {
    scancode: name.removeprefix("KSCAN_")
    for name, scancode in CONSTANTS.items()
    if name.startswith("KSCAN_")
}
NAMED_CODES = {
    name.removeprefix("K_").upper(): code
    for name, code in CONSTANTS.items()
    if name.startswith("K_")
}


@cache
def key_codes() -> dict[int, int]:
    """The key code at each scancode. A dead key, which only adds an accent, may have none."""
    # This table is indexed by key code but stored by scancode, which is the mapping needed.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    codes = {scancode_of[code]: code for code in (*CHARACTERS, *NAMED_CODES.values()) if code}
    codes.pop(pygame.KSCAN_UNKNOWN, None)  # where the characters that no key has end up
    return codes


def shortcut_codes(event: pygame.Event) -> list[int]:
    """What a key press may stand for, best first.

    Shortcuts go by what is printed on the key. One that the layout lacks, as Russian lacks Z, is
    found at its place on an American keyboard.
    """
    american = NAMED_CODES.get(PLACE_NAMES.get(event.scancode, ""))
    if american is None or american in key_codes().values():
        return [event.key]
    return [event.key, american]
