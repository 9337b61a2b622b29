"""Turns the SVG files in sprites/ into surfaces of any size and paint colour."""

import io
import re
from functools import cache, lru_cache

import pygame

from game.assets import asset_folder
from game.view.surfaces import transparent_surface

SVG_UNITS_PER_WORLD_UNIT = 10
PAINT_PLACEHOLDER = "#ff00ff"
DEFAULT_PAINT = "#f4ecde"
CACHED_SURFACES = 64
VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')


@cache
def _source(name: str) -> str:
    return (asset_folder("sprites") / f"{name}.svg").read_text(encoding="utf-8")


@cache
def sprite_size(name: str) -> tuple[float, float]:
    """The width and height of a sprite such as "objects/tank", in world units."""
    width, height = VIEW_BOX.findall(_source(name))[0]
    return float(width) / SVG_UNITS_PER_WORLD_UNIT, float(height) / SVG_UNITS_PER_WORLD_UNIT


@lru_cache(maxsize=CACHED_SURFACES)
def sprite(name: str, pixels_per_unit: float, paint: str | None = None) -> pygame.Surface:
    """A sprite painted "#rrggbb". Callers share the surface, so copy it before drawing on it."""
    width, height = (max(1, round(side * pixels_per_unit)) for side in sprite_size(name))
    return render(name, width, height, paint)


@cache
def has_sprite(name: str) -> bool:
    return (asset_folder("sprites") / f"{name}.svg").exists()


def render(name: str, width: int, height: int, paint: str | None = None) -> pygame.Surface:
    """A new surface with the sprite stretched to fill it."""
    text = _source(name).replace(PAINT_PLACEHOLDER, paint or DEFAULT_PAINT)
    # Stretching to whole pixels keeps the object centred, which load_sized_svg does not.
    header = f'<svg width="{width}" height="{height}" preserveAspectRatio="none"'
    drawing = pygame.image.load(io.BytesIO(text.replace("<svg", header, 1).encode()), "sprite.svg")
    # A new surface has the channel order that blits fastest. Adding keeps the colour of the
    # clear pixels along each edge, so that turning the sprite leaves no dark fringe.
    surface = transparent_surface((width, height))
    surface.blit(drawing, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return surface
