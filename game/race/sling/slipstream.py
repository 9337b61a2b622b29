"""The slipstream: close behind another car there is less drag, and the tow slowly charges."""

from collections.abc import Sequence
from math import dist

from game.entities.hover_car import HoverCar
from game.tuning import SLIPSTREAM


def car_ahead(car: HoverCar, cars: Sequence[HoverCar]) -> int | None:
    """The index of a car in whose slipstream this one is."""
    for other in cars:
        if other is car or dist(car.position, other.position) > SLIPSTREAM.length:
            continue
        if other.speed < SLIPSTREAM.min_speed:
            continue
        way, offset = other.velocity.unit(), car.position - other.position
        behind = -way.dot(offset)
        # The wake is a cone, which widens from the car that makes it.
        half_width = SLIPSTREAM.half_width + SLIPSTREAM.widening * behind
        if behind > 0 and abs(way.cross(offset)) < half_width and way.dot(car.velocity) > 0:
            return other.index
    return None
