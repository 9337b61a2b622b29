"""Bad messages, for a host that a test has started on this computer."""

import socket
from contextlib import closing, suppress
from random import Random

from msgspec import msgpack

from game.network.addresses import connect
from game.network.messages import VERSION, Choose, Hello, Inputs, Keys, Loaded, Plan, Remove, Track


def framed(message):
    data = message if isinstance(message, bytes) else msgpack.encode(message)
    return len(data).to_bytes(4) + data


def bad_streams(code, victim):
    """Each is all that one connection sends. `victim` is the name of another player."""
    chance = Random(0)
    hello = framed(Hello(VERSION, code, "Pest"))
    nonsense = [
        b"GET / HTTP/1.1\r\n\r\n",
        chance.randbytes(3000),
        framed(b""),
        framed(b"\xc1"),
        framed(b"\x91" * 500),
        framed(b"\x82\xa4type\xa6Choose\xa4hull\xa2\xff\xfe"),
        framed(b"x" * 100_000),
        (2**32 - 1).to_bytes(4),
        framed(Choose())[:-2],
        framed({"type": "Choose", "hull": "tank"}),
        framed({"type": "Loaded", "race": -1}),
        framed({"type": "Hello", "version": VERSION, "code": code, "name": "x" * 200}),
    ]
    out_of_turn = [
        hello * 3,
        framed(Remove(victim)),
        framed(Plan((Track("Not a level"),))),
        framed(Loaded(2**31)),
        (framed(Choose(is_ready=True)) + framed(Choose("mule"))) * 500,
    ]
    return nonsense + [hello + each for each in nonsense + out_of_turn]


def bad_datagrams(token, race=0):
    chance = Random(0)
    keys = [[127, 127, 255, [0, 0]]]
    messages = [
        [token, race, float("nan"), 0, keys],
        [token, race, 1e300, 0, keys],
        [token, race, 0.0, 2**31, keys],
        [token, race, 0.0, -5, keys],
        [token, race, 0.0, 0, keys * 100],
        [token, race, 0.0, 0, [[999, 0, 0]]],
        [token, race + 1, 0.0, 0, keys],
        {"token": token},
        *[Inputs(token, race, 0.0, 0, [Keys(0, 0, 0)])] * 20,
    ]
    noise = [chance.randbytes(size) for size in (0, 1, 50, 1199, 1200, 9000)]
    return [*map(msgpack.encode, messages), *noise, b"\x91" * 1100]


def send_stream(address, data, then):
    """`then` lets the host run before the connection is closed."""
    stream, datagrams = connect(address)
    with closing(stream), closing(datagrams):
        stream.setblocking(False)
        with suppress(OSError):
            stream.send(data)
        then()


def send_datagrams(address, token, race, then):
    """Tells whether anything came back."""
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.bind((address.host, 0))
        sender.setblocking(False)
        for data in bad_datagrams(token, race):
            sender.sendto(data, address)
        then()
        try:
            sender.recv(2000)
        except BlockingIOError:
            return False
        return True
