"""What every view can draw, in the world's terms: a car, an object, a gate, a mark on the ground.

Nothing is drawn at once. Each thing joins a queue with its depth, and `finish` draws the ground and
then the queue from far to near, so that near things cover far ones (the painter's algorithm).
overhead/ and perspective/ each fill in the abstract methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import islice, pairwise
from math import ceil, inf, log2
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.geometry.vector import Vector
from game.level.gates import Gate
from game.view.caches import PictureCache
from game.view.camera import Camera
from game.view.cars.car_visual import CarVisual
from game.view.effects.glows import STREAK_FIELDS, HexColour, Style, dots_of
from game.view.pictures import OUTLINE, Size, polygon, stamp, turned
from game.view.projection import NEAR, Point, Projection, beyond_near_plane, clip_polygon
from game.view.scenery.props import Prop
from game.view.scenery.ribbons import Field
from game.view.scenery.scenery import Scenery
from game.view.sprites import sprite_size
from game.view.themes import Colour

SIGHT = 170.0  # units beyond the point looked at: nothing further off is drawn
ON_TOP = -1.0  # a depth in front of everything
OWN_CAR_DEPTH = ON_TOP - 1  # from above, not even a sign covers the followed car
MARK_REACH = 0.6  # of a mark's longer side, from its centre: a little over half, as it may turn
RING_SCALE = 20.0  # pixels a unit of the one picture that every ring is scaled from
BADGE_RADIUS = 4.0  # units
MAX_BADGE_ZOOM = 2.5  # times its size in the overhead view
BADGE_SIZES = 4  # in each doubling of size, so that few pictures are needed
MAX_CORD_PIXELS = 5
MAX_DART_PIXELS = 5
MIN_DART_DEPTH = 2.0  # units: a dart that is any nearer to the eye is left out
CORD_DEPTH_BIAS = 0.1  # units nearer than it is, which puts a cord in front of its own glow
DrawCall = tuple[float, Callable[..., Any], tuple[Any, ...]]  # depth, function and its arguments


class Frame(NamedTuple):
    """What a canvas needs to know about the picture that it is to draw."""

    surface: Surface
    scenery: Scenery
    camera: Camera
    projection: Projection
    clock: float  # seconds, for whatever spins or flickers
    blend: float  # how far this frame is through the last step, from 0 to 1


class Mark(NamedTuple):
    """A decal: something that lies on the ground for this frame only, such as a car's shadow."""

    position: Vector
    radius: float  # units
    image: Callable[[float], Surface]  # makes its picture, given the pixels a unit
    opacity: float = 1.0


class Spot(NamedTuple):
    """Where a point of the world is in the picture."""

    x: float  # pixels
    y: float
    depth: float  # units in front of the eye
    scale: float  # pixels a unit


