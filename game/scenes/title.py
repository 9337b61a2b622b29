"""The title screen and main menu: the likely next thing, and four groups of pages."""

import gc
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.scenes.assists import AssistsMenu
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.cups import CupMenu
from game.scenes.menus.how_to_play import HowToPlay
from game.scenes.menus.mode_menus import EliminationMenu, KnockoutMenu, SlingAttackMenu
from game.scenes.menus.race_menu import QuickRaceMenu, TimeTrialMenu
from game.scenes.menus.replay_list import ReplayList
from game.scenes.options import Options
from game.scenes.player.profile import Profile
from game.scenes.school.graduation import Onward
from game.scenes.school.lesson_scene import is_newcomer, open_school
from game.scenes.tour.tour_map import TourMap
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.scene import Scene, Transition, pop, push
from game.ui.widgets import DETAIL_INSET, LABEL_INSET, Button, following, rows

LOGO_CENTRE = (250, 122)
FIRST_BUTTON = Box(left=60, top=250, width=340, height=76)
SECOND_BUTTON = Box(left=60, top=342, width=340, height=52)
PAGE_BUTTON = Box(left=420, top=0, width=600, height=56)  # its top depends on its group
PAGE_GAP = 4
PAGES_BOTTOM = 666  # a long group rises so as to end here
# A page's name and description are this far above and below the middle of its button.
NAME_RISE = 11
DESCRIPTION_DROP = 13
NAME_SIZE = 24
DESCRIPTION_SIZE = 17
ARROW_SIZE = 24
HINT_PLATE = Box(left=930, top=670, width=330, height=34)  # it grows to the left if it must


class Page(NamedTuple):
    """A line of the main menu, and the scene that it opens."""

    label: str
    description: str  # one short sentence
    make_scene: Callable[[Game], Scene]


class Group(NamedTuple):
    """A line of the main menu that unfolds into pages."""

    label: str
    pages: tuple[Page, ...]


def _open_daily(game: Game) -> Scene:
    from game.scenes.player.daily import DailyMenu  # late, to keep launch quick

    return DailyMenu(game)


def _open_editor(game: Game) -> Scene:
    from game.editor.screen.editor import Editor  # late, to keep launch quick

    return Editor(game)


def _open_school(game: Game) -> Scene:
    return open_school(game, Onward(USUAL_FIRST_PAGE.label, USUAL_FIRST_PAGE.make_scene))


SCHOOL = Page(N_("Sling school"), N_("Learn it all in ninety seconds."), _open_school)
TOUR = Page(N_("The tour"), N_("Cross the desert, star by star."), TourMap)


def _host_menu(game: Game) -> Scene:
    from game.scenes.network.host_menu import HostMenu  # late, to keep launch quick

    return HostMenu(game)


def _join_menu(game: Game) -> Scene:
    from game.scenes.network.join_menu import JoinMenu

    return JoinMenu(game)


QUICK_RACE = Page(N_("Quick race"), N_("Any track, against rivals of your pace."), QuickRaceMenu)

RACE_PAGES = (
    QUICK_RACE,
    TOUR,
    Page(N_("Cups"), N_("Four races for points, and a trophy."), CupMenu),
    Page(N_("Time trial"), N_("Chase a ghost for a medal."), TimeTrialMenu),
    Page(N_("Elimination"), N_("The last car goes out, until one is left."), EliminationMenu),
    Page(N_("Sling attack"), N_("A minute to score from swings and chains."), SlingAttackMenu),
    Page(N_("Knockout"), N_("Drop off the screen, and lose the point."), KnockoutMenu),
    Page(N_("Today's track"), N_("A new one each day, the same for everyone."), _open_daily),
    SCHOOL,
)
FRIENDS_PAGES = (
    Page(N_("Host a game"), N_("Race friends on your network, each on a laptop."), _host_menu),
    Page(N_("Join a game"), N_("A friend is hosting, and has a code for you."), _join_menu),
    Page(
        N_("Knockout party"),
        N_("Two to four players on one screen. Keep up!"),
        partial(KnockoutMenu, people=2),
    ),
    Page(
        N_("Split screen"),
        N_("Two to four players, each with a view of their own."),
        partial(QuickRaceMenu, people=2),
    ),
)
WORKSHOP_PAGES = (
    Page(N_("Track editor"), N_("Draw a track, and drive it at once."), _open_editor),
    Page(N_("Replays"), N_("Watch the races that you saved."), ReplayList),
)
PLAYER_PAGES = (
    Page(N_("Your page"), N_("Your name and colour, medals, trophies and totals."), Profile),
    Page(N_("How to play"), N_("The controls and the tether, on one page."), HowToPlay),
    Page(N_("Assists"), N_("Help with steering and the tether, or a slower game."), AssistsMenu),
    Page(N_("Options"), N_("Sound, display and controls."), Options),
)
GROUPS = (
    Group(N_("Race"), RACE_PAGES),
    Group(N_("Friends"), FRIENDS_PAGES),
    Group(N_("Workshop"), WORKSHOP_PAGES),
    Group(N_("You and options"), PLAYER_PAGES),
)
PAGES = [page for group in GROUPS for page in group.pages]
USUAL_FIRST_PAGE = TOUR


