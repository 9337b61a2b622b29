"""Where new connections wait until they have given the right version and code."""

import secrets
import socket
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import msgpack

from game.network.addresses import NetworkError
from game.network.messages import MAX_CODE_LENGTH, VERSION, Goodbye, Hello, Reason
from game.network.wire import SHORT_MESSAGE_BYTES, Connection
from game.translation import _

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 4
GUESS_SECONDS = 1.0  # after a wrong code, before another from that address is looked at
HELLO_SECONDS = 20.0  # that a visitor may take
MAX_VISITORS = 32
HELLO = msgpack.Decoder(Hello)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


def checked_code(typed: str) -> str:
    code = typed.strip()
    if not (0 < len(code.encode(errors="replace")) <= MAX_CODE_LENGTH and code.isprintable()):
        raise NetworkError(_("That is not a code. Type it as the host's screen shows it."))
    return code


def is_same_code(given: str, code: str) -> bool:
    """It takes as long whichever letter is wrong, so timing it gives nothing away."""
    return secrets.compare_digest(given.upper().encode(), code.upper().encode())


def turn_away(connection: Connection, reason: Reason) -> None:
    connection.send(Goodbye(reason))
    connection.close()


@dataclass
class Visitor:
    """A connection that has not yet been let in."""

    connection: Connection
    host: str  # its computer's address
    came_at: float


class Door:
    """It accepts connections, and slows down anyone who guesses at the code."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._visitors: list[Visitor] = []
        self._barred_until: dict[str, float] = {}  # by address
        listener.setblocking(False)

    def admit(self, codes: list[str], now: float) -> Iterator[tuple[Visitor, Hello]]:
        """Those who have just given one of the codes."""
        self._accept(now)
        self._barred_until = {host: end for host, end in self._barred_until.items() if now < end}
        for visitor in self._visitors.copy():
            connection = visitor.connection
            if now > visitor.came_at + HELLO_SECONDS:
                connection.close()
            is_barred = visitor.host in self._barred_until
            hello = None if is_barred else next(connection.receive(HELLO), None)
            if hello is not None or not connection.is_open:
                self._visitors.remove(visitor)
            if hello is None:
                continue
            if hello.version != VERSION:
                turn_away(connection, Reason.OTHER_VERSION)
            elif any(is_same_code(hello.code, code) for code in codes):
                yield visitor, hello
            else:
                self._barred_until[visitor.host] = now + GUESS_SECONDS
                turn_away(connection, Reason.WRONG_CODE)

    def _accept(self, now: float) -> None:
        try:
            stream, (host, _port) = self._listener.accept()
        except OSError:  # usually, nobody is there
            return
        self._visitors.append(Visitor(Connection(stream, SHORT_MESSAGE_BYTES), host, now))
        if len(self._visitors) > MAX_VISITORS:
            self._visitors.pop(0).connection.close()

    def close(self) -> None:
        for visitor in self._visitors:
            visitor.connection.close()
        self._listener.close()
