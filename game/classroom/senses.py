"""What a car can sense, as one row of numbers from -1 to 1. Any driver file may use it."""

from cmath import phase, rect
from math import ceil, pi, tau

import numpy as np
from numpy.typing import NDArray

from game.classroom.ground_map import Ground, GroundMap
from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.level.course import Course
from game.level.polyline import to_complex
from game.tuning import BOOST, HEALTH, MAX_TOP_SPEED

RAY_ANGLES = np.radians(np.linspace(-90, 90, 19))  # from the nose: left, through ahead, to right
RAY_LENGTH = 60  # units; a ray looks at the map once in each
HEADINGS = 360  # for which the rays are worked out beforehand
LOOK_AHEAD = (8, 16, 26, 40, 60, 90)  # units along the route

# Where each sense is in the row. Whatever has a side is positive to the right.
FORWARD_SPEED, SIDEWAYS_SPEED, STEERING = 0, 1, 2
HEAT, BOOST_LOCK, HEALTH_LEFT, IS_AIRBORNE = 3, 4, 5, 6
IS_ANCHOR_LIT, IS_ON_ROPE, ANCHOR_BEARING = 7, 8, 9
BEARINGS = slice(10, 10 + len(LOOK_AHEAD))  # of the route ahead, in half turns from the nose
RAYS = slice(BEARINGS.stop, BEARINGS.stop + len(RAY_ANGLES))  # 1 is nothing in range
SENSES = RAYS.stop

Row = NDArray[np.float32]


class Senses:
    """Made once for a course. Then `read` is quick enough to call at every step."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.map = GroundMap(course)
        self._is_blocked = (self.map.cells >= Ground.PIT).ravel()
        route = course.route
        distances = range(ceil(route.length))
        self._route = [to_complex(route.point_at(distance)) for distance in distances]
        # A look-up table: for each heading and each ray, the squares that the ray passes over.
        angles = np.arange(HEADINGS)[:, None] * tau / HEADINGS + RAY_ANGLES
        directions = np.sin(angles) + 1j * np.cos(angles)
        steps = self.map.index_steps(directions[..., None] * np.arange(1, RAY_LENGTH + 1))
        # They are counted from the first square that any ray can reach, so none is negative.
        self._first_step = int(steps.min())
        self._ray_steps = steps - self._first_step
        # The first blocked square gives a ray's length, and none at all gives its whole length.
        self._lengths = np.arange(1, RAY_LENGTH + 1, dtype=np.float32) / RAY_LENGTH

    def read(self, car: HoverCar, out: Row | None = None) -> Row:
        """Fills the start of `out`, or else a new row."""
        # Multiplying by this complex number turns the world so that the nose lies along the
        # real axis. An imaginary part is then a distance to the left.
        to_car = rect(1.0, car.heading - pi / 2)
        here = complex(*car.position)
        velocity = complex(*car.velocity) * to_car / MAX_TOP_SPEED
        tether = car.tether
        anchor = tether.anchor if tether.is_out else tether.target
        row = np.empty(SENSES, np.float32) if out is None else out
        row[: RAYS.start] = [
            clamp(velocity.real, -1.0, 1.0),
            clamp(-velocity.imag, -1.0, 1.0),
            car.steering,
            min(1.0, car.boost.heat / BOOST.overheat_after),
            car.boost.locked_for / BOOST.lock_seconds,
            car.health.points / HEALTH.full,
            car.is_airborne,
            tether.target is not None,
            tether.is_out,
            0.0 if anchor is None else -phase((complex(*anchor.point) - here) * to_car) / pi,
            *[-phase((point - here) * to_car) / pi for point in self._way_ahead(car)],
        ]
        row[RAYS] = self.rays(car)
        return row

    def rays(self, car: HoverCar) -> Row:
        """How far it is to a wall or a pit at each of RAY_ANGLES, as a share of RAY_LENGTH."""
        steps = self._ray_steps[round(car.heading / tau * HEADINGS) % HEADINGS]
        first = self.map.index_of(car.position) + self._first_step
        is_blocked = self._is_blocked[first % len(self._is_blocked) :].take(steps, mode="clip")
        is_blocked[:, -1] = True
        lengths: Row = self._lengths.take(is_blocked.argmax(axis=1))
        return lengths

    def _way_ahead(self, car: HoverCar) -> list[complex]:
        """Points on the route; or the next gate, if the route would not lead the car to it."""
        progress, route = car.progress, self._route
        if progress.missed_gate or progress.is_on_lead_in:
            return [to_complex(progress.next_gate(self.course).centre)] * len(LOOK_AHEAD)
        here = int(progress.distance % self.course.route.length)
        return [route[(here + distance) % len(route)] for distance in LOOK_AHEAD]
