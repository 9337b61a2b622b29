"""Collects one viewport's picture in world terms, then draws it from far to near."""

from collections.abc import Callable
from math import hypot, log2
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import Vector
from game.view.camera import NEAR, Lens
from game.view.sprites import render, sprite_size
from game.view.themes import Colour, Theme
from game.view.world.glows import STREAK_FIELDS, Style, dots_of
from game.view.world.pictures import remembered, stamp, turned
from game.view.world.ribbons import Field

SIGHT = 190.0  # units beyond the point looked at where standing things have faded away
FADE = 45.0  # units over which they fade
STEEP = 0.8  # sine of the pitch above which things show their tops instead of their sides
ON_TOP = -1.0  # a depth in front of everything
Point = tuple[float, float, float]  # east, north, up


class Mark(NamedTuple):
    """Something that lies on the ground for this frame only, such as a car's shadow."""

    position: Vector
    radius: float  # units
    image: Callable[[float], Surface]  # given the pixels a unit
    opacity: float = 1.0


class Spot(NamedTuple):
    x: float
    y: float
    depth: float
    scale: float  # pixels a unit


def at(point: Vector, height: float) -> Point:
    return point.x, point.z, height


def stepped(scale: float, steps: int = 2) -> float:
    """Rounds a scale up to one of a few in each doubling, so that pictures can be shared."""
    return float(2 ** (-(-log2(scale) * steps // 1) / steps))


class Canvas:
    def __init__(self, surface: Surface, lens: Lens, theme: Theme, clock: float) -> None:
        self.surface, self.lens, self.theme = surface, lens, theme
        self.clock = clock  # seconds, for whatever spins or flickers
        self.marks: list[Mark] = []
        self.queue: list[tuple[float, Callable[..., Any], tuple[Any, ...]]] = []
        self._streaks: list[float] = []

    def find(self, point: Vector, height: float = 0.0, radius: float = 0.0) -> Spot | None:
        """Where a point is in the picture, unless all within `radius` of it is out of sight."""
        lens = self.lens
        right, below, depth = lens.relative(point.x, point.z, height)
        if not NEAR - radius < depth < lens.distance + SIGHT:
            return None
        depth = max(depth, NEAR)
        scale, (x, y) = lens.scale_at(depth), lens.pixel(right, below, depth)
        margin = radius * scale
        if -margin < x < lens.size[0] + margin and -margin < y < lens.size[1] + margin:
            return Spot(x, y, depth, scale)
        return None

    def clarity(self, depth: float) -> float:
        """Things fade in from the distance, and out again before they fill the screen."""
        return min(1.0, (self.lens.distance + SIGHT - depth) / FADE, (depth - 1.5) / 2)

    def put(self, image: Surface, x: float, y: float, depth: float, opacity: float = 1.0) -> None:
        self.queue.append((depth, stamp, (image, x, y, opacity)))

    def mark(
        self, name: str, point: Vector, opacity: float = 1.0, zoom: float = 1.0, **how: Any
    ) -> None:
        """A sprite on the ground. `how` is the heading and paint."""
        radius = max(sprite_size(name)) * zoom * 0.6
        if self.find(point, 0.0, radius):
            self.marks.append(
                Mark(point, radius, lambda scale: turned(name, scale * zoom, **how), opacity)
            )

    def ring(self, point: Vector, radius: float, paint: str, opacity: float) -> None:
        """A shock wave on the ground. It grows every frame, so it is scaled and not kept."""

        def image(scale: float) -> Surface:
            wave = turned("effects/shockwave", 14.0, paint=paint)
            return pygame.transform.smoothscale(wave, (2 * radius * scale,) * 2)

        if self.find(point, 0.0, radius):
            self.marks.append(Mark(point, radius, image, opacity))

    def lay(
        self, name: str, point: Vector, height: float, heading: float = 0.0, **how: Any
    ) -> None:
        """A level sprite above the ground. `how` is the paint and size."""
        lens = self.lens
        if not (spot := self.find(point, height, max(how.get("size") or sprite_size(name)))):
            return
        scale = spot.scale if lens.is_flat else stepped(min(spot.scale, 40))
        image = turned(name, scale, heading - lens.yaw, **how)
        if not lens.is_flat:
            zoom = min(spot.scale, 80) / scale
            size = image.width * zoom, image.height * zoom * self.squash(spot, height)
            image = pygame.transform.smoothscale(image, size)
        self.put(image, spot.x, spot.y, spot.depth, self.clarity(spot.depth))

    def squash(self, spot: Spot, height: float) -> float:
        """How much shorter something level looks from here. Never edge-on, or it would vanish."""
        return min(1.0, max(0.3, (self.lens.eye_height - height) / spot.depth))

    def stand(
        self, name: str, point: Vector, width: float, height: float, paint: str | None
    ) -> None:
        """A side view that turns to face the eye."""
        spot = self.find(point, height / 2, max(width, height))
        if spot is None or (opacity := self.clarity(spot.depth)) <= 0:
            return
        right, below, depth = self.lens.relative(point.x, point.z, 0.0)
        x, foot = self.lens.pixel(right, below, max(depth, NEAR))
        size = width * spot.scale, max(2.0, 2 * (foot - spot.y))
        box = pygame.Rect((round(x - size[0] / 2), round(foot - size[1])), size)
        source = _side_view(name, stepped(min(max(size), 400), 1), paint)
        self.queue.append((spot.depth, _stretch, (source, box, opacity)))

    def badge(self, name: str, point: Vector, height: float, zoom: float = 1.0, **how: Any) -> None:
        """A sign that faces the eye and is never hidden."""
        if spot := self.find(point, height, 4.0):
            scale = min(max(spot.scale, self.lens.zoom), 2.5 * self.lens.zoom)
            self.put(turned(name, stepped(scale * zoom, 8), **how), spot.x, spot.y, ON_TOP)

    def streak(
        self,
        head: Point,
        tail: Point,
        radii: tuple[float, float],
        colour: int,
        opacity: float = 1.0,
        style: Style = Style.GLOW,
    ) -> None:
        x, z, up = head
        self._streaks += (x, z, up, tail[0] - x, tail[1] - z, tail[2] - up)
        self._streaks += (*radii, opacity, colour, style)

    def glow(self, point: Point, radius: float, colour: int, opacity: float = 1.0) -> None:
        self.streak(point, point, (radius, radius), colour, opacity)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        ends = clipped([self.lens.relative(*start), self.lens.relative(*end)])[:2]
        if ends:
            depth = (ends[0][2] + ends[1][2]) / 2
            pixels = max(1, min(5, round(width * self.lens.scale_at(depth))))
            one, two = (self.lens.pixel(*each) for each in ends)
            if hypot(one[0] - two[0], one[1] - two[1]) < 4 * self.lens.size[0]:
                self.queue.append((depth - 0.5, pygame.draw.aaline, (colour, one, two, pixels)))

    def finish(self, particles: Field) -> None:
        own = np.array(self._streaks).reshape(-1, STREAK_FIELDS)
        dots, depths = dots_of(np.concatenate((particles, own)), self.lens)
        self.queue.sort(key=itemgetter(0), reverse=True)
        behind = np.searchsorted(-depths, [-entry[0] for entry in self.queue]).tolist()
        surface, done = self.surface, 0
        for (_, draw, arguments), count in zip(self.queue, behind, strict=True):
            if count > done:
                surface.fblits(dots[done:count], pygame.BLEND_PREMULTIPLIED)
                done = count
            draw(surface, *arguments)
        surface.fblits(dots[done:], pygame.BLEND_PREMULTIPLIED)


def clipped(corners: list[Any]) -> list[Any]:
    """The part of a polygon, measured from the eye, that is not too near to draw."""
    kept = []
    for one, two in zip(corners, corners[1:] + corners[:1], strict=True):
        if one[2] >= NEAR:
            kept.append(one)
        if (one[2] >= NEAR) != (two[2] >= NEAR):
            share = (NEAR - one[2]) / (two[2] - one[2])
            kept.append([a + (b - a) * share for a, b in zip(one, two, strict=True)])
    return kept


@remembered
def _side_view(name: str, longest: float, paint: str | None) -> Surface:
    size = sprite_size(name)
    width, height = (max(1, round(side * longest / max(size))) for side in size)
    return render(name, width, height, paint)


def _stretch(surface: Surface, source: Surface, box: pygame.Rect, opacity: float) -> None:
    """Scales only the part that shows, since something beside the eye is far larger than that."""
    shown = box.clip(surface.get_rect())
    if not shown:
        return
    if box.width * box.height > 400**2:
        across, down = source.width / box.width, source.height / box.height
        left, top = (shown.x - box.x) * across, (shown.y - box.y) * down
        part = pygame.Rect(left, top, shown.width * across + 1, shown.height * down + 1)
        image = pygame.transform.scale(source.subsurface(part.clip(source.get_rect())), shown.size)
        box = shown
    else:
        image = pygame.transform.smoothscale(source, box.size)
    image.set_alpha(int(255 * opacity))
    surface.blit(image, box)
