"""Draws a swing on the road, from the moment that its anchor lights, and marks where to let go."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.race.slinging import is_lined_up
from game.tuning import SLING
from game.view.camera import anchor_in_play
from game.view.cars.car_visual import CarVisual
from game.view.pictures import rounded_heading
from game.view.sling.anchors import draw_quiet_reticle, draw_reticle
from game.view.sling.swing_path import Circle, circle_of, release_bearing, turn_to_barrier
from game.view.themes import Colour
from game.view.world_canvas import WorldCanvas

SEARCH_SECONDS = 0.06  # between searches for the place to let go, which hardly moves
LINGER_SECONDS = 0.8  # for which the mark stays after a release, to show how near it was
MAX_PIVOT_DRIFT = 1.0  # units in a frame: a crane's anchor moves, and is still the same one
CORNER_GAP = 0.13  # radians between the corners of the polygon that stands for an arc
UNMARKED_TURN = 1.0  # radians of arc that show when there is no place to let go
ARC_SHARES = (0.25, 0.5, 0.75, 1.0)  # of the way along an arc, for the points that stand for it
LIT_WIDTHS, HELD_WIDTHS = (0.4, 0.8), (0.8, 1.0)  # units, at the arc's start and its end
WINDOW_WIDTHS = (1.8, 1.8)  # units: the stretch in which a release is good
SIDE_VIEW_SHARE = 0.8  # of those widths, from the side and so from close by
EDGE_PIXELS = 1.2  # added to each side from above, where the dark edge would eat a thin arc
ARC_COLOUR = (110, 244, 255)
WINDOW_COLOUR, NOW_COLOUR = (84, 224, 138), (255, 255, 255)
RELEASE_MARK, RELEASE_SIGN = "effects/release", "effects/release_sign"
MARK_HEIGHT = 0.1  # units
SIGN_HEIGHT = 3.4  # units


class Plan(NamedTuple):
    """What a search round a swing's circle has found."""

    circle: Circle
    bearing: float | None  # of the place to let go
    room: float  # radians before a barrier
    places: list[Vector]  # the pivot and some points along the arc, which nothing should hide


class SwingGuides:
    """Remembers where each watched car should let go, so that the mark stays once it is passed."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._since_search = 0.0  # seconds
        self._clock = 0.0  # seconds
        self.clear()

    def clear(self) -> None:
        self._plans: dict[HoverCar, Plan] = {}
        self._last_swings: dict[HoverCar, tuple[Plan, float]] = {}  # and when each was last held

    def update(self, seconds: float, watched: Sequence[HoverCar]) -> None:
        self._clock += seconds
        searches_due, self._since_search = divmod(self._since_search + seconds, SEARCH_SECONDS)
        plans = {}
        for car in watched:
            circle = circle_of(car)
            if circle is None:
                continue
            plan = self._plans.get(car)
            if plan is None or plan.circle.pivot.distance_to(circle.pivot) > MAX_PIVOT_DRIFT:
                plan = self._search(car, circle, passed=None)
            elif searches_due:
                plan = self._search(car, circle, passed=plan.bearing if car.tether.is_out else None)
            plans[car] = plan
            is_swinging = car.tether.is_out and abs(car.tether.swung) >= SLING.min_swing
            if is_swinging and plan.bearing is not None:
                self._last_swings[car] = (plan, self._clock)
        self._plans = plans

    def _search(self, car: HoverCar, circle: Circle, passed: float | None) -> Plan:
        """`passed` is the bearing to keep if no place to let go lies ahead."""
        found = release_bearing(car, circle, self._course)
        bearing = passed if found is None else found
        furthest = UNMARKED_TURN if bearing is None else circle.turn_to(bearing)
        room = turn_to_barrier(circle, self._course, furthest)
        shown = min(furthest, room)
        arc = [circle.point(circle.start + circle.side * shown * share) for share in ARC_SHARES]
        return Plan(circle, bearing, room, [circle.pivot, *arc])

    def places(self, car: HoverCar) -> Sequence[Vector]:
        """Where the car's swing is, if it is in one or a post is lit."""
        plan = self._plans.get(car)
        return plan.places if plan and anchor_in_play(car) is not None else ()

    def draw(self, canvas: WorldCanvas, visual: CarVisual) -> None:
        car = visual.car
        if not car.is_racing:
            return
        height = 0.0 if car.is_airborne else visual.height
        if not car.tether.is_out and car in self._last_swings:
            last, held_at = self._last_swings[car]
            if last.bearing is not None and self._clock < held_at + LINGER_SECONDS:
                self._draw_mark(canvas, last.circle, last.bearing, height)
        circle = circle_of(car)
        if circle is not None and car in self._plans:
            self._draw_swing(canvas, car, self._plans[car]._replace(circle=circle), height)

    def _draw_swing(self, canvas: WorldCanvas, car: HoverCar, plan: Plan, height: float) -> None:
        circle, bearing, room, _ = plan
        is_out = car.tether.is_out
        is_swing = bearing is not None and circle.turn_to(bearing) >= SLING.min_swing
        if not is_out:
            is_post = car.tether.target is not None and car.tether.target.is_post
            if not (is_post or (is_swing and room >= SLING.min_swing)):
                draw_quiet_reticle(canvas, circle.pivot)
                return
            draw_reticle(canvas, circle.pivot)
        widths = HELD_WIDTHS if is_out else LIT_WIDTHS
        if bearing is None or not (is_out or is_swing):
            _draw_arc(canvas, circle, (0.0, min(UNMARKED_TURN, room)), widths, ARC_COLOUR, height)
            return

        turn = circle.turn_to(bearing)
        leeway = SLING.good_within * car.speed / circle.radius  # radians each way
        colour = NOW_COLOUR if is_lined_up(car, self._course) else WINDOW_COLOUR
        _draw_arc(canvas, circle, (0.0, min(turn - leeway, room)), widths, ARC_COLOUR, height)
        window = (max(0.0, turn - leeway), min(turn + leeway, room))
        _draw_arc(canvas, circle, window, WINDOW_WIDTHS, colour, height)
        self._draw_mark(canvas, circle, bearing, height)

    def _draw_mark(
        self, canvas: WorldCanvas, circle: Circle, bearing: float, height: float
    ) -> None:
        point = circle.point(bearing)
        road = self._course.road
        if road is not None and road.is_behind_barrier(point):
            return
        if canvas.is_steep:
            heading = rounded_heading(circle.direction(bearing))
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
