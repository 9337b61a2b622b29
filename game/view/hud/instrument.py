"""An instrument is a small picture that depends only on the values that it shows.

Most of those values stay the same from one frame to the next. So the picture is remembered
(memoisation), and a plate with a dozen things on it costs one copy in place of a dozen.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

from game.translation import per_language
from game.ui.canvas import Canvas, Point, blank_canvas

PICTURES_KEPT = 16  # of each instrument: a few for each of four players
ONE_A_VIEW = 5  # is enough of a large instrument, of which each player's view shows only one
Painter = Callable[..., None]  # takes a canvas of the instrument's size, and then the values


class Instrument:
    """Its painter must use nothing but its arguments, so words reach it already translated."""

    def __init__(
        self, paint: Painter, width: float, height: float, kept: int = PICTURES_KEPT
    ) -> None:
        self._paint = paint
        self._size = (width, height)
        self._picture = per_language(lru_cache(maxsize=kept)(self._make_picture))

    def draw(self, canvas: Canvas, corner: Point, *values: Hashable) -> None:
        canvas.put(self._picture(canvas.scale, *values), canvas.to_pixels(corner))

    def _make_picture(self, scale: float, *values: Hashable) -> pygame.Surface:
        canvas = blank_canvas(self._size, scale)
        self._paint(canvas, *values)
        return canvas.surface
