"""The editor's ground, by the race's own painter but a few squares a frame.

An edit or a zoom may change every square at once. Until its turn comes, each shows what it
showed before, stretched if need be, so no frame has to wait for them all.
"""

from math import ceil, dist, floor
from time import perf_counter

import pygame

from game.editor.screen.viewport import Viewport
from game.geometry.vector import Vector
from game.ui.canvas import Point
from game.view.ground.painter import paint
from game.view.overhead.chunks import chunk_size
from game.view.scenery.scenery import Scenery
from game.view.themes import THEMES

PAINTING_SECONDS = 0.008  # of each frame
Square = tuple[int, int, int]  # column, row, and units along a side


class Ground:
    """A cache of painted squares. `is_busy` tells whether any in view is still out of date."""

    def __init__(self) -> None:
        self.scenery = Scenery(THEMES["noon"], ())
        self.is_busy = True
        self._pictures: dict[Square, pygame.Surface] = {}  # the latest painted last
        self._current: set[Square] = set()

    def show(self, scenery: Scenery) -> None:
        scenery.pictures = self.scenery.pictures  # an edit changes no sprite
        self.scenery = scenery
        self._current = set()

    def paint_some(self, view: Viewport, area: pygame.Rect, first: Point) -> None:
        """The squares nearest to the pixel `first`, and at least one."""
        end = perf_counter() + PAINTING_SECONDS
        units, pixels = chunk_size(view.zoom)
        boxes = _covering(view, area, units)
        waiting = [
            square
            for square in boxes
            if square not in self._current or self._pictures[square].width != pixels
        ]
        waiting.sort(key=lambda square: dist(boxes[square].center, first))
        self.is_busy = bool(waiting)
        for square in waiting:
            self._pictures.pop(square, None)
            self._pictures[square] = paint(self.scenery, *square, pixels, lambda prop: False)
            self._current.add(square)
            if perf_counter() > end:
                break
        unseen = [square for square in self._pictures if square not in boxes]
        for square in unseen[: -len(boxes)]:  # a screenful is kept, for zooming and panning back
            del self._pictures[square]
            self._current.discard(square)

    def draw(self, surface: pygame.Surface, view: Viewport) -> None:
        area = surface.get_clip()
        units, _pixels = chunk_size(view.zoom)
        boxes = _covering(view, area, units)
        if not boxes.keys() <= self._pictures.keys():
            surface.fill(self.scenery.theme.ground_colour)
            # Squares from the next zoom out or in stand in for those that are missing.
            boxes = _covering(view, area, units * 2) | _covering(view, area, units // 2) | boxes
        for square, box in boxes.items():
            if picture := self._pictures.get(square):
                fits = picture.size == box.size
                surface.blit(picture if fits else pygame.transform.scale(picture, box.size), box)


def _covering(view: Viewport, area: pygame.Rect, units: int) -> dict[Square, pygame.Rect]:
    """The squares of one size that cover an area of the window, and where each is drawn."""
    side = round(units * view.scale)
    left, top = (round(each) for each in view.pixel(Vector(0, 0)))
    return {
        (column, row, units): pygame.Rect(left + column * side, top + row * side, side, side)
        for row in range(floor((area.top - top) / side), ceil((area.bottom - top) / side))
        for column in range(floor((area.left - left) / side), ceil((area.right - left) / side))
    }
