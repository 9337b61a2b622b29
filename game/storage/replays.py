"""Replays and ghosts on disk. game/replay/file.py has the format."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from math import inf
from pathlib import Path

from game.assets import asset_folder
from game.entities.hover_car import Entrant
from game.level.kinds import GATE
from game.level.level import Level
from game.replay.file import ReplayError, decode, encode
from game.replay.recording import Recording, Run
from game.storage.atomic import write_atomically
from game.storage.home import changed_at, files_in, user_folder
from game.translation import _

REPLAY_SUFFIX = ".dsreplay"


@dataclass(frozen=True)
class Summary:
    """What the list of replays shows of one."""

    level: Level
    driver: Entrant
    time: float | None  # None if the driver did not finish the laps
    day: date  # on which the file was written
    mode: str  # its name


def replays_folder() -> Path:
    return user_folder() / "replays"


def saved_replays() -> list[Path]:
    """Newest first."""
    paths = [path for path in files_in(replays_folder()) if path.suffix.lower() == REPLAY_SUFFIX]
    return sorted(paths, key=changed_at, reverse=True)


def finish_time(run: Run, level: Level, laps: int) -> float | None:
    """A car drives on after the finish, so the last gate of its run may be a later one."""
    gates = laps * len(level.of_kind(GATE))
    return run.gate_times[gates - 1] if 0 < gates <= len(run.gate_times) else None


def summary_of(path: Path) -> Summary:
    """Of the quickest player or, with no players, the quickest rival. Raises ReplayError."""
    recording = read_replay(path)

    def time_of(run: Run) -> float | None:
        return finish_time(run, recording.level, recording.laps)

    best = min(recording.runs, key=lambda run: (not run.entrant.is_player, time_of(run) or inf))
    day = date.min
    with suppress(OverflowError, OSError, ValueError):  # a file may claim any date at all
        day = date.fromtimestamp(changed_at(path))
    return Summary(recording.level, best.entrant, time_of(best), day, recording.mode)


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
