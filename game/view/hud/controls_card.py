"""The list of controls that is shown on the grid and on the "how to play" page."""

from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point

# In design units, from the card's top left corner.
CARD_WIDTH = 350
INSET = 18
TITLE_Y = 27
HEIGHT_WITHOUT_ROWS = 62
FIRST_ROW_Y = 66
ROW_HEIGHT = 30
ROW_SIZE = 17


def draw_controls_card(
    canvas: Canvas, title: str, rows: list[tuple[str, str]], corner: Point
) -> None:
    """Each row says what a control does, and then which inputs work it."""
    card = Box(*corner, CARD_WIDTH, HEIGHT_WITHOUT_ROWS + ROW_HEIGHT * len(rows))
    canvas.plate(card)
    canvas.heading(title, card.at(INSET, TITLE_Y), size=26, max_width=CARD_WIDTH - 2 * INSET)
    room = CARD_WIDTH - 2 * INSET - style.GAP
    for index, (meaning, inputs) in enumerate(rows):
        y = card.top + FIRST_ROW_Y + ROW_HEIGHT * index
        # If the two do not fit side by side, both shrink alike.
        meaning_width = canvas.width_of(meaning, ROW_SIZE, "Medium")
        inputs_width = canvas.width_of(inputs, ROW_SIZE, "Bold")
        meaning_room = room * meaning_width / (meaning_width + inputs_width)
        at = (card.left + INSET, y)
        used = canvas.text(meaning, at, ROW_SIZE, face="Medium", max_width=meaning_room)
        at = (card.right - INSET, y)
        canvas.text(
            inputs, at, ROW_SIZE, style.GOLD, "midright", face="Bold", max_width=room - used
        )
