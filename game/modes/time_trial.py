"""Time trial: one car, no weapons and no chance, against times that were really driven."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from game.level.course import Course
from game.level.level import Level
from game.race.mode import Mode
from game.race.race import Race
from game.race.setup import RaceSetup, players
from game.tuning import Hull

# Times the author's time, best first. Bronze leaves room for a newcomer with no tether or boost.
MEDAL_ALLOWANCES = {"author": 1.0, "gold": 1.2, "silver": 1.5, "bronze": 2.0}


class TimeTrial(Mode):
    """It is won as any race is. What it earns is a medal, measured against the author's time."""

    @staticmethod
    def setup(course: Course, hull: Hull, laps: int | None = None) -> RaceSetup:
        # The difficulty only matters when a rival's driver takes the wheel, to set an author time.
        entrants = tuple(players([hull]))
        laps = laps or course.level.laps
        return RaceSetup(course, entrants, laps, "expert", weapons=False, mode=TimeTrial)

    @staticmethod
    def level_raced(setup: RaceSetup) -> Level:
        """Medal times are for the usual number of laps, so any other number has none."""
        level = setup.course.level
        if setup.laps == level.laps:
            return level
        return replace(level, laps=setup.laps, author_time=None)

    @staticmethod
    def medal(race: Race) -> str | None:
        author_time = TimeTrial.level_raced(race.setup).author_time
        return medal_for(race.cars[0].progress.finish_time, author_time)


def as_author_time(finish_time: float) -> float:
    """Rounded up to a hundredth, so that the drive that set the time also earns its medal."""
    return ceil(finish_time * 100) / 100


def medal_times(
    author_time: float | None, allowances: dict[str, float] = MEDAL_ALLOWANCES
) -> dict[str, float]:
    if author_time is None:
        return {}
    return {medal: author_time * allowance for medal, allowance in allowances.items()}


def medal_for(
    time: float | None, author_time: float | None, allowances: dict[str, float] = MEDAL_ALLOWANCES
) -> str | None:
    targets = medal_times(author_time, allowances).items()
    return next((medal for medal, target in targets if time is not None and time <= target), None)


def next_medal(held: str | None) -> str | None:
    """The one to aim for. None if the best is held already."""
    ladder = [None, *reversed(MEDAL_ALLOWANCES), None]
    return ladder[ladder.index(held) + 1]


def best_medal(medals: Collection[str | None]) -> str | None:
    return next((medal for medal in MEDAL_ALLOWANCES if medal in medals), None)
