"""Soft dots. Every flame, trail, spark and puff of smoke is a streak of them."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pygame
from pygame import Surface

from game.view.projection import NEAR, Projection
from game.view.scenery.ribbons import Field
from game.view.surfaces import transparent_surface

# A streak is a row: east, north and up of its head, the same on to its tail, the radius at each
# end, opacity, colour and style.
STREAK_FIELDS = 11
MAX_DOTS = 60  # in one streak
OPACITIES = 8
RADII = np.array((1.0, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 28, 34, 40, 48, 58))  # pixels


class Style(IntEnum):
    GLOW = 0  # partly adds its light to what is behind
    PUFF = 1  # a ball lit from the top left
    CHIP = 2  # hard-edged


@cache
def _master(style: int) -> Surface:
    x, y = np.ogrid[-1:1:48j, -1:1:48j]
    inside = (1 - np.hypot(x, y)).clip(0, 1)
    if style == Style.GLOW:
        light = inside * inside * (3 - 2 * inside)
        cover = light * 0.7
    elif style == Style.PUFF:
        cover = (inside * 2.2).clip(0, 1) ** 1.5
        light = cover * (0.86 - 0.16 * (x + y)).clip(0, 1)
    else:
        light = cover = (inside * 8).clip(0, 1)
    surface = transparent_surface((48, 48))
    pygame.surfarray.pixels3d(surface)[:] = light[..., None] * 255
    pygame.surfarray.pixels_alpha(surface)[:] = cover * 255
    return surface


@lru_cache(maxsize=300)
def _dot(key: int) -> Surface:
    """Its colour is premultiplied, which lets light and smoke share one blit."""
    colour, style, level, radius = key >> 16, key >> 12 & 15, key >> 8 & 15, key & 255
    dot = pygame.transform.smoothscale(_master(style), (2 * radius, 2 * radius))
    tint = [(channel * level) // OPACITIES for channel in (*colour.to_bytes(3), 255)]
    dot.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return dot


def dots_of(streaks: Field, projection: Projection) -> tuple[Iterator[Any], Field]:
    """Blits for the dots that can be seen, furthest first, and the depth of each."""
    # A dot for each radius along a streak: their soft edges then add up to an even line.
    length = np.sqrt(np.square(streaks[:, 3:6]).sum(axis=1))
    counts = np.minimum(2 * length / (streaks[:, 6] + streaks[:, 7]), MAX_DOTS).astype(int) + 1
    dots = streaks.repeat(counts, axis=0)
    share = (counts.cumsum().repeat(counts) - np.arange(1, len(dots) + 1)) / counts.repeat(counts)
    right, below, depth = projection.relative_all(dots[:, :3] + dots[:, 3:6] * share[:, None]).T
    first_radius, last_radius, opacity, colour, style = dots.T[6:]
    depth = np.maximum(depth, NEAR)
    radius = (first_radius + (last_radius - first_radius) * share) * projection.scale_at(depth)
    # Dots fade before they reach the eye, and when they are too small to cover a pixel.
    opacity = opacity * np.minimum(np.minimum((depth - 4) / 5, radius), 1)
    level = np.rint(opacity * OPACITIES)
    whole = RADII.take(RADII[:-1].searchsorted(radius * 0.92))
    x, y = projection.pixel(right, below, depth)
    width, height = projection.size[0] / 2, projection.size[1] / 2
    (seen,) = (
        (level > 0) & (np.maximum(abs(x - width) - width, abs(y - height) - height) < whole)
    ).nonzero()
    order = seen[(-depth[seen]).argsort(kind="stable")]
    keys = ((colour * 16 + style) * 16 + level) * 256 + whole
    table = np.rint((keys, x - whole, y - whole)).take(order, axis=1)
    wanted, left, top = table.astype(np.int64).tolist()
    return zip(map(_dot, wanted), zip(left, top, strict=True), strict=True), depth[order]
