"""Settings for Python's collector and the C allocator, which suit a game better than their own."""

import gc
import sys
from ctypes import CDLL

SHORT_LIVED_OBJECTS = 10_000  # more than a frame makes, so that it need not be searched for cycles
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # the names of mallopt's options
LARGE_BLOCK = 1_500_000  # bytes: more than any one thing that a frame makes and drops
SPARE_BYTES = 3_000_000  # kept for the next frame


def tune_memory() -> None:
    gc.freeze()  # the code that is loaded lasts, so the collector need not pause over it
    gc.set_threshold(SHORT_LIVED_OBJECTS)
    # Once a song or a map has been freed, glibc stops giving blocks of that size back to the
    # system, and the holes that they leave add up to a quarter of the game. Fixed limits stop that.
    _tell_glibc("mallopt", M_MMAP_THRESHOLD, LARGE_BLOCK)
    _tell_glibc("mallopt", M_TRIM_THRESHOLD, SPARE_BYTES)


def collect_garbage() -> None:
    """It takes a few frames' time, so it is for loading, not for racing."""
    gc.collect()  # scenes and painters refer to themselves, so nothing else frees them
    give_back_memory()


def give_back_memory() -> None:
    """Hands the holes that freed pictures have left back to the system, in about a millisecond."""
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(name: str, *arguments: int) -> None:
    """Other C libraries have no such functions."""
    if sys.platform == "linux" and (function := getattr(CDLL(None), name, None)):
        function(*arguments)
