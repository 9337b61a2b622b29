"""Keeps pictures that are slow to make (memoisation, with least-recently-used eviction)."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from pygame import Surface

OVERHEAD_PIXELS = 200  # even an empty surface takes about as much memory as this many pixels
Arguments = ParamSpec("Arguments")


class Shelf:
    """Pictures of one kind, from the least recently used to the most."""

    def __init__(self, max_pixels: int) -> None:
        self.max_pixels = max_pixels
        self._pixels = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable) -> Surface | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def add(self, key: Hashable, picture: Surface) -> None:
        self._pictures[key] = picture
        self._pixels += _pixels_in(picture)
        while self._pixels > self.max_pixels and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._pixels -= _pixels_in(oldest)


class PictureCache:
    """The pictures of one renderer. They are freed when it is.

    Each function has its own shelf, so that a flood of cheap pictures cannot push out slow ones.
    """

    def __init__(self) -> None:
        self.shelves: dict[Callable[..., Surface], Shelf] = {}


Maker = Callable[Concatenate[PictureCache, Arguments], Surface]


def cached(max_pixels: int) -> Callable[[Maker[Arguments]], Maker[Arguments]]:
    """Keeps a function's pictures in the cache that it is given as its first argument.

    Callers share the pictures, so they must copy one before drawing on it.
    """

    def decorate(make: Callable[..., Surface]) -> Callable[..., Surface]:
        @wraps(make)
        def fetch(pictures: PictureCache, *arguments: Any) -> Surface:
            shelf = pictures.shelves.get(make)
            if shelf is None:
                shelf = pictures.shelves[make] = Shelf(max_pixels)
            picture = shelf.get(arguments)
            if picture is None:
                picture = make(pictures, *arguments)
                shelf.add(arguments, picture)
            return picture

        return fetch

    return decorate


def _pixels_in(picture: Surface) -> int:
    return picture.width * picture.height + OVERHEAD_PIXELS
