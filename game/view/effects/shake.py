"""Camera shake: a blow near a car jolts the camera that follows it, and a kick punches it."""

from collections.abc import Sequence
from math import cos, exp, sin

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector

DECAY_RATE = 5.5  # 1/s: more makes a shake die away sooner
MIN_SIZE = 0.02  # units: a smaller shake cannot be seen, so it is over
# The two rates share no factor, so that the motion looks random instead of going round and round.
SIDEWAYS_RATE = 71  # radians a second
VERTICAL_RATE = 53  # radians a second
PUNCH_PEAK = 0.11  # seconds after a kick at which the camera has been left furthest behind


class CameraShake:
    """How hard the camera of each car is shaking. Each has its own, for the split screen."""

    def __init__(self, cars: Sequence[HoverCar]) -> None:
        self._cars = cars
        self._sizes: dict[HoverCar, float] = {}  # units
        self._punches: dict[HoverCar, tuple[float, float]] = {}  # a strength, and when it came

    def jolt(self, position: Vector, size: float, reach: float) -> None:
        """A blow that is felt in full at `position`, and not at all from `reach` units away."""
        for car in self._cars:
            falloff = 1 - (car.position.distance_to(position) / reach) ** 2
            felt = size * falloff
            # The strongest blow wins. If blows added up, a pile-up would hide the track.
            if felt > self._sizes.get(car, 0.0):
                self._sizes[car] = felt

    def punch(self, car: HoverCar, strength: float, clock: float) -> None:
        self._punches[car] = (strength, clock)

    def punch_of(self, car: HoverCar, clock: float) -> float:
        """It rises quickly to its strength and dies away, like a critically damped spring."""
        strength, start = self._punches.get(car, (0.0, clock))
        age = (clock - start) / PUNCH_PEAK
        return strength * age * exp(1 - age)

    def update(self, seconds: float) -> None:
        kept = exp(-DECAY_RATE * seconds)  # exponential decay is the same at any frame rate
        self._sizes = {car: size * kept for car, size in self._sizes.items() if size > MIN_SIZE}

    def offset(self, car: HoverCar, clock: float) -> tuple[float, float]:
        """How far to move this car's picture, in units to the right and down."""
        size = self._sizes.get(car, 0.0)
        return size * sin(clock * SIDEWAYS_RATE), size * cos(clock * VERTICAL_RATE)
