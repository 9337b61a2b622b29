"""Where on a swing over a pit can a car let go, and have ground ahead of it?"""

from math import pi
from typing import NamedTuple

from game.geometry.vector import Vector
from game.level.chasms import Chasms

RUN_OUT = 18.0  # units of ground that must lie ahead of a release
COARSE_STEP = 0.12  # radians between the points of a swing that are tested for a pit
FINE_STEP = 0.04  # radians between those that are tested for ground ahead
STRIDE = 6 * FINE_STEP
COMMITTED = 1.2  # radians: a swing that meets a pit this soon after the catch is meant to cross it
MAX_CROSSING = 1.5 * pi  # radians


class Arc(NamedTuple):
    """The circle of a swing. Turns are radians from where the car is now, negative behind it."""

    hinge: Vector
    spoke: Vector  # from the hinge to the car
    side: float  # 1 round to the right, -1 to the left
    catch: float  # the turn at which the rope went taut

    def point(self, turn: float) -> Vector:
        return self.hinge + self.spoke.rotated(self.side * turn)

    def direction(self, turn: float) -> Vector:
        return self.spoke.rotated(self.side * (turn + pi / 2)).unit()


def turn_to_land(arc: Arc, aimed: float, chasms: Chasms) -> float | None:
    """The first turn, from `aimed` on, that is past the pit and has ground ahead, if any has."""
    if not chasms.are_within(arc.spoke.length() + RUN_OUT, arc.hinge):
        return aimed
    brink = _brink(arc, max(aimed, arc.catch + COMMITTED), chasms)
    earliest = aimed if brink is None else max(aimed, brink)
    # A coarse-to-fine search: long strides find ground, and short ones then find where it starts.
    strides = (earliest + step * STRIDE for step in range(int(MAX_CROSSING / STRIDE) + 1))
    turn = next((turn for turn in strides if _has_run_out(arc, turn, chasms)), None)
    while turn is not None and turn - FINE_STEP > earliest:
        if not _has_run_out(arc, turn - FINE_STEP, chasms):
            break
        turn -= FINE_STEP
    return turn


def _has_run_out(arc: Arc, turn: float, chasms: Chasms) -> bool:
    release = arc.point(turn)
    if chasms.contain(release):
        return False
    return not chasms.lie_between(release, release + arc.direction(turn) * RUN_OUT)


def _brink(arc: Arc, latest: float, chasms: Chasms) -> float | None:
    """The turn at which the swing first goes out over a pit, if it does by the latest."""
    steps = range(int((latest - arc.catch) / COARSE_STEP) + 1)
    turns = (arc.catch + step * COARSE_STEP for step in steps)
    return next((turn for turn in turns if chasms.contain(arc.point(turn))), None)
