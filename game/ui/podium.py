"""The podium and the table, for the results of a race and of a cup."""

from game.entities.hover_car import Entrant
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.cards import draw_hull
from game.ui.words import driver_name

STEPS = {  # by place
    1: Box(left=212, top=420, width=156, height=190),
    2: Box(left=50, top=470, width=156, height=140),
    3: Box(left=374, top=506, width=156, height=104),
}
# These three are measured down from the top of a step.
STEP_CAR_Y = -84
STEP_NUMBER_Y = 36
STEP_NAME_Y = 80
TROPHY_CENTRE = (290, 192)

TABLE = Box(left=580, top=158, width=650, height=456)
HEADINGS_Y = 140
MAX_ROW_SPACING = 56
ROW_GAP = 4
CAR_GAP = 10  # between the cars of two rows
PLACE_X = TABLE.left + 30
CAR_X = TABLE.left + 80
NAME_X = TABLE.left + 114
MAX_NAME_WIDTH = 150
LAST_COLUMN_RIGHT = TABLE.right - 20
COLUMN_WIDTH = 128
MAX_CELL_WIDTH = COLUMN_WIDTH - 2 * style.GAP
CELL_SIZE = 22


def draw_podium(canvas: Canvas, best_first: list[Entrant]) -> None:
    for place, step in STEPS.items():
        colour = style.PLACE_COLOURS[place]
        x = step.centre_x
        canvas.plate(step, style.RAISED, edge=colour)
        at = (x, step.top + STEP_NUMBER_Y)
        canvas.heading(str(place), at, size=54, colour=colour, anchor="center")
        if place <= len(best_first):
            entrant = best_first[place - 1]
            draw_hull(canvas, entrant.hull, entrant.colour, (x, step.top + STEP_CAR_Y), height=156)
            at = (x, step.top + STEP_NAME_Y)
            room = step.width - style.GAP
            canvas.text(driver_name(entrant), at, size=24, anchor="center", max_width=room)
    if best_first:
        canvas.picture("ui/trophy", TROPHY_CENTRE, height=112, paint=style.GOLD)


def draw_table(canvas: Canvas, headings: list[str], rows: list[tuple[Entrant, list[str]]]) -> None:
    """Each row has a driver, and a cell for each heading. The columns stand against the right."""
    for column, heading in enumerate(reversed(headings)):
        at = (LAST_COLUMN_RIGHT - COLUMN_WIDTH * column, HEADINGS_Y)
        canvas.text(
            heading,
            at,
            style.TINY_SIZE,
            style.CREAM,
            "midright",
            face="Bold",
            max_width=MAX_CELL_WIDTH,
        )
    spacing = min(MAX_ROW_SPACING, TABLE.height // len(rows))
    for index, (entrant, cells) in enumerate(rows):
        row = Box(TABLE.left, TABLE.top + spacing * index, TABLE.width, spacing - ROW_GAP)
        y = row.centre_y
        canvas.plate(row, edge=entrant.colour if entrant.is_player else "")
        place = index + 1
        colour = style.PLACE_COLOURS.get(place, style.MUTED)
        canvas.heading(str(place), (PLACE_X, y), size=26, colour=colour, anchor="center")
        draw_hull(canvas, entrant.hull, entrant.colour, (CAR_X, y), height=spacing - CAR_GAP)
        canvas.text(driver_name(entrant), (NAME_X, y), size=23, max_width=MAX_NAME_WIDTH)
        _draw_cells(canvas, cells, y)


def _draw_cells(canvas: Canvas, cells: list[str], y: float) -> None:
    for column, cell in enumerate(reversed(cells)):
        at = (LAST_COLUMN_RIGHT - COLUMN_WIDTH * column, y)
        colour = style.WHITE if column == 0 else style.MUTED
        if any(character.isalpha() for character in cell):
            canvas.text(cell, at, CELL_SIZE, colour, "midright", max_width=MAX_CELL_WIDTH)
        else:
            canvas.digits(cell, at, CELL_SIZE, colour, "SemiBold")
