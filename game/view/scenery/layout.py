"""A course as it is drawn, made from plain parts so that the editor can make one too."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from game.geometry.loop import Loop
from game.geometry.vector import Vector
from game.level.boundary import Boundary
from game.level.course import Course
from game.level.gates import Gate
from game.level.kinds import PIT, SAND, SLICK, Role
from game.level.level import Placed
from game.level.obstacles import Obstacle
from game.level.planning.starting_grid import Slot
from game.level.polyline import Points, straight, to_complex, to_points
from game.level.road import Road
from game.view.caches import PictureCache
from game.view.scenery.blobs import Blobs
from game.view.scenery.props import positions_of
from game.view.scenery.ribbons import Fence, Ribbon
from game.view.themes import THEMES, Theme

BARRIER_WIDTH = 1.5  # units behind the inner face
PIT_LIP = 1.0  # units round a pit in which nothing stands
TRAIL_HALF_WIDTH = 6.5  # units
TRAIL_POINT_SPACING = 4.0  # units


class Layout:
    """The parts of a course that can be seen.

    Any part may be missing or empty, because the editor draws levels that are not finished.
    """

    def __init__(
        self,
        theme: Theme,
        objects: Sequence[Placed],
        road: Road | None = None,
        gates: Sequence[Gate] = (),
        route: Loop | None = None,
        boundary: Boundary | None = None,
        slots: Sequence[Slot] = (),
        obstacles: Sequence[Obstacle] = (),
        *,
        surface: str = "tarmac",
        has_barriers: bool = True,
    ) -> None:
        self.pictures = PictureCache()
        self.theme = theme
        self.surface = surface  # what the road is made of
        self.has_barriers = has_barriers
        self.gates = gates
        self.slots = slots
        self.sand = Blobs(objects, SAND)
        self.brine = Blobs(objects, SLICK)
        self.pits = Blobs(objects, PIT)
        self.objects = [placed for placed in objects if self._is_prop(placed)]
        self.objects += [strut for gate in gates for strut in gate.struts]
        self.object_positions = positions_of(self.objects)
        # Walls that stand in a row act as one long box, and share one base.
        self.wall_runs = [
            obstacle for obstacle in obstacles if len(obstacle.pieces) > 1 and obstacle.is_tall
        ]
        self.road = Ribbon(road.points, road.half_widths) if road else None
        self.fence = Fence(boundary) if boundary else None
        self.trails = _trails(route, slots, gates) if route and not road else []

    def is_over_pit(self, position: Vector, radius: float) -> bool:
        """Whether something of this radius would stand in a pit, or on its lip."""
        if not self.pits:
            return False
        (clearance,) = self.pits.clearance(to_points([position]))
        return bool(clearance < radius + PIT_LIP)

    def _is_prop(self, placed: Placed) -> bool:
        kind = placed.kind
        if kind.role is Role.SCENERY:
            return not self.is_over_pit(placed.position, kind.radius)
        return bool(kind.sprite) and kind not in (SAND, SLICK, PIT)

    @classmethod
    def of(cls, course: Course) -> Self:
        return cls(
            THEMES[course.level.theme],
            course.level.objects,
            course.road,
            course.gates,
            course.route,
            course.boundary,
            course.slots,
            course.terrain.obstacles,
            surface=course.level.surface,
            has_barriers=course.level.barriers,
        )


def _trails(route: Loop, slots: Sequence[Slot], gates: Sequence[Gate]) -> list[Ribbon]:
    """The worn tracks of a level with no road: one round the lap, and one from the grid."""
    trails = [_trail(to_points(route.points), is_closed=True)]
    if slots and gates:
        back_of_grid = to_complex(slots[-1].position)
        first_gate = to_complex(gates[0].centre)
        run_up = straight(back_of_grid, first_gate, TRAIL_POINT_SPACING)
        trails.append(_trail(run_up, is_closed=False))
    return trails


def _trail(points: Points, is_closed: bool) -> Ribbon:
    return Ribbon(points, np.full(len(points), TRAIL_HALF_WIDTH), is_closed)
