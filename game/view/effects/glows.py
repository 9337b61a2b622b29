"""Soft dots. Every flame, trail, spark and puff of smoke is a streak of them.

There may be thousands in a frame, so numpy places them all at once, and each is rounded to one of
a few sizes and opacities so that its picture can be used again.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pygame
from pygame import Surface

from game.level.polyline import smoothstep
from game.view.pictures import OPAQUE
from game.view.projection import NEAR, Projection
from game.view.scenery.ribbons import Field
from game.view.surfaces import transparent_surface

HexColour = int  # a colour as the one number 0xRRGGBB, which fits in a column of a table
WHITE_LIGHT = 0xFFFFFF

# A streak is one row of a table. These are its columns.
HEAD = slice(0, 3)  # east, north and up
TO_TAIL = slice(3, 6)  # the same, from the head to the tail
HEAD_RADIUS, TAIL_RADIUS, OPACITY, COLOUR, STYLE = range(6, 11)
STREAK_FIELDS = 11

MAX_DOTS = 60  # in one streak
MIN_GAP_PIXELS = 3.5  # between the dots of a streak, however fine it is
OPACITY_LEVELS = 8
RADII = np.array((1.0, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 28, 34, 40, 48, 58))  # pixels
MIN_RADIUS_SHARE = 0.92  # a dot may be rounded down to this share of its true radius
GONE_DEPTH = 4.0  # units from the eye, at which a dot has faded away
FADE_DEPTH = 5.0  # units over which it fades
CACHED_DOTS = 600

MASTER_PIXELS = 48  # across the picture that all dots of a style are scaled from
GLOW_COVER = 0.7  # how much of what is behind it a glow hides. The rest of its light is added
PUFF_HARDNESS, CHIP_HARDNESS = 2.2, 8.0  # more gives a sharper edge
CHIP_WIDTH, CHIP_SLANT = 0.65, 0.4  # shares of its height
PUFF_EDGE_CURVE = 1.5
PUFF_BRIGHTNESS, PUFF_SHADING = 0.86, 0.16  # in its middle, and the change toward its edges


class Style(IntEnum):
    """What a dot looks like."""

    GLOW = 0  # partly adds its light to what is behind
    PUFF = 1  # a ball lit from the top left
    CHIP = 2  # a hard-edged shard


# How many colours, styles, opacities and sizes there are. Numbering every combination gives each
# dot's picture a single number, by which it is quick to find.
LOOKS = (WHITE_LIGHT + 1, len(Style), OPACITY_LEVELS + 1, len(RADII))


def dots_of(streaks: Field, projection: Projection) -> tuple[Iterator[Any], Field]:
    """Blits for the dots that can be seen, furthest first, and the depth of each."""
    min_gap = MIN_GAP_PIXELS / projection.scale_at(max(projection.distance, FADE_DEPTH))
    counts = _dot_counts(streaks, min_gap)
    # Each dot gets a copy of its streak's row. From here on, each name stands for a whole column.
    dots = streaks.repeat(counts, axis=0)
    east, north, up, to_east, to_north, to_up, head_radius, tail_radius, opacity, *looks = dots.T
    along = _shares_toward_tail(counts)
    place = (east + to_east * along, north + to_north * along, up + to_up * along)
    right, below, depth = projection.relative(*place)
    depth = np.maximum(depth, NEAR)
    x, y = projection.pixel(right, below, depth)

    units = head_radius + (tail_radius - head_radius) * along
    true_radius = units * projection.scale_at(depth)
    size = RADII[:-1].searchsorted(true_radius * MIN_RADIUS_SHARE)
    radius = RADII.take(size)
    # Dots fade before they reach the eye, and when they are too small to cover a pixel.
    fade = np.minimum(np.minimum((depth - GONE_DEPTH) / FADE_DEPTH, true_radius), 1.0)
    level = np.rint(opacity * fade * OPACITY_LEVELS)

    half_width, half_height = projection.size[0] / 2, projection.size[1] / 2
    outside = np.maximum(abs(x - half_width) - half_width, abs(y - half_height) - half_height)
    (seen,) = ((level > 0) & (outside < radius)).nonzero()
    order = seen[(-depth[seen]).argsort(kind="stable")]
    table = np.rint((*looks, level, size, x - radius, y - radius))
    *looks, lefts, tops = table.take(order, axis=1).astype(int)
    images = map(_dot, np.ravel_multi_index(looks, LOOKS, mode="clip").tolist())
    return zip(images, zip(lefts.tolist(), tops.tolist(), strict=True), strict=True), depth[order]


def _dot_counts(streaks: Field, min_gap: float) -> Field:
    """A streak's dots are one radius apart, so that their soft edges add up to an even line."""
    east, north, up = streaks.T[TO_TAIL]
    length = np.sqrt(east * east + north * north + up * up)
    gap = np.maximum((streaks[:, HEAD_RADIUS] + streaks[:, TAIL_RADIUS]) / 2, min_gap)
    return np.asarray(np.minimum(length / gap, MAX_DOTS).astype(int) + 1)


def _shares_toward_tail(counts: Field) -> Field:
    """How far along its streak each dot is. For counts of 3 and 2, it is 2/3 1/3 0, 1/2 0."""
    last_dots = counts.cumsum().repeat(counts) - 1
    countdown = last_dots - np.arange(len(last_dots))
    return np.asarray(countdown / counts.repeat(counts))


@lru_cache(maxsize=CACHED_DOTS)
def _dot(look: int) -> Surface:
    """It has premultiplied alpha, which lets light and smoke share one kind of blit."""
    colour, style, level, size = map(int, np.unravel_index(look, LOOKS))
    diameter = 2 * int(RADII[size])
    dot = pygame.transform.smoothscale(_master(style), (diameter, diameter))
    red, green, blue = colour.to_bytes(3)
    tint = [channel * level // OPACITY_LEVELS for channel in (red, green, blue, OPAQUE)]
    dot.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return dot


@cache
def _master(style: int) -> Surface:
    """A white dot."""
    y = np.linspace(-1, 1, MASTER_PIXELS)
    x = y[:, None]
    inside = (1 - np.hypot(x, y)).clip(0, 1)  # 1 in the middle, and 0 at the edge
    if style == Style.GLOW:
        light = smoothstep(inside)
        cover = light * GLOW_COVER
    elif style == Style.PUFF:
        cover = (inside * PUFF_HARDNESS).clip(0, 1) ** PUFF_EDGE_CURVE
        light = cover * (PUFF_BRIGHTNESS - PUFF_SHADING * (x + y)).clip(0, 1)
    else:
        diamond = 1 - abs(x + y * CHIP_SLANT) / CHIP_WIDTH - abs(y)
        light = cover = (diamond * CHIP_HARDNESS).clip(0, 1)
    surface = transparent_surface((MASTER_PIXELS, MASTER_PIXELS))
    pygame.surfarray.pixels3d(surface)[:] = light[..., None] * 255
    pygame.surfarray.pixels_alpha(surface)[:] = cover * OPAQUE
    return surface
