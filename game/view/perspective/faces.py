"""Flat four-cornered faces, kept as arrays so that hundreds can be placed in one sum."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.vector import Vector
from game.view.perspective.peephole import Peephole
from game.view.perspective.sky import haziness
from game.view.pictures import OUTLINE, polygon
from game.view.projection import NEAR, Projection
from game.view.scenery.ribbons import Field
from game.view.themes import Colour
from game.view.world_canvas import FADE, SIGHT, Point, WorldCanvas, clipped

MINOR_SIGHT = 0.55  # of the usual distance, for trim and for what is soon too thin to see
SMOOTH_WITHIN = 36.0  # units: further faces are too small for their edges to matter
TRIM_SMOOTH_WITHIN = 21.0  # units from the eye
DARKEST_INK = 0.75  # of the outline's colour, in the edge of a face
BEHIND = -1.5  # units: a face that is anchored further behind the eye is out of sight
MAX_HEIGHTS = 2  # of the picture: a face that reaches further is worth cutting
EDGE_ROOM = 2  # pixels, which keep a cut's outline out of sight
Pixel = tuple[float, float]


class Face(NamedTuple):
    corners: list[Point]  # clockwise as seen from outside
    colour: Colour
    anchors: tuple[Vector, Vector]  # it is sorted by whichever is further away
    sight: float = SIGHT
    is_trim: bool = False  # painted on another face: it has no outline
    is_minor: bool = False  # too thin to see from far off


class Faces(NamedTuple):
    """Each array has a row for each face."""

    corners: Field
    planes: Field  # times (east, north, up, 1): above 0 for an eye that can see the face
    anchors: Field  # east and north of one, then of the other
    sight: Field  # units beyond the point looked at, where it has sunk into the ground
    reach: Field  # the same, where it is no longer drawn
    colours: Field
    ink: Field  # the darkest that its edge may be

    @staticmethod
    def of(faces: Sequence[Face]) -> "Faces":
        corners = np.array([face.corners for face in faces]).reshape(-1, 4, 3)
        outward = np.cross(corners[:, 3] - corners[:, 1], corners[:, 2] - corners[:, 0])
        anchors = [(one.x, one.z, two.x, two.z) for one, two in (face.anchors for face in faces)]
        sight = np.array([face.sight for face in faces])
        return Faces(
            corners,
            np.column_stack((outward, -(outward * corners[:, 0]).sum(axis=1))),
            np.array(anchors).reshape(-1, 4),
            sight,
            sight * [MINOR_SIGHT if face.is_trim or face.is_minor else 1 for face in faces],
            np.array([face.colour for face in faces], float).reshape(-1, 3),
            np.array([0 if face.is_trim else DARKEST_INK for face in faces], float),
        )

    @staticmethod
    def joined(groups: Sequence["Faces"], middle: Vector, radius: float) -> "Faces":
        """Those that could be seen from within `radius` of `middle`."""
        faces = Faces(*map(np.concatenate, zip(*groups or [Faces.of([])], strict=True)))
        away = np.hypot(faces.anchors[:, 0] - middle.x, faces.anchors[:, 1] - middle.z)
        is_near = away < faces.reach + radius
        return Faces(*(each[is_near] for each in faces))


def draw_faces(canvas: WorldCanvas, faces: Faces, peephole: Peephole) -> None:
    projection = canvas.projection
    order = np.maximum(*projection.ground_depths(faces.anchors.reshape(-1, 2)).reshape(-1, 2).T)
    beyond = order - projection.distance
    is_facing = faces.planes @ (projection.eye.x, projection.eye.z, projection.eye_height, 1.0) > 0
    (near,) = (is_facing & (order > BEHIND) & (beyond < faces.reach)).nonzero()
    corners = faces.corners.take(near, axis=0)
    # In the distance a face sinks into its own painted footprint, so that it never pops up.
    corners[..., 2] *= np.minimum((faces.sight - beyond)[near, None] / FADE, 1)
    corners = projection.relative_all(corners)
    right, below, depth = corners.T.copy()
    x, y = projection.pixel(right, below, np.maximum(depth, NEAR))
    (seen,) = ((depth.max(0) > NEAR) & (x.max(0) > 0) & (x.min(0) < projection.size[0])).nonzero()
    shown = near[seen]
    peephole.notice_faces(order[shown], corners[seen])

    order, beyond, colours = order[shown], beyond[shown, None], faces.colours.take(shown, axis=0)
    ink = np.minimum(np.maximum(0.8 - beyond * (0.8 / SMOOTH_WITHIN), 0), faces.ink[shown, None])
    shades = np.array((colours, colours + (OUTLINE - colours) * ink))
    shades += (canvas.theme.haze - shades) * haziness(beyond)
    fills, edges = (shades.astype(int) @ (1 << 16, 1 << 8, 1)).tolist()

    points = map(zip, x[:, seen].tolist(), y[:, seen].tolist())
    outlines: list[Sequence[Pixel]] = list(zip(*points, strict=True))
    overflows = (depth.min(0) < NEAR) | (abs(y).max(0) > MAX_HEIGHTS * projection.size[1])
    for index in overflows[seen].nonzero()[0].tolist():
        outlines[index] = _cut_to_fit(corners[seen[index]].tolist(), projection)
    canvas.queue += [
        (away, polygon, (fill, outline, edge))
        if edge != fill or away < TRIM_SMOOTH_WITHIN
        else (away, pygame.draw.polygon, (fill, outline))
        for away, fill, outline, edge in zip(order.tolist(), fills, outlines, edges, strict=True)
        if outline
    ]


def _cut_to_fit(corners: list[Point], projection: Projection) -> list[Pixel]:
    """pygame visits every row of a polygon, even the thousands that lie outside the picture."""
    outline = [projection.pixel(*each) for each in clipped(corners)]
    return clipped(clipped(outline, 1, -EDGE_ROOM), 1, -projection.size[1] - EDGE_ROOM, way=-1)
