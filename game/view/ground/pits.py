"""Paints pits as one chasm: a warning stripe, a broken lip, layers of rock, and then darkness.

The picture is flat, so the depth is all in the shading. Each layer is narrower and darker than the
one above it, as things further away are, and only the wall that faces the light is bright.
"""

from functools import lru_cache
from itertools import pairwise
from math import sqrt, tau

import numpy as np
import pygame

from game.geometry.shapes import Circle
from game.geometry.vector import Vector
from game.level.polyline import TINY
from game.view.ground import blown_sand
from game.view.ground.cross_sections import ENDLESS, SECTIONS_KEPT, CrossSection, look_up_toned
from game.view.ground.grid import Grid
from game.view.ground.patches import along_light, measure, sharpness, waves
from game.view.ground.square import Square
from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.scenery.blobs import Blobs
from game.view.scenery.ribbons import Field
from game.view.themes import Theme

ABYSS = (4, 2, 12)
GLOOM = (46, 16, 72)  # the purple that rock fades to on its way down
ROCK = (226, 98, 52)
PALE_ROCK = (255, 200, 120)
WARNING = (255, 198, 46)
GROUND_SHARE = 0.18  # of the theme's ground colour in its rock
TOP_GLOOM = 0.1  # of the gloom in the top layer, so that it is darker than the ground

REACH = 18.0  # units from the edge, beyond which all is dark
USUAL_RADIUS = 12.0  # units: other pits have walls in proportion, so that all have a dark middle
WALL_ZOOMS = (0.25, 1.6)  # the least and the most
LAYERS = (0.0, 1.7, 2.8, 3.9, 4.8, 5.5, 6.1, 6.6)  # units from the edge to the top of each
SHADED_SQUEEZE = 0.4  # the shaded wall is narrower by this share, and the lit wall wider
STEEPENING = 0.008  # for each unit: lower walls look steeper, so that they end within REACH
BUTTRESS_FREQUENCY = 1.15  # of the ribs of rock along a wall, as a multiple of that of `waves`
BUTTRESS_RELIEF = 0.24  # share by which they widen and narrow the wall
FACET_SHARPNESS = 16.0  # more makes a harder line between a rib's lit and shaded sides
FACET_CONTRAST = 0.3
FACING_CONTRAST = 0.75
GRIT = 0.07  # units by which a typical streak roughens the layers

PILLAR_DISCS = 6
PILLAR_LEDGE = 0.7  # units round the thing that it holds up: too narrow for a car to stand on
PILLAR_FLARE = 1.6  # units by which it widens on the way down
PILLAR_LEAN = Vector(0.9, -1.1)  # from its top to its foot, like the sides of a deck

WARNING_REACH = 3.5  # units: where the lip and the road are further apart, no warning shows
WARNING_STRIPE = 3.2  # units from one yellow stripe to the next
STRIPE_SHARPNESS = 0.5  # for each pixel a unit


def lay_pits(
    square: Square, grid: Grid, pits: Blobs, theme: Theme, way_depth: Field | None
) -> None:
    """`way_depth` is each node's depth in the road or trail, where the warning is painted."""
    measured = measure(square, grid, pits, REACH, plain=ABYSS)
    if measured is None:
        return
    depth, slope = measured
    at_lip = abs(depth) < WARNING_REACH
    if way_depth is not None and (way_depth[at_lip] > -WARNING_REACH).any():
        _lay_warning(square, grid, depth, slope, way_depth)
    zoom = (pits.sizes(grid.points) / USUAL_RADIUS).clip(*WALL_ZOOMS)
    _lay_walls(square, grid, theme, depth, slope, zoom)


def paint_pillar(square: Square, foot: Circle) -> None:
    """A stack of rock under something that stands in a pit, as discs from the deepest up."""
    for disc in reversed(range(PILLAR_DISCS)):
        share = disc / PILLAR_DISCS  # of the way down
        rock = ROCK if disc % 2 else PALE_ROCK
        centre = square.to_pixel(foot.centre + PILLAR_LEAN * share)
        radius = (foot.radius + PILLAR_LEDGE + PILLAR_FLARE * share) * square.scale
        pygame.draw.aacircle(square.surface, mixed(rock, ABYSS, sqrt(share)), centre, radius)


