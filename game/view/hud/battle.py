"""One car's fight for places: who is next to it, how far off, and who has just got past whom."""

from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.race.race import Race

CLEAR_LEAD = 3.0  # units by which a car must get ahead for a pass to count
FIGHT_STARTS, FIGHT_ENDS = 22.0, 30.0  # units between two cars
MIN_PACE = 20.0  # u/s, so that gaps make sense just after the start


class Pass(NamedTuple):
    """A change of places with another car."""

    other: HoverCar
    is_gain: bool


class Battle:
    """Two cars side by side swap places many times a second, and that is no news.

    So a pass counts only once the lead is clear, and is undone only by a clear lead the other
    way. This is called hysteresis.
    """

    def __init__(self, race: Race, car: HoverCar) -> None:
        self.race = race
        self.car = car
        self.order = race.standings()
        self._beaten = set(self.order[self.place :])
        self.foe: HoverCar | None = None  # the one rival that the car is fighting

    @property
    def place(self) -> int:
        return self.order.index(self.car) + 1

    @property
    def ahead(self) -> HoverCar | None:
        return self.order[self.place - 2] if self.place > 1 else None

    @property
    def behind(self) -> HoverCar | None:
        return self.order[self.place] if self.place < len(self.order) else None

    @property
    def has_clear_lead(self) -> bool:
        return len(self._beaten) == len(self.order) - 1

    def update(self) -> list[Pass]:
        self.order = self.race.standings()
        place = self.place
        passes = []
        for other_place, other in enumerate(self.order, start=1):
            is_beaten = other_place > place
            has_swapped = is_beaten != (other in self._beaten)
            if has_swapped and self._distance_to(other) > CLEAR_LEAD:
                if is_beaten:
                    self._beaten.add(other)
                else:
                    self._beaten.remove(other)
                passes.append(Pass(other, is_gain=is_beaten))
        self.foe = self._choose_foe()
        return passes

    def still_holds(self, change: Pass) -> bool:
        is_behind = self.order.index(change.other) >= self.place
        return is_behind == change.is_gain

    def _choose_foe(self) -> HoverCar | None:
        """A fight lasts until the cars are well apart, so that the choice does not flicker."""
        tow = self.car.tow
        towing = tow.lit if tow.hooked is None else tow.hooked
        if towing is not None:
            return self.race.cars[towing]
        neighbours = [car for car in (self.ahead, self.behind) if car and car.is_racing]
        if self.foe and self.foe in neighbours and self._distance_to(self.foe) < FIGHT_ENDS:
            return self.foe
        near = [car for car in neighbours if self._distance_to(car) < FIGHT_STARTS]
        return min(near, key=self._distance_to, default=None)

    def gap_to(self, other: HoverCar) -> float:
        """In seconds, at this car's average speed. Its present speed would make the gap jump."""
        pace = self.car.progress.earned(self.race.course) / max(self.race.time, 1.0)
        return self._distance_to(other) / max(pace, MIN_PACE)

    def _distance_to(self, other: HoverCar) -> float:
        course = self.race.course
        return abs(other.progress.earned(course) - self.car.progress.earned(course))
