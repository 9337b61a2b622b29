"""Draws a swing on the road, from the moment that its anchor lights, and marks where to let go."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.race.slinging import is_lined_up
from game.tuning import SLING
from game.view.cars.car_visual import CarVisual
from game.view.pictures import rounded_heading
from game.view.sling.anchors import draw_reticle
from game.view.sling.swing_path import Circle, circle_of, release_bearing
from game.view.themes import Colour
from game.view.world_canvas import WorldCanvas

SEARCH_SECONDS = 0.06  # between searches for the place to let go, which hardly moves
MAX_PIVOT_DRIFT = 1.0  # units in a frame: a crane's anchor moves, and is still the same one
CORNER_GAP = 0.13  # radians between the corners of the polygon that stands for an arc
UNMARKED_TURN = 1.0  # radians of arc that show when there is no place to let go
LIT_WIDTHS, HELD_WIDTHS = (0.4, 0.8), (0.8, 1.0)  # units, at the arc's start and its end
WINDOW_WIDTHS = (1.8, 1.8)  # units: the stretch in which a release is good
SIDE_VIEW_SHARE = 0.8  # of those widths, from the side and so from close by
EDGE_PIXELS = 1.2  # added to each side from above, where the dark edge would eat a thin arc
ARC_COLOUR = (110, 244, 255)
WINDOW_COLOUR, NOW_COLOUR = (84, 224, 138), (255, 255, 255)
RELEASE_MARK, RELEASE_SIGN = "effects/release", "effects/release_sign"
MARK_HEIGHT = 0.1  # units
SIGN_HEIGHT = 3.4  # units


class SwingGuides:
    """Remembers where each watched car should let go, so that the mark stays once it is passed."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._since_search = 0.0  # seconds
        self.clear()

    def clear(self) -> None:
        self._marks: dict[HoverCar, tuple[Vector, float | None]] = {}  # a pivot, and a bearing

    def update(self, seconds: float, watched: Sequence[HoverCar]) -> None:
        searches_due, self._since_search = divmod(self._since_search + seconds, SEARCH_SECONDS)
        marks = {}
        for car in watched:
            circle = circle_of(car)
            if circle is None:
                continue
            pivot, bearing = self._marks.get(car, (None, None))
            if pivot is None or pivot.distance_to(circle.pivot) > MAX_PIVOT_DRIFT:
                bearing = release_bearing(car, circle, self._course)
            elif searches_due:
                found = release_bearing(car, circle, self._course)
                is_passed = found is None and car.tether.is_out
                bearing = bearing if is_passed else found
            marks[car] = (circle.pivot, bearing)
        self._marks = marks

    def draw(self, canvas: WorldCanvas, visual: CarVisual) -> None:
        car = visual.car
        circle = circle_of(car)
        if circle is None or not car.is_racing:
            return
        is_out = car.tether.is_out
        if not is_out:
            draw_reticle(canvas, circle.pivot)
        height = 0.0 if car.is_airborne else visual.height
        widths = HELD_WIDTHS if is_out else LIT_WIDTHS
        _, bearing = self._marks.get(car, (None, None))
        is_swing = bearing is not None and circle.turn_to(bearing) >= SLING.min_swing
        target = car.tether.target
        if not (is_out or is_swing or (target and target.is_post)):
            return  # a strut or a corner beside a straight is not worth an arc
        if bearing is None or not (is_out or is_swing):
            _draw_arc(canvas, circle, (0.0, UNMARKED_TURN), widths, ARC_COLOUR, height)
            return

        turn = circle.turn_to(bearing)
        leeway = SLING.good_within * car.speed / circle.radius  # radians each way
        colour = NOW_COLOUR if is_lined_up(car, self._course) else WINDOW_COLOUR
        _draw_arc(canvas, circle, (0.0, turn - leeway), widths, ARC_COLOUR, height)
        window = (max(0.0, turn - leeway), turn + leeway)
        _draw_arc(canvas, circle, window, WINDOW_WIDTHS, colour, height)
        point = circle.point(bearing)
        heading = rounded_heading(circle.direction(bearing))
        if canvas.is_steep:
            canvas.lay(RELEASE_MARK, point, height + MARK_HEIGHT, heading)
        else:
            canvas.badge(RELEASE_SIGN, point, height + SIGN_HEIGHT)


def _draw_arc(
    canvas: WorldCanvas,
    circle: Circle,
    turns: tuple[float, float],
    widths: tuple[float, float],
    colour: Colour,
    height: float,
) -> None:
    """A band along the circle, between two turns from its start. It is one polygon."""
    first, last = turns
    if last <= first:
        return
    count = ceil((last - first) / CORNER_GAP)
    shares = np.arange(count + 1) / count
    first_width, last_width = widths
    half_widths = (first_width + (last_width - first_width) * shares) / 2
    if canvas.is_steep:
        half_widths += EDGE_PIXELS / canvas.projection.zoom
    else:
        half_widths *= SIDE_VIEW_SHARE
    bearings = circle.start + circle.side * (first + (last - first) * shares)
    # Out along the outer edge, and back along the inner one.
    bearings = np.concatenate((bearings, bearings[::-1]))
    radii = circle.radius + np.concatenate((half_widths, -half_widths[::-1]))
    east = circle.pivot.x + radii * np.sin(bearings)
    north = circle.pivot.z + radii * np.cos(bearings)
    canvas.patch(east, north, height, colour)
