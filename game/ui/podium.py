"""The podium and the table, for the results of a race and of a cup."""

from game.entities.hover_car import Entrant
from game.ui import style
from game.ui.canvas import Canvas

FLOOR = 610  # design units from the top
STEP_WIDTH = 156
STEPS = {1: (290, 190), 2: (128, 140), 3: (452, 104)}  # by place: the middle, and the height
TABLE_LEFT, TABLE_TOP, TABLE_WIDTH = 580, 130, 650
COLUMN_WIDTH = 128


def draw_podium(canvas: Canvas, best_first: list[Entrant]) -> None:
    for place, (x, height) in STEPS.items():
        colour, top = style.PLACE_COLOURS[place], FLOOR - height
        canvas.plate((x - STEP_WIDTH / 2, top, STEP_WIDTH, height), style.RAISED, colour)
        canvas.heading(str(place), (x, top + 36), 54, colour, "center")
        if place <= len(best_first):
            entrant = best_first[place - 1]
            canvas.picture(f"hulls/{entrant.hull.name}", (x, top - 84), 156, entrant.colour)
            canvas.text(entrant.name, (x, top + 80), 24, anchor="center", max_width=STEP_WIDTH - 12)
    if best_first:
        canvas.picture("ui/trophy", (STEPS[1][0], 192), 112, style.GOLD)


def draw_table(canvas: Canvas, headings: list[str], rows: list[tuple[Entrant, list[str]]]) -> None:
    right, pitch = TABLE_LEFT + TABLE_WIDTH - 20, min(56, 456 // len(rows))
    for column, heading in enumerate(reversed(headings)):
        at = (right - COLUMN_WIDTH * column, TABLE_TOP + 10)
        canvas.text(heading, at, 15, style.CREAM, "midright", face="Bold")
    for index, (entrant, cells) in enumerate(rows):
        top = TABLE_TOP + 28 + pitch * index
        y, edge = top + pitch / 2 - 2, entrant.colour if entrant.is_player else ""
        canvas.plate((TABLE_LEFT, top, TABLE_WIDTH, pitch - 4), style.PLATE, edge)
        colour = style.PLACE_COLOURS.get(index + 1, style.MUTED)
        canvas.heading(str(index + 1), (TABLE_LEFT + 30, y), 26, colour, "center")
        canvas.picture(
            f"hulls/{entrant.hull.name}", (TABLE_LEFT + 80, y), pitch - 10, entrant.colour
        )
        canvas.text(entrant.name, (TABLE_LEFT + 114, y), 23, max_width=150)
        for column, cell in enumerate(reversed(cells)):
            colour = style.MUTED if column else style.WHITE
            canvas.digits(cell, (right - COLUMN_WIDTH * column, y), 22, colour, "SemiBold")
