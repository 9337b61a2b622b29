"""The two ribbons of light that each car's engines leave behind."""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from math import dist

import pygame

from game.entities.hover_car import HoverCar
from game.view.lens import NEAR
from game.view.world.canvas import STEEP, Point, WorldCanvas
from game.view.world.figure import Figure
from game.view.world.pictures import mixed

SAMPLE_SECONDS = 0.045
SHORT, LONG = 7, 11  # samples that show: usually, and when the car is doing something special
LIFTED = 12.0  # units between two samples: the car was moved, and leaves no trail
SLOWEST = 8.0  # u/s
LINE_SHADE = 0.7  # of the car's colour
REWARD = (84, 255, 154)


class Trails:
    def __init__(self, figures: Iterable[Figure]) -> None:
        # Where both engines were, the latest first.
        self._samples = {figure: deque[list[Point]](maxlen=LONG + 1) for figure in figures}
        self._since_sample = 0.0

    def update(self, seconds: float) -> None:
        count, self._since_sample = divmod(self._since_sample + seconds, SAMPLE_SECONDS)
        for figure, samples in self._samples.items() if count else ():
            samples.appendleft(self._engines(figure))

    def _engines(self, figure: Figure) -> list[Point]:
        """Where they are now. The trail ends here if the car has stopped or been moved."""
        engines, samples = figure.engines(), self._samples[figure]
        if samples and (figure.car.speed < SLOWEST or dist(engines[0], samples[0][0]) > LIFTED):
            samples.clear()
        return engines

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        """The followed car's trail glows. From above the others have lines, which are cheaper."""
        lens = canvas.lens
        for figure, samples in self._samples.items():
            is_shown = figure.car is followed or (lens.sine > STEEP and figure.glow > 0.1)
            if not (is_shown and (spot := canvas.find(figure.position, 0.0, 15.0))):
                continue
            colour = REWARD if figure.reward > 0 else figure.colour
            length = SHORT + (LONG - SHORT) * figure.glow
            for line in zip(self._engines(figure), *samples, strict=True):
                if figure.car is followed:
                    self._draw_glowing(canvas, line, length, int.from_bytes(colour), figure.glow)
                elif len(line) > 2:
                    seen = [lens.relative(*point) for point in line[: int(length) : 2]]
                    pixels = [lens.pixel(x, y, max(depth, NEAR)) for x, y, depth in seen]
                    shade = mixed(canvas.floor, colour, LINE_SHADE * figure.glow)
                    canvas.queue.append(
                        (spot.depth + 3, pygame.draw.aalines, (shade, False, pixels))
                    )

    def _draw_glowing(
        self, canvas: WorldCanvas, line: Iterable[Point], length: float, colour: int, glow: float
    ) -> None:
        radius = (0.3 + 0.16 * glow) * (0.55 + 0.45 * canvas.lens.sine)
        older = self._since_sample / SAMPLE_SECONDS - 1
        for age, (head, tail) in enumerate(pairwise(line)):
            if (left := min(1.0, 1 - (age + older) / length)) > 0:
                width = radius * (0.6 + 0.4 * left)
                canvas.streak(head, tail, (width, width), colour, left * (0.7 + 0.3 * glow))
