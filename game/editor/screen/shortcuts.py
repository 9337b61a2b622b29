"""The editor's keyboard shortcuts: which keys each one has, and what its button shows."""

from dataclasses import dataclass
from enum import Enum

import pygame

from game.input.layout import shortcut_codes
from game.translation import N_, _

CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Command, on a Mac


@dataclass(frozen=True)
class Keys:
    """The keys that set off one shortcut."""

    caption: str  # only for showing
    codes: tuple[int, ...]  # any one of these will do
    needs_control: bool = False
    repeats: bool = False  # it acts again and again while it is held down


class Shortcut(Enum):
    """Each belongs to a button, and works only while that button is on the screen."""

    DETAILS = Keys("N", (pygame.K_n,))
    NEW = Keys(N_("Ctrl+N"), (pygame.K_n,), needs_control=True)
    OPEN = Keys(N_("Ctrl+O"), (pygame.K_o,), needs_control=True)
    SAVE = Keys(N_("Ctrl+S"), (pygame.K_s,), needs_control=True)
    UNDO = Keys(N_("Ctrl+Z"), (pygame.K_z,), needs_control=True, repeats=True)
    REDO = Keys(N_("Ctrl+Y"), (pygame.K_y,), needs_control=True, repeats=True)
    RANDOM = Keys("R", (pygame.K_r,))
    SNAP = Keys("G", (pygame.K_g,))
    HELP = Keys("H", (pygame.K_h, pygame.K_F1))
    TEST_DRIVE = Keys("T", (pygame.K_t,))
    BACK = Keys(N_("Esc"), ())  # Esc arrives as every menu's Back command instead
    ZOOM_OUT = Keys("-", (pygame.K_MINUS, pygame.K_KP_MINUS), repeats=True)
    ZOOM_IN = Keys("+", (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), repeats=True)
    FIT = Keys("F", (pygame.K_f,))
    MOVE_TOOL = Keys("V", (pygame.K_v,))
    DRAW_TOOL = Keys("B", (pygame.K_b,))
    DECREASE = Keys("Q", (pygame.K_q,), repeats=True)
    INCREASE = Keys("E", (pygame.K_e,), repeats=True)
    DUPLICATE = Keys("D", (pygame.K_d,), repeats=True)
    DELETE = Keys(N_("Del"), (pygame.K_DELETE, pygame.K_BACKSPACE))
    EARLIER = Keys(N_("Comma"), (pygame.K_COMMA,))
    LATER = Keys(N_("Full stop"), (pygame.K_PERIOD,))
    MAKE_FINISH = Keys("L", (pygame.K_l,))

    @property
    def caption(self) -> str:
        return _(self.value.caption)


def shortcuts_for(event: pygame.Event) -> list[Shortcut]:
    """What a key press may stand for, best first. There can be two on a non-American keyboard."""
    has_control = bool(event.mod & CONTROL)
    found = [
        shortcut
        for code in shortcut_codes(event)
        for shortcut in Shortcut
        if code in shortcut.value.codes and shortcut.value.needs_control == has_control
    ]
    if event.mod & pygame.KMOD_SHIFT:  # Ctrl+Shift+Z is the other usual way to redo
        return [Shortcut.REDO if each is Shortcut.UNDO else each for each in found]
    return found
