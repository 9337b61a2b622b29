"""The replay format: gzipped JSON that holds the level too, so one file is enough."""

import gzip
import json
import zlib
from array import array
from dataclasses import dataclass
from typing import BinaryIO

import msgspec
import numpy as np

from game.entities.hover_car import ENDING_EVENTS, Entrant
from game.events import NO_CAR, Event, EventType
from game.geometry.vector import Vector
from game.level.format.reader import parse_level
from game.level.format.writer import level_text
from game.level.level import MAX_BYTES, MAX_COORDINATE, MAX_LAPS, Level, LevelError
from game.race.livery import is_colour, tidy_name
from game.replay import version_1
from game.replay.recording import (
    HOOK_STATES,
    MAX_FRAMES,
    PRECISION,
    ActorChange,
    Pose,
    Recording,
    Run,
)
from game.translation import N_, _
from game.tuning import BOOST, HEALTH, HULLS, RACE

FORMAT = "dunesling replay"
VERSION = 2
MAX_MEGABYTES = 40  # an hour of twelve cars fits
MAX_UNPACKED_BYTES = MAX_MEGABYTES * 1_000_000
DAMAGED = N_("this replay is damaged or cut short")
MAX_STATE_LENGTH = 4000  # numbers: every pellet of twelve cars at once fits
LATEST_TIME = 1e6  # seconds
MAX_STORED_NAME_LENGTH = 24  # characters
WORLD = 2 * MAX_COORDINATE  # units: no car gets further out than this
LARGEST = Pose(  # what a stored pose may hold
    x=WORLD, z=WORLD, heading=1e6, height=50, distance=1e8, rope_length=200, health=HEALTH.full,
    heat=BOOST.overheat_after + 1, locked_for=BOOST.lock_seconds, thrust=1, is_boosting=1,
    is_airborne=1, hook=len(HOOK_STATES) - 1, is_taut=1, anchor_x=WORLD, anchor_z=WORLD,
    swung=7, chain=1e6, tow_charge=1, towed_by=RACE.max_cars, drafting=RACE.max_cars,
    shield=60,
)  # fmt: skip
SMALLEST = Pose(
    x=-WORLD, z=-WORLD, heading=-1e6, height=-50, distance=-1e8, rope_length=0, health=0, heat=0,
    locked_for=0, thrust=-1, is_boosting=0, is_airborne=0, hook=0, is_taut=0, anchor_x=-WORLD,
    anchor_z=-WORLD, swung=-7, chain=0, tow_charge=0, towed_by=0, drafting=0, shield=0,
)  # fmt: skip
FASTEST = 1000.0  # u/s: no impact comes near this
# These events' values set the size of an effect, and cannot be negative or above these limits.
STRONGEST = {
    EventType.BOUNCE: FASTEST,
    EventType.BUMP: FASTEST,
    EventType.JUMP: 0.0,
    EventType.LANDING: 100.0,
    EventType.SHOT_HIT: HEALTH.full,
    EventType.SHIELD_HIT: HEALTH.full,
    EventType.FLING: FASTEST,
    EventType.SCORED: WORLD,
}
ABOUT_A_CAR = (*ENDING_EVENTS.values(), EventType.SCORED, EventType.DROPPED, EventType.ROUND_WON)
NAMING_A_CAR = (EventType.TOW_HOOKED, EventType.TOWED, EventType.TOW_RELEASE, EventType.TOW_LOST)


class ReplayError(LevelError):
    """Why a file cannot be played, in words for the player."""


@dataclass
class StoredCar:
    """One car's run, as the file holds it."""

    name: str
    colour: str
    hull: str
    is_player: bool
    gate_times: list[float]
    changes: dict[str, str]  # for each field of a Pose: how it changes from frame to frame
    nickname: str = ""


@dataclass
class StoredEvent:
    """An event, as the file holds it."""

    step: int
    kind: str
    car: int
    numbers: list[float]  # x, z and value


@dataclass
class StoredReplay:
    """The whole file, but for its format and version."""

    track: str  # the level's fingerprint
    level: str
    laps: int
    cars: list[StoredCar]
    events: list[StoredEvent]
    actors: list[ActorChange]
    mode: str = "race"


