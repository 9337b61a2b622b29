"""A rival that has just lost a place drives harder to take it back, whoever took it."""

from collections.abc import Sequence

from game.entities.hover_car import HoverCar

GIVES_UP_AT = 80.0  # units behind


class Counterattack:
    """Remembers the cars that have passed a rival, until they are passed again or get away."""

    def __init__(self) -> None:
        self._pursuers: set[int] = set()  # the indexes of the cars that were close behind
        self._passers: set[int] = set()

    @property
    def is_on(self) -> bool:
        return bool(self._passers)

    def update(self, car: HoverCar, cars: Sequence[HoverCar]) -> None:
        ahead, behind = set(), set()
        for other in cars:
            lead = other.progress.distance - car.progress.distance
            if 0 < lead < GIVES_UP_AT:
                ahead.add(other.index)
            elif -GIVES_UP_AT < lead < 0:
                behind.add(other.index)
        self._passers = (self._passers | self._pursuers) & ahead
        self._pursuers = behind
