"""How a hovering car holds itself: all of it shows as the scale and rotation of its sprite."""

from math import sin, tau
from typing import NamedTuple

HOVER_HEIGHT = 0.8  # units
BOB_RATE = 1.1  # a second
BOB_HEIGHT = 0.12  # units
GROWTH = 0.13  # of its size for each unit that it rises
LEAN_NARROWING = 0.16  # of its width at full lock
LEAN_TWIST = 0.13  # radians into the turn at full lock
LIFT_SHORTENING = 0.07  # of its length under full acceleration
WRECK_LIST = 0.7  # the lean of a car that is nearly wrecked


class Pose(NamedTuple):
    width: float  # times its size at rest
    length: float
    twist: float  # radians clockwise from its heading
    lean: float  # 1 is right wing down
    altitude: float  # units above its shadow


def car_pose(clock: float, turning: float, surge: float, height: float, wear: float) -> Pose:
    """`turning` and `surge` run from -1 to 1, and `wear` from 0 to 1, where the car is a wreck."""
    if wear >= 1:
        return Pose(0.92, 0.96, 0.0, WRECK_LIST, height + 0.15)
    rise = height + BOB_HEIGHT * sin(clock * BOB_RATE * tau)
    lean = turning + wear * WRECK_LIST * (1 + 0.3 * sin(clock * 9))
    size = 1 + GROWTH * rise
    width = size * (1 - LEAN_NARROWING * min(1.0, abs(lean)))
    length = size * (1 - LIFT_SHORTENING * surge)
    return Pose(width, length, LEAN_TWIST * lean, lean, HOVER_HEIGHT + rise + 0.15 * surge)
