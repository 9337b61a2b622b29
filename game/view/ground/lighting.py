"""Baked lighting: shadows and lamplight that are painted once into a square of the ground."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.view.caches import PictureCache, cached
from game.view.ground.square import Square
from game.view.pictures import WHITE, side_view, silhouette, soften, stamp, tinted, turned
from game.view.scenery.props import LAMP, Prop
from game.view.sprites import render, sprite_size
from game.view.surfaces import opaque_surface
from game.view.themes import Colour

SHADOW = Vector(0.42, -0.42)  # where a shadow falls, for each unit of height
SHADOW_BORDER = 4  # pixels round a square, so that blurring leaves no seam
BOX_SHADOW_SKIN = 0.15  # units that a box's shadow shows all round it
ROUND_SHADOW_LIFT = 0.4  # units above its foot at which a round thing's shadow starts
MAX_SHADOW_HEIGHT = 4.0  # units: a taller decoration's shadow would come away from its foot
CLOSE_UP_SCALE = 12  # pixels a unit, from which shadows need more blurring to look as soft
BLUR_PASSES = 1
CLOSE_UP_BLUR_PASSES = 3

# A decoration's shadow is its side view, squashed and laid on the ground.
CUT_OUT_PIXELS = 84  # the height of the side view that is used
CUT_OUT_HEIGHT_SHARE = 0.75  # how much of its height goes into the shadow's length
CUT_OUT_WIDTH_SHARE = 0.3  # how much of its width does
CUT_OUT_DEGREES = -135  # from pointing up the picture to pointing the way of SHADOW
MAX_CUT_OUT_WIDTH = 10.0  # units: anything broader is a landmark, and its top view is used
LANDMARK_SHADOW_SCALE = 4.0  # pixels a unit of the picture that its shadow is made from

MOONLIGHT = (170, 170, 212)  # the ground is multiplied by this at night
# Under a white lamp, the ground gains its own colour times LAMP_TINT, plus LAMP_GLARE.
LAMP_TINT = (130, 130, 90)
LAMP_GLARE = (88, 72, 24)
GLARE_LIMIT_DOUBLINGS = 2  # of a colour, which give the most that a lamp adds to it near pits
GLOW_PIXELS = 64  # along the picture that pools of light are scaled from


class Light(NamedTuple):
    """The pool of light round a prop at night."""

    colour: Colour
    radius: float  # units


class Solid(NamedTuple):
    """A shape on the ground, raised into a prism or a cylinder to cast a shadow."""

    shape: Shape
    top: float  # units above the ground
    bottom: float = 0.0
    is_wedge: bool = False  # a box that slopes down to the ground at its back

    def corner_heights(self) -> list[float]:
        """The top at each corner of a box: the two at the front, and then the two at the back."""
        back = self.bottom if self.is_wedge else self.top
        return [self.top, self.top, back, back]


LIGHTS = {
    LAMP: Light((255, 196, 110), radius=19.0),
    "props/floodlight": Light((255, 226, 160), radius=13.0),
    "props/glow_plant": Light((40, 220, 210), radius=6.0),
    "props/glow_moss": Light((40, 220, 210), radius=5.0),
    "props/flare_stack": Light((255, 130, 50), radius=24.0),
    "props/refinery": Light((220, 90, 170), radius=22.0),
    "objects/barrel": Light((255, 130, 40), radius=12.0),
    "objects/post": Light((40, 200, 240), radius=9.0),
    "objects/tank": Light((120, 150, 190), radius=8.0),
    "objects/sunken_tank": Light((150, 170, 190), radius=8.0),
    "objects/tower": Light((255, 210, 150), radius=14.0),
    "objects/isle": Light((110, 150, 190), radius=9.0),
    "objects/boost_pad": Light((255, 150, 50), radius=9.0),
    "objects/ramp": Light((200, 180, 120), radius=9.0),
    "objects/repair": Light((60, 220, 130), radius=14.0),
    "objects/arrow": Light((130, 150, 220), radius=11.0),
}


def cast_shadows(
    pictures: PictureCache,
    square: Square,
    colour: Colour,
    solids: list[Solid],
    decorations: list[Prop],
) -> None:
    """Draws the shadows on one white layer, then multiplies the ground by it.

    With one layer they are no darker where they overlap. It is half the size of the square, which
    is quicker and makes them softer.
    """
    half = square.surface.width // 2
    layer = opaque_surface((half + 2 * SHADOW_BORDER, half + 2 * SHADOW_BORDER))
    layer.fill(WHITE)
    for solid in solids:
        _draw_solid_shadow(layer, square, solid, colour)
    for prop in decorations:
        width, _ = prop.size
        image = _prop_shadow(pictures, prop.sprite, width, square.scale / 2, colour)
        middle_height = min(prop.height / 2, MAX_SHADOW_HEIGHT)
        stamp(layer, image, *_shadow_pixel(square, prop.position, middle_height))
    soften(layer, BLUR_PASSES if square.scale < CLOSE_UP_SCALE else CLOSE_UP_BLUR_PASSES)
    inner = layer.subsurface(SHADOW_BORDER, SHADOW_BORDER, half + 1, half + 1)
    square.surface.blit(smoothscale(inner, square.surface.size), special_flags=pygame.BLEND_MULT)


def _shadow_pixel(square: Square, point: Vector, height: float) -> tuple[float, float]:
    """Where the shadow of a point at this height falls on the half-size layer."""
    x, y = square.to_pixel(point + SHADOW * height)
    return x / 2 + SHADOW_BORDER, y / 2 + SHADOW_BORDER


def _draw_solid_shadow(layer: Surface, square: Square, solid: Solid, colour: Colour) -> None:
    """Sweeps each edge of the outline from where its bottom's shadow falls to its top's."""
    shape = solid.shape
    if isinstance(shape, Box):
        outline = shape.corners(BOX_SHADOW_SKIN)
    else:
        # A cylinder's shadow is a capsule: a circle at each end, and its diameter swept between.
        side = SHADOW.unit().right() * shape.radius
        outline = [shape.centre - side, shape.centre + side]
        for height in (solid.bottom + ROUND_SHADOW_LIFT, solid.top):
            centre = _shadow_pixel(square, shape.centre, height)
            pygame.draw.aacircle(layer, colour, centre, shape.radius * square.scale / 2)
    bottom = [_shadow_pixel(square, point, solid.bottom) for point in outline]
    heights = zip(outline, solid.corner_heights(), strict=False)
    top = [_shadow_pixel(square, point, height) for point, height in heights]
    for one, two in pairwise([*range(len(outline)), 0]):
        pygame.draw.polygon(layer, colour, [bottom[one], bottom[two], top[two], top[one]])
    if solid.bottom > 0:  # it is off the ground, so it does not hide the middle of its own shadow
        pygame.draw.polygon(layer, colour, top)


@cached(max_pixels=300_000)
def _prop_shadow(
    pictures: PictureCache, name: str, width: float, scale: float, colour: Colour
) -> Surface:
    """Its side view, laid on the ground: a palm's shadow is the shape of a palm."""
    if width > MAX_CUT_OUT_WIDTH:
        top = turned(pictures, name, LANDMARK_SHADOW_SCALE)
        small = smoothscale(top, [side * scale for side in sprite_size(name)])
        return silhouette(small, colour)
    side = side_view(pictures, name, None, CUT_OUT_PIXELS)
    sprite_width, _ = sprite_size(name)
    _, sprite_height = sprite_size(f"{name}_side")
    zoom = scale * width / sprite_width * sprite_height / side.height
    length = side.height * zoom * CUT_OUT_HEIGHT_SHARE + width * scale * CUT_OUT_WIDTH_SHARE
    small = smoothscale(side, (side.width * zoom + 1, length + 1))  # never less than a pixel
    return silhouette(pygame.transform.rotozoom(small, CUT_OUT_DEGREES, 1), colour)


