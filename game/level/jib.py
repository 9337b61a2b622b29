"""A crane's jib, which carries its hook round the mast. It follows from the race's time alone."""

from dataclasses import dataclass
from math import radians

from game.geometry.vector import Vector

JIB_LENGTH = 9.0  # units from the mast to the hook
JIB_TURN_RATE = radians(60)  # a second, clockwise


@dataclass(frozen=True)
class Jib:
    """The arm of one crane."""

    pivot: Vector
    heading_at_go: float

    def heading_at(self, time: float) -> float:
        return self.heading_at_go + JIB_TURN_RATE * time

    def tip_at(self, time: float) -> Vector:
        return self.pivot + Vector.from_heading(self.heading_at(time), JIB_LENGTH)

    def tip_velocity_at(self, time: float) -> Vector:
        return Vector.from_heading(self.heading_at(time), JIB_LENGTH * JIB_TURN_RATE).right()
