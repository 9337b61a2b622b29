"""Obstacles that move: a crawler that shuttles across the road, and a bar that turns.

Where each one is follows from the race's time alone, so it has no state to keep, and nothing can
stop it. game/race/mover_contacts.py keeps cars out of them.
"""

from dataclasses import dataclass
from math import cos, dist, pi

from game.entities.actor import LevelActor, Surroundings
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.collision import circle_touches
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.level import Placed
from game.level.terrain import Terrain
from game.tuning import CAR, STEP_SECONDS


@dataclass(frozen=True)
class MoverTuning:
    """Each comment gives the unit, then what raising the number does."""

    max_travel: float = 14.0  # units to each side of its place: a crawler goes further
    refuge: float = 4.0  # units that a crawler stops short of a wall: more room to squeeze by
    crossing_seconds: float = 2.0  # s: a slower crawler
    rest_seconds: float = 1.0  # s: it waits longer at each end
    bar_turn_rate: float = 45.0  # degrees a second, clockwise: a quicker bar
    warning_seconds: float = 1.2  # s before a strike: an earlier warning
    warning_gap: float = 0.4  # s between warnings: a slower alarm


MOVERS = MoverTuning()
WARNING_SAMPLES = 36  # moments that are tried, close enough together not to miss a thin bar
FEELERS = (-1.0, -0.5, 0.0, 0.5, 1.0)  # shares of a crawler's half-width at which it seeks walls


class Mover(LevelActor):
    """A solid box that moves, and warns any car that it is about to strike."""

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.top = placed.kind.height  # units: a car at least this high passes over it
        self.reach = placed.shape().radius  # units from its place that any part of it ever gets

    def placed_at(self, time: float) -> Placed:
        return self.placed

    def box_at(self, time: float) -> Box:
        box = self.placed_at(time).shape()
        assert isinstance(box, Box)
        return box

    def velocity_at(self, point: Vector, time: float) -> Vector:
        """Of the part of it that is at this point: how far that part goes in the next step."""
        later = self.box_at(time + STEP_SECONDS).to_world(self.box_at(time).to_local(point))
        return (later - point) / STEP_SECONDS

    def is_within(self, distance: float, point: Vector) -> bool:
        """A quick test of whether it ever comes this near to the point."""
        return dist(point, self.placed.position) <= self.reach + distance

    def step(self, surroundings: Surroundings) -> None:
        now = surroundings.now
        if round(now / STEP_SECONDS) % round(MOVERS.warning_gap / STEP_SECONDS):
            return
        for car in surroundings.cars:
            if car.is_racing and self._will_strike(car, now):
                position = self.placed_at(now).position
                surroundings.events.append(Event(EventType.MOVER_WARNING, car.index, position))

    def _will_strike(self, car: HoverCar, now: float) -> bool:
        """If the car keeps its present velocity."""
        if not self.is_within(CAR.radius + car.speed * MOVERS.warning_seconds, car.position):
            return False
        for sample in range(1, WARNING_SAMPLES + 1):
            seconds = MOVERS.warning_seconds * sample / WARNING_SAMPLES
            position = car.position.moved(car.velocity, seconds)
            is_near = self.is_within(CAR.radius, position)
            if is_near and circle_touches(position, CAR.radius, self.box_at(now + seconds)):
                return True
        return False


class Bar(Mover):
    """It turns steadily about its middle."""

    def placed_at(self, time: float) -> Placed:
        degrees = self.placed.value + MOVERS.bar_turn_rate * time
        return Placed(self.placed.kind, self.placed.position, degrees)


class Crawler(Mover):
    """It drives forward, rests, reverses and rests again."""

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.back_end = self.front_end = placed.position  # where its middle stops

    def settle_in(self, terrain: Terrain) -> None:
        """Its run ends short of anything solid, so that a car always fits in between."""
        box = self.box_at(0.0)
        forward = _travel(box, box.along, terrain)
        backward = _travel(box, -box.along, terrain)
        self.front_end = box.centre + box.along * forward
        self.back_end = box.centre - box.along * backward
        self.reach = box.radius + max(abs(forward), abs(backward))

    def is_going_forward(self, time: float) -> bool:
        """A rest counts as part of the crossing that follows it."""
        return time // (MOVERS.rest_seconds + MOVERS.crossing_seconds) % 2 == 0

    def placed_at(self, time: float) -> Placed:
        since_arriving = time % (MOVERS.rest_seconds + MOVERS.crossing_seconds)
        share = max(0.0, since_arriving - MOVERS.rest_seconds) / MOVERS.crossing_seconds
        eased = (1 - cos(pi * share)) / 2  # cosine easing: it starts and stops gently
        if not self.is_going_forward(time):
            eased = 1 - eased
        position = self.back_end.lerp(self.front_end, eased)
        return Placed(self.placed.kind, position, self.placed.value)


def _travel(box: Box, direction: Vector, terrain: Terrain) -> float:
    """How far the box may go this way. It is negative if the box is already too near a wall."""
    needed = box.half_length + MOVERS.refuge - CAR.radius  # to the centre of a car at the wall
    look = MOVERS.max_travel + needed
    starts = [box.to_world(Vector(share * box.half_width, 0)) for share in FEELERS]
    free = min(terrain.first_hit(start, direction * look, CAR.radius)[0] for start in starts)
    return free * look - needed
