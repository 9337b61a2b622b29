"""Where a point of the world falls in the picture, for one position of the camera.

A point is first measured from the eye (camera space), and then turned into a pixel. Straight down
the projection is orthographic: everything has one scale. From any other angle it is a perspective
projection: the scale is the focal length divided by the depth.
"""

from collections.abc import Callable, Sequence
from math import ceil, cos, pi, sin
from typing import Any, NamedTuple

from game.geometry.vector import Vector, clamp

UNITS_HIGH = 80.0  # seen from the top of an overhead view to the bottom
MIN_ASPECT = 1.375  # width over height: a narrower viewport zooms out, to see as far sideways
ZOOM_STEPS = 8  # to each pixel a unit, so that a chunk of ground is a whole number of pixels
HUD_SHARE = 0.11  # of the height, along the bottom
STRAIGHT_DOWN = pi / 2
NEAR = 0.6  # units: the near plane. Anything closer to the eye is cut off
FULL_HEIGHT_COSINE = 0.6  # of the pitch: in a steeper view, things are drawn lower than they are
MIN_HEIGHT_SHARE = 0.05  # enough to tell what is on top of what
MIN_COSINE = 0.01  # keeps the horizon of a view straight down from being infinitely far away
TINY = 1e-9  # stands in for 0 in a division
Point = tuple[float, float, float]  # east, north and up


def at(point: Vector, height: float) -> Point:
    """The point that is `height` above a place on the ground."""
    return point.x, point.z, height


class Rig(NamedTuple):
    """How a camera is mounted: the point that it looks at, from the car, and from where."""

    pitch: float  # radians below the horizon
    distance: float  # units from the eye to the point looked at
    focal: float  # the focal length in viewport heights: larger gives a narrower view
    yaw: float = 0.0  # radians clockwise from north
    east: float = 0.0  # units
    north: float = 0.0
    up: float = 0.0
    zoom: float = 1.0  # times the usual scale


class Projection:
    """One frame's projection. Its sums work on numbers and on numpy arrays alike."""

    def __init__(self, car_position: Vector, rig: Rig, size: tuple[int, int]) -> None:
        width, height = size
        self.size = size
        self.yaw = rig.yaw
        self.pitch = rig.pitch
        self.distance = rig.distance
        self.is_flat = rig.pitch == STRAIGHT_DOWN and rig.yaw == 0  # and so orthographic
        self.sine, self.cosine = sin(rig.pitch), cos(rig.pitch)

        exact_zoom = rig.zoom * min(height, width / MIN_ASPECT) / UNITS_HIGH
        self.zoom = max(1.0, round(exact_zoom * ZOOM_STEPS) / ZOOM_STEPS)  # overhead pixels a unit
        self.focal = rig.focal * self.zoom * UNITS_HIGH  # pixels
        self.centre = (width / 2, height * (1 - HUD_SHARE) / 2)  # the middle of what the HUD leaves
        self.horizon = round(self.centre[1] - self.focal * self.sine / max(self.cosine, MIN_COSINE))

        self.forward = Vector.from_heading(rig.yaw)
        self.focus = car_position + Vector(rig.east, rig.north)  # the point looked at
        self.eye = self.focus - self.forward * (rig.distance * self.cosine)
        self.eye_height = rig.up + rig.distance * self.sine
        # Things sink as the view steepens, so that it turns into the flat one without a jump.
        self._height_share = clamp(self.cosine / FULL_HEIGHT_COSINE, MIN_HEIGHT_SHARE, 1.0)

    def shift(self, right: float, down: float) -> None:
        """Moves the whole picture by some units, which is how the camera shakes."""
        x, y = self.centre
        self.centre = (x + right * self.zoom, y + down * self.zoom)

    def relative(self, x: Any, z: Any, height: Any) -> tuple[Any, Any, Any]:
        """A point in camera space: how far right of, below and in front of the eye it is."""
        east, north = x - self.eye.x, z - self.eye.z
        drop = self.eye_height - height * self._height_share
        # First turn by the yaw, and then tilt by the pitch.
        right = east * self.forward.z - north * self.forward.x
        ahead = east * self.forward.x + north * self.forward.z
        below = drop * self.cosine - ahead * self.sine
        depth = drop * self.sine + ahead * self.cosine
        return right, below, depth

    def row_at(self, depth: float) -> int:
        """The first row of the picture in which the ground is no further off than this."""
        below = (self.eye_height / depth - self.sine) / max(self.cosine, TINY) * self.focal
        return ceil(clamp(self.centre[1] + below - 0.5, 0, self.size[1]))

    def scale_at(self, depth: Any) -> Any:
        """Pixels a unit, this far in front of the eye."""
        return self.zoom if self.is_flat else self.focal / depth

    def pixel(self, right: Any, below: Any, depth: Any) -> tuple[Any, Any]:
        """Where a point in camera space is in the picture."""
        scale = self.scale_at(depth)
        return self.centre[0] + right * scale, self.centre[1] + below * scale


def clip_polygon(corners: Sequence[Any], margin: Callable[[Any], float]) -> list[Any]:
    """The part of a polygon on one side of a line or plane (Sutherland-Hodgman clipping).

    `margin` tells how far a corner is inside the limit, and is negative for one outside it.
    """
    kept = []
    for corner, following in zip(corners, [*corners[1:], *corners[:1]], strict=True):
        here, there = margin(corner), margin(following)
        if here >= 0:
            kept.append(corner)
        if (here >= 0) != (there >= 0):  # this edge crosses the limit
            share = here / (here - there)
            kept.append([a + (b - a) * share for a, b in zip(corner, following, strict=True)])
    return kept


def beyond_near_plane(point: Sequence[float]) -> float:
    """The margin of a point in camera space, for `clip_polygon`."""
    _, _, depth = point
    return depth - NEAR
