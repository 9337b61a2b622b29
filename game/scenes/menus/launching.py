"""Starts a race or a replay from a menu or a dropped file. A bad file gives a notice."""

from pathlib import Path
from random import randrange

from game.level.course import Course, build_course
from game.level.level import LevelError
from game.level.library import load_course
from game.race.setup import RaceSetup, line_up
from game.scenes.game import Game
from game.scenes.race.challenge import ReplayWithChallenge
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.storage.home import levels_folder
from game.storage.replays import REPLAY_SUFFIX
from game.translation import _
from game.tuning import RACE
from game.ui.scene import Transition, push

SEEDS = 1_000_000  # how many different seeds a race can draw for its random numbers


def course_or_notice(game: Game, track: str, reverse: bool = False) -> Course | None:
    try:
        return load_course(track, reverse)
    except LevelError as error:
        game.notify(error.located(Path(track).name))
        return None


def quick_race(game: Game, course: Course, people: int = 1) -> Transition:
    """With the choices last made in the menu."""
    settings = game.settings
    seed = randrange(SEEDS)
    drivers = settings.local_players(people)
    entrants = line_up(course, drivers, min(people + settings.rivals, RACE.max_cars), seed)
    laps = settings.laps or course.level.laps
    setup = RaceSetup(course, entrants, laps, settings.difficulty, seed, weapons=settings.weapons)
    return push(RaceScene(game, SessionConfig(setup)))


def open_file(game: Game, path: Path) -> Transition | None:
    """Plays a replay, or starts a race on a level or on a circuit's outline."""
    if path.suffix.lower() == REPLAY_SUFFIX:
        try:
            return push(ReplayWithChallenge.of_file(game, path))
        except LevelError as error:
            game.notify(f"{path.name}: {error.cause}")
            return None
    from game.editor.model.outlines.importing import is_outline  # late, to keep launch quick

    if is_outline(path):
        return _import_and_race(game, path)
    course = course_or_notice(game, str(path))
    if course is not None and course.notes:
        game.notify("\n".join(course.notes))
    return None if course is None else quick_race(game, course)


def _import_and_race(game: Game, path: Path) -> Transition | None:
    """The race goes ahead even if the track cannot be kept."""
    from game.editor.model.outlines.importing import import_track, keep_track

    try:
        document = import_track(path)
    except LevelError as error:
        game.notify(error.located(path.name))
        return None
    try:
        game.settings.track = str(keep_track(document))
        game.notify(_("“{name}” is now one of your tracks.").format(name=document.settings.name))
    except OSError as error:
        game.notify_not_saved(levels_folder(), error)
    return quick_race(game, build_course(document.level))
