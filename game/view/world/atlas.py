"""The ground from any angle: each row of the picture is read from a map of suitable detail."""

from itertools import product
from math import hypot

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import clamp
from game.view.camera import Lens
from game.view.world.canvas import STEEP, Canvas, Mark
from game.view.world.chunks import Chunks
from game.view.world.painter import paint
from game.view.world.ribbons import Field
from game.view.world.site import Site, Thing

TILES = 8  # along each side of a map
DETAILS = ((16, 176), (32, 128), (64, 80))  # a tile's units and pixels
FULL_WIDTH = 1280  # pixels: a narrower viewport has smaller maps
BACKLOG = 8  # for so many tiles that are waiting, one more is painted in each frame
MOST_TILES = 3  # in a frame
# From near to far: the least screen pixels to one of the map's, the gaps between samples across
# and down, and whether each sample is blended.
NEAR_BANDS = ((4.5, 8, 6, True), (2.6, 4, 3, True), (0.0, 2, 1, False))
FAR_BANDS, STEEP_BANDS = ((0.0, 2, 1, False),), ((0.0, 3, 2, False), (0.0, 3, 1, False))
GROUNDED = ("props/oasis", "props/refinery", "props/flare_stack")  # painted as well as stood up
WRAP = 2**32  # a map's side as a 32-bit number, which wraps round by itself
Pair = tuple[float, float]


def details(width: int) -> list[tuple[int, int]]:
    share = min(1.0, max(0.5, width / FULL_WIDTH))
    return [(units, 16 * round(pixels * share / 16)) for units, pixels in DETAILS]


def _stands(thing: Thing) -> bool:
    return thing.height > 0 and thing.sprite not in GROUNDED


