"""Prints the figures in docs/rivals.md: `python -m tools.measure_rivals [SECTION...]`."""

import sys
from math import cos, sin, tau
from statistics import mean, median
from time import process_time

from game.drivers.skill import SKILLS
from game.events import Happening
from game.geometry.vector import Vector
from game.level.library import DEFAULT_TRACK, find_level, shipped_levels
from game.race.race import RaceState
from game.tuning import HULLS
from tests.drivers.trials import beginner_race, beginners_place, contest_of, race
from tests.levels import random_levels
from tests.scenes import course_of, shipped

SEEDS = range(20)
TIMED_STEPS = 1800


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
        bumps = sum(run.events[Happening.BUMP] for run in runs) / laps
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


def long_road():
    """Ten times as long as Dune Run: a winding ring of 600 points, 80 gates and 60 posts."""
    rows = []
    for index in range(600):
        angle, swing = index * tau / 600, cos(index * tau / 20)
        spot = Vector.from_heading(angle, 1330 + 70 * swing)
        rows.append(random_levels.line("Road", spot.x, spot.z, 26 + 6 * sin(index / 7)))
        if index * 80 % 600 < 80:
            rows.append(random_levels.line("Checkpoint", spot.x, spot.z))
        if index % 10 == 0:
            post = Vector.from_heading(angle, 1330 + 44 * swing)
            rows.append(random_levels.line("Post", post.x, post.z))
    return "\n".join(rows)


def loading():
    usual = find_level(DEFAULT_TRACK).read_text(encoding="utf-8")
    levels = {DEFAULT_TRACK: usual, "long road": long_road(), "big maze": random_levels.maze(5, 14)}
    for name, text in levels.items():
        started = process_time()
        course = course_of(text)
        contest = contest_of(course, 8, weapons=True)
        loaded = process_time() - started
        drivers, steps = step_costs(contest)
        print(
            f"{name:9} {len(course.level.objects):4} objects, lap {course.lap_length:6.0f}:",
            f"loads in {loaded * 1e3:4.0f} ms; step {median(steps) * 1e6:.0f} µs,",
            f"of which drivers {mean(drivers) * 1e6:.0f} (at worst {max(drivers) * 1e6:.0f})",
        )


def step_costs(contest):
    """CPU seconds in each of a race's first steps: of the drivers, and in all."""
    race, drivers, steps = contest.race, [], []
    race.start()
    while race.state is not RaceState.RACING:
        contest.step()
    for _ in range(TIMED_STEPS):
        started = process_time()
        pairs = zip(race.cars, contest.drivers, strict=True)
        controls = [driver.drive(car, race.cars) for car, driver in pairs]
        drivers.append(process_time() - started)
        race.step(controls)
        steps.append(process_time() - started)
    return drivers, steps


SECTIONS = {
    each.__name__: each
    for each in (beginner, podiums, difficulties, hulls, traffic, wrecks, loading)
}

if __name__ == "__main__":
    for section in sys.argv[1:] or SECTIONS:
        print(f"\n{section}")
        SECTIONS[section]()
