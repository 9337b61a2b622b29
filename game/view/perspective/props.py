"""Stands the level up for the perspective views: faces for boxes, billboards for the rest."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import hypot, radians
from typing import NamedTuple

import numpy as np

from game.geometry.collision import circle_touches
from game.geometry.shapes import Box
from game.geometry.vector import ZERO, Vector
from game.level.course import Course
from game.view.perspective import blocks
from game.view.perspective.faces import FADE, Faces
from game.view.perspective.peephole import Peephole
from game.view.perspective.side_views import Billboard
from game.view.pictures import angle_of
from game.view.projection import NEAR, Projection
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.props import Prop
from game.view.scenery.ribbons import Field
from game.view.scenery.scatter import CELL
from game.view.scenery.scenery import Scenery
from game.view.sprites import sprite_size
from game.view.themes import Theme
from game.view.world_canvas import SIGHT

MAX_FACE_LENGTH = 9.0  # units: facets of a barrier that add up to less may be drawn as one
MAX_BOW = 1.5  # its length in units times the radians that it turns: eight times its error
TOUCHING = 0.01  # units
INSIDE_WALL = 0.2  # units: a barrier this near to a wall is hidden by it
MIN_OPACITY = 0.06  # a fainter billboard is not worth drawing
GONE_DEPTH, NEAR_FADE = 2.0, 2.0  # units from the eye where one has faded away, and over which
TOP_REACH = 99  # pixels that a thing seen from above may reach back into the picture
SCENERY_SIGHT, SIGHT_PER_HEIGHT = 45.0, 10.0  # units: small scenery fades out sooner
CELLS_IN_SIGHT = SIGHT / CELL + 1.1  # the rest allows for the size of a cell
KEPT_VIEWS = 5  # cells are forgotten once there are this many views' worth
MAX_CAMERAS = 4
MODEL_ANGLE_STEP = 5  # degrees
MAX_MODELS = 100  # enough for a whole turn of a bar, and for some crawlers
Cell = tuple[int, int]
Facet = tuple[tuple[Vector, Vector], tuple[Vector, Vector]]  # its ends, and outward from each


class Extent(NamedTuple):
    """What it takes to tell whether a prop is in sight, in units."""

    east: float
    north: float
    reach: float  # sideways
    sight: float  # beyond the point looked at
    height: float
    radius: float  # 0 for a box, which has no billboard


@dataclass(frozen=True, eq=False)
class Patch:
    """Everything that stands in one cell of the map, or in several."""

    faces: Faces
    props: list[Prop]
    extents: Field  # a row for each prop

    def billboards(
        self, projection: Projection, peephole: Peephole
    ) -> Iterator[tuple[Prop, Billboard]]:
        """The props that are in the picture (frustum culling), and where each one stands."""
        width, height = projection.size
        east, north, reach, sight, tall, radius = self.extents.T
        right, below, depth = projection.relative(east, north, 0.0)
        far_fade = (projection.distance + sight - depth) / FADE
        opacity = np.minimum(np.minimum(far_fade, (depth - GONE_DEPTH) / NEAR_FADE), 1)
        is_ahead = (abs(right) - reach) * (2 * projection.focal / width) < depth
        (seen,) = (is_ahead & (opacity > MIN_OPACITY)).nonzero()

        depth = depth[seen]
        x, foot = projection.pixel(right[seen], below[seen], depth)
        top_right, top_below, top_depth = projection.relative(east[seen], north[seen], tall[seen])
        _, top = projection.pixel(top_right, top_below, np.maximum(top_depth, NEAR))
        peephole.notice_side_views(depth, x, foot, top, radius[seen])
        places = np.array((x, foot, foot - top, depth, opacity[seen])).T.tolist()
        for index, billboard in zip(seen.tolist(), map(Billboard._make, places), strict=True):
            if billboard.y >= 0 and billboard.y - billboard.height <= height + TOP_REACH:
                yield self.props[index], billboard


class PerspectiveProps:
    """The fixed objects, built a cell at a time as the camera comes near them."""

    def __init__(self, course: Course, scenery: Scenery) -> None:
        self._scenery = scenery
        self._obstacles = course.terrain.obstacle_grid
        self._facets: dict[Cell, list[Facet]] = defaultdict(list)
        for facet in _barrier_facets(course):
            (start, _), _ = facet
            self._facets[_cell_of(start)].append(facet)
        self._built: dict[Cell, Patch] = {}
        self._joined = lru_cache(maxsize=MAX_CAMERAS)(_joined)
        self._model = lru_cache(maxsize=MAX_MODELS)(_model)

    def prepare(self, projection: Projection, *, all_at_once: bool) -> bool:
        """Builds one of the cells in sight, or all of them. Tells whether it built any."""
        cells = _cells_round(*_corner_near(projection))
        missing = [cell for cell in cells if cell not in self._built]
        for cell in missing if all_at_once else missing[:1]:
            self._built[cell] = self._build(cell)
        if len(self._built) > KEPT_VIEWS * len(cells):
            self._built = {cell: self._built[cell] for cell in cells if cell in self._built}
        return bool(missing)

    def near(self, projection: Projection) -> Patch:
        """All the built cells in sight. They are joined again only when the camera changes cell."""
        corner = _corner_near(projection)
        patches = tuple(self._built[cell] for cell in _cells_round(*corner) if cell in self._built)
        return self._joined(corner, patches)

    def moving_faces(self, prop: Prop, box: Box) -> Faces:
        """Building faces is slow, so a box that moves has a model, which is put in its place."""
        # The shading is part of the model, so there is one for every few degrees.
        heading = radians(angle_of(box.heading, MODEL_ANGLE_STEP))
        at_origin = prop._replace(position=ZERO, heading=heading, solid=None)
        model = self._model(at_origin, box.half_width, box.half_length, self._scenery.theme)
        return model.placed(box.centre, box.heading - heading)

    def _build(self, cell: Cell) -> Patch:
        scenery = self._scenery
        middle = (Vector(*cell) + Vector(0.5, 0.5)) * CELL
        props = [
            prop
            for prop in scenery.near(middle, CELL / 2 + TOUCHING)
            if prop.height and _cell_of(prop.position) == cell and not prop.is_actor
        ]
        faces = []
        for facet in self._facets.get(cell, ()):
            if not self._is_inside_wall(facet):
                faces += blocks.barrier_faces(*facet, scenery.theme)
        for prop in props:
            if isinstance(prop.solid, Box):
                faces += blocks.faces_of(prop, self._as_cars_hit_it(prop.solid), scenery.theme)
        for gate in scenery.gates:
            if _cell_of(gate.centre) == cell:
                faces += blocks.gate_faces(gate, gate is scenery.gates[-1], scenery.theme)
        return Patch(Faces.of(faces), props, _extents(props))

    def _is_inside_wall(self, facet: Facet) -> bool:
        (start, end), (outward, _) = facet
        middle = start.lerp(end, 0.5) + outward * (BARRIER_WIDTH / 2)
        return any(circle_touches(middle, INSIDE_WALL, wall) for wall in self._walls_at(middle))

    def _as_cars_hit_it(self, box: Box) -> Box:
        """A wall is drawn as thick as the run of walls that it is part of."""
        half_width = box.half_width
        for run in self._walls_at(box.centre):
            if run.heading == box.heading and circle_touches(box.centre, 0, run):
                half_width = max(half_width, run.half_width)
        return Box(box.centre, half_width, box.half_length, box.heading)

    def _walls_at(self, point: Vector) -> list[Box]:
        nearby = self._obstacles.near(point)
        return [each.shape for each in nearby if each.is_tall and isinstance(each.shape, Box)]


def _model(prop: Prop, half_width: float, half_length: float, theme: Theme) -> Faces:
    return Faces.of(blocks.faces_of(prop, Box(ZERO, half_width, half_length, prop.heading), theme))


def _joined(corner: Cell, patches: tuple[Patch, ...]) -> Patch:
    faces = Faces.joined([each.faces for each in patches]).seen_from(Vector(*corner) * CELL, CELL)
    props = [prop for each in patches for prop in each.props]
    return Patch(faces, props, np.vstack([_extents([]), *(each.extents for each in patches)]))


def _extents(props: list[Prop]) -> Field:
    return np.array([_extent_of(prop) for prop in props]).reshape(-1, len(Extent._fields))


def _extent_of(prop: Prop) -> Extent:
    is_box = isinstance(prop.solid, Box)
    width, _ = prop.size
    height = prop.height
    if prop.solid and not is_box:
        _, height = sprite_size(f"{prop.sprite}_side")
    sight = SIGHT if prop.solid else min(SIGHT, SCENERY_SIGHT + SIGHT_PER_HEIGHT * height)
    radius = 0.0 if is_box else width / 2
    return Extent(prop.position.x, prop.position.z, max(prop.size), sight, height, radius)


@lru_cache(maxsize=8)
def _cells_round(east: int, north: int) -> list[Cell]:
    """The squares in sight of anywhere near a corner between squares, the nearest first."""
    reach = CELLS_IN_SIGHT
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
            start, end = box.centre - half, box.centre + half
            outward = half.unit().right()
            leaving = outward
            if facets and facets[-1][0][1].distance_to(start) < TOUCHING:
                (first, _), (first_outward, leaving) = facets[-1]
                length = first.distance_to(end)
                bow = length * abs(first_outward.cross(outward))
                if length < MAX_FACE_LENGTH and bow < MAX_BOW:
                    start = first
                    leaving = first_outward
                    facets.pop()
            facets.append(((start, end), (leaving, outward)))
    return facets
