"""When a rival must give up a swing over a pit, and drive round by the ledge."""

from game.drivers.planning.racing_line import PlannedSwing
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course

STOPPING_SECONDS = 0.55  # at its present speed: about the distance in which a car can stop
STOPPING_SPARE = 3.0  # units
MAX_LEDGE_POINTS = 120  # of the route, which are searched for the end of the way round
CORNER_EVERY = 3  # points of the route
MIN_DARING_SPEED = 16.0  # u/s


def must_go_round(car: HoverCar, planned: PlannedSwing, course: Course) -> bool:
    """Whether this is its last chance to stop, and it is not lined up for the swing."""
    stopping = car.speed * STOPPING_SECONDS + STOPPING_SPARE
    direction = car.velocity.unit()
    if not course.terrain.chasms.lie_between(car.position, car.position + direction * stopping):
        return False
    swing = planned.swing
    radius = swing.side * direction.cross(swing.anchor.point - car.position)
    is_lined_up = car.tether.target is swing.anchor and swing.allows(radius)
    return not is_lined_up or car.speed < MIN_DARING_SPEED


def way_round(car: HoverCar, goal: Vector, course: Course) -> list[Vector]:
    """The corners of the plain route, from beside the car to a goal beyond the pit."""
    route, first = course.route, car.progress.route_point
    ahead = [route.points[(first + count) % route.count] for count in range(MAX_LEDGE_POINTS)]
    last = ahead.index(min(ahead, key=goal.distance_to))
    return [*ahead[:last:CORNER_EVERY], goal]
