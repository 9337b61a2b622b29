"""Prints the figures in docs/tracks.md: `python -m tools.measure_tracks [SECTION...]`."""

import sys
from math import inf
from statistics import mean, median
from unittest.mock import patch

from game.drivers.skill import SKILLS
from tests.support.measures import TRACKS, shortest_share
from tests.support.scenes import shipped
from tests.support.trials import beginner_race, race

SEEDS = range(3)


def laps():
    """Flying laps of one car alone, and the shortest way round."""
    print(f"{'':14} length  shortest  normal  expert  no tether   gain")
    gains = []
    for name in TRACKS:
        course = shipped(name)
        normal, roped, plain = (
            race(course, 1, difficulty, laps=3, tether=tether).flying_lap
            for difficulty, tether in (("normal", True), ("expert", True), ("expert", False))
        )
        gains.append(1 - roped / plain)
        print(f"{name:14} {course.route.length:6.0f} {shortest_share(course):9.0%}", end="")
        print(f" {normal:7.1f} {roped:7.1f} {plain:10.1f} {gains[-1]:6.1%}")
    print(f"the tether's gain: median {median(gains):.1%}, least {min(gains):.1%}")


def fields():
    """Races of eight armed rivals on every difficulty, with the tether and without."""
    print(f"{'':14} finished  rescues a race  least health  normal winner")
    for name in TRACKS:
        course = shipped(name)
        options = {"laps": course.level.laps, "weapons": True}
        runs = [
            race(course, 8, difficulty, seed=seed, tether=tether, **options)
            for difficulty in SKILLS
            for seed, tether in enumerate((True, False))
        ]
        cars = [car for run in runs for car in run.cars]
        finished = sum(car.progress.finish_time is not None for car in cars)
        normal = next(run.race for run in runs if run.race.setup.difficulty == "normal")
        rescues = mean(run.rescues for run in runs)
        print(f"{name:14} {finished:5}/{len(cars)} {rescues:15.2f}", end="")
        print(f" {min(car.health.points for car in cars):13.0f}", end="")
        print(f" {normal.standings()[0].progress.finish_time:14.1f}", flush=True)


def dares():
    """What a hard rival saves a lap by swinging over pits, and how often eight armed ones fall."""
    print(f"{'':14}  saves  falls  laps")
    for name in TRACKS:
        course = shipped(name)
        if not course.pits:
            continue
        daring = race(course, 1, "hard", laps=3).flying_lap
        with patch("game.drivers.rival.rival.DARING", inf):
            careful = race(course, 1, "hard", laps=3).flying_lap
        runs = [race(course, 8, "hard", laps=3, seed=seed, weapons=True) for seed in SEEDS]
        falls = sum(car.progress.falls for run in runs for car in run.cars)
        print(f"{name:14} {careful - daring:6.1f} {falls:6} {sum(run.laps for run in runs):5}")


def beginner():
    """The modelled beginner's whole races, among seven easy rivals with weapons."""
    print(f"{'':14} finished  slowest  least health")
    for name in TRACKS:
        course = shipped(name)
        runs = [beginner_race(course, seed, cars=8, laps=course.level.laps) for seed in SEEDS]
        cars = [run.cars[-1] for run in runs]
        times = [car.progress.finish_time for car in cars if car.progress.finish_time is not None]
        print(f"{name:14} {len(times):6}/{len(cars)} {max(times, default=0):8.1f}", end="")
        print(f" {min(car.health.points for car in cars):13.0f}", flush=True)


SECTIONS = {each.__name__: each for each in (laps, fields, dares, beginner)}

if __name__ == "__main__":
    for section in sys.argv[1:] or SECTIONS:
        print(f"\n{SECTIONS[section].__doc__}")
        SECTIONS[section]()
