"""A menu whose entries may be too many for one screen."""

from math import ceil

import pygame

from game.input.devices import Signal
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.scene import Change
from game.scenes.widgets import Button


class PagedMenu(Menu):
    def __init__(self, game: Game, entries: int, per_page: int, first: int = 0) -> None:
        super().__init__(game)
        self._entries, self._per_page = entries, per_page
        self._pages = max(1, ceil(entries / per_page))
        self._page, self.focus = divmod(first, per_page)
        self._turn(0)

    def entry(self, index: int, place: int) -> Button:
        """The item for an entry, at a place on the page."""
        raise NotImplementedError

    def handle(self, signal: Signal) -> Change | None:
        if signal.event.type == pygame.MOUSEWHEEL and signal.event.y:
            self._turn(-1 if signal.event.y > 0 else 1)
        return super().handle(signal)

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages
        shown = range(self._entries)[self._page * self._per_page :][: self._per_page]
        self.items = [self.entry(index, place) for place, index in enumerate(shown)]
        if self._pages > 1:
            detail = f"{self._page + 1}/{self._pages}"
            self.items.append(
                Button((850, 28, 230, 44), "Next page", lambda: self._turn(1), detail)
            )
            self.focus = len(self.items) - 1 if pages else self.focus
        self.items.append(self.back_button())
