"""Walls, barriers, ramps and gantries as flat four-cornered faces, for the perspective views."""

from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.gates import Gate
from game.level.kinds import STRUT
from game.view.ground.lighting import SHADOW
from game.view.ground.painter import PLINTH
from game.view.perspective.faces import Face
from game.view.perspective.mosaic import mosaic_of
from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.projection import Point, at
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.props import Prop, gantry
from game.view.themes import Colour, Theme
from game.view.world_canvas import SIGHT

SLICE = 7.0  # units: a longer face could not be sorted properly against the cars beside it
ANCHOR_INSET = 0.2  # of a face's length
MEAN_SHADE = 0.17  # share of the shadow's colour in a side: from none facing the sun to twice this
NIGHT_SIDE_SHADE, NIGHT_TOP_SHADE = 0.15, 0.25
MIN_PANEL_HEIGHT = 0.35  # of a side: a taller band stops short of the ends, as a panel
PANEL_INSET, PANEL_WIDENING = 0.28, 1 / 3  # of the length, less this much of the panel's height
STEEL, YELLOW, TEAL, RED = (150, 156, 190), (255, 198, 46), (44, 170, 180), (222, 72, 56)
CREAM, ORANGE, GLASS = (232, 232, 242), (255, 130, 50), (50, 120, 200)
Ends = tuple[Vector, Vector]


class Band(NamedTuple):
    """A stripe along the side of a box."""

    bottom: float  # shares of the side's height
    top: float
    colour: Colour


class Paintwork(NamedTuple):
    """How a box is painted."""

    colour: Colour
    bands: tuple[Band, ...] = ()


ISLE = Paintwork(STEEL, (Band(0.2, 0.72, OUTLINE), Band(0.27, 0.66, TEAL), Band(0.84, 1.0, YELLOW)))
PAINTWORK = {
    "objects/wall": Paintwork((200, 204, 222), (Band(0.5, 0.7, RED),)),
    "objects/isle": ISLE,
    "objects/isle_corner": ISLE,
    "objects/crawler": Paintwork(ORANGE, (Band(0.0, 0.34, OUTLINE), Band(0.5, 0.88, GLASS))),
    "objects/bar": Paintwork(YELLOW, (Band(0.2, 0.8, OUTLINE),)),
    "objects/platform": Paintwork((120, 128, 176), (Band(0.55, 1.0, YELLOW),)),
}

BARRIER_HEIGHT = 1.15  # units
BARRIER_SIGHT = 85.0  # units
BARRIER_STRIPE = (0.42, 0.72)  # shares of its height

GANTRY = Paintwork((52, 48, 80))
GANTRY_HALF_WIDTH, GANTRY_INSET = 0.4, 0.8  # units
GANTRY_BOTTOM, GANTRY_TOP, FINISH_TOP = STRUT.height - 0.9, STRUT.height + 0.1, STRUT.height + 1.1
LAMP = Band(0.35, 0.65, STEEL)
LAMP_SPACING, CHEQUER_SPACING = 3.2, 1.8  # units
LAMP_INSET = 0.15  # of the spacing
CHEQUERS = (Band(0.0, 0.5, WHITE), Band(0.5, 1.0, WHITE))

# A platform's dashes, as shares of its half-width and half-length
DASH_COLUMNS, DASH_ROWS = (-0.93, 0.93), (-0.8, -0.4, 0.0, 0.4, 0.8)
DASH_LENGTH = 0.12
DASH_HALF_WIDTH = 0.5  # units

# A spaceship's parts, as shares of its box
SHIP_HULL = Paintwork(CREAM, (Band(0.0, 0.2, PLINTH), Band(0.55, 0.85, ORANGE)))
SHIP_CABIN = Paintwork(CREAM, (Band(0.3, 0.8, GLASS),))
SHIP_FIN = Paintwork(ORANGE, (Band(0.6, 0.8, CREAM),))
SHIP_SLICES = 3
DECK_HEIGHT, CABIN_HEIGHT, FIN_HEIGHT = 0.5, 0.85, 1.15
CABIN_WIDTH, CABIN_LENGTH = 0.55, 0.5
FIN_BACK, FIN_LENGTH = 0.75, 0.2
FIN_HALF_WIDTH = 0.3  # units

RAMP_BACK = Paintwork(STEEL, (Band(0.5, 1.0, RED),))
RAMP_COLOUR = (104, 110, 160)
# A ramp's chevrons, as shares of its half-width and half-length
CHEVRON_TIPS = {-0.3: YELLOW, 0.3: YELLOW, 0.9: WHITE}
CHEVRON_ARM = ((0, 0), (0.75, -0.35), (0.75, -0.62), (0, -0.27))  # the right one, from the tip


