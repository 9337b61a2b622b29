"""The ground from straight above, as a tile map of square chunks.

Painting a chunk is slow, so each is painted once, a little before it scrolls into view.
"""

from collections.abc import Callable, Iterator
from itertools import product
from math import ceil, log2

import pygame
from pygame import Rect, Surface

from game.geometry.vector import ZERO, Vector, clamp
from game.view.caches import OVERHEAD_PIXELS, Shelf
from game.view.ground.square import Tile

MIN_CHUNK_PIXELS = 160  # along a side. A chunk is up to twice this
SHAKE_ROOM = 2.0  # units round the view that are painted too, for when the camera shakes
SPARE_CHUNKS = 2  # each way: one because the view straddles chunks, and one to fetch ahead into
# Given a column, a row, units and pixels, it yields None between stages, and at last the picture.
Painter = Callable[[int, int, int, int], Iterator[Surface | None]]


def chunk_size(scale: float) -> tuple[int, int]:
    """A chunk's side in units, which is a power of two, and in pixels, which is an even number."""
    units = 2 ** ceil(log2(MIN_CHUNK_PIXELS / scale))
    return units, 2 * round(units * scale / 2)


def fitted(scale: float) -> float:
    """The nearest scale that chunks can be drawn at. It is within 1%."""
    units, pixels = chunk_size(scale)
    return pixels / units


class Chunks:
    """The painted chunks at one scale. All the viewports of a split screen share them."""

    def __init__(self, painter: Painter, size: tuple[int, int], scale: float) -> None:
        """`size` is that of one viewport."""
        self._painter = painter
        self._size = size
        self._shake_pixels = round(2 * SHAKE_ROOM * scale)
        self._units, self._pixels = chunk_size(scale)
        self._scale = self._pixels / self._units
        self._pictures = Shelf(max_pixels=0)
        self._kept: dict[Tile, Surface] = {}
        self._begun: dict[Tile, Iterator[Surface | None]] = {}  # the stages that are left
        self.make_room_for(viewports=1)

    def make_room_for(self, viewports: int) -> None:
        columns, rows = (ceil(side / self._pixels) + SPARE_CHUNKS for side in self._size)
        chunks = viewports * columns * rows
        self._pictures.max_pixels = chunks * (self._pixels**2 + OVERHEAD_PIXELS)

    def draw(self, surface: Surface, top_left: Vector, ahead: Vector = ZERO) -> None:
        """Fills the surface, and fetches some of the view that lies `ahead` units on."""
        view = self._view(top_left)
        side = self._pixels
        surface.fblits(
            (self._picture((column, row)), (column * side - view.left, row * side - view.top))
            for column, row in self._covering(view)
        )
        self.fetch(top_left, ahead)

    def fetch(self, top_left: Vector, ahead: Vector) -> bool:
        """Paints one stage of the chunk needed soonest (prefetching). Tells whether it did."""
        view = self._view(top_left).inflate(self._shake_pixels, self._shake_pixels)
        right = clamp(ahead.x * self._scale, -self._pixels, self._pixels)
        down = clamp(-ahead.z * self._scale, -self._pixels, self._pixels)
        coming = self._covering(view.union(view.move(right, down)))
        missing = [tile for tile in coming if tile not in self._pictures and tile not in self._kept]

        def remoteness(tile: Tile) -> float:
            across, down = (Vector(*tile) + Vector(0.5, 0.5)) * self._pixels - Vector(*view.center)
            return max(abs(across) - view.width / 2, abs(down) - view.height / 2)

        if self._begun:
            self._paint_a_stage(next(iter(self._begun)))
        elif missing:
            self._paint_a_stage(min(missing, key=remoteness))
        return bool(missing or self._begun)

    def keep(self, top_left: Vector) -> None:
        """Keeps this view for good. It is for the starting grid, so that a restart is quick."""
        for tile in self._covering(self._view(top_left)):
            self._kept[tile] = self._picture(tile)

    def sketch(self, picture: Surface, tile: Tile, units: int) -> None:
        """Copies whatever is already painted of a square `units` wide onto a picture of it."""
        tile_column, tile_row = tile
        side = int(units * self._scale)
        area = Rect(tile_column * side, tile_row * side, side, side)
        zoom = picture.width / side
        for column, row in self._covering(area):
            if chunk := self._pictures.get((column, row)) or self._kept.get((column, row)):
                box = chunk.get_rect(topleft=(column * self._pixels, row * self._pixels))
                shared = box.clip(area)
                part = chunk.subsurface(shared.move(-box.left, -box.top))
                corner = ((shared.left - area.left) * zoom, (shared.top - area.top) * zoom)
                picture.blit(pygame.transform.smoothscale_by(part, zoom), corner)

    def _view(self, top_left: Vector) -> Rect:
        """What a viewport shows, in pixels from the world's origin."""
        return Rect(round(top_left.x * self._scale), round(-top_left.z * self._scale), *self._size)

    def _covering(self, view: Rect) -> Iterator[Tile]:
        columns = range(view.left // self._pixels, ceil(view.right / self._pixels))
        rows = range(view.top // self._pixels, ceil(view.bottom / self._pixels))
        return product(columns, rows)

    def _picture(self, tile: Tile) -> Surface:
        if tile in self._kept:
            return self._kept[tile]
        while (picture := self._pictures.get(tile)) is None:
            self._paint_a_stage(tile)
        return picture

    def _paint_a_stage(self, tile: Tile) -> None:
        if tile not in self._begun:
            self._begun[tile] = self._painter(*tile, self._units, self._pixels)
        picture = next(self._begun[tile])
        if picture is not None:
            del self._begun[tile]
            self._pictures.add(tile, picture)
