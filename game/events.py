"""What happened in a step. The HUD, sound and particles react to these; rules never call them."""

from dataclasses import dataclass
from enum import Enum

from game.geometry.vector import ZERO, Vector

NO_CAR = -1


class EventType(Enum):
    """The values are stored in replays, so they never change. Comments give Event.value."""

    COUNT = "count"  # 3, 2 or 1
    GO = "go"
    STAGE = "stage"  # the gate's number, from 1
    LAP = "lap"  # the lap's time in seconds
    FINAL_LAP = "final lap"
    FINISH = "finish"  # the race time in seconds
    BOUNCE = "bounce"  # off something fixed: approach speed in u/s
    BUMP = "bump"  # off another car: approach speed in u/s
    SCRAPE = "scrape"  # every step spent sliding along something: speed in u/s
    WRECKED = "wrecked"
    RETIRED = "retired"
    OUT = "out"
    RESCUE = "rescue"
    HEAT_WARNING = "heat warning"
    OVERHEAT = "overheat"
    BOOST_PAD = "boost pad"
    JUMP = "jump"
    LANDING = "landing"  # falling speed in u/s
    HOOK_FIRED = "hook fired"
    HOOK_CAUGHT = "hook caught"
    ROPE_WRAP = "rope wrap"
    RELEASE = "release"  # one with no grade: radians swung
    RELEASE_CUE = "release cue"  # the best moment to let go is just coming
    EARLY_RELEASE = "early release"  # radians swung
    GOOD_RELEASE = "clean release"  # radians swung
    PERFECT_RELEASE = "perfect release"  # radians swung
    LATE_RELEASE = "late release"  # radians swung
    TOW_HOOKED = "tow hooked"  # the index of the car that it has hooked
    TOWED = "towed"  # a warning to that car: the index of the car that has hooked it
    TOW_RELEASE = "tow release"  # the index of the car that it lets go of
    TOW_LOST = "tow lost"  # the index of the car that has shaken it off
    TORPEDO = "torpedo"
    SCATTER = "scatter"  # the heading fired along, in radians
    SHOT_HIT = "shot hit"  # the shot's damage; the car is the one hit, or NO_CAR for a wall
    EXPLOSION = "explosion"
    FALL = "fall"  # into a pit
    FLING = "fling"  # off a crane: the speed gained in u/s
    MOVER_WARNING = "mover warning"  # a moving obstacle is about to strike this car
    PICK_UP_TAKEN = "pick-up taken"  # one that has no event of its own
    CELL_TAKEN = "cell taken"
    SHIELD_TAKEN = "shield taken"
    SHIELD_HIT = "shield hit"  # the damage that it stopped
    SCORED = "scored"  # the points, in Sling attack
    DROPPED = "dropped"  # off the screen, in Knockout
    ROUND_WON = "round won"
    NEW_ROUND = "new round"  # the cars have been lined up again


WELL_TIMED = (EventType.GOOD_RELEASE, EventType.PERFECT_RELEASE)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened: what, to which car, and where."""

    kind: EventType
    car: int = NO_CAR  # index into Race.cars
    position: Vector = ZERO
    value: float = 0.0
    normal: Vector = ZERO  # of a bounce or a bump, for the X-ray. A replay does not store it
