"""A client's copy of the race, which runs ahead of what the host has confirmed.

Waiting for the host would make every key a round trip late. So the client steps the whole race at
once, and supposes that the other cars keep their controls: client-side prediction. When a snapshot
comes, it rewinds to it and runs its own controls again: reconciliation.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector, turn_between
from game.network.packing import TimedEvent
from game.race.race import Race
from game.race.snapshot import Snapshot

FADING = 0.88  # share of an error that is left after each step
MAX_GLIDE = 12.0  # units: a car that is further out has been rescued, and is seen to jump
SAME_EVENT_TICKS = 20  # within which two events of one kind, to one car, are taken to be one


@dataclass
class Error:
    """How far from its true pose a car is drawn, so that a correction is a glide and not a jump."""

    offset: Vector = ZERO
    turn: float = 0.0  # radians


class Prediction:
    """Steps a race forward, and mends it from the host's snapshots."""

    def __init__(self, race: Race, car: HoverCar | None) -> None:
        """Someone who only watches has no car."""
        self.race = race
        self.car = car
        self.tick = 0  # the next to be stepped
        self.confirmed_tick = 0  # of the latest snapshot
        self.correction = 0.0  # units by which that moved our own car
        self._own_controls: dict[int, Controls] = {}  # by tick
        self._errors = [Error() for _car in race.cars]
        self._shown_at: dict[tuple[EventType, int], int] = {}  # the tick, by kind and car
        self._missed: list[Event] = []

    def step(self, controls: Controls | None) -> list[Event]:
        """With no controls, a rival is driving our car at the host."""
        if controls is not None:
            self._own_controls[self.tick] = controls
        events = self._missed + self._news(self._run(self.tick))
        self._missed = []
        self.tick += 1
        for error in self._errors:
            error.offset *= FADING
            error.turn *= FADING
        return events

    def _run(self, tick: int) -> list[TimedEvent]:
        controls = [car.controls for car in self.race.cars]
        if self.car is not None and self.car.is_racing and tick in self._own_controls:
            controls[self.car.index] = self._own_controls[tick]
        return [TimedEvent(tick, event) for event in self.race.step(controls)]

    def reconcile(self, tick: int, snapshot: Snapshot, events: list[TimedEvent]) -> None:
        """Rewinds to the host's snapshot, and runs forward again to the present."""
        cars = self.race.cars
        poses = [(car.position, car.heading) for car in cars]
        self.race.restore(snapshot)
        self.confirmed_tick = tick
        self.tick = max(self.tick, tick)
        self._own_controls = {at: each for at, each in self._own_controls.items() if at >= tick}
        self._missed += self._news(events)
        for again in range(tick, self.tick):
            rerun = [each for each in self._run(again) if each.event.kind is not EventType.SCRAPE]
            self._missed += self._news(rerun)
        for car, error, (position, heading) in zip(cars, self._errors, poses, strict=True):
            error.offset += position - car.position
            error.turn += turn_between(car.heading, heading)
            if error.offset.length() > MAX_GLIDE:
                error.offset = ZERO
                error.turn = 0.0
            if car is self.car:
                self.correction = position.distance_to(car.position)

    def _news(self, events: list[TimedEvent]) -> list[Event]:
        """Leaves out what has been shown already, perhaps on a slightly different step."""
        news = []
        for tick, event in events:
            shown_at = self._shown_at.get((event.kind, event.car))
            is_new = shown_at is None or tick > shown_at + SAME_EVENT_TICKS
            if is_new or event.kind is EventType.SCRAPE:  # that one comes on every step
                self._shown_at[event.kind, event.car] = tick
                news.append(event)
        return news

    @contextmanager
    def smoothed(self) -> Iterator[None]:
        """Within this, each car stands where it is to be drawn."""
        cars = self.race.cars
        poses = [(c.position, c.previous_position, c.heading, c.previous_heading) for c in cars]
        for car, error in zip(cars, self._errors, strict=True):
            car.position += error.offset
            car.previous_position += error.offset / FADING
            car.heading += error.turn
            car.previous_heading += error.turn / FADING
        try:
            yield
        finally:
            for car, pose in zip(cars, poses, strict=True):
                car.position, car.previous_position, car.heading, car.previous_heading = pose
