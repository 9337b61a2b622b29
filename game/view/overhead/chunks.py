"""The ground from straight above, as a tile map of square chunks.

Painting a chunk is slow, so each is painted once, a little before it scrolls into view.
"""

from collections.abc import Callable, Iterable
from itertools import product
from math import ceil, floor, log2

import pygame
from pygame import Rect, Surface

from game.geometry.vector import ZERO, Vector, clamp
from game.view.ground.sheet import Sheet, Tile
from game.view.pictures import blit_wrapped
from game.view.surfaces import opaque_surface

MIN_CHUNK_PIXELS = 112  # along a side. A chunk is up to twice this
SHAKE_ROOM = 2.0  # units round the view that are painted too, for when the camera shakes
SPARE_CHUNKS = 2  # each way: one because the view straddles chunks, and one to fetch ahead into
MAX_FETCHES = 2  # chunks painted ahead in one frame
Painter = Callable[[int, int, int, int], Surface]  # given column, row, units and pixels


def chunk_size(scale: float) -> tuple[int, int]:
    """A chunk's side in units, which is a power of two, and in pixels, which is an even number."""
    units = 2 ** ceil(log2(MIN_CHUNK_PIXELS / scale))
    return units, 2 * round(units * scale / 2)


def fitted(scale: float) -> float:
    """The nearest scale that chunks can be drawn at. It is within 1%."""
    units, pixels = chunk_size(scale)
    return pixels / units


class Chunks(Sheet):
    """The chunks that one viewport shows, and those that it is about to."""

    def __init__(self, painter: Painter, size: tuple[int, int], scale: float) -> None:
        self._painter = painter
        self.size = size
        self._shake_pixels = round(2 * SHAKE_ROOM * scale)
        units, pixels = chunk_size(scale)
        columns, rows = (ceil((side + self._shake_pixels) / pixels) + SPARE_CHUNKS for side in size)
        super().__init__(opaque_surface((columns * pixels, rows * pixels)), units, pixels)

    def draw(self, surface: Surface, top_left: Vector, ahead: Vector = ZERO) -> None:
        """Fills the surface, and fetches some of the view that lies `ahead` units on."""
        view = self._view(top_left)
        self._paint(self._missing(view))
        blit_wrapped(surface, self.surface, view.left, view.top)
        self.fetch(top_left, ahead)

    def fetch(self, top_left: Vector, ahead: Vector) -> None:
        """Paints the few chunks that will be needed soonest (prefetching)."""
        view = self._view(top_left).inflate(self._shake_pixels, self._shake_pixels)
        right = clamp(ahead.x * self.scale, -self.pixels, self.pixels)
        down = clamp(-ahead.z * self.scale, -self.pixels, self.pixels)
        middle_column, middle_row = (each / self.pixels - 0.5 for each in view.center)
        width, height = self.size

        def remoteness(tile: Tile) -> float:
            column, row = tile
            return max(abs(column - middle_column) / width, abs(row - middle_row) / height)

        coming = sorted(self._missing(view.move(right, down)), key=remoteness)
        self._paint(coming[:MAX_FETCHES])

    def sketch(self, picture: Surface, tile: Tile, units: int) -> None:
        """Copies whatever is already painted of a square `units` wide onto a picture of it."""
        tile_column, tile_row = tile
        side = int(units * self.scale)
        area = Rect(tile_column * side, tile_row * side, side, side)
        shrunk = picture.width * self.units // units  # pixels along a chunk, in the picture
        for column, row in self._covering(area):
            if (column, row) in self.held:
                small = pygame.transform.smoothscale(self.picture((column, row)), (shrunk, shrunk))
                left = column * shrunk - tile_column * picture.width
                top = row * shrunk - tile_row * picture.width
                picture.blit(small, (left, top))

    def _view(self, top_left: Vector) -> Rect:
        """What the viewport shows, in pixels from the world's origin."""
        return Rect(round(top_left.x * self.scale), round(-top_left.z * self.scale), *self.size)

    def _covering(self, view: Rect) -> set[Tile]:
        columns = range(floor(view.left / self.pixels), ceil(view.right / self.pixels))
        rows = range(floor(view.top / self.pixels), ceil(view.bottom / self.pixels))
        return set(product(columns, rows))

    def _missing(self, view: Rect) -> set[Tile]:
        return self._covering(view) - self.held

    def _paint(self, tiles: Iterable[Tile]) -> None:
        for tile in tiles:
            chunk = self._painter(*tile, self.units, self.pixels)
            self.claim(tile).blit(chunk)
