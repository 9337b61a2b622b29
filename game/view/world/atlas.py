"""The ground from any angle: each row of the picture is read from a map of suitable detail."""

from itertools import product
from math import ceil, floor, hypot

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import clamp
from game.view.camera import Lens
from game.view.world.canvas import STEEP, Canvas, Mark
from game.view.world.chunks import AT_ONCE, Chunks
from game.view.world.painter import paint, stands
from game.view.world.pictures import stamp
from game.view.world.ribbons import Field
from game.view.world.sheet import Sheet, Tile
from game.view.world.site import Site

TILES = 8  # along each side of the part of a map that one frame can read
# A tile's units and pixels, and the tiles along a side. Far ground comes round again and again.
DETAILS = ((16, 160, 8), (32, 128, 8), (64, 80, 11))
FULL_WIDTH = 1280  # pixels: a narrower viewport has smaller maps
# Tiles from the view's edge to the centre of the last that may show, and that is worth painting.
MAY_SHOW, WORTH_PAINTING = 0.8, 0.25
AFTER_A_CUT = 20  # tiles painted at once, as on a restart
BACKLOG = 16  # tiles waiting, above which one more is painted in each frame
# From near to far: the least screen pixels to one of the map's, the gaps between samples across
# and down, and whether each sample is blended.
NEAR_BANDS = ((4.2, 8, 6, True), (2.6, 5, 3, True), (0.0, 3, 1, False))
FAR_BANDS, STEEP_BANDS = ((0.0, 3, 1, False),), ((0.0, 3, 2, False), (0.0, 3, 1, False))
BATCH = 12_000  # samples read at a time, so that the sums stay in the processor's cache
WRAP = 2**32  # a map's side as a 32-bit number, which wraps round by itself
Pair = tuple[float, float]


def details(width: int) -> list[tuple[int, int, int]]:
    share = min(1.0, max(0.5, width / FULL_WIDTH))
    return [(units, 16 * round(pixels * share / 16), tiles) for units, pixels, tiles in DETAILS]