def _lay_warning(square: Square, grid: Grid, depth: Field, slope: Field, way_depth: Field) -> None:
    scale = square.scale
    # The stripes lie on whichever diagonal crosses the edge more squarely. Times 1j is a turn.
    is_turned = grid.enlarged(abs(along_light(slope)) - abs(along_light(slope * 1j))) > 0
    usual, turned = (grid.enlarged(along_light(grid.points * turn)) for turn in (1, 1j))
    stripes = np.sin(np.where(is_turned, turned, usual) * (tau / WARNING_STRIPE)) * (
        scale * STRIPE_SHARPNESS
    )
    pixels = look_up_toned(warning_section(scale), grid.enlarged(depth), stripes)
    square.cover(pixels, opacity=(grid.enlarged(way_depth) * scale).clip(0, 1))


def _lay_walls(
    square: Square, grid: Grid, theme: Theme, depth: Field, slope: Field, zoom: Field
) -> None:
    inward = slope / (abs(slope) + TINY)
    facing = -along_light(slope).clip(-1, 1)  # 1 on the wall that faces the light
    # Noise that is read at the nearest point of the rim runs straight down the wall, in ribs.
    rim = (grid.points - inward * depth) * BUTTRESS_FREQUENCY
    ribs = waves(rim)
    rib_sides = waves(rim + inward * 1j) - ribs
    width = zoom * (1 + facing * SHADED_SQUEEZE) * (1 + ribs * BUTTRESS_RELIEF)
    down = np.where(depth > 0, depth / width + STEEPENING * depth**2, depth)
    rough = grid.enlarged(down) + blown_sand.streaks(square) * GRIT
    facets = (grid.enlarged(rib_sides) * FACET_SHARPNESS).clip(-1, 1) * sharpness(square)
    tone = grid.enlarged(facing * FACING_CONTRAST) + facets * FACET_CONTRAST
    square.cover(look_up_toned(wall_section(theme, square.scale), rough, tone))


# The drawings. The numbers given to each mask are in units, or are tones from -1 to 1.


@lru_cache(maxsize=SECTIONS_KEPT)
def warning_section(scale: float) -> Field:
    warning = CrossSection(scale)
    warning.coat(OUTLINE, warning.band(-2.05, 0))
    warning.coat(WARNING, warning.band(-1.9, 0) * warning.tones(full=1, gone=-1))
    return warning.pixels()


@lru_cache(maxsize=SECTIONS_KEPT)
def wall_section(theme: Theme, scale: float) -> Field:
    pit = CrossSection(scale)
    hole = pit.band(0, ENDLESS)
    dark_rock, pale_rock = (
        mixed(rock, theme.ground_colour, GROUND_SHARE) for rock in (ROCK, PALE_ROCK)
    )
    pit.coat(theme.shadow, pit.fade(full=0, gone=-2.6), opacity=0.3)
    pit.coat(OUTLINE, pit.band(-0.7, ENDLESS), opacity=0.45)
    pit.coat(pale_rock, pit.band(-0.6, ENDLESS))
    pit.coat(WHITE, pit.band(-0.34, ENDLESS), opacity=0.75)
    pit.coat(ABYSS, hole)
    for index, (top, bottom) in enumerate(pairwise(LAYERS)):
        layer = pit.band(top, bottom)
        share = index / (len(LAYERS) - 1)  # of the way down
        rock = dark_rock if index % 2 == 0 else pale_rock
        pit.coat(mixed(rock, GLOOM, TOP_GLOOM + (1 - TOP_GLOOM) * share**1.4), layer)
        pit.coat(WHITE, pit.band(top + 0.1, top + 0.3), opacity=0.3 * (1 - share) ** 2)
        pit.coat(GLOOM, layer * pit.fade(full=bottom, gone=top), opacity=0.4)
        pit.coat(GLOOM, pit.band(bottom - 0.12, bottom), opacity=0.5)
    pit.coat(GLOOM, hole * pit.tones(full=-1, gone=0.75), opacity=0.84)
    pit.coat(GLOOM, pit.band(LAYERS[-1], ENDLESS))
    pit.coat(ABYSS, pit.fade(full=8.6, gone=1.5))
    pit.coat(ABYSS, pit.band(-0.08, 0.14), opacity=0.85)
    return pit.pixels()
