"""The way back to the racing line: from the grid, after a crash, or for a missed gate."""

from math import sqrt

from game.controls import Controls
from game.drivers.steering import steer_along, throttle_for
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.polyline import to_complex, to_vectors
from game.tuning import CAR

NEAR_ENOUGH = 2.5  # units from a corner
CORNER_SPEED = 13.0  # u/s
BRAKING = 30.0  # u/s²
LONGEST_EXTRA = 400.0  # units: a longer way round is not worth the search


class Detour:
    def __init__(self, start: Vector, goal: Vector, course: Course, arrival_speed: float) -> None:
        self.terrain = course.terrain
        self.arrival_speed = arrival_speed
        self.corners = [goal]
        if not self.terrain.is_clear(start, goal):
            longest = 3 * start.distance_to(goal) + LONGEST_EXTRA
            path = course.space.path(to_complex(start), to_complex(goal), longest)
            self.corners = [goal] if path is None else to_vectors(path[1:])

    def is_done(self, car: HoverCar) -> bool:
        return len(self.corners) == 1 and car.position.distance_to(self.corners[0]) < NEAR_ENOUGH

    def drive(self, car: HoverCar) -> Controls:
        corners = self.corners
        if len(corners) > 1 and (
            car.position.distance_to(corners[0]) < NEAR_ENOUGH
            or self.terrain.is_clear(car.position, corners[1], CAR.radius)
        ):
            corners.pop(0)
        offset = corners[0] - car.position
        arrival = CORNER_SPEED if len(corners) > 1 else self.arrival_speed
        speed = sqrt(arrival**2 + 2 * BRAKING * offset.length())
        direction = offset.unit()
        return Controls(throttle_for(car, direction, speed), steer_along(car, direction))
