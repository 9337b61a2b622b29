"""Turns the paths of driver files into entrants, each with a name and a colour of its own."""

import os
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.entities.hover_car import Entrant
from game.entities.rival_car import RIVALS
from game.race.setup import PLAYER_COLOURS
from game.replay.file import MAX_STORED_NAME_LENGTH
from game.tuning import DEFAULT_HULL, Hull

COLOURS = tuple(dict.fromkeys([*PLAYER_COLOURS, *(rival.colour for rival in RIVALS)]))


@dataclass(frozen=True)
class FileEntrant(Entrant):
    """An entrant whose car is driven by the class in a file."""

    path: str = ""


def names_for(paths: Sequence[Path], taken: Collection[str] = ()) -> list[str]:
    """Each file's own name. Namesakes get their folders' names too, and then numbers."""
    stems = Counter(path.stem for path in set(paths))
    folders = [Path(os.path.normpath(path.absolute())).parent.name for path in paths]
    names: list[str] = []
    for path, folder in zip(paths, folders, strict=True):
        name = f"{folder}/{path.stem}" if stems[path.stem] > 1 else path.stem
        name = printable(unicodedata.normalize("NFC", name))
        for number in count(1):
            ending = f" ({number})" if number > 1 else ""
            candidate = name[: MAX_STORED_NAME_LENGTH - len(ending)] + ending
            if candidate not in names and candidate not in taken:
                names.append(candidate)
                break
    return names


def file_entrants(
    paths: Sequence[Path], names: Sequence[str], hull: Hull = DEFAULT_HULL, players: int = 0
) -> list[FileEntrant]:
    """For one race. The first colours are left to the `players`."""
    free = list(COLOURS[players:])
    # A rival sits out when its colour is taken, so a file with a rival's name takes its colour.
    namesakes = {each.name: each.colour for each in RIVALS if each.name in names}
    namesakes = {name: colour for name, colour in namesakes.items() if colour in free}
    others = (colour for colour in free if colour not in namesakes.values())
    return [
        FileEntrant(name, namesakes.get(name) or next(others), hull, path=str(path))
        for path, name in zip(paths, names, strict=True)
    ]


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
