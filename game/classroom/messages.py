"""What passes between the game and a driver's process, down a pair of pipes.

Each message is MessagePack with its length in front. The game sends a `Start` for each race and a
`State` for each decision, and gets one `Reply` to each. A reply is checked as a stranger's data is.
"""

import io
import pickle
from collections.abc import Callable
from typing import IO, Annotated

import msgspec

from game.controls import Controls
from game.entities.hover_car import CarStatus, HoverCar
from game.geometry.vector import Vector
from game.level.kinds import KINDS, STRUT, Kind
from game.race.snapshot import save_car

LENGTH_BYTES = 4
MAX_AIM = 1e6  # units along each axis
MAX_FAULT_LENGTH = 400  # characters
MAX_PRINTED_BYTES = 200_000  # in one race
MAX_REPLY_BYTES = 2 * MAX_PRINTED_BYTES

# A position that came from planning may hold numpy's numbers, which `item` makes plain.
ENCODER = msgspec.msgpack.Encoder(enc_hook=lambda number: number.item())

Share = Annotated[float, msgspec.Meta(ge=-1, le=1)]  # NaN fails these limits too
Offset = Annotated[float, msgspec.Meta(ge=-MAX_AIM, le=MAX_AIM)]
ControlsData = tuple[Share, Share, bool, bool, bool, bool, tuple[Offset, Offset] | None, bool]


class Start(msgspec.Struct, array_like=True, tag=True):
    """Load the file, and make its driver for a new race."""

    path: bytes  # as the file system has it
    course: bytes  # packed
    entrants: bytes  # packed
    index: int  # of the driver's own car
    seed: str
    patience: float  # multiplies every time limit
    shows_prints: bool


class CarState(msgspec.Struct, array_like=True):
    """What drivers most often ask about another car comes ready to use."""

    position: Vector
    velocity: Vector
    heading: float
    status: CarStatus
    whole: msgspec.Raw  # its part of a snapshot, decoded only if it is needed

    @staticmethod
    def of(car: HoverCar) -> "CarState":
        whole = msgspec.Raw(ENCODER.encode(save_car(car)))
        return CarState(car.position, car.velocity, car.heading, car.status, whole)


class State(msgspec.Struct, array_like=True, tag=True):
    """Decide on the controls."""

    time: float
    cars: list[CarState]


class Reply(msgspec.Struct, array_like=True):
    """Controls or a fault. After a `Start`, neither means that the driver is ready."""

    controls: ControlsData | None = None
    fault: Annotated[str, msgspec.Meta(max_length=MAX_FAULT_LENGTH)] | None = None
    printed: bytes = b""
    is_last: bool = False  # the process ends after sending this
    has_loaded: bool = True  # a file that cannot even be loaded is not worth another try


def controls_from(data: ControlsData) -> Controls:
    thrust, steer, boost, tether, torpedo, scatter, aim, rescue = data
    direction = None if aim is None else Vector(*aim)
    return Controls(thrust, steer, boost, tether, torpedo, scatter, direction, rescue)


def framed(message: msgspec.Struct) -> bytes:
    data = ENCODER.encode(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def read_frame(pipe: IO[bytes], max_bytes: float) -> bytes:
    """Raises EOFError if the other end has gone, and ValueError if the message is too long."""
    header = pipe.read(LENGTH_BYTES)
    if len(header) < LENGTH_BYTES:
        raise EOFError
    length = int.from_bytes(header)
    if length > max_bytes:
        raise ValueError("the message is too long")
    return pipe.read(length)


def pack(value: object) -> bytes:
    """A course unpickles ten times as fast as it is built.

    Unpickling can run any code, so a pickle only ever goes from the game to a driver.
    """
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    pickler.dispatch_table = {Kind: _kind_by_word}
    pickler.dump(value)
    return packed.getvalue()


def _kind_by_word(kind: Kind) -> tuple[Callable[[str], Kind], tuple[str]]:
    """Kinds are compared with `is`, so the other process must use its own, and not copies."""
    return _kind_called, (kind.word,)


def _kind_called(word: str) -> Kind:
    return next(kind for kind in (*KINDS, STRUT) if kind.word == word)
