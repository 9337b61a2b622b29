"""The ground from straight above: square chunks, painted on demand and fetched ahead."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from math import ceil, floor, log2

import pygame
from pygame import Rect, Surface

from game.geometry.vector import ZERO, Vector, clamp
from game.view.ground.sheet import Sheet, Tile
from game.view.pictures import blit_wrapped
from game.view.surfaces import opaque_surface

SMALLEST_CHUNK = 112  # pixels; a chunk is up to twice this
SHAKE_ROOM = 2.0  # units round the view that are painted too
AT_ONCE = 2  # chunks fetched in a frame: the second is cheaper, since the caches are warm
Painter = Callable[[int, int, int, int], Surface]  # given column, row, units and pixels


def chunk_size(scale: float) -> tuple[int, int]:
    """A chunk's side in units, a power of two, and in pixels, an even number."""
    units = 2 ** ceil(log2(SMALLEST_CHUNK / scale))
    return units, 2 * round(units * scale / 2)


def fitted(scale: float) -> float:
    """The nearest scale that chunks can be drawn at. It is within 1%."""
    units, pixels = chunk_size(scale)
    return pixels / units


@lru_cache(maxsize=16)
def _tiles(columns: range, rows: range) -> frozenset[Tile]:
    return frozenset(product(columns, rows))


class Chunks(Sheet):
    """What one viewport shows, and one more chunk each way."""

    def __init__(self, painter: Painter, size: tuple[int, int], scale: float) -> None:
        self._painter, self.size = painter, size
        self._room = round(2 * SHAKE_ROOM * scale)
        units, pixels = chunk_size(scale)
        width, height = ((ceil((side + self._room) / pixels) + 2) * pixels for side in size)
        super().__init__(opaque_surface((width, height)), units, pixels)

    def draw(self, surface: Surface, top_left: Vector, ahead: Vector = ZERO) -> None:
        """Fills the surface, and fetches some of the view that lies `ahead` units on."""
        view = self._view(top_left)
        self._paint(self._missing(view))
        blit_wrapped(surface, self.surface, view.left, view.top)
        self.fetch(top_left, ahead)

    def fetch(self, top_left: Vector, ahead: Vector) -> None:
        view = self._view(top_left).inflate(self._room, self._room)
        east, north = (
            clamp(each * self.scale, -self.pixels, self.pixels) for each in (ahead.x, ahead.z)
        )
        middle = [each / self.pixels - 0.5 for each in view.center]

        def urgency(tile: Tile) -> float:
            return max(abs(tile[axis] - middle[axis]) / self.size[axis] for axis in (0, 1))

        self._paint(sorted(self._missing(view.move(east, -north)), key=urgency)[:AT_ONCE])

    def sketch(self, picture: Surface, tile: Tile, units: int) -> None:
        """Copies whatever is already painted of a square `units` wide onto a picture of it."""
        side, pixels = int(units * self.scale), picture.width * self.units // units
        for column, row in self._covering(Rect(tile[0] * side, tile[1] * side, side, side)):
            if (column, row) in self.held:
                small = pygame.transform.smoothscale(self.picture((column, row)), (pixels, pixels))
                left, top = tile[0] * picture.width, tile[1] * picture.width
                picture.blit(small, (column * pixels - left, row * pixels - top))

    def _view(self, top_left: Vector) -> Rect:
        return Rect(round(top_left.x * self.scale), round(-top_left.z * self.scale), *self.size)

    def _covering(self, view: Rect) -> frozenset[Tile]:
        columns = range(floor(view.left / self.pixels), ceil(view.right / self.pixels))
        rows = range(floor(view.top / self.pixels), ceil(view.bottom / self.pixels))
        return _tiles(columns, rows)

    def _missing(self, view: Rect) -> frozenset[Tile]:
        return self._covering(view) - self.held

    def _paint(self, tiles: Iterable[Tile]) -> None:
        for tile in tiles:
            chunk = self._painter(*tile, self.units, self.pixels)
            self.claim(tile).blit(chunk)
