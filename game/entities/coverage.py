"""Which parts of the road a car has been on in this lap, so that it cannot skip most of them."""

from math import floor

from game.geometry.vector import Vector
from game.level import polyline
from game.level.course import Course

SECTION_LENGTH = 10.0  # units of route
MAX_SKIPPED_SHARE = 0.5  # of a lap: short cuts, jumps and swings across corners stay well within it
VERGE = 20.0  # units beyond the road's width from the route, where a swing may carry a car


class Coverage:
    """The lap is cut into sections, and each is ticked off when the car is beside it."""

    def __init__(self) -> None:
        self.visited: set[int] = set()

    def start_lap(self, head_start: float = 0.0) -> None:
        """A grid that stands part of the way round the lap owes nothing for the road behind it."""
        self.visited = set(range(int(head_start // SECTION_LENGTH)))

    def visit(self, course: Course, distance: float, away: float) -> None:
        """The car is `away` units to the side of this distance along the route."""
        if course.road is not None and away <= course.road.widest + VERGE:
            self.visited.add(floor(distance % course.route.length / SECTION_LENGTH))

    def visit_nearest(self, course: Course, position: Vector) -> None:
        """Road counts whichever way it is driven, as when a figure of eight's loop is reversed."""
        index = polyline.nearest(course.path.points, polyline.to_complex(position))
        away = position.distance_to(course.route.points[index])
        self.visit(course, course.route.distances[index], away)

    def skips_too_much(self, course: Course, into_lap: float) -> bool:
        """Whether too much of the road before this point of the lap is still to be driven."""
        if course.road is None:
            return False  # on open ground, any way from gate to gate is fair
        sections = range(int(into_lap // SECTION_LENGTH))
        skipped = sum(section not in self.visited for section in sections)
        return skipped * SECTION_LENGTH > MAX_SKIPPED_SHARE * course.route.length
