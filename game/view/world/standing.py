"""Stands the level up for the perspective views: faces for boxes, side views for the rest."""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from math import hypot

import numpy as np
import pygame

from game.geometry.collision import circle_touches
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.course import Course
from game.view.camera import NEAR, Lens
from game.view.sprites import sprite_size
from game.view.world import blocks
from game.view.world.canvas import FADE, SIGHT, STEEP, Canvas, at, clipped
from game.view.world.pictures import OUTLINE, polygon
from game.view.world.ribbons import Field
from game.view.world.site import BARRIER_WIDTH, CELL, Site, Thing
from game.view.world.sky import haziness

LONGEST_FACE = 9.0  # units: facets of a barrier that add up to less may be drawn as one
MOST_BOW = 1.5  # its length in units times the radians that it turns: eight times its error
FACELESS = 0.9  # sine of the pitch above which tops are all that shows
MINOR_SIGHT = 0.55  # of the usual distance, for trim and for what is soon too thin to see
SMOOTH_WITHIN = 36.0  # units: further faces are too small for their edges to matter
# The columns of a table of faces.
CORNERS, COLOUR, ANCHORS, PLANE = slice(0, 12), slice(12, 15), slice(15, 21), slice(24, 28)
SUNK, SEEN, INKED = 21, 22, 23
Cell = tuple[int, int]
NO_SPOTS = np.zeros((0, 5))
Square = tuple[Field, list[Thing], Field]  # faces, things and their spots
Facet = tuple[tuple[Vector, Vector], tuple[Vector, Vector]]  # its ends, and outward from each


class Standing:
    def __init__(self, course: Course, site: Site) -> None:
        self._site, self._obstacles = site, course.terrain.obstacle_grid
        self._facets: dict[Cell, list[Facet]] = defaultdict(list)
        for facet in _barrier_facets(course):
            self._facets[_cell_of(facet[0][0])].append(facet)
        self._built: dict[Cell, Square] = {}
        self._joined = lru_cache(maxsize=4)(self._join)

    def prepare(self, lens: Lens, is_patient: bool) -> tuple[Cell, ...]:
        """The squares in sight that are ready. Unless it `is_patient`, it builds one a frame."""
        cells = _cells_round(*_corner_near(lens))
        missing = [cell for cell in cells if cell not in self._built]
        for cell in missing if is_patient else missing[:1]:
            self._built[cell] = self._build(cell)
        if len(self._built) > 5 * len(cells):
            self._built = {cell: self._built[cell] for cell in cells if cell in self._built}
        forward = lens.forward
        behind = lens.eye.dot(forward) / CELL - 2.3
        return tuple(
            cell
            for cell in cells
            if cell[0] * forward.x + cell[1] * forward.z > behind and cell in self._built
        )

    def draw(self, canvas: Canvas, is_patient: bool) -> None:
        lens = canvas.lens
        faces, things, spots = self._joined(_corner_near(lens), self.prepare(lens, is_patient))
        if lens.sine < FACELESS:
            _draw_faces(canvas, faces)
        right, below, depth = lens.relative(spots[:, 0], spots[:, 1], 0.0)
        _, top_below, top_depth = lens.relative(spots[:, 0], spots[:, 1], spots[:, 3])
        clarity = np.minimum((lens.distance + spots[:, 4] - depth) / FADE, (depth - 2) / 2)
        is_seen = (abs(right) - spots[:, 2]) * lens.focal < depth * lens.size[0] / 2
        x, foot = lens.pixel(right, below, np.maximum(depth, NEAR))
        tall = foot - lens.pixel(right, top_below, np.maximum(top_depth, NEAR))[1]
        seen = np.flatnonzero(
            is_seen & (clarity > 0) & (foot > 0) & (foot - tall < lens.size[1] + 99)
        )
        places = np.stack((x, foot, tall, depth, np.minimum(clarity, 1)), axis=1)[seen]
        for index, place in zip(seen.tolist(), places.tolist(), strict=True):
            name, position, size, heading, height, paint, solid = things[index]
            if lens.sine > STEEP:
                # Only a box has to turn with the view, and turning is slow.
                heading = heading if isinstance(solid, Box) else lens.yaw
                canvas.lay(name, position, height, heading, paint=paint, size=size)
            if not isinstance(solid, Box) and (solid or lens.sine <= STEEP):
                canvas.stand(f"{name}_side", paint, *place)

    def _build(self, cell: Cell) -> Square:
        site, theme = self._site, self._site.theme
        things = [
            thing
            for thing in site.near(Vector(cell[0] + 0.5, cell[1] + 0.5) * CELL, CELL / 2 + 0.01)
            if thing.height and _cell_of(thing.position) == cell and not thing.is_bomb
        ]
        faces = []
        for facet in self._facets.get(cell, ()):
            (start, end), (outward, _) = facet
            middle = start.towards(end, 0.5) + outward * (BARRIER_WIDTH / 2)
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
        return _table(faces), things, np.array([_spot(each) for each in things] or NO_SPOTS)

    def _walls_at(self, point: Vector) -> list[Box]:
        nearby = self._obstacles.near(point)
        return [each.shape for each in nearby if each.is_tall and isinstance(each.shape, Box)]

    def _join(self, corner: Cell, cells: tuple[Cell, ...]) -> tuple[Field, list[Thing], Field]:
        things = [thing for cell in cells for thing in self._built[cell][1]]
        spots = np.concatenate([self._built[cell][2] for cell in cells] or [NO_SPOTS])
        faces = np.concatenate([self._built[cell][0] for cell in cells] or [_table([])])
        east, north = (faces[:, ANCHORS][:, :2] - np.multiply(corner, CELL)).T
        return faces[np.hypot(east, north) < faces[:, SEEN] + CELL], things, spots


