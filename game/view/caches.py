"""Keeps pictures that are slow to make, but only while one course is in use."""

from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from pygame import Surface

Maker = TypeVar("Maker", bound=Callable[..., Any])
_emptiers: list[Callable[[], None]] = []


def empty_caches() -> None:
    for empty in _emptiers:
        empty()


def latest(count: int) -> Callable[[Maker], Maker]:
    """Keeps a function's latest results, whatever their size."""

    def decorate(make: Maker) -> Maker:
        fetch = lru_cache(count)(make)
        _emptiers.append(fetch.cache_clear)
        return cast(Maker, fetch)

    return decorate


def remembered(max_pixels: int) -> Callable[[Maker], Maker]:
    """Keeps the surfaces that a function makes, and forgets whatever has gone unused for longest.

    Each function has its own room, so that a flood of cheap pictures cannot push out slow ones.
    Callers share the surfaces, and never draw on them.
    """

    def decorate(make: Maker) -> Maker:
        kept: OrderedDict[tuple[Any, ...], Surface] = OrderedDict()
        pixels = 0

        @wraps(make)
        def fetch(*arguments: Any) -> Surface:
            nonlocal pixels
            if (surface := kept.get(arguments)) is not None:
                kept.move_to_end(arguments)
                return surface
            surface = kept[arguments] = cast(Surface, make(*arguments))
            pixels += _cost(surface)
            while pixels > max_pixels and len(kept) > 1:
                pixels -= _cost(kept.popitem(last=False)[1])
            return surface

        def empty() -> None:
            nonlocal pixels
            kept.clear()
            pixels = 0

        _emptiers.append(empty)
        return cast(Maker, fetch)

    return decorate


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + 200  # even an empty surface takes some room
