"""Flat pictures of a car: its hull from above, its flames, and its shadow, glow and headlamps."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface
from pygame.transform import rotate, rotozoom

from game.view.caches import PictureCache, cached
from game.view.cars.car_pose import Pose
from game.view.pictures import WHITE, angle_of, bordered, silhouette, tinted, trimmed, upright
from game.view.sprites import render, sprite_size
from game.view.surfaces import transparent_surface

OVERSIZE = 1.08  # from above, so that the outline does not eat into the collision circle
SUPERSAMPLING = 2  # a hull is turned at this many times its size, and then shrunk, to stay sharp
LIFT_STEPS = 2  # pictures of a hull with its nose up
LIFT_ROUNDING = 0.25  # under a half, so that the nose of a cruising car is level
NOSE_GROWTH = 0.4  # of its width at the tip, with the nose right up
NOSE_LIGHT = 70  # of 255, added there
MAX_DAMAGE = 3
WRECK_SHADE = (140, 128, 166)
SCAR_ALPHA, SCAR_ALPHA_STEP = 135, 40  # of 255, and what each level of damage adds

FLAME_WIDTH, FLAME_LENGTH = 2.8, 4.0  # units, for the pair, before it is stretched
GLOW_WIDTH = 8.0  # units
GLOW_ALPHA = 140  # of 255

SHADOW_COLOUR = (30, 14, 44)
SHADOW_OPACITY = 0.7
SHADOW_SOURCE_SCALE = 5.0  # pixels a unit
SHADOW_SHRINK = 0.75  # as it is turned, which blurs it
SHADOW_SCALE = 3.9  # pixels a unit that the result counts as: the shadow is a little small

BEAM_COLOUR = (255, 240, 200)
BEAM_ALPHA = 170  # of 255, at its brightest
BEAM_WIDTH_SHARE = 0.6  # of its length
BEAM_START_WIDTH = 0.2  # of its width at the far end
BEAM_FALLOFF = 1.3  # more makes it fade sooner
BEAM_FADE_IN = 14  # it reaches full brightness in one part in this many of its length
BEAM_BORDER = 2  # pixels


class Livery(NamedTuple):
    """Everything that decides what a hull looks like."""

    name: str  # of its sprite
    paint: str
    damage: int  # from 0 to MAX_DAMAGE
    is_wreck: bool = False


class Detail(NamedTuple):
    """How much a hull must change to get a new picture. Larger steps need fewer of them."""

    angle_step: int  # degrees
    size_step: int  # pixels, before it is shrunk


FINE = Detail(angle_step=2, size_step=SUPERSAMPLING)
COARSE = Detail(angle_step=4, size_step=2 * SUPERSAMPLING)


class Part(StrEnum):
    """A hull has three sprites. These are the endings of their names."""

    BODY = ""  # the whole car from above
    UNDERSIDE = "_under"
    CABIN = "_top"


def layer(pictures: PictureCache, livery: Livery, part: Part, scale: float) -> Surface:
    """One part of a hull, pointing north. Only the body shows damage."""
    if livery.is_wreck:
        return _charred(pictures, livery._replace(is_wreck=False), part, scale)
    if livery.damage and part is Part.BODY:
        return _scarred(pictures, livery, scale)
    return _unharmed(pictures, livery.name, livery.paint, part, scale)


@cached(max_pixels=500_000)
def _charred(pictures: PictureCache, livery: Livery, part: Part, scale: float) -> Surface:
    return tinted(pygame.transform.grayscale(layer(pictures, livery, part, scale)), WRECK_SHADE)


@cached(max_pixels=4_500_000)
def _unharmed(pictures: PictureCache, name: str, paint: str, part: Part, scale: float) -> Surface:
    width, length = (round(side * scale) for side in sprite_size(name))
    picture = bordered(name + part, width, length, paint)
    return trimmed(picture).copy() if part is Part.CABIN else picture  # a cabin is mostly margin


def scars_for(pictures: PictureCache, name: str, scale: float) -> Surface:
    """The marks of damage, at the size of this hull."""
    width, length = (round(side * scale) for side in sprite_size(name))
    return upright(pictures, "hulls/damage", width, length, None)


@cached(max_pixels=700_000)
def _scarred(pictures: PictureCache, livery: Livery, scale: float) -> Surface:
    scars = scars_for(pictures, livery.name, scale)
    scarred = _unharmed(pictures, livery.name, livery.paint, Part.BODY, scale).copy()
    scarred.blit(tinted(scars, (*WHITE, SCAR_ALPHA + SCAR_ALPHA_STEP * livery.damage)))
    return scarred


def from_above(
    pictures: PictureCache,
    livery: Livery,
    scale: float,
    pose: Pose,
    heading: float,
    detail: Detail = FINE,
) -> Surface:
    """The hull, stretched by its pose and turned. This is where bob, lean and lift are seen."""
    fine_scale = SUPERSAMPLING * (scale * OVERSIZE)
    body = layer(pictures, livery, Part.BODY, fine_scale)
    if lift := int(pose.lift * LIFT_STEPS + LIFT_ROUNDING):
        body = _nose_up(pictures, body, lift / LIFT_STEPS)
    width = detail.size_step * round(body.width * pose.width / detail.size_step)
    length = detail.size_step * round(body.height * pose.length / detail.size_step)
    return _posed(pictures, body, (width, length), angle_of(heading, detail.angle_step))


@cached(max_pixels=300_000)
def _nose_up(pictures: PictureCache, body: Surface, lift: float) -> Surface:
    """A raised nose is nearer to the eye and the sun, so each row is wider and paler (keystone)."""
    result = transparent_surface((round(body.width * (1 + NOSE_GROWTH * lift)), body.height))
    for y in range(body.height):
        rise = lift * (1 - y / body.height)
        width = 2 * round(body.width * (1 + NOSE_GROWTH * rise) / 2)
        row = pygame.transform.scale(body.subsurface(0, y, body.width, 1), (width, 1))
        row.fill([round(NOSE_LIGHT * rise**2)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        result.blit(row, ((result.width - width) // 2, y))
    return result


@cached(max_pixels=200_000)
def _posed(pictures: PictureCache, body: Surface, size: tuple[int, int], angle: int) -> Surface:
    return rotozoom(pygame.transform.scale(body, size), -angle, 1 / SUPERSAMPLING)


@cached(max_pixels=300_000)
def flames(pictures: PictureCache, paint: str, scale: float, length: float, angle: int) -> Surface:
    size = round(FLAME_WIDTH * scale), round(FLAME_LENGTH * scale)
    pair = upright(pictures, "effects/flames", *size, paint)
    stretched = pygame.transform.scale(pair, (pair.width, length * scale))
    return rotozoom(stretched, -angle, 1)


@cached(max_pixels=300_000)
def shadow(pictures: PictureCache, name: str, angle: int, scale: float) -> Surface:
    """Enlarging a small picture softens it."""
    black = Livery(name, "#000000", damage=0)
    underside = layer(pictures, black, Part.UNDERSIDE, SHADOW_SOURCE_SCALE)
    shape = silhouette(rotozoom(underside, -angle, SHADOW_SHRINK), SHADOW_COLOUR, SHADOW_OPACITY)
    return pygame.transform.smoothscale_by(shape, scale / SHADOW_SCALE)


@cached(max_pixels=300_000)
def hover_glow(pictures: PictureCache, paint: str, scale: float) -> Surface:
    pixels = round(GLOW_WIDTH * scale)
    return tinted(render("effects/glow", pixels, pixels, paint), (*WHITE, GLOW_ALPHA))


@cached(max_pixels=300_000)
def headlamps(pictures: PictureCache, length: float, angle: int, scale: float) -> Surface:
    return rotate(_beam(pictures, int(length * scale) + BEAM_BORDER), -angle)


@cached(max_pixels=200_000)
def _beam(pictures: PictureCache, pixels: int) -> Surface:
    """A cone of light that points north, and fades toward its sides and its far end."""
    across = np.linspace(-1, 1, int(pixels * BEAM_WIDTH_SHARE))[:, None]
    ahead = np.linspace(1, 0, pixels)
    half_width = BEAM_START_WIDTH + (1 - BEAM_START_WIDTH) * ahead
    cone = (1 - (across / half_width) ** 2).clip(0, 1) ** 2
    fade_out = (1 - ahead) ** BEAM_FALLOFF
    fade_in = (ahead * BEAM_FADE_IN).clip(0, 1)
    beam = transparent_surface(cone.shape)
    beam.fill(BEAM_COLOUR)
    pygame.surfarray.pixels_alpha(beam)[:] = cone * fade_out * fade_in * BEAM_ALPHA
    return beam
