"""Every command's arguments, and so also `--help`."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from game.drivers.skill import SKILLS
from game.level.level import MAX_LAPS
from game.level.library import DEFAULT_TRACK
from game.locales.catalogues import translated_languages
from game.modes import MODES
from game.race.setup import PLAYER_COLOURS
from game.translation import ENGLISH
from game.tuning import DEFAULT_HULL, HULLS, RACE

VIEWS = ("overhead", "chase", "cockpit")
WIDTHS, HEIGHTS = range(320, 7680 + 1), range(180, 4320 + 1)  # pixels
MAX_SECONDS = 3600.0  # for --at and --seconds
MAX_PORT = 65535
MAX_RACES = 9999
MAX_ROUNDS, MAX_PATIENCE, MAX_GENERATIONS = 24, 1000, 10_000
TRACK_HELP = "a shipped track's name, or a path"


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="dunesling",
        description="A hover-car racer with a grappling tether. With no command it opens the menu.",
        epilog="Set DUNESLING_HOME to choose where settings, records and your tracks are kept.",
    )
    _add_window_options(parser)
    parser.set_defaults(size=None, language=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        name: str, summary: str, file: str = "", meaning: str = TRACK_HELP
    ) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if file:
            added.add_argument("file", metavar=file, help=meaning)
        return added

    play = command("play", "go straight to a track's grid", "TRACK")
    _add_race_options(play, with_picture=True)
    play.add_argument("--autopilot", action="store_true", help="start at once, driven by rivals")
    play.set_defaults(view=None)  # the one that the player last chose

    simulate = command("simulate", "race rivals with no window and print the results", "TRACK")
    _add_race_options(simulate, with_picture=False)
    simulate.set_defaults(players=1, hull=DEFAULT_HULL.name)  # for a time trial
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")
    simulate.add_argument("--trace", type=Path, metavar="CSV", help="write each car's every step")

    screenshot = command("screenshot", "draw one frame of a race, with no display needed", "TRACK")
    _add_race_options(screenshot, with_picture=True)
    screenshot.set_defaults(autopilot=True)
    screenshot.add_argument("--out", type=Path, metavar="PNG", required=True, help="file to write")
    screenshot.add_argument(
        "--at", type=_seconds, default=5.0, metavar="SECONDS", help='time after "Go!" (default: 5)'
    )

    _add_tournament(command("tournament", "race driver files in heats, and print the table"))
    _add_training(command("train", "learn to drive, and write the result as a driver file"))

    for racing in (play, simulate, screenshot):
        meaning = "a driver file takes a car; repeat it for more"
        racing.add_argument("--driver", action="append", metavar="FILE.py", help=meaning)
        _add_patience(racing)

    check = command("check", "read and validate a level", "FILE")
    check.add_argument("--json", action="store_true", help="print the findings as JSON")

    edit = command("edit", "open the track editor")
    edit.add_argument("file", nargs="?", metavar="FILE", help="a track to change, or a new path")
    _add_window_options(edit)

    generate = command("generate", "write a random track")
    _add_seed(generate, "track")
    generate.add_argument("--out", type=Path, metavar="FILE", required=True, help="file to write")

    outline = "a circuit's outline: CSV, GeoJSON or GPX"
    importer = command("import", "make a track from a real circuit", "FILE", outline)
    importer.add_argument("--out", type=Path, metavar="LEVEL", required=True, help="file to write")

    report = command("report", "write a printable page about a track and the car", "TRACK")
    report.add_argument("--author", default="", metavar="NAME", help="your name, for the heading")
    report.add_argument("--grade", default="", metavar="GRADE", help="the grade that you expect")
    report.add_argument("--out", type=Path, metavar="HTML", required=True, help="file to write")

    records = command("records", "list your best times, medals, trophies and cups under way")
    records.add_argument("--json", action="store_true", help="print them as JSON")

    replay = command("replay", "watch a replay or a ghost", "FILE", "a .dsreplay file")
    _add_picture_options(replay)

    served = "a shipped track's name, a path, or a cup such as dune-cup"
    _add_serve_options(command("serve", "host a network game with no window", "TRACK", served))
    _add_join_options(command("join", "join a network game"))
    return parser


def _add_serve_options(command: ArgumentParser) -> None:
    _add_race_options(command, with_picture=False)
    add = command.add_argument
    add("--port", type=_whole_number(0, MAX_PORT), metavar="P", help="for TCP and UDP; 0 is any")
    add("--code", metavar="C", help="what players must give to join (default: a random one)")
    people = _whole_number(1, RACE.max_cars)
    add("--players", type=people, default=2, metavar="N", help="start when N have joined")
    races = _whole_number(1, MAX_RACES)
    add("--races", type=races, metavar="N", help="exit after N (default: one race, or the cup)")
    add("--json", action="store_true", help="print each race's results as a line of JSON")


def _add_join_options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("address", metavar="ADDRESS[:PORT]", help="as the host's screen shows it")
    add("--code", metavar="C", required=True, help="from the host's screen")
    add("--name", help="default: the name in your settings")
    add("--hull", choices=HULLS, help="your car")
    add("--autopilot", action="store_true", help="with no window: a rival drives, ready at once")
    add("--json", action="store_true", help="with --autopilot, print the results as JSON")
    _add_window_options(command)


def _add_race_options(command: ArgumentParser, with_picture: bool) -> None:
    add = command.add_argument
    add("--mode", choices=MODES, default="race", help="how the race is won (default: race)")
    add(
        "--cars",
        type=_whole_number(1, RACE.max_cars),
        metavar="N",
        help=f"all cars, players included (default: {RACE.default_cars}; 4 in knockout and sling)",
    )
    add("--laps", type=_whole_number(1, MAX_LAPS), metavar="N", help="default: the track's own")
    add("--difficulty", choices=SKILLS, default="normal", help="default: %(default)s")
    _add_seed(command, "race")
    add("--reverse", action="store_true", help="race the track the other way round")
    add("--no-tether", action="store_true", help="nobody can use the tether")
    add("--no-weapons", action="store_true", help="nobody can shoot")
    if with_picture:
        add(
            "--players",
            type=_whole_number(1, len(PLAYER_COLOURS)),
            metavar="N",
            help="split the screen (default: 1, or nobody with --driver)",
        )
        add("--hull", choices=HULLS, default=DEFAULT_HULL.name, help="the players' car")
        _add_picture_options(command)


def _add_tournament(command: ArgumentParser) -> None:
    add = command.add_argument
    add("drivers", nargs="+", metavar="FILE.py", help="driver files, or folders of them")
    add(
        "--tracks",
        type=_names,
        default=[DEFAULT_TRACK],
        metavar="A,B",
        help=f"names or paths (default: {DEFAULT_TRACK})",
    )
    add("--laps", type=_whole_number(1, MAX_LAPS), metavar="N", help="default: each track's own")
    add(
        "--rounds",
        type=_whole_number(1, MAX_ROUNDS),
        default=1,
        metavar="N",
        help="on each track (default: %(default)s)",
    )
    add(
        "--heat-size",
        type=_whole_number(1, RACE.max_cars),
        default=RACE.default_cars,
        metavar="N",
        help="the most cars in a race (default: %(default)s)",
    )
    _add_seed(command, "draw")
    add("--no-tether", action="store_true", help="nobody can use the tether")
    add("--no-weapons", action="store_true", help="nobody can shoot")
    _add_patience(command)
    add("--json", action="store_true", help="print the table as JSON")
    add("--csv", type=Path, metavar="FILE", help="write the table for a spreadsheet")
    add("--replays", type=Path, metavar="FOLDER", help="save a replay of every race")


def _add_patience(command: ArgumentParser) -> None:
    meaning = "give driver files N times as long to think"
    number = _whole_number(1, MAX_PATIENCE)
    command.add_argument("--patience", type=number, default=1, metavar="N", help=meaning)


def _add_training(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--out", type=Path, metavar="FILE.py", required=True, help="file to write")
    add(
        "--generations",
        type=_whole_number(1, MAX_GENERATIONS),
        default=12,
        metavar="N",
        help="default: %(default)s",
    )
    add("--seconds", type=_seconds, default=100.0, help="stop sooner, after so long (default: 100)")
    _add_seed(command, "driver")


def _names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise ArgumentTypeError("give tracks with a comma between each two")
    return names


def _add_picture_options(command: ArgumentParser) -> None:
    command.add_argument("--view", choices=VIEWS, default=VIEWS[0], help="the view to start in")
    command.add_argument("--xray", action="store_true", help="lay the physics over the race")
    _add_window_options(command)


def _add_window_options(command: ArgumentParser) -> None:
    # They have no defaults here, which would replace what was given before the command's name.
    command.add_argument("--size", type=_size, default=SUPPRESS, metavar="WxH", help="in pixels")
    command.add_argument(
        "--language",
        type=_language,
        default=SUPPRESS,
        metavar="CODE",
        help=f"of the picture: {', '.join(_languages())} (default: as in the options)",
    )


def _languages() -> list[str]:
    return [ENGLISH, *translated_languages()]


def _language(text: str) -> str:
    """Takes "pt-br", and plain "pt", for "pt_BR"."""
    for code in _languages():
        if text.lower().replace("-", "_") in (code.lower(), code.partition("_")[0]):
            return code
    raise ArgumentTypeError(f"{text} is not one of {', '.join(_languages())}")


def _add_seed(command: ArgumentParser, outcome: str) -> None:
    meaning = f"the same seed gives the same {outcome}"
    command.add_argument("--seed", type=int, default=0, metavar="N", help=meaning)


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text} is not a whole number from {least} to {most}")
        return int(text)

    return number


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", text) or float(text) > MAX_SECONDS:
        raise ArgumentTypeError(f"{text} is not a number from 0 to {MAX_SECONDS:g}")
    return float(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)\s*x\s*(\d+)", text, re.IGNORECASE)
    width, height = (int(match[1]), int(match[2])) if match else (0, 0)
    if width not in WIDTHS or height not in HEIGHTS:
        allowed = f"{WIDTHS[0]}x{HEIGHTS[0]} to {WIDTHS[-1]}x{HEIGHTS[-1]}"
        raise ArgumentTypeError(f"give width x height, from {allowed}")
    return width, height
