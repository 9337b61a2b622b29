"""Whole games between a host and its clients."""

import json
import socket
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

from game.cli import main
from game.controls import Controls
from game.entities.hover_car import CarStatus
from game.events import NO_CAR, EventType
from game.network import addresses
from game.network.addresses import NetworkError, connect, parse_address
from game.network.hosting.lobby import AWAY_SECONDS
from game.network.hosting.referee import Step
from game.network.messages import VERSION, Hello, Reason, controls_of, keys_of
from game.race.race import RaceState
from tests.support.misbehaving import bad_streams, send_datagrams, send_stream
from tests.support.party import CODE, SHORT_TRACK
from tests.support.relay import Quality

POOR = Quality(round_trip=0.15, jitter=0.02, loss=0.05)
AWFUL = Quality(round_trip=0.3, jitter=0.02, loss=0.15)
COARSE = 0.1  # seconds to a frame, where the detail does not matter


def table(race):
    return [(car.entrant, car.status, car.progress.finish_time) for car in race.standings()]


class Script:
    """A driver whose controls are a function of the race's step."""

    def __init__(self, party, controls_at, name="Sam", quality=None):
        self.controls_at = controls_at
        self.guest = party.join(name, quality, lambda _course: self)

    def drive(self, car, cars):
        return self.controls_at(self.guest.client.race.race.steps)


def test_each_control_counts_on_its_own_step_even_when_it_comes_late(party_of, monkeypatch):
    def controls_at(step):
        return Controls(thrust=0.1, steer=step % 7 / 7, tether=step % 3 == 0)

    party = party_of(1, laps=9)
    guest = Script(party, controls_at, quality=POOR).guest
    applied = {}
    rewinds = []
    run = Step.run

    def noting_run(step, race):
        if race is party.host.race.referee.settled:
            applied[race.steps] = step.controls[0]
        else:
            rewinds.append(step.tick)
        return run(step, race)

    monkeypatch.setattr(Step, "run", noting_run)
    party.until(lambda: 60 in applied)
    party.relays[0].quality = Quality(round_trip=0.15, loss=1.0)
    party.wait(0.1)
    party.relays[0].quality = POOR
    party.until(lambda: 150 in applied)
    assert rewinds
    for step in range(1, 150):
        assert applied[step] == controls_of(keys_of(controls_at(step)))
    assert guest.key_counts[1] == 0
    assert guest.events[EventType.GO, NO_CAR] == 1
    assert max(guest.corrections) < 0.5


