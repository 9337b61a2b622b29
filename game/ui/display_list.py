"""A display list: drawing that is noted down once, and can then be played again and again."""

import pygame

from game.ui.canvas import Canvas


class DisplayList(Canvas):
    """It has the same layout as another canvas, but only notes each picture and where it goes."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, (canvas.width, canvas.height), centred=False)
        self.scale = canvas.scale  # exactly, whatever the rounding
        self._blits: list[tuple[pygame.Surface, tuple[int, int]]] = []

    def put(self, image: pygame.Surface, corner: tuple[int, int]) -> None:
        self._blits.append((image, corner))

    def play(self, surface: pygame.Surface) -> None:
        surface.fblits(self._blits)
