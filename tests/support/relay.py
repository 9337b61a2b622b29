"""A poor link between one client and its host, all on this computer: it delays and drops."""

import heapq
import socket
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from time import perf_counter

from game.network.addresses import ANY_PORT, LOOPBACK, Address, listen

HEADER_BYTES = 28  # of IP and UDP, on each datagram
RESEND_SECONDS = 0.2  # that TCP adds to a round trip, to send a lost piece again
UP, DOWN = "up", "down"  # toward the host, and from it


@dataclass(frozen=True)
class Quality:
    round_trip: float = 0.0  # seconds
    jitter: float = 0.0  # seconds sooner or later, each way
    loss: float = 0.0  # share of datagrams, each way


class Relay:
    """A client joins `address`. Call `poll` often."""

    def __init__(self, host_port, quality, seed=0, clock=perf_counter):
        self.quality = quality
        self.clock = clock
        self.random = Random(seed)
        self.bytes = {UP: 0, DOWN: 0}
        self.largest_datagram = 0
        self._host = (LOOPBACK, host_port)
        self._listener, self._near = listen(ANY_PORT)
        self.address = Address(*self._listener.getsockname())
        self._far = socket.socket(type=socket.SOCK_DGRAM)
        self._far.bind((LOOPBACK, ANY_PORT))
        self._client = None  # where its datagrams come from
        self._streams = {}  # by the way that what is read from them goes
        self._ended = set()
        self._unsent = {UP: bytearray(), DOWN: bytearray()}
        self._stream_due = {UP: 0.0, DOWN: 0.0}  # TCP keeps its order
        self._queue = []  # a heap of what is on its way, soonest first
        self._order = count()
        for each in (self._listener, self._near, self._far):
            each.setblocking(False)

    def poll(self):
        now = self.clock()
        if not self._streams:
            self._accept()
        for way in self._streams.keys() - self._ended:
            self._read_stream(way, now)
        for way, source in ((UP, self._near), (DOWN, self._far)):
            self._read_datagrams(way, source, now)
        while self._queue and self._queue[0][0] <= now:
            _due, _order, deliver, way, data = heapq.heappop(self._queue)
            with suppress(OSError):
                deliver(way, data)
        for way, unsent in self._unsent.items():
            with suppress(OSError):
                if unsent:
                    del unsent[: self._outlet(way).send(unsent)]

    def _accept(self):
        with suppress(BlockingIOError):
            client, _address = self._listener.accept()
            self._streams = {UP: client, DOWN: socket.create_connection(self._host)}
            for stream in self._streams.values():
                stream.setblocking(False)
                stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def _delay(self):
        jitter = self.quality.jitter
        return max(0.0, self.quality.round_trip / 2 + self.random.uniform(-jitter, jitter))

    def _read_stream(self, way, now):
        try:
            data = self._streams[way].recv(1 << 20)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self._ended.add(way)
        due = now + self._delay()
        while self.quality.loss < 1 and self.random.random() < self.quality.loss:
            due += self.quality.round_trip + RESEND_SECONDS
        self._stream_due[way] = due = max(due, self._stream_due[way])
        self.bytes[way] += len(data)
        heapq.heappush(self._queue, (due, next(self._order), self._deliver_stream, way, data))

    def _read_datagrams(self, way, source, now):
        with suppress(OSError):
            while True:
                data, sender = source.recvfrom(1 << 16)
                if way == UP:
                    self._client = sender
                self.bytes[way] += len(data) + HEADER_BYTES
                self.largest_datagram = max(self.largest_datagram, len(data))
                if self.random.random() >= self.quality.loss:
                    entry = (now + self._delay(), next(self._order), self._deliver, way, data)
                    heapq.heappush(self._queue, entry)

    def _outlet(self, way):
        return self._streams[DOWN if way == UP else UP]

    def _deliver_stream(self, way, data):
        self._unsent[way] += data
        if not data:
            self._outlet(way).send(self._unsent[way])
            self._unsent[way].clear()
            self._outlet(way).shutdown(socket.SHUT_WR)

    def _deliver(self, way, data):
        if way == UP:
            self._far.sendto(data, self._host)
        elif self._client:
            self._near.sendto(data, self._client)

    def close(self):
        for each in (self._listener, self._near, self._far, *self._streams.values()):
            each.close()
