"""Long runs that look for crashes, stuck cars and leaks: `python -m tools.soak CHECK [FROM TO]`.

input   2,000 frames of random input for each seed (default: 100 seeds)
races   one race for each seed, over all tracks, modes and options (default: 500 seeds)
memory  a race and its replay for each seed, with split screen and the editor now and then,
        printing the memory in use (default: 50; needs the `measure` extra)
"""

import os
import sys
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["DUNESLING_BIND"] = "127.0.0.1"  # the monkey may host or join a game
os.environ.update(SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

from collections import Counter
from random import Random
from time import sleep

from game.drivers.skill import SKILLS
from game.editor.screen.drive import EditorDrive
from game.entities.hover_car import CarStatus
from game.level.library import load_course, shipped_levels
from game.modes import MODES
from game.modes.time_trial import TimeTrial
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.scenes.race.finish.results import Results
from tests.support.monkey import Monkey
from tests.support.player import Player


def soak_input(seeds):
    visits = Counter()
    for seed in seeds:
        print(f"seed {seed}", end="\r", flush=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["DUNESLING_HOME"] = home
            monkey = Monkey(seed)
            monkey.play(2000)
            monkey.find_the_title()
            monkey.game.close()
        visits += monkey.visits
    print(f"{visits.total():,} frames with no exception and no dead end: {dict(visits)}")


def soak_races(seeds):
    tracks, totals = list(shipped_levels()), Counter()
    for seed in sorted(seeds, key=lambda seed: seed % len(tracks)):
        chance, track = Random(seed), tracks[seed % len(tracks)]
        course = load_course(track)
        mode = chance.choice(list(MODES.values()))
        cars = 1 if mode is TimeTrial else chance.randint(mode.min_cars, mode.max_cars)
        entrants = line_up(course, [], cars, seed)
        laps, difficulty = chance.randint(1, 3), chance.choice(list(SKILLS))
        tether, weapons = chance.random() < 0.7, chance.random() < 0.7
        setup = RaceSetup(course, entrants, laps, difficulty, seed, tether, weapons, mode)
        race = Contest(setup).run()
        for car in race.cars:
            is_stuck = car.status is CarStatus.RETIRED
            totals.update(["cars", car.status.value], rescues=car.progress.rescues)
            if is_stuck:
                print(f"seed {seed}: {car.entrant.name} is stuck on {track}")
    print(f"{len(seeds)} races: {dict(totals)}")
    return totals[CarStatus.RETIRED.value] > 0


def soak_memory(seeds):
    from tools.memory_use import MemoryUse  # here, since the other checks do without psutil

    memory = MemoryUse()
    tracks, player = list(shipped_levels()), Player(size=(1280, 720), with_sound=True)
    player.game.settings.laps = 1
    for seed in seeds:
        player.game.settings.track = tracks[seed % len(tracks)]
        player.choose("Split screen" if seed % 5 == 3 else "Quick race", "Track")
        player.wait(2)
        player.tap("ESCAPE")
        race_and_replay(player, views="123123"[seed % 3 :][:3])
        player.tap("ESCAPE")
        if seed % 5 == 4:
            edit_and_drive(player)
        print(
            f"race {seed + 1}: {memory.now_mb():.0f} MB, peak {memory.peak_mb:.0f} MB", flush=True
        )


def race_and_replay(player, views):
    player.choose("Race!")
    player.session.is_autopilot = True
    player.tap("SPACE")
    for view in views:
        player.tap(view)
        player.wait(3)
    player.wait_for(Results, seconds=120)
    player.wait(1)
    player.choose("Watch")
    player.tap(views[0])
    player.wait(4)
    player.tap("ESCAPE", "ESCAPE")


def edit_and_drive(player):
    player.choose("Track editor")
    for key in ("R", "RETURN", *["EQUALS"] * 5, *["LEFT"] * 20, "T"):
        player.tap(key)
        player.wait(0.3)
    for _ in range(6000):
        if isinstance(player.scene, EditorDrive):
            break
        sleep(0.01)  # as the main loop does, which lets the track be checked meanwhile
        player.frame()
    player.wait_for(EditorDrive)
    player.tap("SPACE", "3")
    player.wait(4)
    player.tap("T", "ESCAPE")
    player.choose("Discard")


CHECKS = {"input": (soak_input, 100), "races": (soak_races, 500), "memory": (soak_memory, 50)}

if __name__ == "__main__":
    if len(sys.argv) not in (2, 4) or sys.argv[1] not in CHECKS:
        sys.exit(__doc__)
    check, count = CHECKS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DUNESLING_HOME"] = folder
        sys.exit(check(range(*map(int, sys.argv[2:] or [count]))))
