"""Flat four-cornered faces, kept as arrays so that hundreds can be placed in one sum."""

from collections.abc import Sequence
from math import cos, sin
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.vector import Vector
from game.view.perspective.peephole import Peephole
from game.view.perspective.sky import haziness
from game.view.pictures import OUTLINE, polygon
from game.view.projection import NEAR, Point, Projection, beyond_near_plane, clip_polygon
from game.view.scenery.ribbons import Field
from game.view.themes import Colour
from game.view.world_canvas import SIGHT, WorldCanvas

FADE = 45.0  # units, at the limit of sight, over which things fade or sink away
MINOR_SIGHT = 0.55  # of the usual distance, for trim and for what is soon too thin to see
SMOOTH_WITHIN = 36.0  # units: further faces are too small for their edges to matter
TRIM_SMOOTH_WITHIN = 21.0  # units from the eye
NEAREST_INK = 0.8  # of the outline's colour, at the point looked at. It fades with distance
HEX_PLACES = (0x010000, 0x000100, 0x000001)  # turns red, green and blue into 0xRRGGBB
DARKEST_INK = 0.75  # of the outline's colour, in the edge of a face
BEHIND = -1.5  # units: a face that is anchored further behind the eye is out of sight
ROLL_UP = 14.0  # units before the followed car, over which something overhead thins to nothing
MAX_HEIGHTS = 2  # of the picture: a face that reaches further is worth cutting
EDGE_ROOM = 2  # pixels, which keep a cut's outline out of sight
Pixel = tuple[float, float]


class Face(NamedTuple):
    """A flat polygon of one colour, with four corners."""

    corners: list[Point]  # clockwise as seen from outside
    colour: Colour
    anchors: tuple[Vector, Vector]  # it is sorted by whichever is further away
    sight: float = SIGHT
    is_trim: bool = False  # painted on another face: it has no outline
    is_minor: bool = False  # too thin to see from far off
    hung_from: float = 0.0  # the height of the top of something that cars drive under


class Faces(NamedTuple):
    """Each array has a row for each face."""

    corners: Field
    planes: Field  # times (east, north, up, 1): above 0 for an eye that can see the face
    anchors: Field  # east and north of one, then of the other
    sight: Field  # units beyond the point looked at, where it has sunk into the ground
    reach: Field  # the same, where it is no longer drawn
    colours: Field
    ink: Field  # the darkest that its edge may be
    hung_from: Field  # 0 for whatever stands on the ground

    @staticmethod
    def of(faces: Sequence[Face]) -> "Faces":
        corners = np.array([face.corners for face in faces]).reshape(-1, 4, 3)
        first, second, third, fourth = corners.swapaxes(0, 1)
        outward = np.cross(fourth - second, third - first)  # the normal, from the two diagonals
        anchors = [(one.x, one.z, two.x, two.z) for one, two in (face.anchors for face in faces)]
        sight = np.array([face.sight for face in faces])
        return Faces(
            corners,
            np.column_stack((outward, -(outward * first).sum(axis=1))),
            np.array(anchors).reshape(-1, 4),
            sight,
            sight * [MINOR_SIGHT if face.is_trim or face.is_minor else 1 for face in faces],
            np.array([face.colour for face in faces], float).reshape(-1, 3),
            np.array([0 if face.is_trim else DARKEST_INK for face in faces], float),
            np.array([face.hung_from for face in faces], float),
        )

    @staticmethod
    def joined(groups: Sequence["Faces"]) -> "Faces":
        return Faces(*map(np.concatenate, zip(*groups or [Faces.of([])], strict=True)))

    def seen_from(self, middle: Vector, radius: float) -> "Faces":
        """Those that could be seen from within `radius` of `middle`."""
        away = np.hypot(self.anchors[:, 0] - middle.x, self.anchors[:, 1] - middle.z)
        is_near = away < self.reach + radius
        return Faces(*(each[is_near] for each in self))

    def placed(self, position: Vector, turn: float) -> "Faces":
        """A model that stands at the origin, turned clockwise and then moved to a position."""
        cosine, sine = cos(turn), sin(turn)
        rotation = np.array(((cosine, -sine, 0), (sine, cosine, 0), (0, 0, 1)))
        shift = np.array((*position, 0))
        normals = self.planes[:, :3] @ rotation
        anchors = self.anchors.reshape(-1, 2) @ rotation[:2, :2] + position
        return self._replace(
            corners=self.corners @ rotation + shift,
            planes=np.column_stack((normals, self.planes[:, 3] - normals @ shift)),
            anchors=anchors.reshape(-1, 4),
        )


