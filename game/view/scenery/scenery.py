"""The one description of what stands in the world: objects, markings and scenery."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import proxy

from game.geometry.vector import Vector
from game.level.polyline import Points
from game.view.scenery.layout import Layout
from game.view.scenery.markings import markings
from game.view.scenery.props import Prop, indices_near, positions_of, prop_of
from game.view.scenery.scatter import CELL, scatter

REACH = 26.0  # units from a prop's centre that its picture, shadow or light may cover
MAX_CELLS_KEPT = 256


class PropGroup(NamedTuple):
    """Some props, with their positions in an array so that they can be searched quickly."""

    props: list[Prop]
    positions: Points

    def near(self, centre: Vector, reach: float) -> list[Prop]:
        return [self.props[index] for index in indices_near(self.positions, centre, reach)]


class Scenery(Layout):
    """A layout with all its props. Scattered props are made cell by cell, when first needed."""

    def near(self, centre: Vector, reach: float, with_scatter: bool = True) -> list[Prop]:
        """Everything whose centre is in the square that goes `reach` each way from `centre`."""
        props = self.markings.near(centre, reach)
        if with_scatter:
            for column in _cells_covering(centre.x, reach):
                for row in _cells_covering(centre.z, reach):
                    props += self._scatter_in(column, row).near(centre, reach)
        for index in indices_near(self.object_positions, centre, reach):
            props.append(prop_of(self.objects[index]))
        return props

    @cached_property
    def markings(self) -> PropGroup:
        return _group(markings(self))

    @cached_property
    def _scatter_in(self) -> Callable[[int, int], PropGroup]:
        """A function from a column and row to that cell's props, which remembers recent cells."""
        layout = proxy(self)  # a weak reference, since a cycle would keep the pictures in memory

        @lru_cache(maxsize=MAX_CELLS_KEPT)
        def scatter_in(column: int, row: int) -> PropGroup:
            return _group(scatter(layout, column, row))

        return scatter_in


def _cells_covering(middle: float, reach: float) -> range:
    return range(int((middle - reach) // CELL), int((middle + reach) // CELL) + 1)


def _group(props: list[Prop]) -> PropGroup:
    return PropGroup(props, positions_of(props))
