"""Trains a linear driver by the cross-entropy method.

Try a population of random weights, keep the best few, and draw the next from round about them.
Each generation drives on a new generated track, so no weights can win by suiting just one.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.classroom.linear_driver import WEIGHTS, thrust_and_steer
from game.editor.model.generator import generate_level
from game.learning.environment import MAX_SEED, DuneSlingEnv
from game.level.course import build_course

POPULATION = 32  # sets of weights that each generation tries
ELITES = 6  # the best few, which are kept
FIRST_SPREAD = 3.0  # the standard deviation of each weight
MIN_SPREAD = 0.4  # so that the search never stops exploring
MEMORY = 0.4  # the share of the old mean that is kept, so that one odd track cannot undo it all
FRAME_SKIP = 4
EPISODE_SECONDS = 20.0
STALL_SECONDS = 1.5  # with no progress, after which a try is given up
MIN_GAIN = 5.0  # units that count as progress
CRASH_COST = 0.5  # reward, for each point of health lost

DRIVER_FILE = '''"""A linear driver, made by `dunesling train`."""

from game.classroom.linear_driver import LinearDriver


class Trained(LinearDriver):
    weights = (
{weights}
    )
'''

Weights = NDArray[np.float64]


class Generation(NamedTuple):
    """How far the training has got."""

    weights: Weights
    track: str
    score: float  # the mean of the best few


def generations(seed: int) -> Iterator[Generation]:
    """Goes on for as long as it is asked. The same seed gives the same weights."""
    random = np.random.default_rng(seed % MAX_SEED)
    mean = np.zeros(WEIGHTS)
    spread = np.full(WEIGHTS, FIRST_SPREAD)
    while True:
        course = build_course(generate_level(int(random.integers(MAX_SEED))))
        env = DuneSlingEnv(course, laps=2, frame_skip=FRAME_SKIP, max_seconds=EPISODE_SECONDS)
        population = random.normal(mean, spread, (POPULATION, WEIGHTS))
        scores = np.array([score(env, weights) for weights in population])
        best = np.argsort(scores)[-ELITES:]
        mean = MEMORY * mean + (1 - MEMORY) * population[best].mean(axis=0)
        spread = MEMORY * spread + (1 - MEMORY) * (population[best].std(axis=0) + MIN_SPREAD)
        yield Generation(mean, course.level.name, float(scores[best].mean()))


def score(env: DuneSlingEnv, weights: Weights) -> float:
    """The reward of one episode, less the cost of its crashes."""
    row, info = env.reset()
    health = env.car.health.points
    total = 0.0
    last_gain = info  # from the latest step that made progress
    is_over = False
    while not is_over and info["time"] < last_gain["time"] + STALL_SECONDS:
        thrust, steer = thrust_and_steer(weights, row)
        row, reward, terminated, truncated, info = env.step([thrust, steer, 0, 0])
        total += reward
        is_over = terminated or truncated
        if info["distance"] > last_gain["distance"] + MIN_GAIN:
            last_gain = info
    return total - CRASH_COST * (health - env.car.health.points)


def driver_file(weights: Weights) -> str:
    return DRIVER_FILE.format(weights="\n".join(f"        {each:.3f}," for each in weights))
