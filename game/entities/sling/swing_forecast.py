"""Would a swing on this anchor carry the car past a gate, on the wrong side of a strut?"""

from math import copysign, pi, sqrt
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.gates import Gate
from game.level.kinds import STRUT
from game.level.terrain import Anchor
from game.tuning import CAR, DEFAULT_HULL, TETHER

MIN_SWING = pi / 2  # radians: a gate that is due sooner than this must lie on the swing
MAX_SWING = pi  # radians: a gate that is due later than this comes after the release
SPARE_ROOM = 2.0  # units more that an anchor needs to light than to stay lit (hysteresis)


class Forecast(NamedTuple):
    """The path of a swing: a straight from `start` to `catch`, then a circle round `pivot`."""

    start: Vector
    catch: Vector
    pivot: Vector
    radius: float
    side: float  # 1 round to the right, -1 to the left

    def length(self, radians_swung: float) -> float:
        return self.start.distance_to(self.catch) + self.radius * radians_swung

    def crossing(self, gate: Gate) -> float | None:
        """How far from a gate's centre the path first meets the line through its struts."""
        # In the gate's own frame, that line is z = 0.
        start = gate.trigger.to_local(self.start)
        catch = gate.trigger.to_local(self.catch)
        pivot = gate.trigger.to_local(self.pivot)
        if start.z * catch.z < 0:
            return abs(start.lerp(catch, start.z / (start.z - catch.z)).x)
        if abs(pivot.z) > self.radius:
            return None
        # A circle meets a line twice. Which comes first depends on the way round.
        half_chord = sqrt(self.radius**2 - pivot.z**2)
        return abs(pivot.x + self.side * copysign(half_chord, start.z))


def forecast(anchor: Anchor, car: HoverCar) -> Forecast:
    # A fast car keeps going the way it is going. A slow one gains its speed along its nose.
    speed_to_gain = max(0.0, DEFAULT_HULL.top_speed - car.speed)
    forward = (car.velocity + car.nose * speed_to_gain).unit()
    # The reel takes in slack on the way, so the rope goes taut where the car is nearest.
    position = car.position
    offset = anchor.point - position
    catch = position + forward * max(0.0, forward.dot(offset))
    radius = max(catch.distance_to(anchor.point), TETHER.shortest)
    return Forecast(position, catch, anchor.point, radius, copysign(1.0, forward.cross(offset)))


def costs_gate(anchor: Anchor, car: HoverCar, course: Course) -> bool:
    """Whether hooking the anchor now would miss the next gate."""
    if course.road is not None and course.level.barriers:
        return False  # the barriers lead through every gate
    swing, progress = forecast(anchor, car), car.progress
    to_gate = course.gate_distance(progress.gates_passed) - progress.distance
    if to_gate > swing.length(MAX_SWING):
        return False
    gate = progress.next_gate(course)
    off_centre = swing.crossing(gate)
    if off_centre is None:
        return to_gate < swing.length(MIN_SWING)
    room = gate.half_span - STRUT.radius - CAR.radius
    if anchor != car.tether.target:
        room -= SPARE_ROOM
    return off_centre > room
