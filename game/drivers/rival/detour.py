"""The way back to the racing line: from the grid, after a crash, or for a missed gate."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt

from game.controls import Controls
from game.drivers.rival.steering import thrust_and_steer
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.polyline import Points, to_complex, to_vectors

NEAR_ENOUGH = 2.0  # units from a corner
CORNER_SPEED = 12.0  # u/s
SIDEWAYS_SHARE = 0.4  # of its speed, for a car that is moving across the way to a corner
BRAKING = 22.0  # u/s²
LONGEST_FACTOR = 3  # a way round of over this many times the straight distance...
LONGEST_EXTRA = 600.0  # ...plus this many units is not worth the search
THINKING = 10  # pieces of the search in one decision, so that no step takes long


class Detour:
    """A short path that a rival follows while the racing line is of no use to it."""

    def __init__(
        self, start: Vector, corners: list[Vector], course: Course, arrival_speed: float
    ) -> None:
        """The way to the first corner is searched for, if something stands between."""
        self.terrain = course.terrain
        self.arrival_speed = arrival_speed
        self.corners = corners
        self._search: Iterator[Points | None] | None = None
        if not self.terrain.is_clear(start, corners[0]):
            longest = LONGEST_FACTOR * start.distance_to(corners[0]) + LONGEST_EXTRA
            self._search = course.pathfinder.attempts(
                to_complex(start), to_complex(corners[0]), longest
            )

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    def is_done(self, car: HoverCar) -> bool:
        return len(self.corners) == 1 and car.position.distance_to(self.corners[0]) < NEAR_ENOUGH

    def drive(self, car: HoverCar) -> Controls:
        if self._search is not None:
            self._think(self._search)
            return Controls(*thrust_and_steer(car, (self.corners[0] - car.position).unit(), 0.0))
        corners = self.corners
        if len(corners) > 1 and (
            car.position.distance_to(corners[0]) < NEAR_ENOUGH
            or self.terrain.is_clear(car.position, corners[1])
        ):
            corners.pop(0)
        offset = corners[0] - car.position
        arrival = CORNER_SPEED if len(corners) > 1 else self.arrival_speed
        speed = sqrt(arrival**2 + 2 * BRAKING * offset.length())
        # A car that is not heading for the corner slows down, or it could orbit it for ever.
        speed *= max(SIDEWAYS_SHARE, car.velocity.unit().dot(offset.unit()))
        return Controls(*thrust_and_steer(car, offset.unit(), speed))

    def _think(self, search: Iterator[Points | None]) -> None:
        pieces = list(islice(search, THINKING))
        if pieces and pieces[-1] is not None:
            self.corners[:1], self._search = to_vectors(pieces[-1][1:]), None
        elif not pieces:
            self._search = None  # there is no way; the watchdog will call for a rescue
