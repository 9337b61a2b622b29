"""Random swings through cluttered scenes, judged by a checker with geometry of its own.

The checker works in complex numbers and calls nothing in game/geometry, so a mistake there cannot
hide itself.
"""

import cmath
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import pi, tau
from random import Random
from time import process_time

from game.controls import Controls
from game.entities.hover_car import Entrant, HoverCar
from game.entities.tether import Hook
from game.entities.walls_and_tanks import slide
from game.geometry.chain import Chain
from game.geometry.vector import Vector
from game.level.kinds import POST, Kind, Role
from game.level.level import Placed
from game.level.terrain import Anchor, Terrain
from game.race.slinging import drag_rope
from game.tuning import CAR, STEP_SECONDS, TETHER

CLEARANCE = 0.1  # units that the rope must keep from every obstacle
STEPS_TO_REST = 150
REST_EVERY = 10  # swings


class Solid:
    """The checker's idea of an obstacle: a box with rounded edges, either of which may be nil."""

    def __init__(self, placed: Placed) -> None:
        self.centre = complex(placed.position.x, placed.position.z)
        self.upright = cmath.exp(1j * placed.value * pi / 180)
        self.half = complex(*(placed.kind.box or (0, 0))) / 2
        self.rounding = placed.kind.radius
        self.reach = abs(self.half) + self.rounding + CLEARANCE

    def distance(self, point: complex) -> float:
        local = (point - self.centre) * self.upright
        beyond_x, beyond_z = abs(local.real) - self.half.real, abs(local.imag) - self.half.imag
        return abs(complex(max(beyond_x, 0), max(beyond_z, 0))) - self.rounding

    def is_touched_by(self, start: complex, end: complex) -> bool:
        """Walks along the segment in strides too short to reach the obstacle unseen."""
        length, walked = abs(end - start), 0.0
        if abs(start - self.centre) > length + self.reach:
            return False
        while walked <= length:
            room = self.distance(start + (end - start) * walked / (length or 1))
            if room < CLEARANCE:
                return True
            walked += room
        return False

    def winding(self, line: list[complex]) -> float:
        """Radians that a line goes round the centre. Passing on the other side changes it by 2π."""
        centre = self.centre
        return sum(cmath.phase((end - centre) / (start - centre)) for start, end in pairwise(line))


def faults_in(line: list[complex], solids: list[Solid], windings: list[float]) -> Iterator[str]:
    for solid, winding in zip(solids, windings, strict=True):
        if any(solid.is_touched_by(start, end) for start, end in pairwise(line)):
            yield "is inside an obstacle"
        elif abs(solid.winding(line) - winding) > pi:
            yield "is on the wrong side of an obstacle"


def is_pulled_tight(line: list[complex], solids: list[Solid]) -> bool:
    """Whether every bend has an obstacle close on its inside."""
    for before, bend, after in zip(line, line[1:], line[2:], strict=False):
        inward = (before - bend) / abs(before - bend) + (after - bend) / abs(after - bend)
        if abs(inward) > 1e-4:
            inside = bend + inward / abs(inward) * 0.05
            if not any(solid.distance(inside) < solid.distance(bend) < 0.4 for solid in solids):
                return False
    return True


def clutter(random: Random) -> list[Placed]:
    """Boxes, circles, thin walls and rows with corners in line. They overlap freely."""
    objects = [Placed(POST, Vector(0, 0))]
    on_a_grid = random.random() < 0.4  # whole numbers and right angles put many corners in line
    for _ in range(random.randint(2, 6)):
        place = Vector.from_heading(random.uniform(0, tau), random.uniform(4, 22))
        rotation, size = random.uniform(0, 360), (random.uniform(1, 8), random.uniform(1, 8))
        if on_a_grid:
            place, rotation = Vector(round(place.x), round(place.z)), random.randrange(4) * 90
            size = (random.choice((1.7, 2, 3.7, 4)), random.choice((1.7, 2, 3.7, 4)))
        form = random.choice(("box", "circle", "thin wall", "row"))
        if form == "circle":
            kind = Kind(form, Role.TALL, radius=random.uniform(0.3, 4), holds_hook=True)
        else:
            box = (0.05, 2 * size[1]) if form == "thin wall" else size
            kind = Kind(form, Role.TALL, box=box, holds_hook=True)
        stride = Vector.from_heading(
            rotation * pi / 180, size[1] + random.choice((-0.5, 0, 0.3, 2))
        )
        pieces = range(3 if form == "row" else 1)
        objects += [Placed(kind, place + stride * piece, rotation) for piece in pieces]
    return objects


