"""The user's folder, and safe names for the files in it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.level.format.reader import read_level
from game.level.level import Level, LevelError

LONGEST_NAME = 60  # characters
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def user_folder() -> Path:
    chosen = os.environ.get("DUNESLING_HOME")
    if chosen:
        return Path(chosen)
    # The Microsoft Store's Python redirects this folder. Its real path is the one to show people.
    return Path(os.path.realpath(user_data_path("dunesling", appauthor=False)))


def levels_folder() -> Path:
    return user_folder() / "levels"


def files_in(folder: Path) -> list[Path]:
    """By name, without hidden files. A folder that is missing or closed to us holds none."""
    try:
        return sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    except OSError:
        return []


def changed_at(path: Path) -> float:
    """When the file was last written, or 0 if it has gone."""
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0


def random_track_path() -> Path:
    """Outside the player's own tracks, since each random track replaces the one before."""
    return user_folder() / "random-track.txt"


def own_levels() -> Iterator[Level]:
    """Those of the player's tracks that can be read."""
    for path in [*files_in(levels_folder()), random_track_path()]:
        with suppress(LevelError):
            yield read_level(path)


def file_stem(name: str) -> str:
    """Letters, digits and dashes only, so that no name can point outside its folder."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_NAME] or "track"
    return f"{stem}-track" if RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def numbered(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free of name-2, name-3 and so on."""
    return next(each for number in count(1) if not os.path.lexists(each := numbered(path, number)))