def first_page(game: Game) -> Page:
    """The likely next thing."""
    return SCHOOL if is_newcomer(game) else USUAL_FIRST_PAGE


class PageButton(Button):
    """A page's name, with its description underneath."""

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        box = Box(*self.area)
        canvas.plate(box, style.GOLD if has_focus else style.RAISED)
        left = box.left + LABEL_INSET
        room = box.width - LABEL_INSET - DETAIL_INSET
        colour = style.INK if has_focus else style.WHITE
        face = "BoldItalic" if has_focus else "SemiBold"
        at = (left, box.centre_y - NAME_RISE)
        canvas.text(self.label, at, NAME_SIZE, colour, face=face, max_width=room)
        colour = style.INK if has_focus else style.MUTED
        at = (left, box.centre_y + DESCRIPTION_DROP)
        canvas.text(self.detail, at, DESCRIPTION_SIZE, colour, face="Medium", max_width=room)


class GroupButton(Button):
    """A group's name, with an arrow toward the place where it unfolds."""

    is_open = False

    def nudge(self, way: int) -> bool:
        if way > 0:
            self.action()
        return way > 0

    def draw_right_side(self, canvas: Canvas, has_focus: bool) -> float:
        box = Box(*self.area)
        if self.is_open and not has_focus:
            canvas.plate(box, style.RAISED, style.GOLD)
        colour = style.INK if has_focus else style.CYAN
        canvas.arrow((box.right - ARROW_SIZE, box.centre_y), ARROW_SIZE, degrees=90, colour=colour)
        return box.right - 2 * ARROW_SIZE


class Title(Menu):
    """The first scene. It lies at the bottom of the stack, so closing it ends the game."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._open_group: Group | None = None  # it stays open while one of its pages is visited

    def enter(self) -> None:
        super().enter()
        gc.collect()  # menus refer to themselves, so only this frees the race that one paused
        self._lay_out()

    def _lay_out(self) -> None:
        """The main menu runs down the left, and the pages of an open group stand beside it."""
        self._column = [self._page_button(FIRST_BUTTON, first_page(self.game))]
        self._unfolded: list[Button] = []
        row = rows(*SECOND_BUTTON)
        for group in GROUPS:
            button = GroupButton(row(), _(group.label), partial(self._unfold, group))
            self._column.append(button)
            if group is self._open_group:
                button.is_open = True
                self._unfolded = self._page_buttons(group, beside=Box(*button.area))
        self._column.append(Button(row(), _("Quit"), pop))
        self.items = self._column + self._unfolded

    def _page_buttons(self, group: Group, beside: Box) -> list[Button]:
        """The page that heads the main menu is not listed a second time."""
        pages = [page for page in group.pages if page is not first_page(self.game)]
        height = len(pages) * (PAGE_BUTTON.height + PAGE_GAP)
        top = min(beside.top, PAGES_BOTTOM - height)
        row = rows(*PAGE_BUTTON._replace(top=top), gap=PAGE_GAP)
        return [self._page_button(row(), page) for page in pages]

    def _page_button(self, area: Area, page: Page) -> Button:
        return PageButton(area, _(page.label), partial(self._visit, page), _(page.description))

    def _visit(self, page: Page) -> Transition:
        return push(page.make_scene(self.game))

    def _unfold(self, group: Group) -> None:
        self._open_group = group
        self._lay_out()
        self.focus = len(self._column)

    def _fold(self) -> None:
        if self._open_group is not None and self.focused in self._unfolded:
            self.focus = 1 + GROUPS.index(self._open_group)  # the groups follow the first page
        self._open_group = None
        self._lay_out()

    def move_focus(self, way: tuple[int, int]) -> None:
        """Up and down go round the list that has the focus, and left folds a group away."""
        across, down = way
        if across < 0 or self.focused in self._column:
            self._fold()
        choices = self._unfolded or self._column
        self.focus = self.items.index(following(choices, self.focused, down))

    def back(self) -> Transition | None:
        """One Esc too many should not close the game, so it only points at Quit."""
        if self._unfolded:
            self._fold()
        else:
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
