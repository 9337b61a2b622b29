"""Lines of rushing air: the slipstream behind a car, and the speed lines after a kick.

Each line slides backward and then starts again, so the clock alone says where it is.
"""

from collections.abc import Sequence
from math import pi, sin

from game.tuning import SLIPSTREAM
from game.view.cars.car_visual import CarVisual
from game.view.pictures import WHITE, mixed
from game.view.projection import Point, at
from game.view.world_canvas import WorldCanvas

# Multiples of these, less their whole parts, are evenly spread but show no pattern.
PHASE_STRIDE, SIDE_STRIDE = 0.618, 0.414

WAKE_SIGHT = 55.0  # units ahead of the followed car: a wake further off is no use to it
MAX_WAKES = 2  # the nearest, counting the one that the followed car is in
WAKE_COLOUR = (214, 240, 255)
WAKE_SHARE = 0.35  # of the cone's width: lines at its edges would lie beyond the barriers
WAKE_START = 3.0  # units behind the car's centre
WAKE_RATE = 1.7  # lengths of the wake a second
FAINT_LINES, STRONG_LINES = 4, 8  # outside a wake, and in it
FAINT_STRENGTH = 0.5  # how much of WAKE_COLOUR is mixed into the ground's
FAINT_WIDTH, STRONG_WIDTH = 0.0, 0.2  # units: 0 is a hairline
WAKE_LINE_LENGTH = 6.0  # units

MAX_SPEED_LINES = 22
SPEED_LINE_RATE = 2.8  # passes a second
SPEED_LINE_RANGE = 45.0  # units ahead of the car and behind it
SPEED_LINE_LENGTH = 20.0  # units, at full rush
SPEED_LINE_WIDTH = 0.4  # units, at full rush
MIN_ASIDE, MAX_ASIDE = 6.0, 30.0  # units: the lines keep off the car's own path
SIDE_VIEW_SHARE = 0.45  # of those distances and that width, from the side
MAX_LINE_HEIGHT = 9.0  # units


def draw_wakes(canvas: WorldCanvas, visuals: Sequence[CarVisual], followed: CarVisual) -> None:
    """`visuals` are in the order of the race's cars."""
    drafting = followed.car.drafting
    if drafting is not None:
        _draw_wake(canvas, visuals[drafting], is_strong=True)
    ahead = {
        visual: followed.nose.dot(visual.position - followed.position)
        for visual in visuals
        if visual.car.index != drafting
    }
    in_sight = [visual for visual, distance in ahead.items() if 0 < distance < WAKE_SIGHT]
    faint_wakes = MAX_WAKES if drafting is None else MAX_WAKES - 1
    for visual in sorted(in_sight, key=ahead.__getitem__)[:faint_wakes]:
        if visual.car.speed >= SLIPSTREAM.min_speed:
            _draw_wake(canvas, visual, is_strong=False)


def _draw_wake(canvas: WorldCanvas, visual: CarVisual, *, is_strong: bool) -> None:
    """The lines run down the heart of the cone in which the rules give less drag."""
    east, north = visual.position
    way_east, way_north = visual.car.velocity.unit()
    ground = canvas.theme.road if canvas.frame.scenery.road else canvas.theme.trail
    colour = WAKE_COLOUR if is_strong else mixed(ground, WAKE_COLOUR, FAINT_STRENGTH)
    width = STRONG_WIDTH if is_strong else FAINT_WIDTH
    height = visual.pose.altitude

    def edge(behind: float, side: float) -> Point:
        """Plain numbers are used here, as Vectors would cost several percent of a frame."""
        aside = side * WAKE_SHARE * (SLIPSTREAM.half_width + SLIPSTREAM.widening * behind)
        x = east - way_east * behind + way_north * aside
        z = north - way_north * behind - way_east * aside
        return x, z, height

    for line in range(STRONG_LINES if is_strong else FAINT_LINES):
        progress = (canvas.clock * WAKE_RATE + line * PHASE_STRIDE) % 1
        behind = WAKE_START + (SLIPSTREAM.length - WAKE_LINE_LENGTH) * progress
        side = 1.0 if line % 2 else -1.0
        side *= 1 - line // 2 / STRONG_LINES  # each pair is a little further in
        length = WAKE_LINE_LENGTH * sin(pi * progress)  # it grows, then shrinks
        canvas.dart(edge(behind, side), edge(behind + length, side), colour, width)


def draw_speed_lines(canvas: WorldCanvas, visual: CarVisual) -> None:
    """A stronger rush has more lines, and longer and thicker ones."""
    rush = visual.rush
    way = visual.car.velocity.unit()
    view_share = 1.0 if canvas.is_steep else SIDE_VIEW_SHARE
    for line in range(int(MAX_SPEED_LINES * rush)):
        progress = (canvas.clock * SPEED_LINE_RATE + line * PHASE_STRIDE) % 1
        side = 1.0 if line % 2 else -1.0
        aside = side * view_share * (MIN_ASIDE + (MAX_ASIDE - MIN_ASIDE) * (line * SIDE_STRIDE % 1))
        height = visual.height + MAX_LINE_HEIGHT * (line * SIDE_STRIDE * PHASE_STRIDE % 1)
        ahead = SPEED_LINE_RANGE * (1 - 2 * progress)
        head = visual.position + way * ahead + way.right() * aside
        tail = head + way * (SPEED_LINE_LENGTH * rush)
        width = SPEED_LINE_WIDTH * rush * view_share
        canvas.dart(at(head, height), at(tail, height), WHITE, width)
