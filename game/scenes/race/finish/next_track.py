"""The same kind of race again, on the next track in the order of the cups."""

from contextlib import suppress
from dataclasses import replace

from game.level.course import Course
from game.level.level import LevelError
from game.level.library import load_course
from game.race.setup import RaceSetup, line_up
from game.scenes.game import Game
from game.storage.home import file_stem
from game.ui.widgets import following


def setup_on_next_track(game: Game, setup: RaceSetup) -> RaceSetup:
    """Only the shipped tracks are gone through. The menus remember the new one."""
    shipped = [track for track in game.tracks.tracks() if track in game.tracks.shipped]
    level = setup.course.level
    current = file_stem(level.name)
    if current not in shipped:  # a reverse has a name of its own, but the menu knows its track
        current = game.settings.track
    game.settings.track = following(shipped, current, 1)
    course = _course_of(game.settings.track, game.settings.reverse)
    people = [entrant for entrant in setup.entrants if entrant.is_player]
    entrants = line_up(course, people, len(setup.entrants), setup.seed + 1)
    laps = course.level.laps if setup.laps == level.laps else setup.laps
    return replace(setup, course=course, entrants=entrants, laps=laps, seed=setup.seed + 1)


def _course_of(track: str, reverse: bool) -> Course:
    """A track that has no reverse is raced forward, as it is from the menu."""
    with suppress(LevelError):
        return load_course(track, reverse)
    return load_course(track)