def side(
    ends: Ends,
    heights: tuple[float, float],
    paintwork: Paintwork,
    theme: Theme,
    sight: float = SIGHT,
) -> list[Face]:
    """An upright face and then its bands, seen from the left of the way from end to end."""
    start, end = ends
    low, high = heights
    # Flat shading: the more a face is turned from the sun, the darker it is.
    shade = MEAN_SHADE + MEAN_SHADE * (start - end).unit().right().dot(SHADOW.unit())
    trim_shade = shade / 2
    if theme.dark:
        shade += NIGHT_SIDE_SHADE
        trim_shade = 0.0  # trim glows at night

    def face(band: Band, is_trim: bool) -> Face:
        lower = low + (high - low) * band.bottom
        upper = low + (high - low) * band.top
        tall = band.top - band.bottom
        is_panel = tall > MIN_PANEL_HEIGHT and band.bottom > 0 and band.top < 1
        inset = PANEL_INSET - PANEL_WIDENING * tall if is_panel else 0.0
        one, two = start.lerp(end, inset), end.lerp(start, inset)
        corners = [at(two, upper), at(one, upper), at(one, lower), at(two, lower)]
        colour = mixed(band.colour, theme.shadow, trim_shade if is_trim else shade)
        return Face(corners, colour, _drawn_in(ends), sight, is_trim)

    whole = face(Band(0.0, 1.0, paintwork.colour), is_trim=False)
    return [whole, *(face(band, is_trim=True) for band in paintwork.bands)]


def block(
    box: Box, heights: tuple[float, float], paintwork: Paintwork, theme: Theme, slices: int = 1
) -> list[Face]:
    """A box, cut into slices along its length."""
    low, high = heights
    top_colour = mixed(paintwork.colour, theme.shadow, NIGHT_TOP_SHADE if theme.dark else 0.0)
    faces = []
    for index in range(slices):
        middle = box.centre + box.along * (box.half_length * ((2 * index + 1) / slices - 1))
        corners = Box(middle, box.half_width, box.half_length / slices, box.heading).corners()
        front, right, back, left = pairwise([*corners, corners[0]])
        for ends in (front, right, back, left):
            is_inside = (ends is front and index < slices - 1) or (ends is back and index > 0)
            if not is_inside:
                faces += side(ends, heights, paintwork, theme)
        faces.append(Face([at(corner, high) for corner in corners], top_colour, _drawn_in(right)))
        if low > 0:
            faces.append(Face([at(corner, low) for corner in reversed(corners)], OUTLINE, right))
    return faces


def faces_of(prop: Prop, box: Box, theme: Theme) -> list[Face]:
    """An object that has no model of its own is a box that wears its sprite."""
    if prop.sprite == "objects/ramp":
        return _ramp(box, prop.height, theme)
    if prop.sprite == "objects/spaceship":
        return _spaceship(box, prop.height, theme)
    heights, slices = (0.0, prop.height), ceil(2 * box.half_length / SLICE)
    if prop.sprite not in PAINTWORK:
        mosaic = mosaic_of(prop.sprite, prop.paint)
        plain = block(box, heights, Paintwork(mosaic.colour), theme, slices)
        return [each for face in plain for each in (face, *mosaic.laid_on(face))]
    faces = block(box, heights, PAINTWORK[prop.sprite], theme, slices)
    if prop.sprite == "objects/platform":  # it must be behind the cars that are on it
        return _sorted_as_one(faces + _dashes(box, prop.height), _axis(box, box.radius))
    return faces


def gate_faces(gate: Gate, is_finish: bool, theme: Theme) -> list[Face]:
    """Each side of the gantry is a row of lamps, or the finish line's chequers."""
    box = gantry(gate, GANTRY_HALF_WIDTH)
    box.half_length -= GANTRY_INSET
    heights = (GANTRY_BOTTOM, FINISH_TOP if is_finish else GANTRY_TOP)
    faces = block(box, heights, GANTRY, theme)
    count = round(2 * box.half_length / (CHEQUER_SPACING if is_finish else LAMP_SPACING))
    inset = 0.0 if is_finish else LAMP_INSET
    front_left, front_right, back_right, back_left = box.corners()
    for start, end in ((front_right, back_right), (back_left, front_left)):
        for index in range(count):
            ends = (
                start.lerp(end, (index + inset) / count),
                start.lerp(end, (index + 1 - inset) / count),
            )
            band = CHEQUERS[index % len(CHEQUERS)] if is_finish else LAMP
            _, trim = side(ends, heights, Paintwork(STEEL, (band,)), theme)
            faces.append(trim)
    _, top = heights
    faces = [face._replace(hung_from=top) for face in faces]
    return _sorted_as_one(faces, (front_right, back_right))