class WorldCanvas(ABC):
    """Collects one frame of one viewport."""

    is_steep = True  # it looks down on things, and not at their sides

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.surface = frame.surface
        self.projection = frame.projection
        self.clock = frame.clock
        self.theme = frame.scenery.theme
        self.pictures = frame.scenery.pictures
        self.marks: list[Mark] = []
        self.queue: list[DrawCall] = []
        self._streaks: list[float] = []  # rows of STREAK_FIELDS numbers, one after another

    # What each view does in its own way

    @abstractmethod
    def car(self, visual: CarVisual, *, is_ghost: bool) -> None:
        """A car, with its flames, shadow and lamps."""

    @abstractmethod
    def prop(self, prop: Prop) -> None:
        """An object that has some height and is not part of the fixed scenery."""

    @abstractmethod
    def gate(self, gate: Gate, *, is_lit: bool) -> None:
        """The parts of a gate that change. The gate that is lit is the one to drive to."""

    @abstractmethod
    def lay(
        self,
        name: str,
        point: Vector,
        height: float,
        heading: float = 0.0,
        paint: str | None = None,
        size: Size | None = None,
    ) -> None:
        """A sprite that lies level, above the ground."""

    @abstractmethod
    def draw_scenery(self) -> None:
        """Draws the ground with the marks on it, and queues whatever else never moves."""

    # What all views do alike

    def find(self, point: Vector, height: float = 0.0, radius: float = 0.0) -> Spot | None:
        """Where a point is in the picture, or None if all within `radius` of it is out of sight.

        Skipping what cannot be seen is called culling.
        """
        projection = self.projection
        right, below, depth = projection.relative(point.x, point.z, height)
        if not NEAR - radius < depth < projection.distance + SIGHT:
            return None
        depth = max(depth, NEAR)
        scale = projection.scale_at(depth)
        x, y = projection.pixel(right, below, depth)
        margin = radius * scale
        columns, rows = projection.size
        if -margin < x < columns + margin and -margin < y < rows + margin:
            return Spot(x, y, depth, scale)
        return None

    def enqueue(self, depth: float, draw: Callable[..., Any], *arguments: Any) -> None:
        """Has `draw(surface, *arguments)` called when everything further away has been drawn."""
        self.queue.append((depth, draw, arguments))

    def put(self, image: Surface, x: float, y: float, depth: float, opacity: float = 1.0) -> None:
        """A picture with its centre at a pixel."""
        self.enqueue(depth, stamp, image, x, y, opacity)

    def mark(
        self,
        name: str,
        point: Vector,
        opacity: float = 1.0,
        zoom: float = 1.0,
        heading: float = 0.0,
        paint: str | None = None,
        size: Size | None = None,
    ) -> None:
        """A sprite on the ground."""
        pictures = self.pictures

        def image(scale: float) -> Surface:
            return turned(pictures, name, scale * zoom, heading, paint, size)

        radius = max(size or sprite_size(name)) * zoom * MARK_REACH
        if self.find(point, radius=radius):
            self.marks.append(Mark(point, radius, image, opacity))

    def ring(self, point: Vector, radius: float, paint: str, opacity: float) -> None:
        """A shock wave on the ground."""
        if self.find(point, radius=radius):
            image = partial(_ring_image, self.pictures, radius, paint)
            self.marks.append(Mark(point, radius, image, opacity))

    def badge(
        self,
        name: str,
        point: Vector,
        height: float,
        zoom: float = 1.0,
        heading: float = 0.0,
        paint: str | None = None,
    ) -> None:
        """A sign that faces the eye, and is never hidden or too small to read."""
        if spot := self.find(point, height, BADGE_RADIUS):
            scale = badge_scale(spot.scale, self.projection.zoom, zoom)
            image = turned(self.pictures, name, scale, heading, paint)
            self.put(image, spot.x, spot.y, ON_TOP)

    def streak(
        self,
        head: Point,
        tail: Point,
        radii: tuple[float, float],
        colour: HexColour,
        opacity: float = 1.0,
        style: Style = Style.GLOW,
    ) -> None:
        """A line of soft dots. The radii are in units, at its head and at its tail."""
        east, north, up = head
        tail_east, tail_north, tail_up = tail
        to_tail = (tail_east - east, tail_north - north, tail_up - up)
        self._streaks += (*head, *to_tail, *radii, opacity, colour, style)

    def glow(self, point: Point, radius: float, colour: HexColour, opacity: float = 1.0) -> None:
        """One soft dot of light."""
        self.streak(point, point, (radius, radius), colour, opacity)

    def cord(self, points: list[Point], colour: Colour, core: Colour, width: float) -> None:
        """A line with a bright core. Whatever part is too near the eye is left out."""
        line = [self.projection.relative(*point) for point in points]
        if all(beyond_near_plane(point) > 0 for point in line):
            pieces = [line]
        else:
            pieces = [clip_polygon(ends, beyond_near_plane)[:2] for ends in pairwise(line)]
        for piece in filter(None, pieces):
            (_, _, first_depth), *_, (_, _, last_depth) = piece
            depth = (first_depth + last_depth) / 2
            thickness = min(MAX_CORD_PIXELS, round(width * self.projection.scale_at(depth)))
            pixels = [self.projection.pixel(*point) for point in piece]
            self.enqueue(depth - CORD_DEPTH_BIAS, _draw_cord, pixels, colour, core, thickness)

    def dart(self, head: Point, tail: Point, colour: Colour, width: float) -> None:
        """A sliver that is `width` units wide at its head, and comes to a point at its tail."""
        projection = self.projection
        head_from_eye, tail_from_eye = projection.relative(*head), projection.relative(*tail)
        (_, _, depth), (_, _, tail_depth) = head_from_eye, tail_from_eye
        if min(depth, tail_depth) > MIN_DART_DEPTH:
            ends = projection.pixel(*head_from_eye), projection.pixel(*tail_from_eye)
            thickness = min(MAX_DART_PIXELS, width * projection.scale_at(depth))
            self.enqueue(depth, _draw_dart, *ends, colour, thickness)

    def patch(self, east: Field, north: Field, height: float, colour: Colour) -> None:
        """A level polygon with a dark edge. On the ground, it is under everything that stands."""
        projection = self.projection
        right, below, depth = projection.relative(east, north, height)
        if depth.min() < NEAR:
            corners = clip_polygon(np.array((right, below, depth)).T.tolist(), beyond_near_plane)
            if not corners:
                return
            right, below, depth = np.array(corners).T
        pixels = np.array(projection.pixel(right, below, depth)).T.tolist()
        self.enqueue(depth.min() if height else inf, polygon, colour, pixels, OUTLINE)

    def finish(self, particles: Field) -> None:
        """Draws the frame. `particles` are more streaks, as rows of STREAK_FIELDS numbers."""
        self.draw_scenery()
        own_streaks = np.array(self._streaks, float).reshape(-1, STREAK_FIELDS)
        dots, dot_depths = dots_of(np.concatenate((particles, own_streaks)), self.projection)
        self.queue.sort(key=itemgetter(0), reverse=True)  # by depth, the furthest first
        # The dots are sorted too, so the two lists are merged. Blitting dots in batches is faster.
        dots_behind = np.searchsorted(-dot_depths, [-depth for depth, _, _ in self.queue]).tolist()
        dots_drawn = 0
        for (_, draw, arguments), count in zip(self.queue, dots_behind, strict=True):
            if count > dots_drawn:
                self.surface.fblits(islice(dots, count - dots_drawn), pygame.BLEND_PREMULTIPLIED)
                dots_drawn = count
            draw(self.surface, *arguments)
        self.surface.fblits(dots, pygame.BLEND_PREMULTIPLIED)


