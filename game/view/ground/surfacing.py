"""Paints roads, trails and the boundary onto a square of the ground, in three steps.

1. Measure how deep inside the road, and how far along it, each node of a coarse grid is.
2. Enlarge those measures to every pixel.
3. Look each pixel's colour up in the road's cross-section.
"""

from collections.abc import Iterator

import numpy as np

from game.geometry.vector import Vector
from game.view.ground import blown_sand
from game.view.ground.cross_sections import (
    OUTSIDE,
    ROWS_PER_UNIT,
    column_of,
    desert_sections,
    index_of,
    look_up,
    row_of,
)
from game.view.ground.grid import Grid
from game.view.ground.patches import along_light
from game.view.ground.road_surfaces import KERB_WIDTH, PAVINGS, road_sections
from game.view.ground.square import Square
from game.view.scenery.ribbons import Fence, Field, Ribbon
from game.view.scenery.scenery import Scenery
from game.view.themes import Theme

UNITS_PER_STRIDE = 32  # a square this many units larger skips one more of the road's points
BARRIER_SHADOW = Vector(0.9, -0.9)  # units from the barrier to its shadow
BARRIER_REACH = OUTSIDE / 2  # units inside the edge that its shadow or glow may cover
TRAIL_ROUGHNESS = 4  # rows of the cross-section by which blown sand shifts a trail's edge

# Sand shows through the paving wherever the paving's opacity is below 1.
PAVING_OPACITY = 1.16
MIN_PAVING_OPACITY = 0.15
DRIFT_OPACITY = 0.45  # what the thickest drift takes away
STREAK_OPACITY = 0.13  # what a typical streak takes away
SWEPT_OPACITY = 0.035  # what each unit of depth adds, since cars sweep the middle clean
SWEPT_DEPTHS = (1, 9)  # units between which it does so

# Glass reflects the sky in slanting bars: the crests of two sine waves of unrelated lengths.
GLINT_FREQUENCIES = (0.37, 0.93)  # radians a unit
GLINT_THRESHOLD = 0.7  # of their sum
GLINT_SHARPNESS = 4
GLINT_COLOUR = 0xFFE0FFFF  # alpha, red, green and blue


class Surfacer:
    """Paints one square. The barrier is kept back until the road's markings have been painted."""

    def __init__(self, square: Square, grid: Grid) -> None:
        self._square = square
        self._stride = max(1, square.units // UNITS_PER_STRIDE)
        self._grid = grid
        self.way_depth: Field | None = None  # of each node, in the road or the trails
        self._barrier: Field | None = None

    def lay_ground(self, scenery: Scenery) -> Iterator[None]:
        """It yields after each slow part, as `paint_in_stages` does."""
        if scenery.road:
            yield from self._lay_road(scenery, scenery.road)
        self._lay_trails(scenery.theme, scenery.trails)
        if scenery.fence:
            self._lay_fence(scenery.theme, scenery.fence)

    def lay_barrier(self) -> None:
        if self._barrier is not None:
            self._square.cover(self._barrier)

    def _lay_road(self, scenery: Scenery, road: Ribbon) -> Iterator[None]:
        measures = road.measure(self._grid.points, OUTSIDE, self._stride)
        if measures is None:
            return
        depth = measures.depth
        self.way_depth = depth
        grid = self._grid
        paving = PAVINGS[scenery.surface]
        scale = self._square.scale
        sections = road_sections(scenery.theme, scenery.surface, scenery.has_barriers, scale)
        rows = grid.enlarged(row_of(depth))
        if paving.roughness:  # the ruts wander, but the edge stays true
            shift = grid.enlarged(_between_edges(depth) * paving.roughness * ROWS_PER_UNIT)
            rows += blown_sand.streaks(self._square) * shift
        index = index_of(rows, grid.enlarged(column_of(measures.stripes)))
        yield
        opacity = self._paving_opacity(depth, paving.drifts) if paving.drifts else None
        self._square.cover(look_up(sections.paving, index), opacity)
        if paving.gloss:
            self._lay_glints(depth, paving.gloss)
        if scenery.has_barriers and depth.min() < BARRIER_REACH:
            shadow_rows = self._grid.enlarged(row_of(self._grid.moved(depth, BARRIER_SHADOW)))
            self._square.cover(look_up(sections.barrier_shadow, index_of(shadow_rows)))
            self._barrier = look_up(sections.barrier, index)

    def _paving_opacity(self, depth: Field, drift_share: float) -> Field:
        drifts = blown_sand.drifts(self._grid.points) * (DRIFT_OPACITY * drift_share)
        swept = depth.clip(*SWEPT_DEPTHS) * SWEPT_OPACITY
        opacity = self._grid.enlarged(PAVING_OPACITY - drifts + swept)
        opacity -= blown_sand.streaks(self._square) * STREAK_OPACITY
        return opacity.clip(MIN_PAVING_OPACITY, 1, out=opacity)

    def _lay_glints(self, depth: Field, gloss: float) -> None:
        along = along_light(self._grid.points)
        crests = np.sin(np.outer(along, GLINT_FREQUENCIES)).sum(axis=1) - GLINT_THRESHOLD
        bars = self._grid.enlarged(crests * GLINT_SHARPNESS).clip(0, 1)
        opacity = bars * self._grid.enlarged(depth.clip(0, 1) * gloss)
        self._square.cover(np.full(opacity.shape, GLINT_COLOUR, np.uint32), opacity)

    def _lay_trails(self, theme: Theme, trails: list[Ribbon]) -> None:
        measured = [trail.measure(self._grid.points, OUTSIDE, self._stride) for trail in trails]
        depths = [measures.depth for measures in measured if measures]
        if not depths:
            return
        depth = np.max(depths, axis=0)  # the greatest depth joins the trails into one shape
        self.way_depth = depth
        rows = (
            self._grid.enlarged(row_of(depth)) + blown_sand.streaks(self._square) * TRAIL_ROUGHNESS
        )
        self._square.cover(
            look_up(desert_sections(theme, self._square.scale).trail, index_of(rows))
        )

    def _lay_fence(self, theme: Theme, fence: Fence) -> None:
        depth = fence.depth(self._grid.points)
        if depth.min() >= OUTSIDE:
            return
        measures = fence.line.measure(self._grid.points, OUTSIDE)
        stripes = measures.stripes if measures else np.zeros_like(depth)
        index = index_of(
            self._grid.enlarged(row_of(depth)), self._grid.enlarged(column_of(stripes))
        )
        self._square.cover(look_up(desert_sections(theme, self._square.scale).fence, index))


def _between_edges(depth: Field) -> Field:
    """1 well inside the road, falling to 0 at its kerbs."""
    return np.asarray((depth - KERB_WIDTH).clip(0, 1))
