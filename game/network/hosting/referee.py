"""The host's race, which is the truth.

A release is graded to a few steps, so controls that arrive a little late must still count on the
step for which they were meant. The referee therefore keeps two races. The live one runs on time,
and guesses at missing controls. The settled one follows some steps behind, when all are in. If a
guess proves wrong, the live race starts again from the settled one. This is called rollback.
"""

from collections import deque
from dataclasses import dataclass

from game.controls import Controls
from game.entities.hover_car import CarStatus
from game.events import Event, EventType
from game.network.messages import Inputs, controls_of
from game.network.packing import MAX_COMING_STEPS, TimedEvent
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.race.setup import RaceSetup
from game.replay.recording import Recording

MAX_LATE_TICKS = 10
MAX_EARLY_TICKS = 2 * STEPS_PER_SECOND
MAX_GUESSED_TICKS = 20  # for which a silent player's keys stay down, before a rival takes over
MIN_CLOSING_SECONDS = 45.0  # the rest get as long again as the winner took, or this if it is more


def closes_in(race: Race) -> float | None:
    """Seconds until the people who are still racing must stop. None until someone finishes."""
    times = [car.progress.finish_time for car in race.cars]
    first = min((time for time in times if time is not None), default=None)
    if first is None or not race.mode.counts_laps:
        return None
    return max(0.0, first + max(MIN_CLOSING_SECONDS, first) - race.time)


@dataclass
class Step:
    """All that went into one step, so that it can be run again."""

    tick: int
    controls: list[Controls]  # for each car
    players: list[int]  # the cars that people drove
    retired: list[int]  # the cars that the race stopped waiting for
    events: list[Event]

    def run(self, race: Race) -> list[Event]:
        stopped = [race.cars[index] for index in self.retired if race.cars[index].is_racing]
        self.events = [car.stop_racing(CarStatus.RETIRED) for car in stopped]
        self.events += race.step(self.controls)
        return self.events


class Referee:
    """Steps the race with the controls that the clients have sent."""

    def __init__(self, setup: RaceSetup) -> None:
        self.contest = Contest(setup)
        self.live = self.contest.race
        self.settled = Race(setup)
        self.recording = Recording.of(self.settled)
        self.tick = 0  # the next to be stepped
        self._unsettled: deque[Step] = deque()
        # For each person's car, the controls by tick. None lets a rival drive.
        self._heard: dict[int, dict[int, Controls | None]] = {
            car.index: {} for car in self.live.cars if car.entrant.is_player
        }
        self.live.start()
        self.settled.start()

    @property
    def is_over(self) -> bool:
        return self.settled.state is RaceState.FINISHED

    @property
    def people_are_done(self) -> bool:
        return not any(self.settled.cars[index].is_racing for index in self._heard)

    def recent_events(self) -> list[TimedEvent]:
        return [TimedEvent(step.tick, event) for step in self._unsettled for event in step.events]

    def coming_controls(self, car: int) -> list[Controls]:
        """Those that have arrived early, which the other players then need not guess."""
        heard = self._heard.get(car, {})
        coming = []
        for tick in range(self.tick, self.tick + MAX_COMING_STEPS):
            controls = heard.get(tick)
            if controls is None or not self.live.cars[car].is_racing:
                break
            coming.append(controls)
        return coming

    def hear(self, car: int, inputs: Inputs) -> int:
        """Tells how many steps were new. A repeated datagram changes nothing."""
        heard = self._heard[car]
        known = len(heard)
        for tick, keys in enumerate(inputs.keys, start=inputs.first_tick):
            if -MAX_GUESSED_TICKS <= tick - self.tick <= MAX_EARLY_TICKS and tick not in heard:
                heard[tick] = None if keys is None else controls_of(keys)
        return len(heard) - known

    def is_guessing(self, car: int) -> bool:
        """Whether the latest step was taken without this person's own controls."""
        tick = self.tick - 1
        return tick not in self._heard[car] and self._controls_at(car, tick) is not None

    def step(self) -> None:
        if self._correct_guesses():
            self.live.restore(self.settled.snapshot())
            for step in self._unsettled:
                step.run(self.live)
        self._unsettled.append(self._step_live())
        self.tick += 1
        if len(self._unsettled) > MAX_LATE_TICKS:
            self.recording.add(self.settled, self._unsettled.popleft().run(self.settled))
        for heard in self._heard.values():
            heard.pop(self.tick - MAX_LATE_TICKS - MAX_GUESSED_TICKS, None)

    def _controls_at(self, car: int, tick: int) -> Controls | None:
        """The best guess at a missing step is that the keys are as they last were."""
        heard = self._heard[car]
        for earlier in range(tick, tick - MAX_GUESSED_TICKS, -1):
            if earlier in heard:
                return heard[earlier]
        return None

    def _correct_guesses(self) -> bool:
        """Tells whether any was wrong."""
        was_wrong = False
        for step in self._unsettled:
            for car in step.players:
                controls = self._controls_at(car, step.tick)
                if controls is not None and controls != step.controls[car]:
                    step.controls[car] = controls
                    was_wrong = True
        return was_wrong

    def _step_live(self) -> Step:
        race = self.live
        racing = [race.cars[index] for index in self._heard if race.cars[index].is_racing]
        is_closed = closes_in(race) == 0
        events = [car.stop_racing(CarStatus.RETIRED) for car in racing if is_closed]
        players = {
            car.index: controls
            for car in racing
            if (controls := self._controls_at(car.index, self.tick)) is not None
        }
        events += self.contest.step(players)
        all_controls = [players.get(car.index, car.controls) for car in race.cars]
        retired = [event.car for event in events if event.kind is EventType.RETIRED]
        return Step(self.tick, all_controls, list(players), retired, events)
