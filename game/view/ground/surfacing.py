"""Paints roads, trails and the boundary onto a square of the ground, in three steps.

1. Measure how deep inside the road, and how far along it, each node of a coarse grid is.
2. Enlarge those measures to every pixel, by bilinear interpolation. Distances change smoothly, so
   this is nearly as good as measuring every pixel, and far quicker.
3. Look each pixel's colour up in the road's cross-section.
"""

from functools import lru_cache

import numpy as np

from game.geometry.vector import Vector
from game.view.ground import blown_sand
from game.view.ground.cross_sections import (
    OUTSIDE,
    column_of,
    desert_sections,
    index_of,
    look_up,
    road_sections,
    row_of,
)
from game.view.ground.square import Square
from game.view.scenery.ribbons import Fence, Field, Ribbon
from game.view.scenery.scenery import Scenery
from game.view.surfaces import surface_over
from game.view.themes import Theme

UNITS_PER_STRIDE = 32  # a square this many units larger skips one more of the road's points
BARRIER_SHADOW = Vector(0.9, -0.9)  # units from the barrier to its shadow
BARRIER_REACH = OUTSIDE / 2  # units inside the edge that its shadow or glow may cover
TRAIL_ROUGHNESS = 4  # rows of the cross-section by which blown sand shifts a trail's edge

# Sand shows through the tarmac wherever the tarmac's opacity is below 1.
TARMAC_OPACITY = 1.16
MIN_TARMAC_OPACITY = 0.15
DRIFT_OPACITY = 0.45  # what the thickest drift takes away
STREAK_OPACITY = 0.13  # what a typical streak takes away
SWEPT_OPACITY = 0.035  # what each unit of depth adds, since cars sweep the middle clean
SWEPT_DEPTHS = (1, 9)  # units between which it does so


class Surfacer:
    """Paints one square. The barrier is kept back until the road's markings have been painted."""

    def __init__(self, square: Square) -> None:
        self._square = square
        self._stride = max(1, square.units // UNITS_PER_STRIDE)
        self._nodes = _nodes_along(square.units)
        steps = np.arange(self._nodes) * (square.units / (self._nodes - 1))
        east = square.corner.x + steps
        north = square.corner.z - steps
        self._grid = (east + 1j * north[:, np.newaxis]).ravel()  # row after row
        self._barrier: Field | None = None

    def lay_ground(self, scenery: Scenery) -> None:
        if scenery.road:
            self._lay_road(scenery.theme, scenery.road)
        self._lay_trails(scenery.theme, scenery.trails)
        if scenery.fence:
            self._lay_fence(scenery.theme, scenery.fence)

    def lay_barrier(self) -> None:
        if self._barrier is not None:
            self._blit(self._barrier)

    def _lay_road(self, theme: Theme, road: Ribbon) -> None:
        measures = road.measure(self._grid, OUTSIDE, self._stride)
        if measures is None:
            return
        depth = measures.depth
        sections = road_sections(theme, self._square.scale)
        index = index_of(self._enlarged(row_of(depth)), self._enlarged(column_of(measures.stripes)))
        tarmac = look_up(sections.tarmac, index)
        # Each pixel is four bytes, of which the last is its alpha.
        alpha = tarmac.view(np.uint8)[:, 3::4]
        alpha[:] = alpha * self._tarmac_opacity(depth)
        self._blit(tarmac)
        if depth.min() < BARRIER_REACH:
            shadow_rows = self._enlarged(row_of(self._moved(depth, BARRIER_SHADOW)))
            self._blit(look_up(sections.barrier_shadow, index_of(shadow_rows)))
            self._barrier = look_up(sections.barrier, index)

    def _tarmac_opacity(self, depth: Field) -> Field:
        drifts = blown_sand.drifts(self._grid) * DRIFT_OPACITY
        swept = depth.clip(*SWEPT_DEPTHS) * SWEPT_OPACITY
        opacity = self._enlarged(TARMAC_OPACITY - drifts + swept)
        opacity -= blown_sand.streaks(self._square) * STREAK_OPACITY
        return opacity.clip(MIN_TARMAC_OPACITY, 1, out=opacity)

    def _lay_trails(self, theme: Theme, trails: list[Ribbon]) -> None:
        measured = [trail.measure(self._grid, OUTSIDE, self._stride) for trail in trails]
        depths = [measures.depth for measures in measured if measures]
        if not depths:
            return
        depth = np.max(depths, axis=0)  # the greatest depth joins the trails into one shape
        rows = self._enlarged(row_of(depth)) + blown_sand.streaks(self._square) * TRAIL_ROUGHNESS
        self._blit(look_up(desert_sections(theme, self._square.scale).trail, index_of(rows)))

    def _lay_fence(self, theme: Theme, fence: Fence) -> None:
        depth = fence.depth(self._grid)
        if depth.min() >= OUTSIDE:
            return
        measures = fence.line.measure(self._grid, OUTSIDE)
        stripes = measures.stripes if measures else np.zeros_like(depth)
        index = index_of(self._enlarged(row_of(depth)), self._enlarged(column_of(stripes)))
        self._blit(look_up(desert_sections(theme, self._square.scale).fence, index))

    def _moved(self, depth: Field, offset: Vector) -> Field:
        """The depths if the road were moved a little, estimated from their slope (gradient)."""
        grid = depth.reshape(self._nodes, self._nodes)
        slopes = _slope_matrix(self._nodes, self._square.units)
        eastward = grid @ slopes.T
        southward = slopes @ grid
        return np.asarray(grid - eastward * offset.x + southward * offset.z)

    def _enlarged(self, values: Field) -> Field:
        """From a value for each node to a value for each pixel: first down, and then across."""
        weights = _interpolation_matrix(self._nodes, self._square.surface.width)
        grid = values.astype(np.float32).reshape(self._nodes, self._nodes)
        return np.asarray(weights @ grid @ weights.T)

    def _blit(self, pixels: Field) -> None:
        surface = self._square.surface
        surface.blit(surface_over(pixels, surface.size))


def _nodes_along(units: int) -> int:
    """Nodes along the side of the grid. A large square is far away, so they can be sparser."""
    if units <= 16:
        return 17
    if units <= 128:
        return 33
    return 65


@lru_cache(maxsize=16)
def _interpolation_matrix(nodes: int, pixels: int) -> Field:
    """A row for each pixel, which gives the two nodes beside it weights that add up to 1."""
    places = (np.arange(pixels) + 0.5) / pixels * (nodes - 1)
    distances = abs(places[:, np.newaxis] - np.arange(nodes))
    return np.asarray((1 - distances).clip(0, 1), np.float32)


@lru_cache(maxsize=8)
def _slope_matrix(nodes: int, units: int) -> Field:
    """A row for each node, which works out the slope from its neighbours (finite differences)."""
    return np.asarray(np.gradient(np.eye(nodes), units / (nodes - 1), axis=0))
