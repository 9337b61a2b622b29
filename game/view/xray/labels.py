"""Words and figures that point at things, and never cover each other.

This is greedy label placement: each label, most important first, takes the first free place of
several round the thing that it names.
"""

from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui import style
from game.ui.canvas import Canvas

# In design units.
LARGE, SMALL = 28, 22  # sizes of text
PADDING = 6
WIDTH_STEP = 12  # widths are rounded up, so that a changing figure does not make a label shiver
MAX_WIDTH = 420
GAPS = (14, 45, 90, 150, 230)  # between a label and its point: it takes the least that is free
NEAR_GAPS = GAPS[:2]
TURNS = (0, 45, -45, 90, -90, 135, -135, 180)  # degrees from the side that it would like
UP = Vector2(0, -1)


class Label(NamedTuple):
    """Something to say about a pixel."""

    words: str
    point: Vector2
    colour: str
    size: int = LARGE  # a small one is left out if there is no room near its point
    side: Vector2 = UP


class Labels:
    """The labels of one frame of one view."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.wanted: list[Label] = []
        self.taken: list[pygame.Rect] = []  # pixels that no label may cover

    def placed(self) -> list[tuple[Label, pygame.Rect]]:
        """Large labels choose first. Those of one size choose in the order of their adding."""
        taken, placed = self.taken.copy(), []
        for label in sorted(self.wanted, key=lambda each: -each.size):
            if box := self._free_place(label, taken):
                taken.append(box)
                placed.append((label, box))
        return placed

    def draw(self) -> None:
        canvas, placed = self.canvas, self.placed()
        edge = max(1, round(2 * canvas.scale))
        for label, box in placed:
            pygame.draw.line(canvas.surface, label.colour, label.point, box.center, edge)
        for label, box in placed:
            canvas.surface.fill(style.INK, box)
            if label.size == LARGE:
                pygame.draw.rect(canvas.surface, label.colour, box, edge)
            centre = (box.centerx / canvas.scale, box.centery / canvas.scale)
            canvas.text(
                label.words, centre, label.size, label.colour, "center", max_width=MAX_WIDTH
            )

    def _free_place(self, label: Label, taken: list[pygame.Rect]) -> pygame.Rect | None:
        canvas, screen = self.canvas, self.canvas.surface.get_rect()
        width = min(canvas.width_of(label.words, label.size), MAX_WIDTH) + 2 * PADDING
        width = ceil(width / WIDTH_STEP) * WIDTH_STEP
        box = canvas.rectangle((0, 0, width, label.size + 2 * PADDING))
        gaps = GAPS if label.size == LARGE else NEAR_GAPS
        for gap, turn in product(gaps, TURNS):
            way = label.side.rotate(turn)
            # Stretched until it reaches a square's edge, so that the box clears the point.
            way /= max(abs(way.x), abs(way.y))
            reach = Vector2(box.size) / 2 + Vector2(gap * canvas.scale)
            box.center = label.point + way.elementwise() * reach
            if screen.contains(box) and box.collidelist(taken) < 0:
                return box
        return None
