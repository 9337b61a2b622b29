"""One description of what stands in the world, made from plain parts so that the editor can too."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import pi
from random import Random
from typing import NamedTuple

import numpy as np

from game.geometry.loop import Loop
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.boundary import Boundary
from game.level.course import Course
from game.level.gates import Gate
from game.level.kinds import BOMB, POST, START, Role
from game.level.level import Placed
from game.level.obstacles import Obstacle, build_obstacles
from game.level.polyline import Points, straight, to_complex, to_vector, to_vectors
from game.level.road import Road
from game.level.starting_grid import Slot
from game.view.sprites import has_sprite, sprite_size
from game.view.themes import THEMES, Theme
from game.view.world.pictures import as_paint
from game.view.world.ribbons import FAR, Fence, Ribbon

BARRIER_WIDTH = 1.5  # units behind the inner face
TRAIL_HALF_WIDTH = 6.5  # units
CELL = 64  # units along a square of scenery
CLUMPS, CLUMP_SIZE, CLUMP_SPREAD = 20, 4, 5.0  # in a square; props in each; units
PROP_ZOOMS = (0.8, 1.1)
ROADSIDE = 24.0  # units
POST_ROOM = 15.0  # units kept clear, so that nothing hides a post or stands in a swing
LANDMARK_ROOM = 16.0  # units from its centre
REACH = 26.0  # units from a thing's centre that its picture, shadow or light may cover
BEND = 0.75  # radians turned in the next 45 units that earn warning chevrons
LAMP = "props/lamp"


class Thing(NamedTuple):
    sprite: str
    position: Vector
    size: tuple[float, float]  # units across and along
    heading: float = 0.0
    height: float = 0.0  # units; 0 lies flat
    paint: str | None = None
    solid: Shape | None = None

    @property
    def is_bomb(self) -> bool:
        """Bombs come and go, so they are drawn afresh in each frame."""
        return self.sprite == f"objects/{BOMB.sprite}"


def decoration(
    name: str, position: Vector, heading: float = 0.0, paint: str | None = None, zoom: float = 1.0
) -> Thing:
    width, length = sprite_size(name)
    height = sprite_size(f"{name}_side")[1] * zoom if has_sprite(f"{name}_side") else 0.0
    return Thing(name, position, (width * zoom, length * zoom), heading, height, paint)


def thing_of(placed: Placed) -> Thing:
    kind, name = placed.kind, f"objects/{placed.kind.sprite}"
    if kind.role is Role.SCENERY or kind is BOMB:
        return decoration(name, placed.position, placed.heading)
    size = kind.box or (2 * kind.radius, 2 * kind.radius)
    solid = placed.shape() if kind.height else None
    return Thing(name, placed.position, size, placed.heading, kind.height, "#7d84a6", solid)


class Site:
    """Nothing here has to be valid: any part may be missing or empty."""

    def __init__(
        self,
        theme: Theme,
        objects: Sequence[Placed],
        road: Road | None = None,
        gates: Sequence[Gate] = (),
        route: Loop | None = None,
        boundary: Boundary | None = None,
        slots: Sequence[Slot] = (),
        runs: Sequence[Obstacle] | None = None,
    ) -> None:
        self.theme, self.gates, self._slots = theme, gates, slots
        self.objects = [each for each in objects if each.kind.sprite]
        self.objects += [strut for gate in gates for strut in gate.struts]
        if runs is None:
            joining = build_obstacles([each for each in objects if each.kind.joins], None)
            runs = [run for run in joining if len(run.pieces) > 1]
        self.runs = runs  # walls that act as one box
        self.road = Ribbon(road.points, road.half_widths) if road else None
        self.fence = Fence(boundary) if boundary else None
        self.trails = _trails(route, slots, gates) if route and not road else []
        self._spots = _positions(self.objects)
        self.scenery_in = lru_cache(maxsize=256)(self._scatter)

    @staticmethod
    def of(course: Course) -> "Site":
        theme, objects = THEMES[course.level.theme], course.level.objects
        runs = [each for each in course.terrain.obstacles if len(each.pieces) > 1]
        parts = course.road, course.gates, course.route, course.boundary, course.slots
        return Site(theme, objects, *parts, runs)

    def near(self, centre: Vector, reach: float, scenery: bool = True) -> list[Thing]:
        """Everything whose centre is in the square that goes `reach` each way from `centre`."""
        markings, spots = self._markings
        things = [markings[index] for index in _within(spots, centre, reach)]
        things += [thing_of(self.objects[index]) for index in _within(self._spots, centre, reach)]
        columns, rows = (
            range(int((middle - reach) // CELL), int((middle + reach) // CELL) + 1)
            for middle in (centre.x, centre.z)
        )
        cells = [self.scenery_in(column, row) for column in columns for row in rows if scenery]
        for cell, cell_spots in cells:
            things += [cell[index] for index in _within(cell_spots, centre, reach)]
        return things

    @cached_property
    def _markings(self) -> tuple[list[Thing], Points]:
        """What follows from the course: paint on the ground, and lamps and flags beside it."""
        line, things = as_paint(self.theme.road_line), []
        if self.road:
            chevrons = _chevrons(self.road, self.gates, line) if self.gates else []
            taken = _positions([*chevrons, *self._slots])
            dashes = _along(self.road, "effects/dash", 10.0, line)
            things += chevrons + [dash for dash in dashes if not _within(taken, dash.position, 5.0)]
            things += self._verge(self.road, LAMP if self.theme.dark else "objects/flag")
        for trail in self.trails:
            things += _along(trail, "objects/arrow", 24.0, line)
        if self.fence:
            things += _along(self.fence.line, LAMP if self.theme.dark else "objects/flag", 16.0)
        for gate in self.gates[-1:]:
            size, across = (4.2, 2 * (gate.half_span - 1.25)), gate.axis.heading() + pi / 2
            things.append(Thing("effects/chequers", gate.centre, size, across))
        starts = {each.position for each in self.objects if each.kind is START}
        for slot in self._slots:
            if slot.position not in starts:
                things.append(decoration("objects/start", slot.position, slot.heading))
        return things, _positions(things)

    def _verge(self, road: Ribbon, name: str) -> list[Thing]:
        centres, directions, widths = road.at(np.arange(0, road.length - 10, 21.0))
        sides = np.where(np.arange(len(centres)) % 2, 1j, -1j)
        spots = centres + directions * sides * (widths + BARRIER_WIDTH + 1.6)
        if name != LAMP:  # a flag on a bend would be taken for a post
            spots = spots[abs(np.angle(np.roll(directions, -1) / np.roll(directions, 1))) < 0.4]
        paint = as_paint(self.theme.kerb_a)
        return [
            decoration(name, to_vector(spot), 0.0, paint, 1.0 if name == LAMP else 1.25)
            for spot in spots
            if road.measure(np.array([spot]), BARRIER_WIDTH + 0.6) is None
            and not _within(self._spots, to_vector(spot), 6.0)
        ]

    def _scatter(self, column: int, row: int) -> tuple[list[Thing], Points]:
        """A square's props depend only on where it is, so they need not be kept."""
        random, theme = Random(f"{column} {row}"), self.theme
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
        room, is_drivable = self._room(spots)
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
        return things, _positions(things)

    def _room(self, spots: Points) -> tuple[np.ndarray, np.ndarray]:
        """How far each spot is from anything that matters, and whether a car could get there."""
        room = np.full(len(spots), FAR)
        for ribbon in [self.road] if self.road else self.trails:
            if field := ribbon.measure(spots, FAR):
                room = np.minimum(room, -field[0] - BARRIER_WIDTH - 2)
        for index in _within(self._spots, to_vector(spots.mean()), CELL):
            placed = self.objects[index]
            radius = POST_ROOM if placed.kind is POST else placed.shape().radius
            room = np.minimum(room, abs(spots - self._spots[index]) - radius - 1.5)
        if self.fence is None:
            return room, np.full(len(spots), self.road is None)
        depth = self.fence.depth(spots)
        return np.minimum(room, abs(depth) - 3), depth > 0