def badge_scale(true_scale: float, overhead_scale: float, zoom: float) -> float:
    """The pixels a unit at which a badge is drawn: within limits, and one of only a few sizes."""
    scale = zoom * min(max(true_scale, overhead_scale), MAX_BADGE_ZOOM * overhead_scale)
    doublings = ceil(log2(scale) * BADGE_SIZES) / BADGE_SIZES
    return float(2**doublings)


def _draw_dart(surface: Surface, head: Any, tail: Any, colour: Colour, thickness: float) -> None:
    """It moves too fast for smooth edges to be seen, and they would cost ten times as much."""
    along = pygame.Vector2(tail) - head
    if thickness <= 1 or not along:
        pygame.draw.line(surface, colour, head, tail)
        return
    across = along.normalize().rotate(90) * (thickness - 1) / 2
    pygame.draw.polygon(surface, colour, (head + across, head - across, tail))


def shockwave(pictures: PictureCache, paint: str) -> Surface:
    return turned(pictures, "effects/shockwave", RING_SCALE, paint=paint)


def _ring_image(pictures: PictureCache, radius: float, paint: str, scale: float) -> Surface:
    """A ring has a new size in every frame, so it is not worth keeping."""
    ring = shockwave(pictures, paint)
    diameter = 2 * radius * scale
    return pygame.transform.scale(ring, (diameter, diameter))


def _draw_cord(
    surface: Surface, line: list[Any], colour: Colour, core: Colour, thickness: int
) -> None:
    if thickness > 1:
        for start, end in pairwise(line):
            pygame.draw.aaline(surface, colour, start, end, thickness)
    pygame.draw.aalines(surface, core, False, line)
