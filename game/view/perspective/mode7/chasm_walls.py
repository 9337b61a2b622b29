"""Gives pits their depth in the views from the side, one column of the picture at a time.

This is how a ray caster draws walls. Going down a column, the ground stops at
a pit's far rim. Layers of rock hang from there, until the near rim hides them:

    ground  ______________
           /==============\\    far rim
          |----------------|   layers of rock, each darker than the last
           \\##############/    darkness
    ground  \\____________/     near rim

The walls are laid over the ground's small pictures before those are enlarged, which is cheap.
"""

from bisect import bisect_left
from functools import lru_cache
from math import tau
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.geometry.shapes import Circle
from game.geometry.vector import ZERO, Vector, clamp
from game.level.polyline import TINY, Points, to_complex
from game.view.ground.patches import WOBBLE, along_light, waves
from game.view.ground.pits import ABYSS, GLOOM, GROUND_SHARE, PALE_ROCK, PILLAR_LEDGE, ROCK
from game.view.pictures import OPAQUE, mixed
from game.view.projection import NEAR, Projection
from game.view.scenery.blobs import Blobs
from game.view.scenery.marching_squares import outline_of
from game.view.scenery.props import prop_of
from game.view.scenery.ribbons import Field
from game.view.scenery.scenery import Scenery
from game.view.surfaces import surface_over
from game.view.themes import Colour, Theme

COLUMN_WIDTH = 5  # pixels
PIT_SIGHT = 170.0  # units from the eye: a pit that starts further off is a sliver in the haze
WALL_SIGHT = 450.0  # units: the far wall of a wide pit shows from much further
MAX_EYE_MOVE = 30.0  # units, after which the pieces in sight are chosen again
FADE_PITCH, GONE_PITCH = 0.6, 0.85  # radians: from higher up, the painted walls take over

# Units down to the top of each layer of rock. The last is the darkness, which has no bottom.
LAYERS = np.array((0.0, 0.25, 0.9, 1.3, 2.1, 2.5, 3.4, 3.9, 4.8, 5.6, 6.5, 7.5))
GLOOM_DEPTH = 5.6  # units down at which the rock has faded to purple
USUAL_EYE_HEIGHT = 6.0  # units: a lower eye sees less far down, so it gets thinner layers
MIN_SQUEEZE = 0.5  # of their thickness
MAX_SHRINK_DEPTH = 70.0  # units: further layers get no thinner, so that a wide pit keeps its wall
PALE_SHARE = 0.6  # of the pale rock in every other layer
WAVINESS = 0.16  # share by which the layers rise and sink along a wall
WAVE_FREQUENCY = 0.6  # as a multiple of that of `waves`
SHADE = 0.26  # of the gloom in a wall that is side-on to the light
FACING_CONTRAST = 0.2  # less gloom where it faces the light, and more where it faces away
RIB_CONTRAST = 0.14  # likewise, from one piece of wall to the next
RIB_FREQUENCY = 2.3  # as a multiple of that of `waves`
NIGHT_LIGHT = (0.84, 0.8, 0.92)  # of red, green and blue: brighter than the ground, as a warning
PILLAR_SIDES = 10
CLEAR = np.uint32(0)  # a pixel through which the ground shows

# A small picture of the ground, and the part of the view that it fills
Strip = tuple[Surface, Rect]


class Slices(NamedTuple):
    """The walls in sight, cut into upright slices: column by column, and down each in turn."""

    column: Field
    rim: Field  # the row at which it starts
    foot: Field  # the row at which something nearer hides it
    drop: Field  # pixels down the picture for each unit down the wall
    piece: Field  # which piece of the rim it hangs from


