"""The two ribbons of light that each car's engines leave behind."""

from collections.abc import Sequence

import numpy as np

from game.view.world.canvas import Canvas
from game.view.world.cars import Figure
from game.view.world.pictures import WHITE, mixed, polygon

POINTS = 11  # along a ribbon
SAMPLE_SECONDS = 0.045
SHORT = 6  # points that show when the car is doing nothing special
LIFTED = 12.0  # units in one frame: the car was moved, and leaves no trail
NEAREST = 5.0  # units from the eye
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
        is_lifted = abs(points[:, 0, 0] - points[:, 0, 1]).max(axis=1) > LIFTED
        points[is_lifted] = points[is_lifted, :, :1]

    def draw(self, canvas: Canvas) -> None:
        lens, theme = canvas.lens, canvas.theme
        right, below, depth = lens.relative(*self._points.transpose(3, 0, 1, 2))
        x, y = lens.pixel(right, below, np.maximum(depth, NEAREST / 2))
        middles = x + 1j * y
        onward = np.empty_like(middles)
        onward[..., :-1] = middles[..., 1:] - middles[..., :-1]
        onward[..., -1] = onward[..., -2]
        # A ribbon tapers to nothing with age, and as it nears the eye.
        ages = np.maximum(0, np.arange(POINTS) - 1 + self._since_sample / SAMPLE_SECONDS)
        glows = np.array([figure.glow for figure in self._figures])[:, None, None]
        taper = np.minimum(1 - ages / (SHORT + (POINTS - 2 - SHORT) * glows), depth / NEAREST - 1)
        widths = np.maximum(taper, 0) * (0.1 + 0.13 * glows) * lens.scale_at(np.maximum(depth, 14))
        across = onward / (abs(onward) + 1e-6) * 1j * widths
        for index, figure in enumerate(self._figures):
            if figure.car.speed < 8 or not canvas.find(figure.position, 0.0, 20.0):
                continue
            colour = REWARD if figure.reward > 0 else figure.colour
            colour = mixed(canvas.floor, colour, 0.4 + 0.6 * figure.glow)
            fill = mixed(colour, WHITE, (0.3 + 0.2 * theme.dark) * figure.glow)
            for engine in (0, 1):
                count = min(POINTS, int(np.append(taper[index, engine] <= 0, True).argmax()) + 1)
                if count > 2:
                    line, side = middles[index, engine, :count], across[index, engine, :count]
                    outline = np.concatenate((line + side, (line - side)[::-1]))
                    corners = outline.view(float).reshape(-1, 2).tolist()
                    behind = depth[index, engine, 0] + 3
                    canvas.queue.append((behind, polygon, (fill, corners, colour)))
