"""The network's screens, worked with real events."""

import socket
from functools import partial
from time import perf_counter, sleep

import pygame
import pytest

from game.geometry.vector import Vector
from game.network.addresses import connect
from game.network.discovery import FoundGame
from game.network.joining.client import Client, hello_from
from game.network.messages import Reason
from game.race.race import RaceState
from game.scenes.background_race import BackgroundRace
from game.scenes.network import join_menu
from game.scenes.network import race as network_race
from game.scenes.network.join_menu import CodeEntry, JoinMenu
from game.scenes.network.lobby import Lobby
from game.scenes.network.race import NetworkRace, RaceMenu
from game.scenes.network.results import NetworkResults, NetworkStandings
from game.scenes.race.replay import Replay
from game.scenes.title import Title
from game.storage.replays import read_replay, replays_folder
from game.tuning import STEP_SECONDS
from game.view.hud.rivals import NAME_TAG
from tests.support.party import CODE, Guest
from tests.support.player import Player
from tests.support.relay import Quality


@pytest.fixture(autouse=True)
def no_race_behind_the_menus(monkeypatch):
    """It would take most of the time."""
    for method in ("step", "animate"):
        monkeypatch.setattr(BackgroundRace, method, lambda *_: None)


class Joiner(Player):
    """A player whose frames also move a party on."""

    def __init__(self, party, monkeypatch, address=None):
        self.party = party
        found = [FoundGame("Ada", address or party.address)]
        monkeypatch.setattr(join_menu, "Client", partial(Client, clock=party.clock))
        monkeypatch.setattr(join_menu.Search, "games", found)
        super().__init__(size=(320, 180))
        self.game.settings.name = "Sam"
        self.choose("Friends", "Join a game")

    def frame(self, seconds=STEP_SECONDS):
        self.party.frame(seconds)
        super().frame(seconds)

    def until(self, condition, seconds=60):
        """With no pictures, which would take most of the time."""
        for _ in range(seconds * 20):
            if condition():
                return self.frame()
            self.party.frame(0.05)
            self.app.update(self.app.window.events(), 0.05)
        raise AssertionError(f"still on {self.scene}")

    def reach(self, kind):
        self.until(lambda: isinstance(self.scene, kind))

    def type_code(self, code):
        self.post(pygame.TEXTINPUT, text=code)
        self.tap("RETURN")
        if connecting := self.scene._connecting:
            connecting.exception()  # waits for the other thread

    def join(self):
        self.choose("Ada's game")
        self.type_code(CODE.lower())
        self.until(lambda: self.game.link is not None)

    def start(self):
        self.choose("I'm ready")
        self.reach(NetworkRace)
        self.frame()
        self.until(lambda: self.session.race.state is RaceState.RACING)

    def let_a_rival_finish(self):
        self.tap("ESCAPE")
        assert isinstance(self.scene, RaceMenu)
        self.reach(NetworkResults)
        self.until(lambda: self.scene._shown_for > 60)


def test_from_the_title_to_a_rematch(party_of, monkeypatch):
    party = party_of(2)
    friend = party.join("Ada")
    player = Joiner(party, monkeypatch)
    player.choose("Ada's game")
    player.type_code("NOPE")
    player.until(lambda: "Wrong code" in player.scene.status)
    player.type_code(CODE)
    player.reach(Lobby)
    player.tap("DOWN", "RIGHT")
    player.start()
    assert player.session.joined.car.hull.name == "needle"
    player.let_a_rival_finish()

    assert player.scene.best_player.entrant.name == "Sam"
    shown = [(car.entrant, car.progress.finish_time) for car in player.session.race.standings()]
    assert shown == [(car.entrant, car.progress.finish_time) for car in party.ended[0].standings()]
    player.choose("Save the replay")
    (saved,) = replays_folder().iterdir()
    assert {run.entrant.nickname for run in read_replay(saved).runs} == {"Ada", "Sam"}
    player.choose("Watch the replay")
    assert isinstance(player.scene, Replay)
    player.tap("ESCAPE")
    player.choose("Rematch")
    player.reach(NetworkRace)
    assert friend.client.race.number == player.session.joined.number == 1

    party.host.close(farewell_seconds=0)
    player.reach(JoinMenu)
    assert player.game.notice == "The host has closed the game."
    assert player.game.link is None
    player.tap("ESCAPE")


def test_a_key_moves_the_car_in_the_next_frame_on_a_poor_link(party_of, monkeypatch):
    party = party_of(1)
    player = Joiner(party, monkeypatch, party.relay(Quality(0.15, 0.02, 0.05)).address)
    player.join()
    player.start()
    car = player.session.joined.car
    assert car.speed == 0
    player.set_key("W", True)
    player.frame()
    assert car.speed > 0
    assert party.host.race.referee.live.cars[car.index].speed == 0

    # Minimised, it stays in the game and holds nobody up.
    player.post(pygame.WINDOWMINIMIZED)
    player.until(lambda: party.ended)
    assert party.ended[0].cars[car.index].has_finished
    player.post(pygame.WINDOWRESTORED)
    player.reach(NetworkResults)
    player.game.link.close()


