"""Starts a race or a replay from a menu or a dropped file. A bad file gives a notice."""

from pathlib import Path
from random import randrange

from game.level.course import Course, build_course
from game.level.level import LevelError
from game.level.library import load_course
from game.race.setup import RaceSetup, line_up, players
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.replay import Replay
from game.scenes.race.session import SessionConfig
from game.storage.replays import REPLAY_SUFFIX, read_replay
from game.tuning import HULLS, RACE
from game.ui.scene import Transition, push

SEEDS = 1_000_000  # how many different seeds a race can draw for its random numbers


def course_or_notice(game: Game, track: str) -> Course | None:
    try:
        return load_course(track)
    except LevelError as error:
        game.notify(error.located(Path(track).name))
        return None


def quick_race(game: Game, course: Course, people: int = 1) -> Transition:
    """With the choices last made in the menu."""
    settings = game.settings
    seed = randrange(SEEDS)
    drivers = players([HULLS[name] for name in settings.hulls[:people]])
    entrants = line_up(course, drivers, min(people + settings.rivals, RACE.max_cars), seed)
    laps = settings.laps or course.level.laps
    setup = RaceSetup(course, entrants, laps, settings.difficulty, seed, weapons=settings.weapons)
    return push(RaceScene(game, SessionConfig(setup)))


def open_file(game: Game, path: Path) -> Transition | None:
    """Plays a replay, or starts a race on a level."""
    if path.suffix.lower() == REPLAY_SUFFIX:
        try:
            recording = read_replay(path)
            return push(Replay(game, recording, build_course(recording.level)))
        except LevelError as error:
            game.notify(f"{path.name}: {error.cause}")
            return None
    course = course_or_notice(game, str(path))
    if course is not None and course.notes:
        game.notify("\n".join(course.notes))
    return None if course is None else quick_race(game, course)
