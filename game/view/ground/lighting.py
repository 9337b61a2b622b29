"""The shadows and the lamplight that are painted into a square of the ground."""

from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.view.caches import PictureCache, cached
from game.view.pictures import WHITE, as_paint, side_view, silhouette, soften, stamp, turned
from game.view.scenery.props import LAMP, Prop
from game.view.sprites import render, sprite_size
from game.view.surfaces import opaque_surface
from game.view.themes import Colour

SHADOW = Vector(0.42, -0.42)  # where a shadow falls, for each unit of height
SHADOW_BORDER = 4  # pixels round a square, so that blurring leaves no seam
LANDMARK_WIDTH = 10.0  # units
LANDMARK_SHADOW_SCALE = 4.0  # pixels a unit of the picture that its shadow is made from
MOONLIGHT = (170, 170, 212)
LIGHTS = {  # colour, and radius in units
    LAMP: ((255, 196, 110), 19.0),
    "props/floodlight": ((255, 226, 160), 13.0),
    "props/glow_plant": ((40, 220, 210), 6.0),
    "props/glow_moss": ((40, 220, 210), 5.0),
    "props/flare_stack": ((255, 130, 50), 24.0),
    "props/refinery": ((220, 90, 170), 22.0),
    "objects/barrel": ((255, 130, 40), 12.0),
    "objects/post": ((40, 200, 240), 9.0),
    "objects/tank": ((120, 150, 190), 8.0),
    "objects/sunken_tank": ((150, 170, 190), 8.0),
    "objects/tower": ((255, 210, 150), 14.0),
    "objects/isle": ((110, 150, 190), 9.0),
    "objects/boost_pad": ((255, 150, 50), 9.0),
    "objects/ramp": ((200, 180, 120), 9.0),
    "objects/repair": ((60, 220, 130), 14.0),
    "objects/arrow": ((130, 150, 220), 11.0),
}
ToPixel = Callable[[Vector], tuple[float, float]]


def cast_shadows(
    pictures: PictureCache,
    surface: Surface,
    colour: Colour,
    solids: list[tuple[Shape, float, float]],
    things: list[Prop],
    to_pixel: ToPixel,
    scale: float,
) -> None:
    """All in one half-size layer, so that they are soft and no darker where they overlap."""

    def spot(point: Vector, height: float) -> tuple[float, float]:
        x, y = to_pixel(point + SHADOW * height)
        return x / 2 + SHADOW_BORDER, y / 2 + SHADOW_BORDER

    half = surface.width // 2
    layer = opaque_surface((half + 2 * SHADOW_BORDER, half + 2 * SHADOW_BORDER))
    layer.fill(WHITE)
    for shape, low, high in solids:
        if isinstance(shape, Box):
            corners = shape.corners(0.15)
        else:
            side = SHADOW.unit().right() * shape.radius
            corners = [shape.centre - side, shape.centre + side]
            for height in (low + 0.4, high):
                pygame.draw.aacircle(
                    layer, colour, spot(shape.centre, height), shape.radius * scale / 2
                )
        for one, two in zip(corners, corners[1:] + corners[:1], strict=True):
            swept = [spot(one, low), spot(two, low), spot(two, high), spot(one, high)]
            pygame.draw.polygon(layer, colour, swept)
        if low:
            pygame.draw.polygon(layer, colour, [spot(corner, high) for corner in corners])
    for thing in things:
        if not thing.solid:
            image = _prop_shadow(pictures, thing.sprite, thing.size[0], scale / 2, colour)
            stamp(layer, image, *spot(thing.position, min(thing.height / 2, 4.0)))
    soften(layer, 1 if scale < 12 else 3)
    inner = layer.subsurface(SHADOW_BORDER, SHADOW_BORDER, half + 1, half + 1)
    surface.blit(smoothscale(inner, surface.size), special_flags=pygame.BLEND_MULT)


@cached(max_pixels=300_000)
def _prop_shadow(
    pictures: PictureCache, name: str, width: float, scale: float, colour: Colour
) -> Surface:
    """Its side view, laid on the ground: a palm's shadow is the shape of a palm."""
    if width > LANDMARK_WIDTH:  # too broad to be treated as a cut-out
        top = turned(pictures, name, LANDMARK_SHADOW_SCALE)
        small = smoothscale(top, [each * scale for each in sprite_size(name)])
        return silhouette(small, colour)
    side = side_view(pictures, name, None, 84)
    zoom = scale * width / sprite_size(name)[0] * sprite_size(f"{name}_side")[1] / side.height
    small = smoothscale(
        side, (side.width * zoom + 1, side.height * zoom * 0.75 + width * scale * 0.3 + 1)
    )
    return silhouette(pygame.transform.rotozoom(small, -135, 1), colour)


@cached(max_pixels=350_000)
def _pool_of_light(pictures: PictureCache, colour: Colour, pixels: int) -> Surface:
    pool = opaque_surface((64, 64))
    pool.blit(render("effects/glow", 64, 64, as_paint(colour)))
    return smoothscale(pool, (pixels, pixels))


def light_by_lamps(
    pictures: PictureCache, surface: Surface, things: list[Prop], to_pixel: ToPixel, scale: float
) -> None:
    """Dims the square to moonlight, then adds back what each lamp shows of it."""
    half = surface.width // 2 + 1  # light is soft, so half the size will do
    light = opaque_surface((half, half))
    for thing in things:
        if thing.sprite in LIGHTS:
            colour, radius = LIGHTS[thing.sprite]
            pool = _pool_of_light(pictures, colour, 2 * round(radius * scale / 2))
            x, y = (round(each / 2) for each in to_pixel(thing.position))
            light.blit(pool, pool.get_rect(center=(x, y)), None, pygame.BLEND_MAX)
    lit = surface.copy()
    lit.fill((130, 130, 90), special_flags=pygame.BLEND_MULT)
    lit.fill((88, 72, 24), special_flags=pygame.BLEND_ADD)
    lit.blit(smoothscale(light, surface.size), special_flags=pygame.BLEND_MULT)
    surface.fill(MOONLIGHT, special_flags=pygame.BLEND_MULT)
    surface.blit(lit, special_flags=pygame.BLEND_ADD)
