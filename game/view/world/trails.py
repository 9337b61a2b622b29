"""The two ribbons of light that each car's engines leave behind."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

import numpy as np
import pygame

from game.entities.hover_car import HoverCar
from game.view.lens import NEAR
from game.view.world.canvas import STEEP, WorldCanvas
from game.view.world.figure import Figure
from game.view.world.pictures import mixed

POINTS = 13  # along a ribbon
SAMPLE_SECONDS = 0.045
SHORT = 7  # points that show when the car is doing nothing special
LIFTED = 12.0  # units in one frame: the car was moved, and leaves no trail
SLOWEST = 8.0  # u/s
LINE_SHADE = 0.7  # of the car's colour
REWARD = (84, 255, 154)


class Trails:
    def __init__(self, figures: Sequence[Figure]) -> None:
        self._figures = figures
        self._points = np.zeros((len(figures), 2, POINTS, 3))  # car, engine, age; east, north, up
        self._since_sample = 0.0

    def update(self, seconds: float) -> None:
        points, self._since_sample = self._points, self._since_sample + seconds
        if self._since_sample >= SAMPLE_SECONDS:
            self._since_sample %= SAMPLE_SECONDS
            points[:, :, 1:] = points[:, :, :-1]
        points[:, :, 0] = [figure.engines() for figure in self._figures]
        for index, (now, last) in enumerate(points[:, 0, :2].tolist()):
            if dist(now, last) > LIFTED or self._figures[index].car.speed < SLOWEST:
                points[index] = points[index, :, :1]

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        """The followed car's trail glows. From above the others have lines, which are cheaper."""
        lens = canvas.lens
        for index, figure in enumerate(self._figures):
            has_lines = lens.sine > STEEP and figure.glow > 0.1
            if not (has_lines or figure.car is followed) or figure.car.speed < SLOWEST:
                continue
            if not (spot := canvas.find(figure.position, 0.0, 15.0)):
                continue
            colour = REWARD if figure.reward > 0 else figure.colour
            length = SHORT + (POINTS - 2 - SHORT) * figure.glow
            if figure.car is followed:
                self._draw_glowing(canvas, index, length, int.from_bytes(colour), figure.glow)
                continue
            shade = mixed(canvas.floor, colour, LINE_SHADE * figure.glow)
            for line in lens.relative_all(self._points[index, :, : int(length) : 2]).tolist():
                pixels = [
                    lens.pixel(right, below, max(depth, NEAR)) for right, below, depth in line
                ]
                canvas.queue.append((spot.depth + 3, pygame.draw.aalines, (shade, False, pixels)))

    def _draw_glowing(
        self, canvas: WorldCanvas, index: int, length: float, colour: int, glow: float
    ) -> None:
        radius = (0.3 + 0.16 * glow) * (0.55 + 0.45 * canvas.lens.sine)
        older = self._since_sample / SAMPLE_SECONDS - 1
        for line in self._points[index].tolist():
            for age, (head, tail) in enumerate(pairwise(line)):
                if (left := min(1.0, 1 - (age + older) / length)) > 0:
                    width = radius * (0.6 + 0.4 * left)
                    canvas.streak(head, tail, (width, width), colour, left * (0.7 + 0.3 * glow))
