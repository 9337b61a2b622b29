"""The painted ground at one level of detail, which can be read along any straight lines."""

from itertools import product
from math import ceil, floor

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import clamp
from game.view.camera import Lens
from game.view.world.canvas import Mark
from game.view.world.pictures import stamp
from game.view.world.ribbons import Field
from game.view.world.sheet import Sheet, Tile

MOST_TILES = 8  # along each side of the part of a map that one frame can read
MAY_SHOW = 0.8  # tiles from the view's edge to the centre of one whose corner may still be in it
SIDE_SLANT = 0.65  # turns a distance sideways into one square to the view's slanting side
BATCH = 12_000  # samples read at a time, so that the sums stay in the processor's cache
WRAP = 2**32  # a map's side as a 32-bit number, which wraps round by itself
Pair = tuple[float, float]


class GroundMap(Sheet):
    def __init__(self, units: int, pixels: int, tiles: int) -> None:
        self.side = tiles * pixels
        # numpy asks the system for large pages, which make scattered reading faster.
        self._memory = np.zeros((self.side, self.side), "u4")
        super().__init__(
            pygame.image.frombuffer(self._memory.data, (self.side,) * 2, "BGRA"), units, pixels
        )
        self._tiles_read = min(tiles, MOST_TILES)
        self.widest_row = (self._tiles_read - 1) * units
        self.painted: set[Tile] = set()  # the others that it holds are only stand-ins so far

    def in_view(self, lens: Lens, aheads: Pair, depths: Pair) -> list[tuple[float, Tile]]:
        """The unpainted tiles in a band of rows, each after how many tiles outside it it lies."""
        eye, forward = complex(lens.eye.x, -lens.eye.z), complex(lens.forward.x, -lens.forward.z)
        near, far = aheads
        widths = [depth * lens.size[0] / 2 / lens.focal for depth in depths]
        corners = [
            (eye + forward * complex(ahead, way * half)) / self.units
            for ahead, half in zip(aheads, widths, strict=True)
            for way in (1, -1)
        ]
        columns, rows = (
            _span([getattr(each, axis) for each in corners], self._tiles_read)
            for axis in ("real", "imag")
        )
        self.painted &= self.held
        wanted = []
        for tile in set(product(columns, rows)) - self.painted:
            local = (complex(tile[0] + 0.5, tile[1] + 0.5) * self.units - eye) / forward
            outside = max(near - local.real, local.real - far)
            if outside < MAY_SHOW * self.units:
                share = clamp((local.real - near) / (far - near), 0.0, 1.0)
                aside = abs(local.imag) - widths[0] - (widths[1] - widths[0]) * share
                if (outside := max(outside, aside * SIDE_SLANT)) < MAY_SHOW * self.units:
                    wanted.append((outside / self.units, tile))
        return sorted(wanted)

    def quarter(self, tile: Tile) -> Surface | None:
        """What this map holds of a tile of the next finer one."""
        (column, row), half = tile, self.pixels // 2
        if (parent := (column // 2, row // 2)) not in self.held:
            return None
        return self.picture(parent).subsurface(column % 2 * half, row % 2 * half, half, half)

    def put(self, marks: list[Mark]) -> list[tuple[Field, Field]]:
        """Draws marks on the map, and gives each area that they cover with what it was before."""
        covered, bounds = [], self.surface.get_rect()
        for position, _, picture, opacity in marks:
            image = picture(self.scale)
            x, y = position.x * self.scale % self.side, -position.z * self.scale % self.side
            box = image.get_rect(center=(round(x), round(y)))
            # Near an edge, part of it belongs at the opposite edge.
            for shift in [(0, 0)] if bounds.contains(box) else product(*[(-1, 0, 1)] * 2):
                spot = box.move(shift[0] * self.side, shift[1] * self.side)
                if part := spot.clip(bounds):
                    area = self._memory[part.top : part.bottom, part.left : part.right]
                    covered.append((area, area.copy()))
                    stamp(self.surface, image, *spot.center, opacity)
        return covered

    def read(self, starts: Field, steps: Field, count: int, is_blended: bool) -> Surface:
        """A row of pixels for each start and step, which are complex numbers in units."""
        ends = np.array((starts, steps)).conjugate().view(float).reshape(2, -1, 2, 1)
        whole = (ends * (WRAP * self.scale / self.side)).astype("i8").astype("u4")
        (start, step), across = whole.swapaxes(1, 2), np.arange(count, dtype="u4")
        picture, pixel = Surface((count, len(starts))), WRAP // self.side + 1
        target, batch = pygame.surfarray.pixels2d(picture).T, BATCH // count + 1
        for top in range(0, len(starts), batch):
            rows = slice(top, top + batch)
            places = step[:, rows] * across
            places += start[:, rows]
            if is_blended:
                target[rows] = _blended(self._memory, (places - pixel // 2) // (pixel // 16 + 1))
            else:
                places //= pixel
                places[1] *= self.side
                places[1] += places[0]
                self._memory.take(places[1], out=target[rows], mode="wrap")
        return picture


def _span(places: list[float], most: int) -> range:
    """The tiles along one axis that these places lie in or near."""
    low, high = min(places), max(places)
    first = round((low + high - most) / 2)
    return range(max(first, floor(low - 0.5)), min(first + most, ceil(high + 0.5)))


def _blended(source: Field, sixteenths: Field) -> Field:
    """Mixes the four pixels round each place. Red and blue lie far enough apart to share a sum."""
    (column, row), shares, side = sixteenths >> 4, sixteenths & 15, len(source)
    neighbours = np.array((0, 1, side, side + 1)).reshape(2, 2, 1, 1)
    pixels = source.take(row * side + column + neighbours, mode="wrap")
    across, down = np.stack((16 - shares, shares), axis=1)
    weights = down[:, None] * across
    red_blue = ((pixels & 0xFF00FF) * weights).sum(axis=(0, 1), dtype="u4")
    green = ((pixels & 0x00FF00) * weights).sum(axis=(0, 1), dtype="u4")
    return np.asarray((red_blue & 0xFF00FF00 | green & 0x00FF0000) >> 8)
