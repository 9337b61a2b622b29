"""Slow work that must hold up neither the screen nor the end of the program."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Condition, Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


class Worker:
    """Does one job at a time, starting with the one that was wanted most recently.

    Python waits for a ThreadPoolExecutor's job before it exits, but not for a daemon thread's.
    So a job may be cut off at any moment, and must not write files.
    """

    def __init__(self) -> None:
        self._waiting: dict[Future[Any], Callable[[], Any]] = {}  # the most urgent is last
        self._changed = Condition()
        self._is_closed = False
        Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        with self._changed:
            self._waiting[future] = job
            self._changed.notify()
        return future

    def hurry(self, future: Future[Any]) -> None:
        """Moves a job that has not started to the front of the queue."""
        with self._changed:
            if future in self._waiting:
                self._waiting[future] = self._waiting.pop(future)

    def cancel(self, future: Future[Any]) -> bool:
        """Drops a job, unless it has started. Tells whether it was dropped."""
        with self._changed:
            return self._waiting.pop(future, None) is not None

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._is_closed)
                if self._is_closed:
                    return
                future, job = self._waiting.popitem()
            try:
                future.set_result(job())
            except Exception as error:  # it is raised again for whoever asks for the result
                future.set_exception(error)
