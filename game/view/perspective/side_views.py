"""Round things and props from the side: one picture each, which always turns to face the eye."""

from bisect import bisect

import pygame
from pygame import Rect, Surface

from game.view.caches import PictureCache, cached
from game.view.pictures import blit_faded
from game.view.sprites import render, sprite_size

EVERY_HEIGHT_TO = 32  # pixels: up to this, a side view is kept at every size
HEIGHTS = (44, 60, 84, 118, 166, 240)  # pixels of the pictures that larger ones are scaled from
WIDEST = 480  # pixels
MAX_SCALE = 45  # pixels a unit


@cached(max_pixels=1_200_000)
def largest_side_view(pictures: PictureCache, name: str, paint: str | None) -> Surface:
    width, height = sprite_size(f"{name}_side")
    pixels = int(min(HEIGHTS[-1], height * MAX_SCALE, WIDEST * height / width))
    return render(f"{name}_side", round(pixels * width / height), pixels, paint)


@cached(max_pixels=650_000)
def side_view(pictures: PictureCache, name: str, paint: str | None, height: int) -> Surface:
    """At most `height` pixels high. Shrinking in steps is quicker than all at once."""
    source = largest_side_view(pictures, name, paint)
    if height >= source.height:
        return source
    source = side_view(pictures, name, paint, HEIGHTS[bisect(HEIGHTS, height)])
    width = max(1, height * source.width // source.height)
    return pygame.transform.smoothscale(source, (width, height))


def draw_side_view(
    surface: Surface,
    pictures: PictureCache,
    name: str,
    paint: str | None,
    x: float,
    foot: float,
    tall: float,
    opacity: float,
) -> None:
    """Plain scaling is five times as fast as smooth, and looks the same from so close a size."""
    height = max(1, round(tall))
    kept = height if height <= EVERY_HEIGHT_TO else HEIGHTS[bisect(HEIGHTS[:-1], height)]
    image = side_view(pictures, name, paint, kept)
    width = height * image.width / image.height
    box = Rect(round(x - width / 2), round(foot) - height, width, height)
    if height > HEIGHTS[-1]:  # something beside the eye is far larger than the part that shows
        shown, zoom = box.clip(surface.get_rect()), image.height / height
        if not shown:
            return
        left, top = (shown.x - box.x) * zoom, (shown.y - box.y) * zoom
        part = Rect(left, top, shown.width * zoom + 1, shown.height * zoom + 1)
        image, box = image.subsurface(part.clip(image.get_rect())), shown
    if image.size != box.size:
        image = pygame.transform.scale(image, box.size)
    blit_faded(surface, image, box, opacity)
