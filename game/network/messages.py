"""All that a host and its clients can say to each other.

The types are also the checks: msgspec refuses a message in which anything is of the wrong type,
too long or out of range, so the rest of the package can rely on what is written here.
"""

from dataclasses import is_dataclass
from enum import Enum
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct

from game import tuning
from game.controls import Controls
from game.drivers.skill import SKILLS
from game.geometry.vector import Vector, clamp
from game.level.level import MAX_BYTES, MAX_LAPS
from game.modes.cup import CUPS
from game.race.livery import MAX_NAME_LENGTH, tidy_name
from game.tuning import DEFAULT_HULL, HULLS, RACE

PROTOCOL = 2  # raise it whenever a message, the packing of a snapshot or a rule changes
# A game with other tuning would predict another race, so it counts as another version.
_TABLES = [value for name, value in vars(tuning).items() if name.isupper() and is_dataclass(value)]
_TUNING = repr([HULLS, *_TABLES])
VERSION = f"{PROTOCOL}.{crc32(_TUNING.encode()):08x}"

MODE_NAMES = ("race", "elimination")
MAX_ROUNDS = max(len(cup.tracks) for cup in CUPS.values())
MAX_CODE_LENGTH = 32  # characters
MAX_REPEATS = 12  # steps of controls in one datagram
MAX_PARTS = 64  # datagrams to a snapshot, which nearly always needs one or two
FULL_TRAVEL = 127  # what is sent for a control that is at its limit

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Word = Annotated[str, Meta(max_length=MAX_CODE_LENGTH)]
Colour = Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Seconds = Annotated[float, Meta(ge=0, le=1e10)]
Travel = Annotated[int, Meta(ge=-FULL_TRAVEL, le=FULL_TRAVEL)]
CarIndex = Annotated[int, Meta(ge=0, lt=RACE.max_cars)]
Points = Annotated[dict[Name, Count], Meta(max_length=RACE.max_cars)]


def _require(condition: bool) -> None:
    """msgspec calls `__post_init__` as it decodes, and takes a ValueError for a refusal."""
    if not condition:
        raise ValueError("not one of the choices")


# Over TCP, which delivers everything and in order: the lobby, levels and results.


class Message(Struct, tag=True, frozen=True):
    """The tag is the name of the class, which tells the reader what follows."""


class Hello(Message, frozen=True):
    """A client's first message. The defaults let any version be told that it is the wrong one."""

    version: Word
    code: Word = ""
    name: Name = "?"
    colour: Colour | None = None


class Choose(Message, frozen=True):
    """A player's choices in the lobby."""

    hull: Word = DEFAULT_HULL.name
    is_ready: bool = False

    def __post_init__(self) -> None:
        _require(self.hull in HULLS)


class Track(Struct, frozen=True):
    """A level travels as its text, and is read as any file would be."""

    text: Annotated[str, Meta(max_length=MAX_BYTES)]
    reverse: bool = False


class Plan(Message, frozen=True):
    """What is to be raced. Only the leader may send it, and the host passes it on."""

    tracks: Annotated[tuple[Track, ...], Meta(min_length=1, max_length=MAX_ROUNDS)]
    cup: Word | None = None
    mode: Word = MODE_NAMES[0]
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] | None = None  # None is the track's own
    cars: Annotated[int, Meta(ge=1, le=RACE.max_cars)] = RACE.default_cars
    difficulty: Word = "normal"
    tether: bool = True
    weapons: bool = True

    def __post_init__(self) -> None:
        _require(self.mode in MODE_NAMES and self.difficulty in SKILLS)
        _require(self.cup is None or self.cup in CUPS)


class Remove(Message, frozen=True):
    """From the leader, who is the player at the computer that hosts."""

    name: Name


class Welcome(Message, frozen=True):
    """The host's first message."""

    name: Name  # it differs from the one asked for, if that was taken
    token: int  # a random number, which proves who sent a datagram


class Reason(Enum):
    """Why a host turns a client away."""

    OTHER_VERSION = "other version"
    WRONG_CODE = "wrong code"
    FULL = "full"
    REMOVED = "removed"
    CLOSED = "closed"


