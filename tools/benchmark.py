"""Prints what frames, steps and loading cost, in floors: `python -m tools.benchmark [NAME...]`.

A floor is the CPU time of one opaque 1280x720 blit in the same run, so that the figures mean much
the same on any machine. Frames are timed in the game's own loop, at its real pace. Each workload
runs three times, each time in a new process, and each figure is the median of the three. A star
marks a figure that is over its budget.

With no names it measures the table in docs/performance.md. A name may have wildcards, as in
"chase/*". It needs the `measure` extra, and runs under the dummy video driver unless
SDL_VIDEODRIVER names another. Windows counts CPU time in steps of 16 ms, which is too coarse.
"""

import os
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player does not compile the game at each launch

from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase
from functools import partial
from math import inf
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from tools import network_workload, workloads
from tools.memory_use import MemoryUse

RUNS = 3
USUAL_TRACK = "dune-run"
BUSY_TRACKS = ("meltdown", "bazaar", "crane-quarry", "ziggurat")
TRACKS = ("classic", USUAL_TRACK, *BUSY_TRACKS, "generated", "ten-times")
PAGES = (
    "",
    "Quick race",
    "Quick race/Track",
    "Cups",
    "The tour",
    "Today's track",
    "Your page",
    "Assists",
    "How to play",
    "Options/Controls",
)
COMMANDS = (
    "check {track}",
    "simulate {track} --laps 1",
    "screenshot {track} --out {home}/frame.png",
    "report {track} --out {home}/report.html",
)
USUAL_NAMES = (
    "overhead/dune-run",
    "chase/dune-run",
    "cockpit/dune-run",
    "split/dune-run",
    "network/dune-run",
    "editor/wall/far",
    "step/dune-run",
    "launch",
    "load/dune-run",
    "restart/dune-run",
    "overhead/ten-times",
    "step/ten-times",
    "paused",
    "hidden",
)


class Budget(NamedTuple):
    """The most that a workload may cost, in floors."""

    median: float = inf
    percentile_99: float = inf


FRAME_BUDGETS = {
    "overhead": Budget(23, 50),
    "chase": Budget(50, 100),
    "cockpit": Budget(50, 100),
    "split": Budget(50, 100),
}
NETWORK_BUDGET = Budget(45, 80)
EDITOR_BUDGET = Budget(50, 100)
STEP_BUDGET = Budget(2.5)
LAUNCH_BUDGET = Budget(3000)
LOAD_BUDGET = Budget(5000)
RESTART_BUDGET = Budget(300)
NO_BUDGET = Budget()
MAX_MEGABYTES = 220
MAX_GROWTH = 1.25  # times the cost of a frame or a step, on a track ten times the size
MAX_IDLE_PERCENT = 5  # of a core


class Workload(NamedTuple):
    """Something to time."""

    run: Callable[[], list[float]]  # gives CPU seconds
    budget: Budget = NO_BUDGET
    is_idle: bool = False  # it gives the CPU seconds used in each second, to be shown as a share


class Figures(NamedTuple):
    """What one run measured. The first three are in floors."""

    median: float
    percentile_99: float
    worst: float
    median_ms: float
    floor_ms: float
    megabytes: float


