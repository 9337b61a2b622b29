"""Prints what frames, steps and loading cost, in floors: `python -m tools.benchmark [WORD...]`.

A floor is the CPU time of one opaque 1280x720 blit and flip, measured in the same run, so that the
figures mean much the same on any machine. Words choose rows, as in `overhead chase`. It runs under
the dummy video driver unless SDL_VIDEODRIVER names another.
"""

import os
import sys
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import resource
import subprocess
from dataclasses import replace
from functools import cache
from math import cos, sin, tau
from pathlib import Path
from statistics import median
from time import sleep, thread_time

import pygame

from game.editing.generator import generate_level
from game.level.library import load_course
from game.level.writer import level_text
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up, players
from game.scenes.countdown import Countdown
from game.scenes.outing import Plan
from game.scenes.results import show_results
from game.tuning import DEFAULT_HULL
from game.view.camera import View
from tests.player import Player

SIZE = (1280, 720)
FRAMES = 1500  # about a lap
TRACKS = ("classic", "dune-run", "meltdown", "generated", "ten-times")
FRAME_BUDGETS = {"overhead": (25, 50), "chase": (55, 100), "cockpit": (55, 100), "split": (60, 110)}
PAGES = ("", "Quick race", "Quick race/Track", "Cups", "How to play", "Options/Controls")
LAUNCH = """
import os, time, pygame
pygame.display.flip = lambda: (print(time.process_time(), flush=True), os._exit(0))
from game.cli import main
main([])
"""


def timed(action):
    """CPU seconds on this thread: sounds and previews are made on others, beside the frames."""
    start = thread_time()
    action()
    return thread_time() - start


def measure_floor():
    pygame.display.init()
    screen, picture = pygame.display.set_mode(SIZE), pygame.Surface(SIZE)
    picture.fill("orange")
    return median(timed(lambda: (screen.blit(picture), pygame.display.flip())) for _ in range(600))


def ten_times_text():
    """A wavy ring ten times as long as a usual lap, with 600 road points of changing width."""
    lines = []
    for point in range(600):
        angle = point * tau / 600
        radius = 1150 + 110 * sin(17 * angle) + 25 * sin(41 * angle)
        x, z = radius * cos(angle), radius * sin(angle)
        lines.append(f"Road {x:.1f} {z:.1f} {28 + 6 * sin(7 * angle):.1f}")
        lines += [f"Checkpoint {x:.1f} {z:.1f} 0"] * (point % 10 == 4)
        lines += [f"Post {x * 0.978:.1f} {z * 0.978:.1f} 0"] * (point % 12 == 0)
        lines += [f"Tank {x * 1.03:.1f} {z * 1.03:.1f} 0"] * (point % 6 == 0)
    return "\n".join(lines)


@cache
def track_file(name):
    texts = {"generated": lambda: level_text(generate_level(2027)), "ten-times": ten_times_text}
    if name not in texts:
        return name
    path = Path(os.environ["DUNESLING_HOME"]) / f"{name}.txt"
    path.write_text(texts[name](), encoding="utf-8")
    return str(path)


def plan_for(track, people=1, view=View.OVERHEAD):
    course = load_course(track_file(track))
    entrants = line_up(course, players([DEFAULT_HULL] * people), 8, seed=1)
    setup = RaceSetup(course, entrants, 20, "hard", seed=1)
    return Plan(setup, show_results, autopilot=True, views=[view] * people)


def frames_of(player, count):
    costs = [timed(player.frame) for _ in range(count)]
    player.game.close()
    return costs


def race_frames(track, mode, size=SIZE):
    plan = plan_for(track, 4) if mode == "split" else plan_for(track, 1, View(mode))
    player = Player(lambda game: Countdown(game, plan), size, with_sound=True)
    sleep(2)  # a player is in the menus while the sounds are made
    return frames_of(player, FRAMES + 180)


def menu_frames(page):
    player = Player(size=SIZE)
    player.wait(1)
    player.choose(*filter(None, page.split("/")))
    return frames_of(player, 400)


def steps(track):
    contest = Contest(replace(plan_for(track).setup, difficulty="expert"))
    contest.race.start()
    return [timed(contest.step) for _ in range(FRAMES + 180)][180:]


def loads(track):
    """Each in a process of its own, so that nothing is cached."""
    code = f"from tools.benchmark import load_once; load_once({track_file(track)!r})"
    return [float(_python(code)) for _ in range(3)]


def load_once(track):
    player = Player(size=SIZE)
    player.game.settings.track = track
    player.game.tracks.tracks = lambda: [track]
    player.game.backdrop.animate = lambda *_: None  # or it would have loaded the track already
    player.choose("Quick race")
    print(timed(lambda: player.tap("RETURN")), flush=True)
    os._exit(0)


def restarts(track):
    player = Player(lambda game: Countdown(game, plan_for(track)), SIZE)
    costs = []
    for _ in range(3):
        player.wait(9)
        costs.append(timed(lambda: player.tap("BACKSPACE")))
    return costs


def _python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout


def rows():
    """A name, a function that gives the costs, and the budgets of the median and the 99th."""
    for mode, budgets in FRAME_BUDGETS.items():
        for track in TRACKS:
            yield f"{mode} frame, {track}", lambda t=track, m=mode: race_frames(t, m), budgets
        yield (
            f"{mode} frame at 1920x1080",
            lambda m=mode: race_frames("dune-run", m, (1920, 1080)),
            (),
        )
    for page in PAGES:
        yield f"menu frame, {page or 'title'}", lambda p=page: menu_frames(p), ()
    for track in TRACKS:
        yield f"headless step, {track}", lambda t=track: steps(t), (3,)
    for track in TRACKS:
        yield (
            f"load, {track}",
            lambda t=track: loads(t),
            (50_000 if track == "ten-times" else 5000,),
        )
        yield f"restart, {track}", lambda t=track: restarts(t), (300,)
    yield "launch to first frame", lambda: [float(_python(LAUNCH)) for _ in range(5)], (3000,)


def main(words):
    floor = measure_floor()
    print(f"One floor is {floor * 1000:.3f} ms\n{'':34} median    99th   worst   ms   budget")
    for name, measure, budgets in rows():
        if words and not any(word in name for word in words):
            continue
        costs = sorted(cost / floor for cost in measure())
        figures = (median(costs), costs[len(costs) * 99 // 100], costs[-1])
        is_over = any(figure > budget for figure, budget in zip(figures, budgets, strict=False))
        columns = "".join(f"{figure:8.1f}" for figure in figures)
        budget = " / ".join(map(str, budgets)) + " OVER" * is_over
        print(f"{name:33}{columns}{figures[0] * floor * 1000:7.1f} {budget}", flush=True)
    print(f"Peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        main(sys.argv[1:])
