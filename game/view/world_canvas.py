"""Collects one viewport's picture in world terms, then draws it from far to near."""

from collections.abc import Callable
from itertools import groupby, islice, pairwise
from math import log2
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import Vector
from game.view.caches import PictureCache
from game.view.effects.glows import STREAK_FIELDS, Style, dots_of
from game.view.perspective.side_views import draw_side_view
from game.view.pictures import stamp, turned
from game.view.projection import NEAR, Projection
from game.view.scenery.ribbons import Field
from game.view.sprites import sprite_size
from game.view.themes import Colour, Theme

SIGHT = 170.0  # units beyond the point looked at where standing things have faded away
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


class WorldCanvas:
    def __init__(
        self,
        surface: Surface,
        projection: Projection,
        theme: Theme,
        floor: Colour,
        clock: float,
        pictures: PictureCache,
    ) -> None:
        self.pictures = pictures
        self.surface, self.projection, self.theme = surface, projection, theme
        self.floor = floor  # the colour of what cars drive on
        self.clock = clock  # seconds, for whatever spins or flickers
        self.marks: list[Mark] = []
        self.queue: list[tuple[float, Callable[..., Any], tuple[Any, ...]]] = []
        self._streaks: list[float] = []

    def find(self, point: Vector, height: float = 0.0, radius: float = 0.0) -> Spot | None:
        """Where a point is in the picture, unless all within `radius` of it is out of sight."""
        projection = self.projection
        right, below, depth = projection.relative(point.x, point.z, height)
        if not NEAR - radius < depth < projection.distance + SIGHT:
            return None
        depth = max(depth, NEAR)
        scale, (x, y) = projection.scale_at(depth), projection.pixel(right, below, depth)
        margin = radius * scale
        if -margin < x < projection.size[0] + margin and -margin < y < projection.size[1] + margin:
            return Spot(x, y, depth, scale)
        return None

    def clarity(self, depth: float, nearest: float = 1.5) -> float:
        """Things fade in from the distance, and out again before they fill the screen."""
        return min(1.0, (self.projection.distance + SIGHT - depth) / FADE, (depth - nearest) / 2)

    def put(self, image: Surface, x: float, y: float, depth: float, opacity: float = 1.0) -> None:
        self.queue.append((depth, stamp, (image, x, y, opacity)))

    def mark(
        self, name: str, point: Vector, opacity: float = 1.0, zoom: float = 1.0, **how: Any
    ) -> None:
        """A sprite on the ground. `how` is the heading and paint."""
        pictures = self.pictures
        radius = max(how.get("size") or sprite_size(name)) * zoom * 0.6
        if self.find(point, 0.0, radius):
            self.marks.append(
                Mark(
                    point,
                    radius,
                    lambda scale: turned(pictures, name, scale * zoom, **how),
                    opacity,
                )
            )

    def ring(self, point: Vector, radius: float, paint: str, opacity: float) -> None:
        """A shock wave on the ground. It grows every frame, so it is scaled and not kept."""
        pictures = self.pictures

        def image(scale: float) -> Surface:
            wave = turned(pictures, "effects/shockwave", 24.0, paint=paint)
            return pygame.transform.scale(wave, (2 * radius * scale,) * 2)

        if self.find(point, 0.0, radius):
            self.marks.append(Mark(point, radius, image, opacity))

    def lay(
        self, name: str, point: Vector, height: float, heading: float = 0.0, **how: Any
    ) -> None:
        """A level sprite above the ground. `how` is the paint and size."""
        projection = self.projection
        if not (spot := self.find(point, height, max(how.get("size") or sprite_size(name)))):
            return
        scale = projection.zoom if spot.scale < 2 * projection.zoom else 3 * projection.zoom
        image = turned(self.pictures, name, scale, heading - projection.yaw, **how)
        if not projection.is_flat:
            zoom = min(spot.scale, 80) / scale
            size = image.width * zoom, image.height * zoom * self.squash(spot, height)
            image = pygame.transform.smoothscale(image, size)
        self.put(image, spot.x, spot.y, spot.depth, self.clarity(spot.depth))

    def squash(self, spot: Spot, height: float) -> float:
        """How much shorter something level looks from here. Never edge-on, or it would vanish."""
        return min(1.0, max(0.18, (self.projection.eye_height - height) / spot.depth))

    def stand(
        self,
        name: str,
        paint: str | None,
        x: float,
        foot: float,
        tall: float,
        depth: float,
        opacity: float = 1.0,
    ) -> None:
        """A side view, `tall` pixels high, that turns to face the eye."""
        self.queue.append(
            (depth, draw_side_view, (self.pictures, name, paint, x, foot, tall, opacity))
        )

    def badge(self, name: str, point: Vector, height: float, zoom: float = 1.0, **how: Any) -> None:
        """A sign that faces the eye and is never hidden."""
        if spot := self.find(point, height, 4.0):
            scale = min(max(spot.scale, self.projection.zoom), 2.5 * self.projection.zoom)
            self.put(
                turned(self.pictures, name, stepped(scale * zoom, 4), **how), spot.x, spot.y, ON_TOP
            )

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

    def cord(self, points: list[Point], colour: Colour, core: Colour, width: float) -> None:
        """A line with a bright core. Whatever part is too near the eye is left out."""
        seen = [self.projection.relative(*point) for point in points]
        for is_ahead, run in groupby(pairwise(seen), lambda ends: ends[0][2] > NEAR < ends[1][2]):
            pairs = list(run)
            pieces = [[pairs[0][0], *(end for _, end in pairs)]]
            for ends in pieces if is_ahead else [clipped(list(pair))[:2] for pair in pairs]:
                if ends:
                    depth = (ends[0][2] + ends[-1][2]) / 2
                    pixels = min(5, round(width * self.projection.scale_at(depth)))
                    line = [self.projection.pixel(*end) for end in ends]
                    self.queue.append((depth - 0.1, _cord, (line, colour, core, pixels)))

    def finish(self, particles: Field) -> None:
        own = np.array(self._streaks).reshape(-1, STREAK_FIELDS)
        dots, depths = dots_of(np.concatenate((particles, own)), self.projection)
        self.queue.sort(key=itemgetter(0), reverse=True)
        behind = np.searchsorted(-depths, [-entry[0] for entry in self.queue]).tolist()
        surface, done = self.surface, 0
        for (_, draw, arguments), count in zip(self.queue, behind, strict=True):
            if count > done:
                surface.fblits(islice(dots, count - done), pygame.BLEND_PREMULTIPLIED)
                done = count
            draw(surface, *arguments)
        surface.fblits(dots, pygame.BLEND_PREMULTIPLIED)


def clipped(corners: list[Any], axis: int = 2, least: float = NEAR, way: int = 1) -> list[Any]:
    """The part of a polygon that is not too near the eye, or else not past some other limit."""
    kept = []
    for one, two in zip(corners, corners[1:] + corners[:1], strict=True):
        inside, next_inside = way * one[axis] - least, way * two[axis] - least
        if inside >= 0:
            kept.append(one)
        if (inside >= 0) != (next_inside >= 0):
            share = inside / (inside - next_inside)
            kept.append([a + (b - a) * share for a, b in zip(one, two, strict=True)])
    return kept


def _cord(surface: Surface, line: list[Any], colour: Colour, core: Colour, pixels: int) -> None:
    for one, two in pairwise(line if pixels > 1 else []):
        pygame.draw.aaline(surface, colour, one, two, pixels)
    pygame.draw.aalines(surface, core, False, line)
