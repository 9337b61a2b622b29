"""Prints the figures in docs/rivals.md: `python -m tools.measure_rivals [SECTION...]`."""

import sys
from statistics import mean

from game.drivers.skill import SKILLS
from game.events import EventType
from game.level.library import DEFAULT_TRACK, shipped_levels
from game.tuning import HULLS
from tests.support.scenes import shipped
from tests.support.trials import beginner_race, beginners_place, race

SEEDS = range(20)


def beginner():
    for slings in (False, True):
        runs = [beginner_race(shipped(DEFAULT_TRACK), seed, slings=slings) for seed in SEEDS]
        collisions = mean(run.cars[0].health.collisions / run.laps for run in runs)
        lap = mean(run.flying_lap for run in runs)
        print(f"tether {slings!s:5}  lap {lap:.2f} s  collisions a lap {collisions:.2f}")


def podiums():
    for difficulty in SKILLS:
        course = shipped(DEFAULT_TRACK)
        runs = [beginner_race(course, seed, cars=8, difficulty=difficulty) for seed in SEEDS]
        places = [beginners_place(run) for run in runs]
        on_podium = sum(place <= 3 for place in places)
        print(f"{difficulty:7} {on_podium} of {len(places)}  mean place {mean(places):.1f}")


def difficulties():
    print(f"{'flying laps':28}", *(f"{difficulty:>7}" for difficulty in SKILLS))
    for name in shipped_levels():
        for tether in (True, False):
            laps = [race(shipped(name), 1, each, laps=4, tether=tether) for each in SKILLS]
            print(f"{name:15} tether {tether!s:5}", *(f"{lap.flying_lap:7.2f}" for lap in laps))


def hulls():
    for hull in HULLS.values():
        runs = [
            race(shipped(DEFAULT_TRACK), laps=4, hull=hull, tether=tether)
            for tether in (True, False)
        ]
        laps = "  ".join(f"{run.flying_lap:.2f} s" for run in runs)
        print(f"{hull.name:8} {laps}  wall hits {sum(run.wall_hits for run in runs)}")


def traffic():
    """Eight experts, with weapons off."""
    for name in shipped_levels():
        runs = [race(shipped(name), 8, laps=3, seed=seed) for seed in SEEDS[:2]]
        laps = sum(run.laps for run in runs)
        hits = sum(run.wall_hits for run in runs) / laps
        bumps = sum(run.events[EventType.BUMP] for run in runs) / laps
        rescues = sum(run.rescues for run in runs)
        print(f"{name:15} a lap: {hits:.2f} wall hits, {bumps:.2f} bumps; {rescues} rescues")


def wrecks():
    course, levels = shipped(DEFAULT_TRACK), list(SKILLS)
    runs = [
        race(course, 8, levels[seed % 4], laps=3, seed=seed, weapons=True) for seed in range(50)
    ]
    health = [car.health.points for run in runs for car in run.cars]
    print(
        f"{health.count(0)} of {len(health)} cars wrecked; mean health {mean(health):.0f},", end=""
    )
    print(f" least {min(health):.0f}; {sum(run.rescues for run in runs)} rescues")


SECTIONS = {
    each.__name__: each for each in (beginner, podiums, difficulties, hulls, traffic, wrecks)
}

if __name__ == "__main__":
    for section in sys.argv[1:] or SECTIONS:
        print(f"\n{section}")
        SECTIONS[section]()