class Goodbye(Message, frozen=True):
    """The host's last message."""

    reason: Reason


class Driver(Struct, frozen=True):
    """A person in the lobby, or any car on the grid."""

    name: Name
    colour: Colour
    hull: Word
    is_player: bool = True
    is_ready: bool = False
    is_here: bool = True
    is_leader: bool = False

    def __post_init__(self) -> None:
        _require(self.hull in HULLS and self.name == tidy_name(self.name))


class Roster(Message, frozen=True):
    """The lobby as it stands. It comes at least once a second, as a sign of life."""

    players: Annotated[tuple[Driver, ...], Meta(max_length=RACE.max_cars)] = ()
    points: Annotated[tuple[Points, ...], Meta(max_length=MAX_ROUNDS)] = ()  # of a cup's rounds
    starts_in: Seconds | None = None
    code: Word = ""


class Load(Message, frozen=True):
    """The next race. A client whose name is not on the grid watches."""

    race: Count  # each has a new number, so that a stray datagram from the last is ignored
    round: Annotated[int, Meta(ge=0, lt=MAX_ROUNDS)]  # an index into the plan's tracks
    seed: Count
    grid: Annotated[tuple[Driver, ...], Meta(min_length=1, max_length=RACE.max_cars)]


class Loaded(Message, frozen=True):
    """This client is ready for the countdown."""

    race: Count


class Results(Message, frozen=True):
    """The race's last snapshot, with nothing rounded, and its replay file."""

    snapshot: bytes
    replay: bytes


ToHost = Choose | Plan | Remove | Loaded
ToClient = Welcome | Goodbye | Plan | Roster | Load | Results


# Over UDP, which may lose, repeat or reorder a datagram, but never holds one back for another.
# A tick is a step's number, counted from the start of the countdown.


class Keys(Struct, array_like=True, omit_defaults=True, frozen=True):
    """One step's Controls, in a few bytes."""

    thrust: Travel
    steer: Travel
    buttons: Annotated[int, Meta(ge=0, le=255)]  # one bit each
    aim: tuple[Travel, Travel] | None = None


class Inputs(Struct, array_like=True, frozen=True):
    """A client's latest controls. Each is sent many times, so one lost datagram loses nothing."""

    token: int
    race: Count
    sent_at: Seconds  # on the client's clock
    first_tick: Count
    keys: Annotated[list[Keys | None], Meta(max_length=MAX_REPEATS)]  # None lets a rival drive


class Echo(Struct, array_like=True, frozen=True):
    """Tells a client which tick the host had reached when one of its datagrams arrived."""

    sent_at: Seconds
    arrived_at: Count


class State(Struct, array_like=True, frozen=True):
    """A packed snapshot, or a part of one."""

    token: int
    race: Count
    tick: Count  # the next to be stepped
    echo: Echo | None
    retires_in: Seconds | None  # if the race is about to stop waiting for this player
    is_guess: bool  # some of this player's controls had not arrived when it was taken
    part: Annotated[int, Meta(ge=0, lt=MAX_PARTS)]
    parts: Annotated[int, Meta(ge=1, le=MAX_PARTS)]
    data: bytes


BUTTONS = ("boost", "tether", "torpedo", "scatter", "rescue")  # fields of Controls


def keys_of(controls: Controls) -> Keys:
    buttons = sum(1 << bit for bit, name in enumerate(BUTTONS) if getattr(controls, name))
    aim = None
    if controls.aim is not None:
        direction = controls.aim.unit()
        aim = (_travel(direction.x), _travel(direction.z))
    return Keys(_travel(controls.thrust), _travel(controls.steer), buttons, aim)


def controls_of(keys: Keys) -> Controls:
    held = {name: bool(keys.buttons & 1 << bit) for bit, name in enumerate(BUTTONS)}
    aim = None if keys.aim is None else Vector(*keys.aim) / FULL_TRAVEL
    return Controls(keys.thrust / FULL_TRAVEL, keys.steer / FULL_TRAVEL, aim=aim, **held)


def _travel(share: float) -> int:
    return round(clamp(share, -1.0, 1.0) * FULL_TRAVEL)