def barrier_faces(inner: Ends, outward: tuple[Vector, Vector], theme: Theme) -> list[Face]:
    """The road lies to the left of the way from the first inner end to the second."""
    start, end = inner
    from_start, from_end = outward
    outer = (end + from_end * BARRIER_WIDTH, start + from_start * BARRIER_WIDTH)
    heights = (0.0, BARRIER_HEIGHT)
    striped = Paintwork(theme.barrier, (Band(*BARRIER_STRIPE, theme.barrier_stripe),))
    faces = side(inner, heights, striped, theme, BARRIER_SIGHT)
    faces += side(outer, heights, Paintwork(theme.barrier), theme, BARRIER_SIGHT)
    top = [at(corner, BARRIER_HEIGHT) for corner in (*inner, *outer)]
    faces.append(Face(top, theme.barrier, inner, BARRIER_SIGHT, is_minor=True))
    return _sorted_as_one(faces, inner)


def _dashes(box: Box, height: float) -> list[Face]:
    """Along both edges of a platform, to show where it ends and how fast it goes by."""
    faces = []
    for across, along in product(DASH_COLUMNS, DASH_ROWS):
        middle = box.to_world(Vector(across * box.half_width, along * box.half_length))
        dash = Box(middle, DASH_HALF_WIDTH, box.half_length * DASH_LENGTH, box.heading)
        corners = [at(corner, height) for corner in dash.corners()]
        faces.append(Face(corners, YELLOW, (middle, middle), is_trim=True))
    return faces


def _spaceship(box: Box, height: float, theme: Theme) -> list[Face]:
    """A hull that fills the box, with a cabin and a tail fin on top."""
    deck = height * DECK_HEIGHT
    cabin = Box(
        box.centre + box.along,
        box.half_width * CABIN_WIDTH,
        box.half_length * CABIN_LENGTH,
        box.heading,
    )
    tail = box.centre - box.along * (box.half_length * FIN_BACK)
    fin = Box(tail, FIN_HALF_WIDTH, box.half_length * FIN_LENGTH, box.heading)
    hull = block(box, (0.0, deck), SHIP_HULL, theme, SHIP_SLICES)
    return [
        *_sorted_as_one(hull, _axis(box, box.half_length)),
        *block(cabin, (deck, height * CABIN_HEIGHT), SHIP_CABIN, theme),
        *block(fin, (deck, height * FIN_HEIGHT), SHIP_FIN, theme),
    ]


def _ramp(box: Box, height: float, theme: Theme) -> list[Face]:
    def on_slope(across: float, along: float) -> Point:
        """Each runs from -1 to 1."""
        local = Vector(across * box.half_width, along * box.half_length)
        return at(box.to_world(local), height * (along + 1) / 2)

    left, right, near_right, near_left = box.corners()
    top_left, top_right = on_slope(-1, 1), on_slope(1, 1)
    foot_left, foot_right = on_slope(-1, -1), on_slope(1, -1)
    ends = _axis(box, box.radius)
    faces = [
        *side((left, right), (0.0, height), RAMP_BACK, theme),
        Face([top_right, at(right, 0), at(near_right, 0), foot_right], PLINTH, ends),
        Face([top_left, foot_left, at(near_left, 0), at(left, 0)], PLINTH, ends),
        Face([top_left, top_right, foot_right, foot_left], RAMP_COLOUR, ends),
    ]
    for tip, colour in CHEVRON_TIPS.items():
        right_arm = [on_slope(across, tip + along) for across, along in CHEVRON_ARM]
        left_arm = [on_slope(-across, tip + along) for across, along in reversed(CHEVRON_ARM)]
        faces += [Face(arm, colour, ends, is_trim=True) for arm in (right_arm, left_arm)]
    return _sorted_as_one(faces, ends)


def _axis(box: Box, reach: float) -> Ends:
    return box.centre - box.along * reach, box.centre + box.along * reach


def _drawn_in(ends: Ends) -> Ends:
    """Pieces of a wall overlap a little, and would be sorted wrongly by their very ends."""
    start, end = ends
    return start.lerp(end, ANCHOR_INSET), end.lerp(start, ANCHOR_INSET)


def _sorted_as_one(faces: list[Face], anchors: Ends) -> list[Face]:
    """Faces with the same anchors have the same depth, and so are drawn in the order given."""
    return [face._replace(anchors=anchors) for face in faces]
