"""Rocks, plants and landmarks, scattered by chance wherever they are in nobody's way."""

from random import Random

import numpy as np

from game.level.kinds import POST
from game.level.polyline import Points, to_vector
from game.view.scenery.layout import BARRIER_WIDTH, Layout
from game.view.scenery.props import Prop, decoration, within
from game.view.scenery.ribbons import FAR

CELL = 64  # units along a square of scenery
CLUMPS, CLUMP_SIZE, CLUMP_SPREAD = 20, 4, 5.0  # in a square; props in each; units
PROP_ZOOMS = (0.8, 1.1)
ROADSIDE = 24.0  # units
POST_ROOM = 15.0  # units kept clear, so that nothing hides a post or stands in a swing
LANDMARK_ROOM = 16.0  # units from its centre


def scatter(layout: Layout, column: int, row: int) -> list[Prop]:
    """A square's props depend only on where it is, so they need not be kept."""
    random, theme = Random(f"{column} {row}"), layout.theme
    corner = complex(column, row) * CELL

    def somewhere(inset: float) -> complex:
        return corner + complex(*(random.uniform(inset, CELL - inset) for _ in "xz"))

    wishes = []
    if (column + row) % 2 == 0:
        wishes += [(theme.landmarks[column % 2], somewhere(LANDMARK_ROOM), 1.0) for _ in "abc"]
    for _ in range(CLUMPS):
        middle, names = somewhere(CLUMP_SPREAD + 3), random.sample(theme.props, 2)
        for _ in range(random.randint(1, CLUMP_SIZE)):
            shift = complex(random.uniform(-1, 1), random.uniform(-1, 1)) * CLUMP_SPREAD
            wishes.append((random.choice(names), middle + shift, random.choice(PROP_ZOOMS)))
    spots = np.array([spot for _, spot, _ in wishes])
    room, is_drivable = _room(layout, spots)
    things, is_roadside = [], room < ROADSIDE
    for index, (name, spot, zoom) in enumerate(wishes):
        thing = decoration(name, to_vector(spot), zoom=zoom)
        radius, is_landmark = max(thing.size) / 2, name in theme.landmarks
        if is_drivable[index] and (thing.height or radius > 2):
            continue
        # Scenery gathers beside the course, where it is seen. Flat things do not come in herds.
        chance = 1.0 if is_roadside[index] else 0.0 if is_landmark else 0.3
        if room[index] > radius and random.random() < chance * (
            1 if thing.height or is_landmark else 0.45
        ):
            things.append(thing)
            room = np.minimum(room, abs(spots - spot) - radius * (2 if is_landmark else 0.9))
    return things


def _room(layout: Layout, spots: Points) -> tuple[np.ndarray, np.ndarray]:
    """How far each spot is from anything that matters, and whether a car could get there."""
    room = np.full(len(spots), FAR)
    for ribbon in [layout.road] if layout.road else layout.trails:
        if field := ribbon.measure(spots, FAR):
            room = np.minimum(room, -field[0] - BARRIER_WIDTH - 2)
    for index in within(layout.spots, to_vector(spots.mean()), CELL):
        placed = layout.objects[index]
        radius = POST_ROOM if placed.kind is POST else placed.shape().radius
        room = np.minimum(room, abs(spots - layout.spots[index]) - radius - 1.5)
    if layout.fence is None:
        return room, np.full(len(spots), layout.road is None)
    depth = layout.fence.depth(spots)
    return np.minimum(room, abs(depth) - 3), depth > 0
