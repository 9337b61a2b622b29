"""A client's copy of the race, which runs ahead of what the host has confirmed.

Waiting for the host would make every key a round trip late. So the client steps the whole race at
once, and guesses at the other drivers' controls: client-side prediction. When a snapshot comes, it
rewinds to it and runs its own controls again: reconciliation.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector, turn_between
from game.network.joining.guessing import guess_controls
from game.network.packing import TimedEvent, Update
from game.race.race import Race
from game.race.sling.grading import GRADE_EVENTS

RERUN_PARTS = 2  # steps over which a rewind is spread
MIN_PACE = 2  # any slower, and it would never catch up
FADING = 0.88  # share of an error that is left after each step
MAX_GLIDE = 12.0  # units: a car that is further out has been rescued, and is seen to jump
SAME_EVENT_TICKS = 20  # within which two events of one kind, to one car, are taken to be one
RELEASES = (EventType.RELEASE, EventType.FLING, *GRADE_EVENTS.values())
RELAXED_TICKS = 8  # from one rewind to the next, while no car is near ours
NEAR_RIVAL = 5.0  # units between centres
NEAR_PERSON = 12.0  # who swerves more sharply, and so is sooner out of place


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
        # For each car, by tick: our own, and those that the host has passed on.
        self._known_controls: list[dict[int, Controls]] = [{} for _car in race.cars]
        self._errors = [Error() for _car in race.cars]
        self._shown_at: dict[tuple[EventType, int], int] = {}  # the tick, by kind and car
        self._missed: list[Event] = []

    def step(self, controls: Controls | None) -> list[Event]:
        """With no controls, a rival is driving our car at the host."""
        if self.rerun is not None:
            self._catch_up(self.rerun, self.rerun.pace)
        if self.car is not None and controls is not None:
            self._known_controls[self.car.index][self.tick] = controls
        events = self._missed + self._news(self._run(self.race, self.tick))
        self._missed = []
        self.tick += 1
        for error in self._errors:
            error.offset *= FADING
            error.turn *= FADING
        return events

    def _run(self, race: Race, tick: int) -> list[TimedEvent]:
        events = race.step([self._controls_of(car, tick) for car in race.cars])
        return [TimedEvent(tick, event) for event in events if not self._is_guessed(event)]

    def _controls_of(self, car: HoverCar, tick: int) -> Controls:
        known = self._known_controls[car.index]
        if car.is_racing and tick in known:
            return known[tick]
        return guess_controls(car, self.race.course)

    def _is_guessed(self, event: Event) -> bool:
        """The host will tell us how well another driver really let go."""
        is_own = self.car is not None and event.car == self.car.index
        return event.kind in RELEASES and not is_own

    def is_worth_rewinding(self, tick: int) -> bool:
        """Whether to use the snapshot of this tick.

        Our own controls are known, so our own car goes wrong only when another gets in its way.
        While none is near, most snapshots can be passed over.
        """
        if self.rerun is not None:
            return False  # one at a time
        return tick >= self.confirmed_tick + RELAXED_TICKS or self._is_in_traffic()

    def _is_in_traffic(self) -> bool:
        own = self.car
        if own is None:
            return False
        for other in self.race.cars:
            near = NEAR_PERSON if other.entrant.is_player else NEAR_RIVAL
            if other is not own and other.position.distance_to(own.position) < near:
                return True
        return False

    def rewind(self, tick: int, update: Update) -> Rerun:
        """Starts again from one of the host's snapshots."""
        self._spare_race.restore(update.snapshot)
        for index, coming in enumerate(update.coming):
            kept = {at: each for at, each in self._known_controls[index].items() if at >= tick}
            self._known_controls[index] = dict(enumerate(coming, start=tick)) | kept
        self._missed += self._news(update.events)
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
