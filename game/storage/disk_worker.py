"""Writes files on a background thread, so that no frame ever waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class DiskWorker:
    """Does its jobs one at a time, in the order given."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._jobs: list[Future[None]] = []

    def submit(self, job: Callable[[], None]) -> None:
        """The job must work on a copy of anything that the game goes on changing."""
        self._jobs.append(self._thread.submit(job))

    def failures(self) -> list[OSError]:
        """Why jobs have failed since this was last asked."""
        errors = []
        while self._jobs and self._jobs[0].done():
            try:
                self._jobs.pop(0).result()
            except OSError as error:
                errors.append(error)
        return errors

    def wait(self) -> None:
        """Returns when every job so far is done."""
        self._thread.submit(lambda: None).result()
