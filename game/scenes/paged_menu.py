"""A menu whose entries may be too many for one screen."""

from math import ceil

import pygame

from game.input.devices import InputEvent
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.translation import _
from game.ui.box import Box
from game.ui.scene import Transition
from game.ui.widgets import Action, Button

WHEEL_REST_SECONDS = 0.25  # one swipe of a trackpad sends dozens of wheel events
NEXT_PAGE_BUTTON = Box(left=850, top=28, width=230, height=44)
EXTRA_BUTTON = Box(left=840, top=28, width=240, height=44)  # further left if there are pages


class PagedMenu(Menu):
    """A subclass calls `list_entries`, and makes a button for any one of them in `entry`."""

    def __init__(self, game: Game, per_page: int) -> None:
        super().__init__(game)
        self.extra: tuple[str, Action] | None = None  # a button at the top of every page
        self._per_page = per_page
        self._entries = 0
        self._page = 0
        self._wheel_rest = 0.0  # seconds until the wheel may turn another page

    def list_entries(self, entries: int, focused: int = 0) -> None:
        """Says how many entries there are, and opens the page that has the focused one."""
        self._entries = entries
        self._page, self.focus = divmod(focused, self._per_page)
        self._turn(0)

    def entry(self, index: int, place: int) -> Button:
        """The item for an entry, at a place on the page."""
        raise NotImplementedError

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.event.type == pygame.MOUSEWHEEL and input_event.event.y:
            self._scroll(-1 if input_event.event.y > 0 else 1)
        return super().handle(input_event)

    def animate(self, seconds: float, blend: float) -> None:
        self._wheel_rest -= seconds
        super().animate(seconds, blend)

    @property
    def _pages(self) -> int:
        return max(1, ceil(self._entries / self._per_page))

    def _scroll(self, way: int) -> None:
        """Unlike the button, the wheel stops at the first page and the last."""
        if self._wheel_rest <= 0 and 0 <= self._page + way < self._pages:
            self._wheel_rest = WHEEL_REST_SECONDS
            self._turn(way)

    def _turn(self, way: int) -> None:
        """Makes the items for the next page (1), the previous one (-1) or this one (0)."""
        pages = self._pages
        self._page = (self._page + way) % pages
        first = self._page * self._per_page
        shown = range(first, min(first + self._per_page, self._entries))
        self.items = [self.entry(index, place) for place, index in enumerate(shown)]
        if pages > 1:
            detail = f"{self._page + 1}/{pages}"
            self.items.append(
                Button(NEXT_PAGE_BUTTON, _("Next page"), lambda: self._turn(1), detail)
            )
            if way != 0:
                self.focus = len(self.items) - 1
        if self.extra:
            label, action = self.extra
            area = EXTRA_BUTTON.moved(across=-EXTRA_BUTTON.width) if pages > 1 else EXTRA_BUTTON
            self.items.append(Button(area, label, action))
        self.items.append(self.back_button())
