"""The one way to drive a car. Keyboards, pads, rivals and tests all produce this value."""

from typing import NamedTuple

from game.geometry.vector import Vector


class Controls(NamedTuple):
    """What a driver is doing in one step."""

    thrust: float = 0.0  # 1 is full ahead, -1 full reverse
    steer: float = 0.0  # 1 is clockwise, -1 anticlockwise
    boost: bool = False
    tether: bool = False
    torpedo: bool = False
    scatter: bool = False
    aim: Vector | None = None  # the direction of the scatter gun; None fires it backward
    rescue: bool = False


IDLE = Controls()
