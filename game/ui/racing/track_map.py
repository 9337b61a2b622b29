"""A small picture of a track, for the minimap and the track cards."""

from dataclasses import dataclass
from functools import lru_cache
from math import degrees

import pygame

from game.geometry.shapes import Circle
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.gates import Gate
from game.level.planning.guides import road_direction
from game.level.polyline import Points, to_complex, to_points, to_vector, to_vectors
from game.level.road import Road
from game.ui import style
from game.ui.canvas import drawn

MAPS_KEPT = 5  # a cup shows four, and so may a split screen
MAX_POINTS = 400  # of a line: more would not show at this size
MIN_ROAD_PIXELS = 2.0
ROAD_SHARE = 1 / 26  # the road's width on the map, as a share of the map's shorter side
# These are multiples of the road's width.
MARGIN = 2.0
BORDER_WIDTH = 1.9
FINISH_REACH = 1.5  # to each side
FINISH_WIDTH = 0.8
PIT_RIM_WIDTH = 0.35
MIN_PIT_RADIUS = 1.3  # so that the smallest shows from under the road
ARROW_LEAD = 2.6  # from the finish line to the arrow that shows the direction
ARROW = "M0 -1.7L1.4 1.1L0 .4L-1.4 1.1Z"  # an SVG path that points up
ARROW_EDGE = 0.3


@dataclass(frozen=True, eq=False)
class TrackOutline:
    """All that a map needs: one closed line in racing order, the finish and the pits."""

    points: Points
    finish: Gate
    pits: tuple[Circle, ...] = ()

    @staticmethod
    def of(course: Course) -> "TrackOutline":
        if course.road:
            return TrackOutline.of_road(course.road, course.gates, course.pits)
        return TrackOutline(to_points(course.route.points), course.gates[-1], course.pits)

    @staticmethod
    def of_road(road: Road, gates: list[Gate], pits: tuple[Circle, ...]) -> "TrackOutline":
        """A level may list its road's points against the order of its gates."""
        direction = road_direction(gates, road.length)
        return TrackOutline(road.points[::direction], gates[-1], pits)


class TrackMap:
    """The picture, and where on it any point of the world lies.

    It is fitted to the outline, so that scenery far away does not shrink it.
    """

    def __init__(
        self, outline: TrackOutline, size: tuple[int, int], colour: str = style.WHITE
    ) -> None:
        self._size = size = (max(1, size[0]), max(1, size[1]))
        width, height = size
        road_width = max(MIN_ROAD_PIXELS, min(size) * ROAD_SHARE)
        margins = 2 * MARGIN * road_width
        xs = outline.points.real.tolist()
        zs = outline.points.imag.tolist()
        # The 1 that is added keeps a perfectly straight outline from dividing by zero.
        scale_across = max(1.0, width - margins) / (max(xs) - min(xs) + 1)
        scale_down = max(1.0, height - margins) / (max(zs) - min(zs) + 1)
        self._scale = min(scale_across, scale_down)
        self._centre = Vector((min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2)
        road = self._road_shapes(outline.points, road_width, colour)
        finish = self._finish_shape(outline.finish, road_width)
        pits = self._pit_shapes(outline.pits, road_width)
        arrow = self._arrow_shape(outline, road_width)
        self.image: pygame.Surface = drawn(size, pits + road + finish + arrow)

    def pixel(self, point: Vector) -> tuple[float, float]:
        width, height = self._size
        east = point.x - self._centre.x
        north = point.z - self._centre.z
        return width / 2 + east * self._scale, height / 2 - north * self._scale

    def _road_shapes(self, points: Points, road_width: float, colour: str) -> str:
        """The same line twice, in SVG: wide and dark for a border, then narrow on top."""
        stride = 1 + len(points) // MAX_POINTS
        pixels = [self.pixel(point) for point in to_vectors(points[::stride])]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in pixels)
        road = f'<polygon points="{line}" fill="none" stroke-linejoin="round"'
        return (
            f'{road} stroke="{style.INK}" stroke-width="{road_width * BORDER_WIDTH}"/>'
            f'{road} stroke="{colour}" stroke-width="{road_width}"/>'
        )

    def _pit_shapes(self, pits: tuple[Circle, ...], road_width: float) -> str:
        """All the rims and then all the holes, so that pits that overlap make one shape."""
        shapes = ""
        for colour, rim in ((style.GOLD, PIT_RIM_WIDTH * road_width), (style.INK, 0.0)):
            for pit in pits:
                x, y = self.pixel(pit.centre)
                radius = max(pit.radius * self._scale, MIN_PIT_RADIUS * road_width) + rim
                shapes += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"/>'
        return shapes

    def _arrow_shape(self, outline: TrackOutline, road_width: float) -> str:
        """It stands on the line, a little way past the finish."""
        points = outline.points
        gaps = abs(points - to_complex(outline.finish.centre))
        lead = ARROW_LEAD * road_width / self._scale  # units
        first = int(gaps.argmin())
        onward = [(first + step) % len(points) for step in range(len(points))]
        index = next((index for index in onward if gaps[index] > lead), first)
        x, y = self.pixel(to_vector(points[index]))
        turn = degrees(to_vector(points[index] - points[index - 1]).heading())
        return (
            f'<path d="{ARROW}" fill="{style.CYAN}" stroke="{style.INK}"'
            f' stroke-width="{ARROW_EDGE}"'
            f' transform="translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({road_width})"/>'
        )

    def _finish_shape(self, finish: Gate, road_width: float) -> str:
        x, y = self.pixel(finish.centre)
        across = finish.axis.right() * (FINISH_REACH * road_width)
        return (
            f'<path d="M{x - across.x} {y + across.z}L{x + across.x} {y - across.z}"'
            f' stroke="{style.RED}" stroke-width="{road_width * FINISH_WIDTH}"/>'
        )


# A large map takes most of a megabyte, so a screen with many must keep them for itself.
track_map = lru_cache(maxsize=MAPS_KEPT)(TrackMap)
