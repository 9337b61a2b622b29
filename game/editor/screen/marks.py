"""What the editor draws over the ground: handles, numbers, the rivals' line and problems."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import degrees, tau

import numpy as np
import pygame
from pygame import Surface

from game.editor.model.checking import Findings
from game.editor.model.document import Document
from game.editor.screen.viewport import Viewport
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level import polyline
from game.level.format.reader import DEFAULT_ROAD_WIDTH
from game.level.gates import Gate
from game.level.kinds import GATE, PACE, PIT, POST, ROAD, START, WAYPOINT, Kind
from game.level.level import Placed
from game.level.polyline import to_complex, to_vectors
from game.translation import pgettext
from game.tuning import DEFAULT_HULL
from game.ui import style
from game.ui.canvas import Canvas, Point, drawn, to_design
from game.view.caches import PictureCache
from game.view.pictures import polygon, stamp, turned
from game.view.scenery.props import prop_of
from game.view.themes import Theme

BADGES = {  # colour, and size in design units
    ROAD: (style.WHITE, 11),
    WAYPOINT: (style.CYAN, 20),
    PACE: (style.ORANGE, 24),
    START: (style.CREAM, 18),
    GATE: (style.GREEN, 24),
}
MIN_POST_SIZE = 15  # design units: at their true size, posts are lost on a whole map
SLOW_SHARE = 0.45  # of top speed, at and below which the line is wholly red
PREVIEW_POINTS = 33
PREVIEW_SPANS = 2  # on each side of a road point that is being dragged
ARROW_POINTS = 24  # of the rivals' line between two arrows
SWEEP_DASHES = 12  # round the ground that a moving thing covers
BADGE_TEXT_SHARE = 0.6  # of the badge's size
STROKE_ROAD_SHARE = 0.88  # of a sketch's width; the rest is kerb
# These sizes are in design units.
SLOW_LINE_WIDTH = 6
FAST_LINE_WIDTH = 3
ARROW_SIZE = 17
THIN_LINE = 2
THICK_LINE = 4
RING_WIDTH = 2.5
MIN_RING_RADIUS = 9
OUTLINE_GAP = 6.3  # round a selected box
CLOSING_RING_RADIUS = 16
PROBLEM_RING_RADIUS = 26
WARNING_RISE = 46  # from a problem to the middle of its sign
WARNING_SIZE = (34, 32)


def speed_colour(share: float) -> pygame.Color:
    """From red at 0, through gold, to cyan at 1."""
    if share < 0.5:
        return pygame.Color(style.RED).lerp(style.GOLD, max(0.0, 2 * share))
    return pygame.Color(style.GOLD).lerp(style.CYAN, min(1.0, 2 * share - 1))


def draw_line(canvas: Canvas, view: Viewport, findings: Findings) -> None:
    """It is thicker where it is slower, so that colour is not the only sign."""
    pixels = [view.pixel(point) for point in findings.line]
    area = canvas.surface.get_rect()
    for index, speed in enumerate(findings.speeds):
        if area.collidepoint(pixels[index]):
            share = (speed / DEFAULT_HULL.top_speed - SLOW_SHARE) / (1 - SLOW_SHARE)
            width = SLOW_LINE_WIDTH - (SLOW_LINE_WIDTH - FAST_LINE_WIDTH) * max(0.0, share)
            ends = [pixels[index - 1], pixels[index]]
            _lines(canvas.surface, speed_colour(share), ends, width * canvas.scale)
            if index % ARROW_POINTS == 0:
                heading = (findings.line[index] - findings.line[index - 1]).heading()
                at = _design(canvas, pixels[index])
                canvas.arrow(at, ARROW_SIZE, degrees(heading), style.WHITE)


def draw_guides(canvas: Canvas, view: Viewport, document: Document, gates: Sequence[Gate]) -> None:
    area = canvas.surface.get_rect()
    for gate in gates:
        ends = [view.pixel(strut.position) for strut in gate.struts]
        _lines(canvas.surface, style.GREEN, ends, THIN_LINE * canvas.scale)
    if 2 * POST.radius * view.scale < MIN_POST_SIZE * canvas.scale:
        for post in document.of_kind(POST).values():
            centre = _design(canvas, view.pixel(post.position))
            canvas.picture("objects/post", centre, MIN_POST_SIZE)
    for kind in BADGES:
        guides = document.of_kind(kind).values()
        for number, placed in enumerate(guides, start=1):
            if area.collidepoint(pixel := view.pixel(placed.position)):
                words = _badge_text(placed, number, len(guides))
                draw_badge(canvas, _design(canvas, pixel), kind, words)


def _badge_text(placed: Placed, number: int, count: int) -> str:
    if placed.kind is ROAD:
        return ""
    if placed.kind is PACE:
        return f"{placed.value:.0f}"
    if placed.kind is GATE and number == count and count > 1:
        return pgettext("the finish line's badge", "F")
    return str(number)


def draw_badge(canvas: Canvas, centre: Point, kind: Kind, words: str, zoom: float = 1.0) -> None:
    colour, size = BADGES[kind]
    canvas.blit(_disc(round(size * zoom * canvas.scale) + 1, colour, kind is GATE), centre)
    if words:
        canvas.text(words, centre, BADGE_TEXT_SHARE * size * zoom, style.INK, "center", face="Bold")


def draw_problems(canvas: Canvas, view: Viewport, findings: Findings) -> None:
    for problem in findings.problems:
        if problem.position:
            pixel = view.pixel(problem.position)
            _ring(canvas, pixel, PROBLEM_RING_RADIUS * canvas.scale, style.RED)
            x, y = _design(canvas, pixel)
            y -= WARNING_RISE
            width, height = WARNING_SIZE
            canvas.plate((x - width / 2, y - height / 2, width, height), style.RED, cut=6)
            canvas.icon("warning", (x, y), height=24, colour=style.INK)


def draw_held(
    canvas: Canvas, view: Viewport, pictures: PictureCache, placed: Placed, opacity: float
) -> None:
    """An object that is being dragged or placed, and so is not part of the ground."""
    pixel = view.pixel(placed.position)
    if placed.kind is PIT:
        # A pit's sprite has only one size, so a dark disc stands in for it.
        pygame.draw.aacircle(canvas.surface, style.INK, pixel, placed.value * view.scale)
    elif placed.kind.sprite:
        prop = prop_of(placed)
        image = turned(pictures, prop.sprite, view.scale, prop.heading, prop.paint, prop.size)
        stamp(canvas.surface, image, *pixel, opacity)
    else:
        draw_badge(canvas, _design(canvas, pixel), placed.kind, "")


def draw_outline(canvas: Canvas, view: Viewport, placed: Placed, colour: str) -> None:
    """A road point's ring shows the road's width there."""
    shape = placed.shape()
    least = MIN_RING_RADIUS * canvas.scale
    if isinstance(shape, Box):
        gap = OUTLINE_GAP * canvas.scale / view.scale
        corners = [view.pixel(corner) for corner in shape.corners(gap)]
        for shade, width in ((style.INK, THICK_LINE), (colour, THIN_LINE)):
            _lines(canvas.surface, shade, [*corners, corners[0]], width * canvas.scale)
    else:
        radius = (placed.value / 2 if placed.kind is ROAD else shape.radius) * view.scale
        _ring(canvas, view.pixel(placed.position), max(radius, least) + least / 2, colour)


def draw_sweep(canvas: Canvas, view: Viewport, ground: Shape) -> None:
    """A dashed line round the ground that a moving thing covers."""
    if isinstance(ground, Box):
        corners = polyline.to_points(ground.corners(0.0))
        side, part = polyline.subdivided(np.full(len(corners), 2 * SWEEP_DASHES // len(corners)))
        points = corners[side] + polyline.steps(corners)[side] * part
    else:
        angles = np.linspace(0, tau, 2 * SWEEP_DASHES, endpoint=False)
        points = to_complex(ground.centre) + ground.radius * np.exp(1j * angles)
    pixels = [view.pixel(point) for point in to_vectors(points)]
    outline = [*pixels, pixels[0]]
    _lines(canvas.surface, style.INK, outline, THIN_LINE * canvas.scale)
    for start, end in zip(pixels[::2], pixels[1::2], strict=True):
        _lines(canvas.surface, style.GOLD, [start, end], THIN_LINE * canvas.scale)


def draw_road_preview(
    canvas: Canvas, view: Viewport, theme: Theme, controls: list[Placed], moved: int
) -> None:
    """The two spans each side of a road point, roughly: a real Road takes too long to build."""
    reach = PREVIEW_SPANS + 1  # one more point at each end gives the curve its direction there
    near = [controls[(moved + step) % len(controls)] for step in range(-reach, reach + 1)]
    points = polyline.to_points(control.position for control in near)
    places = np.linspace(1, len(near) - 2, PREVIEW_POINTS)
    middle = polyline.hermite(points, polyline.tangents(points), places.astype(int), places % 1)
    widths = np.interp(places, range(len(near)), [control.value for control in near])
    across = 0.5j * widths * polyline.units(np.gradient(middle))
    left, right = (list(map(view.pixel, to_vectors(middle + side * across))) for side in (-1, 1))
    polygon(canvas.surface, theme.road, left + right[::-1], style.GOLD)


def draw_stroke(canvas: Canvas, view: Viewport, theme: Theme, stroke: list[Vector]) -> None:
    """As wide as the road will be, with a ring where it must end."""
    pixels = [view.pixel(point) for point in stroke]
    width = DEFAULT_ROAD_WIDTH * view.scale
    for colour, across in ((theme.kerb_b, width), (theme.road, STROKE_ROAD_SHARE * width)):
        for before, pixel in zip(pixels[:1] + pixels, pixels, strict=False):
            span = (pygame.Vector2(pixel) - before).rotate(90)
            side = span * (across / 2 / (span.length() or 1))
            pygame.draw.polygon(
                canvas.surface, colour, [before + side, pixel + side, pixel - side, before - side]
            )
            pygame.draw.circle(canvas.surface, colour, pixel, across / 2)
    _ring(canvas, pixels[0], CLOSING_RING_RADIUS * canvas.scale, style.GREEN)


def _design(canvas: Canvas, pixel: Point) -> Point:
    return to_design(pixel, canvas.surface.size)


def _lines(surface: Surface, colour: str | pygame.Color, pixels: list[Point], width: float) -> None:
    for start, end in pairwise(pixels):
        pygame.draw.aaline(surface, colour, start, end, max(1, round(width)))


def _ring(canvas: Canvas, pixel: Point, radius: float, colour: str) -> None:
    width = max(1, round(RING_WIDTH * canvas.scale))
    if canvas.surface.get_rect().inflate(2 * radius, 2 * radius).collidepoint(pixel):
        pygame.draw.aacircle(canvas.surface, style.INK, pixel, radius + 1, width + 2)
        pygame.draw.aacircle(canvas.surface, colour, pixel, radius, width)


@lru_cache(maxsize=32)
def _disc(pixels: int, colour: str, is_square: bool) -> Surface:
    paint = f'fill="{colour}" stroke="{style.INK}" stroke-width="2"'
    shape = f'<rect x="1" y="1" width="18" height="18" rx="{3 if is_square else 9}" {paint}/>'
    return drawn((pixels, pixels), shape, "0 0 20 20")
