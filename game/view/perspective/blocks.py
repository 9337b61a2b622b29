"""Walls, barriers, ramps and gantries as flat four-cornered faces, for the perspective views."""

from itertools import product
from math import ceil

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.gates import Gate
from game.level.kinds import STRUT
from game.view.ground.lighting import SHADOW
from game.view.ground.painter import PLINTH
from game.view.perspective.faces import Face
from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.projection import Point, at
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.props import Prop, gantry
from game.view.themes import Colour, Theme
from game.view.world_canvas import SIGHT

SLICE = 7.0  # units: a longer face could not be sorted properly against the cars beside it
BARRIER_HEIGHT = 1.15  # units
BARRIER_SIGHT = 85.0  # units
STEEL, YELLOW, TEAL, RED = (150, 156, 190), (255, 198, 46), (44, 170, 180), (222, 72, 56)
CREAM, ORANGE, GLASS = (232, 232, 242), (255, 130, 50), (50, 120, 200)
Band = tuple[float, float, Colour]  # from and to, as shares of the height
ISLE_BANDS = [(0.2, 0.72, OUTLINE), (0.27, 0.66, TEAL), (0.84, 1.0, YELLOW)]
LIVERIES: dict[str, tuple[Colour, list[Band]]] = {
    "objects/wall": ((200, 204, 222), [(0.5, 0.7, RED)]),
    "objects/isle": (STEEL, ISLE_BANDS),
    "objects/isle_corner": (STEEL, ISLE_BANDS),
    "objects/platform": ((120, 128, 176), [(0.55, 1.0, YELLOW)]),
}


def side(
    ends: tuple[Vector, Vector],
    heights: tuple[float, float],
    colour: Colour,
    bands: list[Band],
    theme: Theme,
    sight: float = SIGHT,
) -> list[Face]:
    """An upright face, seen from the left of the way from its first end to its second."""
    (start, end), (low, high) = ends, heights
    shade = 0.17 + 0.17 * (start - end).unit().right().dot(SHADOW.unit()) + 0.15 * theme.dark
    faces: list[Face] = []
    for bottom, top, paint in ((0.0, 1.0, colour), *bands):
        lower, upper = low + (high - low) * bottom, low + (high - low) * top
        is_trim = bool(faces)
        inset = (
            0.28 - (top - bottom) / 3
            if is_trim and top - bottom > 0.35 and bottom > 0 and top < 1
            else 0.0
        )  # a tall band is a panel
        one, two = start.lerp(end, inset), end.lerp(start, inset)
        corners = [at(two, upper), at(one, upper), at(one, lower), at(two, lower)]
        lit = mixed(paint, theme.shadow, (0.0 if theme.dark else shade / 2) if is_trim else shade)
        faces.append(Face(corners, lit, _drawn_in(ends), sight, is_trim))
    return faces


def _drawn_in(ends: tuple[Vector, Vector]) -> tuple[Vector, Vector]:
    """Pieces of a wall overlap a little, and would be sorted wrongly by their very ends."""
    return ends[0].lerp(ends[1], 0.2), ends[1].lerp(ends[0], 0.2)


def block(
    box: Box,
    heights: tuple[float, float],
    colour: Colour,
    bands: list[Band],
    theme: Theme,
    count: int,
) -> list[Face]:
    """A box, cut into `count` slices along its length."""
    faces = []
    for index in range(count):
        middle = box.centre + box.along * (box.half_length * ((2 * index + 1) / count - 1))
        corners = Box(middle, box.half_width, box.half_length / count, box.heading).corners()
        ends = list(zip(corners, corners[1:] + corners[:1], strict=True))
        for pair, is_outer in zip(ends, (index == count - 1, True, index == 0, True), strict=True):
            faces += side(pair, heights, colour, bands, theme) if is_outer else []
        lid = [at(corner, heights[1]) for corner in corners]
        faces.append(Face(lid, mixed(colour, theme.shadow, 0.25 * theme.dark), _drawn_in(ends[1])))
        if heights[0]:
            faces.append(Face([at(each, heights[0]) for each in corners[::-1]], OUTLINE, ends[1]))
    return faces


def faces_of(thing: Prop, box: Box, theme: Theme) -> list[Face]:
    if thing.sprite == "objects/ramp":
        return _ramp(box, thing.height, theme)
    if thing.sprite == "objects/spaceship":
        return _spaceship(box, thing.height, theme)
    colour, bands = LIVERIES.get(thing.sprite, (STEEL, []))
    faces = block(box, (0.0, thing.height), colour, bands, theme, ceil(2 * box.half_length / SLICE))
    if thing.sprite == "objects/platform":  # sorted as one, behind the cars that are on it
        ends = (box.centre - box.along * box.radius, box.centre + box.along * box.radius)
        return [face._replace(anchors=ends) for face in faces + _deck(box, thing.height)]
    return faces


