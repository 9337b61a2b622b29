"""A coarse grid of nodes over a square of the ground.

Distances change smoothly, so measuring them at the nodes and enlarging the result (bilinear
interpolation) is nearly as good as measuring every pixel, and far quicker.
"""

from functools import lru_cache

import numpy as np

from game.geometry.vector import Vector
from game.view.ground.square import Square
from game.view.scenery.ribbons import Field

INNER = (slice(1, -1), slice(1, -1))  # a table without its border


class Grid:
    """Neighbouring squares share the nodes on their common side, so no seam shows there."""

    def __init__(self, square: Square) -> None:
        self._square = square
        self._nodes = _nodes_along(square.units)
        self._spacing = square.units / (self._nodes - 1)
        steps = np.arange(-1, self._nodes + 1) * self._spacing
        east = square.corner.x + steps
        north = square.corner.z - steps
        self.bordered: Field = east + 1j * north[:, np.newaxis]  # with one more node all round
        self.points: Field = self.bordered[INNER].ravel()  # row after row

    def with_slope(self, bordered: Field) -> tuple[Field, Field]:
        """From values at the `bordered` nodes: those at `points`, and their gradient there.

        The gradient is a complex number that points uphill. It is found by central differences.
        """
        table = bordered.reshape(self.bordered.shape)
        eastward = table[1:-1, 2:] - table[1:-1, :-2]
        northward = table[:-2, 1:-1] - table[2:, 1:-1]
        slope = (eastward + 1j * northward) / (2 * self._spacing)
        return table[INNER].ravel(), slope.ravel()

    def moved(self, depth: Field, offset: Vector) -> Field:
        """The depths if their shape were moved a little, estimated from their gradient."""
        table = depth.reshape(self._nodes, self._nodes)
        slopes = _slope_matrix(self._nodes, self._square.units)
        eastward = table @ slopes.T
        southward = slopes @ table
        return np.asarray(table - eastward * offset.x + southward * offset.z)

    def enlarged(self, values: Field) -> Field:
        """From a value for each node to a value for each pixel: first down, and then across."""
        weights = _interpolation_matrix(self._nodes, self._square.surface.width)
        table = values.astype(np.float32).reshape(self._nodes, self._nodes)
        return np.asarray(weights @ table @ weights.T)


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
