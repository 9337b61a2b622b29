"""The rivals' characters: how each one races, whatever its skill. game/ui has what they say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    """Habits, most of them as multiples of what is usual."""

    line: float = 0.0  # -1 hugs the inside of bends and swings tight, and 1 runs wide
    wander: float = 1.0  # how far it drifts about the road
    timing: float = 1.0  # the spread of its releases: less is more exact
    nerves: float = 1.0  # how often it makes a mistake under pressure
    blocking: float = 0.3  # the share of the way that it moves across to cover a car behind
    drafting: float = 0.8  # the same, to get into the slipstream of a car ahead
    towing: float = 1.0  # how soon it takes a tow that is on offer
    boosting: float = 1.0
    shooting: float = 0.7
    start: float = 1.0  # its delay at "Go!"
    fade: float = 0.0  # the share by which it starts quicker and ends slower, as in a PacePlan


CHARACTERS = {
    "Sirocco": Character(wander=0.2, timing=0.55, nerves=0.6, boosting=0.6),
    "Jackal": Character(towing=8.0, blocking=0.1),
    "Mirage": Character(line=1.0, wander=1.4, blocking=0.0),
    "Gecko": Character(line=-1.0, wander=0.4),
    "Anvil": Character(blocking=1.0, wander=0.5, nerves=0.7),
    "Zephyr": Character(drafting=1.0, wander=0.3, blocking=0.0, line=0.3),
    "Nova": Character(boosting=2.5, timing=1.3, nerves=1.3),
    "Oasis": Character(nerves=0.0, shooting=0.0, towing=0.4, line=0.4, boosting=0.7),
    "Cobalt": Character(shooting=5.0, blocking=0.6, line=-0.3),
    "Locust": Character(wander=2.0, nerves=2.2, boosting=1.6, towing=3.0, line=-0.6),
    "Fennec": Character(start=0.2, nerves=2.0, fade=0.04),
    "Ember": Character(start=1.5, fade=-0.05, line=0.5),
}
PLAIN = Character()  # for any other name, such as a player's car on autopilot
