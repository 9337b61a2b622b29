"""The game's end of a driver's process: it starts it, talks to it and ends it."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import IO, cast

import msgspec

from game.classroom.blame import blame
from game.classroom.messages import MAX_REPLY_BYTES, Reply, read_frame

PACKAGE_FOLDER = Path(__file__).parents[2]  # the one that holds `game`
WORKER_FLAG = "--driver-process"  # main.py looks for it
MAX_SILENT_SECONDS = 60  # a last resort: the process's own watchdog is far quicker
MAX_LOG_BYTES = 20_000
LOGGED_PLACE = re.compile(r'File "(.*)", line (\d+)')
REPLY_DECODER = msgspec.msgpack.Decoder(Reply)


class DriverProcess:
    """One file's process. It can drive one race after another, for as long as it `is_alive`."""

    def __init__(self, path: str, patience: float = 1.0) -> None:
        self.path = Path(path).absolute()
        self._crash_log = tempfile.TemporaryFile()  # noqa: SIM115 (`_end` closes it)
        self._process = _launch(self._crash_log)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._guard = Guard(self._process, MAX_SILENT_SECONDS * max(1.0, patience))
        # This also runs if the object is dropped, or if Python exits first.
        self.close = weakref.finalize(self, _end, self._process, self._guard, self._crash_log)

    @property
    def is_alive(self) -> bool:
        return self.close.alive

    def send(self, request: bytes) -> None:
        self._guard.start_waiting()
        with suppress(OSError):  # if the process has gone, `receive` says why
            self._requests.write(request)
            self._requests.flush()
        self._guard.is_waiting = False

    def receive(self) -> Reply:
        """Waits for the answer to what was sent. Whatever goes wrong becomes a fault."""
        self._guard.start_waiting()
        try:
            reply = REPLY_DECODER.decode(read_frame(self._replies, MAX_REPLY_BYTES))
        except (EOFError, OSError):
            reply = Reply(fault=self._cause_of_death(), is_last=True)
        except (ValueError, msgspec.DecodeError):
            reply = Reply(fault="1: its process sent something other than Controls", is_last=True)
        self._guard.is_waiting = False
        if reply.is_last:
            self.close()
        return reply

    def interrupt(self) -> None:
        """Wakes another thread that is waiting in `receive`."""
        if self.is_alive:
            _kill(self._process)

    def _cause_of_death(self) -> str:
        self._crash_log.seek(0)
        # faulthandler writes letters beyond ASCII as escapes.
        log = self._crash_log.read(MAX_LOG_BYTES).decode(errors="replace")
        log = re.sub(r"\\(x\w\w|u\w{4}|U\w{8})", _unescaped, log)
        places = [(file, int(line)) for file, line in LOGGED_PLACE.findall(log)]
        if log.startswith("Timeout") or self._guard.has_killed:
            return blame(self.path, "it took too long: it loops, waits or is too slow", places)
        last_words = f" ({log.splitlines()[-1]})" if log.startswith("Traceback") else ""
        return blame(self.path, f"its process crashed or was ended{last_words}", places)


def _unescaped(escape: re.Match[str]) -> str:
    """A Windows path such as \\users only looks like an escape."""
    with suppress(ValueError, OverflowError):
        return chr(int(escape[1][1:], 16))
    return escape[0]


class Guard:
    """Kills a process that keeps the game waiting, which ends the wait on its pipe."""

    def __init__(self, process: subprocess.Popen[bytes], max_seconds: float) -> None:
        self.is_waiting = False
        self.seconds_waited = 0  # counted in ticks, so that a laptop's sleep is not part of it
        self.has_killed = False
        self.dismissed = Event()
        Thread(target=self._watch, args=(process, max_seconds), daemon=True).start()

    def _watch(self, process: subprocess.Popen[bytes], max_seconds: float) -> None:
        while not self.dismissed.wait(1):
            self.seconds_waited += 1
            if self.is_waiting and self.seconds_waited > max_seconds:
                self.has_killed = True
                _kill(process)
                return

    def start_waiting(self) -> None:
        self.seconds_waited = 0
        self.is_waiting = True


def _launch(crash_log: IO[bytes]) -> subprocess.Popen[bytes]:
    # The stand-alone game has no Python to start but itself. -P keeps the current folder, where
    # a student may have a game.py, from being searched for modules.
    is_standalone = getattr(sys, "frozen", False)
    arguments = [WORKER_FLAG] if is_standalone else ["-P", "-m", "game.classroom.worker"]
    search_path = [str(PACKAGE_FOLDER), *filter(None, [os.environ.get("PYTHONPATH")])]
    settings = {
        "PYTHONPATH": os.pathsep.join(search_path),
        "PYTHONHASHSEED": "0",  # so that a set of names has the same order in every run
        "OPENBLAS_NUM_THREADS": "1",
    }
    # In a process group of its own, it does not get Ctrl+C. The game does, and ends it.
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=crash_log,
        env=os.environ | settings,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):  # it may have gone already
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)  # with any process that it has started


def _end(process: subprocess.Popen[bytes], guard: Guard, crash_log: IO[bytes]) -> None:
    guard.dismissed.set()
    _kill(process)
    with suppress(OSError), crash_log, process:
        pass  # leaving this block closes the files and the pipes, and waits for the process
    process.wait()
