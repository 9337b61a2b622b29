"""One race at a client: it gathers snapshots, keeps time, and sends the player's controls."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.events import Event
from game.geometry.vector import clamp
from game.network.addresses import NetworkError
from game.network.joining.clock import RaceClock
from game.network.joining.prediction import Prediction
from game.network.messages import MAX_REPEATS, Keys, Results, State, controls_of, keys_of
from game.network.packing import Packer
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.replay.file import ReplayError, decode
from game.replay.playback import Playback
from game.replay.recording import Recording
from game.translation import N_, _

MAX_AHEAD_TICKS = STEPS_PER_SECOND  # of the latest snapshot: beyond that it waits for the host
MAX_BEHIND_TICKS = 15  # after a longer stall it skips to the present, and leaves out those steps
MAX_SKIPPED_TICKS = 16
GARBLED = N_("The host sent something that this game cannot use.")
Drive = Callable[[], Controls | None]  # gives the controls for a step; None lets a rival drive


@contextmanager
def distrusting() -> Iterator[None]:
    """Numbers that are each in range can still make a race that no rule was written for."""
    try:
        yield
    except (ValueError, LookupError, ArithmeticError, ReplayError) as error:
        raise NetworkError(_(GARBLED)) from error


class JoinedRace:
    """Joins a prediction to the network and the clock."""

    def __init__(self, number: int, race: Race, car: HoverCar | None) -> None:
        self.number = number
        self.race = race
        self.car = car
        self.prediction = Prediction(race, self.car)
        self.recent_keys: deque[Keys | None] = deque(maxlen=MAX_REPEATS)  # up to the latest step
        self.retires_in: float | None = None
        self.blend = 0.0  # how far time has got from the last step toward the next
        self.is_waiting = True  # for the host
        self.results: Results | None = None
        self._packer = Packer(race)
        self._clock = RaceClock()
        self._tick = -1  # of the newest snapshot, whose parts are being gathered
        self._parts: dict[int, bytes] = {}
        self._arrived: tuple[int, bytes] | None = None  # a whole snapshot, and its tick

    @property
    def has_begun(self) -> bool:
        return self._tick >= 0

    def hear(self, state: State, now: float) -> None:
        """An older snapshot is of no use once a newer one has begun to arrive."""
        if state.tick > self._tick:
            self._tick = state.tick
            self._parts = {}
            self.retires_in = state.retires_in
            if state.echo is not None:
                self._clock.hear(state.echo, now)
        # The host will take a guess back when our controls arrive, so it is not worth a correction.
        is_overdue = state.tick > self.prediction.confirmed_tick + MAX_SKIPPED_TICKS
        if state.is_guess and not is_overdue:
            return
        if state.tick == self._tick and state.part not in self._parts:
            self._parts[state.part] = state.data
            if len(self._parts) == state.parts:
                whole = b"".join(data for _part, data in sorted(self._parts.items()))
                self._arrived = state.tick, whole

    def advance(self, drive: Drive, now: float) -> Iterator[list[Event]]:
        """Takes the steps that are due, and gives the events of each."""
        prediction = self.prediction
        due = self._clock.tick_at(now)
        if due is None or self.results is not None:
            return
        if self._arrived is not None:
            self._rewind(*self._arrived, due)
        self.is_waiting = due > self._limit
        while prediction.tick < min(due, self._limit):
            controls = drive() if self.car is not None else None
            keys = None if controls is None else keys_of(controls)
            self.recent_keys.append(keys)
            with distrusting():
                # The host gets the controls rounded, so the prediction must too.
                events = prediction.step(None if keys is None else controls_of(keys))
            yield events
        self.blend = clamp(1 + due - prediction.tick, 0.0, 1.0)

    @property
    def _limit(self) -> int:
        """The tick at which the prediction stops to wait for the host."""
        confirmed = self.prediction.confirmed_tick
        return confirmed + MAX_AHEAD_TICKS if confirmed > 0 else 0

    def _rewind(self, tick: int, data: bytes, due: float) -> None:
        prediction = self.prediction
        is_lost = prediction.tick >= self._limit or due > prediction.tick + MAX_BEHIND_TICKS
        if not is_lost and not prediction.is_worth_rewinding(tick):
            return
        self._arrived = None
        with distrusting():
            rerun = prediction.rewind(tick, self._packer.unpack(data))
            if is_lost:
                prediction.skip_to(min(int(due), tick + MAX_AHEAD_TICKS - 1), rerun)
                self.recent_keys.clear()  # they no longer lead up to the present

    def finish(self, results: Results) -> None:
        with distrusting():
            self.race.restore(self._packer.unpack(results.snapshot).snapshot)
        if self.race.state is not RaceState.FINISHED:
            raise NetworkError(_(GARBLED))
        self.results = results

    def recording(self) -> Recording:
        """The host's, which is checked as any replay file is."""
        assert self.results is not None
        with distrusting():
            recording = decode(BytesIO(self.results.replay))
            Playback(recording, self.race.course)  # which refuses one that does not fit the track
        return recording
