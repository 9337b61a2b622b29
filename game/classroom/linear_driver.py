"""A driver whose thrust and steering are weighted sums of its senses: a linear policy.

`dunesling train` finds the weights. Left and right share theirs, which halves the search.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.classroom import senses
from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.level.course import Course

SIDE_RAYS = np.array([1, 2, 4, 6, 9])  # counted outward from the middle one
MIDDLE_RAY = senses.RAYS.start + len(senses.RAY_ANGLES) // 2
STEERING_WEIGHTS = len(senses.LOOK_AHEAD) + len(SIDE_RAYS) + 2
WEIGHTS = STEERING_WEIGHTS + len(senses.LOOK_AHEAD) + 3
STUCK_STEPS = 120  # with no progress, before it asks to be rescued
MIN_GAIN = 5.0  # units that count as progress


def thrust_and_steer(weights: NDArray[np.float64], row: senses.Row) -> tuple[float, float]:
    bearings = row[senses.BEARINGS]
    more_room_on_right = row[MIDDLE_RAY + SIDE_RAYS] - row[MIDDLE_RAY - SIDE_RAYS]
    for_steering = [*bearings, *more_room_on_right, row[senses.SIDEWAYS_SPEED]]
    for_steering.append(row[senses.STEERING])
    for_thrust = [*abs(bearings), row[MIDDLE_RAY], row[senses.FORWARD_SPEED], 1.0]
    steer = weights[:STEERING_WEIGHTS] @ for_steering
    thrust = weights[STEERING_WEIGHTS:] @ for_thrust
    return float(thrust), float(steer)


class LinearDriver:
    """A subclass gives the `weights`. The one rule that is not learned is to ask for a rescue."""

    weights: Sequence[float]

    def __init__(self, course: Course) -> None:
        self.course = course
        self.senses = senses.Senses(course)
        self._weights = np.array(self.weights)
        self._last_gain_at = -np.inf  # units along the route
        self._steps_since = 0

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        thrust, steer = thrust_and_steer(self._weights, self.senses.read(car))
        distance = car.progress.earned(self.course)
        self._steps_since += 1
        is_stuck = self._steps_since > STUCK_STEPS
        if distance > self._last_gain_at + MIN_GAIN or is_stuck:
            self._last_gain_at = -np.inf if is_stuck else distance
            self._steps_since = 0
        return Controls(thrust, steer, rescue=is_stuck)
