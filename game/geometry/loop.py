"""A closed line of points, and where something is along it.

Indexes and distances keep counting past the end of a lap, and go negative before its start.
"""

from bisect import bisect_right
from itertools import accumulate
from math import hypot

from game.geometry.vector import Vector, clamp

MAX_MOVES = 12  # points passed in one call of `follow`: a car passes one at most
TINY = 1e-9  # units: keeps a division by a zero length finite


class Loop:
    """A closed polyline that can be measured along, such as the route of a lap."""

    def __init__(self, points: list[Vector]) -> None:
        spans = [end - start for start, end in zip(points, points[1:] + points[:1], strict=True)]
        self.points = points
        self.count = len(points)
        self.directions = [span.unit() for span in spans]
        self.lengths = [span.length() for span in spans]
        self.distances = [0.0, *accumulate(self.lengths)]
        self.length = self.distances[-1]

    def index_at(self, distance: float) -> int:
        laps, within = divmod(distance, self.length)
        return int(laps) * self.count + bisect_right(self.distances, within) - 1

    def segment_at(self, distance: float) -> int:
        """Like `index_at`, but always within the first lap. It is a binary search."""
        return (bisect_right(self.distances, distance % self.length) - 1) % self.count

    def distance_of(self, index: int) -> float:
        return index // self.count * self.length + self.distances[index % self.count]

    def point_at(self, distance: float) -> Vector:
        index = self.index_at(distance)
        here = index % self.count
        return self.points[here].moved(self.directions[here], distance - self.distance_of(index))

    def direction_at(self, distance: float) -> Vector:
        return self.directions[self.segment_at(distance)]

    def value_at(self, table: list[float], distance: float) -> float:
        """Reads a table of one value for each point, blending smoothly between them."""
        distance %= self.length
        index = self.segment_at(distance)
        share = (distance - self.distances[index]) / (self.lengths[index] + TINY)
        here, following = table[index], table[(index + 1) % self.count]
        return here + (following - here) * share

    def follow(self, index: int, position: Vector) -> tuple[int, float, float]:
        """Slides from a segment to the one beside the position, never jumping across a bend.

        Gives that segment, the distance along the loop, and how far away the position is.
        """
        for _ in range(MAX_MOVES):
            here = index % self.count
            offset = position - self.points[here]
            direction = self.directions[here]
            length = self.lengths[here]
            along = offset.dot(direction)  # how far past the start of this segment it is
            if along > length:
                index += 1
            elif along < 0 and offset.dot(self.directions[here - 1]) < 0:
                # Outside a corner it is before this segment and also past the last, so it goes
                # back only if it is short of the corner as seen along the last one too.
                index -= 1
            else:
                break
        along = clamp(along, 0.0, length)
        away = hypot(offset.x - direction.x * along, offset.z - direction.z * along)
        return index, self.distance_of(index) + along, away
