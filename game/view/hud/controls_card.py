"""The list of controls that is shown on the grid and on the "how to play" page."""

from game.ui import style
from game.ui.canvas import Canvas, Point

CARD_WIDTH = 350  # design units
ROW = 30


def draw_controls_card(
    canvas: Canvas, title: str, rows: list[tuple[str, str]], corner: Point
) -> None:
    left, top = corner
    canvas.plate((left, top, CARD_WIDTH, 62 + ROW * len(rows)))
    canvas.heading(title, (left + 18, top + 27), 26, max_width=CARD_WIDTH - 36)
    for index, (meaning, inputs) in enumerate(rows):
        y = top + 66 + ROW * index
        used = canvas.text(meaning, (left + 18, y), 17, style.WHITE, face="Medium")
        room = CARD_WIDTH - 44 - used
        canvas.text(
            inputs,
            (left + CARD_WIDTH - 18, y),
            17,
            style.GOLD,
            "midright",
            face="Bold",
            max_width=room,
        )
