"""The four difficulties, and the character that sets one rival apart from the next."""

from dataclasses import dataclass, replace
from random import Random


@dataclass(frozen=True)
class Skill:
    reaction_steps: int  # steps between decisions
    cornering: float  # share of the car's cornering limit that it dares to use
    pace: float  # the most speed that it asks for, as a share of unboosted top speed
    boost_heat: float  # seconds of heat at which it lets go of the boost
    eagerness: float  # chance in a second of starting a burst of boost, when one is safe
    slings: bool
    wander: float  # units that it drifts off its line
    aggression: float  # chance in a second of taking a shot that is on offer
    start_delay: float  # seconds


SKILLS = {
    "easy": Skill(6, 0.70, 0.71, 0.8, 0.08, False, 2.5, 0.15, 0.45),
    "normal": Skill(5, 0.81, 0.84, 1.0, 0.15, True, 1.8, 0.4, 0.3),
    "hard": Skill(4, 0.90, 0.97, 1.5, 0.4, True, 0.9, 1.0, 0.2),
    "expert": Skill(4, 1.0, 2.0, 2.9, 60.0, True, 0.0, 6.0, 0.12),
}


def with_character(skill: Skill, call_sign: str) -> Skill:
    """The same rival is always a little bolder, wilder or more trigger-happy than another."""
    traits = Random(call_sign)
    return replace(
        skill,
        pace=skill.pace * traits.uniform(0.97, 1.03),
        wander=skill.wander * traits.uniform(0.6, 1.3),
        aggression=skill.aggression * traits.uniform(0.4, 1.6),
        start_delay=skill.start_delay * traits.uniform(0.7, 1.3),
    )
