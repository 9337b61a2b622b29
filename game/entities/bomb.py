"""A bomb: it goes off when a car comes close, and re-arms later."""

from collections.abc import Sequence
from math import inf

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import Vector
from game.tuning import BOMB


class Bomb:
    def __init__(self, position: Vector) -> None:
        self.position = position
        self.armed_at = -inf  # race time

    def charge(self, now: float) -> float:
        """From 0 just after it went off, to 1 when it is armed."""
        return min(1.0, 1 - (self.armed_at - now) / BOMB.rearm_seconds)

    def trigger(
        self, by: HoverCar, cars: Sequence[HoverCar], now: float, events: list[Event]
    ) -> None:
        if now < self.armed_at:
            return
        self.armed_at = now + BOMB.rearm_seconds
        events.append(Event(EventType.EXPLOSION, by.index, self.position))
        for car in cars:
            offset = car.position - self.position
            strength = (1 - offset.length() / BOMB.blast_radius) / car.hull.toughness
            if strength > 0:
                car.velocity += offset.unit() * (BOMB.shove * strength)
                car.health.change(-BOMB.damage * strength)
