"""Pictures made from sprites (stretched, turned, tinted or from the side), and ways to draw them.

Turning or scaling a picture is slow, so each result is kept in the renderer's `PictureCache`.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import product
from math import ceil, degrees
from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Surface

from game.geometry.vector import Vector
from game.view.caches import PictureCache, cached
from game.view.sprites import render, sprite_size
from game.view.surfaces import transparent_surface
from game.view.themes import Colour

OUTLINE = (27, 21, 46)
WHITE = (255, 255, 255)
OPAQUE = 255  # the largest alpha
MIN_VISIBLE_PIXEL = 0x01000000  # alpha is a pixel's highest byte, so a lower number is clear
BORDER = 2  # clear pixels round a sprite that may be turned
MAX_SUPERSAMPLED_SIDE = 100  # pixels: a larger sprite is sharp enough as it is
SIDE_VIEW_HEIGHTS = (44, 60, 84, 118, 166, 240)  # pixels: the levels of a side view's mipmap
MAX_SIDE_VIEW_WIDTH = 480  # pixels
MAX_SIDE_VIEW_SCALE = 45  # pixels a unit
Size = tuple[float, float]  # units across and along


def bordered(name: str, width: int, length: int, paint: str | None, repeats: int = 1) -> Surface:
    """A sprite, or a column of them, in a clear border that keeps its edges smooth when turned."""
    piece = render(name, max(1, width), max(1, ceil(length / repeats)), paint)
    surface = transparent_surface((piece.width + 2 * BORDER, max(1, length) + 2 * BORDER))
    surface.fill((*OUTLINE, 0))
    for index in range(repeats):
        area = piece.get_rect(left=BORDER, top=BORDER + index * length // repeats)
        # Adding to black copies the piece exactly, where a plain blit would blend it.
        surface.fill((0, 0, 0, 0), area)
        surface.blit(piece, area, special_flags=pygame.BLEND_RGBA_ADD)
    return surface


@cached(max_pixels=6_000_000)
def upright(
    pictures: PictureCache, name: str, width: int, length: int, paint: str | None, repeats: int = 1
) -> Surface:
    """A sprite that points north, at a size in pixels."""
    return bordered(name, width, length, paint, repeats)


@cached(max_pixels=350_000)
def _turned(
    pictures: PictureCache,
    name: str,
    width: int,
    length: int,
    angle: int,
    paint: str | None,
    repeats: int,
) -> Surface:
    if angle % 90 == 0:
        return pygame.transform.rotate(
            upright(pictures, name, width, length, paint, repeats), -angle
        )
    # Supersampling: a small sprite stays sharp if it is turned at twice the size and then shrunk.
    zoom = 2 if width * length < MAX_SUPERSAMPLED_SIDE**2 else 1
    source = upright(pictures, name, width * zoom, length * zoom, paint, repeats)
    return pygame.transform.rotozoom(source, -angle, 1 / zoom)


def turned(
    pictures: PictureCache,
    name: str,
    scale: float,
    heading: float = 0.0,
    paint: str | None = None,
    size: Size | None = None,
) -> Surface:
    """A sprite at `scale` pixels a unit, stretched to `size` units, to the nearest degree.

    One that is asked to be several times its own length is repeated instead.
    """
    natural_width, natural_length = sprite_size(name)
    width, length = size or (natural_width, natural_length)
    repeats = max(1, round(length / width * natural_width / natural_length))
    across, along = round(width * scale), round(length * scale)
    angle = round(degrees(heading)) % 360
    if angle == 0:
        return upright(pictures, name, across, along, paint, repeats)
    return _turned(pictures, name, across, along, angle, paint, repeats)


def rounded_heading(direction: Vector) -> float:
    """To a tenth of a radian, so that a sprite that keeps turning needs few pictures."""
    return round(direction.heading(), 1)


def angle_of(heading: float, step: int) -> int:
    """A heading in degrees, to the nearest `step`, so that a picture can be used again."""
    return round(degrees(heading) / step) * step % 360


@cached(max_pixels=1_200_000)
def largest_side_view(pictures: PictureCache, name: str, paint: str | None) -> Surface:
    """An object as it looks from the side, which is a sprite of its own."""
    width, height = sprite_size(f"{name}_side")
    limits = (
        SIDE_VIEW_HEIGHTS[-1],
        height * MAX_SIDE_VIEW_SCALE,
        MAX_SIDE_VIEW_WIDTH * height / width,
    )
    pixels_high = int(min(limits))
    return render(f"{name}_side", round(pixels_high * width / height), pixels_high, paint)


@cached(max_pixels=650_000)
def side_view(pictures: PictureCache, name: str, paint: str | None, height: int) -> Surface:
    """At most `height` pixels high. It is shrunk from the next larger level, as in a mipmap."""
    largest = largest_side_view(pictures, name, paint)
    if height >= largest.height:
        return largest
    next_level = SIDE_VIEW_HEIGHTS[bisect(SIDE_VIEW_HEIGHTS, height)]
    source = side_view(pictures, name, paint, next_level)
    width = max(1, height * source.width // source.height)
    return pygame.transform.smoothscale(source, (width, height))


def tinted(source: Surface, colour: Sequence[int]) -> Surface:
    """A copy with each pixel multiplied by a colour, as if seen through coloured glass."""
    copy = source.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def silhouette(source: Surface, colour: Colour, opacity: float = 1.0) -> Surface:
    """A copy with the same outline, all in one colour."""
    shape = tinted(source, (0, 0, 0, round(OPAQUE * opacity)))
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def trimmed(image: Surface) -> Surface:
    """Cuts all but a pixel off the clear margins, evenly, so that the centre stays where it is.

    Clear pixels take as long to turn and blit as any others. numpy finds them much sooner than
    `get_bounding_rect` does.
    """
    is_visible = pygame.surfarray.pixels2d(image) >= MIN_VISIBLE_PIXEL
    side_margin = _margin(is_visible.any(axis=1)) - 1
    top_margin = _margin(is_visible.any(axis=0)) - 1
    whole = image.get_rect()
    return image.subsurface(whole.inflate(-2 * side_margin, -2 * top_margin).clip(whole))


def _margin(is_used: ArrayLike) -> int:
    """How many places are unused at both ends of a row. `argmax` finds the first that is used."""
    return int(min(np.argmax(is_used), np.argmax(np.flip(is_used))))


def soften(surface: Surface, times: int) -> None:
    """Blurs by mixing each pixel with its neighbours. It is much faster than pygame's own blurs."""
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)) * times:
        copy = surface.copy()
        copy.set_alpha(round(OPAQUE / 2))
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
        image.set_alpha(int(OPAQUE * opacity))
        surface.blit(image, corner)
        image.set_alpha(OPAQUE)  # the image is shared, so it is left as it was found


def polygon(surface: Surface, colour: Any, points: Any, edge: Any = None) -> None:
    """A filled polygon with a smooth (anti-aliased) edge."""
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, edge or colour, True, points)


def mixed(start: Sequence[int], end: Sequence[int], share: float) -> Colour:
    """Linear interpolation of colours: `start` at a share of 0, and `end` at 1."""
    red = round(start[0] + (end[0] - start[0]) * share)
    green = round(start[1] + (end[1] - start[1]) * share)
    blue = round(start[2] + (end[2] - start[2]) * share)
    return red, green, blue


def as_paint(colour: Colour) -> str:
    """The colour as "#rrggbb", which is how a sprite is painted."""
    return "#{:02x}{:02x}{:02x}".format(*colour)
