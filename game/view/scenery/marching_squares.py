"""Traces the edge of some blobs as short straight pieces, by marching squares."""

from itertools import product
from math import floor

import numpy as np

from game.level.polyline import Points
from game.view.scenery.blobs import Blobs
from game.view.scenery.ribbons import Field

SPACING = 2.0  # units between the nodes at which depth is measured
BLOCK = 64  # units along each square of the map that is traced in one go


def outline_of(blobs: Blobs, margin: float) -> Points:
    """A row for each piece: its start and its end. The inside is on its left.

    The outline runs `margin` units outside the edge, which must be less than one unit.
    """
    steps = np.arange(0, BLOCK + SPACING, SPACING)
    block = steps + 1j * steps[:, np.newaxis]
    pieces = [np.empty((0, 2), complex)]
    for column, row in sorted(_blocks_under(blobs)):
        nodes = block + complex(column, row) * BLOCK
        depths = blobs.edge_depth(nodes.ravel(), limit=2 * SPACING) + margin
        pieces.append(_march(nodes, depths.reshape(nodes.shape)))
    return np.concatenate(pieces)


def _blocks_under(blobs: Blobs) -> set[tuple[int, int]]:
    blocks: set[tuple[int, int]] = set()
    for centre, reach in zip(blobs.centres, blobs.radii + SPACING, strict=True):
        blocks.update(product(_blocks_along(centre.real, reach), _blocks_along(centre.imag, reach)))
    return blocks


def _blocks_along(middle: float, reach: float) -> range:
    return range(floor((middle - reach) / BLOCK), floor((middle + reach) / BLOCK) + 1)


def _march(nodes: Points, depths: Field) -> Points:
    """Walks round each cell, and joins the place where it leaves the blob to where it returns."""
    corner, depth = _cell_corners(nodes), _cell_corners(depths)
    next_corner, next_depth = np.roll(corner, -1, axis=1), np.roll(depth, -1, axis=1)
    leaving = (depth > 0) & (next_depth <= 0)
    returning = (depth <= 0) & (next_depth > 0)
    ends = []
    for sides in (leaving, returning):
        share = depth[sides] / (depth[sides] - next_depth[sides])  # of the way to a depth of 0
        ends.append(corner[sides] + (next_corner[sides] - corner[sides]) * share)
    return np.column_stack(ends)


def _cell_corners(table: Field) -> Field:
    """A row for each cell, with the values at its four corners, anticlockwise."""
    corners = (table[:-1, :-1], table[:-1, 1:], table[1:, 1:], table[1:, :-1])
    return np.column_stack([each.ravel() for each in corners])
