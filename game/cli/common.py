"""What several commands need."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli import CommandError
from game.level.course import Course
from game.level.library import find_level, load_course
from game.race.setup import RaceSetup, line_up, players
from game.tuning import HULLS


def load_with_notes(track: str) -> Course:
    course = load_course(track)
    for note in course.notes:
        print(f"{track}: note: {note}", file=sys.stderr)
    return course


def race_setup(options: Namespace, with_players: bool) -> RaceSetup:
    course = load_with_notes(options.file)
    people = players([HULLS[options.hull]] * options.players) if with_players else []
    if len(people) > options.cars:
        raise CommandError(f"--cars {options.cars} is too few for {len(people)} players")
    return RaceSetup(
        course,
        line_up(course, people, options.cars, options.seed),
        options.laps or course.level.laps,
        options.difficulty,
        options.seed,
        tether=not options.no_tether,
        weapons=not options.no_weapons,
    )


def show(*lines: str) -> None:
    """Prints a command's result, which may be going to a full disk or a pipe that has closed."""
    try:
        print("\n".join(lines), flush=True)
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same text again as it exits
        raise CommandError(f"standard output: cannot be written: {error.strerror}") from error


@contextmanager
def writing(path: Path, track: str | None = None) -> Iterator[None]:
    """Turns a failure to write into a message, and never lets the output replace the track."""
    try:
        if track is not None and path.exists() and path.samefile(find_level(track)):
            raise CommandError(f"{path}: this is the track itself; choose another name")
        yield
    except OSError as error:
        raise CommandError(f"{path}: cannot be written: {error.strerror}") from error
