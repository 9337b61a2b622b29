"""The one description of what stands in the world: objects, markings and scenery."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from game.geometry.vector import Vector
from game.level.polyline import Points
from game.view.world.layout import Layout
from game.view.world.markings import markings
from game.view.world.scenery import CELL, scatter
from game.view.world.things import Thing, positions_of, thing_of, within

REACH = 26.0  # units from a thing's centre that its picture, shadow or light may cover
Group = tuple[list[Thing], Points]  # things, and where each is


class Site(Layout):
    def near(self, centre: Vector, reach: float, scenery: bool = True) -> list[Thing]:
        """Everything whose centre is in the square that goes `reach` each way from `centre`."""
        columns, rows = (
            range(int((middle - reach) // CELL), int((middle + reach) // CELL) + 1)
            for middle in (centre.x, centre.z)
        )
        groups = [self._markings]
        groups += [self._scenery(column, row) for column in columns for row in rows if scenery]
        things = [each[index] for each, spots in groups for index in within(spots, centre, reach)]
        return things + [thing_of(self.objects[each]) for each in within(self.spots, centre, reach)]

    @cached_property
    def _markings(self) -> Group:
        return _group(markings(self))

    @cached_property
    def _scenery(self) -> Callable[[int, int], Group]:
        return lru_cache(maxsize=256)(lambda column, row: _group(scatter(self, column, row)))


def _group(things: list[Thing]) -> Group:
    return things, positions_of(things)
