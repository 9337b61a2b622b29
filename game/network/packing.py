"""Packs a race's snapshot and its latest events into about a kilobyte.

Every piece of a race's state needs a format here: tests/network/test_packing.py fails otherwise.
The ranges are wide. They are there to refuse nonsense, since the host may be anybody's.
"""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import msgpack

from game.controls import Controls
from game.entities.coverage import SECTION_LENGTH
from game.entities.hover_car import CarStatus
from game.entities.tether import Hook
from game.events import NO_CAR, Event, EventType
from game.level.level import MAX_GATES, MAX_LAP_LENGTH, MAX_LAPS
from game.network.formats import (
    Flag,
    Format,
    Many,
    Maybe,
    OneOf,
    Real,
    Record,
    Row,
    Runs,
    Table,
    Whole,
)
from game.network.wire import UNREADABLE
from game.race.race import Race, RaceState
from game.race.snapshot import Snapshot, restore_controls
from game.replay.file import FASTEST, LARGEST, LATEST_TIME, MAX_STATE_LENGTH, WORLD, checked_event
from game.tuning import HEALTH, STEP_SECONDS

MAX_UNPACKED_BYTES = 1_000_000
MAX_LIST_LENGTH = 1_000  # of touches, pivots or events
MAX_COMING_STEPS = 4  # of each car's controls

# Steps to a unit, a radian or a second. Each halving saves a bit, in every car of every snapshot.
EXACT = 2**53  # all the bits that a float has
FINE = 1024
MEDIUM = 128
COARSE = 64
FLAG = Flag()
COUNT = Whole(0, 10**6)
INTEGER = Whole(-(10**9), 10**9)
SHARE = Real(0, 1, MEDIUM)
SIGNED_SHARE = Real(-1, 1, MEDIUM)
TIME = Real(-LATEST_TIME, LATEST_TIME, MEDIUM)  # of the race
SHOWN_TIME = Real(-LATEST_TIME, LATEST_TIME, FINE)
SECONDS = Real(0, 60, MEDIUM)  # any longer makes no difference to a rule
ANGLE = Real(-LARGEST.heading, LARGEST.heading, FINE)
DISTANCE = Real(-LARGEST.distance, LARGEST.distance, COARSE)  # along the route
COORDINATE = Real(-WORLD, WORLD, 2 * MEDIUM)
POINT = Row(COORDINATE, COORDINATE)
SPEED = Real(-FASTEST, FASTEST, MEDIUM)
# A rope whose pivot had been rounded into a wall would not catch on the wall's next corner.
PIVOT_COORDINATE = Real(-WORLD, WORLD, 2**32)
PIVOT = Row(Row(PIVOT_COORDINATE, PIVOT_COORDINATE), OneOf(-1, 1))
AIM = Maybe(Row(SIGNED_SHARE, SIGNED_SHARE))
CONTROLS = Row(SIGNED_SHARE, SIGNED_SHARE, FLAG, FLAG, FLAG, FLAG, AIM, FLAG)


def _car_format(race: Race) -> Record:
    other_car = OneOf(None, *range(len(race.cars)))
    anchor = Maybe(Whole(0, len(race.course.terrain.anchors) - 1))
    return Record(
        status=OneOf(*(status.value for status in CarStatus)),
        position=POINT,
        velocity=Row(SPEED, SPEED),
        heading=ANGLE,
        steering=Real(-1, 1, EXACT),
        height=Real(-LARGEST.height, LARGEST.height, FINE),
        climb=SPEED,
        is_airborne=FLAG,
        is_solid=FLAG,
        controls=CONTROLS,
        drafting=other_car,
        recharge=Row(SECONDS, SECONDS),
        in_sand=FLAG,
        on_slick=FLAG,
        is_repairing=FLAG,
        pad_push=SECONDS,
        shielded_until=TIME,
        boost=Record(is_on=FLAG, heat=Real(0, LARGEST.heat, FINE), locked_for=SECONDS),
        health=Record(
            points=Real(0, HEALTH.full, FINE),
            wear=SHARE,
            collisions=COUNT,
            is_safe=FLAG,
            touched_at=Many(Row(INTEGER, TIME), MAX_LIST_LENGTH),
            _collided_at=TIME,
        ),
        progress=Record(
            gates_passed=Whole(0, MAX_GATES * MAX_LAPS),
            latest_gate_time=SHOWN_TIME,
            lap_times=Many(SHOWN_TIME, MAX_LIST_LENGTH),
            finish_time=Maybe(SHOWN_TIME),
            first_lap_is_whole=FLAG,
            rescues=COUNT,
            falls=COUNT,
            rescued_at=TIME,
            distance=DISTANCE,
            route_point=INTEGER,
            away=Real(0, 2 * WORLD, COARSE),
            missed_gate=FLAG,
            has_cut_course=FLAG,
            coverage=Runs(round(2 * MAX_LAP_LENGTH / SECTION_LENGTH)),
            backward_for=SECONDS,
            searched_at=TIME,
            lead_in_from=Maybe(POINT),
        ),
        tether=Record(
            state=OneOf(*(hook.value for hook in Hook)),
            target=anchor,
            lit_for=SECONDS,
            anchor=anchor,
            rope=Maybe(Row(POINT, POINT, Many(PIVOT, MAX_LIST_LENGTH))),
            length=Real(-LARGEST.rope_length, LARGEST.rope_length, 2 * MEDIUM),
            is_taut=FLAG,
            swung=ANGLE,
            is_clean=FLAG,
            swings=COUNT,
            released_at=TIME,
            pressed_for=SECONDS,
        ),
        slings=Record(
            chain=COUNT,
            best_chain=COUNT,
            good=COUNT,
            perfect=COUNT,
            rewarded_at=DISTANCE,
            hooked_at=DISTANCE,
            is_cued=FLAG,
        ),
        tow=Record(
            charge=SHARE,
            lit=other_car,
            hooked=other_car,
            hooked_at=TIME,
            side=OneOf(-1.0, 1.0),
            count=COUNT,
        ),
    )


