"""Sprites stretched, turned and tinted."""

from collections.abc import Sequence
from itertools import product
from math import degrees
from typing import Any

import pygame
from pygame import Surface

from game.view.caches import PictureCache, cached
from game.view.sprites import render, sprite_size
from game.view.surfaces import transparent_surface
from game.view.themes import Colour

OUTLINE = (27, 21, 46)
WHITE = (255, 255, 255)
SMALL = 130  # pixels: a sprite under this is drawn at twice the size, so that it turns sharply


def bordered(name: str, width: int, length: int, paint: str | None, repeats: int = 1) -> Surface:
    """A sprite, or a column of them, in a clear border that keeps its edges smooth when turned."""
    piece = render(name, max(1, width), max(1, -(-length // repeats)), paint)
    surface = transparent_surface((piece.width + 4, max(1, length) + 4))
    surface.fill((*OUTLINE, 0))
    for index in range(repeats):
        spot = surface.fill(0, piece.get_rect(topleft=(2, 2 + index * length // repeats)))
        surface.blit(piece, spot, special_flags=pygame.BLEND_RGBA_ADD)
    return surface


@cached(max_pixels=900_000)
def upright(
    pictures: PictureCache, name: str, width: int, length: int, paint: str | None, repeats: int = 1
) -> Surface:
    return bordered(name, width, length, paint, repeats)


@cached(max_pixels=350_000)
def _turned(
    pictures: PictureCache, name: str, width: int, length: int, angle: int, *style: Any
) -> Surface:
    if angle % 90 == 0:
        return pygame.transform.rotate(upright(pictures, name, width, length, *style), -angle)
    fine = 2 if width * length < SMALL**2 else 1
    source = upright(pictures, name, width * fine, length * fine, *style)
    return pygame.transform.rotozoom(source, -angle, 1 / fine)


def turned(
    pictures: PictureCache,
    name: str,
    scale: float,
    heading: float = 0.0,
    paint: str | None = None,
    size: tuple[float, float] | None = None,
) -> Surface:
    """A sprite at `scale` pixels a unit, stretched to `size` units, to the nearest degree.

    One that is asked to be several times its own length is repeated instead.
    """
    natural = sprite_size(name)
    width, length = size or natural
    repeats = max(1, round(length / width * natural[0] / natural[1]))
    across, along = round(width * scale), round(length * scale)
    if angle := round(degrees(heading)) % 360:
        return _turned(pictures, name, across, along, angle, paint, repeats)
    return upright(pictures, name, across, along, paint, repeats)


def tinted(source: Surface, colour: Sequence[int]) -> Surface:
    copy = source.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def silhouette(source: Surface, colour: Colour, opacity: float = 1.0) -> Surface:
    shape = tinted(source, (0, 0, 0, round(255 * opacity)))
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def soften(surface: Surface, times: int) -> None:
    """Mixes each pixel with its neighbours, several times as fast as pygame's own blurs."""
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)) * times:
        copy = surface.copy()
        copy.set_alpha(128)
        surface.blit(copy, shift)


def blit_wrapped(surface: Surface, source: Surface, left: int, top: int) -> None:
    """Fills the surface from a larger source that repeats, starting at this pixel of it."""
    x, y = -(left % source.width), -(top % source.height)
    corners = product((x, x + source.width), (y, y + source.height))
    surface.fblits([(source, corner) for corner in corners])


def stamp(surface: Surface, image: Surface, x: float, y: float, opacity: float = 1.0) -> None:
    """Blits an image by its centre."""
    blit_faded(surface, image, (round(x - image.width / 2), round(y - image.height / 2)), opacity)


def blit_faded(surface: Surface, image: Surface, corner: Any, opacity: float) -> None:
    if opacity >= 1:
        surface.blit(image, corner)
    elif opacity > 0:
        image.set_alpha(int(255 * opacity))
        surface.blit(image, corner)
        image.set_alpha(255)


def polygon(surface: Surface, colour: Any, points: Any, edge: Any = None) -> None:
    """Filled, with a smooth edge."""
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, edge or colour, True, points)


def mixed(start: Sequence[int], end: Sequence[int], share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=False))
    return red, green, blue


def as_paint(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
