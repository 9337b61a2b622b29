"""A column of settings, with a sentence about the one in focus at the foot of the screen."""

from game.scenes.game import Game
from game.scenes.menu import Menu
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.widgets import Button

FIRST_ROW = Box(left=320, top=104, width=640, height=44)
EXPLANATION_CENTRE = (640, 690)


class ExplainedMenu(Menu):
    """A subclass gives each item to `add`. The settings are saved on the way out."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._explanations: dict[Button, str] = {}

    def add(self, item: Button, explanation: str = "") -> None:
        self.items.append(item)
        self._explanations[item] = explanation

    def leave(self) -> None:
        self.game.save()

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self._explanations[self.focused], EXPLANATION_CENTRE, size=21, anchor="center")
