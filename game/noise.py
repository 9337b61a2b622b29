"""Seeded noise for sounds and sand. numpy's own generators would take 3 MB more to load."""

from random import Random

import numpy as np
from numpy.typing import NDArray


def white_noise(seed: int, count: int) -> NDArray[np.float32]:
    """Numbers spread evenly from 0 to 1."""
    return np.asarray(np.frombuffer(Random(seed).randbytes(2 * count), "<u2") / 2**16, np.float32)