class Map:
    """A window on the world that wraps round, so that moving it never copies anything."""

    def __init__(self, units: int, pixels: int) -> None:
        self.units, self.pixels, self.scale = units, pixels, pixels / units
        self.side = TILES * pixels
        self.surface = Surface((self.side, self.side))
        self.held: dict[tuple[int, int], tuple[int, int]] = {}  # the tile in each slot
        self.rough: set[tuple[int, int]] = set()  # slots that hold only a stand-in so far

    def tile(self, column: int, row: int) -> Surface:
        corner = (column % TILES * self.pixels, row % TILES * self.pixels)
        return self.surface.subsurface(corner, (self.pixels, self.pixels))

    def in_view(self, lens: Lens, aheads: Pair, depths: Pair) -> list[tuple[int, int]]:
        """The unpainted tiles that a band of rows shows or soon may, the most central first."""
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
        left, top = (
            round((min(axis) + max(axis) - TILES) / 2)
            for axis in ([each.real for each in corners], [each.imag for each in corners])
        )
        wanted = []
        for row, column in product(range(top, top + TILES), range(left, left + TILES)):
            if (
                self.held.get(slot := (column % TILES, row % TILES)) != (column, row)
                or slot in self.rough
            ):
                local = (complex(column + 0.5, row + 0.5) * self.units - eye) / forward
                share = clamp((local.real - near) / (far - near), 0.0, 1.0)
                aside = abs(local.imag) - widths[0] - (widths[1] - widths[0]) * share
                outside = max(near - local.real, local.real - far, aside * 0.65)
                if outside < 0.85 * self.units:
                    wanted.append((outside, (column, row)))
        return [tile for _, tile in sorted(wanted)]

    def stand_in(self, column: int, row: int, coarser: "Map | None", site: Site) -> None:
        slot, parent = (column % TILES, row % TILES), (column // 2, row // 2)
        self.held[slot] = (column, row)
        self.rough.add(slot)
        if coarser and coarser.held.get((parent[0] % TILES, parent[1] % TILES)) == parent:
            half = coarser.pixels // 2
            part = coarser.tile(*parent).subsurface(column % 2 * half, row % 2 * half, half, half)
            self.tile(column, row).blit(pygame.transform.smoothscale(part, (self.pixels,) * 2))
        else:
            self.tile(column, row).fill(site.theme.ground_colour)

    def put(self, marks: list[Mark]) -> list[tuple[Surface, pygame.Rect]]:
        """Draws marks on the map, and gives the blits that rub them out again."""
        covered, bounds = [], self.surface.get_rect()
        for position, _, picture, opacity in marks:
            image = picture(self.scale)
            left = round(position.x * self.scale - image.width / 2) % self.side
            top = round(-position.z * self.scale - image.height / 2) % self.side
            image.set_alpha(int(255 * min(1.0, opacity)))
            for x in (left, left - self.side):
                for y in (top, top - self.side):
                    if box := image.get_rect(topleft=(x, y)).clip(bounds):
                        covered.append((self.surface.subsurface(box).copy(), box))
                        self.surface.blit(image, (x, y))
            image.set_alpha(255)
        return covered[::-1]

    def read(self, starts: Field, steps: Field, count: int, is_smooth: bool) -> Surface:
        """A row of pixels for each start and step, which are complex numbers in units."""
        ends = np.stack((starts, steps)).conjugate().view(float).reshape(2, -1, 2, 1)
        start, step = (
            (ends * (WRAP / (TILES * self.units))).astype("i8").astype("u4").swapaxes(1, 2)
        )
        places = step * np.arange(count, dtype="u4")
        places += start
        picture = Surface((count, len(starts)))
        source, target = (pygame.surfarray.pixels2d(each).T for each in (self.surface, picture))
        if is_smooth:
            target[:] = _blended(
                source, (places - WRAP // self.side // 2) // (WRAP // self.side // 16 + 1)
            )
        else:
            places //= WRAP // self.side + 1
            source.take(places[1] * self.side + places[0], out=target, mode="wrap")
        return picture


def _blended(source: Field, sixteenths: Field) -> Field:
    """Mixes the four pixels round each place. Red and blue lie far enough apart to share a sum."""
    (column, row), (across, down), side = sixteenths >> 4, sixteenths & 15, len(source)
    index, red_blue, green = (row * side + column).astype(np.intp), 0, 0
    for below, share in ((0, 16 - down), (side, down)):
        for beside, part in ((0, 16 - across), (1, across)):
            pixels, weight = source.take(index + (below + beside), mode="wrap"), share * part
            red_blue += (pixels & 0xFF00FF) * weight
            green += (pixels & 0x00FF00) * weight
    return np.asarray((red_blue & 0xFF00FF00 | green & 0x00FF0000) >> 8)


class Atlas:
    """One camera's maps, from the finest to the coarsest."""

    def __init__(self, chunks: Chunks, width: int) -> None:
        self.chunks, self.site, self.width = chunks, chunks.site, width
        self._waiting = 0
        self.maps = [Map(*each) for each in details(width)]

    def draw(self, canvas: Canvas, is_patient: bool) -> Field:
        """Gives each row's depth. Unless it `is_patient`, it paints only a few tiles a frame."""
        lens, (width, height) = canvas.lens, canvas.lens.size
        below = (np.arange(height + 12) + 0.5 - lens.centre[1]) / lens.focal
        depths = lens.eye_height / np.maximum(lens.sine + below * lens.cosine, 1e-4)
        aheads = depths * (lens.cosine - below * lens.sine)
        spans = depths[:height] * (hypot(width, height) / lens.focal)
        ends = [height, *(int((spans > (TILES - 1) * each.units).sum()) for each in self.maps)]
        sky = max(0, lens.horizon)
        canvas.surface.fill(canvas.theme.ground_colour, (0, sky, width, max(0, ends[-1] - sky)))
        budget, coarser = (
            float("inf") if is_patient else min(MOST_TILES, 1 + self._waiting // BACKLOG),
            None,
        )
        self._waiting = 0
        for chart, top, bottom in reversed(list(zip(self.maps, ends[1:], ends, strict=False))):
            if top < bottom:
                near, far = float(aheads[bottom]), float(aheads[top])
                tiles = chart.in_view(lens, (near, far), (depths[bottom], depths[top]))
                budget -= self._fill(chart, tiles, coarser, budget)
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
                chart.surface.fblits(covered)
            coarser = chart
        return np.asarray(depths[:height])

    def _fill(
        self, chart: Map, tiles: list[tuple[int, int]], coarser: Map | None, budget: float
    ) -> float:
        """Gives the number of tiles painted."""
        spent = 0.0
        for column, row in tiles:
            slot = (column % TILES, row % TILES)
            if spent < budget:
                tile = paint(self.site, column, row, chart.units, chart.pixels, _stands)
                chart.tile(column, row).blit(tile)
                chart.held[slot] = (column, row)
                chart.rough.discard(slot)
                spent += 1
                continue
            self._waiting += 1
            if chart.held.get(slot) != (column, row):
                chart.stand_in(column, row, coarser, self.site)
                self.chunks.sketch(chart.tile(column, row), column, row, chart.units)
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
