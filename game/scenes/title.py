"""The title screen and main menu."""

from collections.abc import Callable
from functools import partial

import pygame

from game.editor.screen.editor import Editor
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.cups import CupMenu
from game.scenes.menus.how_to_play import HowToPlay
from game.scenes.menus.race_menu import QuickRaceMenu, TimeTrialMenu
from game.scenes.menus.replay_list import ReplayList
from game.scenes.options import Options
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.scene import Scene, Transition, pop, push
from game.ui.widgets import Button, rows

PAGES: dict[str, Callable[[Game], Scene]] = {
    "Quick race": QuickRaceMenu,
    "Cups": CupMenu,
    "Time trial": TimeTrialMenu,
    "Split screen": partial(QuickRaceMenu, people=2),
    "Track editor": Editor,
    "Replays": ReplayList,
    "How to play": HowToPlay,
    "Options": Options,
}


class Title(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        row = rows(60, 236, 340, 43, 7)
        self.items = [Button(row(), label, partial(self._open, label)) for label in PAGES]
        self.items.append(Button(row(), "Quit", pop))

    def _open(self, label: str) -> Transition:
        return push(PAGES[label](self.game))

    def back(self) -> Transition | None:
        """One Esc too many should not close the game, so it only points at Quit."""
        self.focus = len(self.items) - 1
        return None

    def draw_background(self, surface: pygame.Surface) -> None:
        self.game.background_race.draw(surface, is_dimmed=False)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.picture("ui/logo", (250, 122), 206)
        canvas.plate((930, 670, 330, 34))
        words = "Arrows and Enter, mouse or gamepad"
        canvas.text(words, (1095, 687), 17, style.CREAM, "center", face="Medium")
