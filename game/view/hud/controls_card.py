"""The list of controls that is shown on the grid and on the "how to play" page."""

from typing import NamedTuple

from game.geometry.vector import clamp
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point

Rows = list[tuple[str, str]]  # what a control does, and then which inputs work it


class RowStyle(NamedTuple):
    """How loud a row is."""

    height: float
    size: float
    colour: str
    input_colour: str


# In design units, from the card's top left corner.
CARD_WIDTH = 350
INSET = 18
TITLE_Y = 27
ROWS_TOP = 50
MAIN_ROW = RowStyle(height=37, size=24, colour=style.WHITE, input_colour=style.GOLD)
MINOR_ROW = RowStyle(height=22, size=16, colour=style.MUTED, input_colour=style.CREAM)


def draw_controls_card(canvas: Canvas, title: str, main: Rows, minor: Rows, corner: Point) -> None:
    """The main controls are all that a player needs, so they come first, and large."""
    rows_height = MAIN_ROW.height * len(main) + MINOR_ROW.height * len(minor)
    card = Box(*corner, CARD_WIDTH, ROWS_TOP + rows_height + 2 * style.GAP)
    canvas.plate(card)
    canvas.heading(title, card.at(INSET, TITLE_Y), size=26, max_width=CARD_WIDTH - 2 * INSET)
    top = card.top + ROWS_TOP
    for rows, look in ((main, MAIN_ROW), (minor, MINOR_ROW)):
        for meaning, inputs in rows:
            row = Box(card.left + INSET, top, CARD_WIDTH - 2 * INSET, look.height)
            draw_control_row(canvas, row, meaning, inputs, look)
            top += look.height
        top += style.GAP


def draw_control_row(canvas: Canvas, row: Box, meaning: str, inputs: str, look: RowStyle) -> None:
    """If the two do not fit side by side, both shrink alike."""
    room = row.width - style.GAP
    meaning_width = canvas.width_of(meaning, look.size, "Medium")
    inputs_width = canvas.width_of(inputs, look.size, "Bold")
    meaning_room = room * meaning_width / (meaning_width + inputs_width)
    size = clamp(look.size * room / (meaning_width + inputs_width), MINOR_ROW.size, look.size)
    at = (row.left, row.centre_y)
    used = canvas.text(meaning, at, size, look.colour, face="Medium", max_width=meaning_room)
    at = (row.right, row.centre_y)
    canvas.text(inputs, at, size, look.input_colour, "midright", face="Bold", max_width=room - used)
