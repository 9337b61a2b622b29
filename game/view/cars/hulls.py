"""Pictures of a hull: from above, in the round, and its shadow and headlamps on the ground."""

from math import degrees
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface
from pygame.transform import rotate, rotozoom, smoothscale

from game.view.caches import PictureCache, cached
from game.view.pictures import WHITE, bordered, silhouette, tinted, upright
from game.view.sprites import render, sprite_size
from game.view.surfaces import transparent_surface

NEAR_SCALE, FAR_SCALE = 40, 16  # pixels a unit at which hulls are stacked up
STACK_SQUASH = 0.45  # how much shorter a level thing looks in a stack
SHADOW_COLOUR, SHADOW_OPACITY = (30, 14, 44), 0.7
GLOW_WIDTH = 8.0  # units
GLOW_ALPHA = 140  # of 255. Fading a picture once is cheaper than at every blit
FLAME_WIDTH = 2.8  # units, for the pair


class Livery(NamedTuple):
    name: str
    paint: str
    damage: int  # 0 to 3


@cached(max_pixels=1_500_000)
def layer(pictures: PictureCache, livery: Livery, suffix: str, scale: float) -> Surface:
    width, length = (round(side * scale) for side in sprite_size(livery.name))
    if not livery.damage:
        return bordered(livery.name + suffix, width, length, livery.paint)
    hull = layer(pictures, livery._replace(damage=0), suffix, scale)
    if not suffix:
        hull, scars = hull.copy(), upright(pictures, "hulls/damage", width, length, None)
        hull.blit(tinted(scars, (255, 255, 255, 135 + 40 * livery.damage)))
    return hull


def from_above(
    pictures: PictureCache,
    livery: Livery,
    scale: float,
    width: float,
    length: float,
    heading: float,
) -> Surface:
    """Turning it at twice the size keeps it sharp."""
    hull = layer(pictures, livery, "", 2 * scale)
    size = (2 * round(hull.width * width / 2), 2 * round(hull.height * length / 2))
    return _posed(pictures, livery, 2 * scale, size, angle_of(heading, 2))


@cached(max_pixels=200_000)
def _posed(
    pictures: PictureCache, livery: Livery, scale: float, size: tuple[int, int], angle: int
) -> Surface:
    return rotozoom(pygame.transform.scale(layer(pictures, livery, "", scale), size), -angle, 0.5)


def angle_of(heading: float, step: int) -> int:
    """In whole steps of degrees, so that a picture can be used again."""
    return round(degrees(heading) / step) * step % 360


@cached(max_pixels=600_000)
def stack(pictures: PictureCache, livery: Livery, scale: int, angle: int) -> Surface:
    """Flat layers, one above another, give a hull its volume."""
    under, body, top = (
        smoothscale(flat, (flat.width, flat.height * STACK_SQUASH))
        for flat in (
            rotate(layer(pictures, livery, part, scale), -angle) for part in ("_under", "", "_top")
        )
    )
    flank, cabin = tinted(body, (150, 140, 170)), tinted(top, (190, 180, 205))
    slices = ((under, -0.26, -0.12), (flank, -0.12, 0.1), (body, 0.14, 0.14), (cabin, 0.16, 0.42))
    pile = transparent_surface((body.width, body.height + scale))
    for image, low, high in (*slices, (top, 0.44, 0.44)):
        rises = range(round(low * scale), round(high * scale) + 1, 1 if image is cabin else 2)
        pile.fblits([(image, (0, scale // 2 - rise)) for rise in rises])
    used = pile.get_bounding_rect()  # trimmed evenly, so that its centre stays where it is
    spare = min(used.left, pile.width - used.right), min(used.top, pile.height - used.bottom)
    return pile.subsurface(
        pile.get_rect().inflate(2 - 2 * spare[0], 2 - 2 * spare[1]).clip(pile.get_rect())
    ).copy()


@cached(max_pixels=100_000)
def rolled(pictures: PictureCache, image: Surface, angle: int) -> Surface:
    return rotate(image, angle)


@cached(max_pixels=150_000)
def resized(pictures: PictureCache, image: Surface, width: int, height: int) -> Surface:
    """A car that keeps its distance is the same picture for several frames."""
    return smoothscale(image, (width, height))


@cached(max_pixels=250_000)
def flames(pictures: PictureCache, paint: str, scale: float, length: float, angle: int) -> Surface:
    pair = upright(pictures, "effects/flames", round(FLAME_WIDTH * scale), round(4 * scale), paint)
    stretched = pygame.transform.scale(pair, (pair.width, length * scale))
    return rotozoom(stretched, -angle, 1)


@cached(max_pixels=150_000)
def shadow(pictures: PictureCache, name: str, angle: int, scale: float) -> Surface:
    """Enlarging a small picture softens it."""
    small = rotozoom(layer(pictures, Livery(name, "#000000", 0), "_under", 5.0), -angle, 0.75)
    shape = silhouette(small, SHADOW_COLOUR, SHADOW_OPACITY)
    return pygame.transform.smoothscale_by(shape, scale / 3.9)


@cached(max_pixels=300_000)
def hover_glow(pictures: PictureCache, paint: str, scale: float) -> Surface:
    pixels = round(GLOW_WIDTH * scale)
    return tinted(render("effects/glow", pixels, pixels, paint), (*WHITE, GLOW_ALPHA))


@cached(max_pixels=300_000)
def headlamps(pictures: PictureCache, length: float, angle: int, scale: float) -> Surface:
    return rotate(_beam(pictures, int(length * scale) + 2), -angle)


@cached(max_pixels=200_000)
def _beam(pictures: PictureCache, pixels: int) -> Surface:
    across, ahead = np.linspace(-1, 1, pixels * 3 // 5)[:, None], np.linspace(1, 0, pixels)
    cone = (1 - (across / (0.2 + 0.8 * ahead)) ** 2).clip(0, 1) ** 2
    beam = transparent_surface(cone.shape)
    beam.fill((255, 240, 200))
    pygame.surfarray.pixels_alpha(beam)[:] = (
        cone * (1 - ahead) ** 1.3 * (ahead * 14).clip(0, 1) * 170
    )
    return beam
