"""How much memory this process uses, on any system. It needs `pip install -e ".[measure]"`."""

from threading import Thread
from time import sleep

import psutil

SAMPLE_SECONDS = 0.02
BYTES_PER_MB = 2**20


class MemoryUse:
    """Systems have no common way to report a peak, so a thread samples the resident size."""

    def __init__(self):
        self._process = psutil.Process()
        self.peak_mb = self.now_mb()
        Thread(target=self._watch, daemon=True).start()

    def now_mb(self):
        return self._process.memory_info().rss / BYTES_PER_MB

    def _watch(self):
        while True:
            sleep(SAMPLE_SECONDS)
            self.peak_mb = max(self.peak_mb, self.now_mb())