def _table(faces: list[blocks.Face]) -> Field:
    rows = [
        (
            *a,
            *b,
            *c,
            *d,
            *colour,
            *at(one, 0),
            *at(two, 0),
            sight,
            sight * (MINOR_SIGHT if is_trim or is_minor else 1),
            not is_trim,
        )
        for (a, b, c, d), colour, (one, two), sight, is_trim, is_minor in faces
    ]
    table = np.array(rows).reshape(-1, PLANE.start)
    first, second, third, fourth = table[:, CORNERS].reshape(-1, 4, 3).swapaxes(0, 1)
    outward = np.cross(fourth - second, third - first)
    return np.column_stack((table, outward, -(outward * first).sum(axis=1)))


def _draw_faces(canvas: Canvas, faces: Field) -> None:
    lens = canvas.lens
    eye = (lens.eye.x, lens.eye.z, lens.eye_height, 1.0)
    anchors = faces[:, ANCHORS]
    order = np.maximum(lens.depths_of(anchors[:, :3]), lens.depths_of(anchors[:, 3:]))
    keep = (faces[:, PLANE] @ eye > 0) & (order > -1.5) & (order < faces[:, SEEN] + lens.distance)
    faces, order = faces[keep], order[keep]
    beyond, corners = order[:, None] - lens.distance, faces[:, CORNERS].reshape(-1, 4, 3)
    # In the distance a face sinks into its own painted footprint, so that it never pops up.
    corners[..., 2] *= np.minimum((faces[:, SUNK, None] - beyond) / FADE, 1)
    corners = lens.relative_all(corners)
    x, y = lens.pixel(corners[..., 0], corners[..., 1], np.maximum(corners[..., 2], NEAR))
    keep = (
        (corners[..., 2] > NEAR).any(axis=1) & (x > 0).any(axis=1) & (x < lens.size[0]).any(axis=1)
    )
    faces, order, beyond, corners = faces[keep], order[keep], beyond[keep], corners[keep]
    colours = faces[:, COLOUR]
    ink = (0.8 * (1 - beyond / SMOOTH_WITHIN)).clip(0, 0.75) * faces[:, INKED, None]
    shades = np.stack((colours, colours + (OUTLINE - colours) * ink))
    shades += (canvas.theme.haze - shades) * haziness(beyond)
    fills, edges = (shades.astype(int) @ (1 << 16, 1 << 8, 1)).tolist()
    outlines = np.stack((x[keep], y[keep]), axis=2).tolist()
    for index in np.flatnonzero(corners[..., 2].min(axis=1) < NEAR):
        outlines[index] = [lens.pixel(*corner) for corner in clipped(corners[index].tolist())]
    is_smooth = (beyond[:, 0] < SMOOTH_WITHIN) & (faces[:, INKED] > 0) | (
        order < SMOOTH_WITHIN * 0.6
    )
    canvas.queue += [
        (depth, polygon, (fill, outline, edge))
        if smooth
        else (depth, pygame.draw.polygon, (fill, outline))
        for depth, fill, outline, edge, smooth in zip(
            order.tolist(), fills, outlines, edges, is_smooth.tolist(), strict=True
        )
    ]


def _spot(thing: Thing) -> tuple[float, ...]:
    """East, north, reach sideways, height, and how far off it can be seen."""
    height = thing.height
    if thing.solid and not isinstance(thing.solid, Box):
        height = sprite_size(f"{thing.sprite}_side")[1]
    sight = SIGHT if thing.solid else min(SIGHT, 45 + 10 * height)
    return thing.position.x, thing.position.z, max(thing.size), height, sight


@lru_cache(maxsize=8)
def _cells_round(east: int, north: int) -> list[Cell]:
    """The squares in sight of anywhere near a corner between squares, the nearest first."""
    reach = SIGHT / CELL + 1.1
    steps = range(-int(reach) - 1, int(reach) + 1)
    around = sorted((hypot(x + 0.5, z + 0.5), (east + x, north + z)) for x in steps for z in steps)
    return [cell for distance, cell in around if distance < reach]


def _corner_near(lens: Lens) -> Cell:
    return _cell_of(lens.focus + Vector(CELL, CELL) * 0.5)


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
                if length < LONGEST_FACE and bow < MOST_BOW:
                    start, leaving = first, first_outward
                    facets.pop()
            facets.append(((start, end), (leaving, outward)))
    return facets
