"""One speed for each waypoint, worked out from what the car can really do."""

from functools import lru_cache
from math import cos, radians, sin, sqrt

import numpy as np

from game.drivers.planning.racing_line import DARE_POINTS, RacingLine
from game.tuning import CAR, RACE, Hull

BEST_SLIDE = radians(38)  # between nose and travel: about where cornering force is greatest
FASTEST = 110.0  # u/s: the entry for a straight, beyond even a boost on a pad
MAX_DARING_SPEED = 54.0  # u/s toward a pit: any faster, and it could not stop if it had to
BRINK_SHARE = 0.85  # of the usual speed, where sliding wide would end in a pit
SLOWEST = 7.0  # u/s
STRAIGHT = 1e-6  # radians a unit: the least curvature, which keeps a division finite
TURNING_SHARE = 0.9  # of the rate at which the nose can turn: the rest is for corrections
BRAKING_SHARE = 0.85  # of drag and reverse thrust together, leaving some in hand


@lru_cache(maxsize=2 * RACE.max_cars)  # for a full grid, on the rope and off it
def speed_table(
    line: RacingLine, hull: Hull, cornering: float, on_rope: bool = True
) -> list[float]:
    """The fastest that each waypoint can be passed, still making every bend after it."""
    # In a slide, thrust and grip together bend the path: speed² · curvature = push + hold · speed.
    push = hull.thrust * sin(BEST_SLIDE)
    hold = hull.grip * sin(BEST_SLIDE) * cos(BEST_SLIDE)
    bends = np.maximum(np.abs(line.curvatures), STRAIGHT)
    sliding = (hold + np.sqrt(hold**2 + 4 * bends * push)) / (2 * bends)
    limits = cornering * np.minimum(sliding, TURNING_SHARE * hull.turn_rate / bends)
    speeds: list[float] = np.clip(limits, SLOWEST, FASTEST).tolist()
    loop = line.loop
    swings = {swing for swing in line.swings if swing and on_rope}
    for swing in swings:
        for index in range(swing.catch - 1, swing.release + 2):
            speeds[index % loop.count] = FASTEST  # the rope does the turning
        if swing.swing.is_dare:
            for index in range(swing.catch - DARE_POINTS, swing.catch):
                speeds[index % loop.count] = min(speeds[index % loop.count], MAX_DARING_SPEED)
    for index in line.brinks:
        speeds[index] = max(SLOWEST, BRINK_SHARE * min(speeds[index], hull.top_speed))
    for waypoint, pace in line.paces:
        for index in (waypoint, (waypoint + 1) % loop.count):  # hold it until the next waypoint
            speeds[index] = min(speeds[index], pace)
    # Work backward, twice round so that the start of the lap is felt at its end.
    for index in reversed(range(-loop.count, loop.count - 1)):
        after = speeds[index + 1]
        braking = BRAKING_SHARE * (hull.drag * after + hull.thrust * CAR.reverse_share)
        speeds[index] = min(speeds[index], sqrt(after**2 + 2 * braking * loop.lengths[index]))
    return speeds


def expected_speeds(line: RacingLine, hull: Hull) -> list[float]:
    """The speeds of an unboosted flying lap: the table, and what the engine can regain between."""
    speeds = [min(speed, hull.top_speed) for speed in speed_table(line, hull, 1.0)]
    for index in range(1 - line.loop.count, line.loop.count):
        before = speeds[index - 1]
        gaining = (hull.thrust - hull.drag * before) * line.loop.lengths[index - 1]
        speeds[index] = min(speeds[index], sqrt(before**2 + 2 * gaining))
    return speeds