def encode(recording: Recording) -> bytes:
    level = recording.level
    stored = StoredReplay(
        track=level.fingerprint(),
        level=level_text(level),
        laps=recording.laps,
        cars=[_stored_car(run) for run in recording.runs],
        events=[_stored_event(step, event) for step, event in recording.events],
        actors=recording.actor_changes,
        mode=recording.mode,
    )
    text = json.dumps({"format": FORMAT, "version": VERSION, **vars(stored)}, default=vars)
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def decode(file: BinaryIO) -> Recording:
    """Raises ReplayError. The file may come from anyone, so nothing in it is trusted."""
    try:
        with gzip.open(file) as unpacked:
            data = unpacked.read(MAX_UNPACKED_BYTES + 1)
        if len(data) > MAX_UNPACKED_BYTES:
            cause = _("too large: a replay unpacks to {megabytes} MB at most")
            raise ReplayError(cause.format(megabytes=MAX_MEGABYTES))
        contents = msgspec.json.decode(data)
        if not isinstance(contents, dict) or contents.get("format") != FORMAT:
            raise ReplayError(_("this is not a Dune Sling replay"))
        version = msgspec.convert(contents.get("version"), int)
        if version > VERSION:
            raise ReplayError(_("this replay needs a newer Dune Sling"))
        level = _level(msgspec.convert(contents.get("level"), str))
        if version == 1:
            contents = version_1.upgraded(contents, level)
        return _recording(msgspec.convert(contents, StoredReplay), level)
    except gzip.BadGzipFile as error:
        raise ReplayError(_("this is not a Dune Sling replay, or it is damaged")) from error
    except (EOFError, zlib.error, ValueError, OverflowError, RecursionError) as error:
        raise ReplayError(_(DAMAGED)) from error


def _level(text: str) -> Level:
    _require(len(text) <= MAX_BYTES)
    try:
        return parse_level(text)
    except LevelError as error:
        cause = _("the track in this replay is broken: {cause}").format(cause=error.cause)
        raise ReplayError(cause) from error


def _stored_event(step: int, event: Event) -> StoredEvent:
    numbers = [round(number, 2) for number in (event.position.x, event.position.z, event.value)]
    return StoredEvent(step, event.kind.value, event.car, numbers)


def _stored_car(run: Run) -> StoredCar:
    # Changes are small and repeat, so they pack far better than the values would.
    changes = np.diff(np.reshape(run.poses, (-1, len(PRECISION))), axis=0, prepend=0).T
    texts = [" ".join(map(str, column)) for column in changes.tolist()]
    columns = dict(zip(Pose._fields, texts, strict=True))
    who = run.entrant
    return StoredCar(
        who.name, who.colour, who.hull.name, who.is_player, run.gate_times, columns, who.nickname
    )


def _recording(stored: StoredReplay, level: Level) -> Recording:
    _require(1 <= len(stored.cars) <= RACE.max_cars and 1 <= stored.laps <= MAX_LAPS)
    runs = [_run(car) for car in stored.cars]
    _require(len({run.frames for run in runs}) == 1)
    events = [
        (each.step, checked_event(EventType(each.kind), each.car, each.numbers, len(runs)))
        for each in stored.events
    ]
    events.sort(key=lambda each: each[0])
    for step, actor, state in stored.actors:
        _require(step >= 0 and actor >= 0 and len(state) <= MAX_STATE_LENGTH)
        _require(all(abs(number) <= WORLD for number in state))
    return Recording(level, stored.laps, runs, events, sorted(stored.actors), stored.mode)


def checked_event(kind: EventType, car: int, numbers: list[float], cars: int) -> Event:
    """From its x, z and value. Raises ValueError unless a race of so many cars could give it."""
    x, z, value = numbers
    _require(NO_CAR <= car < cars and max(map(abs, numbers)) <= WORLD)
    _require(kind not in NAMING_A_CAR or (car != NO_CAR and 0 <= value <= cars - 1))
    _require(kind not in ABOUT_A_CAR or car != NO_CAR)
    _require(kind not in STRONGEST or 0 <= value <= STRONGEST[kind])
    return Event(kind, car, Vector(x, z), value)


def _run(car: StoredCar) -> Run:
    _require(car.hull in HULLS and is_colour(car.colour))
    _require(car.name.isprintable() or car.name == tidy_name(car.name))
    _require(len(car.name) <= MAX_STORED_NAME_LENGTH)
    _require(car.gate_times == sorted(car.gate_times))
    _require(all(0 <= time < LATEST_TIME for time in car.gate_times))
    frames = car.changes.get("x", "").count(" ") + 1
    _require(frames <= MAX_FRAMES and "x" in car.changes)
    unchanging = " ".join("0" * frames)  # for a field that an older game did not record
    columns = [car.changes.get(name, unchanging) for name in Pose._fields]
    _require(all(column.count(" ") + 1 == frames for column in columns))
    poses = np.array([column.split(" ") for column in columns], dtype=np.int32).cumsum(axis=1).T
    _require(bool((poses >= np.multiply(SMALLEST, PRECISION)).all()))
    _require(bool((poses <= np.multiply(LARGEST, PRECISION)).all()))
    entrant = Entrant(car.name, car.colour, HULLS[car.hull], car.is_player, tidy_name(car.nickname))
    return Run(entrant, array("i", poses.astype(np.int32).tobytes()), car.gate_times)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("out of range")
