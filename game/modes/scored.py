"""What the modes that are not won by laps have in common."""

from math import inf

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.race.mode import Mode
from game.race.race import STEPS_PER_SECOND, Race
from game.race.standings import ranked
from game.tuning import RACE


class ScoredMode(Mode):
    """It ends by a clock of its own, and ranks the cars by `merit`.

    A subclass changes its score only in `keep_score`, so a replay can work the score out again
    from the events alone. This is called event sourcing.
    """

    counts_laps = False

    def __init__(self) -> None:
        self.finishers: list[int] = []  # cars' indexes, in their order on the road at the flag

    def merit(self, car: HoverCar) -> tuple[float, ...]:
        """More is better, and the first number counts most."""
        raise NotImplementedError

    def keep_score(self, event: Event, step: int) -> None:
        if event.kind is EventType.FINISH:
            self.finishers.append(event.car)

    def rank(self, race: Race) -> list[HoverCar]:
        """Python's sort is stable, so cars of equal merit stay in their order on the road."""

        def standing(car: HoverCar) -> tuple[float, ...]:
            # Cars drive on after the flag, and that must not change who won a tie.
            at_flag = self.finishers.index(car.index) if car.index in self.finishers else inf
            return *self.merit(car), -at_flag

        return sorted(ranked(race.cars, race.course), key=standing, reverse=True)


def wave_flag(race: Race) -> list[Event]:
    """Every car that is still racing finishes where it is."""
    return [car.finish(race.time) for car in ranked(race.cars, race.course) if car.is_racing]


def count_down(steps_left: int) -> list[Event]:
    """The "3", "2" and "1" before a clock runs out."""
    seconds, extra_steps = divmod(steps_left, STEPS_PER_SECOND)
    is_due = extra_steps == 0 and 0 < seconds <= RACE.countdown_from
    return [Event(EventType.COUNT, value=seconds)] if is_due else []