def test_a_late_arrival_watches_and_then_races_in_the_cup(party_of, monkeypatch):
    party = party_of(1, rounds=2, cup="Dune Cup", cars=2)
    friend = party.join("Ada")
    party.until(lambda: party.host.race is not None)
    player = Joiner(party, monkeypatch)
    player.join()
    player.reach(NetworkRace)
    player.until(lambda: player.session.race.time > 1)
    assert player.session.joined.car is None
    assert player.session.watched.entrant.name == "Ada"
    player.tap("RIGHT")
    assert player.session.watched.entrant.name != "Ada"
    player.reach(NetworkResults)
    player.until(lambda: player.scene._shown_for > 60)
    assert " wins in " in player.scene.headline()
    player.choose("Continue")
    assert isinstance(player.scene, NetworkStandings)
    assert [points for _entrant, points in player.scene.standings] == [10, 8]
    player.choose("Ready for the next race")
    player.reach(NetworkRace)
    assert player.session.joined.car.entrant.name == "Sam"
    assert friend.error is None
    player.game.link.close()


@pytest.mark.parametrize(
    ("typed", "cause"), [("not an address", "not an address"), ("192.0.2.1", "DUNESLING_BIND")]
)
def test_an_address_that_cannot_be_joined_gives_its_cause(party_of, monkeypatch, typed, cause):
    connect = socket.socket.connect

    def connect_at_home(stream, address):
        """On Windows, asyncio connects a pair of sockets to each other as it starts."""
        assert address[0] == "127.0.0.1", "it tried to connect"
        connect(stream, address)

    monkeypatch.setattr(socket.socket, "connect", connect_at_home)
    player = Joiner(party_of(1), monkeypatch)
    player.choose("Type an address")
    player.post(pygame.TEXTINPUT, text=typed)
    player.tap("RETURN")
    if isinstance(player.scene, CodeEntry):
        player.choose("B")
        player.type_code("")
    player.until(lambda: cause in player.scene.status)


def test_hosting_from_the_menu_and_removing_a_player():
    player = Player(size=(320, 180))
    player.game.settings.track = "classic"

    def until(condition):
        deadline = perf_counter() + 60
        while not condition():
            assert perf_counter() < deadline
            sleep(0.05)
            player.app.update(player.app.window.events(), STEP_SECONDS)
            for guest in guests:
                guest.poll()
        player.frame()

    guests = []
    assert player.game.link is None
    player.choose("Friends", "Host a game", "Open the lobby")
    link = player.game.link
    until(lambda: link.client.roster.code)
    code = link.client.roster.code
    guests.append(Guest(Client(connect(link.hosting.addresses[0]), hello_from("Bo", None, code))))
    until(lambda: len(link.client.roster.players) == 2)
    player.choose("Change the race", "Contest", "Back to the lobby")
    until(lambda: guests[0].client.plan.mode == "elimination")
    player.choose("Remove")
    until(lambda: guests[0].error and link.client.roster.code != code)
    assert guests[0].error.reason is Reason.REMOVED
    player.choose("Leave", "Back")
    assert isinstance(player.scene, Title)
    until(lambda: link.hosting._process.exitcode == 0)


@pytest.mark.parametrize("in_the_way", ["nothing", "a callout", "another car"])
def test_the_friend_that_is_being_fought_is_always_named_once(party_of, monkeypatch, in_the_way):
    party = party_of(2, cars=3)
    party.join("Ada")
    player = Joiner(party, monkeypatch)
    player.join()
    player.start()
    race, own = player.session.race, player.session.joined.car
    (friend,) = [car for car in race.cars if car.entrant.name == "Ada"]
    (rival,) = [car for car in race.cars if not car.entrant.is_player]
    friend.place(own.position + Vector(0, 8), 0.0)
    rival.place(own.position + Vector(0 if in_the_way == "another car" else 40, 13), 0.0)
    (announcer,) = player.session.view.announcers
    announcer.battle.foe = friend
    if in_the_way == "a callout":
        announcer.callouts.cue_release(race.time)

    names = []
    monkeypatch.setattr(NAME_TAG, "draw", lambda _canvas, _at, name, _habit: names.append(name))
    monkeypatch.setattr(network_race, "_draw_label", lambda _canvas, name, *_: names.append(name))
    player.scene.draw(player.app.window.surface)
    assert names == ["Ada"]
    player.game.link.close()
