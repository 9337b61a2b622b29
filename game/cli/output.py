"""Writes a command's output file, without ever destroying a file of another kind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.cli import CommandError
from game.cli.common import show
from game.level.format.writer import level_text
from game.level.level import Level
from game.storage.atomic import atomic_file, is_read_only

BYTES_EXAMINED = 100_000  # of the start of a file, to tell what it is


@contextmanager
def output_file(path: Path, kind: str, is_same_kind: Callable[[bytes], bool]) -> Iterator[BinaryIO]:
    """`kind` is in words, and `is_same_kind` is given the start of the file that is there now."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            with path.open("wb") as stream:
                yield stream
            return
        if path.exists():
            _refuse_unless_replaceable(path, kind, is_same_kind)
        with atomic_file(path) as file:
            yield file
    except OSError as error:
        raise CommandError(f"{path}: cannot be written: {error.strerror}") from error


def write_track(level: Level, path: Path) -> None:
    data = level_text(level).encode()
    with suppress(OSError):  # if the folder cannot be made, writing the file will say why
        path.parent.mkdir(parents=True, exist_ok=True)
    # Any other level may be somebody's work, so only the very same track is replaced.
    with output_file(path, "this track", lambda start: start == data) as file:
        file.write(data)
    show(f"{level.name}: written to {path}")


def _refuse_unless_replaceable(
    path: Path, kind: str, is_same_kind: Callable[[bytes], bool]
) -> None:
    with path.open("rb") as file:
        start = file.read(BYTES_EXAMINED)
    if start and not is_same_kind(start):
        raise CommandError(f"{path}: something else is there, not {kind}; choose another name")
    if is_read_only(path):
        raise CommandError(f"{path}: cannot be written: it is read-only")
