"""The sky, the haze over the distant ground, and the dashboard in front of it all."""

from math import radians, tau
from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import turn_between
from game.view.caches import PictureCache, cached
from game.view.pictures import WHITE, mixed, stamp, turned
from game.view.projection import HUD_SHARE, UNITS_HIGH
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
STARS = 260
COCKPIT, SUN = "ui/cockpit", "effects/sun"


def haziness(beyond: Field) -> Field:
    """From 0 to 1, at these distances beyond the point looked at."""
    return np.asarray(np.minimum(np.maximum(beyond - CLEAR_AIR, 0) / THICK_AIR, 1) ** 1.3)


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
    horizon, top = projection.horizon, max(0, projection.horizon)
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
        stamp(surface, sun, projection.centre[0] + turn, horizon - 17 * projection.zoom)


@cached(max_pixels=1)
def panorama(pictures: PictureCache, theme: Theme, zoom: float) -> Surface:
    width, height = int(zoom * UNITS_HIGH * tau / PANORAMAS), int(zoom * UNITS_HIGH * 0.3)
    view, random = opaque_surface((width, height)), Random(0)
    for row in range(height):
        view.fill(
            mixed(theme.sky_top, theme.sky_horizon, (row / height) ** 1.7), (0, row, width, 1)
        )
    for _ in range(STARS if theme.dark else 0):
        spot = random.uniform(2, width - 2), random.uniform(0, height * 0.75)
        colour = mixed(theme.sky_horizon, WHITE, random.uniform(0.3, 1))
        pygame.draw.aacircle(view, colour, spot, 1)
    across, up = sprite_size(theme.sky)
    hills = render(theme.sky, width, int(width * up / across))
    view.blit(hills, (0, height - hills.height))
    return view


@cached(max_pixels=400_000)
def dashboard(pictures: PictureCache, paint: str, size: tuple[int, int]) -> Surface:
    across, up = sprite_size(COCKPIT)
    return render(COCKPIT, size[0], int(min(size[0] * up / across, size[1] * 0.21)), paint)


def draw_cockpit(pictures: PictureCache, surface: Surface, paint: str, dip: float) -> None:
    """It stands behind the HUD's panel. `dip` is how far it has sunk, as a share of the height."""
    image = dashboard(pictures, paint, surface.size)
    bottom = round(surface.height * (1 - HUD_SHARE / 2 + dip))
    surface.blit(image, (0, bottom - image.height))
    surface.fill((18, 15, 32), (0, bottom - 1, surface.width, surface.height))
