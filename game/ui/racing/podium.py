"""The podium and the table, for the results of a race and of a cup."""

from game.entities.hover_car import Entrant
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_hull
from game.ui.racing.celebration import hover_height
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.words import driver_name

STEPS = {  # by place
    1: Box(left=212, top=468, width=156, height=142),
    2: Box(left=50, top=494, width=156, height=116),
    3: Box(left=374, top=514, width=156, height=96),
}
DROP_DELAYS = {3: 0.0, 2: 0.3, 1: 0.75}  # seconds, by place: the winner comes last
# These are measured from the middle of the top of a step.
STEP_CAR_Y = -66
STEP_CAR_HEIGHT = 124
STEP_NUMBER = (-34, 34)
STEP_FACE = (26, 33)
STEP_NAME_Y = 77
TROPHY_CENTRE = (290, 298)
SPEECH_CORNER = (50, 140)  # above the podium
SPEECH_WIDTH = 490

TABLE = Box(left=580, top=158, width=650, height=456)
HEADINGS_Y = 140
MAX_ROW_SPACING = 56
ROW_GAP = 4
CAR_GAP = 14  # between the cars of two rows
PLACE_X = TABLE.left + 30
FACE_X = TABLE.left + 80
CAR_X = TABLE.left + 128
NAME_X = TABLE.left + 156
MAX_NAME_WIDTH = 130
LAST_COLUMN_RIGHT = TABLE.right - 20
COLUMN_WIDTH = 128
MAX_CELL_WIDTH = COLUMN_WIDTH - 2 * style.GAP
CELL_SIZE = 22


def draw_podium(canvas: Canvas, best_first: list[Entrant], seconds: float) -> None:
    """`seconds` is how long it has been on show. A player's step is filled with its colour."""
    for place, step in STEPS.items():
        entrant = best_first[place - 1] if place <= len(best_first) else None
        is_lit = entrant is not None and entrant.is_player
        colour = style.PLACE_COLOURS[place]
        canvas.plate(step, colour if is_lit else style.RAISED, edge=colour)
        x = step.centre_x
        middle = step._replace(left=x)
        number_colour = style.INK if is_lit else colour
        canvas.heading(str(place), middle.at(*STEP_NUMBER), 54, number_colour, "center")
        if entrant is not None:
            draw_portrait(canvas, entrant, middle.at(*STEP_FACE), height=58)
            name_colour = style.INK if is_lit else style.WHITE
            at = middle.at(0, STEP_NAME_Y)
            room = step.width - style.GAP
            canvas.text(driver_name(entrant), at, 24, name_colour, "center", max_width=room)
            y = step.top + STEP_CAR_Y - hover_height(seconds, DROP_DELAYS[place])
            draw_hull(canvas, entrant.hull, entrant.colour, (x, y), STEP_CAR_HEIGHT)
    if best_first:
        x, y = TROPHY_CENTRE
        y -= hover_height(seconds, DROP_DELAYS[1])
        canvas.picture("ui/trophy", (x, y), height=80, paint=style.GOLD)


def draw_table(
    canvas: Canvas,
    headings: list[str],
    rows: list[tuple[Entrant, list[str]]],
    nemesis: Entrant | None,
) -> None:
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
        if entrant.is_player:
            canvas.plate(row, style.RAISED, edge=style.WHITE)
        else:
            canvas.plate(row)
        place = index + 1
        colour = style.PLACE_COLOURS.get(place, style.MUTED)
        canvas.heading(str(place), (PLACE_X, y), size=26, colour=colour, anchor="center")
        draw_portrait(canvas, entrant, (FACE_X, y), row.height - ROW_GAP, entrant == nemesis)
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
