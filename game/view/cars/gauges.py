"""The ring that tells a player which car is theirs, with its gauges of heat and of tow charge.

Heat climbs the left side and grows teeth when it is dangerous. The tow's charge climbs the right
side and grows an arrowhead when it is ready. So neither is told by colour alone.
"""

from enum import Enum, auto
from math import ceil, cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.entities.hover_car import HoverCar
from game.tuning import BOOST
from game.view.caches import PictureCache, cached
from game.view.cars.car_visual import CarVisual
from game.view.pictures import OUTLINE, WHITE
from game.view.surfaces import transparent_surface
from game.view.themes import Colour
from game.view.world_canvas import ON_TOP, WorldCanvas

# Each band is an inner and an outer radius, in units.
RING = (3.1, 3.45)
GAUGE = (3.8, 4.4)
FULL_GAUGE = (3.8, 4.65)
TOOTH_TIP = 5.5  # units from the centre
REACH = 5.8  # units from the centre to the edge of the picture
EDGE = 0.16  # units of dark outline

# Angles are in degrees from the top of the ring, down either side.
GAUGE_FOOT, GAUGE_SPAN = 140, 100
CORNER_GAP = 6  # between the corners of the polygon that stands for an arc
TEETH = 5
ARROW_HALF_WIDTH = 17
LEFT, RIGHT = -1, 1
LEVELS = 10  # steps of a gauge, so that few pictures are needed
SUPERSAMPLING = 2

TRACK_COLOUR = (108, 100, 140)
WARM_COLOUR, DANGER_COLOUR, LOCKED_COLOUR = (255, 176, 48), (255, 72, 48), (190, 184, 204)
CHARGING_COLOUR, READY_COLOUR = (40, 200, 240), (190, 250, 255)

MIN_SCALE, MAX_SCALE = 5.5, 60.0  # pixels a unit
SIDE_VIEW_SHARE = 0.72  # of its size, from the side, where the car is large already
SIDE_VIEW_SCALE_STEP = 3  # pixels a unit between its pictures
MIN_SQUASH = 0.4
COCKPIT_ZOOM = 1.6  # times the overhead scale
COCKPIT_DOWN = 0.64  # of the picture's height
JUST_BEHIND = 0.5  # units of depth


class Heat(Enum):
    """What the heat gauge is saying."""

    SAFE = auto()
    DANGEROUS = auto()
    LOCKED = auto()  # the gauge then counts down the wait


class Readings(NamedTuple):
    """What the gauges show. A level of 0 hides its gauge, and LEVELS fills it."""

    heat: Heat = Heat.SAFE
    heat_level: int = 0
    tow_level: int = 0


def readings_of(car: HoverCar, now: float) -> Readings:
    if not car.is_racing:
        return Readings()
    boost = car.boost
    tow_level = int(LEVELS * max(0.0, car.tow.readiness(now)))  # rounded down, so full means ready
    if boost.locked_for:
        return Readings(Heat.LOCKED, ceil(TEETH * boost.locked_for / BOOST.lock_seconds), tow_level)
    heat_level = min(LEVELS, ceil(LEVELS * boost.heat / BOOST.overheat_after))
    return Readings(Heat.DANGEROUS if boost.is_warning else Heat.SAFE, heat_level, tow_level)


def draw_ring(canvas: WorldCanvas, visual: CarVisual, now: float) -> None:
    """From the cockpit there is no car to ring, so the gauges float over the dashboard."""
    projection = canvas.projection
    readings = readings_of(visual.car, now)
    if canvas.frame.camera.is_inside_car:
        image = _picture(canvas.pictures, readings, COCKPIT_ZOOM * projection.zoom, 1.0, False)
        canvas.put(image, projection.centre[0], COCKPIT_DOWN * projection.size[1], ON_TOP)
        return
    spot = canvas.find(visual.position, visual.height, REACH)
    if spot is None:
        return
    if canvas.is_steep:
        scale = max(projection.zoom, MIN_SCALE)
        depth = ON_TOP  # so that the pack cannot hide it
    else:
        steps = ceil(min(spot.scale, MAX_SCALE) * SIDE_VIEW_SHARE / SIDE_VIEW_SCALE_STEP)
        scale = steps * SIDE_VIEW_SCALE_STEP
        depth = spot.depth + JUST_BEHIND
    squash = max(MIN_SQUASH, round(projection.sine, 1))
    canvas.put(_picture(canvas.pictures, readings, scale, squash, True), spot.x, spot.y, depth)


