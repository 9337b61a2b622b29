"""The ground from any angle, by Mode 7: each row of the picture is a straight line on a map.

Near rows need fine detail and far rows need a wide area, so there are three maps, each twice as
coarse as the last, which scroll with the camera. Such a set of maps is called a clipmap.
"""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from math import hypot, inf
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.geometry.vector import clamp
from game.view.ground.painter import paint, stands
from game.view.ground.square import Tile
from game.view.perspective.mode7.chasm_walls import ChasmWalls
from game.view.perspective.mode7.ground_map import GroundMap, Pair
from game.view.projection import Projection
from game.view.scenery.ribbons import Field
from game.view.scenery.scenery import Scenery
from game.view.world_canvas import Mark, WorldCanvas


class Detail(NamedTuple):
    """The size of one map."""

    units: int  # along a tile
    pixels: int  # along a tile
    tiles: int  # along the map


class Band(NamedTuple):
    """How some rows of the picture are read: at every so many pixels, and then enlarged."""

    gap: int  # pixels between samples
    row_gap: int = 1
    min_block: float = 0.0  # it is for rows in which one of the map's pixels is at least this wide
    is_blended: bool = False


class Zone(NamedTuple):
    """The rows of one frame that are read from one map."""

    ground_map: GroundMap
    coarser: GroundMap | None  # the next map
    bands: tuple[Band, ...]
    top: int  # its first row
    bottom: int  # the row after its last
    aheads: Pair  # units along the ground from the eye, at the bottom and at the top
    depths: Pair  # likewise


DETAILS = (
    Detail(units=16, pixels=160, tiles=6),
    Detail(units=32, pixels=128, tiles=7),
    Detail(units=64, pixels=80, tiles=9),
)
FULL_WIDTH = 1280  # pixels: a narrower viewport has smaller maps
MIN_MAP_SHARE = 0.5  # of their full size
PIXEL_STEP = 16  # a tile's side is a multiple of this
MAX_OUTSIDE = 0.25  # tiles outside the view, beyond which a coarser map's picture will do
SPARE_ROWS = 1  # below the picture, to enlarge its last rows toward
MIN_SLOPE = 1e-4  # of a line of sight, so that rows above the horizon do not divide by zero
TILES_PER_FRAME = 2  # a batch in one frame is cheaper than the same tiles one at a time
BACKLOG = 16  # tiles waiting, above which one more is painted in each frame
NEAR_BANDS = (  # from near to far
    Band(gap=8, row_gap=6, min_block=4.2, is_blended=True),
    Band(gap=5, row_gap=3, min_block=2.6, is_blended=True),
    Band(gap=4),
)
# Far ground is foreshortened into level streaks, which need every row but few columns.
LOW_BANDS = (NEAR_BANDS, (Band(gap=5),), (Band(gap=8),))  # for each map
STEEP_BANDS = (Band(gap=3, row_gap=2), Band(gap=3))  # the second takes an odd row that is left over
Sketcher = Callable[[Surface, Tile, int], None]  # draws what it knows of a tile, given its units


def details_for(width: int) -> list[Detail]:
    """The maps for a viewport this many pixels wide."""
    share = clamp(width / FULL_WIDTH, MIN_MAP_SHARE, 1.0)
    return [
        detail._replace(pixels=PIXEL_STEP * round(detail.pixels * share / PIXEL_STEP))
        for detail in DETAILS
    ]