class ChasmWalls:
    """The rims of a level's pits as straight pieces, and the colours of the wall under each."""

    def __init__(self, scenery: Scenery) -> None:
        self._rims = np.concatenate([pit_rims(scenery.pits), *_pillar_rims(scenery)])
        self._all_colours = _wall_colours(self._rims, scenery.theme)
        self._choose_pieces(ZERO)

    def _choose_pieces(self, eye: Vector) -> None:
        """A broad phase: keeps only the pieces that may be in sight until the eye has moved on."""
        self._chosen_at = eye
        distances = abs(self._rims[:, 0] - to_complex(eye))
        self._has_pit_in_sight = bool((distances < PIT_SIGHT).any())
        is_near = distances < WALL_SIGHT
        ends = self._rims[is_near].T  # a row of starts, and a row of ends
        self._east = ends.real.copy()
        self._north = ends.imag.copy()
        self._stretch = 1 + WAVINESS * waves(ends * WAVE_FREQUENCY)  # of the layers
        self._colours = self._all_colours[is_near]

    def draw(self, strips: list[Strip], projection: Projection) -> None:
        """Lays the walls over the strips of the ground."""
        if len(self._rims) == 0 or projection.pitch >= GONE_PITCH:
            return
        if projection.eye.distance_to(self._chosen_at) > MAX_EYE_MOVE:
            self._choose_pieces(projection.eye)
        slices = self._slices(projection) if self._has_pit_in_sight else None
        if slices is None:
            return
        walls, top = self._picture(slices, projection)
        opacity = min(1.0, (GONE_PITCH - projection.pitch) / (GONE_PITCH - FADE_PITCH))
        for samples, box in strips:
            _lay_over(samples, box, walls, top, opacity)

    def _slices(self, projection: Projection) -> Slices | None:
        """Finds where each column crosses a rim. It gives None if no pit is in sight."""
        width, height = projection.size
        right, below, depth = projection.relative(self._east, self._north, 0.0)
        nearest = np.minimum(*depth)
        depth = np.maximum(depth, NEAR)
        x, y = projection.pixel(right, below, depth)
        x = x / COLUMN_WIDTH
        start, end = np.ceil(x).clip(0, width // COLUMN_WIDTH + 1).astype(int)
        (seen,) = ((start != end) & (nearest > NEAR)).nonzero()
        if len(seen) == 0:
            return None

        # Each piece is repeated for every column that it crosses.
        counts = abs(end - start)[seen]
        piece = seen.repeat(counts)
        # For counts of 3 and 2, this is 0 1 2 0 1.
        counting = np.arange(len(piece)) - (counts.cumsum() - counts).repeat(counts)
        column = np.minimum(start, end)[piece] + counting
        start_x, end_x = x.take(piece, axis=1)
        share = (column - start_x) / (end_x - start_x)  # of the way along the piece
        # The half makes rounding down find the nearest row.
        row = _between(y.take(piece, axis=1), share) + 0.5
        scale = projection.scale_at(np.minimum(depth, MAX_SHRINK_DEPTH))
        drops = (scale * self._stretch).take(piece, axis=1)
        squeeze = clamp(projection.eye_height / USUAL_EYE_HEIGHT, MIN_SQUEEZE, 1.0)
        drop = _between(drops, share) * projection.cosine * squeeze
        # A pit is on the left of its rim, so the far rim runs from right to left.
        is_far_rim = end_x < start_x
        order = np.lexsort((row, column))
        # A wall shows down to the next crossing in its column, or else to the bottom of the view.
        is_last = np.append(column[order[1:]] != column[order[:-1]], True)
        foot = np.append(row[order[1:]], height)
        foot[is_last] = height
        is_wall = is_far_rim[order]
        walls = order[is_wall]
        return Slices(column[walls], row[walls], foot[is_wall], drop[walls], piece[walls])

    def _picture(self, slices: Slices, projection: Projection) -> tuple[Field, int]:
        """The walls as a table of pixels, a column at a time, and the view's row at its top."""
        width, height = projection.size
        # A row for each slice: where each layer starts, and then where the ground does.
        edges = np.empty((len(slices.column), len(LAYERS) + 1), np.int32)
        rim, foot = slices.rim[:, np.newaxis], slices.foot[:, np.newaxis]
        edges[:, :-1] = np.minimum(rim + slices.drop[:, np.newaxis] * LAYERS, foot)
        edges[:, -1] = slices.foot
        edges = np.minimum(np.maximum(edges, 0), height)
        top = int(edges.min(initial=height))
        rows = int(edges.max(initial=top)) - top
        columns = width // COLUMN_WIDTH + 1

        # Run-length decoding: with the columns end to end, each colour lasts until the next edge.
        edges += (slices.column * rows - top)[:, np.newaxis]
        places = np.concatenate(([0], edges.ravel(), [columns * rows]))
        colours = np.append(CLEAR, self._colours.take(slices.piece, axis=0))
        return colours.repeat(places[1:] - places[:-1]).reshape(columns, rows), top


def _between(ends: Field, share: Field) -> Field:
    """Linear interpolation, from the first row's values to the second's."""
    start, end = ends
    return np.asarray(start + (end - start) * share)


def _lay_over(samples: Surface, box: Rect, walls: Field, top: int, opacity: float) -> None:
    """Picks the walls' pixel for each sample of one strip, and blits them over it."""
    _, wall_rows = walls.shape
    row_gap = round(box.height / samples.height)
    rows = range(box.top - top, box.bottom - top + 1, row_gap)[: samples.height]  # in `walls`
    first, last = bisect_left(rows, 0), bisect_left(rows, wall_rows) - 1
    if first > last:
        return
    picked = np.ascontiguousarray(walls[:, rows[first] : rows[last] + 1 : row_gap].T)
    image = surface_over(picked, (len(walls), len(picked)))
    image = pygame.transform.scale(image, (samples.width, len(picked)))
    image.set_alpha(round(opacity * OPAQUE))
    samples.blit(image, (0, first))


@lru_cache(maxsize=1)
def pit_rims(pits: Blobs) -> Points:
    """The painted edge wanders, so the outline is grown to cover it."""
    return outline_of(pits, WOBBLE)


def _pillar_rims(scenery: Scenery) -> list[Points]:
    """Whatever stands in a pit has a pillar under it, which is an island with walls of its own."""
    rims = []
    clockwise = np.exp(-1j * np.linspace(0, tau, PILLAR_SIDES + 1))
    for prop in map(prop_of, scenery.objects if scenery.pits else ()):
        is_fixed = prop.height > 0 and not prop.is_actor
        if is_fixed and isinstance(prop.solid, Circle) and scenery.is_over_pit(prop.position, 0):
            corners = to_complex(prop.position) + clockwise * (prop.solid.radius + PILLAR_LEDGE)
            pieces = np.column_stack((corners[:-1], corners[1:]))
            rims.append(pieces[scenery.pits.clearance(pieces.mean(axis=1)) < 0])
    return rims


def _wall_colours(rims: Points, theme: Theme) -> Field:
    """A row for each piece: a flat-shaded pixel for each layer, and then a clear one."""
    start, end = rims.T
    inward = (end - start) * 1j / (abs(end - start) + TINY)  # times 1j is a turn to the left
    ribs = waves(start * RIB_FREQUENCY)
    shade = SHADE + FACING_CONTRAST * along_light(inward) + RIB_CONTRAST * ribs
    lit = np.array([_layer_colour(number, theme) for number in range(len(LAYERS))])
    shaded = np.minimum(lit, GLOOM)
    colours = lit + (shaded - lit) * shade.clip(0, 1).reshape(-1, 1, 1)
    if theme.dark:
        colours *= NIGHT_LIGHT
    pixels = np.zeros((len(rims), len(LAYERS) + 1, 4), np.uint8)  # blue, green, red and alpha
    pixels[:, :-1, :3] = colours[..., ::-1]
    pixels[:, :-1, 3] = OPAQUE
    return pixels.view(np.uint32)[..., 0]


def _layer_colour(number: int, theme: Theme) -> Colour:
    """Rock fades to purple on the way down, and then to black."""
    depth = LAYERS[number]
    if depth >= GLOOM_DEPTH:
        return mixed(GLOOM, ABYSS, (depth - GLOOM_DEPTH) / (LAYERS[-1] - GLOOM_DEPTH))
    rock = mixed(ROCK, PALE_ROCK, PALE_SHARE) if number % 2 == 0 else ROCK
    rock = mixed(rock, theme.ground_colour, GROUND_SHARE)
    return mixed(rock, GLOOM, depth / GLOOM_DEPTH)