class Dial:
    """A round picture that is drawn on in polar coordinates: an angle and a radius."""

    def __init__(self, scale: float, squash: float) -> None:
        self._scale = SUPERSAMPLING * scale
        self._squash = squash
        self._size = (2 * ceil(REACH * scale), 2 * ceil(REACH * scale * squash))
        width, height = self._size
        self._surface = transparent_surface((SUPERSAMPLING * width, SUPERSAMPLING * height))
        self._surface.fill((*OUTLINE, 0))

    def shape(self, colour: Colour, corners: list[tuple[float, float]]) -> None:
        """A polygon with a dark outline, which shows on pale ground and on dark."""
        x, y = self._surface.get_rect().center
        pixels = [
            (
                x + sin(radians(angle)) * radius * self._scale,
                y - cos(radians(angle)) * radius * self._scale * self._squash,
            )
            for angle, radius in corners
        ]
        thickness = ceil(2 * EDGE * self._scale * self._squash)
        pygame.draw.lines(self._surface, OUTLINE, True, pixels, thickness)
        pygame.draw.polygon(self._surface, colour, pixels)

    def arc(self, colour: Colour, start: float, end: float, band: tuple[float, float]) -> None:
        inner, outer = band
        count = ceil(abs(end - start) / CORNER_GAP)
        angles = [start + (end - start) * index / count for index in range(count + 1)]
        outside = [(angle, outer) for angle in angles]
        inside = [(angle, inner) for angle in reversed(angles)]
        self.shape(colour, outside + inside)

    def finished(self) -> Surface:
        """Shrinking a larger drawing smooths its edges (supersampling)."""
        return pygame.transform.smoothscale(self._surface, self._size)


@cached(max_pixels=450_000)
def _picture(
    pictures: PictureCache, readings: Readings, scale: float, squash: float, has_ring: bool
) -> Surface:
    dial = Dial(scale, squash)
    if has_ring:
        dial.arc(WHITE, 0, 360, RING)
    if readings.heat_level:
        _draw_heat(dial, readings.heat, readings.heat_level)
    if readings.tow_level:
        _draw_tow(dial, readings.tow_level)
    return dial.finished()


def _draw_heat(dial: Dial, heat: Heat, level: int) -> None:
    if heat is Heat.SAFE:
        _draw_gauge(dial, LEFT, WARM_COLOUR, level)
    elif heat is Heat.LOCKED:
        for block in range(level):
            start = _angle(LEFT, block / TEETH)
            end = _angle(LEFT, (block + 0.5) / TEETH)
            dial.arc(LOCKED_COLOUR, start, end, GAUGE)
    else:
        _, base = GAUGE
        for tooth in range(TEETH):
            start, tip, end = (_angle(LEFT, (tooth + part) / TEETH) for part in (0, 0.5, 1))
            dial.shape(DANGER_COLOUR, [(start, base), (tip, TOOTH_TIP), (end, base)])
        _draw_gauge(dial, LEFT, WHITE, level)


def _draw_tow(dial: Dial, level: int) -> None:
    if level < LEVELS:
        _draw_gauge(dial, RIGHT, CHARGING_COLOUR, level)
        return
    top = _angle(RIGHT, 1)
    dial.arc(READY_COLOUR, _angle(RIGHT, 0), top, FULL_GAUGE)
    inside, _ = RING
    _, middle = GAUGE
    barb = top + ARROW_HALF_WIDTH / 2
    tip = top - ARROW_HALF_WIDTH
    dial.shape(READY_COLOUR, [(barb, inside), (tip, middle), (barb, TOOTH_TIP)])


def _draw_gauge(dial: Dial, side: int, colour: Colour, level: int) -> None:
    dial.arc(TRACK_COLOUR, _angle(side, 0), _angle(side, 1), GAUGE)
    dial.arc(colour, _angle(side, 0), _angle(side, level / LEVELS), GAUGE)


def _angle(side: int, share: float) -> float:
    """Where a gauge reads this share of its whole."""
    return side * (GAUGE_FOOT - GAUGE_SPAN * share)
