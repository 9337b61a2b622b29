"""How close is the expert to the limit? `python -m tools.search_lap [TRACK] [TRIALS]`.

A hill climb over the expert's line, speed table, boost and tether timing. Every trial is a real
lap in the real simulation, and one that touches anything is thrown away.
"""

import sys
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from game.drivers.planning.racing_line import line_along, planned_path
from game.drivers.planning.speed_table import speed_table
from game.drivers.rival.navigator import Navigator
from game.level import polyline
from game.level.library import DEFAULT_TRACK
from game.level.planning.smoothing import Path
from game.race.race import RaceState
from game.tuning import BOOST, STEP_SECONDS
from tests.support.scenes import shipped
from tests.support.trials import contest_of

LAPS = 2  # a standing lap, then the flying lap that is timed
NUDGES = {"shift": 1.0, "daring": 0.15, "boost": 1.5}  # the usual size of a change to each


@dataclass(frozen=True)
class LapPlan:
    """An array for each, with an entry for each waypoint. All zeros is the expert as it is."""

    shift: np.ndarray  # units to the right; in a swing this moves the catch and the release
    daring: np.ndarray  # share added to the speed table
    boost: np.ndarray  # above 0.5 it is forced on, below -0.5 off


def flying_lap(course, path, swings, plan):
    """Its time in seconds; infinite if the car touches anything."""
    contest = contest_of(course, laps=LAPS)
    race, rival = contest.race, contest.drivers[0]
    car = race.cars[0]
    points = path.points - 1j * polyline.tangents(path.points) * plan.shift
    loose = [replace(swing, tightest=0, widest=inf) for swing in swings]
    rival.line = line = line_along(Path(points, path.pinned), loose, course)
    daring = 1 + plan.daring
    rival.speeds = (speed_table(line, car.hull, 1.0) * daring).tolist()
    rival.ropeless_speeds = (speed_table(line, car.hull, 1.0, on_rope=False) * daring).tolist()
    rival.navigator = Navigator(course, line, rival.speeds)
    rival.swinger.line = line
    race.start()
    heat_at_line = 0.0
    while race.state is not RaceState.FINISHED and not car.health.collisions:
        if race.state is not RaceState.RACING:
            contest.step()
            continue
        controls = rival.drive(car, race.cars)
        wish = plan.boost[rival.navigator.waypoint % line.loop.count]
        is_cool = car.boost.heat + 2 * STEP_SECONDS < BOOST.overheat_after
        boosts = is_cool and (wish > 0.5 or (controls.boost and wish > -0.5))
        contest.step({0: controls._replace(boost=boosts)})
        heat_at_line = heat_at_line if car.progress.lap_times else car.boost.heat
    if car.progress.finish_time is None:
        return inf
    # Heat gained over the lap is boost that a further lap would not have: charge what it was worth.
    return car.progress.lap_times[-1] + BOOST.extra_thrust * (car.boost.heat - heat_at_line)


def nudged(plan, random):
    """Adds one smooth bump, of random place and width, to one of the arrays."""
    name = str(random.choice(list(NUDGES), p=(0.6, 0.15, 0.25)))
    count = len(plan.shift)
    away = (np.arange(count) - random.integers(count) + count // 2) % count - count // 2
    bump = np.exp(-((away / random.uniform(4, 22)) ** 2)) * random.normal(0, NUDGES[name])
    return replace(plan, **{name: getattr(plan, name) + bump})


def search(course, trials):
    """The expert's flying lap, and the best found."""
    path, swings = planned_path(course, True)
    random, plan = np.random.default_rng(1), LapPlan(*np.zeros((3, len(path.points))))
    expert = best = flying_lap(course, path, swings, plan)
    for _ in range(trials):
        trial = nudged(plan, random)
        if (time := flying_lap(course, path, swings, trial)) < best:
            plan, best = trial, time
    return expert, best


if __name__ == "__main__":
    track = sys.argv[1] if sys.argv[1:] else DEFAULT_TRACK
    expert, best = search(shipped(track), int(sys.argv[2]) if sys.argv[2:] else 1000)
    print(f"{track}: expert {expert:.2f} s, best found {best:.2f} s, gap {expert / best - 1:.1%}")
