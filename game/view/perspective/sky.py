"""The sky (a panorama that scrolls as the view turns), and haze over the ground (distance fog)."""

from math import radians, tau
from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import turn_between
from game.view.caches import PictureCache, cached
from game.view.pictures import WHITE, mixed, stamp, turned
from game.view.projection import UNITS_HIGH
from game.view.scenery.ribbons import Field
from game.view.sprites import render, sprite_size
from game.view.surfaces import opaque_surface, transparent_surface
from game.view.themes import Colour, Theme
from game.view.world_canvas import WorldCanvas

CLEAR_AIR, THICK_AIR = 30.0, 210.0  # units beyond the point looked at
FIRST_HAZE = 40.0  # units beyond it at which the haze is thick enough to see
HAZE_STRIP = 128  # pixels across
PANORAMAS = 2  # in a full turn
SUN_HEADING = radians(-45)  # opposite the shadows
HAZE_CURVE = 1.3  # more keeps the air clear for longer
SKY_HEIGHT = 0.3 * UNITS_HIGH  # in units at the overhead scale, like the next
SUN_HEIGHT = 17.0
SKY_CURVE = 1.7  # more keeps the horizon's colour lower
STARS = 260
STAR_MARGIN = 2  # pixels from the panorama's seam
STARRY_SHARE = 0.75  # of the sky, from the top
MIN_STAR_BRIGHTNESS = 0.3
SUN = "effects/sun"


def haziness(beyond: Field) -> Field:
    """From 0 to 1, at these distances beyond the point looked at."""
    return np.asarray(np.minimum(np.maximum(beyond - CLEAR_AIR, 0) / THICK_AIR, 1) ** HAZE_CURVE)


@cached(max_pixels=100_000)
def _haze(pictures: PictureCache, colour: Colour, distance: int, hidden: int, rows: int) -> Surface:
    """A strip from the horizon down to clear air, without the rows `hidden` above the picture."""
    depths = (distance + FIRST_HAZE) * (hidden + rows) / (hidden + 0.5 + np.arange(rows))
    strip = transparent_surface((HAZE_STRIP, rows))
    strip.fill(colour)
    pygame.surfarray.pixels_alpha(strip)[:] = haziness(depths - distance) * 255
    return strip


def draw_sky(canvas: WorldCanvas) -> None:
    surface, projection, theme = canvas.surface, canvas.projection, canvas.theme
    pictures = canvas.pictures
    horizon = projection.horizon
    top = max(0, horizon)
    if (rows := projection.row_at(projection.distance + FIRST_HAZE) - top) > 0:
        strip = _haze(pictures, theme.haze, round(projection.distance), top - horizon, rows)
        surface.fblits([(strip, (left, top)) for left in range(0, surface.width, HAZE_STRIP)])
    if horizon <= 0:
        return
    view = panorama(pictures, theme, projection.zoom)
    surface.fill(theme.sky_top, (0, 0, surface.width, max(0, horizon - view.height)))
    shift = int(projection.yaw / tau * PANORAMAS * view.width) % view.width
    for left in range(-shift, surface.width, view.width):
        surface.blit(view, (left, horizon - view.height))
    if not theme.dark:
        turn = turn_between(projection.yaw, SUN_HEADING) / tau * PANORAMAS * view.width
        sun = turned(pictures, SUN, projection.zoom)
        stamp(surface, sun, projection.centre[0] + turn, horizon - SUN_HEIGHT * projection.zoom)


@cached(max_pixels=2_500_000)
def panorama(pictures: PictureCache, theme: Theme, zoom: float) -> Surface:
    width = int(zoom * UNITS_HIGH * tau / PANORAMAS)
    height = int(zoom * SKY_HEIGHT)
    view = opaque_surface((width, height))
    random = Random(0)  # seeded, so that the stars are always the same
    for row in range(height):
        view.fill(
            mixed(theme.sky_top, theme.sky_horizon, (row / height) ** SKY_CURVE), (0, row, width, 1)
        )
    for _ in range(STARS if theme.dark else 0):
        spot = (
            random.uniform(STAR_MARGIN, width - STAR_MARGIN),
            random.uniform(0, height * STARRY_SHARE),
        )
        colour = mixed(theme.sky_horizon, WHITE, random.uniform(MIN_STAR_BRIGHTNESS, 1))
        pygame.draw.aacircle(view, colour, spot, 1)
    across, up = sprite_size(theme.sky)
    hills = render(theme.sky, width, int(width * up / across))
    view.blit(hills, (0, height - hills.height))
    return view
