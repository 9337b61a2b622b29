"""Compares the environment's speed with CarRacing-v3's: `python -m tools.benchmark_learning`.

It needs Box2D: `pip install box2d`. The environments take turns, and are timed in processor time,
so that a busy machine slows all alike. Each is made by `gymnasium.make`, with its usual wrappers.
A step is one call of `env.step` and one step of physics. Resets are timed too.
"""

import os
from argparse import ArgumentParser
from itertools import cycle
from statistics import median
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import gymnasium
import numpy as np

from examples.follower import Follower

OURS = "game.learning:DuneSling-v0"
RANDOM_ACTIONS = 5000
STEPS_BETWEEN_LOOKS = 20  # at the clock


class Trial:
    """One environment, and the actions that it is fed over and over."""

    def __init__(self, name, env, actions):
        self.name, self.env, self.rates = name, env, []
        self.actions = cycle(actions(env))
        env.reset(seed=0)

    def run(self, seconds):
        began, steps = process_time(), 0
        while process_time() < began + seconds:
            for _ in range(STEPS_BETWEEN_LOOKS):
                _, _, terminated, truncated, _ = self.env.step(next(self.actions))
                if terminated or truncated:
                    self.env.reset(seed=0)
            steps += STEPS_BETWEEN_LOOKS
        self.rates.append(steps / (process_time() - began))


def random_actions(env):
    env.action_space.seed(0)
    return [env.action_space.sample() for _ in range(RANDOM_ACTIONS)]


def a_lap(env):
    """The actions of a whole lap at speed. The race is the same each time, so they replay."""
    env.reset(seed=0)
    game, actions, is_over = env.unwrapped, [], False
    driver = Follower(game.course)
    while not is_over:
        controls = driver.drive(game.car, game.race.cars)
        actions.append(np.array([controls.thrust, controls.steer, 0, 0], np.float32).clip(-1, 1))
        is_over = any(env.step(actions[-1])[2:4])
    return actions


def main(track, turns, seconds):
    trials = [Trial("CarRacing-v3, random", gymnasium.make("CarRacing-v3"), random_actions)]
    for observation in ("state", "pixels"):
        for name, actions in (("random", random_actions), ("a lap", a_lap)):
            env = gymnasium.make(OURS, track=track, observation=observation)
            trials.append(Trial(f"{observation}, {name}", env, actions))
    for _ in range(turns):
        for trial in trials:
            trial.run(seconds)
    for trial in trials:
        rate = median(trial.rates)
        print(
            f"{trial.name:<22}{rate:>8,.0f} steps a second {rate / median(trials[0].rates):6.1f}x"
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--track", default="dune-run")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each turn")
    main(**vars(parser.parse_args()))
