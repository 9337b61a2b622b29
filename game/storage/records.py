"""What the player has achieved: best times, trophies, and cups that are under way."""

from dataclasses import dataclass, field
from pathlib import Path

from game.drivers.skill import SKILLS
from game.level.level import Level
from game.race.cups import CupRun
from game.storage.home import user_folder
from game.storage.replay_file import REPLAY_SUFFIX
from game.storage.settings import MOST_PLAYERS
from game.tuning import HULLS


@dataclass
class Best:
    times: dict[str, float] = field(default_factory=dict)  # whole trials, by their number of laps
    lap: float | None = None


@dataclass
class Records:
    bests: dict[str, Best] = field(default_factory=dict)  # by the track's objects and the car
    trophies: dict[str, dict[str, int]] = field(default_factory=dict)  # cup, difficulty, place
    cups: dict[str, CupRun] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, run in self.cups.items():
            has_cars = 1 <= len(run.hulls) <= MOST_PLAYERS and set(run.hulls) <= set(HULLS)
            if not has_cars or run.difficulty not in SKILLS or run.cup != name:
                raise ValueError("a cup is out of range")

    def best(self, level: Level, hull: str) -> Best:
        return self.bests.get(_key(level, hull), Best())

    def best_time(self, level: Level) -> float | None:
        """In any car."""
        track = level.fingerprint()
        bests = [best for key, best in self.bests.items() if key.startswith(track)]
        times = [best.times.get(str(level.laps)) for best in bests]
        return min((time for time in times if time is not None), default=None)

    def add_trial(self, level: Level, hull: str, time: float, lap: float | None) -> bool:
        """Tells whether the time is a new best."""
        best = self.bests.setdefault(_key(level, hull), Best())
        best.lap = min((each for each in (best.lap, lap) if each is not None), default=None)
        is_best = time < best.times.get(str(level.laps), float("inf"))
        if is_best:
            best.times[str(level.laps)] = time
        return is_best

    def add_trophy(self, run: CupRun, place: int) -> None:
        places = self.trophies.setdefault(run.cup, {})
        places[run.difficulty] = min(place, places.get(run.difficulty, place))


def ghost_path(level: Level, hull: str, time: float) -> Path:
    """Named by its time too, so that a ghost is only ever added, never written over."""
    name = f"{_key(level, hull)}-{level.laps}-{round(time * 1000)}{REPLAY_SUFFIX}"
    return user_folder() / "ghosts" / name


def _key(level: Level, hull: str) -> str:
    return f"{level.fingerprint()}-{hull}"
