"""Rocks, plants and landmarks, scattered by chance wherever they are in nobody's way.

The method is rejection sampling: suggest many props at random, and keep those that have room.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from game.level.kinds import POST
from game.level.polyline import Points, to_vector
from game.view.scenery.layout import BARRIER_WIDTH, Layout
from game.view.scenery.props import Prop, decoration, indices_near
from game.view.scenery.ribbons import FAR, Field
from game.view.themes import Theme

CELL = 64  # units along a square of scenery
CLUMPS_PER_CELL = 20
MAX_CLUMP_PROPS = 4
SPRITES_PER_CLUMP = 2
CLUMP_SPREAD = 5.0  # units each way from its middle
CLUMP_INSET = CLUMP_SPREAD + 3  # units from the cell's edge, so that its props stay inside
PROP_ZOOMS = (0.8, 1.1)
LANDMARK_TRIES = 3
LANDMARK_INSET = 16.0  # units from the cell's edge

# Scenery gathers beside the course, where it is seen.
ROADSIDE = 24.0  # units
OUTLYING_CHANCE = 0.3  # that a prop further out than that is kept
FLAT_CHANCE = 0.45  # that a flat prop is kept, since many together look like a stain
MAX_DRIVABLE_RADIUS = 2  # units: where cars can go, only flat props up to this size may lie

# Units kept clear.
ROAD_CLEARANCE = 2
OBJECT_CLEARANCE = 1.5
FENCE_CLEARANCE = 3
POST_ROOM = 15.0  # so that nothing hides a post or stands in a swing

# The room that a prop takes from later ones, as a multiple of its radius.
PROP_ROOM = 0.9
LANDMARK_ROOM = 2


class Candidate(NamedTuple):
    """A prop that will be placed if there is room for it."""

    sprite: str
    spot: complex
    zoom: float = 1.0


def scatter(layout: Layout, column: int, row: int) -> list[Prop]:
    """The props of one cell. Its place seeds the random numbers, so they are the same each time."""
    random = Random(f"{column} {row}")
    candidates = _candidates(layout.theme, column, row, random)
    spots = np.array([candidate.spot for candidate in candidates])
    room = _room(layout, spots)
    is_roadside = room < ROADSIDE
    is_drivable = _is_drivable(layout, spots)
    props = []
    for index, (sprite, spot, zoom) in enumerate(candidates):
        prop = decoration(sprite, to_vector(spot), zoom=zoom)
        radius = max(prop.size) / 2
        is_landmark = sprite in layout.theme.landmarks
        looks_solid = prop.height > 0 or radius > MAX_DRIVABLE_RADIUS
        if room[index] <= radius or (is_drivable[index] and looks_solid):
            continue
        if random.random() < _chance(prop, is_landmark, is_roadside[index]):
            props.append(prop)
            taken = radius * (LANDMARK_ROOM if is_landmark else PROP_ROOM)
            room = np.minimum(room, abs(spots - spot) - taken)
    return props


def _candidates(theme: Theme, column: int, row: int, random: Random) -> list[Candidate]:
    """Landmarks come first, so that they get the first pick of the room."""
    corner = complex(column, row) * CELL

    def random_offset(low: float, high: float) -> complex:
        return complex(random.uniform(low, high), random.uniform(low, high))

    def somewhere(inset: float) -> complex:
        return corner + random_offset(inset, CELL - inset)

    candidates = []
    if (column + row) % 2 == 0:  # every other cell, like the black squares of a chessboard
        landmark = theme.landmarks[column % len(theme.landmarks)]
        for _ in range(LANDMARK_TRIES):
            candidates.append(Candidate(landmark, somewhere(LANDMARK_INSET)))
    for _ in range(CLUMPS_PER_CELL):
        middle = somewhere(CLUMP_INSET)
        sprites = random.sample(theme.props, SPRITES_PER_CLUMP)
        for _ in range(random.randint(1, MAX_CLUMP_PROPS)):
            spot = middle + random_offset(-1, 1) * CLUMP_SPREAD
            candidates.append(Candidate(random.choice(sprites), spot, random.choice(PROP_ZOOMS)))
    return candidates


def _chance(prop: Prop, is_landmark: bool, is_roadside: bool) -> float:
    """How likely a prop that has room is to be kept."""
    if is_landmark:
        return 1.0 if is_roadside else 0.0
    chance = 1.0 if is_roadside else OUTLYING_CHANCE
    return chance if prop.height > 0 else chance * FLAT_CHANCE


def _room(layout: Layout, spots: Points) -> Field:
    """How far each spot is from the road, the trails, the level's objects and the fence."""
    room = np.full(len(spots), FAR)
    ribbons = [layout.road] if layout.road else layout.trails
    for ribbon in ribbons:
        if measures := ribbon.measure(spots, FAR):
            room = np.minimum(room, -measures.depth - BARRIER_WIDTH - ROAD_CLEARANCE)
    for index in indices_near(layout.object_positions, to_vector(spots.mean()), CELL):
        placed = layout.objects[index]
        radius = POST_ROOM if placed.kind is POST else placed.shape().radius
        distances = abs(spots - layout.object_positions[index])
        room = np.minimum(room, distances - radius - OBJECT_CLEARANCE)
    for blobs in (layout.sand, layout.brine, layout.pits):
        room = np.minimum(room, blobs.clearance(spots) - OBJECT_CLEARANCE)
    if layout.fence:
        room = np.minimum(room, abs(layout.fence.depth(spots)) - FENCE_CLEARANCE)
    return room


def _is_drivable(layout: Layout, spots: Points) -> Field:
    """Whether a car could get to each spot. A road's barriers keep cars from all of them."""
    if layout.fence:
        return layout.fence.depth(spots) > 0
    return np.full(len(spots), layout.road is None)
