"""Runs a host beside the window, in a process of its own.

Nothing that happens to the window can then hold up the race. The player who hosts joins it as any
other client does, with a key that makes them the leader.
"""

import secrets
from contextlib import closing, suppress
from multiprocessing import get_context
from threading import Thread
from typing import Any

from game.network.addresses import (
    ANY_PORT,
    DEFAULT_PORT,
    EVERY_ADDRESS,
    LOOPBACK,
    Address,
    NetworkError,
    Sockets,
    listen,
    own_addresses,
)
from game.network.hosting.door import new_code
from game.network.hosting.host import FAREWELL_SECONDS, POLL_SECONDS, SEEDS, Host
from game.network.messages import Plan

KEY_BYTES = 16


class Hosting:
    """The window's handle on that process."""

    def __init__(self, plan: Plan, name: str) -> None:
        """The game is announced under the name. Raises NetworkError."""
        try:
            sockets = listen(DEFAULT_PORT)
        except NetworkError:  # another game on this computer has it
            sockets = listen(ANY_PORT)
        bound, port = sockets.stream.getsockname()
        self.own_address = Address(LOOPBACK if bound == EVERY_ADDRESS else bound, port)
        self.addresses = [Address(each, port) for each in own_addresses()]  # for friends to type
        self.leader_key = secrets.token_hex(KEY_BYTES)
        context = get_context("spawn")  # a fresh Python, which inherits no window and no threads
        # Nothing is sent down this pipe. It breaks when the window's end goes, even in a crash.
        far_end, self._lifeline = context.Pipe(duplex=False)
        arguments = (sockets, plan, name, self.leader_key, far_end)
        self._process = context.Process(target=_host, args=arguments, daemon=True)
        with sockets.stream, sockets.datagrams, far_end:  # the process has its own copies
            self._process.start()

    def close(self) -> None:
        """The game will not exit until the host has said goodbye, but no frame waits for that."""
        self._lifeline.close()
        Thread(target=self._process.join, args=(2 * FAREWELL_SECONDS,)).start()


def _host(sockets: Sockets, plan: Plan, name: str, leader_key: str, lifeline: Any) -> None:
    from game.network.discovery import Announcement  # the window has no need of it

    host = Host(sockets, new_code(), plan, leader_key=leader_key, seed=secrets.randbelow(SEEDS))
    announcement = Announcement(name, sockets.stream.getsockname()[1])
    with suppress(BrokenPipeError, KeyboardInterrupt), closing(announcement), closing(host):
        while not lifeline.poll(POLL_SECONDS):
            host.poll()