class GroundClipmap:
    """One camera's maps, from the finest to the coarsest."""

    def __init__(self, scenery: Scenery, width: int) -> None:
        self._scenery = scenery
        self._maps = [GroundMap(*detail) for detail in details_for(width)]
        self._chasm_walls = ChasmWalls(scenery)
        self._waiting = 0  # tiles that the last frame had no time for
        self._budget = 0.0  # tiles that this frame may still paint

    def draw(
        self,
        canvas: WorldCanvas,
        *,
        is_cut: bool,
        max_tiles: float,
        is_steep: bool,
        sketch: Sketcher | None,
    ) -> None:
        """Except after a cut it paints only a few tiles, and never more than `max_tiles`."""
        projection, surface = canvas.projection, canvas.surface
        ranges, lines = _ground_under_rows(projection)
        zones = self._zones(projection, ranges, is_steep)

        self._budget = inf if is_cut else min(self._usual_budget(), max_tiles)
        self._waiting = 0
        _, middle, _ = self._maps
        for zone in reversed(zones):  # the coarsest first, since it stands in for the others
            # After a cut, the middle distance is the slowest part, and can sharpen in a moment.
            can_wait = is_cut and zone.ground_map is middle and bool(middle.held)
            for outside, tile in zone.ground_map.in_view(projection, zone.aheads, zone.depths):
                is_marginal = not is_steep and (can_wait or outside > MAX_OUTSIDE)
                self._fill(zone, tile, is_marginal, sketch)

        # Every strip is read first. Enlarging one would empty the processor's caches in between.
        strips: list[tuple[Surface, Rect]] = []
        for zone in zones:
            # Marks are drawn on the map, and rubbed out again once it has been read.
            covered = zone.ground_map.put(_marks_in(zone, canvas) if zone.coarser else [])
            strips += _read_strips(zone, projection, lines)
            for area, before in reversed(covered):
                area[:] = before
        self._chasm_walls.draw(strips, projection)
        for samples, box in strips:
            smoothscale(samples, box.size, surface.subsurface(box))

        horizon = max(0, projection.horizon)
        end_of_maps = zones[-1].top if zones else surface.height
        beyond_the_maps = (0, horizon, surface.width, max(0, end_of_maps - horizon))
        surface.fill(canvas.theme.ground_colour, beyond_the_maps)

    def _zones(self, projection: Projection, ranges: Field, is_steep: bool) -> list[Zone]:
        """From near to far. Each map serves the rows up to the first that is wider than it is."""
        width, bottom = projection.size
        depth_per_width = projection.focal / hypot(width, bottom)
        zones = []
        for ground_map, coarser, low_bands in zip_longest(self._maps, self._maps[1:], LOW_BANDS):
            top = projection.row_at(ground_map.widest_row * depth_per_width)
            if top < bottom:
                bands = STEEP_BANDS if is_steep else low_bands
                aheads, depths = zip(ranges[bottom].tolist(), ranges[top].tolist(), strict=True)
                zones.append(Zone(ground_map, coarser, bands, top, bottom, aheads, depths))
            bottom = top
        return zones

    def _usual_budget(self) -> int:
        if self._waiting < TILES_PER_FRAME:
            return 0
        return TILES_PER_FRAME + 1 if self._waiting > BACKLOG else TILES_PER_FRAME

    def _fill(self, zone: Zone, tile: Tile, is_marginal: bool, sketch: Sketcher | None) -> None:
        """Paints a tile if there is time, or else makes do with the coarser map's picture of it."""
        ground_map, coarser = zone.ground_map, zone.coarser
        has_stand_in = coarser is not None and coarser.has_quarter(tile)
        if not (is_marginal and has_stand_in):
            if self._budget > 0:
                self._budget -= 1
                picture = paint(self._scenery, *tile, ground_map.units, ground_map.pixels, stands)
                ground_map.claim(tile).blit(picture)
                ground_map.painted.add(tile)
                return
            # A tile with no stand-in counts as a full batch, so that the next frame paints it.
            self._waiting += 1 if has_stand_in else TILES_PER_FRAME
        if tile not in ground_map.held:
            slot = ground_map.claim(tile)
            if coarser and has_stand_in:
                smoothscale(coarser.quarter(tile), slot.size, slot)
            else:
                slot.fill(self._scenery.theme.ground_colour)
            if sketch:
                sketch(slot, tile, ground_map.units)


def _marks_in(zone: Zone, canvas: WorldCanvas) -> list[Mark]:
    eye, forward = canvas.projection.eye, canvas.projection.forward
    near, far = zone.aheads
    return [
        mark
        for mark in canvas.marks
        if near - mark.radius < (mark.position - eye).dot(forward) < far + mark.radius
    ]


def _ground_under_rows(projection: Projection) -> tuple[Field, Field]:
    """For each row: its distance ahead and its depth; then the spot under its first pixel, and the
    step to the next, both as east and south.
    """
    below = (
        np.arange(projection.size[1] + SPARE_ROWS) + (0.5 - projection.centre[1])
    ) / projection.focal
    depths = projection.eye_height / np.maximum(
        projection.sine + below * projection.cosine, MIN_SLOPE
    )
    ranges = np.array((depths * (projection.cosine - below * projection.sine), depths)).T
    step = projection.forward.right() * (1 / projection.focal)
    left = step * (0.5 - projection.centre[0])
    forward = projection.forward
    for_each_unit = np.array(((forward.x, -forward.z, 0, 0), (left.x, -left.z, step.x, -step.z)))
    return ranges, ranges @ for_each_unit + (projection.eye.x, -projection.eye.z, 0, 0)


def _read_strips(
    zone: Zone, projection: Projection, lines: Field
) -> Iterator[tuple[Surface, Rect]]:
    """For each band: a small picture, and the part of the view that it is to be enlarged to."""
    width, _ = projection.size
    bottom = zone.bottom
    for band in zone.bands:
        limit = zone.top
        if band.min_block:
            furthest = projection.focal / (band.min_block * zone.ground_map.scale)
            limit = max(limit, projection.row_at(furthest))
        rows = (bottom - limit) // band.row_gap
        if rows > 0:
            top = bottom - rows * band.row_gap
            columns = width // band.gap
            # Enlarging needs one more sample than there are gaps.
            end = bottom + 1 if band.row_gap > 1 else bottom
            picked = lines[top : end : band.row_gap]
            samples = zone.ground_map.read(picked, columns + 1, width / columns, band.is_blended)
            yield samples, Rect(0, top, width, bottom - top)
            bottom = top
