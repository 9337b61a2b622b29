"""A crane: a post whose anchor travels round, and flings a car that lets go as it comes along."""

from dataclasses import dataclass
from math import radians

from game.entities.actor import LevelActor, Surroundings
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.level.jib import Jib
from game.level.level import Placed


@dataclass(frozen=True)
class FlingTuning:
    """Each comment gives the unit, then what raising the number does."""

    within: float = radians(70)  # rad between the hook's way and the car's: more flings
    kick: float = 10.0  # u/s on top of the release's own kick: a harder fling


FLING = FlingTuning()


class Crane(LevelActor):
    """Its mast is an ordinary obstacle. This carries along whatever is hooked to its jib."""

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.jib = Jib(placed.position, placed.heading)

    def step(self, surroundings: Surroundings) -> None:
        for car in surroundings.cars:
            tether = car.tether
            if tether.target is not None and tether.target.jib == self.jib:
                tether.target = tether.target.at(surroundings.now)
            if tether.anchor is not None and tether.anchor.jib == self.jib:
                tether.move_anchor(surroundings.now)


def fling(car: HoverCar, events: list[Event]) -> None:
    """Called on a good or perfect release. It adds a kick if the anchor is going the car's way."""
    anchor = car.tether.anchor
    if anchor is None or anchor.jib is None:
        return
    if abs(car.velocity.angle_to(anchor.velocity)) <= FLING.within:
        car.velocity += car.velocity.unit() * FLING.kick
        events.append(car.event(EventType.FLING, FLING.kick))
