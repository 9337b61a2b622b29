"""How a hovering car holds itself: its bob, its lean and the lift of its nose.

None of this changes how the car drives. Seen from above, it all shows as the size and rotation of
a flat sprite:

    bob     it rises and falls on a sine wave, and looks larger when it is higher
    lean    it banks into a turn, so it looks narrower, and it twists a little into the turn
    lift    its nose comes up as it accelerates, so it looks shorter, and the nose looks larger
"""

from math import sin, tau
from typing import NamedTuple

HOVER_HEIGHT = 0.8  # units

BOB_RATE = 1.1  # bobs a second
BOB_HEIGHT = 0.12  # units each way
GROWTH = 0.13  # of its size, for each unit that it rises

LEAN_NARROWING = 0.16  # of its width, at full lean
LEAN_TWIST = 0.13  # radians into the turn, at full lean
WRECK_LEAN = 0.7  # damage makes a car lean to one side, and a wreck leans this much
WOBBLE_SHARE = 0.3  # of that lean, each way
WOBBLE_RATE = 9.0  # radians a second

LIFT_SHORTENING = 0.1  # of its length, under full acceleration
LIFT_HEIGHT = 0.3  # units, under full acceleration

WRECK_WIDTH, WRECK_LENGTH = 0.92, 0.96  # times its size at rest
WRECK_HEIGHT = 0.15  # units


class Pose(NamedTuple):
    """How a car is to be drawn in one frame."""

    width: float  # times its size at rest
    length: float
    twist: float  # radians clockwise from its heading
    lean: float  # 1 is right side down, and -1 is left side down
    altitude: float  # units above the ground
    lift: float = 0.0  # how far its nose is up, from 0 to 1


def car_pose(clock: float, turning: float, surge: float, height: float, wear: float) -> Pose:
    """The pose at a time in seconds, for a car that a jump or a platform has raised by `height`.

    `turning` runs from -1 (left) to 1 (right), `surge` from -1 (slowing) to 1 (accelerating), and
    `wear` from 0 (unharmed) to 1 (a wreck).
    """
    if wear >= 1:
        altitude = height + WRECK_HEIGHT
        return Pose(WRECK_WIDTH, WRECK_LENGTH, twist=0.0, lean=WRECK_LEAN, altitude=altitude)

    # Bob
    rise = height + BOB_HEIGHT * sin(clock * BOB_RATE * tau)
    size = 1 + GROWTH * rise
    if height < 0:  # down a pit it shrinks with distance, but never to nothing
        size = 1 / (1 - GROWTH * rise)

    # Lean
    wobble = 1 + WOBBLE_SHARE * sin(clock * WOBBLE_RATE)
    lean = turning + wear * WRECK_LEAN * wobble
    width = size * (1 - LEAN_NARROWING * min(1.0, abs(lean)))
    twist = LEAN_TWIST * lean

    # Nose lift
    length = size * (1 - LIFT_SHORTENING * surge)
    altitude = HOVER_HEIGHT + rise + LIFT_HEIGHT * surge

    return Pose(width, length, twist, lean, altitude, lift=max(0.0, surge))
