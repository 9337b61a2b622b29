"""Round things and props from the side: one picture each, which always turns to face the eye."""

from bisect import bisect

import pygame
from pygame import Rect, Surface

from game.view.caches import PictureCache
from game.view.pictures import SIDE_VIEW_HEIGHTS, blit_faded, side_view

EVERY_HEIGHT_TO = 32  # pixels: up to this, a side view is kept at every size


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
    kept = (
        height
        if height <= EVERY_HEIGHT_TO
        else SIDE_VIEW_HEIGHTS[bisect(SIDE_VIEW_HEIGHTS[:-1], height)]
    )
    image = side_view(pictures, name, paint, kept)
    width = height * image.width / image.height
    box = Rect(round(x - width / 2), round(foot) - height, width, height)
    if (
        height > SIDE_VIEW_HEIGHTS[-1]
    ):  # something beside the eye is far larger than the part that shows
        shown, zoom = box.clip(surface.get_rect()), image.height / height
        if not shown:
            return
        left, top = (shown.x - box.x) * zoom, (shown.y - box.y) * zoom
        part = Rect(left, top, shown.width * zoom + 1, shown.height * zoom + 1)
        image, box = image.subsurface(part.clip(image.get_rect())), shown
    if image.size != box.size:
        image = pygame.transform.scale(image, box.size)
    blit_faded(surface, image, box, opacity)
