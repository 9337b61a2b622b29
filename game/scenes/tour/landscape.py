"""Paints one region of the map: its sky, rolling ground, landmarks, and the road through it.

It is painted from back to front (the painter's algorithm), with the colours and props of the
region's theme. The same region always gives the same picture.
"""

from collections.abc import Sequence
from math import ceil, cos, dist, pi, sin
from random import Random

import pygame

from game.tour.tour import Region
from game.ui.canvas import DESIGN_SIZE, Canvas, Point, drawn
from game.view.pictures import mixed
from game.view.sprites import has_sprite, sprite, sprite_size
from game.view.surfaces import opaque_surface
from game.view.themes import THEMES, Colour, Theme

# Every length here is in design units.
WIDTH, HEIGHT = DESIGN_SIZE
HORIZON = 205
SKYLINE_HEIGHT = 125
RIDGES = 7  # bands of rolling ground
RIDGE_SPACING = 62
RIDGE_HEIGHT = 13
LONG_WAVE_LENGTH = 150  # for each radian
SHORT_WAVE_LENGTH = 67
HAZY_RIDGES = 3  # it takes this many, from the horizon, to reach the ground's own colour
CREST_TINT = 0.45  # how much of the dust's colour the top of a ridge takes
FOOT_TINT = 0.16  # and how much of the shadow's colour its foot takes

FIRST_STOP_X = 130
LAST_STOP_X = 1150
ROAD_Y = 362
ROAD_SWING = 50  # to either side of that, on average
SWING_CHANGE = 20
SWING_CHANGE_LENGTH = 130
ROAD_WIDTH = 26
CURVE_STEP = 8  # between the points of a curve

LANDMARK_HEIGHT = 125
MAX_LANDMARK_WIDTH = 210
LANDMARK_RISE = 140  # from a stop at the bottom of a bend to the foot of the landmark behind it
PROP_TRIES = 260
PROP_ROWS = (240, 524)  # the least and greatest y of a foot: the event's card is below
PROP_SIZES = (34, 78)  # at the horizon, and at the bottom of the screen
PROP_SPACING = 50
CLEAR_OF_ROAD = 44
CLEAR_OF_STOPS = 70


def stop_x(region: Region, number: float) -> float:
    """Of an event on its region's page. They are numbered from 0."""
    return FIRST_STOP_X + _stop_spacing(region) * number


def road_point(region: Region, x: float) -> Point:
    """The road is a cosine wave, with a stop at each crest and each trough.

    Its swing swells and shrinks along the way, so that no two bends are alike.
    """
    phase = len(region.name)  # any number that differs between regions would do
    swing = ROAD_SWING + SWING_CHANGE * sin(x / SWING_CHANGE_LENGTH + phase)
    return x, ROAD_Y + swing * cos(pi * (x - FIRST_STOP_X) / _stop_spacing(region))


def stops(region: Region) -> list[Point]:
    return [road_point(region, stop_x(region, number)) for number in range(len(region.events))]


def _stop_spacing(region: Region) -> float:
    return (LAST_STOP_X - FIRST_STOP_X) / max(1, len(region.events) - 1)


def paint_region(region: Region, size: tuple[int, int]) -> pygame.Surface:
    """A picture that fills a window of this size, whatever its shape."""
    canvas = Canvas(opaque_surface(size))
    theme = THEMES[region.theme]
    random = Random(region.name)
    spare_x, spare_y = canvas.origin
    across = range(-ceil(spare_x) - CURVE_STEP, ceil(WIDTH + spare_x) + 2 * CURVE_STEP, CURVE_STEP)
    road = [road_point(region, x) for x in across]
    _paint_sky(canvas, theme)
    shapes = _ground(theme, across, HEIGHT + spare_y, random) + _road(theme, road)
    view_box = f"{-spare_x} {-spare_y} {WIDTH + 2 * spare_x} {HEIGHT + 2 * spare_y}"
    canvas.surface.blit(drawn(size, shapes, view_box))
    for foot, name, height in sorted(_props(region, road, random), key=lambda prop: prop[0][1]):
        picture = sprite(name, height * canvas.scale / sprite_size(name)[1])
        canvas.blit(picture, foot, "midbottom")
    return canvas.surface


