"""A course as it is drawn, made from plain parts so that the editor can make one too."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from game.geometry.loop import Loop
from game.level.boundary import Boundary
from game.level.course import Course
from game.level.gates import Gate
from game.level.level import Placed
from game.level.obstacles import Obstacle
from game.level.planning.starting_grid import Slot
from game.level.polyline import straight, to_complex, to_points
from game.level.road import Road
from game.view.caches import PictureCache
from game.view.scenery.props import positions_of
from game.view.scenery.ribbons import Fence, Ribbon
from game.view.themes import THEMES, Theme

BARRIER_WIDTH = 1.5  # units behind the inner face
TRAIL_HALF_WIDTH = 6.5  # units


class Layout:
    """Nothing here has to be valid: any part may be missing or empty."""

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
    ) -> None:
        self.pictures = PictureCache()
        self.theme, self.gates, self.slots = theme, gates, slots
        self.objects = [each for each in objects if each.kind.sprite]
        self.objects += [strut for gate in gates for strut in gate.struts]
        self.spots = positions_of(self.objects)
        self.runs = [each for each in obstacles if len(each.pieces) > 1]  # walls acting as one box
        self.road = Ribbon(road.points, road.half_widths) if road else None
        self.fence = Fence(boundary) if boundary else None
        self.trails = _trails(route, slots, gates) if route and not road else []

    @classmethod
    def of(cls, course: Course) -> Self:
        theme, objects = THEMES[course.level.theme], course.level.objects
        parts = course.road, course.gates, course.route, course.boundary, course.slots
        return cls(theme, objects, *parts, course.terrain.obstacles)


def _trails(route: Loop, slots: Sequence[Slot], gates: Sequence[Gate]) -> list[Ribbon]:
    lines = [to_points(route.points)]
    if slots and gates:
        lines.append(straight(to_complex(slots[-1].position), to_complex(gates[0].centre), 4.0))
    return [Ribbon(line, np.full(len(line), TRAIL_HALF_WIDTH), line is lines[0]) for line in lines]
