"""Closed lines as numpy arrays.

A point is the complex number x + z·i, so that one array holds a whole line and `abs` is length.
Multiplying a direction by -1j turns it a quarter clockwise, to its right.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.geometry.vector import Vector

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]

TINY = 1e-9  # keeps a division by a zero length finite
MIN_POINTS = 8  # that a resampled line has, however short it is


def to_complex(point: Vector) -> complex:
    return complex(point.x, point.z)


def to_points(points: Iterable[Vector]) -> Points:
    return np.array([to_complex(point) for point in points], complex)


def to_vector(point: complex) -> Vector:
    return Vector(float(point.real), float(point.imag))


def to_vectors(points: Points) -> list[Vector]:
    return [Vector(point.real, point.imag) for point in points.tolist()]


def nearest(points: Points, point: complex) -> int:
    """The index of the point that is nearest to `point`."""
    return int(np.argmin(abs(points - point)))


def cheapest_insertion(points: Points, point: complex) -> int:
    """The index of the point after which a new one would lengthen the line least."""
    away = abs(points - point)
    return int(np.argmin(away + np.roll(away, -1) - abs(steps(points))))


def steps(points: Points) -> Points:
    """From each point to the next, the last leading back to the first."""
    return np.concatenate((points[1:], points[:1])) - points


def distances(points: Points) -> Floats:
    """How far along the line each point is, with the whole length as one extra entry."""
    return np.concatenate(([0.0], np.cumsum(np.abs(steps(points)))))


def steps_apart(first: Indexes, second: Indexes | int, count: int) -> Indexes:
    """How many steps lie between points of a line that has `count`, the shorter way round."""
    one_way = abs(first - second)
    return np.asarray(np.minimum(one_way, count - one_way))


def units(directions: Points) -> Points:
    """Each direction scaled to a length of 1."""
    return np.asarray(directions / (np.abs(directions) + TINY))


def tangents(points: Points) -> Points:
    """The direction of the line at each point: halfway between the steps in and out."""
    onward = units(steps(points))
    return units(onward + np.roll(onward, 1))


def curvatures(points: Points) -> Floats:
    """Radians turned for each unit travelled; positive to the right."""
    onward = steps(points)
    before = np.roll(onward, 1)
    return np.asarray(np.angle(before * onward.conj()) / ((abs(onward) + abs(before)) / 2 + TINY))


def straight(start: complex, end: complex, spacing: float) -> Points:
    """Points from start to end, both included, at most `spacing` apart."""
    return np.linspace(start, end, int(abs(end - start) / spacing) + 2, dtype=np.complex128)


def resampled(points: Points, pinned: Flags, spacing: float | Floats) -> tuple[Points, Flags]:
    """The same line, with one spacing or one for each step. Pinned points stay as they are."""
    # Distance is counted in spacings. Each span between pins is cut into a whole number of them.
    along = np.concatenate(([0.0], np.cumsum(abs(steps(points)) / spacing)))
    starts = along[:-1][pinned] if pinned.any() else along[:1]
    lengths = np.diff(starts, append=starts[0] + along[-1])
    counts = np.maximum(np.round(lengths), 1 if pinned.any() else MIN_POINTS)
    span, part = subdivided(counts.astype(np.intp))
    where = (starts[span] + lengths[span] * part) % along[-1]
    first = -int(np.argmin(where))  # keep the line's beginning where it was
    line = np.interp(where, along, np.append(points, points[0])) + 0j
    return np.roll(line, first), np.roll((part == 0) & pinned.any(), first)


def blurred(values: Floats, reach: int) -> Floats:
    """Each value of a closed line averaged with `reach` neighbours each way, nearest most."""
    weights = np.bartlett(2 * reach + 3)[1:-1]
    padded = values.take(np.arange(-reach, len(values) + reach), mode="wrap")
    return np.asarray(np.convolve(padded, weights / weights.sum(), mode="valid"), np.float64)


def subdivided(counts: Indexes) -> tuple[Indexes, Floats]:
    """Cuts spans into so many parts each. For every part: its span, and how far along it starts."""
    span = np.repeat(np.arange(len(counts)), counts)
    return span, (np.arange(len(span)) - (np.cumsum(counts) - counts)[span]) / counts[span]


def smoothstep(part: Floats) -> Floats:
    """Goes from 0 to 1 as `part` does, but starts and ends gently."""
    return part * part * (3 - 2 * part)


def hermite(points: Points, slopes: Points, span: Indexes, part: Floats) -> Points:
    """Places on the cubic Hermite spline that passes each point in the direction of its slope.

    Each place is given as `subdivided` gives it: a span, and how far along that span it is.
    """
    chords = steps(points)[span]
    leaving = slopes[span] * (1 - part)
    arriving = np.roll(slopes, -1)[span] * part
    swerve = abs(chords) * part * (1 - part) * (leaving - arriving)
    return np.asarray(points[span] + chords * smoothstep(part) + swerve)


def project(point: complex | Points, starts: Points, spans: Points) -> tuple[Floats, Floats]:
    """For each segment: the fraction along it nearest to the point, and the distance from there."""
    offset = point - starts
    fraction = np.clip((offset * spans.conj()).real / (abs(spans) ** 2 + TINY), 0, 1)
    return fraction, abs(offset - spans * fraction)
