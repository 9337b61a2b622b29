"""The painted ground at one level of detail, which can be read along any straight lines.

Reading is texture sampling. Places on the map are fixed-point numbers: whole numbers in which 2³²
stands for the map's side, so that a place past one edge overflows to the opposite edge by itself.
"""

from itertools import product
from math import ceil, floor

import numpy as np
from pygame import Surface

from game.geometry.vector import clamp
from game.view.ground.square import Tile
from game.view.perspective.mode7.sheet import Sheet
from game.view.pictures import stamp
from game.view.projection import Projection
from game.view.scenery.ribbons import Field
from game.view.surfaces import surface_over
from game.view.world_canvas import Mark

MAX_TILES = 8  # along each side of the part of a map that one frame can read
MAY_SHOW = 0.8  # tiles from the view's edge to the centre of one whose corner may still be in it
SIDE_SLANT = 0.65  # turns a distance sideways into one square to the view's slanting side
BATCH = 12_000  # samples read at a time, so that the sums stay in the processor's cache
WRAP = 2**32  # a map's side, in fixed point
SUBPIXELS = 256  # steps across a pixel when blending, one for each value of alpha
ALPHA = slice(3, None, 4)  # every fourth byte of a row of pixels
Pair = tuple[float, float]


class GroundMap(Sheet):
    """A square of tiles round the camera. numpy reads the same memory that pygame paints."""

    def __init__(self, units: int, pixels: int, tiles: int) -> None:
        self.side = tiles * pixels
        self._memory = np.zeros((self.side, self.side), np.uint32)
        super().__init__(_surface_of(self._memory), units, pixels)
        self._tiles_read = min(tiles, MAX_TILES)
        self.widest_row = (self._tiles_read - 1) * units
        self.painted: set[Tile] = set()  # the others that it holds are only stand-ins so far

    def in_view(
        self, projection: Projection, aheads: Pair, depths: Pair
    ) -> list[tuple[float, Tile]]:
        """The unpainted tiles in a band of rows, each after how many tiles outside it it lies.

        On the ground the band is a trapezium. Places are complex numbers, east + south·j, since
        multiplying or dividing by a direction then turns them.
        """
        eye = complex(projection.eye.x, -projection.eye.z)
        forward = complex(projection.forward.x, -projection.forward.z)
        near, far = aheads
        near_half, far_half = (
            depth * projection.size[0] / 2 / projection.focal for depth in depths
        )
        outline = ((near, near_half), (near, -near_half), (far, far_half), (far, -far_half))
        corners = [(eye + forward * complex(*corner)) / self.units for corner in outline]
        columns = _span([corner.real for corner in corners], self._tiles_read)
        rows = _span([corner.imag for corner in corners], self._tiles_read)
        self.painted &= self.held
        wanted = []
        for column, row in set(product(columns, rows)) - self.painted:
            from_eye = (complex(column + 0.5, row + 0.5) * self.units - eye) / forward
            ahead, aside = from_eye.real, abs(from_eye.imag)
            share = clamp((ahead - near) / (far - near), 0.0, 1.0)
            half_width = near_half + (far_half - near_half) * share
            outside = max(near - ahead, ahead - far, (aside - half_width) * SIDE_SLANT) / self.units
            if outside < MAY_SHOW:
                wanted.append((outside, (column, row)))
        return sorted(wanted)

    def has_quarter(self, tile: Tile) -> bool:
        """Whether this map holds the ground of a tile of the next finer one."""
        column, row = tile
        return (column // 2, row // 2) in self.held

    def quarter(self, tile: Tile) -> Surface:
        """This map's picture of a tile of the next finer one."""
        column, row = tile
        half = self.pixels // 2
        parent = self.picture((column // 2, row // 2))
        return parent.subsurface(column % 2 * half, row % 2 * half, half, half)

    def put(self, marks: list[Mark]) -> list[tuple[Field, Field]]:
        """Draws marks on the map, and gives each area that they cover with what it was before."""
        covered = []
        bounds = self.surface.get_rect()
        for position, _, picture, opacity in marks:
            image = picture(self.scale)
            x, y = position.x * self.scale % self.side, -position.z * self.scale % self.side
            box = image.get_rect(center=(round(x), round(y)))
            # Near an edge, part of it belongs at the opposite edge.
            shifts = (0,) if bounds.contains(box) else (-self.side, 0, self.side)
            for shift in product(shifts, shifts):
                spot = box.move(shift)
                if part := spot.clip(bounds):
                    area = self._memory[part.top : part.bottom, part.left : part.right]
                    covered.append((area, area.copy()))
                    stamp(self.surface, image, *spot.center, opacity)
        return covered

    def read(self, lines: Field, count: int, gap: float, is_blended: bool) -> Surface:
        """For each line, which is a start and a step: `count` samples, `gap` steps apart."""
        unit = WRAP * self.scale / self.side  # a world unit, in fixed point
        pixel = WRAP // self.side + 1  # rounded up, so that no place is past the last pixel
        fixed = (lines * (unit, unit, unit * gap, unit * gap)).astype(np.int64).astype(np.uint32)
        starts, steps = fixed.T.reshape(2, 2, -1, 1)  # each holds an east and a south for each line
        counting = np.arange(count, dtype=np.uint32)
        # The sums below work in place (+=, //=), since making new arrays would take longer.
        if is_blended:
            places = steps * counting
            places += starts - pixel // 2
            places //= pixel // SUBPIXELS + 1
            return _blended(self._memory, places)
        pixels = np.empty((len(lines), count), np.uint32)
        batch = BATCH // count + 1
        for top in range(0, len(lines), batch):
            rows = slice(top, top + batch)
            places = steps[:, rows] * counting
            places += starts[:, rows]
            places //= pixel
            column, index = places
            index *= self.side  # a pixel's index is its row times the side, plus its column
            index += column
            self._memory.take(index, out=pixels[rows], mode="wrap")
        return _surface_of(pixels)


def _surface_of(pixels: Field) -> Surface:
    """It shares the array's memory."""
    return surface_over(pixels, (pixels.shape[1], len(pixels)))


def _span(places: list[float], max_tiles: int) -> range:
    """The tiles along one axis that these places lie in or near."""
    low, high = min(places), max(places)
    first = round((low + high - max_tiles) / 2)
    return range(max(first, floor(low - 0.5)), min(first + max_tiles, ceil(high + 0.5)))


def _blended(source: Field, places: Field) -> Surface:
    """Bilinear filtering: mixes the four pixels round each place, which is in subpixels.

    A blit mixes much faster than numpy, so each share is written as an opacity.
    """
    column, row = places // SUBPIXELS
    across, down = places.astype(np.uint8)  # the remainders
    side = len(source)
    height = len(row)
    index = (row * side + column).astype(np.intp)
    # The top left, bottom left, top right and bottom right neighbours. One index finds them all,
    # if it is counted from that many pixels further into the map.
    pixels = np.empty((4, *index.shape), np.uint32)
    for corner, offset in zip(pixels, (0, side, 1, side + 1), strict=True):
        source.ravel()[offset:].take(index, out=corner, mode="wrap")
    opacities = pixels.view(np.uint8)[..., ALPHA]
    left, right = map(_surface_of, pixels.reshape(2, 2 * height, -1))
    opacities[2:] = across
    left.blit(right)  # both rows are now mixed across, and what is left is to mix them down
    opacities[1] = down
    above = _surface_of(pixels[0])
    above.blit(_surface_of(pixels[1]))
    return above
