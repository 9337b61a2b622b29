"""What several commands need."""

import sys
from argparse import Namespace
from contextlib import suppress

from game.cli import CommandError
from game.level.course import Course
from game.level.library import load_course
from game.modes import MODES
from game.modes.time_trial import TimeTrial
from game.race.setup import RaceSetup, line_up, players
from game.tuning import HULLS


def load_with_notes(track: str, reverse: bool = False) -> Course:
    course = load_course(track, reverse)
    for note in course.notes:
        print(f"{track}: note: {note}", file=sys.stderr)
    return course


def race_setup(options: Namespace, with_players: bool) -> RaceSetup:
    if MODES[options.mode] is TimeTrial:
        return _trial_setup(options)
    course = load_with_notes(options.file, options.reverse)
    people = players([HULLS[options.hull]] * options.players) if with_players else []
    mode = MODES[options.mode]
    cars = options.cars or mode.default_cars
    if len(people) > cars:
        raise CommandError(f"--cars {cars} is too few for {len(people)} players")
    if not mode.min_cars <= cars <= mode.max_cars:
        raise CommandError(f"--mode {options.mode} is for {mode.min_cars} to {mode.max_cars} cars")
    if options.no_tether and mode.rewards_swings:
        raise CommandError(f"--mode {options.mode} needs the tether")
    return RaceSetup(
        course,
        line_up(course, people, cars, options.seed),
        options.laps or course.level.laps,
        options.difficulty,
        options.seed,
        tether=not options.no_tether,
        weapons=not options.no_weapons,
        mode=mode,
    )


def _trial_setup(options: Namespace) -> RaceSetup:
    """Records are compared, so a trial has one set of rules."""
    course = load_with_notes(options.file, options.reverse)
    if options.players > 1 or options.no_tether:
        raise CommandError("--mode trial is for one player, with the tether")
    return TimeTrial.setup(course, HULLS[options.hull], options.laps)


def show(*lines: str) -> None:
    """Prints a command's result, which may be going to a full disk or a pipe that has closed."""
    try:
        print("\n".join(lines), flush=True)
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same text again as it exits
        raise CommandError(f"standard output: cannot be written: {error.strerror}") from error
