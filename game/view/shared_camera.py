"""Knockout's camera. It shows the rule's own box, whole, in a window of any shape."""

from math import floor

import pygame

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.modes.knockout import SCREEN_SIZE, Knockout
from game.race.race import Race
from game.view.camera import RIGS, Camera, View
from game.view.projection import MIN_ASPECT, UNITS_HIGH, ZOOM_STEPS, Projection


def zoom_for(size: tuple[int, int]) -> float:
    """Times the usual overhead scale. It is rounded down, so that none of the box is cut off."""
    width, height = size
    fitting = min(width / SCREEN_SIZE.x, height / SCREEN_SIZE.z)  # pixels a unit
    usual = min(height, width / MIN_ASPECT) / UNITS_HIGH
    return floor(fitting * ZOOM_STEPS) / ZOOM_STEPS / usual


class SharedCamera(Camera):
    """Each player has one, to aim from their own car, and all of them show the same picture."""

    def __init__(self, car: HoverCar, race: Race, mode: Knockout) -> None:
        self.race = race
        self.mode = mode
        super().__init__(car)

    def set_view(self, view: View) -> None:
        """The picture is the rule, so no player may change it."""

    def pan(self, right: float, forward: float, seconds: float) -> None:
        """Nor move it."""

    def rotate(self, dx_pixels: float, dy_pixels: float) -> None:
        """Nor turn it."""

    def update(self, seconds: float, blend: float, size: tuple[int, int]) -> None:
        self.zoom = zoom_for(size)
        super().update(seconds, blend, size)

    def projection(self, size: tuple[int, int], punch: float = 0.0) -> Projection:
        centre = self.mode.screen_centre(self.race)
        if self.mode.previous_centre:
            centre = Vector(*self.mode.previous_centre).lerp(centre, self._blend)
        projection = Projection(centre, RIGS[View.OVERHEAD]._replace(zoom=zoom_for(size)), size)
        projection.centre = (size[0] / 2, size[1] / 2)
        return projection

    def screen_rectangle(self) -> pygame.Rect:
        """The pixels that are inside the box, as far as it has closed in."""
        width, height = self.mode.screen_size(self.race) * self._projection.zoom
        x, y = self._projection.centre
        return pygame.Rect(round(x - width / 2), round(y - height / 2), round(width), round(height))
