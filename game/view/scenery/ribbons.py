"""Roads, trails and the boundary as fields: for any point, how deep inside and how far along."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level import polyline
from game.level.boundary import Boundary
from game.level.polyline import TINY, Floats, Points, to_complex

STRIPE = 5.0  # units of kerb in one colour
FAR = 30.0  # units outside, beyond which one depth is as good as another
Field = NDArray[Any]


class Ribbon:
    """A line with a width. Its depth is that of `Road.depth`, so paint and barriers agree."""

    def __init__(self, points: Points, half_widths: Floats, is_closed: bool = True) -> None:
        self.points = np.append(points, points[:1]) if is_closed else points
        self.half_widths = np.append(half_widths, half_widths[:1]) if is_closed else half_widths
        self.distances = polyline.distances(self.points)[:-1]
        self.length = float(self.distances[-1])
        self._reach = float(half_widths.max() + abs(np.diff(self.points)).max())
        # An even number of stripes leaves no seam.
        self._stripes = self.distances / (self.length + TINY) * 2 * (self.length // (2 * STRIPE))

    def at(self, distances: Floats) -> tuple[Points, Points, Floats]:
        """The centre, direction and half-width at these distances along it."""
        behind, here, ahead = (
            np.interp((distances + shift) % (self.length + TINY), self.distances, self.points) + 0j
            for shift in (-1, 0, 1)
        )
        widths = np.interp(distances, self.distances, self.half_widths)
        return here, polyline.units(ahead - behind), widths

    def measure(self, points: Points, margin: float, stride: int = 1) -> tuple[Field, Field] | None:
        """Depth and stripes along, or None if every point is over `margin` outside."""
        middle = points.mean()
        offsets, last = self.points[:-1:stride] - middle, len(self.points) - 1
        local = points - middle
        reach = abs(local.real).max() + margin + self._reach * stride
        first = np.flatnonzero(np.maximum(abs(offsets.real), abs(offsets.imag)) < reach) * stride
        if not len(first):
            return None
        second = np.minimum(first + stride, last)
        starts, spans = self.points[first] - middle, self.points[second] - self.points[first]
        # In each segment's own frame, the real part is the fraction of the way along it.
        frames = (local.astype("c8")[:, None] - starts.astype("c8")) * (1 / (spans + TINY)).astype(
            "c8"
        )
        fraction = frames.real.clip(0, 1)
        widths, widening = self.half_widths[first], self.half_widths[second]
        depths = (widening - widths).astype("f4") * fraction + widths.astype("f4")
        depths -= abs(frames - fraction) * abs(spans).astype("f4")
        best = np.arange(len(points)), depths.argmax(axis=1)
        start, end = self._stripes[first[best[1]]], self._stripes[second[best[1]]]
        depth = depths[best]
        return (depth, start + (end - start) * fraction[best]) if depth.max() > -margin else None


class Fence:
    """The boundary of a level with no road."""

    def __init__(self, boundary: Boundary) -> None:
        self._normals = np.array([to_complex(normal) for normal, _ in boundary.sides]).conjugate()
        self._limits = np.array([limit for _, limit in boundary.sides])
        corners = np.array([to_complex(corner) for corner in boundary.corners()])
        self.line = Ribbon(corners, np.zeros(len(corners)))

    def depth(self, points: Points) -> Field:
        return np.asarray((self._limits - (points[:, None] * self._normals).real).min(axis=1))
