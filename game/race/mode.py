"""A mode decides how a race is won. This class is the ordinary race; game/modes has the others."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event, EventType
from game.race.standings import ranked
from game.tuning import RACE

if TYPE_CHECKING:
    from game.race.race import Race


class Mode:
    """The first car to drive all the laps wins. Each race has a mode object of its own.

    Whatever a subclass keeps in its attributes is part of a snapshot, so keep only plain data.
    """

    name: ClassVar[str] = "race"  # a replay shows it as the mode of this name
    counts_laps: ClassVar[bool] = True  # otherwise it must end by a clock of its own
    rewards_swings: ClassVar[bool] = False  # so rivals try every swing, however timid they are
    min_cars: ClassVar[int] = 1
    default_cars: ClassVar[int] = RACE.default_cars
    max_cars: ClassVar[int] = RACE.max_cars
    is_holding = False  # while it is true, no car answers its controls

    def react(self, race: Race, events: list[Event]) -> None:
        """Called at the end of each step. It may end any car's race, and change the events."""
        for lap_event in [event for event in events if event.kind is EventType.LAP]:
            car = race.cars[lap_event.car]
            laps_left = race.setup.laps - len(car.progress.lap_times)
            if laps_left == 1:
                events.append(car.event(EventType.FINAL_LAP))
            elif laps_left == 0:
                events.remove(lap_event)  # the finish takes its place
                events.append(car.finish(car.progress.gate_times[-1]))

    def keep_score(self, event: Event, step: int) -> None:
        """Hears each event after `react`. A replay calls it too, and so shows the same score."""

    def follow(self, race: Race) -> None:
        """Called last in each step, live or replayed, for state that follows the cars about."""

    def is_over(self, race: Race) -> bool:
        return not any(car.status is CarStatus.RACING for car in race.cars)

    def rank(self, race: Race) -> list[HoverCar]:
        """The cars, best first."""
        return ranked(race.cars, race.course)

    def score(self, race: Race, car: HoverCar) -> int | None:
        """None in a mode that keeps no score."""
        return None