class Map(Sheet):
    def __init__(self, units: int, pixels: int, tiles: int) -> None:
        self.side = tiles * pixels
        # numpy asks the system for large pages, which make scattered reading faster.
        self._memory = np.zeros((self.side, self.side), "u4")
        super().__init__(
            pygame.image.frombuffer(self._memory.data, (self.side,) * 2, "BGRA"), units, pixels
        )
        self.painted: set[Tile] = set()  # the others that it holds are only stand-ins so far

    def in_view(self, lens: Lens, aheads: Pair, depths: Pair) -> list[tuple[float, Tile]]:
        """The unpainted tiles in a band of rows, after how far outside it each one's centre is."""
        eye, forward = complex(lens.eye.x, -lens.eye.z), complex(lens.forward.x, -lens.forward.z)
        (near, far), widths = (
            aheads,
            [float(each) * lens.size[0] / 2 / lens.focal for each in depths],
        )
        ends = zip(aheads, widths, strict=True)
        corners = [
            (eye + forward * complex(ahead, way * half)) / self.units
            for ahead, half in ends
            for way in (1, -1)
        ]
        columns, rows = (
            _span([getattr(each, axis) for each in corners]) for axis in ("real", "imag")
        )
        self.painted &= self.held
        wanted = []
        for tile in set(product(columns, rows)) - self.painted:
            local = (complex(tile[0] + 0.5, tile[1] + 0.5) * self.units - eye) / forward
            outside = max(near - local.real, local.real - far)
            if outside < MAY_SHOW * self.units:
                share = clamp((local.real - near) / (far - near), 0.0, 1.0)
                aside = abs(local.imag) - widths[0] - (widths[1] - widths[0]) * share
                if (outside := max(outside, aside * 0.65)) < MAY_SHOW * self.units:
                    wanted.append((outside, tile))
        return sorted(wanted)

    def stand_in(self, tile: Tile, coarser: "Map | None", site: Site) -> None:
        (column, row), slot = tile, self.claim(tile)
        if coarser and (parent := (column // 2, row // 2)) in coarser.held:
            half = coarser.pixels // 2
            part = coarser.picture(parent).subsurface(column % 2 * half, row % 2 * half, half, half)
            pygame.transform.smoothscale(part, slot.size, slot)
        else:
            slot.fill(site.theme.ground_colour)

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

    def read(self, starts: Field, steps: Field, count: int, is_smooth: bool) -> Surface:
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
            if is_smooth:
                target[rows] = _blended(self._memory, (places - pixel // 2) // (pixel // 16 + 1))
            else:
                places //= pixel
                places[1] *= self.side
                places[1] += places[0]
                self._memory.take(places[1], out=target[rows], mode="wrap")
        return picture


def _span(places: list[float]) -> range:
    """The tiles along one axis that these places lie in or near."""
    low, high = min(places), max(places)
    first = round((low + high - TILES) / 2)
    return range(max(first, floor(low - 0.5)), min(first + TILES, ceil(high + 0.5)))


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


class Atlas:
    """One camera's maps, from the finest to the coarsest."""

    def __init__(self, site: Site, width: int) -> None:
        self.site = site
        self._waiting = 0
        self.maps = [Map(*each) for each in details(width)]

    def draw(self, canvas: Canvas, is_cut: bool, chunks: Chunks | None) -> Field:
        """Gives each row's depth. `chunks` lend what they have painted to the stand-ins."""
        lens, (width, height) = canvas.lens, canvas.lens.size
        below = (np.arange(height + 12) + 0.5 - lens.centre[1]) / lens.focal
        depths = lens.eye_height / np.maximum(lens.sine + below * lens.cosine, 1e-4)
        aheads = depths * (lens.cosine - below * lens.sine)
        spans = depths[:height] * (hypot(width, height) / lens.focal)
        ends = [height, *(int((spans > (TILES - 1) * each.units).sum()) for each in self.maps)]
        sky = max(0, lens.horizon)
        canvas.surface.fill(canvas.theme.ground_colour, (0, sky, width, max(0, ends[-1] - sky)))
        budget, coarser = self._budget(is_cut), None
        self._waiting = 0
        for chart, top, bottom in reversed(list(zip(self.maps, ends[1:], ends, strict=False))):
            if top < bottom:
                near, far = float(aheads[bottom]), float(aheads[top])
                tiles = chart.in_view(lens, (near, far), (depths[bottom], depths[top]))
                budget -= self._fill(chart, tiles, coarser, budget, chunks)
                marks = [
                    mark
                    for mark in canvas.marks
                    if coarser
                    and near - mark.radius
                    < (mark.position - lens.eye).dot(lens.forward)
                    < far + mark.radius
                ]
                covered = chart.put(marks)
                _draw_rows(canvas, chart, range(top, bottom), aheads, depths)
                for area, before in reversed(covered):
                    area[:] = before
            coarser = chart
        return np.asarray(depths[:height])

    def _budget(self, is_cut: bool) -> int:
        """How many tiles may be painted in this frame."""
        if is_cut:
            return AFTER_A_CUT if self.maps[0].held else TILES**2 * len(self.maps)
        return 0 if self._waiting < AT_ONCE else AT_ONCE + (self._waiting > BACKLOG)

    def _fill(
        self,
        chart: Map,
        tiles: list[tuple[float, Tile]],
        coarser: Map | None,
        budget: int,
        chunks: Chunks | None,
    ) -> int:
        """Gives the number of tiles painted."""
        spent = 0
        for outside, tile in tiles:
            is_wanted = outside < WORTH_PAINTING * chart.units
            if is_wanted and spent < budget:
                chart.claim(tile).blit(paint(self.site, *tile, chart.units, chart.pixels, stands))
                chart.painted.add(tile)
                spent += 1
                continue
            self._waiting += is_wanted
            if tile not in chart.held:
                chart.stand_in(tile, coarser, self.site)
                if chunks:
                    chunks.sketch(chart.picture(tile), tile, chart.units)
        return spent


def _draw_rows(canvas: Canvas, chart: Map, rows: range, aheads: Field, depths: Field) -> None:
    """Where a map's pixels would show as blocks, it is read sparsely and then enlarged."""
    lens, width, bottom = canvas.lens, canvas.lens.size[0], rows.stop
    eye, forward = (complex(each.x, each.z) for each in (lens.eye, lens.forward))
    across = depths * (forward * -1j / lens.focal)
    starts = eye + forward * aheads + across * (0.5 - lens.centre[0])
    bands = (
        STEEP_BANDS
        if lens.sine > STEEP
        else NEAR_BANDS
        if chart.units == DETAILS[0][0]
        else FAR_BANDS
    )
    for block, gap, row_gap, is_smooth in bands:
        top = rows.start + int(
            (depths[rows.start : bottom] * block * chart.scale > lens.focal).sum()
        )
        if top <= bottom - row_gap:
            top = bottom - (bottom - top) // row_gap * row_gap
            columns, count = width // gap, (bottom - top) // row_gap
            # Enlarging needs one more sample than there are gaps.
            picked = slice(top, top + (count + (row_gap > 1)) * row_gap, row_gap)
            band = chart.read(
                starts[picked], across[picked] * (width / columns), columns + 1, is_smooth
            )
            target = canvas.surface.subsurface(0, top, width, bottom - top)
            pygame.transform.smoothscale(band, target.size, target)
            bottom = top