def test_another_players_shot_is_heard_once_and_their_car_glides(party_of):
    party = party_of(2, laps=9)
    Script(party, lambda step: Controls(1.0, step // 20 % 2 * 2 - 1, torpedo=step > 30), "Ada")
    guest = Script(party, lambda step: Controls(), quality=POOR).guest
    party.until(lambda: guest.client.race and guest.client.race.race.time > 0)
    for race in (party.host.race.referee.live, party.host.race.referee.settled):
        for car in race.cars:
            car.recharge = dict.fromkeys(car.recharge, 0.0)
    joined = guest.client.race
    other = joined.race.cars[1 - guest.car.index]
    for _ in range(100):
        with joined.prediction.smoothed():
            drawn_at, tick = other.position, joined.prediction.tick
        party.frame()
        if joined.prediction.tick == tick + 1:
            with joined.prediction.smoothed():
                assert other.previous_position.distance_to(drawn_at) < 1e-6
    assert guest.events[EventType.TORPEDO, other.index] == 1


@pytest.mark.parametrize("mode", ["race", "elimination"])
def test_on_an_awful_link_all_see_the_same_results(party_of, monkeypatch, mode):
    monkeypatch.setattr("game.modes.elimination.FIRST_SECONDS", 2)
    party = party_of(2, mode=mode)
    guests = [party.join("Sam", AWFUL), party.join("Sam", AWFUL)]
    party.until(lambda: all(guest.ended for guest in guests), frame_seconds=0.05)
    assert table(guests[0].ended[0]) == table(guests[1].ended[0]) == table(party.ended[0])
    assert {car.entrant.name for car in party.ended[0].cars} == {"Sam", "Sam 2"}
    assert party.ended[0].standings()[0].has_finished


def test_twelve_can_join_and_the_thirteenth_is_told(party_of):
    party = party_of(None)
    guests = [party.join("Jackal") for _ in range(13)]
    party.wait(2, COARSE)
    players = guests[0].client.roster.players
    assert len({each.name for each in players} - {"Jackal"}) == 12
    assert len({each.colour for each in players}) == 12
    assert guests[-1].error.reason is Reason.FULL


def test_a_rival_drives_for_a_player_who_drops_until_they_rejoin(party_of):
    party = party_of(1, laps=9)
    first = Script(party, lambda step: Controls()).guest
    party.until(lambda: party.host.race and party.host.race.referee.live.time > 1, 9, COARSE)
    car = party.host.race.referee.live.cars[0]
    assert car.speed == 0
    first.is_stalled = True
    party.wait(2, COARSE)
    assert car.speed > 10
    party.wait(AWAY_SECONDS, COARSE)
    second = Script(party, lambda step: Controls(steer=1.0)).guest
    party.wait(1, COARSE)
    assert second.client.welcome.name == "Sam"
    assert car.controls == Controls(steer=1.0)


@pytest.mark.parametrize("stage", [None, RaceState.WAITING, RaceState.RACING])
def test_a_killed_client_and_a_stalled_one_hold_nobody_up(party_of, stage):
    party = party_of(3)
    witness, killed, stalled = party.join("Sam"), party.join("Ada"), party.join("Bo")
    party.until(lambda: len(party.host.lobby.members) == 3)
    if stage is not None:
        party.until(
            lambda: killed.client.race and killed.client.race.race.state is stage, 9, COARSE
        )
    killed.client.close()
    killed.is_stalled = stalled.is_stalled = True
    party.until(lambda: witness.ended, seconds=50, frame_seconds=COARSE)
    assert all(car.has_finished for car in witness.ended[0].cars)


def test_the_race_does_not_wait_for_ever_for_a_dawdler(party_of, monkeypatch):
    monkeypatch.setattr("game.network.hosting.referee.MIN_CLOSING_SECONDS", 1.0)
    party = party_of(2)
    party.join("Ada")
    Script(party, lambda step: Controls(thrust=0.03))
    party.until(lambda: party.ended, seconds=20, frame_seconds=COARSE)
    assert [car.status for car in party.ended[0].standings()] == [
        CarStatus.FINISHED,
        CarStatus.RETIRED,
    ]


def test_bad_messages_change_nothing_for_another_player(party_of):
    parties = calm, pestered = party_of(1), party_of(1)
    witnesses = [party.join("Sam") for party in parties]

    def frame():
        for party in parties:
            party.frame(COARSE)

    frame()
    member = pestered.client("Member")
    frame()
    member.poll()
    plan = pestered.host.plan
    for data in bad_streams(CODE, victim="Sam"):
        send_stream(pestered.address, data, frame)
        pestered.host.lobby.forget_the_gone()  # so that the game is never full
    assert not send_datagrams(pestered.address, token=1, race=0, then=frame)
    send_datagrams(pestered.address, member.welcome.token, race=0, then=frame)
    member.close()
    for party, witness in zip(parties, witnesses, strict=True):
        party.until(partial(len, witness.ended), frame_seconds=COARSE)
    assert pestered.host.plan is plan
    assert table(pestered.ended[0]) == table(calm.ended[0])
    assert witnesses[0].corrections == witnesses[1].corrections


def test_wrong_codes_are_slowed_and_another_version_is_told(party_of):
    party = party_of(None)
    newer = party.join("", hello=Hello(VERSION + "x"))
    guessers = [party.join("Eve", code=f"BBB{letter}") for letter in "BCDFG"]
    party.wait(2.6, COARSE)
    assert "different version" in str(newer.error)
    reasons = Counter(guest.error and guest.error.reason for guest in guessers)
    assert reasons == {Reason.WRONG_CODE: 3, None: 2}


def test_a_client_notices_a_host_that_falls_silent(party_of, monkeypatch):
    party = party_of(1, laps=9)
    guest = party.join("Sam")
    party.wait(1, COARSE)
    monkeypatch.setattr(party.host, "poll", lambda: None)
    party.wait(2, COARSE)
    assert guest.client.race.is_waiting
    party.wait(7, COARSE)
    assert "lost" in str(guest.error)


@pytest.mark.parametrize("address", ["192.0.2.1:47474", "example.invalid", "0.0.0.0", "2130706433"])
def test_when_bound_to_loopback_no_other_address_is_even_looked_up(monkeypatch, address):
    monkeypatch.setattr(addresses, "socket", None)  # so any use of it would raise
    with pytest.raises(NetworkError, match="DUNESLING_BIND"):
        connect(parse_address(address))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve classic --mode trial", "race or elimination"),
        ("serve no-such-track", "no such file"),
        ("serve classic --port {port}", "Cannot host on port"),
        ("join 127.0.0.1:99999 --code A --autopilot", "not an address"),
        ("join 127.0.0.1:{port} --code A --autopilot", "Nobody is hosting"),
    ],
)
def test_a_command_that_cannot_work_says_why(capsys, words, cause):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        assert main(words.format(port=taken.getsockname()[1]).split()) == 2
    assert cause in capsys.readouterr().err


def test_serve_and_join_as_commands(tmp_path, capsys):
    track = tmp_path / "mine.txt"
    track.write_text(SHORT_TRACK)
    script = "import sys, game.cli; sys.modules['pygame'] = None; sys.exit(game.cli.main())"
    words = ["serve", track, "--port=0", "--code=abc", "--players=1", "--cars=2", "--laps=1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, *words, "--json"], **pipes) as host:
        try:
            join = ["join", host.stderr.readline().split()[2], "--autopilot", "--json", "--code"]
            assert main([*join, "abd"]) == 2
            assert "Wrong code" in capsys.readouterr().err
            assert main([*join, "ABC", "--name", "Zoë"]) == 0
            results = json.loads(host.communicate(timeout=60)[0])
        finally:
            host.kill()
    assert json.loads(capsys.readouterr().out) == results
    assert [row["name"] for row in results["results"] if row["is_player"]] == ["Zoë"]
