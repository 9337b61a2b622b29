"""The dashboard, in front of everything in the cockpit view."""

from math import cos, sin, tau

import pygame
from pygame import Surface

from game.entities.hover_car import HoverCar
from game.view.caches import PictureCache, cached
from game.view.pictures import WHITE, stamp, turned
from game.view.projection import HUD_SHARE
from game.view.sprites import render, sprite_size
from game.view.world_canvas import WorldCanvas

SPRITE = "ui/cockpit"
MAX_HEIGHT_SHARE = 0.21  # of the picture
BOB_SHARE = 0.005  # of the picture's height, each way
BOB_RATE = 7.0  # radians a second
LIFT_SHARE = 0.05  # of the picture's height, by which it rises with the nose
FOOTWELL_COLOUR = (18, 15, 32)

# Places and lengths are shares of the picture's width or height.
CRACK_CENTRE = (0.62, 0.4)
CRACK_LENGTHS = (0.9, 0.4, 0.7, 0.3, 1.0, 0.5, 0.8, 0.35, 0.6)
CRACK_BENDS = ((0.08, 0.0), (0.3, 0.16), (0.6, -0.08), (1.0, 0.05))  # how far along, and radians
STEAM_VENTS = (0.22, 0.34, 0.66, 0.78)
STEAM_FOOT, STEAM_RISE = 0.82, 0.35
STEAM_RATE = 1.6  # puffs a second from each vent
STEAM_ZOOM = 7.0  # times the overhead scale


@cached(max_pixels=400_000)
def dashboard(pictures: PictureCache, paint: str, size: tuple[int, int]) -> Surface:
    width, height = size
    across, up = sprite_size(SPRITE)
    return render(SPRITE, width, int(min(width * up / across, height * MAX_HEIGHT_SHARE)), paint)


def draw_cockpit(canvas: WorldCanvas, car: HoverCar, surge: float) -> None:
    """It stands behind the HUD's panel."""
    surface = canvas.surface
    if car.is_wrecked:
        _draw_cracks(surface)
    elif car.boost.drag_factor > 1:  # it has overheated
        _draw_steam(canvas)
    image = dashboard(canvas.pictures, car.entrant.colour, surface.size)
    bob = BOB_SHARE * sin(canvas.clock * BOB_RATE)
    lift = LIFT_SHARE * max(0.0, surge)
    bottom = round(surface.height * (1 - HUD_SHARE / 2 + bob - lift))
    surface.blit(image, (0, bottom - image.height))
    surface.fill(FOOTWELL_COLOUR, (0, bottom - 1, surface.width, surface.height))


def steam_puff(pictures: PictureCache, overhead_scale: float) -> Surface:
    return turned(pictures, "effects/glow", STEAM_ZOOM * overhead_scale)


def _draw_steam(canvas: WorldCanvas) -> None:
    width, height = canvas.surface.size
    puff = steam_puff(canvas.pictures, canvas.projection.zoom)
    for index, across in enumerate(STEAM_VENTS):
        age = (canvas.clock * STEAM_RATE + index / len(STEAM_VENTS)) % 1
        y = height * (STEAM_FOOT - STEAM_RISE * age)
        stamp(canvas.surface, puff, width * across, y, opacity=1 - age)


def _draw_cracks(surface: Surface) -> None:
    """Crooked lines spread over the windscreen, and a web joins their first bends."""
    across, down = CRACK_CENTRE
    x, y = across * surface.width, down * surface.height
    web = []
    for index, length in enumerate(CRACK_LENGTHS):
        crack = [(x, y)]
        for share, bend in CRACK_BENDS:
            angle = tau * index / len(CRACK_LENGTHS) + bend
            reach = share * length * surface.height
            crack.append((x + reach * cos(angle), y + reach * sin(angle)))
        pygame.draw.lines(surface, WHITE, False, crack, width=2)
        web.append(crack[1])
    pygame.draw.aalines(surface, WHITE, True, web)
