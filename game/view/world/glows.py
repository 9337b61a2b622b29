"""Soft dots. Every flame, trail, spark and puff of smoke is a streak of them."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from math import hypot
from typing import Any

import numpy as np
import pygame
from pygame import Surface

from game.view.camera import NEAR, Lens
from game.view.world.pictures import remembered
from game.view.world.ribbons import Field

# A streak is a row: east, north and up of its head, the same on to its tail, the radius at each
# end, opacity, colour and style.
STREAK_FIELDS = 11
SPACING = 0.75  # radii between the dots of a streak
MOST_DOTS = 60  # in one streak
OPACITIES = 8
RADII = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 28, 34, 40, 48, 58)  # pixels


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
    surface = Surface((48, 48), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = light[..., None] * 255
    pygame.surfarray.pixels_alpha(surface)[:] = cover * 255
    return surface


@remembered
def _dot(key: int) -> Surface:
    """Its colour is premultiplied, which lets light and smoke share one blit."""
    colour, style, level, radius = key >> 16, key >> 12 & 15, key >> 8 & 15, key & 255
    dot = pygame.transform.smoothscale(_master(style), (2 * radius, 2 * radius))
    tint = [(channel * level) // OPACITIES for channel in (*colour.to_bytes(3), 255)]
    dot.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return dot


def dots_of(streaks: Field, lens: Lens) -> tuple[Iterator[Any], Field]:
    """Blits for the dots that can be seen, furthest first, and the depth of each."""
    right, below, depth = lens.relative_all(streaks[:, :3]).T
    length = np.linalg.norm(streaks[:, 3:6], axis=1)
    reach = length + 2 * streaks[:, 6]
    is_near = (np.hypot(right, below) - reach) * lens.scale_at(
        np.maximum(depth, NEAR)
    ) < 0.6 * hypot(*lens.size)
    counts = np.minimum(length / (streaks[:, 6] + streaks[:, 7]) * (2 / SPACING), MOST_DOTS)
    counts = (counts.astype(int) + 1) * (is_near & (depth + reach > NEAR))
    dots = streaks.repeat(counts, axis=0)
    share = (counts.cumsum().repeat(counts) - np.arange(len(dots)) - 1) / counts.repeat(counts)
    right, below, depth = lens.relative_all(dots[:, :3] + dots[:, 3:6] * share[:, None]).T
    dots, depth = dots.T, np.maximum(depth, NEAR)
    radius = (dots[6] + (dots[7] - dots[6]) * share) * lens.scale_at(depth)
    # Dots fade before they reach the eye, and when they are too small to cover a pixel.
    opacity = dots[8] * np.minimum(np.minimum((depth - 4) / 5, radius), 1)
    level = np.rint(opacity * OPACITIES).astype(int)
    whole = np.take(RADII, np.searchsorted(RADII[:-1], radius * 0.92))
    keys = dots[9].astype(int) << 16 | dots[10].astype(int) << 12 | level << 8 | whole
    x, y = lens.pixel(right, below, depth)
    order = np.flatnonzero((level > 0) & (abs(x - lens.centre[0]) < lens.centre[0] + whole))
    order = order[np.argsort(-depth[order], kind="stable")]
    wanted = keys[order].tolist()
    images = {key: _dot(key) for key in set(wanted)}
    left, top = (np.rint(middle - whole)[order].astype(int).tolist() for middle in (x, y))
    corners = zip(left, top, strict=True)
    return zip(map(images.get, wanted), corners, strict=True), depth[order]
