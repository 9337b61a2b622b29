"""The title screen and main menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.editor.screen.editor import Editor
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.cups import CupMenu
from game.scenes.menus.how_to_play import HowToPlay
from game.scenes.menus.race_menu import QuickRaceMenu, TimeTrialMenu
from game.scenes.menus.replay_list import ReplayList
from game.scenes.options import Options
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Scene, Transition, pop, push
from game.ui.widgets import Button, rows

LOGO_CENTRE = (250, 122)
FIRST_BUTTON = Box(left=60, top=236, width=340, height=43)
HINT_PLATE = Box(left=930, top=670, width=330, height=34)  # it grows to the left if it must


class Page(NamedTuple):
    """A line of the main menu, and the scene that it opens."""

    label: str
    make_scene: Callable[[Game], Scene]


PAGES = (
    Page(N_("Quick race"), QuickRaceMenu),
    Page(N_("Cups"), CupMenu),
    Page(N_("Time trial"), TimeTrialMenu),
    Page(N_("Split screen"), partial(QuickRaceMenu, people=2)),
    Page(N_("Track editor"), Editor),
    Page(N_("Replays"), ReplayList),
    Page(N_("How to play"), HowToPlay),
    Page(N_("Options"), Options),
)


class Title(Menu):
    """The first scene. It lies at the bottom of the stack, so closing it ends the game."""

    def enter(self) -> None:
        super().enter()
        row = rows(*FIRST_BUTTON, gap=7)
        self.items = [Button(row(), _(page.label), partial(self._open, page)) for page in PAGES]
        self.items.append(Button(row(), _("Quit"), pop))

    def _open(self, page: Page) -> Transition:
        return push(page.make_scene(self.game))

    def back(self) -> Transition | None:
        """One Esc too many should not close the game, so it only points at Quit."""
        self.focus = len(self.items) - 1
        return None

    def draw_background(self, surface: pygame.Surface) -> None:
        self.game.background_race.draw(surface, is_dimmed=False)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.picture("ui/logo", LOGO_CENTRE, height=206)
        hint = _("Arrows and Enter, mouse or gamepad")
        needed = canvas.width_of(hint, style.NOTE_SIZE, "Medium") + 2 * style.GAP
        width = max(HINT_PLATE.width, needed)
        plate = HINT_PLATE._replace(left=HINT_PLATE.right - width, width=width)
        canvas.plate(plate)
        canvas.text(hint, plate.centre, style.NOTE_SIZE, style.CREAM, "center", face="Medium")
