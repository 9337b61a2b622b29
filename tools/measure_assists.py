"""Times the modelled beginner on every cup track: for its medals, and with each assist."""

from argparse import ArgumentParser
from collections import Counter
from functools import partial
from math import inf
from statistics import median

from game.drivers.assists import Assists
from game.editor.model.generator import generate_level
from game.level.course import build_course
from game.level.library import load_course
from game.modes.cup import CUPS
from game.modes.medal_ghosts import expert_drive
from game.modes.time_trial import medal_for
from tests.support.assisted import Tapper, WellTimed, trial
from tests.support.beginner import Beginner

DRIVES = {
    "no help": (Beginner, Assists()),
    "light steering": (Beginner, Assists(steering="light")),
    "strong steering": (Beginner, Assists(steering="strong")),
    "own release": (partial(Beginner, tether=True), Assists()),
    "auto-release": (Tapper, Assists(tether="auto")),
    "well timed": (WellTimed, Assists()),
    "steered auto": (Tapper, Assists(steering="strong", tether="auto")),
    "steered timed": (WellTimed, Assists(steering="strong")),
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=int, metavar="N", help="use N generated tracks")
    parser.add_argument("--only", choices=DRIVES, nargs="+", default=list(DRIVES))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.generated:
        courses = [build_course(generate_level(seed)) for seed in range(options.generated)]
    else:
        courses = [load_course(track) for cup in CUPS.values() for track in cup.tracks]
    pars = [each.level.author_time or expert_drive(each).level.author_time for each in courses]
    unaided = None
    for name in options.only:
        make_driver, assists = DRIVES[name]
        cars = [trial(course, make_driver(course, options.seed), assists) for course in courses]
        times = [car.progress.finish_time or inf for car in cars]
        unaided = unaided or times
        medals = Counter(map(medal_for, times, pars))
        print(
            f"{name:<16}"
            f" median {median(time / par for time, par in zip(times, pars, strict=True)):.2f}"
            f" of the author time; quicker than the first row on"
            f" {sum(time < other for time, other in zip(times, unaided, strict=True))};"
            f" medals {len(cars) - medals[None]} of {len(cars)};"
            f" unfinished {times.count(inf)}; falls {sum(car.progress.falls for car in cars)};"
            f" good {sum(car.slings.good for car in cars)};"
            f" perfect {sum(car.slings.perfect for car in cars)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
