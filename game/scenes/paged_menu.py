"""A menu whose entries may be too many for one screen."""

from math import ceil

import pygame

from game.input.devices import InputEvent
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.ui.scene import Transition
from game.ui.widgets import Action, Button

WHEEL_REST_SECONDS = 0.25  # one swipe of a trackpad sends dozens of wheel events


class PagedMenu(Menu):
    def __init__(self, game: Game, per_page: int) -> None:
        super().__init__(game)
        self.extra: tuple[str, Action] | None = None  # a button at the top of every page
        self._per_page, self._entries, self._page = per_page, 0, 0
        self._wheel_rest = 0.0  # seconds until the wheel may turn another page

    def list_entries(self, entries: int, focused: int = 0) -> None:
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
        pages = self._pages
        self._page = (self._page + way) % pages
        shown = range(self._entries)[self._page * self._per_page :][: self._per_page]
        self.items = [self.entry(index, place) for place, index in enumerate(shown)]
        if pages > 1:
            detail = f"{self._page + 1}/{pages}"
            self.items.append(
                Button((850, 28, 230, 44), "Next page", lambda: self._turn(1), detail)
            )
            self.focus = len(self.items) - 1 if way else self.focus
        if self.extra:
            self.items.append(Button((600 if pages > 1 else 840, 28, 240, 44), *self.extra))
        self.items.append(self.back_button())
