"""Paints loose sand and brine, each as one shape however many circles it is made of.

Like a road, a patch is looked up in a cross-section. The rows are still its depth, but the columns
are a tone: the shading of the sand's ripples, or the sheen on the brine.
"""

from functools import lru_cache
from math import tau

import numpy as np
import pygame

from game.level.polyline import to_complex, to_vector
from game.view.ground import blown_sand
from game.view.ground.cross_sections import ENDLESS, SECTIONS_KEPT, CrossSection, look_up_toned
from game.view.ground.grid import Grid
from game.view.ground.lighting import SHADOW
from game.view.ground.square import Square
from game.view.pictures import WHITE
from game.view.scenery.blobs import Blobs
from game.view.scenery.ribbons import Field
from game.view.themes import Colour

MAX_DETAILED_UNITS = 64  # a larger square's grid is too coarse for the shape of a patch
REACH = 4.0  # units each side of the edge, beyond which a patch's look does not change
WOBBLE = 0.25  # units by which an edge wanders
SHARP_SCALE = 6.0  # pixels a unit, below which fine patterns fade so that they do not shimmer

SAND = (240, 192, 122)
SAND_LIGHT = (255, 236, 186)
SAND_SHADE = (188, 122, 78)
RIPPLE_LENGTH = 1.9  # units from crest to crest
RIPPLE_MEANDER = 0.7  # units by which a crest wanders
RIPPLE_CONTRAST = 0.26
RIPPLE_FRAY = 0.5  # radians by which a typical streak shifts a ripple
BANK_WIDTH = 3.0  # units over which the sand rises from its edge
MAX_STREAK = 1.5
EDGE_FRAY = 0.16  # units by which a typical streak shifts the edge
WISP_FRAY = 0.42  # and how much more for each unit outside it, where the sand is only a haze

BRINE = (52, 84, 164)
SHALLOWS = (86, 176, 214)
CRUST = (226, 236, 246)
SHEEN = ((144, 80, 240), (255, 92, 168), (255, 198, 46), (64, 240, 176), (40, 200, 240))
SHEEN_SPACING = 0.09  # of tone, from one colour to the next
SWIRL_SIZE = 3.2  # how many times broader than the wobble of an edge the swirls are


def lay_sand(square: Square, grid: Grid, sand: Blobs) -> None:
    measured = measure(square, grid, sand, REACH, plain=SAND)
    if measured is None:
        return
    depth, slope = measured
    streaks = blown_sand.streaks(square).clip(-MAX_STREAK, MAX_STREAK)
    fray = EDGE_FRAY + WISP_FRAY * (-depth).clip(0, REACH)
    frayed = grid.enlarged(depth) + streaks * grid.enlarged(fray)
    bank = along_light(slope) * (1 - depth / BANK_WIDTH).clip(0, 1)
    downwind = along_light(grid.points) + waves(grid.points / 2) * RIPPLE_MEANDER
    ripples = np.sin(grid.enlarged(downwind * tau / RIPPLE_LENGTH) + streaks * RIPPLE_FRAY)
    swell = waves(grid.points / SWIRL_SIZE) * RIPPLE_CONTRAST
    tone = grid.enlarged(bank + swell) + ripples * (RIPPLE_CONTRAST * sharpness(square))
    square.cover(look_up_toned(sand_section(square.scale), frayed, tone))


def lay_brine(square: Square, grid: Grid, brine: Blobs) -> None:
    measured = measure(square, grid, brine, REACH, plain=BRINE)
    if measured is None:
        return
    depth, _ = measured
    swirls = grid.enlarged(waves(grid.points / SWIRL_SIZE))
    square.cover(look_up_toned(brine_section(square.scale), grid.enlarged(depth), swirls))


def measure(
    square: Square, grid: Grid, blobs: Blobs, reach: float, plain: Colour
) -> tuple[Field, Field] | None:
    """The depth and its gradient at each node, or None if there is nothing more to paint.

    On a map of a large area, the circles are just filled with the `plain` colour.
    """
    if not blobs:
        return None
    circles = blobs.near(to_complex(square.centre), square.units / 2 + REACH)
    if len(circles) == 0:
        return None
    if square.units > MAX_DETAILED_UNITS:
        for centre, radius in zip(blobs.centres[circles], blobs.radii[circles], strict=True):
            pixel = square.to_pixel(to_vector(centre))
            pygame.draw.aacircle(square.surface, plain, pixel, radius * square.scale)
        return None
    points = grid.bordered.ravel()
    depth, slope = grid.with_slope(blobs.depth(points, reach) + waves(points) * WOBBLE)
    return (depth, slope) if depth.max() > WOBBLE - REACH else None


def waves(points: Field) -> Field:
    """Smooth noise from -1 to 1, in bumps a few units wide: sine waves that bend each other."""
    x, z = points.real, points.imag
    first = np.sin(x * 0.83 + 1.7 * np.sin(z * 0.47))
    second = np.sin(z * 1.09 + 1.9 * np.sin(x * 0.37))
    return np.asarray((first + second) / 2)


def along_light(vectors: Field) -> Field:
    """How far each vector goes the way that the light does (a dot product)."""
    return np.asarray((vectors * to_complex(SHADOW.unit()).conjugate()).real)


def sharpness(square: Square) -> float:
    return min(1.0, square.scale / SHARP_SCALE) ** 2


# The drawings. The numbers given to each mask are in units, or are tones from -1 to 1.


@lru_cache(maxsize=SECTIONS_KEPT)
def sand_section(scale: float) -> Field:
    sand = CrossSection(scale)
    body = sand.band(0, ENDLESS)
    sand.coat(SAND, sand.fade(full=0.4, gone=-2.2), opacity=0.6)
    sand.coat(SAND, body)
    sand.coat(SAND_LIGHT, body * sand.tones(full=1, gone=0), opacity=0.85)
    sand.coat(SAND_SHADE, body * sand.tones(full=-1, gone=0), opacity=0.75)
    sand.coat(SAND_SHADE, sand.ridge(middle=0, half_width=0.4), opacity=0.4)
    return sand.pixels()


@lru_cache(maxsize=SECTIONS_KEPT)
def brine_section(scale: float) -> Field:
    brine = CrossSection(scale)
    body = brine.band(0, ENDLESS)
    open_water = 1 - brine.fade(full=0.6, gone=2.6)
    brine.coat(CRUST, brine.fade(full=0, gone=-1.1), opacity=0.5)
    brine.coat(BRINE, body)
    brine.coat(SHALLOWS, body * brine.fade(full=0, gone=2.6), opacity=0.8)
    brine.coat(SHALLOWS, open_water * brine.tones(full=-1, gone=0), opacity=0.4)
    for index, colour in enumerate(SHEEN):
        film = brine.tone_ridge(middle=index * SHEEN_SPACING, half_width=SHEEN_SPACING * 1.5)
        brine.coat(colour, open_water * film, opacity=0.3)
    brine.coat(WHITE, brine.band(0.9, 1.1) * brine.tones(full=0.4, gone=0), opacity=0.7)
    brine.coat(CRUST, brine.band(-0.15, 0.15), opacity=0.85)
    return brine.pixels()
