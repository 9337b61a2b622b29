"""`dunesling tournament FILE.py...`: races a class's drivers, without importing pygame."""

import codecs
import json
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from game.classroom.entrants import printable
from game.classroom.table import CSV_HEADINGS, Result, standings, table_csv, table_lines
from game.classroom.tournament import HeatRace, Rules, Tournament
from game.cli import CommandError
from game.cli.common import load_with_notes, show
from game.cli.driver_files import find_driver_files
from game.cli.output import output_file
from game.level.course import Course
from game.replay.file import encode
from game.storage.home import file_stem, unused
from game.storage.replays import REPLAY_SUFFIX

CSV_START = codecs.BOM_UTF8 + ",".join(CSV_HEADINGS).encode()


def run(options: Namespace) -> None:
    paths = find_driver_files(options.drivers)
    rules = Rules(
        _courses(options) * options.rounds,
        options.laps,
        options.heat_size,
        options.seed,
        tether=not options.no_tether,
        weapons=not options.no_weapons,
        patience=options.patience,
        records_replays=options.replays is not None,
    )
    tournament = Tournament(paths, rules)
    tracks = [printable(course.level.name) for course in rules.rounds]
    if options.replays:
        _make_folder(options.replays)
    if options.csv is None:
        table = standings(_race_all(tournament, tracks, options.replays))
    else:
        # It is opened first, so that a bad path is refused before the racing and not after it.
        with output_file(options.csv, "a table", lambda start: start.startswith(CSV_START)) as file:
            table = standings(_race_all(tournament, tracks, options.replays))
            file.write(table_csv(table, tracks))
    if options.json:
        show(json.dumps({"standings": [asdict(row) for row in table], "rounds": tracks}))
    else:
        show(*table_lines(table, tracks))


def _courses(options: Namespace) -> list[Course]:
    courses = []
    for track in options.tracks:
        options.file = track  # the file that a LevelError is blamed on
        courses.append(load_with_notes(track))
    return courses


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"{folder}: cannot be made a folder: {error.strerror}") from error


def _race_all(tournament: Tournament, tracks: list[str], replays: Path | None) -> list[Result]:
    """Progress goes to standard error, which leaves standard output to the table."""
    races: list[list[Result]] = []
    total = len(tournament.heats) * len(tracks)

    def after_race(race: HeatRace) -> None:
        races.append(race.results)
        track, best = tracks[race.round], race.results[0]
        outcome = f"{best.name} wins in {best.time:.2f}" if best.time else "nobody finishes"
        print(f"[{len(races)}/{total}] {track}, heat {race.heat + 1}: {outcome}", file=sys.stderr)
        if replays is not None and race.recording is not None:
            name = f"round-{race.round + 1}-{file_stem(track)}-heat-{race.heat + 1}{REPLAY_SUFFIX}"
            with output_file(unused(replays / name), "a replay", lambda start: False) as file:
                file.write(encode(race.recording))

    drivers, heats = len(tournament.names), len(tournament.heats)
    print(f"drivers {drivers}, heats {heats}, rounds {len(tracks)}", file=sys.stderr)
    try:
        tournament.run(after_race)
    except OSError as error:
        raise CommandError(f"the drivers' processes cannot be run: {error.strerror}") from error
    return [result for results in races for result in results]
