"""Round things from the side, as billboards: one flat picture, which always faces the eye."""

from bisect import bisect
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.view.caches import PictureCache
from game.view.pictures import SIDE_VIEW_HEIGHTS, blit_faded, side_view

MAX_EXACT_HEIGHT = 32  # pixels: up to this, a side view is kept at every size


class Billboard(NamedTuple):
    """Where an upright picture goes."""

    x: float  # pixels, at the middle of its foot
    y: float
    height: float  # pixels
    depth: float  # units
    opacity: float


def draw_side_view(
    surface: Surface, pictures: PictureCache, name: str, paint: str | None, billboard: Billboard
) -> None:
    """Plain scaling is five times as fast as smooth, and looks the same from so close a size."""
    height = max(1, round(billboard.height))
    next_level = SIDE_VIEW_HEIGHTS[bisect(SIDE_VIEW_HEIGHTS[:-1], height)]
    image = side_view(pictures, name, paint, height if height <= MAX_EXACT_HEIGHT else next_level)
    width = height * image.width / image.height
    box = Rect(round(billboard.x - width / 2), round(billboard.y) - height, width, height)
    shown = box.clip(surface.get_rect())
    if not shown:
        return
    if height > SIDE_VIEW_HEIGHTS[-1]:
        # Something beside the eye is far larger than the picture, so only what shows is scaled.
        zoom = image.height / height
        left, top = (shown.x - box.x) * zoom, (shown.y - box.y) * zoom
        part = Rect(left, top, shown.width * zoom + 1, shown.height * zoom + 1)
        image = image.subsurface(part.clip(image.get_rect()))
        box = shown
    if image.size != box.size:
        image = pygame.transform.scale(image, box.size)
    blit_faded(surface, image, box, billboard.opacity)