def light_by_lamps(
    pictures: PictureCache, square: Square, props: list[Prop], has_pits: bool
) -> None:
    """Dims the square to moonlight, then adds back what each lamp shows of it."""
    surface = square.surface
    light_map = smoothscale(_light_map(pictures, square, props), surface.size)
    lit = surface.copy()
    lit.fill(LAMP_TINT, special_flags=pygame.BLEND_MULT)
    lit.fill(LAMP_GLARE, special_flags=pygame.BLEND_ADD)
    if has_pits:  # the glare would fill their darkness, so what is nearly black gets hardly any
        limit = surface.copy()
        for _ in range(GLARE_LIMIT_DOUBLINGS):
            limit.blit(limit.copy(), special_flags=pygame.BLEND_ADD)
        lit.blit(limit, special_flags=pygame.BLEND_MIN)
    lit.blit(light_map, special_flags=pygame.BLEND_MULT)
    surface.fill(MOONLIGHT, special_flags=pygame.BLEND_MULT)
    surface.blit(lit, special_flags=pygame.BLEND_ADD)


def _light_map(pictures: PictureCache, square: Square, props: list[Prop]) -> Surface:
    """How much lamplight falls on each pixel. Light is soft, so half the size will do."""
    half = square.surface.width // 2 + 1
    light_map = opaque_surface((half, half))
    for prop in props:
        if light := LIGHTS.get(prop.sprite):
            radius = round(light.radius * square.scale / 2)
            pool = _pool_of_light(pictures, light.colour, 2 * radius)
            x, y = square.to_pixel(prop.position)
            place = pool.get_rect(center=(round(x / 2), round(y / 2)))
            # Where pools overlap the brighter wins. Adding them would bleach the ground.
            light_map.blit(pool, place, special_flags=pygame.BLEND_MAX)
    return light_map


@cached(max_pixels=350_000)
def _pool_of_light(pictures: PictureCache, colour: Colour, pixels: int) -> Surface:
    return tinted(smoothscale(white_light(pictures), (pixels, pixels)), colour)


@cached(max_pixels=GLOW_PIXELS**2)
def white_light(pictures: PictureCache) -> Surface:
    """The one picture that every pool of light is made from."""
    pool = opaque_surface((GLOW_PIXELS, GLOW_PIXELS))
    pool.blit(render("effects/glow", GLOW_PIXELS, GLOW_PIXELS, "#ffffff"))
    return pool