def gantry(gate: Gate, half_width: float) -> Box:
    return Box(gate.centre, half_width, gate.half_span, gate.axis.heading() + pi / 2)


def _positions(things: Sequence[Placed | Thing | Slot]) -> Points:
    return np.array([complex(each.position.x, each.position.z) for each in things], complex)


def _within(spots: Points, centre: Vector, reach: float) -> list[int]:
    offsets = spots - complex(centre.x, centre.z)
    return list((np.maximum(abs(offsets.real), abs(offsets.imag)) < reach).nonzero()[0].tolist())


def _trails(route: Loop, slots: Sequence[Slot], gates: Sequence[Gate]) -> list[Ribbon]:
    lines = [np.array([to_complex(point) for point in route.points])]
    if slots and gates:
        lines.append(straight(to_complex(slots[-1].position), to_complex(gates[0].centre), 4.0))
    return [Ribbon(line, np.full(len(line), TRAIL_HALF_WIDTH), line is lines[0]) for line in lines]


def _along(ribbon: Ribbon, name: str, spacing: float, paint: str = "#de4838") -> list[Thing]:
    count = max(1, round(ribbon.length / spacing))
    centres, directions, _ = ribbon.at((np.arange(count) + 0.5) * ribbon.length / count)
    return [
        decoration(name, centre, direction.heading(), paint)
        for centre, direction in zip(to_vectors(centres), to_vectors(directions), strict=True)
    ]


def _chevrons(road: Ribbon, gates: Sequence[Gate], paint: str) -> list[Thing]:
    """Three before each bend, swinging round to point into it."""
    gaps = np.diff([gate.road_distance for gate in (*gates, gates[0])]) % road.length
    way = 1 if gaps.sum() <= road.length * len(gates) / 2 else -1  # the order of the gates
    along = np.arange(0, road.length, 5.0)[::way]
    centres, directions, _ = road.at(along)
    turn = np.angle(directions / np.roll(directions, -9))
    is_bend = abs(turn) > BEND
    return [
        decoration(
            "effects/chevron",
            to_vector(centres[(start + step) % len(along)]),
            to_vector(directions[(start + step) % len(along)] * way).heading()
            + np.sign(turn[start]) * 0.08 * (step + 1),
            paint,
        )
        for start in np.flatnonzero(is_bend & ~np.roll(is_bend, 1))
        for step in (-1, 0, 1)
    ]
