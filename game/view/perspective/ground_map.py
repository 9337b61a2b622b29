"""The painted ground at one level of detail, which can be read along any straight lines."""

from functools import lru_cache
from itertools import product
from math import ceil, floor

import numpy as np
from pygame import Surface

from game.geometry.vector import clamp
from game.view.ground.sheet import Sheet, Tile
from game.view.pictures import stamp
from game.view.projection import Projection
from game.view.scenery.ribbons import Field
from game.view.surfaces import surface_over
from game.view.world_canvas import Mark

MAX_TILES = 8  # along each side of the part of a map that one frame can read
MAY_SHOW = 0.8  # tiles from the view's edge to the centre of one whose corner may still be in it
SIDE_SLANT = 0.65  # turns a distance sideways into one square to the view's slanting side
BATCH = 12_000  # samples read at a time, so that the sums stay in the processor's cache
WRAP = 2**32  # a map's side as a 32-bit number, which wraps round by itself
Pair = tuple[float, float]


class GroundMap(Sheet):
    def __init__(self, units: int, pixels: int, tiles: int) -> None:
        self.side = tiles * pixels
        self._memory = np.zeros((self.side, self.side), "u4")
        super().__init__(_surface_of(self._memory), units, pixels)
        self._tiles_read = min(tiles, MAX_TILES)
        self.widest_row = (self._tiles_read - 1) * units
        self.painted: set[Tile] = set()  # the others that it holds are only stand-ins so far

    def in_view(
        self, projection: Projection, aheads: Pair, depths: Pair
    ) -> list[tuple[float, Tile]]:
        """The unpainted tiles in a band of rows, each after how many tiles outside it it lies."""
        eye, forward = (
            complex(projection.eye.x, -projection.eye.z),
            complex(projection.forward.x, -projection.forward.z),
        )
        near, far = aheads
        widths = [depth * projection.size[0] / 2 / projection.focal for depth in depths]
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

    def read(self, lines: Field, count: int, gap: float, is_blended: bool) -> Surface:
        """For each line, which is a start and a step: `count` samples, `gap` steps apart."""
        unit, pixel = WRAP * self.scale / self.side, WRAP // self.side + 1
        whole = (lines * (unit, unit, unit * gap, unit * gap)).astype("i8").astype("u4")
        starts, steps = whole.T.reshape(2, 2, -1, 1)
        if is_blended:
            places = steps * _counting(count)
            places += starts - pixel // 2
            places //= pixel // 256 + 1
            return _blended(self._memory, places)
        pixels, batch = np.empty((len(lines), count), "u4"), BATCH // count + 1
        for top in range(0, len(lines), batch):
            rows = slice(top, top + batch)
            column, row = places = steps[:, rows] * _counting(count)
            places += starts[:, rows]
            places //= pixel
            row *= self.side
            row += column
            self._memory.take(row, out=pixels[rows], mode="wrap")
        return _surface_of(pixels)


@lru_cache(maxsize=8)
def _counting(count: int) -> Field:
    return np.arange(count, dtype="u4")


def _surface_of(pixels: Field) -> Surface:
    """It shares the array's memory."""
    return surface_over(pixels, (pixels.shape[1], len(pixels)))


def _span(places: list[float], most: int) -> range:
    """The tiles along one axis that these places lie in or near."""
    low, high = min(places), max(places)
    first = round((low + high - most) / 2)
    return range(max(first, floor(low - 0.5)), min(first + most, ceil(high + 0.5)))


def _blended(source: Field, places: Field) -> Surface:
    """Mixes the four pixels round each place, which is in 256ths of a pixel.

    A blit mixes much faster than numpy, so each share is written as an opacity.
    """
    (column, row), (across, down) = places >> 8, places.astype("u1")
    side, height = len(source), len(row)
    neighbours = np.array((0, side, 1, side + 1)).reshape(4, 1, 1)
    pixels = source.take(row * side + column + neighbours, mode="wrap")
    opacities = pixels.view("u1")[..., 3::4]
    left, right = map(_surface_of, pixels.reshape(2, 2 * height, -1))
    opacities[2:] = across
    left.blit(right)
    opacities[1] = down
    above = _surface_of(pixels[0])
    above.blit(_surface_of(pixels[1]))
    return above
