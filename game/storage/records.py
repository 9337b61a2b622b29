"""What the player has achieved: best times, medals, trophies, and cups that are under way.

Adding a record never takes a better one away. So records from any number of files can be added in
any order, and the result is the same.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.level.level import MAX_LAPS, Level
from game.modes.cup import CUP_CARS, CupRun
from game.modes.time_trial import MEDAL_ALLOWANCES, best_medal, medal_for
from game.replay.file import LATEST_TIME

Seconds = Annotated[float, Meta(gt=0, lt=LATEST_TIME)]


@dataclass(frozen=True)
class Best:
    """The best time trial on one track, in one hull, over one number of laps."""

    track: str  # the fingerprint of the level's objects
    hull: str
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)]
    time: Seconds
    lap: Seconds | None = None  # the quickest whole lap
    medal: str | None = None  # as it was earned: a new author time cannot take it away
    name: str = ""  # the track's, for people

    def __post_init__(self) -> None:
        if self.medal is not None and self.medal not in MEDAL_ALLOWANCES:
            raise ValueError("there is no such medal")

    @property
    def key(self) -> tuple[str, str, int]:
        return self.track, self.hull, self.laps

    def merged(self, other: "Best") -> "Best":
        """The better of each part."""
        laps = [lap for lap in (self.lap, other.lap) if lap is not None]
        return replace(
            self,
            time=min(self.time, other.time),
            lap=min(laps, default=None),
            medal=best_medal([self.medal, other.medal]),
            name=other.name or self.name,
        )


@dataclass(frozen=True)
class Trophy:
    """The place in which a cup was finished."""

    cup: str
    difficulty: str
    place: Annotated[int, Meta(ge=1, le=CUP_CARS)]


@dataclass
class Records:
    """A collection of records, which keeps only the best of each kind."""

    bests: dict[tuple[str, str, int], Best] = field(default_factory=dict)  # by their keys
    trophies: dict[tuple[str, str], Trophy] = field(default_factory=dict)  # by cup and difficulty
    runs: dict[tuple[str, int], CupRun] = field(default_factory=dict)  # by cup and seed

    def add(self, record: Best | Trophy | CupRun) -> None:
        if isinstance(record, Best):
            self.bests[record.key] = self.bests.get(record.key, record).merged(record)
        elif isinstance(record, Trophy):
            held = self.trophies.setdefault((record.cup, record.difficulty), record)
            if record.place < held.place:
                self.trophies[record.cup, record.difficulty] = record
        else:
            known = self.runs.get((record.cup, record.seed), record)
            if record.progress >= known.progress:
                self.runs[record.cup, record.seed] = record

    def best_time(self, level: Level, hull: str) -> float | None:
        best = self.bests.get((level.fingerprint(), hull, level.laps))
        return None if best is None else best.time

    def medal(self, level: Level, hull: str | None = None) -> str | None:
        """The best in this hull or, with none given, in any. Easier medal times count too."""
        track, medals = level.fingerprint(), []
        for best in self.bests.values():
            if best.track == track and best.laps == level.laps and hull in (None, best.hull):
                medals += [best.medal, medal_for(best.time, level.author_time)]
        return best_medal(medals)

    def places(self) -> dict[tuple[str, str], int]:
        """The best place won, for each cup and difficulty."""
        places = {key: trophy.place for key, trophy in self.trophies.items()}
        for run in self.runs.values():
            if run.is_over:
                key = (run.cup, run.difficulty)
                places[key] = min(run.place, places.get(key, run.place))
        return places

    def cups_under_way(self) -> dict[str, CupRun]:
        """For each cup, the run to carry on with: the furthest that was not given up."""
        given_up = {(run.cup, run.replaces) for run in self.runs.values()}
        open_runs = [run for key, run in self.runs.items() if key not in given_up]
        open_runs.sort(key=lambda run: run.progress)
        return {run.cup: run for run in open_runs if not run.is_over}
