"""The dashboard, in front of everything in the cockpit view."""

from math import sin

from pygame import Surface

from game.view.caches import PictureCache, cached
from game.view.projection import HUD_SHARE
from game.view.sprites import render, sprite_size
from game.view.world_canvas import WorldCanvas

SPRITE = "ui/cockpit"
MAX_HEIGHT_SHARE = 0.21  # of the picture
BOB_SHARE = 0.005  # of the picture's height, each way
BOB_RATE = 7.0  # radians a second
LIFT_SHARE = 0.05  # of the picture's height, by which it rises with the nose
FOOTWELL_COLOUR = (18, 15, 32)


@cached(max_pixels=400_000)
def dashboard(pictures: PictureCache, paint: str, size: tuple[int, int]) -> Surface:
    width, height = size
    across, up = sprite_size(SPRITE)
    return render(SPRITE, width, int(min(width * up / across, height * MAX_HEIGHT_SHARE)), paint)


def draw_cockpit(canvas: WorldCanvas, paint: str, surge: float) -> None:
    """It stands behind the HUD's panel."""
    surface = canvas.surface
    image = dashboard(canvas.pictures, paint, surface.size)
    bob = BOB_SHARE * sin(canvas.clock * BOB_RATE)
    lift = LIFT_SHARE * max(0.0, surge)
    bottom = round(surface.height * (1 - HUD_SHARE / 2 + bob - lift))
    surface.blit(image, (0, bottom - image.height))
    surface.fill(FOOTWELL_COLOUR, (0, bottom - 1, surface.width, surface.height))
