"""How well a rival drives. There is one continuous scale, and the difficulties are points on it.

A skill only changes how the controls are used. No rival's car has any more power than a player's.
"""

from dataclasses import astuple, dataclass
from itertools import pairwise
from typing import NamedTuple

from game.geometry.vector import clamp


@dataclass(frozen=True)
class Skill:
    """A way of driving that laps at a certain pace."""

    pace: float  # its average speed round a lap, as a share of the expert's
    reaction: float  # seconds between decisions
    cornering: float  # share of the car's cornering limit that it dares to use
    throttle: float  # the most thrust that it uses to gain speed, as a share of full
    boost_heat: float  # seconds of heat at which it lets go of the boost
    eagerness: float  # chance in a second of starting a burst of boost, when one is safe
    swinging: float  # chance of swinging round a bend that offers it
    timing: float  # seconds: the standard deviation of its releases
    wander: float  # units that it drifts off its line
    aggression: float  # chance in a second of taking a shot that is on offer
    start_delay: float  # seconds
    mistakes: float  # chance in a second of making one, with a car close behind


# fmt: off
SLOWEST = Skill(
    pace=0.33, reaction=0.1, cornering=0.40, throttle=0.42, boost_heat=0.0, eagerness=0.0,
    swinging=0.4, timing=0.2, wander=3.0, aggression=0.05, start_delay=0.7, mistakes=0.08,
)
SKILLS = {
    "easy": Skill(
        pace=0.57, reaction=0.1, cornering=0.62, throttle=0.72, boost_heat=0.8, eagerness=0.05,
        swinging=0.5, timing=0.17, wander=2.5, aggression=0.15, start_delay=0.45, mistakes=0.07,
    ),
    "normal": Skill(
        pace=0.735, reaction=0.083, cornering=0.77, throttle=0.79, boost_heat=1.0, eagerness=0.1,
        swinging=1.0, timing=0.11, wander=1.8, aggression=0.4, start_delay=0.3, mistakes=0.06,
    ),
    "hard": Skill(
        pace=0.9, reaction=0.067, cornering=0.92, throttle=0.98, boost_heat=1.8, eagerness=0.4,
        swinging=1.0, timing=0.06, wander=0.9, aggression=1.0, start_delay=0.2, mistakes=0.03,
    ),
    "expert": Skill(
        pace=1.0, reaction=0.067, cornering=1.0, throttle=1.0, boost_heat=2.9, eagerness=8.0,
        swinging=1.0, timing=0.0, wander=0.0, aggression=6.0, start_delay=0.12, mistakes=0.01,
    ),
}
# fmt: on
SCALE = (SLOWEST, *SKILLS.values())
QUICKEST = SCALE[-1]


class PacePlan(NamedTuple):
    """A rival's pace through one race. It depends on how far it has driven, and nothing else."""

    pace: float  # on average
    fade: float = 0.0  # the share by which it is quicker at the start, and slower at the end
    is_sheltering: bool = True  # it eases off in a slipstream, and so keeps near this pace

    def pace_after(self, share_driven: float) -> float:
        return self.pace * (1 + self.fade * (1 - 2 * share_driven))


def skill_at(pace: float) -> Skill:
    """Linear interpolation between the two skills on either side of this pace."""
    pace = clamp(pace, SLOWEST.pace, QUICKEST.pace)
    slower, faster = next(pair for pair in pairwise(SCALE) if pace <= pair[1].pace)
    share = (pace - slower.pace) / (faster.pace - slower.pace)
    pairs = zip(astuple(slower), astuple(faster), strict=True)
    return Skill(*(low + (high - low) * share for low, high in pairs))
