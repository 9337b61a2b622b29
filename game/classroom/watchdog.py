"""A thread in the driver's process that notices when the driver takes too long.

It keeps a chess clock: each step adds a little time, and thinking uses it up. The clock on the
wall would not do, because a busy machine makes every driver seem slow. So this one counts
processor time, and the time for which the driver is seen to be asleep.
"""

import faulthandler
import sys
from collections.abc import Callable
from threading import Thread, main_thread
from time import monotonic, process_time, sleep
from traceback import walk_stack
from typing import NoReturn

from game.classroom.blame import Place

LOAD_SECONDS = 5.0  # to run the file itself
INIT_SECONDS = 3.0  # to make the driver
DRIVE_SECONDS = 1.0  # for any one step
STEP_ALLOWANCE = 0.005  # seconds for each step, on average
FROZEN_SECONDS = 10.0  # for which this thread may be kept from running
TICK_SECONDS = 0.1
ALARM_EVERY = 3.0  # seconds: setting it starts a thread, which is too dear for every tick
IDLE_SHARE = 0.03  # of a tick: a process that uses less processor time than this is idle


class Watchdog:
    """The main thread sets `is_watching` while the driver's code runs, and counts `steps`."""

    def __init__(self, give_up: Callable[[str, list[Place]], NoReturn], crash_log: int) -> None:
        self.is_watching = False
        self.steps = 0
        self.patience = 1.0
        self._give_up = give_up
        self._crash_log = crash_log  # a file descriptor
        self._task = ""
        self._limit = self._seconds_left = 0.0
        self._used = process_time()
        Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float, task: str) -> None:
        """Sets the clock afresh."""
        self._task = task
        self._used = process_time()
        self._limit = self._seconds_left = seconds * self.patience

    def _watch(self) -> None:
        steps_paid = 0
        last_seen = None
        alarm_due = monotonic()
        while True:
            if monotonic() >= alarm_due:
                alarm_due = monotonic() + ALARM_EVERY
                # One endless operation, such as 9**9**9, stops every Python thread. This alarm
                # is written in C: unless it is put off, it logs the line and ends the process.
                seconds = ALARM_EVERY + FROZEN_SECONDS * max(1.0, self.patience)
                faulthandler.dump_traceback_later(seconds, exit=True, file=self._crash_log)
            sleep(TICK_SECONDS)
            frame = sys._current_frames()[main_thread().ident or 0]
            seen = (frame.f_code, frame.f_lasti) if self.is_watching else None
            now = process_time()
            spent = now - self._used
            self._used = now
            if seen is not None and seen == last_seen and spent < IDLE_SHARE * TICK_SECONDS:
                spent = TICK_SECONDS  # idle, and at the same instruction as before: asleep
            last_seen = seen
            if seen is None and self.steps == steps_paid:
                continue  # the game is paused, or waiting for another driver
            earned = (self.steps - steps_paid) * STEP_ALLOWANCE * self.patience
            steps_paid = self.steps
            self._seconds_left = min(self._limit, self._seconds_left + earned - spent)
            if self._seconds_left < 0 and self.is_watching:
                places = [(each.f_code.co_filename, line or 1) for each, line in walk_stack(frame)]
                self._give_up(f"{self._task} took too long: it loops, waits or is too slow", places)
