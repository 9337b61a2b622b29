"""The last few seconds of a race, kept so that it can be turned back (the memento pattern)."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.drivers.rival.crane_swinger import CraneSwinger
from game.drivers.rival.mistakes import Nerves
from game.drivers.rival.navigator import Navigator
from game.drivers.rival.rival import Rival
from game.drivers.rival.swinger import Swinger
from game.drivers.rival.watchdog import Watchdog
from game.race.race import STEPS_PER_SECOND, RaceState
from game.race.snapshot import Snapshot
from game.scenes.race.session import RaceSession
from game.view.xray.probe import Probe, Reading

MAX_STEPS = 6 * STEPS_PER_SECOND
RIVAL_PARTS = (Rival, Navigator, Watchdog, Nerves, Swinger, CraneSwinger)


class Memento(NamedTuple):
    """Everything that is put back."""

    race: Snapshot
    rivals: list[tuple[object, dict[str, Any]]]  # each part of each rival, with its attributes
    readings: dict[int, Reading]


class History:
    """A race's snapshot leaves out the drivers. A rival must also forget what has been undone."""

    def __init__(self, session: RaceSession) -> None:
        self._session = session
        self._mementos: deque[Memento] = deque(maxlen=MAX_STEPS + 1)  # the last is the present

    def clear(self) -> None:
        self._mementos.clear()

    def remember(self, probe: Probe) -> None:
        """Call after every step."""
        race = self._session.race
        drivers = self._session.contest.drivers
        if race.state in (RaceState.RACING, RaceState.FINISHED):
            rivals = [(part, vars(part).copy()) for each in drivers for part in _rival_parts(each)]
            self._mementos.append(Memento(race.snapshot(), rivals, probe.readings))

    def go_back(self, steps: int, probe: Probe) -> None:
        """As far as it can, if it does not remember that many."""
        if len(self._mementos) <= 1:
            return
        for _ in range(min(steps, len(self._mementos) - 1)):
            self._mementos.pop()
        memento = self._mementos[-1]
        for part, attributes in memento.rivals:
            vars(part).update(attributes)
            if isinstance(part, Navigator):
                part.detour = None  # a search cannot be turned back, so it starts afresh
        probe.readings = memento.readings
        self._session.restore(memento.race)


def _rival_parts(candidate: object) -> Iterator[object]:
    """A rival and the helpers that it holds. A driver of any other kind has none."""
    if isinstance(candidate, RIVAL_PARTS):
        yield candidate
        for attribute in vars(candidate).values():
            yield from _rival_parts(attribute)
