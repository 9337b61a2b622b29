"""Games are found on the one address that the game may use."""

import os
import socket
import sys
from contextlib import closing
from time import perf_counter, sleep

import pytest

from game.network.addresses import LOOPBACK, Address
from game.network.discovery import MDNS_GROUP, Announcement, FoundGame, Search

GAME = FoundGame("Zoë", Address(LOOPBACK, 4321))
pytestmark = pytest.mark.skipif(
    sys.platform == "win32" and "WINEPREFIX" in os.environ,
    reason="Wine gives no multicast to a socket that is bound to loopback",
)


def wait_until(condition):
    deadline = perf_counter() + 30
    while not condition():
        assert perf_counter() < deadline
        sleep(0.05)


def test_an_announced_game_is_listed_until_it_closes():
    with closing(Search()) as search:
        with closing(Announcement("Zoë\n", 4321)):
            wait_until(lambda: GAME in search.games)
        wait_until(lambda: GAME not in search.games)


def test_no_socket_is_bound_to_another_address_or_left_open(monkeypatch):
    bound = {}
    bind = socket.socket.bind

    def noting_bind(self, address):
        assert address[0] in (LOOPBACK, MDNS_GROUP)
        bind(self, address)
        bound[self] = address[0]

    monkeypatch.setattr(socket.socket, "bind", noting_bind)
    with closing(Announcement("Zoë", 4321)), closing(Search()) as search:
        wait_until(lambda: GAME in search.games)
    assert LOOPBACK in bound.values()
    wait_until(lambda: all(each.fileno() == -1 for each in bound))


def test_an_address_is_listed_once_under_its_latest_name():
    with closing(Search()) as search, closing(Announcement("Crashed", 4322)):
        earlier = FoundGame("Crashed", Address(LOOPBACK, 4322))
        wait_until(lambda: earlier in search.games)
        with closing(Announcement("Back again", 4322)):
            wait_until(lambda: earlier._replace(name="Back again") in search.games)
            assert earlier not in search.games
