"""Opens the sockets. A game has one port number, for both TCP and UDP."""

import os
import re
import socket
from contextlib import ExitStack
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from game.translation import _

DEFAULT_PORT = 47474
MAX_PORT = 65535
ANY_PORT = 0  # the system picks a free one
LOOPBACK = "127.0.0.1"  # this computer, as it sees itself
EVERY_ADDRESS = "0.0.0.0"
CONNECT_SECONDS = 6.0


class NetworkError(Exception):
    """Why a game cannot be hosted, joined or carried on, in words for the player."""


class Address(NamedTuple):
    """A computer's name or IPv4 address, and a port on it."""

    host: str
    port: int

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


class Sockets(NamedTuple):
    """One end of a game. A host's `stream` listens, and a client's is connected."""

    stream: socket.socket  # TCP
    datagrams: socket.socket  # UDP


def parse_address(text: str) -> Address:
    match = re.fullmatch(r"([\w.-]{1,253})(?::([0-9]{1,5}))?", text.strip(), re.ASCII)
    port = int(match[2] or DEFAULT_PORT) if match else 0
    if match is None or not 1 <= port <= MAX_PORT:
        raise NetworkError(_("That is not an address. Type it as the host's screen shows it."))
    return Address(LOOPBACK if match[1].lower() == "localhost" else match[1], port)


def bound_address() -> str:
    """DUNESLING_BIND confines the game to one of this computer's addresses."""
    text = os.environ.get("DUNESLING_BIND") or EVERY_ADDRESS
    try:
        return str(IPv4Address(text))
    except ValueError as error:
        cause = _("DUNESLING_BIND must be an IPv4 address, such as 127.0.0.1.")
        raise NetworkError(cause) from error


def may_reach(host: str) -> bool:
    """A game that is confined to this computer talks to no other, and looks up no name."""
    return _is_loopback(host) or not _is_loopback(bound_address())


def _is_loopback(host: str) -> bool:
    try:
        return IPv4Address(host).is_loopback
    except ValueError:
        return False


def own_addresses() -> list[str]:
    """Those that a friend could type, the likeliest first: home networks use 192.168."""
    if bound_address() != EVERY_ADDRESS:
        return [bound_address()]
    adapters = ifaddr.get_adapters()
    found = [IPv4Address(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4]
    usable = [str(each) for each in found if not each.is_loopback and not each.is_link_local]
    return sorted(usable, key=lambda each: not each.startswith("192.168.")) or [LOOPBACK]


def listen(port: int) -> Sockets:
    address = bound_address()
    try:
        with ExitStack() as on_failure:
            stream = on_failure.enter_context(socket.create_server((address, port)))
            datagrams = on_failure.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            datagrams.bind(stream.getsockname())
            on_failure.pop_all()
    except OSError as error:
        cause = _("Cannot host on port {port} of {address}. Is another game using it? ({reason})")
        reason = os.strerror(error.errno or 0)
        raise NetworkError(cause.format(port=port, address=address, reason=reason)) from error
    return Sockets(stream, datagrams)


def connect(address: Address) -> Sockets:
    """It waits for the host to answer, which may take some seconds."""
    if not may_reach(address.host):
        cause = _("DUNESLING_BIND keeps the game on this computer, so it cannot join {address}.")
        raise NetworkError(cause.format(address=address))
    try:
        with ExitStack() as on_failure:
            stream = on_failure.enter_context(socket.socket())
            datagrams = on_failure.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            stream.bind((bound_address(), ANY_PORT))
            datagrams.bind((bound_address(), ANY_PORT))
            stream.settimeout(CONNECT_SECONDS)
            stream.connect(address)
            datagrams.connect(stream.getpeername())  # so it hears from the host alone
            on_failure.pop_all()
    except (OSError, UnicodeError) as error:
        raise NetworkError(_likely_cause(error).format(address=address)) from error
    return Sockets(stream, datagrams)


def _likely_cause(error: Exception) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return _("No computer is called {address}. Check the spelling.")
    if isinstance(error, ConnectionRefusedError):
        return _("Nobody is hosting at {address}. Check the address on the host's screen.")
    return _("No answer from {address}. Are you on one network? A firewall may be in the way.")
