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
    "easy": Skill(
        reaction_steps=6,
        cornering=0.70,
        pace=0.71,
        boost_heat=0.8,
        eagerness=0.08,
        slings=False,
        wander=2.5,
        aggression=0.15,
        start_delay=0.45,
    ),
    "normal": Skill(
        reaction_steps=5,
        cornering=0.81,
        pace=0.84,
        boost_heat=1.0,
        eagerness=0.15,
        slings=True,
        wander=1.8,
        aggression=0.4,
        start_delay=0.3,
    ),
    "hard": Skill(
        reaction_steps=4,
        cornering=0.90,
        pace=0.97,
        boost_heat=1.5,
        eagerness=0.4,
        slings=True,
        wander=0.9,
        aggression=1.0,
        start_delay=0.2,
    ),
    "expert": Skill(
        reaction_steps=4,
        cornering=1.0,
        pace=2.0,
        boost_heat=2.9,
        eagerness=60.0,
        slings=True,
        wander=0.0,
        aggression=6.0,
        start_delay=0.12,
    ),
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
