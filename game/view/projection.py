"""Where a point of the world falls in the picture, for one position of the camera."""

from functools import cached_property
from math import ceil, cos, pi, sin
from typing import Any, NamedTuple

import numpy as np

from game.geometry.vector import Vector, clamp

UNITS_HIGH = 80.0  # seen from the top of an overhead view to the bottom
NARROWEST = 1.375  # width over height: a narrower viewport zooms out, to see as far sideways
ZOOM_STEPS = 8  # to each pixel a unit, so that a chunk of ground is a whole number of pixels
HUD_SHARE = 0.11  # of the height, along the bottom
STRAIGHT_DOWN = pi / 2
NEAR = 0.6  # units: anything closer to the eye is cut off


class Rig(NamedTuple):
    """The point looked at, measured from the car, and how it is looked at."""

    east: float
    north: float
    up: float
    yaw: float
    pitch: float  # radians below the horizon
    distance: float  # units from the eye
    focal: float  # viewport heights: larger gives a narrower view


class Projection:
    """One frame's projection. Its sums work on numbers and on numpy arrays alike."""

    def __init__(self, car_position: Vector, rig: Rig, size: tuple[int, int]) -> None:
        self.size, self.yaw, self.pitch, self.distance = size, rig.yaw, rig.pitch, rig.distance
        zoom = round(min(size[1], size[0] / NARROWEST) / UNITS_HIGH * ZOOM_STEPS) / ZOOM_STEPS
        self.zoom = max(1.0, zoom)  # pixels a unit in the overhead view
        self.focal = rig.focal * self.zoom * UNITS_HIGH  # pixels
        self.centre = (size[0] / 2, size[1] * (1 - HUD_SHARE) / 2)
        self.is_flat = rig.pitch == STRAIGHT_DOWN and rig.yaw == 0  # heights shift nothing
        self.forward = Vector.from_heading(rig.yaw)
        self.sine, self.cosine = sin(rig.pitch), cos(rig.pitch)
        self.focus = car_position + Vector(rig.east, rig.north)
        self.eye = self.focus - self.forward * (rig.distance * self.cosine)
        self.eye_height = rig.up + rig.distance * self.sine
        self.horizon = round(self.centre[1] - self.focal * self.sine / max(self.cosine, 0.01))
        # Things sink as the view steepens, so that it turns into the flat one without a jump.
        self._rise = clamp(self.cosine / 0.6, 0.05, 1.0)

    def relative(self, x: Any, z: Any, height: Any) -> tuple[Any, Any, Any]:
        """How far right of, below and in front of the eye a point is."""
        x, z, forward = x - self.eye.x, z - self.eye.z, self.forward
        drop = self.eye_height - height * self._rise
        ahead = x * forward.x + z * forward.z
        return (
            x * forward.z - z * forward.x,
            drop * self.cosine - ahead * self.sine,
            drop * self.sine + ahead * self.cosine,
        )

    def relative_all(self, points: Any) -> Any:
        """The same for an array whose last axis is east, north and up, in a single sum."""
        matrix, origin = self._transform
        return (points.reshape(-1, 3) @ matrix + origin).reshape(points.shape)

    def ground_depths(self, points: Any) -> Any:
        """The depths alone, for an array whose rows are east and north."""
        matrix, origin = self._transform
        return points @ matrix[:2, 2] + origin[2]

    @cached_property
    def _transform(self) -> tuple[Any, Any]:
        origin = np.array(self.relative(0, 0, 0))
        return np.array(
            [self.relative(1, 0, 0), self.relative(0, 1, 0), self.relative(0, 0, 1)]
        ) - origin, origin

    def row_at(self, depth: float) -> int:
        """The first row of the picture in which the ground is no further off than this."""
        below = (self.eye_height / depth - self.sine) / max(self.cosine, 1e-9) * self.focal
        return ceil(clamp(self.centre[1] + below - 0.5, 0, self.size[1]))

    def scale_at(self, depth: Any) -> Any:
        """Pixels a unit, this far in front of the eye."""
        return self.zoom if self.is_flat else self.focal / depth

    def pixel(self, right: Any, below: Any, depth: Any) -> tuple[Any, Any]:
        scale = self.scale_at(depth)
        return self.centre[0] + right * scale, self.centre[1] + below * scale
