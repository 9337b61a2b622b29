"""The user's folder, and writing to it without ever leaving half a file."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

LONGEST_NAME = 60  # characters
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def user_folder() -> Path:
    chosen = os.environ.get("DUNESLING_HOME")
    return Path(chosen) if chosen else user_data_path("dunesling", appauthor=False)


def levels_folder() -> Path:
    return user_folder() / "levels"


def files_in(folder: Path) -> list[Path]:
    """By name, without hidden files. A folder that is missing or closed to us holds none."""
    try:
        return sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    except OSError:
        return []


def write_atomically(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)


def file_stem(name: str) -> str:
    """Letters, digits and dashes only, so that no name can point outside its folder."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_NAME] or "track"
    return f"{stem}-track" if RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def numbered(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free of name-2, name-3 and so on."""
    return next(each for number in count(1) if not os.path.lexists(each := numbered(path, number)))
