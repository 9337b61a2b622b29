"""The ground from any angle: each row of the picture is read from a map of suitable detail."""

from math import hypot, inf
from typing import NamedTuple

import numpy as np
import pygame

from game.view.ground.painter import paint, stands
from game.view.ground.sheet import Tile
from game.view.overhead.chunks import AT_ONCE, Chunks
from game.view.perspective.ground_map import GroundMap
from game.view.projection import Projection
from game.view.scenery.ribbons import Field
from game.view.scenery.scenery import Scenery
from game.view.world_canvas import STEEP, Mark, WorldCanvas


class Band(NamedTuple):
    """How some rows of the picture are read."""

    least_block: float  # screen pixels to one of the map's
    gap: int  # pixels between samples
    row_gap: int
    is_blended: bool = False


# A tile's units and pixels, and the tiles along a side. Far ground comes round again and again.
DETAILS = ((16, 160, 6), (32, 128, 7), (64, 80, 9))
FULL_WIDTH = 1280  # pixels: a narrower viewport has smaller maps
WORTH_PAINTING = 0.25  # tiles outside the view, beyond which a coarser map's picture will do
SPARE_ROWS = 1  # below the picture, to enlarge its last rows toward
BACKLOG = 16  # tiles waiting, above which one more is painted in each frame
NEAR_BANDS = (Band(4.2, 8, 6, True), Band(2.6, 5, 3, True), Band(0.0, 3, 1))  # from near to far
FAR_BANDS = (Band(0.0, 4, 1),)
STEEP_BANDS = (Band(0.0, 3, 2), Band(0.0, 3, 1))


def details(width: int) -> list[tuple[int, int, int]]:
    share = min(1.0, max(0.5, width / FULL_WIDTH))
    return [(units, 16 * round(pixels * share / 16), tiles) for units, pixels, tiles in DETAILS]


class GroundClipmap:
    """One camera's maps, from the finest to the coarsest."""

    def __init__(self, site: Scenery, width: int) -> None:
        self.site = site
        self.maps = [GroundMap(*each) for each in details(width)]
        self._waiting = 0  # tiles that the last frame had no time for
        self._budget = 0.0  # tiles that this frame may still paint

    def draw(self, canvas: WorldCanvas, is_cut: bool, is_busy: bool, chunks: Chunks | None) -> None:
        """Except after a cut it paints only a few tiles, and one if the frame `is_busy` already."""
        projection, (width, height) = canvas.projection, canvas.projection.size
        ranges, lines = _ground_under_rows(projection)
        depth_per_span = projection.focal / hypot(width, height)
        ends = [
            height,
            *(projection.row_at(each.widest_row * depth_per_span) for each in self.maps),
        ]
        sky = max(0, projection.horizon)
        canvas.surface.fill(canvas.theme.ground_colour, (0, sky, width, max(0, ends[-1] - sky)))
        usual = AT_ONCE + (self._waiting > BACKLOG) if self._waiting >= AT_ONCE else 0
        self._budget, self._waiting = inf if is_cut else min(usual, 1) if is_busy else usual, 0
        coarser: GroundMap | None = None
        for chart, top, bottom in reversed(list(zip(self.maps, ends[1:], ends, strict=False))):
            # After a cut, the middle distance is the dearest part, and can sharpen in a moment.
            can_wait = is_cut and chart is self.maps[1] and bool(chart.held)
            if top < bottom:
                (near, near_depth), (far, far_depth) = ranges[bottom].tolist(), ranges[top].tolist()
                for outside, tile in chart.in_view(
                    projection, (near, far), (near_depth, far_depth)
                ):
                    is_marginal = (
                        can_wait or outside > WORTH_PAINTING
                    ) and projection.sine <= STEEP
                    rough = coarser.quarter(tile) if coarser else None
                    self._fill(chart, tile, rough, is_marginal, chunks)
                covered = chart.put(_marks_between(canvas, near, far) if coarser else [])
                _draw_rows(canvas, chart, top, bottom, lines)
                for area, before in reversed(covered):
                    area[:] = before
            coarser = chart

    def _fill(
        self,
        chart: GroundMap,
        tile: Tile,
        rough: pygame.Surface | None,
        is_marginal: bool,
        chunks: Chunks | None,
    ) -> None:
        """Paints a tile if there is time, or else makes do with what is known of it."""
        if not (is_marginal and rough):
            if self._budget > 0:
                self._budget -= 1
                chart.claim(tile).blit(paint(self.site, *tile, chart.units, chart.pixels, stands))
                chart.painted.add(tile)
                return
            self._waiting += 1 if rough else AT_ONCE  # a blank is too plain to wait for a pair
        if tile not in chart.held:
            slot = chart.claim(tile)
            if rough:
                pygame.transform.smoothscale(rough, slot.size, slot)
            else:
                slot.fill(self.site.theme.ground_colour)
            if chunks:
                chunks.sketch(slot, tile, chart.units)


def _marks_between(canvas: WorldCanvas, near: float, far: float) -> list[Mark]:
    eye, forward = canvas.projection.eye, canvas.projection.forward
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
    depths = projection.eye_height / np.maximum(projection.sine + below * projection.cosine, 1e-4)
    ranges = np.array((depths * (projection.cosine - below * projection.sine), depths)).T
    step = projection.forward.right() * (1 / projection.focal)
    left, forward = step * (0.5 - projection.centre[0]), projection.forward
    for_each_unit = np.array(((forward.x, -forward.z, 0, 0), (left.x, -left.z, step.x, -step.z)))
    return ranges, ranges @ for_each_unit + (projection.eye.x, -projection.eye.z, 0, 0)


def _draw_rows(
    canvas: WorldCanvas, chart: GroundMap, first: int, bottom: int, lines: Field
) -> None:
    """Where a map's pixels would show as blocks, it is read sparsely and then enlarged."""
    projection, width = canvas.projection, canvas.projection.size[0]
    low_bands = NEAR_BANDS if chart.units == DETAILS[0][0] else FAR_BANDS
    for least_block, gap, row_gap, is_blended in (
        STEEP_BANDS if projection.sine > STEEP else low_bands
    ):
        limit = (
            projection.row_at(projection.focal / (least_block * chart.scale))
            if least_block
            else first
        )
        if (count := (bottom - max(first, limit)) // row_gap) > 0:
            top, columns = bottom - count * row_gap, width // gap
            # Enlarging needs one more sample than there are gaps.
            picked = lines[top : bottom + (row_gap > 1) : row_gap]
            band = chart.read(picked, columns + 1, width / columns, is_blended)
            target = canvas.surface.subsurface(0, top, width, bottom - top)
            pygame.transform.smoothscale(band, target.size, target)
            bottom = top
