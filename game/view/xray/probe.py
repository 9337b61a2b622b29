"""Measures the forces and bounces of a race. It asks the rules, and has no formula of its own."""

from collections import deque
from copy import copy, deepcopy
from functools import partial
from typing import NamedTuple

from game.entities.ground import cross_patches
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.collision import normal_at
from game.geometry.shapes import Box, Shape
from game.geometry.spatial_hash import SpatialHash
from game.geometry.vector import ZERO, Vector, clamp
from game.race.race import STEPS_PER_SECOND, Race
from game.tuning import STEP_SECONDS

SIGHT = 90.0  # units from the car within which things are shown
BOUNCE_STEPS = 2 * STEPS_PER_SECOND  # for which a bounce stays marked
MAX_BOUNCES = 100
HITS = (EventType.BOUNCE, EventType.BUMP)


class Reading(NamedTuple):
    """One car's step. The four forces, times the step's length, take `before` to `momentum`."""

    before: Vector  # u/s
    thrust: Vector  # u/s², like the next three
    drag: Vector
    grip: Vector
    other: Vector  # whatever else changed the momentum: the rope, a wall, a kick or a shot
    momentum: Vector  # u/s
    has_hit: bool = False


class Bounce(NamedTuple):
    """Where and when a car hit something, and which way it was pushed."""

    step: int
    car: int
    contact: Vector
    normal: Vector
    approach: float  # u/s along the normal


class Probe:
    """Listens to one race until it is closed."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.readings: dict[int, Reading] = {}  # of the latest step, by the car's index
        self._bounces: deque[Bounce] = deque(maxlen=MAX_BOUNCES)
        self._solids: SpatialHash[Shape] = SpatialHash(SIGHT / 3, SIGHT)
        for obstacle in race.course.terrain.obstacles:
            self._solids.add(obstacle.shape, obstacle.shape)
        self._under_way: dict[int, Reading] = {}
        race.before_forces = self._note_forces

    def close(self) -> None:
        self.race.before_forces = None

    def _note_forces(self, car: HoverCar) -> None:
        self._under_way[car.index] = _forces_on(car)

    def react(self, events: list[Event]) -> None:
        """Call after every step."""
        hits = [event for event in events if event.kind in HITS]
        # A new dictionary, since the history may be keeping the old one.
        self.readings = self.readings | {
            index: _completed(reading, self.race.cars[index], hits)
            for index, reading in self._under_way.items()
        }
        self._under_way = {}
        while self._bounces and self._bounces[-1].step >= self.race.steps:
            self._bounces.pop()  # time has been turned back, so it has not happened yet
        for hit in hits:
            normal = self._normal_of(hit)
            self._bounces.append(Bounce(self.race.steps, hit.car, hit.position, normal, hit.value))

    def reading_of(self, car: HoverCar) -> Reading:
        """A replay runs no rules, so there the forces come from the car's recorded pose."""
        if car.index in self.readings:
            return self.readings[car.index]
        # A pose does not say what the ground is like. A copy finds out, to leave the car as it is.
        stand_in = copy(car)
        stand_in.health = deepcopy(car.health)
        cross_patches(stand_in, self.race.course.terrain, [])
        return _forces_on(stand_in)

    def bounces_of(self, car: HoverCar) -> list[Bounce]:
        """The recent ones, newest first."""
        now = self.race.steps
        return [
            bounce
            for bounce in reversed(self._bounces)
            if bounce.car == car.index and 0 <= now - bounce.step < BOUNCE_STEPS
        ]

    def solids_near(self, point: Vector) -> list[Shape]:
        """Fixed and moving."""
        race = self.race
        moving = [mover.box_at(race.time) for mover in race.movers if mover.is_within(SIGHT, point)]
        return [*self._solids.near(point), *moving]

    def _normal_of(self, hit: Event) -> Vector:
        """A replay does not store normals, so there they come from where the car is."""
        if hit.normal != ZERO:
            return hit.normal
        car = self.race.cars[hit.car]
        solids = self.solids_near(hit.position)
        if hit.kind is EventType.BUMP or not solids:
            return (car.previous_position - hit.position).unit()
        return normal_at(car.position, min(solids, key=partial(distance_to_shape, hit.position)))


def distance_to_shape(point: Vector, shape: Shape) -> float:
    """0 for a point inside it."""
    if not isinstance(shape, Box):
        return max(0.0, point.distance_to(shape.centre) - shape.radius)
    local = shape.to_local(point)
    x = clamp(local.x, -shape.half_width, shape.half_width)
    z = clamp(local.z, -shape.half_length, shape.half_length)
    return local.distance_to(Vector(x, z))


def _forces_on(car: HoverCar) -> Reading:
    """The same three calls that `HoverCar.accelerate` makes."""
    nose = car.nose
    forces = car.thrust_force(nose), car.drag_force(), car.grip_force(nose)
    return Reading(car.velocity, *forces, other=ZERO, momentum=car.velocity)


def _completed(reading: Reading, car: HoverCar, hits: list[Event]) -> Reading:
    """Whatever change the three forces do not explain is the work of something else."""
    acceleration = (car.velocity - reading.before) / STEP_SECONDS
    other = acceleration - reading.thrust - reading.drag - reading.grip
    has_hit = any(hit.car == car.index for hit in hits)
    return reading._replace(other=other, momentum=car.velocity, has_hit=has_hit)
