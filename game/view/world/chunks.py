"""The ground from straight above: square chunks, painted on demand and fetched ahead."""

from collections.abc import Callable
from math import ceil, floor, log2

import pygame
from pygame import Surface

from game.geometry.vector import ZERO, Vector
from game.view.world.painter import paint
from game.view.world.pictures import SurfaceCache
from game.view.world.site import REACH, Site, Thing

SMALLEST_CHUNK = 112  # pixels; a chunk is up to twice this
SPARE = 1.15  # the cache holds this much more than a ring of chunks round every viewport
Key = tuple[int, int, int, int]  # column, row, units, pixels


def chunk_size(scale: float) -> tuple[int, int]:
    """A chunk's side in units, a power of two, and in pixels, an even number."""
    units = 2 ** ceil(log2(SMALLEST_CHUNK / scale))
    return units, 2 * round(units * scale / 2)


def fitted(scale: float) -> float:
    """The nearest scale that chunks can be drawn at. It is within 1%."""
    units, pixels = chunk_size(scale)
    return pixels / units


class Chunks:
    def __init__(self, site: Site, hidden: Callable[[Thing], bool] = lambda thing: False) -> None:
        self.site = site  # replace it after an edit, and `forget` what the edit touched
        self.cache = SurfaceCache(2_000_000)
        self._hidden, self._scale = hidden, 1.0

    def draw(self, surface: Surface, top_left: Vector, scale: float, ahead: Vector = ZERO) -> None:
        """Fills the surface, and paints one more chunk of the view that lies `ahead` units on."""
        width, height = surface.get_abs_parent().size
        viewports, margin = (
            width * height / surface.width / surface.height,
            2 * chunk_size(scale)[1],
        )
        self.cache.most_pixels = int(
            viewports * (surface.width + margin) * (surface.height + margin) * SPARE
        )
        left, top = round(top_left.x * scale), round(-top_left.z * scale)
        surface.fblits(
            [
                (self._chunk(key), (key[0] * key[3] - left, key[1] * key[3] - top))
                for key in _covering(left, top, surface.size, scale)
            ]
        )
        self.fetch(top_left + ahead, surface.size, scale)

    def fetch(self, top_left: Vector, size: tuple[int, int], scale: float) -> None:
        """Paints the missing chunk of a view that is nearest to its middle."""
        self._scale = scale
        left, top = top_left.x * scale, -top_left.z * scale
        if missing := [key for key in _covering(left, top, size, scale) if key not in self.cache]:
            pixels = missing[0][3]
            x, y = (left + size[0] / 2) / pixels - 0.5, (top + size[1] / 2) / pixels - 0.5
            self._chunk(
                min(
                    missing,
                    key=lambda key: max(abs(key[0] - x) / size[0], abs(key[1] - y) / size[1]),
                )
            )

    def sketch(self, tile: Surface, column: int, row: int, units: int) -> None:
        """Copies whatever is already painted of a square onto a picture of it."""
        side = int(units * self._scale)
        for key in _covering(column * side, row * side, (side, side), self._scale):
            if key in self.cache:
                pixels = tile.width * key[2] // units
                corner = key[0] * pixels - column * tile.width, key[1] * pixels - row * tile.width
                tile.blit(pygame.transform.smoothscale(self.cache[key], (pixels, pixels)), corner)

    def forget(self, position: Vector, radius: float = REACH) -> None:
        """Chunks within `radius` units of a position are painted afresh when next seen."""
        for key in list(self.cache):
            column, row, units, _ = key
            east, south = (column + 0.5) * units - position.x, (row + 0.5) * units + position.z
            if max(abs(east), abs(south)) < radius + units / 2:
                self.cache.forget(key)

    def _chunk(self, key: Key) -> Surface:
        return self.cache.fetch(key, paint, self.site, *key, self._hidden)


def _covering(left: float, top: float, size: tuple[int, int], scale: float) -> list[Key]:
    units, pixels = chunk_size(scale)
    return [
        (column, row, units, pixels)
        for row in range(floor(top / pixels), ceil((top + size[1]) / pixels))
        for column in range(floor(left / pixels), ceil((left + size[0]) / pixels))
    ]
