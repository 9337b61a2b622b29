"""The two ribbons of light that each car's engines leave behind."""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from math import dist

import pygame

from game.entities.hover_car import HoverCar
from game.view.cars.car_visual import CarVisual
from game.view.pictures import mixed
from game.view.projection import NEAR
from game.view.world_canvas import STEEP, Point, WorldCanvas

SAMPLE_SECONDS = 0.045
SHORT, LONG = 7, 11  # samples that show: usually, and when the car is doing something special
LIFTED = 12.0  # units between two samples: the car was moved, and leaves no trail
SLOWEST = 8.0  # u/s
LINE_SHADE = 0.7  # of the car's colour
REWARD = (84, 255, 154)


class Trails:
    def __init__(self, visuals: Iterable[CarVisual]) -> None:
        # Where both engines were, the latest first.
        self._samples = {visual: deque[list[Point]](maxlen=LONG + 1) for visual in visuals}
        self._since_sample = 0.0

    def update(self, seconds: float) -> None:
        count, self._since_sample = divmod(self._since_sample + seconds, SAMPLE_SECONDS)
        for visual, samples in self._samples.items() if count else ():
            samples.appendleft(self._engines(visual))

    def _engines(self, visual: CarVisual) -> list[Point]:
        """Where they are now. The trail ends here if the car has stopped or been moved."""
        engines, samples = visual.engines(), self._samples[visual]
        if samples and (visual.car.speed < SLOWEST or dist(engines[0], samples[0][0]) > LIFTED):
            samples.clear()
        return engines

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        """The followed car's trail glows. From above the others have lines, which are cheaper."""
        projection = canvas.projection
        for visual, samples in self._samples.items():
            is_shown = visual.car is followed or (projection.sine > STEEP and visual.glow > 0.1)
            if not (is_shown and (spot := canvas.find(visual.position, 0.0, 15.0))):
                continue
            colour = REWARD if visual.reward > 0 else visual.colour
            length = SHORT + (LONG - SHORT) * visual.glow
            for line in zip(self._engines(visual), *samples, strict=True):
                if visual.car is followed:
                    self._draw_glowing(canvas, line, length, int.from_bytes(colour), visual.glow)
                elif len(line) > 2:
                    seen = [projection.relative(*point) for point in line[: int(length) : 2]]
                    pixels = [projection.pixel(x, y, max(depth, NEAR)) for x, y, depth in seen]
                    shade = mixed(canvas.floor, colour, LINE_SHADE * visual.glow)
                    canvas.queue.append(
                        (spot.depth + 3, pygame.draw.aalines, (shade, False, pixels))
                    )

    def _draw_glowing(
        self, canvas: WorldCanvas, line: Iterable[Point], length: float, colour: int, glow: float
    ) -> None:
        radius = (0.3 + 0.16 * glow) * (0.55 + 0.45 * canvas.projection.sine)
        older = self._since_sample / SAMPLE_SECONDS - 1
        for age, (head, tail) in enumerate(pairwise(line)):
            if (left := min(1.0, 1 - (age + older) / length)) > 0:
                width = radius * (0.6 + 0.4 * left)
                canvas.streak(head, tail, (width, width), colour, left * (0.7 + 0.3 * glow))
