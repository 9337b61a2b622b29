"""A mode decides how a race is won. This class is the ordinary race; game/modes has the others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event, EventType
from game.race.standings import ranked

if TYPE_CHECKING:
    from game.race.race import Race


class Mode:
    """The first car to drive all the laps wins. Each race has a mode object of its own.

    Whatever a subclass keeps in its attributes is part of a snapshot, so keep only plain data.
    """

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

    def is_over(self, race: Race) -> bool:
        return not any(car.status is CarStatus.RACING for car in race.cars)

    def rank(self, race: Race) -> list[HoverCar]:
        """The cars, best first."""
        return ranked(race.cars, race.course)
