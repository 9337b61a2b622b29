"""What the player has achieved: best times, medals, trophies, cups under way, days and totals.

Adding a record never takes a better one away. So records from any number of files can be added in
any order, and the result is the same.
"""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from msgspec import Meta

from game.level.level import MAX_LAPS, Level
from game.modes.cup import CUP_CARS, CupRun
from game.modes.time_trial import MEDAL_ALLOWANCES, best_medal, medal_for
from game.replay.file import LATEST_TIME
from game.storage.totals import Totals, sum_of

MAX_SCORE = 1_000_000  # far more than a minute can give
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
    assists: tuple[str, ...] = ()  # the help that the time was set with

    def __post_init__(self) -> None:
        _check_medal(self.medal)

    @property
    def key(self) -> tuple[str, str, int, bool]:
        """A time set with help is a record of its own, so it never displaces one set without."""
        return self.track, self.hull, self.laps, bool(self.assists)

    def merged(self, other: "Best") -> "Best":
        """The better of each part."""
        laps = [lap for lap in (self.lap, other.lap) if lap is not None]
        # The assists settle a tie, so that the order of merging makes no difference.
        quicker = min(self, other, key=lambda best: (best.time, best.assists))
        return replace(
            self,
            time=quicker.time,
            lap=min(laps, default=None),
            medal=best_medal([self.medal, other.medal]),
            name=other.name or self.name,
            assists=quicker.assists,
        )


@dataclass(frozen=True)
class Trophy:
    """The place in which a cup was finished."""

    cup: str
    difficulty: str
    place: Annotated[int, Meta(ge=1, le=CUP_CARS)]
    is_assisted: bool = False


@dataclass(frozen=True)
class Day:
    """One day's track was finished. Its time is kept as a Best, like that of any other track."""

    day: date
    medal: str | None = None
    is_assisted: bool = False

    def __post_init__(self) -> None:
        _check_medal(self.medal)


def _check_medal(medal: str | None) -> None:
    if medal is not None and medal not in MEDAL_ALLOWANCES:
        raise ValueError("there is no such medal")


@dataclass(frozen=True)
class HighScore:
    """The best score in Sling attack on one track."""

    track: str  # the fingerprint of the level's objects
    score: Annotated[int, Meta(ge=0, le=MAX_SCORE)]
    is_assisted: bool = False


Record = Best | Trophy | CupRun | Day | Totals | HighScore


@dataclass
class Records:
    """A collection of records, which keeps only the best of each kind."""

    # Each `bool` in a key tells whether the record was made with help.
    bests: dict[tuple[str, str, int, bool], Best] = field(default_factory=dict)
    trophies: dict[tuple[str, str, bool], Trophy] = field(default_factory=dict)  # cup, difficulty
    runs: dict[tuple[str, int], CupRun] = field(default_factory=dict)  # by cup and seed
    days: dict[tuple[date, bool], Day] = field(default_factory=dict)
    tallies: dict[str, Totals] = field(default_factory=dict)  # by their sittings
    high_scores: dict[tuple[str, bool], HighScore] = field(default_factory=dict)  # by track

    def add(self, record: Record) -> None:
        if isinstance(record, Best):
            self.bests[record.key] = self.bests.get(record.key, record).merged(record)
        elif isinstance(record, HighScore):
            highest = self.high_scores.get((record.track, record.is_assisted), record)
            if record.score >= highest.score:
                self.high_scores[record.track, record.is_assisted] = record
        elif isinstance(record, Trophy):
            key = (record.cup, record.difficulty, record.is_assisted)
            if record.place <= self.trophies.get(key, record).place:
                self.trophies[key] = record
        elif isinstance(record, Day):
            held = self.days.get((record.day, record.is_assisted), record)
            medal = best_medal([held.medal, record.medal])
            self.days[record.day, record.is_assisted] = replace(record, medal=medal)
        elif isinstance(record, Totals):
            self.tallies[record.sitting] = self.tallies.get(record.sitting, record).merged(record)
        else:
            known = self.runs.get((record.cup, record.seed), record)
            if record.progress >= known.progress:
                self.runs[record.cup, record.seed] = record

    def best_time(self, level: Level, hull: str, is_assisted: bool = False) -> float | None:
        best = self.bests.get((level.fingerprint(), hull, level.laps, is_assisted))
        return None if best is None else best.time

    def high_score(self, level: Level, is_assisted: bool = False) -> int:
        """0 if none has been set."""
        held = self.high_scores.get((level.fingerprint(), is_assisted))
        return 0 if held is None else held.score

    def medal(self, level: Level, hull: str | None = None, with_help: bool = True) -> str | None:
        """The best in this hull or, with none given, in any. Easier medal times count too."""
        track = level.fingerprint()
        medals = []
        for best in self.bests.values():
            is_here = best.track == track and best.laps == level.laps and hull in (None, best.hull)
            if is_here and (with_help or not best.assists):
                medals += [best.medal, medal_for(best.time, level.author_time)]
        return best_medal(medals)

    def places(self, with_help: bool = True) -> dict[tuple[str, str], int]:
        """The best place won, for each cup and difficulty."""
        finished = [run for run in self.runs.values() if run.is_over]
        results: list[Trophy | CupRun] = [*self.trophies.values(), *finished]
        places: dict[tuple[str, str], int] = {}
        for result in results:
            if with_help or not result.is_assisted:
                key = (result.cup, result.difficulty)
                places[key] = min(result.place, places.get(key, result.place))
        return places

    def has_raced_on(self, day: date) -> bool:
        return (day, False) in self.days or (day, True) in self.days

    def medal_on(self, day: date, with_help: bool = True) -> str | None:
        results = [self.days.get((day, False)), self.days.get((day, with_help))]
        return best_medal([result.medal for result in results if result is not None])

    def streak(self, today: date) -> int:
        """Days in a row whose tracks were finished. It is not broken until today is over."""
        streaks = self._streaks()
        return streaks.get(today.toordinal()) or streaks.get(today.toordinal() - 1, 0)

    def longest_streak(self) -> int:
        return max(self._streaks().values(), default=0)

    def _streaks(self) -> dict[int, int]:
        """How long the streak was on each day that was raced, by that day's number."""
        streaks: dict[int, int] = {}
        for number in sorted({result.day.toordinal() for result in self.days.values()}):
            streaks[number] = streaks.get(number - 1, 0) + 1
        return streaks

    def totals(self) -> Totals:
        return sum_of(self.tallies.values())

    def cups_under_way(self) -> dict[str, CupRun]:
        """For each cup, the run to carry on with: the furthest that was not given up."""
        given_up = {(run.cup, run.replaces) for run in self.runs.values()}
        open_runs = [run for key, run in self.runs.items() if key not in given_up]
        open_runs.sort(key=lambda run: run.progress)
        return {run.cup: run for run in open_runs if not run.is_over}