def draw_faces(canvas: WorldCanvas, faces: Faces, peephole: Peephole) -> None:
    """Queues the faces that can be seen. It is a 3D pipeline in small: cull, project and clip."""
    projection = canvas.projection
    width, height = projection.size

    # Leave out faces that are turned away (back-face culling), behind the eye or too far off.
    anchor_east, anchor_north = faces.anchors.reshape(-1, 2).T
    _, _, depths = projection.relative(anchor_east, anchor_north, 0.0)
    anchor_depths = depths.reshape(-1, 2).T
    sort_depths = np.maximum(*anchor_depths)
    beyond = sort_depths - projection.distance
    is_facing = faces.planes @ (projection.eye.x, projection.eye.z, projection.eye_height, 1.0) > 0
    (near,) = (is_facing & (sort_depths > BEHIND) & (beyond < faces.reach)).nonzero()

    # A gate's beam is level with the chase camera, and would hide the road from close by. So it
    # rolls up like a blind as the followed car nears it, and is left out once the car is under it.
    top = faces.hung_from[near]
    before_car = np.minimum(*anchor_depths)[near] - peephole.car_depth
    unrolled = np.where(top > 0, np.minimum(before_car / ROLL_UP, 1), 1)
    # In the distance a face sinks into its own painted footprint, so that it never pops up.
    risen = np.minimum((faces.sight - beyond)[near] / FADE, 1)
    # Each of these has four rows, one for each corner, and a column for each face.
    east, north, up = faces.corners.take(near, axis=0).T.copy()
    up = (top + (up - top) * unrolled) * risen

    right, below, depth = projection.relative(east, north, up)
    corners = np.array((right, below, depth)).T
    x, y = projection.pixel(right, below, np.maximum(depth, NEAR))

    # Leave out those that are off either side of the picture.
    lefts, rights = x.min(axis=0), x.max(axis=0)
    is_seen = (depth.max(axis=0) > NEAR) & (rights > 0) & (lefts < width) & (unrolled > 0)
    is_in_the_way = is_seen & peephole.may_hide_car(sort_depths[near], lefts, rights)
    peephole.notice_faces(corners[is_in_the_way])
    (seen,) = is_seen.nonzero()
    shown = near[seen]

    points = map(zip, x.take(seen, axis=1).tolist(), y.take(seen, axis=1).tolist())
    outlines: list[Sequence[Pixel]] = list(zip(*points, strict=True))
    overflows = (depth.min(axis=0) < NEAR) | (abs(y).max(axis=0) > MAX_HEIGHTS * height)
    for index in overflows[seen].nonzero()[0].tolist():
        outlines[index] = _cut_to_fit(corners[seen[index]].tolist(), projection)

    fills, edges = _shades(faces.colours[shown], faces.ink[shown], beyond[shown], canvas.theme.haze)
    depths = sort_depths[shown].tolist()
    for away, fill, edge, outline in zip(depths, fills, edges, outlines, strict=True):
        if not outline:
            continue
        if edge != fill or away < TRIM_SMOOTH_WITHIN:
            canvas.enqueue(away, polygon, fill, outline, edge)
        else:
            canvas.enqueue(away, pygame.draw.polygon, fill, outline)


def _shades(colours: Field, darkest: Field, beyond: Field, haze: Colour) -> list[list[int]]:
    """The colour of each face, and then of each face's edge, as seen through the haze."""
    ink = np.minimum(NEAREST_INK * np.maximum(1 - beyond / SMOOTH_WITHIN, 0), darkest)
    shades = np.array((colours, colours + (OUTLINE - colours) * ink[:, None]))
    shades += (haze - shades) * haziness(beyond[:, None])
    return list((shades.astype(int) @ HEX_PLACES).tolist())


def _cut_to_fit(corners: list[Point], projection: Projection) -> list[Pixel]:
    """pygame visits every row of a polygon, even the thousands that lie outside the picture."""
    _, height = projection.size
    outline = [projection.pixel(*each) for each in clip_polygon(corners, beyond_near_plane)]
    outline = clip_polygon(outline, lambda pixel: pixel[1] + EDGE_ROOM)
    return clip_polygon(outline, lambda pixel: height + EDGE_ROOM - pixel[1])
