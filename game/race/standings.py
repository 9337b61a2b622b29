"""The one ranking that the HUD, the results, the cups and the command line all use."""

from collections.abc import Sequence
from math import inf

from game.entities.hover_car import HoverCar
from game.level.course import Course


def ranked(cars: Sequence[HoverCar], course: Course) -> list[HoverCar]:
    """Finishers by their time, then the rest by gates passed and distance toward the next."""

    def behind(car: HoverCar) -> tuple[float, int, float, str]:
        progress = car.progress
        time = inf if progress.finish_time is None else progress.finish_time
        return time, -progress.gates_passed, -progress.earned(course), car.entrant.name

    return sorted(cars, key=behind)
