"""A client's copy of the race, which runs ahead of what the host has confirmed.

Waiting for the host would make every key a round trip late. So the client steps the whole race at
once, and supposes that the other cars keep their controls: client-side prediction. When a snapshot
comes, it rewinds to it and runs its own controls again: reconciliation.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector, turn_between
from game.network.packing import TimedEvent
from game.race.race import Race
from game.race.snapshot import Snapshot

RERUN_PARTS = 3  # steps over which a rewind is spread
MIN_PACE = 2  # any slower, and it would never catch up
FADING = 0.88  # share of an error that is left after each step
MAX_GLIDE = 12.0  # units: a car that is further out has been rescued, and is seen to jump
SAME_EVENT_TICKS = 20  # within which two events of one kind, to one car, are taken to be one


@dataclass
class Error:
    """How far from its true pose a car is drawn, so that a correction is a glide and not a jump."""

    offset: Vector = ZERO
    turn: float = 0.0  # radians


@dataclass
class Rerun:
    """A rewind that has not yet caught up with the present."""

    first_tick: int  # the snapshot's
    tick: int  # the next to be run again
    pace: int  # steps that are run again, for each new one


class Prediction:
    """Steps a race forward, and mends it from the host's snapshots.

    A whole rewind would make one frame too slow. So it is done in a second race, a little on each
    step, and that race's state is taken over when it has caught up.
    """

    def __init__(self, race: Race, car: HoverCar | None) -> None:
        """Someone who only watches has no car."""
        self.race = race
        self.car = car
        self.tick = 0  # the next to be stepped
        self.confirmed_tick = 0  # of the snapshot from which the race was last mended
        self.correction = 0.0  # units by which that moved our own car
        self.rerun: Rerun | None = None
        self._spare_race = Race(race.setup)
        self._own_controls: dict[int, Controls] = {}  # by tick
        self._errors = [Error() for _car in race.cars]
        self._shown_at: dict[tuple[EventType, int], int] = {}  # the tick, by kind and car
        self._missed: list[Event] = []

    def step(self, controls: Controls | None) -> list[Event]:
        """With no controls, a rival is driving our car at the host."""
        if self.rerun is not None:
            self._catch_up(self.rerun, self.rerun.pace)
        if controls is not None:
            self._own_controls[self.tick] = controls
        events = self._missed + self._news(self._run(self.race, self.tick))
        self._missed = []
        self.tick += 1
        for error in self._errors:
            error.offset *= FADING
            error.turn *= FADING
        return events

    def _run(self, race: Race, tick: int) -> list[TimedEvent]:
        controls = [car.controls for car in race.cars]
        if self.car is not None and self.car.is_racing and tick in self._own_controls:
            controls[self.car.index] = self._own_controls[tick]
        return [TimedEvent(tick, event) for event in race.step(controls)]

    def rewind(self, tick: int, snapshot: Snapshot, events: list[TimedEvent]) -> Rerun:
        """Starts again from one of the host's snapshots."""
        self._spare_race.restore(snapshot)
        self._own_controls = {at: each for at, each in self._own_controls.items() if at >= tick}
        self._missed += self._news(events)
        # The present moves on meanwhile, by one tick between each part and the next.
        steps = max(0, self.tick - tick) + RERUN_PARTS - 1
        self.rerun = Rerun(tick, tick, pace=max(MIN_PACE, ceil(steps / RERUN_PARTS)))
        return self.rerun

    def skip_to(self, present: int, rerun: Rerun) -> None:
        """At the start, or after a stall: it catches up all at once, to a new present."""
        self.tick = max(present, rerun.tick)
        self._catch_up(rerun, self.tick - rerun.tick)

    def _catch_up(self, rerun: Rerun, max_steps: int) -> None:
        for _step in range(min(max_steps, self.tick - rerun.tick)):
            events = self._run(self._spare_race, rerun.tick)
            self._missed += self._news([e for e in events if e.event.kind is not EventType.SCRAPE])
            rerun.tick += 1
        if rerun.tick == self.tick:
            self._take_over()
            self.confirmed_tick = rerun.first_tick
            self.rerun = None

    def _take_over(self) -> None:
        for car, mended, error in zip(
            self.race.cars, self._spare_race.cars, self._errors, strict=True
        ):
            error.offset += car.position - mended.position
            error.turn += turn_between(mended.heading, car.heading)
            if error.offset.length() > MAX_GLIDE:
                error.offset = ZERO
                error.turn = 0.0
            if car is self.car:
                self.correction = car.position.distance_to(mended.position)
        self.race.restore(self._spare_race.snapshot())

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
