"""Roads, trails and the boundary as signed distance fields.

A point's *depth* is how far it is inside the nearest edge, and is negative outside. Points are
complex numbers, with east as the real part and north as the imaginary part, so that numpy can
measure thousands of them at once.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level import polyline
from game.level.boundary import Boundary
from game.level.polyline import TINY, Floats, Points, to_complex

STRIPE_LENGTH = 5.0  # units of kerb in one colour
FAR = 30.0  # units outside, beyond which one depth is as good as another
Field = NDArray[Any]  # a value for each of many points


class Measures(NamedTuple):
    """Where each of many points lies in relation to a ribbon."""

    depth: Field  # units inside its edge
    stripes: Field  # how far along it, counted in stripes of kerb


class Ribbon:
    """A line with a width. Its depth is that of `Road.depth`, so paint and barriers agree."""

    def __init__(self, points: Points, half_widths: Floats, is_closed: bool = True) -> None:
        self.points = np.append(points, points[:1]) if is_closed else points
        self.half_widths = np.append(half_widths, half_widths[:1]) if is_closed else half_widths
        self.distances = polyline.distances(self.points)[:-1]
        self.length = float(self.distances[-1])
        # No part of a segment's surface is further than this from the segment's start.
        self._reach = float(half_widths.max() + abs(np.diff(self.points)).max())
        # With an even number of stripes, the colours still alternate where the ends of a loop meet.
        stripe_pairs = self.length // (2 * STRIPE_LENGTH)
        self._stripes = self.distances / (self.length + TINY) * 2 * stripe_pairs

    def at(self, distances: Floats) -> tuple[Points, Points, Floats]:
        """The centre, direction and half-width at these distances along it."""
        directions = polyline.units(self._centres(distances + 1) - self._centres(distances - 1))
        half_widths = np.interp(distances, self.distances, self.half_widths)
        return self._centres(distances), directions, half_widths

    def measure(self, points: Points, margin: float, stride: int = 1) -> Measures | None:
        """Measures the points, or gives None if they are all more than `margin` outside.

        A stride of 4 treats every 4 segments as one, which is quicker and does for a coarse map.
        """
        starts = self._segments_near(points, margin, stride)
        if len(starts) == 0:
            return None
        ends = np.minimum(starts + stride, len(self.points) - 1)
        distances, fractions = self._closest_on_segments(points, starts, ends)
        widening = (self.half_widths[ends] - self.half_widths[starts]).astype(np.float32)
        half_widths = widening * fractions + self.half_widths[starts].astype(np.float32)
        depth = (half_widths - distances).max(axis=1)  # in the segment that it is deepest inside
        if depth.max() <= -margin:
            return None
        # Where the road widens, the deepest segment jumps about. The nearest one does not.
        nearest = distances.argmin(axis=1)
        fraction = fractions[np.arange(len(points)), nearest]
        at_start = self._stripes[starts[nearest]]
        at_end = self._stripes[ends[nearest]]
        return Measures(depth, at_start + (at_end - at_start) * fraction)

    def _centres(self, distances: Floats) -> Points:
        wrapped = distances % (self.length + TINY)
        return np.asarray(np.interp(wrapped, self.distances, self.points), complex)

    def _segments_near(self, points: Points, margin: float, stride: int) -> Field:
        """A broad phase: the first index of each segment that may reach this square of points."""
        middle = points.mean()
        reach = abs(points.real - middle.real).max() + margin + self._reach * stride
        offsets = self.points[:-1:stride] - middle
        is_near = np.maximum(abs(offsets.real), abs(offsets.imag)) < reach
        return np.flatnonzero(is_near) * stride

    def _closest_on_segments(
        self, points: Points, starts: Field, ends: Field
    ) -> tuple[Field, Field]:
        """How far each point is from each segment, and the fraction of the way along it.

        Both tables have a row for each point and a column for each segment. They are large, so
        they hold 32-bit numbers, measured from the middle of the points to keep them precise.
        """
        middle = points.mean()
        local_points = (points - middle).astype(np.complex64)
        local_starts = (self.points[starts] - middle).astype(np.complex64)
        spans = self.points[ends] - self.points[starts]
        # Dividing by a complex number turns and scales. Afterwards each segment runs from 0 to 1
        # along the real axis, so its closest point is the real part, clamped to that range.
        per_span = (1 / (spans + TINY)).astype(np.complex64)
        relative = (local_points[:, np.newaxis] - local_starts) * per_span
        fractions = relative.real.clip(0, 1)
        distances = abs(relative - fractions) * abs(spans).astype(np.float32)
        return distances, fractions


class Fence:
    """The boundary of a level with no road."""

    def __init__(self, boundary: Boundary) -> None:
        self._normals = np.array([to_complex(normal) for normal, _ in boundary.sides])
        self._limits = np.array([limit for _, limit in boundary.sides])
        corners = np.array([to_complex(corner) for corner in boundary.corners()])
        self.line = Ribbon(corners, np.zeros(len(corners)))

    def depth(self, points: Points) -> Field:
        """The boundary is convex, so a point's depth is its least depth behind any side."""
        # The real part of a · conjugate(b) is the dot product of a and b.
        outward = (points[:, np.newaxis] * self._normals.conjugate()).real
        return np.asarray((self._limits - outward).min(axis=1))
