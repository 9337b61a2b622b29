"""Turns messages into bytes and back, on sockets that never keep the game waiting."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, msgpack

from game.network.messages import Message

LENGTH_BYTES = 4
SHORT_MESSAGE_BYTES = 512  # enough for anything that an ordinary player says
LONG_MESSAGE_BYTES = 16_000_000  # enough for a cup's levels, or a replay
READ_BYTES = 65_536
MAX_DATAGRAM_BYTES = 1_199  # a larger one might be cut up on the way, and is more easily lost
MAX_READS = 128  # of each kind at one go, so that a flood cannot hold up the race
UNREADABLE = (DecodeError, UnicodeError, RecursionError)

Kind = TypeVar("Kind")


class Connection:
    """Messages over TCP. That is a plain stream of bytes, so each is prefixed with its length."""

    def __init__(self, stream: socket.socket, max_message_bytes: int) -> None:
        self.max_message_bytes = max_message_bytes
        self.is_open = True
        self.is_garbled = False  # it was closed because of something that the other end sent
        self._stream = stream
        self._received = bytearray()
        self._unsent = bytearray()
        stream.setblocking(False)
        with suppress(OSError):  # the other end may have gone already
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def send(self, message: Message) -> None:
        data = msgpack.encode(message)
        self._unsent += len(data).to_bytes(LENGTH_BYTES) + data
        self.flush()
        if len(self._unsent) > 2 * LONG_MESSAGE_BYTES:  # the other end has stopped reading
            self.close()

    def flush(self) -> None:
        """Sends as much as the system will take just now."""
        try:
            if self._unsent:
                del self._unsent[: self._stream.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # `receive` reads the other end's last words, and then closes

    def receive(self, decoder: "msgpack.Decoder[Any]") -> Iterator[Any]:
        """The messages that have arrived whole. Anything unreadable closes the connection."""
        self.flush()
        for _read in range(MAX_READS):
            if not self.is_open:
                return
            length = int.from_bytes(self._received[:LENGTH_BYTES])
            end = LENGTH_BYTES + length
            if length > self.max_message_bytes:
                self._refuse()
            elif len(self._received) >= end:
                data = self._received[LENGTH_BYTES:end]
                del self._received[:end]
                try:
                    yield decoder.decode(data)
                except UNREADABLE:
                    self._refuse()
            elif not self._read_more():
                return

    def _read_more(self) -> bool:
        try:
            data = self._stream.recv(READ_BYTES)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        self._received += data
        if not data:  # that is how TCP says that the other end has closed
            self.close()
        return bool(data)

    def _refuse(self) -> None:
        self.is_garbled = True
        self.close()

    def close(self) -> None:
        self.is_open = False
        self._unsent.clear()
        self._stream.close()


class Datagrams(Generic[Kind]):
    """Messages over UDP. One that cannot be sent or read is lost, as any datagram may be."""

    def __init__(self, datagrams: socket.socket, incoming: type[Kind]) -> None:
        self._socket = datagrams
        self._decoder = msgpack.Decoder(incoming)
        datagrams.setblocking(False)

    def send(self, message: object, address: tuple[str, int] | None = None) -> None:
        """A client's socket is connected to the host, and needs no address."""
        data = msgpack.encode(message)
        with suppress(OSError):
            if address is None:
                self._socket.send(data)
            else:
                self._socket.sendto(data, address)

    def receive(self) -> Iterator[tuple[Kind, tuple[str, int]]]:
        """Each message that has arrived, and its sender's address."""
        for _read in range(MAX_READS):
            try:
                data, address = self._socket.recvfrom(MAX_DATAGRAM_BYTES)
                yield self._decoder.decode(data), address
            except BlockingIOError:
                return
            except (OSError, *UNREADABLE):
                continue

    def close(self) -> None:
        self._socket.close()