def _mode_format(race: Race) -> Record:
    """A mode that is raced over the network keeps only whole numbers, of three kinds."""
    fields: dict[str, Format] = {}
    for name, value in vars(race.mode).items():
        if not isinstance(value, list):
            fields[name] = INTEGER
        elif value:  # one for each car
            fields[name] = Row(*[INTEGER] * len(value))
        else:  # cars' indexes, which are added as the race goes on
            fields[name] = Many(Whole(0, len(race.cars) - 1), len(race.cars))
    return Record(**fields)


class TimedEvent(NamedTuple):
    """An event, with the tick in which it happened."""

    tick: int
    event: Event


class Update(NamedTuple):
    """All that a client is told of one tick."""

    snapshot: Snapshot
    events: list[TimedEvent]  # from the last few ticks
    coming: list[list[Controls]]  # for each car, the next steps' controls that the host has heard


class Packer:
    """The host packs with one of these, and each client unpacks with its own."""

    def __init__(self, race: Race) -> None:
        """Make it before the race starts."""
        self._race = race
        self._first_states = [actor.state() for actor in race.actors]
        actor = Row(Whole(0, len(race.actors) - 1), Many(COORDINATE, MAX_STATE_LENGTH))
        car_or_none = Whole(NO_CAR, len(race.cars) - 1)
        event = Row(INTEGER, OneOf(*EventType), car_or_none, POINT, COORDINATE)
        self._format = Record(
            state=OneOf(*(state.value for state in RaceState)),
            steps=Whole(race.steps, round(LATEST_TIME / STEP_SECONDS)),
            mode=_mode_format(race),
            cars=Table(_car_format(race), len(race.cars)),
            actors=Many(actor, len(race.actors)),
            coming=Row(*[Many(CONTROLS, MAX_COMING_STEPS)] * len(race.cars)),
            events=Many(event, MAX_LIST_LENGTH),
        )

    def pack(
        self,
        events: Sequence[TimedEvent] = (),
        coming: Sequence[list[Controls]] | None = None,
        is_exact: bool = False,
    ) -> bytes:
        snapshot = self._race.snapshot()
        for saved, car in zip(snapshot["cars"], self._race.cars, strict=True):
            _shorten(saved, snapshot["time"])
            # Keys often bring the steering to within a hair of straight, where its last bit decides
            # how fast it moves next. Rivals have no keys, so their steering can be rounded.
            if not car.entrant.is_player and not is_exact:
                saved["steering"] = round(saved["steering"] * MEDIUM) / MEDIUM
        # A level may have thousands of bombs, so only the actors that have changed are sent.
        states = enumerate(snapshot["actors"])
        snapshot["actors"] = [each for each in states if each[1] != self._first_states[each[0]]]
        snapshot["events"] = [
            (tick, event.kind, event.car, event.position, event.value)
            for tick, event in events[-MAX_LIST_LENGTH:]
        ]
        snapshot["coming"] = coming or [[] for _car in self._race.cars]
        numbers: list[float] = []
        self._format.write(snapshot, numbers)
        if is_exact:
            return zlib.compress(msgpack.encode([float(number) for number in numbers]))
        return zlib.compress(msgpack.encode([round(number) for number in numbers]))

    def unpack(self, data: bytes) -> Update:
        """Raises ValueError if the data is not a snapshot of this race."""
        try:
            unpacked = zlib.decompressobj().decompress(data, MAX_UNPACKED_BYTES)
            snapshot = self._format.read(iter(msgpack.decode(unpacked, type=list[float])))
        except (zlib.error, StopIteration, *UNREADABLE) as error:
            raise ValueError("not a snapshot") from error
        snapshot["time"] = snapshot["steps"] * STEP_SECONDS
        for saved, car in zip(snapshot["cars"], self._race.cars, strict=True):
            _fill_out(saved, car.progress.gate_times)
        changed = dict(snapshot["actors"])
        snapshot["actors"] = [changed.get(*each) for each in enumerate(self._first_states)]
        events = [
            TimedEvent(tick, checked_event(kind, car, [*position, value], len(self._race.cars)))
            for tick, kind, car, position, value in snapshot.pop("events")
        ]
        coming = [[restore_controls(each) for each in steps] for steps in snapshot.pop("coming")]
        return Update(snapshot, events, coming)


def _shorten(car: dict[str, Any], now: float) -> None:
    """Two lists grow all through a race, and only their latest entries matter to the rules."""
    progress = car["progress"]
    times = progress["gate_times"]
    progress["gates_passed"] = len(times)
    progress["latest_gate_time"] = times[-1] if times else 0.0
    health = car["health"]
    since = now - HEALTH.contact_memory
    health["touched_at"] = [(what, time) for what, time in health["touched_at"] if time >= since]


def _fill_out(car: dict[str, Any], known_times: list[float]) -> None:
    """Puts back what was not sent. The next step sets the previous pose afresh."""
    progress = car["progress"]
    passed = progress.pop("gates_passed")
    earlier = known_times[: max(0, passed - 1)]
    progress["gate_times"] = earlier + [progress.pop("latest_gate_time")] * (passed - len(earlier))
    for name in ("position", "heading", "height"):
        car[f"previous_{name}"] = car[name]
    tether = car["tether"]
    if (tether["rope"] is None) != (tether["state"] == Hook.STOWED.value):
        raise ValueError("a hook is out exactly when there is a rope")
