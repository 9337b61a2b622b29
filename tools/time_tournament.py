"""Times a class of 30 drivers, a third of them faulty: `python -m tools.time_tournament`.

It checks the table, and that no process is left, both at the end and after Ctrl+C.
It needs psutil. Words after `--` start the game, as in `-- wine python.exe main.py`.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from uuid import uuid4

import psutil

from tests.support.driver_files import FAULTS, MISCHIEF, faulty_line, follower

ROOT = Path(__file__).parents[1]
TRACKS = "dune-run,first-light,figure-eight"
FAULTY = (
    "raises", "raises_late", "loops", "loops_at_import", "loops_in_init",
    "sleeps", "exits", "returns_none", "returns_nan", "syntax_error",
)  # fmt: skip
# In order of speed. Cars jostle, so the check is only that each group beats the next on average.
THRUSTS = (1.0, 0.85, 0.7, 0.55)
GROUP_SIZE = 5
MARK = "DUNESLING_TIMED_RUN"  # an environment variable, by which this run's processes are known


def write_class(folder):
    for name in FAULTY:
        (folder / f"{name}.py").write_text(FAULTS[name].source, encoding="utf-8")
    # Half of the honest drivers look at every car at every step, and get up to mischief.
    habits = [*MISCHIEF.values()]
    for number in range(len(THRUSTS) * GROUP_SIZE):
        habit = "pass" if number % 2 else habits[number // 2 % len(habits)]
        if number % 2 == 0:
            habit = f"gaps = [car.position.distance_to(each.position) for each in cars]; {habit}"
        source = follower(habit, THRUSTS[number // GROUP_SIZE])
        (folder / f"group{number // GROUP_SIZE}_{number}.py").write_text(source, encoding="utf-8")


def marked_processes(mark):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_ours = process.environ().get(MARK) == mark
            if is_ours and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def left_behind(mark):
    sleep(1)
    words = ("tournament", "game.classroom.worker", "--driver-process")
    return [each for each in marked_processes(mark) if set(words) & set(each.cmdline())]


def start(game, folder, words, mark):
    command = [*game, "tournament", os.path.relpath(folder), "--tracks", TRACKS, "--json", *words]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | {MARK: mark}, **pipes)


def check_table(table):
    rows = {row["name"]: row for row in table}
    assert len(rows) == len(FAULTY) + len(THRUSTS) * GROUP_SIZE
    for name in FAULTY:
        row = rows.pop(name)
        assert row["points"] == 0 and f"{name}.py:{faulty_line(name)}:" in row["fault"], row
    assert all(row["fault"] is None for row in rows.values()), rows
    points = [
        sum(row["points"] for name, row in rows.items() if name.startswith(f"group{group}"))
        for group in range(len(THRUSTS))
    ]
    assert points == sorted(points, reverse=True), points
    finishes = sum(row["finished"] for row in rows.values())
    print(f"The table is right: {finishes} honest finishes, and points by group {points}.")


def time_whole(game, folder, words):
    mark, began, used = uuid4().hex, monotonic(), {}
    with start(game, folder, words, mark) as process:
        while True:
            for each in marked_processes(mark):
                with suppress(psutil.Error):
                    used[each.pid] = sum(each.cpu_times()[:2])
            with suppress(subprocess.TimeoutExpired):
                output, progress = process.communicate(timeout=1)
                break
    print(f"{monotonic() - began:.0f} s on the clock; about {sum(used.values()):.0f} CPU s", end="")
    print(f", {used.get(process.pid, 0):.0f} of them in the game's own process.")
    assert process.returncode == 0, progress.decode()
    check_table(json.loads(output)["standings"])
    print(f"Processes left: {len(left_behind(mark))}")


def interrupt(game, folder, words):
    mark = uuid4().hex
    with start(game, folder, words, mark) as process:
        process.stderr.readline()  # the tournament has begun
        sleep(12)
        running, began = len(marked_processes(mark)), monotonic()
        process.send_signal(signal.SIGINT)
        _, progress = process.communicate()
    assert b"Traceback" not in progress, progress.decode()
    print(f"Ctrl+C with {running} processes running: gone in {monotonic() - began:.1f} s", end="")
    print(f", with status {process.returncode}. Processes left: {len(left_behind(mark))}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--laps", help="default: each track's own")
    parser.add_argument("--only", choices=("whole", "interrupt"))
    parser.add_argument("game", nargs="*", default=[sys.executable, "main.py"])
    options = parser.parse_args()
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory() as name:
        write_class(Path(name))
        laps = ["--laps", options.laps] if options.laps else []
        if options.only != "interrupt":
            time_whole(options.game, name, laps)
        if options.only != "whole" and sys.platform != "win32":
            interrupt(options.game, name, laps)
