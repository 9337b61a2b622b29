"""The rows of switches across the top of the X-ray. Each shows its key, and can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui import style
from game.ui.box import Box
from game.ui.canvas import DESIGN_SIZE, Canvas

# In design units.
MARGIN = 8
GAP = 6
ROW_HEIGHT = 38
ROW_WIDTH = DESIGN_SIZE[0] - 2 * MARGIN
COLUMNS = 7
COLUMN_SPACING = (ROW_WIDTH + GAP) / COLUMNS
TEXT_SIZE = 20
INSET = 10
MAX_KEY_SHARE = 0.5  # of a switch's width
LAMP_SIZE = 14


class Switch(NamedTuple):
    """Something to press."""

    title: str
    inputs: tuple[str, ...]  # keys and pad buttons: any that has no other use works
    action: Callable[[], None]
    area: Box
    is_on: bool | None = None  # None for one that has no state
    repeats: bool = False  # while it is held


def cell(row: int, column: float, columns: float = 1) -> Box:
    top = MARGIN + row * (ROW_HEIGHT + GAP)
    return Box(MARGIN + column * COLUMN_SPACING, top, columns * COLUMN_SPACING - GAP, ROW_HEIGHT)


def top_canvas(surface: pygame.Surface) -> Canvas:
    """Centred from side to side, but at the very top of a window that is taller than the design."""
    canvas = Canvas(surface)
    canvas.origin = (canvas.origin[0], 0.0)
    return canvas


def draw_switch(canvas: Canvas, switch: Switch, key_name: str, is_main: bool = False) -> None:
    """One that is on has a filled lamp as well as a brighter plate."""
    area = switch.area
    if is_main:
        fill, title_colour = style.GOLD, style.INK
    elif switch.is_on is False:
        fill, title_colour = style.PLATE, style.MUTED
    else:
        fill, title_colour = style.RAISED, style.WHITE
    canvas.plate(area, fill)
    left = area.left + INSET
    right = area.right - INSET
    y = area.centre_y
    if key_name:
        colour = style.INK if is_main else style.CYAN
        room = area.width * MAX_KEY_SHARE
        left += INSET + canvas.text(
            key_name, (left, y), TEXT_SIZE, colour, face="Bold", max_width=room
        )
    if switch.is_on is not None:
        right -= LAMP_SIZE
        lamp = Box(right, y - LAMP_SIZE / 2, LAMP_SIZE, LAMP_SIZE)
        canvas.plate(lamp, style.WHITE if switch.is_on else style.INK, style.WHITE, cut=0)
    canvas.text(switch.title, (left, y), TEXT_SIZE, title_colour, max_width=right - left - GAP)


def draw_note(canvas: Canvas, words: str, area: Box, colour: str) -> None:
    canvas.plate(area, style.PLATE, colour)
    canvas.text(words, area.centre, TEXT_SIZE, colour, "center", max_width=area.width - 2 * INSET)
