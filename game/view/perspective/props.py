"""Stands the level up for the perspective views: faces for boxes, side views for the rest."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import groupby
from math import hypot
from weakref import proxy

import numpy as np

from game.geometry.collision import circle_touches
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.course import Course
from game.view.perspective import blocks
from game.view.perspective.faces import Faces, draw_faces
from game.view.perspective.peephole import Peephole
from game.view.projection import NEAR, Projection
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.props import Prop
from game.view.scenery.ribbons import Field
from game.view.scenery.scatter import CELL
from game.view.scenery.scenery import Scenery
from game.view.sprites import sprite_size
from game.view.world_canvas import FADE, SIGHT, STEEP, WorldCanvas

LONGEST_FACE = 9.0  # units: facets of a barrier that add up to less may be drawn as one
MAX_BOW = 1.5  # its length in units times the radians that it turns: eight times its error
FACELESS = 0.9  # sine of the pitch above which tops are all that shows
FAINTEST = 0.06  # opacity below which a side view is not worth drawing
WIDEST_TOP = 99  # pixels that a thing seen from above may reach back into the picture
Cell = tuple[int, int]
Square = tuple[Faces, list[Prop], Field]  # faces, things and their spots
Facet = tuple[tuple[Vector, Vector], tuple[Vector, Vector]]  # its ends, and outward from each


class PerspectiveProps:
    def __init__(self, course: Course, site: Scenery) -> None:
        self._site, self._obstacles = site, course.terrain.obstacle_grid
        self._facets: dict[Cell, list[Facet]] = defaultdict(list)
        for facet in _barrier_facets(course):
            self._facets[_cell_of(facet[0][0])].append(facet)
        self._built: dict[Cell, Square] = {}
        self._joined = lru_cache(maxsize=4)(partial(PerspectiveProps._join, proxy(self)))

    def prepare(self, projection: Projection, is_patient: bool) -> bool:
        """Builds one square in sight, or all if it `is_patient`. Tells whether it built any."""
        cells = _cells_round(*_corner_near(projection))
        missing = [cell for cell in cells if cell not in self._built]
        for cell in missing if is_patient else missing[:1]:
            self._built[cell] = self._build(cell)
        if len(self._built) > 5 * len(cells):
            self._built = {cell: self._built[cell] for cell in cells if cell in self._built}
        return bool(missing)

    def draw(self, canvas: WorldCanvas, peephole: Peephole) -> None:
        projection = canvas.projection
        corner, forward = _corner_near(projection), projection.forward
        behind = projection.eye.dot(forward) / CELL - 2.3
        cells = [
            cell
            for cell in _cells_round(*corner)
            if cell[0] * forward.x + cell[1] * forward.z > behind and cell in self._built
        ]
        faces, things, spots = self._joined(corner, tuple(cells))
        if projection.sine < FACELESS:
            draw_faces(canvas, faces, peephole)
        right, below, depth = projection.relative(spots[0], spots[1], spots[4:6])
        clarity = np.minimum((projection.distance + spots[3] - depth[0]) / FADE, depth[0] / 2 - 1)
        is_ahead = (abs(right) - spots[2]) * (2 * projection.focal / projection.size[0]) < depth[0]
        (seen,) = (is_ahead & (clarity > FAINTEST)).nonzero()
        depth = depth[:, seen]
        x, y = projection.pixel(right[seen], below[:, seen], np.maximum(depth, NEAR))
        places = np.array((x[0], *y, depth[0], np.minimum(clarity[seen], 1))).tolist()
        is_steep = projection.sine > STEEP
        peephole.notice_side_views(depth[0], x[0], y[0], y[1], spots[6, seen])
        for index, middle, foot, top, away, opacity in zip(seen.tolist(), *places, strict=True):
            if foot < 0 or top > projection.size[1] + WIDEST_TOP:
                continue
            name, position, size, heading, height, paint, solid, _ = things[index]
            is_box = isinstance(solid, Box)
            if is_steep:
                # Only a box has to turn with the view, and turning is slow.
                heading = heading if is_box else projection.yaw
                canvas.lay(name, position, height, heading, paint=paint, size=size)
            if not is_box and (solid or not is_steep):
                canvas.stand(name, paint, middle, foot, foot - top, away, opacity)

    def _build(self, cell: Cell) -> Square:
        site, theme = self._site, self._site.theme
        things = [
            thing
            for thing in site.near(Vector(cell[0] + 0.5, cell[1] + 0.5) * CELL, CELL / 2 + 0.01)
            if thing.height and _cell_of(thing.position) == cell and not thing.is_actor
        ]
        faces = []
        for facet in self._facets.get(cell, ()):
            (start, end), (outward, _) = facet
            middle = start.lerp(end, 0.5) + outward * (BARRIER_WIDTH / 2)
            if not any(circle_touches(middle, 0.2, box) for box in self._walls_at(middle)):
                faces += blocks.barrier_faces(*facet, theme)
        for thing in things:
            if isinstance(thing.solid, Box):
                box = thing.solid
                # A wall is as thick as the run that it is part of, since that is what cars hit.
                runs = [run for run in self._walls_at(box.centre) if run.heading == box.heading]
                width = max(
                    [
                        box.half_width,
                        *(run.half_width for run in runs if circle_touches(box.centre, 0, run)),
                    ]
                )
                faces += blocks.faces_of(
                    thing, Box(box.centre, width, box.half_length, box.heading), theme
                )
        for gate in site.gates:
            if _cell_of(gate.centre) == cell:
                faces += blocks.gate_faces(gate, gate is site.gates[-1], theme)
        return Faces.of(faces), things, _spots(things)

    def _walls_at(self, point: Vector) -> list[Box]:
        nearby = self._obstacles.near(point)
        return [each.shape for each in nearby if each.is_tall and isinstance(each.shape, Box)]

    def _join(self, corner: Cell, cells: tuple[Cell, ...]) -> Square:
        squares = [self._built[cell] for cell in cells]
        faces = Faces.joined([each[0] for each in squares], Vector(*corner) * CELL, CELL)
        things = [thing for each in squares for thing in each[1]]
        return faces, things, np.hstack([each[2] for each in squares] or [_spots([])])


def _spots(things: list[Prop]) -> Field:
    """A row for each part of `_spot`."""
    return np.array([_spot(each) for each in things]).reshape(-1, 7).T


def _spot(thing: Prop) -> tuple[float, ...]:
    """East, north, reach sideways, how far off it can be seen, its foot, its top and its radius."""
    height = thing.height
    if thing.solid and not isinstance(thing.solid, Box):
        height = sprite_size(f"{thing.sprite}_side")[1]
    sight = SIGHT if thing.solid else min(SIGHT, 45 + 10 * height)
    radius = 0.0 if isinstance(thing.solid, Box) else thing.size[0] / 2  # a box has no side view
    return thing.position.x, thing.position.z, max(thing.size), sight, 0.0, height, radius


@lru_cache(maxsize=8)
def _cells_round(east: int, north: int) -> list[Cell]:
    """The squares in sight of anywhere near a corner between squares, the nearest first."""
    reach = SIGHT / CELL + 1.1
    steps = range(-int(reach) - 1, int(reach) + 1)
    around = sorted((hypot(x + 0.5, z + 0.5), (east + x, north + z)) for x in steps for z in steps)
    return [cell for distance, cell in around if distance < reach]


def _corner_near(projection: Projection) -> Cell:
    return _cell_of(projection.focus + Vector(CELL, CELL) * 0.5)


def _cell_of(point: Vector) -> Cell:
    return int(point.x // CELL), int(point.z // CELL)


def _barrier_facets(course: Course) -> list[Facet]:
    """The very facets that cars hit, each turned so that the road is on its left."""
    barriers = [each for each in course.terrain.obstacles if not each.pieces]
    facets: list[Facet] = []
    for way, (_, edge) in zip((-1, 1), groupby(barriers, lambda each: each.surface), strict=False):
        for box in [each.shape for each in edge if isinstance(each.shape, Box)][::way]:
            half = box.along * (box.half_length * way)
            start, end, outward = box.centre - half, box.centre + half, half.unit().right()
            leaving = outward
            if facets and facets[-1][0][1].distance_to(start) < 0.01:
                (first, _), (first_outward, leaving) = facets[-1]
                length = first.distance_to(end)
                bow = length * abs(first_outward.cross(outward))
                if length < LONGEST_FACE and bow < MAX_BOW:
                    start, leaving = first, first_outward
                    facets.pop()
            facets.append(((start, end), (leaving, outward)))
    return facets
