import numpy as np

from game.tuning import STEP_SECONDS


def record(tape, seconds):
    return np.concatenate([tape.record_frame()[0] for _ in range(round(seconds / STEP_SECONDS))])
