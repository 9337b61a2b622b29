"""The corner of the results that counts each player's releases and tows."""

from game.entities.hover_car import HoverCar
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.words import driver_name

# In design units.
TALLY_PLATE = Box(left=750, top=14, width=480, height=108)
HEADINGS_Y = 32
ROWS = Box(left=766, top=42, width=456, height=76)
NAME_WIDTH = 84  # only a shared screen needs names
MAX_NUMBER_SIZE = 50


def draw_sling_tally(canvas: Canvas, players: list[HoverCar]) -> None:
    canvas.plate(TALLY_PLATE)
    headings = (_("PERFECT"), _("GOOD"), _("BEST CHAIN"), _("TOWS"))
    colours = (style.GOLD, style.CYAN, style.WHITE, style.WHITE)
    name_width = NAME_WIDTH if len(players) > 1 else 0
    width = (ROWS.width - name_width) / len(headings)
    centres = [ROWS.left + name_width + width * (column + 0.5) for column in range(len(headings))]
    for heading, x in zip(headings, centres, strict=True):
        at = (x, HEADINGS_Y)
        canvas.text(
            heading, at, style.TINY_SIZE, style.CREAM, "center", face="Bold", max_width=width
        )
    height = ROWS.height / len(players)
    for row, car in enumerate(players):
        y = ROWS.top + height * (row + 0.5)
        if name_width:
            name = driver_name(car.entrant)
            canvas.text(name, (ROWS.left, y), style.NOTE_SIZE, max_width=name_width)
        counts = (car.slings.perfect, car.slings.good, car.slings.best_chain, car.tow.count)
        for count, x, colour in zip(counts, centres, colours, strict=True):
            canvas.heading(str(count), (x, y), min(height, MAX_NUMBER_SIZE), colour, "center")