def scene(random: Random) -> tuple[list[Placed], Terrain, Anchor, HoverCar]:
    """A car on clear ground, in sight of the post or of some other obstacle's corner or top."""
    while True:
        objects = clutter(random)
        terrain = Terrain(objects)
        for _ in range(20):
            anchor = terrain.anchors[0] if random.random() < 0.5 else random.choice(terrain.anchors)
            spoke = Vector.from_heading(random.uniform(0, tau), random.uniform(3, TETHER.reach))
            start = anchor.point + spoke
            room = min(Solid(placed).distance(complex(start.x, start.z)) for placed in objects)
            if room > CAR.radius and terrain.can_hook(start, anchor):
                heading = spoke.heading() + random.choice((-1, 1)) * random.uniform(1.3, 2.8)
                car = HoverCar(0, Entrant("Trial", "#ffffff"), start, heading)
                car.velocity = car.nose * random.uniform(0, 90)
                return objects, terrain, anchor, car


def drive(car: HoverCar, terrain: Terrain, random: Random) -> None:
    if random.random() < 0.04:
        car.controls = Controls(random.choice((-1, 0, 1, 1, 1)), random.choice((-1, 0, 0, 1)))
    if random.random() < 0.01:  # a sudden rebound, to unwrap what has been wrapped
        car.velocity = -car.velocity
    car.steer(STEP_SECONDS)
    car.velocity += car.thrust_force(car.nose) * (STEP_SECONDS / 3)
    slide(car, car.next_move(STEP_SECONDS), terrain, 0.0, [])
    drag_rope(car, STEP_SECONDS, [])


def numbers(points: list[Vector]) -> list[complex]:
    return [complex(point.x, point.z) for point in points]


def trial(seed: int, tally: Counter[str]) -> Iterator[str]:
    """One swing, from firing the hook to stowing it. Gives its faults, and counts what it did."""
    random = Random(seed)
    objects, terrain, anchor, car = scene(random)
    # A hook swivels on top of a round thing, and the rope passes over that one.
    solids = [Solid(placed) for placed in objects if placed.position != anchor.point]
    tether = car.tether
    tether.fire(anchor, car.position, terrain)
    chain, release_at = Chain(tether.path()), random.randint(20, 120)
    windings = [solid.winding(numbers([anchor.point, car.position])) for solid in solids]
    for step in range(10 * release_at):
        before, length, pivots = car.position, tether.length, len(tether.rope.pivots)
        drive(car, terrain, random)
        if tether.rope is None:
            return
        moved = numbers([before, car.position])
        windings = [old + solid.winding(moved) for old, solid in zip(windings, solids, strict=True)]
        whole = numbers(tether.rope.points())
        yield from (f"the taut rope {fault}" for fault in faults_in(whole, solids, windings))
        if not is_pulled_tight(whole, solids):
            yield "the taut rope bends round nothing"

        # The game's ropes are seldom slack for long, so the chain is also tried with extra.
        path, slack = tether.path(), tether.slack + seed % 3
        started = process_time()
        chain.step(path, slack, tether.outlines)
        tally["chain seconds"] += process_time() - started
        if slack:
            sides = [solid.winding(numbers(path)) for solid in solids]
            loose = numbers(chain.points())
            yield from (f"the loose rope {fault}" for fault in faults_in(loose, solids, sides))
        tally["steps"] += 1
        tally["wraps"] += max(0, len(tether.rope.pivots) - pivots)
        tally["unwraps"] += max(0, pivots - len(tether.rope.pivots))
        tally["reeling steps"] += tether.state is Hook.HELD and tether.length < length
        if step == release_at:
            if seed % REST_EVERY == 0 and not comes_to_rest(chain, path, tether.outlines):
                yield "the loose rope shivers at rest"
            tether.let_go()
    yield "the rope is never stowed"


def comes_to_rest(chain: Chain, path: list[Vector], outlines: list) -> bool:
    shapes = []
    for _ in range(STEPS_TO_REST):
        chain.step(path, 3.0, outlines)
        shapes.append(chain.points())
    return all(shape == shapes[-1] for shape in shapes[-10:])


def run(seeds: range) -> tuple[dict[int, str], Counter[str]]:
    """The first fault of each swing that has one, and the tally."""
    tally: Counter[str] = Counter()
    return {seed: fault for seed in seeds if (fault := next(trial(seed, tally), ""))}, tally