def gate_faces(gate: Gate, is_finish: bool, theme: Theme) -> list[Face]:
    """Each side of the gantry is a row of lamps, or the finish line's chequers."""
    box, low, high = gantry(gate, 0.4), STRUT.height - 0.9, STRUT.height + 0.1 + is_finish
    box.half_length -= 0.8
    faces = block(box, (low, high), (52, 48, 80), [], theme, 1)
    count, corners = round(box.half_length / (0.9 if is_finish else 1.6)), box.corners()
    for start, end in ((corners[1], corners[2]), (corners[3], corners[0])):
        for index in range(count):
            inset, bottom = (0.0, index % 2 / 2) if is_finish else (0.15, 0.35)
            ends = [start.lerp(end, (index + part) / count) for part in (inset, 1 - inset)]
            lamp = (bottom, bottom + (0.3 if inset else 0.5), WHITE if is_finish else STEEL)
            faces += side((ends[0], ends[1]), (low, high), STEEL, [lamp], theme)[1:]
    return [face._replace(anchors=(corners[1], corners[2])) for face in faces]


def barrier_faces(
    inner: tuple[Vector, Vector], outward: tuple[Vector, ...], theme: Theme
) -> list[Face]:
    """The road lies to the left of the way from the first inner end to the second."""
    start, end = inner
    outer = (end + outward[1] * BARRIER_WIDTH, start + outward[0] * BARRIER_WIDTH)
    heights, bands = (0.0, BARRIER_HEIGHT), [(0.42, 0.72, theme.barrier_stripe)]
    faces = side(inner, heights, theme.barrier, bands, theme, BARRIER_SIGHT)
    faces += side(outer, heights, theme.barrier, [], theme, BARRIER_SIGHT)
    lid = [at(corner, BARRIER_HEIGHT) for corner in (*inner, *outer)]
    faces.append(Face(lid, theme.barrier, inner, BARRIER_SIGHT, is_minor=True))
    return [face._replace(anchors=inner) for face in faces]


def _deck(box: Box, height: float) -> list[Face]:
    """Dashes along both edges of a platform, to show where it ends and how fast it goes by."""
    faces = []
    for across, along in product((-0.93, 0.93), (-0.8, -0.4, 0.0, 0.4, 0.8)):
        middle = box.to_world(Vector(across * box.half_width, along * box.half_length))
        dash = Box(middle, 0.5, box.half_length * 0.12, box.heading).corners()
        faces.append(
            Face([at(each, height) for each in dash], YELLOW, (middle, middle), is_trim=True)
        )
    return faces


def _spaceship(box: Box, height: float, theme: Theme) -> list[Face]:
    """A hull that fills the box, with a cabin and a tail fin on top."""
    deck = height * 0.5
    faces = block(box, (0.0, deck), CREAM, [(0.0, 0.2, PLINTH), (0.55, 0.85, ORANGE)], theme, 3)
    cabin = Box(box.centre + box.along, box.half_width * 0.55, box.half_length * 0.5, box.heading)
    fin = Box(
        box.centre - box.along * (box.half_length * 0.75), 0.3, box.half_length * 0.2, box.heading
    )
    above = block(cabin, (deck, height * 0.85), CREAM, [(0.3, 0.8, GLASS)], theme, 1)
    above += block(fin, (deck, height * 1.15), ORANGE, [(0.6, 0.8, CREAM)], theme, 1)
    ends = (box.centre - box.along * box.half_length, box.centre + box.along * box.half_length)
    return [face._replace(anchors=ends) for face in faces] + above


def _ramp(box: Box, height: float, theme: Theme) -> list[Face]:
    def on_slope(across: float, along: float) -> Point:
        local = Vector(across * box.half_width, along * box.half_length)
        return at(box.to_world(local), height * (along + 1) / 2)

    left, right, near_right, near_left = box.corners()
    ends = (box.centre - box.along * box.radius, box.centre + box.along * box.radius)
    slope = [on_slope(-1, 1), on_slope(1, 1), on_slope(1, -1), on_slope(-1, -1)]
    faces = side((left, right), (0.0, height), STEEL, [(0.5, 1.0, RED)], theme)
    faces += [
        Face([slope[1], at(right, 0), at(near_right, 0), slope[2]], PLINTH, ends),
        Face([slope[0], slope[3], at(near_left, 0), at(left, 0)], PLINTH, ends),
        Face(slope, (104, 110, 160), ends),
    ]
    for tip, colour in ((-0.3, YELLOW), (0.3, YELLOW), (0.9, WHITE)):
        for way in (1, -1):
            arm = [(0, tip), (0.75 * way, tip - 0.35), (0.75 * way, tip - 0.62), (0, tip - 0.27)]
            faces.append(Face([on_slope(*each) for each in arm[::way]], colour, ends, is_trim=True))
    return [face._replace(anchors=ends) for face in faces]