def _paint_sky(canvas: Canvas, theme: Theme) -> None:
    """A gradient, with the theme's skyline along the bottom."""
    surface = canvas.surface
    _left, bottom = canvas.to_pixels((0, HORIZON))
    surface.fill(theme.haze)
    for y in range(bottom):
        surface.fill(mixed(theme.sky_top, theme.sky_horizon, y / bottom), (0, y, surface.width, 1))
    skyline = sprite(theme.sky, SKYLINE_HEIGHT * canvas.scale / sprite_size(theme.sky)[1])
    for left in range(0, surface.width, skyline.width):
        surface.blit(skyline, (left, bottom - skyline.height))


def _ground(theme: Theme, across: range, bottom: float, random: Random) -> str:
    """Each ridge is the sum of two sine waves. The far ones fade into the haze."""
    shapes = ""
    for ridge in range(RIDGES):
        top = HORIZON + RIDGE_HEIGHT + RIDGE_SPACING * ridge
        phase = random.uniform(0, 2 * pi)
        waves = [
            sin(x / LONG_WAVE_LENGTH + phase) + 0.5 * sin(x / SHORT_WAVE_LENGTH + 2 * phase)
            for x in across
        ]
        crest = [(x, top + RIDGE_HEIGHT * wave) for x, wave in zip(across, waves, strict=True)]
        ground = mixed(theme.haze, theme.ground_colour, min(1.0, (ridge + 1) / HAZY_RIDGES))
        lit = mixed(ground, theme.dust, CREST_TINT)
        shaded = mixed(ground, theme.shadow, FOOT_TINT)
        shapes += (
            f'<linearGradient id="ridge{ridge}" gradientUnits="userSpaceOnUse" x1="0" x2="0" '
            f'y1="{top - RIDGE_HEIGHT}" y2="{top + RIDGE_SPACING + RIDGE_HEIGHT}">'
            f'<stop offset="0" stop-color="{_hex(lit)}"/>'
            f'<stop offset="1" stop-color="{_hex(shaded)}"/></linearGradient>'
            f'<path d="{_path(crest)}V{bottom}H{across[0]}Z" fill="url(#ridge{ridge})"/>'
        )
    return shapes


def _road(theme: Theme, points: list[Point]) -> str:
    """One path, stroked several times from the widest to the narrowest."""
    strokes = (
        (theme.shadow, ROAD_WIDTH + 14, 'opacity="0.25" transform="translate(0 4)"'),
        (theme.kerb_b, ROAD_WIDTH + 8, ""),
        (theme.kerb_a, ROAD_WIDTH + 8, 'stroke-dasharray="12 12"'),
        (theme.road, ROAD_WIDTH, ""),
        (theme.road_line, 2, 'stroke-dasharray="10 12"'),
    )
    path = _path(points)
    return "".join(
        f'<path d="{path}" fill="none" stroke="{_hex(colour)}" stroke-width="{width}" {extra}/>'
        for colour, width, extra in strokes
    )


def _props(region: Region, road: list[Point], random: Random) -> list[tuple[Point, str, float]]:
    """The foot, sprite and height of each. Small ones are thrown at random, and kept if clear."""
    theme = THEMES[region.theme]
    landmarks = _side_views(theme.landmarks)
    small = _side_views(theme.props)
    props = []
    troughs = stops(region)[::2]
    random.shuffle(troughs)
    for name, (x, y) in zip(landmarks, troughs, strict=False):
        width, height = sprite_size(name)
        shown_height = min(LANDMARK_HEIGHT, MAX_LANDMARK_WIDTH * height / width)
        props.append(((x, y - LANDMARK_RISE), name, shown_height))
    keep_clear = [(foot, MAX_LANDMARK_WIDTH / 2) for foot, _name, _height in props]
    keep_clear += [(point, CLEAR_OF_ROAD) for point in road[::2]]
    keep_clear += [(point, CLEAR_OF_STOPS) for point in stops(region)]
    for _try in range(PROP_TRIES):
        x, y = random.uniform(road[0][0], road[-1][0]), random.uniform(*PROP_ROWS)
        far, near = PROP_SIZES
        size = far + (near - far) * (y - HORIZON) / (HEIGHT - HORIZON)
        middle = (x, y - size / 2)
        if all(dist(middle, point) > radius for point, radius in keep_clear):
            name = random.choice(small)
            width, height = sprite_size(name)
            props.append(((x, y), name, size * height / max(width, height)))
            keep_clear.append((middle, PROP_SPACING))
    return props


def _side_views(names: tuple[str, ...]) -> list[str]:
    return [f"{name}_side" for name in names if has_sprite(f"{name}_side")]


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
