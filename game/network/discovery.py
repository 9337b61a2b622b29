"""Finds games on the local network by multicast DNS, as printers are found.

An announcement holds the host's name and address, and never the code.
"""

import secrets
from contextlib import suppress
from threading import Thread
from typing import Any, NamedTuple

from zeroconf import (
    Error,
    InterfaceChoice,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from game.network.addresses import EVERY_ADDRESS, Address, bound_address, may_reach, own_addresses
from game.race.livery import tidy_name

SERVICE = "_dunesling._tcp.local."
MAX_GAMES = 32
ANSWER_MILLISECONDS = 1500
# Some networks forbid multicast. A game there is still joined by typing its address.
NO_MULTICAST = (OSError, RuntimeError, Error)


class FoundGame(NamedTuple):
    """A game that someone is hosting."""

    name: str
    address: Address


class ConfinedZeroconf(Zeroconf):
    """It keeps to DUNESLING_BIND."""

    def __init__(self) -> None:
        address = bound_address()
        super().__init__(InterfaceChoice.All if address == EVERY_ADDRESS else [address])

    def async_send(self, out: Any, addr: str | None = None, *rest: Any, **more: Any) -> None:
        """zeroconf multicasts only on the chosen address, but would answer a direct question."""
        if addr is None or may_reach(addr):
            super().async_send(out, addr, *rest, **more)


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
            self._zeroconf = ConfinedZeroconf()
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
            self._zeroconf = ConfinedZeroconf()
            self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._hear])

    @property
    def games(self) -> list[FoundGame]:
        return sorted(self._found.copy().values())

    def _hear(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
            return
        with suppress(*NO_MULTICAST):
            info = zeroconf.get_service_info(service_type, name, ANSWER_MILLISECONDS)
            if info and info.port and info.addresses and len(self._found) < MAX_GAMES:
                title = (info.properties.get(b"name") or b"").decode(errors="ignore")
                address = Address(info.parsed_addresses()[0], info.port)
                self._found[name] = FoundGame(tidy_name(title), address)

    def close(self) -> None:
        if self._zeroconf is not None:
            self._browser.cancel()
            self._zeroconf.close()
