"""Replays and ghosts on disk. game/replay/file.py has the format."""

from pathlib import Path

from game.assets import asset_folder
from game.level.level import Level
from game.replay.file import ReplayError, decode, encode
from game.replay.recording import Recording
from game.storage.atomic import write_atomically
from game.storage.home import user_folder
from game.translation import _

REPLAY_SUFFIX = ".dsreplay"


def replays_folder() -> Path:
    return user_folder() / "replays"


def ghost_path(level: Level, hull: str, time: float) -> Path:
    """Named by its time too, so that a ghost is only ever added, never written over."""
    name = f"{level.fingerprint()}-{hull}-{level.laps}-{round(time * 1000)}{REPLAY_SUFFIX}"
    return user_folder() / "ghosts" / name


def author_ghost_path(level: Level) -> Path:
    return asset_folder("levels") / "ghosts" / f"{level.fingerprint()}{REPLAY_SUFFIX}"


def write_replay(path: Path, recording: Recording) -> None:
    """Raises OSError."""
    write_atomically(path, encode(recording))


def read_replay(path: Path) -> Recording:
    """Raises ReplayError."""
    try:
        with path.open("rb") as file:
            return decode(file)
    except OSError as error:
        raise ReplayError(_("cannot be read: {reason}").format(reason=error.strerror)) from error
