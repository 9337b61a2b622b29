"""All that a driver has to be."""

from collections.abc import Sequence
from typing import Protocol

from game.controls import Controls
from game.entities.hover_car import HoverCar


class Driver(Protocol):
    """Anything with this method can drive a car."""

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        """Called once a step. It may look at anything, and must change nothing."""
