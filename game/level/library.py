"""Finds a level by its shipped name or its path."""

from pathlib import Path

from game.assets import asset_folder
from game.level.level import LevelError

DEFAULT_TRACK = "dune-run"


def shipped_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(asset_folder("levels").glob("*.txt"))}


def find_level(track: str) -> Path:
    shipped = shipped_levels()
    if track in shipped:
        return shipped[track]
    if not Path(track).exists():
        raise LevelError(f"no such file or track; the tracks are {', '.join(shipped)}")
    return Path(track)
