"""Time trial: one car, no weapons and no chance, against times that were really driven."""

from collections.abc import Collection

from game.level.course import Course
from game.race.setup import RaceSetup, players
from game.tuning import Hull

MEDAL_ALLOWANCES = {"author": 1.0, "gold": 1.1, "silver": 1.22, "bronze": 1.4}  # best first


def trial_setup(course: Course, hull: Hull, laps: int | None = None) -> RaceSetup:
    # The difficulty only matters when a rival's driver takes the wheel, to set an author time.
    return RaceSetup(
        course, tuple(players([hull])), laps or course.level.laps, "expert", weapons=False
    )


def medal_times(author_time: float | None) -> dict[str, float]:
    if author_time is None:
        return {}
    return {medal: author_time * allowance for medal, allowance in MEDAL_ALLOWANCES.items()}


def medal_for(time: float | None, author_time: float | None) -> str | None:
    targets = medal_times(author_time).items()
    return next((medal for medal, target in targets if time is not None and time <= target), None)


def best_medal(medals: Collection[str | None]) -> str | None:
    return next((medal for medal in MEDAL_ALLOWANCES if medal in medals), None)