def all_workloads():
    """Every workload, by its name."""
    table = {}

    def add(name, budget, function, *arguments):
        table[name] = Workload(partial(function, *arguments), budget)

    for view, budget in FRAME_BUDGETS.items():
        for track in TRACKS:
            add(f"{view}/{track}", budget, workloads.race_frames, track, view)
        add(f"{view}/1080p", NO_BUDGET, workloads.race_frames, USUAL_TRACK, view, (1920, 1080))
    for mode in ("elimination", "knockout", "sling"):
        add(f"mode/{mode}", FRAME_BUDGETS["overhead"], workloads.mode_frames, USUAL_TRACK, mode)
    add("changing-views", FRAME_BUDGETS["chase"], workloads.view_changes, USUAL_TRACK)
    add("overhead/ropes", FRAME_BUDGETS["overhead"], workloads.rope_frames)
    add("step/ropes", STEP_BUDGET, workloads.rope_steps)
    for page in PAGES:
        name = page.lower().replace(" ", "-").replace("'", "") or "title"
        add(f"menu/{name}", NO_BUDGET, workloads.menu_frames, page)
    for zoom, presses in (("far", 0), ("near", 3)):
        for word in ("wall", "road"):
            add(f"editor/{word}/{zoom}", EDITOR_BUDGET, workloads.editor_drag, word, presses)
    for track in TRACKS:
        add(f"network/{track}", NETWORK_BUDGET, network_workload.client_frames, track)
        add(f"step/{track}", STEP_BUDGET, workloads.steps, track)
    for track in (*TRACKS, "maze"):
        add(f"load/{track}", LOAD_BUDGET, workloads.load, track)
        add(f"restart/{track}", RESTART_BUDGET, workloads.restarts, track)
    add("restart/chase", RESTART_BUDGET, workloads.restarts, "meltdown", "chase")
    add("launch", LAUNCH_BUDGET, workloads.launch)
    for words in COMMANDS:
        for track in (USUAL_TRACK, "ten-times"):
            add(f"command/{words.split()[0]}/{track}", NO_BUDGET, workloads.commands, words, track)
    generate = "generate --seed 7 --out {home}/seven.txt"
    add("command/generate", NO_BUDGET, workloads.commands, generate, "classic")
    for name in ("paused", "hidden"):
        table[name] = Workload(partial(workloads.idling, USUAL_TRACK, name), is_idle=True)
    return table


def measure(workload):
    """One run. The floor is timed before it and after it."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        memory = MemoryUse()
        floor_before = workloads.measure_floor()
        costs = sorted(workload.run())
        floor = (floor_before + workloads.measure_floor()) / 2
    return Figures(
        median=median(costs) / floor,
        percentile_99=costs[len(costs) * 99 // 100] / floor,
        worst=costs[-1] / floor,
        median_ms=median(costs) * 1000,
        floor_ms=floor * 1000,
        megabytes=memory.peak_mb,
    )


def median_of_runs(workload):
    runs = []
    for _ in range(RUNS):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            runs.append(process.submit(measure, workload).result())
    return Figures(*(median(column) for column in zip(*runs, strict=True)))


def cell(figure, budget=inf, decimals=1):
    star = "*" if figure > budget else " "
    return f"{figure:9.{decimals}f}{star}"


def print_row(name, workload, figures):
    if workload.is_idle:
        percent = 100 * figures.median_ms / 1000
        busiest = percent * figures.worst / figures.median
        remark = f"% of a core; {busiest:.0f}% in the busiest second; budget {MAX_IDLE_PERCENT}"
        cells = [cell(percent, MAX_IDLE_PERCENT), remark]
    else:
        budget = workload.budget
        cells = [
            cell(figures.median, budget.median),
            cell(figures.percentile_99, budget.percentile_99),
            cell(figures.worst),
            cell(figures.median_ms, decimals=2),
            cell(figures.floor_ms, decimals=3),
            cell(figures.megabytes, MAX_MEGABYTES, decimals=0),
            " / ".join(str(limit) for limit in budget if limit < inf),
        ]
    print(f"{name:30}", *cells, sep="", flush=True)


def print_growth(results):
    """Compares the large track with the usual one, wherever both were measured."""
    for kind in (*FRAME_BUDGETS, "step"):
        large = results.get(f"{kind}/ten-times")
        usual = results.get(f"{kind}/{USUAL_TRACK}")
        if large and usual:
            growth = cell(large.median / usual.median, MAX_GROWTH, decimals=2)
            print(f"{kind + ' growth':30}{growth}times; budget {MAX_GROWTH}")


def main():
    table = all_workloads()
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=USUAL_NAMES)
    parser.add_argument("--list", action="store_true", help="print the workloads' names")
    options = parser.parse_args()
    if options.list:
        print("\n".join(table))
        return
    chosen = {}
    for pattern in options.names:
        matches = {name: table[name] for name in table if fnmatchcase(name, pattern)}
        if not matches:
            parser.error(f"no workload is called {pattern}; --list gives their names")
        chosen |= matches
    headings = ("median", "99th", "worst", "ms", "floor ms", "MB")
    print(" " * 30, *(f"{heading:>9} " for heading in headings), "budget", sep="")
    results = {}
    for name, workload in chosen.items():
        results[name] = median_of_runs(workload)
        print_row(name, workload, results[name])
    print_growth(results)


if __name__ == "__main__":
    main()
