"""Games are found on the one address that the game may use."""

from contextlib import closing
from time import perf_counter, sleep

from zeroconf import Zeroconf

from game.network.addresses import Address
from game.network.discovery import Announcement, ConfinedZeroconf, FoundGame, Search


def test_an_announced_game_is_found():
    wanted = FoundGame("Zoë", Address("127.0.0.1", 4321))
    with closing(Search()) as search, closing(Announcement("Zoë\n", 4321)):
        deadline = perf_counter() + 30
        while wanted not in search.games:
            assert perf_counter() < deadline
            sleep(0.05)
        senders = search._zeroconf.engine.senders
        assert [sender.sock_name[0] for sender in senders] == ["127.0.0.1"]


def test_a_direct_question_from_another_computer_gets_no_answer(monkeypatch):
    sent_to = []
    monkeypatch.setattr(Zeroconf, "async_send", lambda _self, _out, addr: sent_to.append(addr))
    with closing(ConfinedZeroconf()) as zeroconf:
        for asker in ("192.0.2.1", "127.0.0.1"):
            zeroconf.async_send(None, asker)
    assert sent_to == ["127.0.0.1"]
