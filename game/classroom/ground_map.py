"""A course as a grid of small squares (an occupancy grid), which says what is where at a glance."""

from enum import IntEnum
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from game.geometry.shapes import Circle, Shape
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.kinds import BOMB, BOOST_PAD, RAMP, REPAIR, SAND, SLICK
from game.level.polyline import to_complex, to_points, to_vectors

MIN_CELL = 0.5  # units across a square
MAX_CELLS = 30_000_000  # a vast course gets larger squares
MARGIN = 130.0  # units of map round the route


class Ground(IntEnum):
    """What fills a square."""

    DESERT = 0
    ROAD = 1
    HELP = 2  # boost pads, repair strips and ramps
    HAZARD = 3  # sand, slicks and bombs
    PIT = 4
    SOLID = 5


PATCH_GROUND = dict.fromkeys((BOOST_PAD, REPAIR, RAMP), Ground.HELP)
PATCH_GROUND |= dict.fromkeys((SAND, SLICK, BOMB), Ground.HAZARD)


class GroundMap:
    """Everything that stands still. Rows run from south to north, and columns from west to east."""

    def __init__(self, course: Course) -> None:
        points = to_points([*course.route.points, *(slot.position for slot in course.slots)])
        self.corner = complex(points.real.min() - MARGIN, points.imag.min() - MARGIN)
        size = complex(points.real.max() + MARGIN, points.imag.max() + MARGIN) - self.corner
        self.cell = max(MIN_CELL, sqrt(size.real * size.imag / MAX_CELLS))
        self.width = int(size.real / self.cell)
        self.cells = np.zeros((int(size.imag / self.cell), self.width), np.uint8)
        if road := course.road:
            for centre, radius in zip(to_vectors(road.points), road.half_widths, strict=True):
                self._paint(Circle(centre, radius), Ground.ROAD)
        for patch in course.terrain.patches:
            if patch.kind in PATCH_GROUND:
                self._paint(patch.shape, PATCH_GROUND[patch.kind])
        for pit in course.pits:
            self._paint(pit, Ground.PIT)
        for obstacle in course.terrain.obstacles:
            # A barrier has no thickness of its own, and a ray must not slip between two squares.
            self._paint(obstacle.shape, Ground.SOLID, skin=2 * self.cell)

    def index_of(self, position: Vector) -> int:
        """Of the square at this place, counting row after row."""
        column = int((position.x - self.corner.real) / self.cell)
        row = int((position.z - self.corner.imag) / self.cell)
        return row * self.width + column

    def index_steps(self, offsets: NDArray[np.complexfloating]) -> NDArray[np.intp]:
        """What to add to a square's index, to move by each offset (x + z·i, in units)."""
        columns = np.rint(offsets.real / self.cell)
        rows = np.rint(offsets.imag / self.cell)
        steps: NDArray[np.intp] = (rows * self.width + columns).astype(np.intp)
        return steps

    def _paint(self, shape: Shape, ground: Ground, skin: float = 0.0) -> None:
        """Tests the middle of each square in the shape's bounding box."""
        centre = to_complex(shape.centre) - self.corner
        extent = shape.extent() + Vector(2 * skin, 2 * skin)
        rows, z = self._span(centre.imag, extent.z, len(self.cells))
        columns, x = self._span(centre.real, extent.x, self.width)
        offsets = x + 1j * z[:, None]
        if isinstance(shape, Circle):
            is_inside = abs(offsets) <= shape.radius + skin
        else:
            local = offsets / to_complex(shape.along)
            is_inside = abs(local.real) <= shape.half_length + skin
            is_inside &= abs(local.imag) <= shape.half_width + skin
        self.cells[rows, columns][is_inside] = ground

    def _span(self, centre: float, reach: float, count: int) -> tuple[slice, NDArray[np.float64]]:
        """Along one axis: the squares within reach, and how far each is from the centre."""
        first = max(0, int((centre - reach) / self.cell))
        end = max(0, min(count, int((centre + reach) / self.cell) + 1))
        return slice(first, end), (np.arange(first, end) + 0.5) * self.cell - centre
