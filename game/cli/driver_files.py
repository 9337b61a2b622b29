"""What the commands that take driver files share."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from glob import glob
from os.path import isdir, isfile
from pathlib import Path

from game.classroom.entrants import file_entrants, names_for
from game.cli import CommandError
from game.cli.common import race_setup
from game.entities.hover_car import Entrant
from game.race.setup import RaceSetup, line_up, player_names, players
from game.tuning import HULLS, RACE


def find_driver_files(words: Iterable[str]) -> list[Path]:
    """A folder stands for the .py files in it. Windows leaves `*.py` for a program to expand."""
    paths = []
    for word in words:
        if isfile(word):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            paths.append(Path(word))
            continue
        is_folder = isdir(word)  # noqa: PTH112
        matches = Path(word).glob("[!._]*.py") if is_folder else map(Path, glob(word))  # noqa: PTH207
        found = sorted(path for path in matches if path.is_file())
        if not found:
            cause = "this folder holds no .py file" if is_folder else "no such driver file"
            raise CommandError(f"{word}:1: {cause}")
        paths += found
    return paths


def setup_with_drivers(options: Namespace, people: int = 0) -> RaceSetup:
    """The files take cars from the rivals. With no `people`, the first has the player's camera."""
    paths = find_driver_files(options.driver)
    setup = race_setup(Namespace(**vars(options) | {"players": 1}), with_players=False)
    cars = len(setup.entrants)
    if people + len(paths) > cars:
        raise CommandError(
            f"{people + len(paths)} drivers are too many for a grid of {cars}. "
            f"A race takes --cars up to {RACE.max_cars}, and `dunesling tournament` any number."
        )
    hull = HULLS[options.hull]
    files = file_entrants(paths, names_for(paths, player_names(people)), hull, people)
    if not people:
        files[0] = replace(files[0], is_player=True)
    entrants = [*files, *players([hull] * people)]
    return replace(setup, entrants=line_up(setup.course, entrants, cars, options.seed))


def print_fault(entrant: Entrant, fault: str) -> None:
    print(fault, file=sys.stderr)
