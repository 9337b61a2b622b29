"""The program that a driver's process runs. `process.py` is the game's end of its pipes."""

import faulthandler
import gc
import io
import os
import pickle
import random
import sys
from contextlib import suppress
from math import inf
from pathlib import Path
from threading import Lock
from typing import Any, NoReturn

import msgspec

from game.classroom.blame import Place, blame
from game.classroom.car_copy import CarCopy
from game.classroom.loading import checked, explain, load_class, make_driver
from game.classroom.messages import (
    MAX_FAULT_LENGTH,
    MAX_PRINTED_BYTES,
    Reply,
    Start,
    State,
    framed,
    read_frame,
)
from game.classroom.watchdog import DRIVE_SECONDS, INIT_SECONDS, LOAD_SECONDS, Watchdog

STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR = 0, 1, 2  # file descriptors
READ_BYTES = 1 << 16  # enough to take a whole state at once


class Printout(io.BytesIO):
    """Collects what the driver prints, and drops what there is no room for."""

    room = 0  # bytes

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= super().write(data[: self.room])
            if self.room <= 0:
                super().write(b"\n(it has printed too much; the rest is not shown)\n")
        return len(data)

    def close(self) -> None:
        """It stays open, whatever the driver does with `sys.stdout`."""

    def take(self) -> bytes:
        printed = self.getvalue()
        self.seek(0)
        self.truncate()
        return printed


class Worker:
    """Answers the game's messages by running one driver's code."""

    def __init__(self) -> None:
        # The pipes move to private descriptors, where no `input` or `print` can disturb them.
        self._requests = os.fdopen(os.dup(STANDARD_INPUT), "rb", READ_BYTES)
        self._replies = os.fdopen(os.dup(STANDARD_OUTPUT), "wb")
        crash_log = os.dup(STANDARD_ERROR)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR):
            os.dup2(nowhere, descriptor)
        self._printout = Printout()
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self._printout, "utf-8", "replace", write_through=True
        )
        faulthandler.enable(crash_log)
        self._replying = Lock()  # the watchdog may reply too
        self._has_loaded = False
        self._watchdog = Watchdog(self._give_up, crash_log)

    def serve(self) -> None:
        """Raises EOFError or OSError once the game has gone."""
        decoder = msgspec.msgpack.Decoder(Start | State)
        while True:
            request = decoder.decode(read_frame(self._requests, inf))
            try:
                reply = self._drive(request) if isinstance(request, State) else self._start(request)
            except BaseException as error:  # even `exit()` is only the driver's fault
                reply = self._fault(*explain(error))
            self._watchdog.is_watching = False
            with self._replying:
                self._send(reply)

    def _start(self, start: Start) -> Reply:
        self._path = Path(os.fsdecode(start.path))
        course = pickle.loads(start.course)
        entrants = enumerate(pickle.loads(start.entrants))
        self._cars = [CarCopy(index, entrant, course.terrain) for index, entrant in entrants]
        self._car = self._cars[start.index]
        self._printout.room = MAX_PRINTED_BYTES if start.shows_prints else 0
        random.seed(start.seed)
        sys.argv = [str(self._path)]

        watchdog = self._watchdog
        watchdog.patience = start.patience
        watchdog.allow(LOAD_SECONDS, "loading the file")
        watchdog.is_watching = True
        driver_class = load_class(self._path)
        self._has_loaded = True
        watchdog.allow(INIT_SECONDS, "__init__")
        self._driver = make_driver(driver_class, course)
        watchdog.allow(DRIVE_SECONDS, "drive")
        return Reply()

    def _drive(self, state: State) -> Reply:
        for car, its_state in zip(self._cars, state.cars, strict=True):
            car.receive(its_state, state.time)
        self._car.unpack()
        self._watchdog.steps += 1
        self._watchdog.is_watching = True
        controls = self._driver.drive(self._car, list(self._cars))
        return Reply(checked(controls, self._driver))

    def _fault(self, cause: str, places: list[Place]) -> Reply:
        fault = blame(self._path, cause, places).encode(errors="replace").decode()
        return Reply(fault=fault[:MAX_FAULT_LENGTH], has_loaded=self._has_loaded)

    def _give_up(self, cause: str, places: list[Place]) -> NoReturn:
        """Nothing can stop the main thread, so the whole process ends."""
        with self._replying:  # held to the end, so that no other reply can follow this one
            reply = self._fault(cause, places)
            reply.is_last = True
            with suppress(OSError):
                self._send(reply)
            os._exit(1)

    def _send(self, reply: Reply) -> None:
        reply.printed = self._printout.take()
        self._replies.write(framed(reply))
        self._replies.flush()


def main() -> NoReturn:
    # A stale compiled copy of a helper file could outlive a quick edit.
    sys.dont_write_bytecode = True
    gc.freeze()  # the loaded code lasts, so the garbage collector need not look through it
    with suppress(EOFError, OSError):
        Worker().serve()
    os._exit(0)  # without waiting for any thread that the driver has started


if __name__ == "__main__":
    main()
