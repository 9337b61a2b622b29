"""What a rival knows of pits: when it must hold on, and when to drive round by the ledge."""

from game.drivers.planning.racing_line import PlannedSwing
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.course import Course
from game.tuning import TETHER

STOPPING_SECONDS = 0.55  # at its present speed: about the distance in which a car can stop
STOPPING_SPARE = 3.0  # units
MAX_LEDGE_POINTS = 120  # of the route, which are searched for the end of the way round
CORNER_EVERY = 3  # points of the route
LIGHTING_SPARE = 4.0  # units inside its reach that a car may get before a post lights up
MIN_DARING_SPEED = 16.0  # u/s
TOSS_SECONDS = 0.1  # for which it trusts a release to carry it over a pit
RUN_OUT_SECONDS = 0.4  # of ground that it wants ahead when it lets go


def would_fall(position: Vector, velocity: Vector, course: Course) -> bool:
    """Whether a car that let go of its rope here would have a pit ahead of it."""
    if not course.pits:
        return False
    landing = position.moved(velocity, TOSS_SECONDS)
    onward = position.moved(velocity, RUN_OUT_SECONDS)
    return course.terrain.chasms.lie_between(landing, onward)


def must_go_round(car: HoverCar, planned: PlannedSwing, course: Course) -> bool:
    """Whether this is its last chance to stop, and it is not lined up for the swing."""
    stopping = car.speed * STOPPING_SECONDS + STOPPING_SPARE
    direction = car.velocity.unit()
    if not course.terrain.chasms.lie_between(car.position, car.position + direction * stopping):
        return False
    swing = planned.swing
    offset = swing.anchor.point - car.position
    # The post of a wide swing lights up late, so until then it is taken on trust.
    is_too_far_to_light = offset.length() > TETHER.reach - LIGHTING_SPARE
    is_on_offer = car.tether.target is swing.anchor or is_too_far_to_light
    is_lined_up = is_on_offer and swing.allows(swing.side * direction.cross(offset))
    return not is_lined_up or car.speed < MIN_DARING_SPEED


def way_round(car: HoverCar, goal: Vector, course: Course) -> list[Vector]:
    """The corners of the plain route, from beside the car to a goal beyond the pit."""
    route, first = course.route, car.progress.route_point
    ahead = [route.points[(first + count) % route.count] for count in range(MAX_LEDGE_POINTS)]
    last = ahead.index(min(ahead, key=goal.distance_to))
    return [*ahead[:last:CORNER_EVERY], goal]
