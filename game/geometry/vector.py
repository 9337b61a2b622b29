"""A point or a direction on the ground: x runs east (right) and z north (up the screen).

Every angle is in radians, clockwise as seen from above. A heading of 0 points north.
"""

from __future__ import annotations

from math import atan2, cos, dist, hypot, pi, sin, tau
from typing import NamedTuple

# _make(Vector, (x, z)) is Vector(x, z), in half the time. A step makes hundreds of vectors.
_make = tuple.__new__


class Vector(NamedTuple):
    """It cannot be changed, so it is safe to share: write `v += Vector(1, 0)`, not `v.x += 1`."""

    x: float
    z: float

    @staticmethod
    def from_heading(heading: float, length: float = 1.0) -> Vector:
        return _make(Vector, (sin(heading) * length, cos(heading) * length))

    def __add__(self, other: Vector) -> Vector:  # type: ignore[override]
        return _make(Vector, (self.x + other.x, self.z + other.z))

    def __sub__(self, other: Vector) -> Vector:
        return _make(Vector, (self.x - other.x, self.z - other.z))

    def __mul__(self, factor: float) -> Vector:  # type: ignore[override]
        return _make(Vector, (self.x * factor, self.z * factor))

    def __rmul__(self, factor: float) -> Vector:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vector:
        return Vector(self.x / divisor, self.z / divisor)

    def __neg__(self) -> Vector:
        return Vector(-self.x, -self.z)

    def dot(self, other: Vector) -> float:
        """The dot product. With a unit vector, it is how far this one reaches that way."""
        return self.x * other.x + self.z * other.z

    def cross(self, other: Vector) -> float:
        """Positive when `other` points to the right of this vector."""
        return self.z * other.x - self.x * other.z

    def in_frame(self, origin: Vector, forward: Vector) -> Vector:
        """This point as seen from `origin`: z runs along the unit vector `forward`, and x right."""
        x, z = self.x - origin.x, self.z - origin.z
        return _make(Vector, (x * forward.z - z * forward.x, x * forward.x + z * forward.z))

    def length(self) -> float:
        return hypot(self.x, self.z)

    def distance_to(self, other: Vector) -> float:
        return dist(self, other)

    def heading(self) -> float:
        return atan2(self.x, self.z)

    def angle_to(self, other: Vector) -> float:
        """The shorter turn from this direction to the other."""
        return atan2(self.cross(other), self.dot(other))

    def unit(self) -> Vector:
        """The same direction with length 1. A zero vector has none, and gives north."""
        length = hypot(self.x, self.z)
        return _make(Vector, (self.x / length, self.z / length) if length else (0.0, 1.0))

    def right(self) -> Vector:
        """Turned a quarter clockwise."""
        return _make(Vector, (self.z, -self.x))

    def rotated(self, angle: float) -> Vector:
        cosine, sine = cos(angle), sin(angle)
        return _make(Vector, (self.x * cosine + self.z * sine, self.z * cosine - self.x * sine))

    def moved(self, direction: Vector, distance: float) -> Vector:
        """The same as `self + direction * distance`, but it makes one vector instead of two."""
        return _make(Vector, (self.x + direction.x * distance, self.z + direction.z * distance))

    def lerp(self, other: Vector, fraction: float) -> Vector:
        """Linear interpolation: this point at 0, the other at 1, and halfway at 0.5."""
        x, z = self.x, self.z
        return _make(Vector, (x + (other.x - x) * fraction, z + (other.z - z) * fraction))


ZERO = Vector(0.0, 0.0)


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another."""
    return (end - start + pi) % tau - pi


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
