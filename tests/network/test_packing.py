"""A packed snapshot carries all of a race's state, and nonsense in one does no harm."""

import zlib
from math import isinf
from random import Random

import pygame
import pytest
from msgspec import msgpack

from game.events import Event, EventType
from game.geometry.rope import IN_LINE, Pivot
from game.geometry.vector import Vector
from game.modes import MODES
from game.network.addresses import NetworkError
from game.network.hosting.hosted_race import PART_BYTES
from game.network.joining.joined_race import JoinedRace
from game.network.messages import MAX_PARTS, MODE_NAMES, Echo, State
from game.network.packing import Packer, TimedEvent
from game.network.wire import MAX_DATAGRAM_BYTES
from game.race.contest import Contest
from game.race.race import Race
from game.race.setup import RaceSetup, line_up, players
from game.scenes.race.race_view import RaceView
from game.tuning import DEFAULT_HULL
from game.view.camera import View
from tests.support.player import Player
from tests.support.scenes import shipped

# The next step sets the previous pose, the index never changes, and old touches count for nothing.
NOT_SENT = {"previous_position", "previous_heading", "previous_height", "index", "touched_at"}
TRIALS = 30


def setup_of(mode="race"):
    course = shipped("dune-run")
    return RaceSetup(course, line_up(course, [], 12, seed=2), 1, "expert", 2, mode=MODES[mode])


@pytest.fixture(scope="module")
def moments():
    """Snapshots from the first seconds of a race, with shots, bumps and ropes."""
    contest = Contest(setup_of())
    contest.race.start()
    snapshots = []
    for step in range(700):
        contest.step()
        if step % 50 == 49:
            snapshots.append(contest.race.snapshot())
    assert any(car["tether"]["rope"] for each in snapshots for car in each["cars"])
    assert any(each["actors"][0] for each in snapshots)
    return snapshots


def packed(snapshot, events=(), **options):
    race = Race(setup_of())
    packer = Packer(race)
    race.restore(snapshot)
    return packer.pack(list(events), **options)


def assert_alike(sent, got, tolerance, where="snapshot"):
    if isinstance(sent, dict):
        missing = sent.keys() - got.keys() - NOT_SENT
        assert not missing, f"{missing} of {where} needs a format in game/network/packing.py"
        for name in sent.keys() - NOT_SENT:
            assert_alike(sent[name], got[name], tolerance, name)
    elif isinstance(sent, list | tuple):
        assert len(sent) == len(got), where
        skipped = len(sent) - 1 if where == "gate_times" and sent else 0  # only the latest is sent
        for one, other in zip(sent[skipped:], got[skipped:], strict=True):
            assert_alike(one, other, tolerance, where)
    elif isinstance(sent, float) and isinf(sent):
        assert got * sent > 0 and abs(got) >= 60, where
    else:
        assert got == pytest.approx(sent, abs=tolerance), where


@pytest.mark.parametrize(("is_exact", "tolerance"), [(False, 0.008), (True, 0)])
def test_all_state_arrives(moments, is_exact, tolerance):
    for snapshot in moments:
        got = Packer(Race(setup_of())).unpack(packed(snapshot, is_exact=is_exact)).snapshot
        assert_alike(snapshot, got, tolerance)


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_modes_state_arrives(mode):
    race = Race(setup_of(mode))
    packer = Packer(race)
    for index, kind in enumerate(EventType):
        race.mode.keep_score(race.cars[index % 12].event(kind), step=900)
    assert_alike(race.snapshot(), packer.unpack(packer.pack([]))[0], 0.008)


def test_a_persons_steering_and_a_ropes_pivots_are_not_coarsely_rounded():
    course = shipped("dune-run")
    race = Race(RaceSetup(course, tuple(players([DEFAULT_HULL])), laps=1))
    (car,) = race.cars
    car.steering = 2**-53
    car.tether.fire(course.terrain.anchors[0], car.position, course.terrain)
    car.tether.rope.pivots = [Pivot(Vector(100 / 3, -200 / 7), 1)]
    packer = Packer(race)
    (got,) = packer.unpack(packer.pack()).snapshot["cars"]
    assert got["steering"] == car.steering
    _start, _end, [(point, _side)] = got["tether"]["rope"]
    assert Vector(*point).distance_to(car.tether.rope.hinge()) < IN_LINE / 100


def test_state_with_no_format_is_noticed():
    race = Race(setup_of())
    packer = Packer(race)
    race.cars[0].boost.nitro = 1.0
    with pytest.raises(AssertionError, match="nitro"):
        assert_alike(race.snapshot(), packer.unpack(packer.pack([]))[0], 0.008)


def test_twelve_cars_fit_in_two_datagrams(moments):
    assert max(len(packed(snapshot)) for snapshot in moments) <= 2 * PART_BYTES
    big = 2**31
    largest = State(2**63, big, big, Echo(0.1, big), 0.1, True, MAX_PARTS, 1, bytes(PART_BYTES))
    assert len(msgpack.encode(largest)) <= MAX_DATAGRAM_BYTES < 1200


def test_a_damaged_snapshot_is_refused_or_can_be_stepped_and_drawn(moments):
    chance = Random(0)
    game = Player(size=(320, 180)).game
    race = Race(setup_of())
    car = race.cars[0]
    view = RaceView(game, race, [car], game.player_inputs(1), [View.OVERHEAD])
    surface = pygame.Surface(game.size)
    start = race.snapshot()
    events = [TimedEvent(600, Event(EventType.BUMP, 0, car.position, 5.0))]
    numbers = msgpack.decode(zlib.decompress(packed(moments[-1], events)))
    # The cars go column by column, so a stride of 11 meets nearly every field. Events come last.
    places = [*range(0, len(numbers), 11), *range(-12, 0)]
    odd = [0, 1, -1, 2, 11, 12, 1000, -1000, 10**6, -(10**7), 10**12, 0.5, float("nan")]
    samples = [b"", b"junk", zlib.compress(b"\x90"), zlib.compress(bytes(5_000_000))]
    for _ in range(TRIALS):
        damaged = numbers.copy()
        damaged[chance.choice(places)] = chance.choice(odd)
        samples.append(zlib.compress(msgpack.encode(damaged)))
    refused = 0
    for data in samples:
        race.restore(start)
        joined = JoinedRace(0, race, car)
        joined.hear(State(0, 0, 700, Echo(0.0, 700), None, False, 0, 1, data), now=0.0)
        try:
            for step_events in joined.advance(lambda: None, now=0.0):
                view.react(step_events)
        except NetworkError:
            refused += 1
            continue
        view.animate(0.02, 1.0)
        view.draw(surface)
    assert 4 < refused < len(samples)
