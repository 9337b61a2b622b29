"""Finds a level by its shipped name or its path, and makes it ready to race."""

from functools import lru_cache
from os.path import lexists
from pathlib import Path

from game.assets import asset_folder
from game.level.course import Course, build_course
from game.level.format.reader import read_level
from game.level.level import Level, LevelError
from game.level.reverse import reversed_course
from game.translation import _

DEFAULT_TRACK = "dune-run"


def shipped_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(asset_folder("levels").glob("*.txt"))}


def find_level(track: str) -> Path:
    shipped = shipped_levels()
    if track in shipped:
        return shipped[track]
    if not lexists(track):
        cause = _("no such file or track; the tracks are {names}")
        raise LevelError(cause.format(names=", ".join(shipped)))
    return Path(track)


def load_course(track: str, reverse: bool = False) -> Course:
    """The file is read every time, so an edit shows; planning is redone only if it changed."""
    level = read_level(find_level(track))
    return _planned(level, level.notes, reverse)


@lru_cache(maxsize=1)
def _planned(level: Level, _notes: tuple[str, ...], reverse: bool) -> Course:
    """Two levels are equal whatever their notes, so the notes are part of the cache's key."""
    return reversed_course(level) if reverse else build_course(level)
