"""Refuses heaps that no course has, and that would take minutes to plan."""

import numpy as np

from game.level.level import LevelError
from game.level.polyline import Points

SQUARE = 100.0  # units
MAX_IN_A_SQUARE = 1500


def refuse_crowds(points: Points, cause: str, line: int = 0) -> None:
    """`cause` is the error's text, with {x} and {z} for where the heap is."""
    squares, counts = np.unique(np.round(points / SQUARE), return_counts=True)
    if counts.max(initial=0) > MAX_IN_A_SQUARE:
        middle = squares[counts.argmax()] * SQUARE + 0.0  # adding zero turns -0.0 into 0.0
        raise LevelError(cause.format(x=f"{middle.real:.0f}", z=f"{middle.imag:.0f}"), line)
