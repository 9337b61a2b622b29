"""Elimination: at short intervals the last car goes out, until one is left."""

from math import inf

from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event, EventType
from game.modes.scored import ScoredMode, count_down
from game.race.race import STEPS_PER_SECOND, Race
from game.tuning import HEALTH, RACE

FIRST_SECONDS = 15  # until the first car goes: time to get away from the back of the grid
INTERVAL_SECONDS = 10
STILL_IN = -1  # in place of a step


class Elimination(ScoredMode):
    """The cars rank by how long they lasted. A wreck is out too, and does not stop the clock."""

    name = "elimination"
    min_cars = 2

    def __init__(self) -> None:
        super().__init__()
        self.gone_at = [STILL_IN] * RACE.max_cars  # the step, by each car's index

    def react(self, race: Race, events: list[Event]) -> None:
        if self.is_over(race):
            return
        steps_left = self.steps_left(race)
        events += count_down(steps_left)
        if steps_left == 0 and (last := self.last_of(self.rank(race))):
            last.health.change(-HEALTH.full)  # it is left by the road as a wreck
            events.append(last.stop_racing(CarStatus.OUT))
        survivors = [car for car in race.cars if car.is_racing]
        if len(survivors) == 1:
            events.append(survivors[0].finish(race.time))

    def keep_score(self, event: Event, step: int) -> None:
        super().keep_score(event, step)
        if event.kind in (EventType.OUT, EventType.WRECKED):
            self.gone_at[event.car] = step

    def steps_left(self, race: Race) -> int:
        """Until the next car goes out."""
        until_first = FIRST_SECONDS * STEPS_PER_SECOND - max(race.steps, 0)
        return (
            until_first if until_first > 0 else until_first % (INTERVAL_SECONDS * STEPS_PER_SECOND)
        )

    def last_of(self, standings: list[HoverCar]) -> HoverCar | None:
        """The car that would go out if the time were up now."""
        racing = [car for car in standings if car.is_racing]
        return racing[-1] if len(racing) > 1 else None

    def merit(self, car: HoverCar) -> tuple[float, ...]:
        if car.status is CarStatus.RETIRED:  # its driver gave up, so it has outlasted nobody
            return (-inf,)
        gone_at = self.gone_at[car.index]
        return (inf if gone_at == STILL_IN else gone_at,)

    def score(self, race: Race, car: HoverCar) -> int:
        """The number of cars that it has outlasted."""
        return sum(self.merit(other) < self.merit(car) for other in race.cars)
