"""Overlapping circles of sand, brine or pit, merged into one signed distance field.

As in ribbons.py, points are complex numbers, and a point's depth is how far inside the edge it is.
"""

from collections.abc import Iterable
from math import ceil, tau

import numpy as np

from game.level.kinds import Kind
from game.level.level import Placed
from game.level.polyline import Points
from game.view.scenery.props import positions_of
from game.view.scenery.ribbons import Field

RIM_SPACING = 1.0  # units between the points that trace the outline
BURIED = 0.01  # units inside another circle, from which a point is not on the outline
ROUNDING = 2.4  # units over which two circles blend. A notch is filled by a quarter of this
SHRINK = 0.2  # units off every circle, so that the blended edge strays equally little each way
SIZE_FALLOFF = 3.0  # how fast a circle's say in `sizes` falls away outside it


class Blobs:
    """All of a level's circles of one kind."""

    def __init__(self, objects: Iterable[Placed], kind: Kind) -> None:
        circles = [placed for placed in objects if placed.kind is kind]
        self.centres = positions_of(circles)
        self.radii = np.array([placed.shape().radius for placed in circles])
        self._rims: dict[int, Points] = {}  # by circle, worked out when first needed

    def __len__(self) -> int:
        return len(self.centres)

    def near(self, middle: complex, reach: float) -> Field:
        """A broad phase: the circles that may touch the square that goes `reach` each way."""
        return np.flatnonzero(_square_distance(self.centres - middle) < reach + self.radii)

    def clearance(self, points: Points) -> Field:
        """How far each point is from the nearest circle. It is negative inside one."""
        gaps = abs(points[:, np.newaxis] - self.centres) - self.radii
        return np.asarray(gaps.min(axis=1, initial=np.inf))

    def sizes(self, points: Points) -> Field:
        """The radius of the largest circle that each point is in, changing smoothly between two."""
        middle = complex(points.mean())
        circles = self.near(
            middle, _square_distance(points - middle).max() + self.radii.max() / SIZE_FALLOFF
        )
        radii = self.radii[circles]
        outside = (abs(points[:, np.newaxis] - self.centres[circles]) - radii).clip(min=0)
        return np.asarray((radii - outside * SIZE_FALLOFF).max(axis=1, initial=0))

    def depth(self, points: Points, limit: float) -> Field:
        """The depth of each of a square of points, as far as `limit` inside and outside."""
        middle = complex(points.mean())
        reach = _square_distance(points - middle).max() + limit + ROUNDING
        circles = self.near(middle, reach)
        in_each = self.radii[circles] - abs(points[:, np.newaxis] - self.centres[circles])
        depth = _smooth_maximum(in_each, floor=-limit - ROUNDING) - SHRINK
        # Where circles meet, a point may be near the edge of each and yet far from the outline.
        inside = in_each.max(axis=1, initial=0) > 0
        if inside.any():
            rim = np.concatenate([self._rim(circle) for circle in circles.tolist()])
            rim = rim[_square_distance(rim - middle) < reach]
            to_rim = abs(points[inside, np.newaxis] - rim).min(axis=1, initial=np.inf)
            depth[inside] = np.maximum(depth[inside], to_rim - RIM_SPACING / 2)
        return np.asarray(depth.clip(-limit, limit))

    def edge_depth(self, points: Points, limit: float) -> Field:
        """A quicker `depth`, which has the right sign everywhere but is true only near the edge."""
        middle = complex(points.mean())
        circles = self.near(middle, _square_distance(points - middle).max() + limit + ROUNDING)
        in_each = self.radii[circles] - abs(points[:, np.newaxis] - self.centres[circles])
        return _smooth_maximum(in_each, floor=-limit - ROUNDING) - SHRINK

    def _rim(self, circle: int) -> Points:
        """Points round the part of a circle's edge that no other circle covers."""
        if circle not in self._rims:
            centre = self.centres[circle]
            radius = self.radii[circle]
            angles = np.linspace(0, tau, ceil(tau * radius / RIM_SPACING), endpoint=False)
            edge = centre + radius * np.exp(1j * angles)
            others = self.near(centre, radius)
            depths = self.radii[others] - abs(edge[:, np.newaxis] - self.centres[others])
            self._rims[circle] = edge[(depths < BURIED).all(axis=1)]
        return self._rims[circle]


def _square_distance(offsets: Points) -> Field:
    """The greater of the distances east or west, and north or south."""
    return np.asarray(np.maximum(abs(offsets.real), abs(offsets.imag)))


def _smooth_maximum(table: Field, floor: float) -> Field:
    """The greatest of each row, raised a little where the second greatest comes close to it.

    This is the smooth union of distance fields, which rounds off the notch between two shapes.
    """
    floors = np.full((len(table), 2), floor)  # so that every row has two values at least
    second, first = np.sort(np.hstack([floors, table]))[:, -2:].T
    closeness = (1 - (first - second) / ROUNDING).clip(0, 1)
    return np.asarray(first + closeness**2 * ROUNDING / 4)
