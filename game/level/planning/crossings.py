"""Where a planned line crosses the gates."""

import numpy as np

from game.level import polyline
from game.level.gates import Gate
from game.level.polyline import TINY, Points, to_complex

SEARCH_WINDOW = 128  # points examined at a time
ON_THE_LINE = 0.01  # units


def first_crossing(line: Points, gate: Gate) -> float | None:
    """Where an open line first crosses a gate: 2.5 is halfway from point 2 to point 3."""
    for start in range(0, len(line) - 1, SEARCH_WINDOW):
        window = line[start : start + SEARCH_WINDOW + 1] - to_complex(gate.centre)
        local = window * to_complex(gate.axis).conjugate()  # the real part runs through the gate
        before, after = local[:-1], local[1:]
        part = np.minimum(np.maximum(before.real / (before.real - after.real + TINY), 0), 1)
        nearest = before + (after - before) * part
        hits = (abs(nearest.real) < ON_THE_LINE) & (abs(nearest.imag) < gate.half_span)
        if hits.any():
            return start + int(hits.argmax()) + float(part[hits.argmax()])
    return None


def gate_distances(points: Points, gates: list[Gate]) -> list[float] | None:
    """How far along a closed line it crosses each gate in turn; None if it misses one."""
    line = np.concatenate((points, points[: polyline.MIN_POINTS]))
    places = []
    start = 0
    for gate in gates:
        crossing = first_crossing(line[start:], gate)
        if crossing is None:
            return None
        places.append(start + crossing)
        start += int(crossing)
    distances = np.interp(places, np.arange(len(line)), polyline.distances(line)[:-1])
    return [float(distance) for distance in distances]
