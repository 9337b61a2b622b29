"""Finds games on the local network by multicast DNS, as printers are found.

An announcement holds the host's name and address, and never the code.
"""

import secrets
import socket
import sys
from contextlib import ExitStack, suppress
from socket import IPPROTO_IP
from threading import Thread
from typing import NamedTuple

from zeroconf import (
    DNSQuestionType,
    Error,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from game.network.addresses import EVERY_ADDRESS, Address, bound_address, own_addresses
from game.race.livery import tidy_name

SERVICE = "_dunesling._tcp.local."
MDNS_GROUP = "224.0.0.251"  # the multicast address to which questions and answers are sent
MDNS_PORT = 5353
IP_MULTICAST_ALL = 49  # a socket option of Linux's, for which Python has no name
# An answer that is sent straight back reaches only one of the programs that share the port.
ANSWER_TO_GROUP = DNSQuestionType.QM
MAX_GAMES = 32
ANSWER_MILLISECONDS = 1500
# Some networks forbid multicast. A game there is still joined by typing its address.
NO_MULTICAST = (OSError, RuntimeError, Error)


class FoundGame(NamedTuple):
    """A game that someone is hosting."""

    name: str
    address: Address


def open_zeroconf() -> Zeroconf:
    """On every network that this computer is on, unless DUNESLING_BIND names one address."""
    address = bound_address()
    return Zeroconf() if address == EVERY_ADDRESS else ConfinedZeroconf(address)


class ConfinedZeroconf(Zeroconf):
    """It keeps to one address.

    Whichever address zeroconf is given, the socket that it listens on is bound to all of them. So
    this asks it to open no sockets, and hands it two of our own just before it starts.
    """

    def __init__(self, address: str) -> None:
        self._address = address
        super().__init__(interfaces=[], unicast=True)

    def start(self) -> None:
        # This is private to zeroconf. If it ever moves, a game with no DUNESLING_BIND still works.
        from zeroconf._engine import AsyncEngine

        with ExitStack() as on_failure:
            listener = on_failure.enter_context(_shared_socket())
            sender = on_failure.enter_context(_shared_socket())
            _listen_to_group(listener, self._address)
            sender.bind((self._address, MDNS_PORT))
            sender.setsockopt(IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(self._address))
            on_failure.pop_all()
        self.unicast = False
        self.engine = AsyncEngine(self, listener, [sender])
        super().start()


def _shared_socket() -> socket.socket:
    """Every program on a computer that uses multicast DNS has the same port."""
    shared = socket.socket(type=socket.SOCK_DGRAM)
    shared.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    if sys.platform != "win32":
        shared.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
    return shared


def _listen_to_group(listener: socket.socket, address: str) -> None:
    """It will hear what is multicast on that address's network, and on no other."""
    # Windows cannot bind to a group, and delivers to a socket on the address instead.
    listener.bind((address if sys.platform == "win32" else MDNS_GROUP, MDNS_PORT))
    membership = socket.inet_aton(MDNS_GROUP) + socket.inet_aton(address)
    listener.setsockopt(IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
    if sys.platform == "linux":  # which would add the networks on which other programs listen
        listener.setsockopt(IPPROTO_IP, IP_MULTICAST_ALL, False)


class Announcement:
    """Lets others find a game, until it is closed."""

    def __init__(self, name: str, port: int) -> None:
        self._zeroconf: Zeroconf | None = None
        label = f"dunesling-{secrets.token_hex(4)}"
        info = ServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port,
            properties={"name": tidy_name(name)},
            server=f"{label}.local.",
            parsed_addresses=own_addresses()[:1],
        )
        self._starter = Thread(target=self._announce, args=(info,))  # that takes a second
        self._starter.start()

    def _announce(self, info: ServiceInfo) -> None:
        with suppress(*NO_MULTICAST):
            self._zeroconf = open_zeroconf()
            self._zeroconf.register_service(info, cooperating_responders=True)

    def close(self) -> None:
        self._starter.join()
        if self._zeroconf is not None:
            self._zeroconf.close()


class Search:
    """Keeps a list of the games that are announced, until it is closed."""

    def __init__(self) -> None:
        self._found: dict[str, FoundGame] = {}  # by service name; zeroconf's thread changes it
        self._zeroconf: Zeroconf | None = None
        with suppress(*NO_MULTICAST):
            self._zeroconf = open_zeroconf()
            self._browser = ServiceBrowser(
                self._zeroconf, SERVICE, handlers=[self._hear], question_type=ANSWER_TO_GROUP
            )

    @property
    def games(self) -> list[FoundGame]:
        """A host that crashed is still remembered when it comes back, so the later one is kept."""
        by_address = {game.address: game for game in self._found.copy().values()}
        return sorted(by_address.values())

    def _hear(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
            return
        with suppress(*NO_MULTICAST):
            info = zeroconf.get_service_info(
                service_type, name, ANSWER_MILLISECONDS, ANSWER_TO_GROUP
            )
            if info and info.port and info.addresses and len(self._found) < MAX_GAMES:
                title = (info.properties.get(b"name") or b"").decode(errors="ignore")
                address = Address(info.parsed_addresses()[0], info.port)
                self._found[name] = FoundGame(tidy_name(title), address)

    def close(self) -> None:
        if self._zeroconf is not None:
            self._browser.cancel()
            self._zeroconf.close()
