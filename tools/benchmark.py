"""Prints what frames, steps and loading cost, in floors: `python -m tools.benchmark [WORD...]`.

A floor is the CPU time of one opaque 1280x720 blit and flip, so that the figures mean much the same
on any machine. Each row has a process of its own, which measures the floor before and after it.
Words choose rows, as in `overhead chase`. It needs the `measure` extra, and runs under the dummy
video driver unless SDL_VIDEODRIVER names another. Windows counts CPU time in steps of 16 ms, which
is too coarse for the floor and for single frames.

A shared machine runs the same work at different speeds. `--rounds 3` goes through the table three
times, and takes the least cost of each frame. The races are seeded, so a hitch of the game's own
comes in every round and stays in the figures. The slowest round is shown beside them.
"""

import os
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player does not compile the game at each launch

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from multiprocessing import get_context
from statistics import median

from tools import workloads
from tools.memory_use import MemoryUse

TRACKS = ("classic", "dune-run", "meltdown", "generated", "ten-times")
FRAME_BUDGETS = {"overhead": (25, 50), "chase": (55, 100), "cockpit": (55, 100), "split": (60, 110)}
PAGES = ("", "Quick race", "Quick race/Track", "Cups", "How to play", "Options/Controls")
COMMANDS = (
    "check {track}",
    "simulate {track} --laps 1",
    "screenshot {track} --out {home}/frame.png",
    "report {track} --out {home}/report.html",
)


def rows():
    """A name, a workload, and the budgets of its median and its 99th percentile."""
    for mode, budgets in FRAME_BUDGETS.items():
        for track in TRACKS:
            yield f"{mode} frame, {track}", partial(workloads.race_frames, track, mode), budgets
        large = partial(workloads.race_frames, "dune-run", mode, (1920, 1080))
        yield f"{mode} frame at 1920x1080", large, ()
    yield "changing views", partial(workloads.view_changes, "dune-run"), FRAME_BUDGETS["chase"]
    yield "eight ropes, frame", partial(workloads.eight_ropes, True), FRAME_BUDGETS["overhead"]
    yield "eight ropes, step", partial(workloads.eight_ropes, False), (3,)
    for page in PAGES:
        yield f"menu frame, {page or 'title'}", partial(workloads.menu_frames, page), ()
    for zoom, presses in (("whole map", 0), ("close up", 3)):
        for word in ("wall", "road"):
            drags = partial(workloads.editor_drags, word, presses)
            yield f"editor drag, {word}, {zoom}", drags, (50, 100)
    for track in TRACKS:
        yield f"headless step, {track}", partial(workloads.steps, track), (3,)
    for track in (*TRACKS, "maze"):
        budget = 50_000 if track in ("ten-times", "maze") else 5000
        yield f"load, {track}", partial(workloads.load, track), (budget,)
        yield f"restart, {track}", partial(workloads.restarts, track), (300,)
    yield "restart, chase view", partial(workloads.restarts, "meltdown", "chase"), (300,)
    yield "launch to first frame", workloads.launches, (3000,)
    for words in COMMANDS:
        for track in ("dune-run", "ten-times"):
            name = f"command {words.split()[0]}, {track}"
            yield name, partial(workloads.commands, words, track), ()
    generate = "generate --seed 7 --out {home}/seven.txt"
    yield "command generate", partial(workloads.commands, generate, "classic"), ()


def measure(workload):
    """The floor and the costs in seconds, and the most megabytes in use."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        memory = MemoryUse()
        floor = workloads.measure_floor()
        costs = workload()
        floor = (floor + workloads.measure_floor()) / 2
    return floor, costs, memory.peak_mb


def in_floors(floor, costs):
    """The median, the 99th percentile and the worst."""
    ordered = sorted(cost / floor for cost in costs)
    return median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]


def shown(figures, budgets):
    """A star marks a figure that is over its budget."""
    return "".join(
        f"{figure:7.{int(figure < 10)}f}{'*' if figure > budget else ' '}"
        for figure, budget in zip(figures, (*budgets, inf, inf, inf), strict=False)
    )


def print_row(name, runs, budgets):
    floors, costs, memory = zip(*runs, strict=True)
    least = [min(same) for same in zip(*costs, strict=True)]
    slowest = max(map(in_floors, floors, costs))[:2]
    columns = shown(in_floors(min(floors), least), budgets)
    columns += f"{median(least) * 1000:7.1f}{min(floors) * 1000:7.3f}{max(memory):5.0f}"
    budget = " / ".join(map(str, budgets))
    print(f"{name:33}{columns}{shown(slowest, budgets)} {budget}", flush=True)


def main(words, rounds):
    print(f"{'':33} median    99th   worst      ms  floor   MB  slowest round  budget")
    chosen = [row for row in rows() if not words or any(word in row[0] for word in words)]
    runs = {name: [] for name, _, _ in chosen}
    for name, workload, budgets in chosen * rounds:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            runs[name].append(process.submit(measure, workload).result())
        if len(runs[name]) == rounds:
            print_row(name, runs[name], budgets)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--rounds", type=int, default=1)
    main(**vars(parser.parse_args()))
