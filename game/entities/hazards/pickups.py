"""Pick-ups: a car takes one by driving over it, and it comes back after a while."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.entities.actor import ActorState, LevelActor, Surroundings
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.level.level import Placed


@dataclass(frozen=True)
class PickUpTuning:
    """Each comment gives the unit, then what raising the number does."""

    return_seconds: float = 6.0  # s: fewer of the cars behind get one
    shield_seconds: float = 12.0  # s: a longer shield
    worthwhile_heat: float = 1.0  # s of boost: a rival must be hotter to want a cell
    worthwhile_wait: float = 2.5  # s until a weapon is ready: the same


PICK_UPS = PickUpTuning()


class PickUp(LevelActor, ABC):
    """What all pick-ups share: being taken, and coming back."""

    taken_event = EventType.PICK_UP_TAKEN  # it brings a sound and sparkles

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.back_at = -PICK_UPS.return_seconds  # race time: well before the countdown

    @abstractmethod
    def give_to(self, car: HoverCar, now: float) -> None:
        """What it does for the car that takes it."""

    @abstractmethod
    def is_of_use(self, car: HoverCar, now: float, has_weapons: bool) -> bool:
        """Whether it is worth leaving the best line for. `has_weapons` is true of the race."""

    def readiness(self, now: float) -> float:
        """From 0 just after it was taken, to 1 when it is back."""
        return min(1.0, 1 - (self.back_at - now) / PICK_UPS.return_seconds)

    def placed_at(self, time: float) -> Placed | None:
        return self.placed if time >= self.back_at else None

    def touch(self, car: HoverCar, surroundings: Surroundings) -> None:
        now = surroundings.now
        if now >= self.back_at and car.is_racing:
            self.back_at = now + PICK_UPS.return_seconds
            self.give_to(car, now)
            surroundings.events.append(Event(self.taken_event, car.index, self.placed.position))

    def state(self) -> ActorState:
        return (self.back_at,)

    def restore(self, state: ActorState) -> None:
        (self.back_at,) = state


class Cell(PickUp):
    """It recharges both weapons and cools the boost. The lock after an overheat still runs."""

    taken_event = EventType.CELL_TAKEN

    def give_to(self, car: HoverCar, now: float) -> None:
        car.recharge = dict.fromkeys(car.recharge, 0.0)
        car.boost.heat = 0.0

    def is_of_use(self, car: HoverCar, now: float, has_weapons: bool) -> bool:
        is_unarmed = has_weapons and max(car.recharge.values()) > PICK_UPS.worthwhile_wait
        return is_unarmed or car.boost.heat > PICK_UPS.worthwhile_heat


class Shield(PickUp):
    """For a while, shots and blasts neither hurt the car nor shove it. Collisions still cost."""

    taken_event = EventType.SHIELD_TAKEN

    def give_to(self, car: HoverCar, now: float) -> None:
        car.shielded_until = now + PICK_UPS.shield_seconds

    def is_of_use(self, car: HoverCar, now: float, has_weapons: bool) -> bool:
        return has_weapons and not car.shield_left(now)
