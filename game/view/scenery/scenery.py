"""The one description of what stands in the world: objects, markings and scenery."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from weakref import proxy

from game.geometry.vector import Vector
from game.level.polyline import Points
from game.view.scenery.layout import Layout
from game.view.scenery.markings import markings
from game.view.scenery.props import Prop, positions_of, prop_of, within
from game.view.scenery.scatter import CELL, scatter

REACH = 26.0  # units from a thing's centre that its picture, shadow or light may cover
Group = tuple[list[Prop], Points]  # things, and where each is


class Scenery(Layout):
    def near(self, centre: Vector, reach: float, scenery: bool = True) -> list[Prop]:
        """Everything whose centre is in the square that goes `reach` each way from `centre`."""
        columns, rows = (
            range(int((middle - reach) // CELL), int((middle + reach) // CELL) + 1)
            for middle in (centre.x, centre.z)
        )
        groups = [self._markings]
        groups += [self._scenery(column, row) for column in columns for row in rows if scenery]
        things = [each[index] for each, spots in groups for index in within(spots, centre, reach)]
        return things + [prop_of(self.objects[each]) for each in within(self.spots, centre, reach)]

    @cached_property
    def _markings(self) -> Group:
        return _group(markings(self))

    @cached_property
    def _scenery(self) -> Callable[[int, int], Group]:
        layout = proxy(self)  # a weak reference, since a cycle would keep the pictures in memory
        return lru_cache(maxsize=256)(lambda column, row: _group(scatter(layout, column, row)))


def _group(things: list[Prop]) -> Group:
    return things, positions_of(things)
