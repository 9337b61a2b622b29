"""Where a rival wants to be on the road: its own line, in a slipstream, or in a pursuer's way."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drivers.characters import Character
from game.drivers.rival.traffic import ALONGSIDE, Neighbour
from game.geometry.vector import clamp
from game.tuning import SLIPSTREAM

PRESSURE_WITHIN = 16.0  # units behind
MAX_BLOCK = 3.5  # units that it moves to cover a pursuer: one move, which leaves a way past


class Situation(NamedTuple):
    """The nearest car ahead and the nearest behind, if they are close enough to matter."""

    leader: Neighbour | None
    pursuer: Neighbour | None

    @staticmethod
    def among(others: Sequence[Neighbour]) -> "Situation":
        ahead = [other for other in others if 0 < other.ahead < SLIPSTREAM.length]
        behind = [other for other in others if -PRESSURE_WITHIN < other.ahead < 0]
        return Situation(min(ahead, default=None), max(behind, default=None))


def tactical_lane(lane: float, situation: Situation, character: Character) -> float:
    """From the lane that it would take on an empty road."""
    leader, pursuer = situation
    if leader is not None and leader.ahead > ALONGSIDE and character.drafting >= character.blocking:
        return lane + (leader.lane - lane) * character.drafting
    if pursuer is not None and pursuer.ahead < -ALONGSIDE:  # once it is alongside, it is too late
        move = clamp(pursuer.lane - lane, -MAX_BLOCK, MAX_BLOCK)
        return lane + move * character.blocking
    return lane
