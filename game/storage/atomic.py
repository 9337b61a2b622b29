"""Atomic writes: a file is written under a temporary name, and renamed only when it is whole."""

import os
import re
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep, time
from typing import BinaryIO

TEMPORARY_NAME = re.compile(r"\.(?P<target>.+)\.\d+\.tmp")
ABANDONED_AFTER = 60.0  # seconds: a younger temporary file may still be in use by another window
RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """The old file stays whole until the new one is. Raises OSError."""
    target = Path(os.path.realpath(path))  # a symbolic link stays, and its target is replaced
    temporary = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or a disk with no permissions
            shutil.copymode(target, temporary)
        rename_patiently(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)
    remove_leftovers(path for path in target.parent.glob(".*.tmp") if _is_for(path, target))


def write_atomically(path: Path, data: bytes) -> None:
    """Makes the folder too, if need be. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_file(path) as file:
        file.write(data)


def is_read_only(path: Path) -> bool:
    """A rename would replace such a file all the same, so callers have to ask first."""
    with suppress(OSError):
        return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))
    return False


def remove_leftovers(paths: Iterable[Path]) -> None:
    """Deletes those of the paths that are temporary files left by a crash or a power cut."""
    for path in paths:
        with suppress(OSError):
            if TEMPORARY_NAME.fullmatch(path.name) and _age(path) > ABANDONED_AFTER:
                path.unlink()


def _age(path: Path) -> float:
    return time() - path.stat().st_mtime


def _is_for(temporary: Path, target: Path) -> bool:
    match = TEMPORARY_NAME.fullmatch(temporary.name)
    return match is not None and match["target"] == target.name


def rename_patiently(source: Path, target: Path) -> None:
    """Windows refuses while either file is open, as it briefly is for a preview or a virus scan."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        sleep(pause)
    source.replace(target)
