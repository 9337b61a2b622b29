"""Replays: they show what happened, stay small, and a bad one gets a clear message."""

import gzip
import json
import random
from functools import cache

import pytest

from game.events import EventType
from game.level.course import build_course
from game.level.library import load_course
from game.race.contest import Contest
from game.race.race import RaceState
from game.race.setup import RaceSetup, line_up
from game.replay.file import (
    ABOUT_A_CAR,
    LARGEST,
    MAX_UNPACKED_BYTES,
    NAMING_A_CAR,
    SMALLEST,
    STRONGEST,
    WORLD,
    ReplayError,
)
from game.replay.playback import Playback
from game.replay.recording import PRECISION, Pose, Recording
from game.scenes.race.replay import Replay
from game.storage.replays import read_replay, write_replay
from game.view.camera import View
from tests.support.player import Player


@cache
def recorded():
    course = load_course("dune-run")
    contest = Contest(RaceSetup(course, line_up(course, [], 4, 0), 1, "expert"))
    race, seen = contest.race, {}
    recording = Recording.of(race)
    race.start()
    while race.state is not RaceState.FINISHED:
        recording.add(race, contest.step())
        seen[race.steps] = [(car.position, car.tether.is_taut) for car in race.cars]
    return race, recording, seen


@pytest.fixture
def path(tmp_path):
    write_replay(tmp_path / "race.dsreplay", recorded()[1])
    return tmp_path / "race.dsreplay"


def test_a_saved_replay_plays_back_the_race(path):
    race, original, seen = recorded()
    recording = read_replay(path)
    assert recording.level == race.course.level
    playback, kinds = Playback(recording, build_course(recording.level)), []
    for step in range(1, recording.steps + 1):
        kinds += [event.kind for event in playback.step()]
        for car, (position, is_taut) in zip(playback.race.cars, seen[step], strict=True):
            assert car.position.distance_to(position) < 0.6
            assert step % 3 or car.tether.is_taut == is_taut
    assert kinds == [event.kind for step, event in original.events if step > 0]
    for played, real in zip(playback.race.standings(), race.standings(), strict=True):
        assert (played.entrant, played.progress.finish_time) == (
            real.entrant,
            real.progress.finish_time,
        )
    assert path.stat().st_size < 4 * 4000  # four cars for a third of a minute


def test_seeking_gives_the_same_picture_as_playing_through():
    race, recording, _ = recorded()
    played, sought = Playback(recording, race.course), Playback(recording, race.course)
    for step in range(1, recording.steps):
        played.step()
        if step % 37 == 0:
            sought.seek(step)
            for one, other in zip(played.race.cars, sought.race.cars, strict=True):
                assert (one.position, one.tether.path()) == (other.position, other.tether.path())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"Checkpoint 0 0 0", "not a Dune Sling replay"),
        (lambda data: gzip.compress(b"[]"), "not a Dune Sling replay"),
        (lambda data: gzip.compress(b" " * (MAX_UNPACKED_BYTES + 1), 1), "too large"),
        (
            lambda data: gzip.compress(
                gzip.decompress(data).replace(b'"version": 2', b'"version": 3')
            ),
            "newer",
        ),
    ],
)
def test_a_bad_file_gets_a_clear_message(path, spoil, message):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ReplayError, match=message):
        read_replay(path)


def test_any_tampering_is_refused_or_plays_harmlessly(path):
    text, chance, refused = gzip.decompress(path.read_bytes()), random.Random(1), 0
    for _ in range(60):
        contents = parent = json.loads(text)
        while True:
            place = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if (
                not isinstance(parent[place], dict | list)
                or not parent[place]
                or chance.random() < 0.2
            ):
                break
            parent = parent[place]
        parent[place] = chance.choice([None, -1, 10**30, 1e308, "", "<svg>", "9 9", [], {}, True])
        path.write_bytes(gzip.compress(json.dumps(contents).encode(), 1))
        try:
            playback = Playback(read_replay(path), recorded()[0].course)
        except ReplayError:
            refused += 1
            continue
        playback.seek(600)
        playback.step()
    assert refused > 40


def at_the_limits(contents, chance):
    """Every value is at one end of what the reader allows."""
    for car in contents["cars"]:
        frames = car["changes"]["x"].count(" ") + 1
        for column, limits in enumerate(zip(SMALLEST, LARGEST, strict=True)):
            if chance.random() < 0.3:
                first = int(chance.choice(limits) * PRECISION[column])
                car["changes"][Pose._fields[column]] = " ".join([str(first), *["0"] * (frames - 1)])
    for step, kind in enumerate(EventType):
        value = STRONGEST.get(kind, chance.choice((-WORLD, WORLD)))
        at = [chance.choice((-WORLD, 0)), 0]
        event = {"step": 1 + step % 12, "kind": kind.value, "car": chance.randint(-1, 1)}
        if kind in ABOUT_A_CAR:
            event["car"] = chance.randint(0, 1)
        if kind in NAMING_A_CAR:
            event["car"], value = chance.randint(0, 1), chance.randint(0, 1)
        contents["events"].append(event | {"numbers": [*at, value]})
    shots = [chance.choice((-WORLD, 0, 1, WORLD)) for _ in range(8 * 20)]
    contents["actors"] += [[1, 0, shots], [1, 1, [chance.choice((-WORLD, WORLD))]]]


@pytest.mark.parametrize("view", View)
def test_whatever_the_reader_allows_can_be_drawn(path, view):
    text, player = gzip.decompress(path.read_bytes()), Player(size=(320, 180))
    for seed, mode in enumerate(("race", "elimination", "knockout", "sling")):
        at_the_limits(contents := json.loads(text), random.Random(f"{seed} {view}"))
        contents["mode"] = mode
        path.write_bytes(gzip.compress(json.dumps(contents).encode(), 1))
        player.app.stack.scenes[1:] = [
            Replay(player.game, read_replay(path), recorded()[0].course, view)
        ]
        player.wait(0.4)
        assert player.scene.race.steps > 12


def test_a_car_deeper_than_any_pit_is_refused(path):
    contents = json.loads(gzip.decompress(path.read_bytes()))
    heights = contents["cars"][0]["changes"]
    heights["height"] = "-5000" + heights["height"].removeprefix("0")
    path.write_bytes(gzip.compress(json.dumps(contents).encode()))
    with pytest.raises(ReplayError, match="damaged"):
        read_replay(path)
