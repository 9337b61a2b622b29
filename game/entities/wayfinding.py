"""How far round the lap is a car, and has it missed a gate or gone the wrong way?"""

from game.entities.hover_car import HoverCar
from game.geometry.vector import ZERO, Vector
from game.level.course import Course
from game.tuning import RACE, STEP_SECONDS

BACKWARD_SPEED = 6.0  # u/s against the route that counts as going the wrong way
BACKING_SHARE = 0.2  # of the time counts while the nose points onward: rebounding, or backing out
AIMED_WITHIN = 0.8  # radians
STRAYED = 22.0  # units from the route, beyond which another part of it may be the nearer
SEARCH_POINTS = 100  # route points each way that are searched for that part
SEARCH_EVERY = 0.2  # seconds
FACING_BONUS = 10.0  # units nearer that a stretch counts if the car is going its way
SIGHT_RADIUS = 0.1  # units
MISSED_WITHIN = 40.0  # units from the first gate, for a car that is not yet on the route


def locate_on_grid(car: HoverCar, course: Course) -> None:
    progress, route, position = car.progress, course.route, car.position
    slot = min(course.slots, key=lambda slot: position.distance_to(slot.position))
    if course.road is None and not slot.is_on_route:
        progress.lead_in_from = position
        _follow_lead_in(car, course, position)
        return
    first_gate = route.index_at(course.gate_distance(0))
    # The whole grid is on the pole's lap, even if its tail reaches back through the first gate.
    pole = course.slots[0]
    at_pole = _nearest_in_lap(course, first_gate, pole.position, Vector.from_heading(pole.heading))
    last = min(first_gate, at_pole + route.count // 2)
    nearest = _nearest_in_lap(course, last, position, car.nose)
    progress.route_point, progress.distance, progress.away = route.follow(nearest, position)
    progress.first_lap_is_whole = progress.distance <= course.gate_distance(-1)
    progress.coverage.start_lap(head_start=progress.distance)


def _nearest_in_lap(course: Course, last: int, position: Vector, facing: Vector) -> int:
    """Among the lap of route points that ends with `last`."""
    lap = range(last - course.route.count + 1, last + 1)
    return _nearest_in_sight(course, lap, position, facing, last)


def locate(car: HoverCar, course: Course, now: float) -> None:
    """Called after each step."""
    progress = car.progress
    if progress.lead_in_from is not None:
        onward = _follow_lead_in(car, course, progress.lead_in_from)
    else:
        onward = _follow_route(car, course, now)
    took_wrong_turn = course.road is not None and progress.away > course.road.widest
    onward_speed = car.velocity.dot(onward)
    is_astray = took_wrong_turn or onward_speed < -BACKWARD_SPEED
    if not took_wrong_turn and onward_speed > 0:
        progress.has_cut_course = False
    if not is_astray or _is_making_for_gate(car, course):
        progress.backward_for = 0.0
    elif took_wrong_turn or car.nose.dot(onward) < 0:
        progress.backward_for += STEP_SECONDS
    else:
        progress.backward_for += STEP_SECONDS * BACKING_SHARE


def _is_making_for_gate(car: HoverCar, course: Course) -> bool:
    """Heading for the next gate, in plain sight, is right if the gate is going to count."""
    progress = car.progress
    gate = progress.next_gate(course).centre
    is_aimed = abs(car.velocity.angle_to(gate - car.position)) < AIMED_WITHIN
    if not is_aimed or not course.terrain.is_clear(car.position, gate, SIGHT_RADIUS):
        return False
    return not progress.would_cut_course(course, course.gate_distance(progress.gates_passed))


def _follow_route(car: HoverCar, course: Course, now: float) -> Vector:
    """Gives the way onward."""
    progress, route, position = car.progress, course.route, car.position
    point, at_gate = progress.route_point, course.gate_distance(len(progress.gate_times))
    may_be_lost = progress.backward_for or progress.away > STRAYED
    if may_be_lost and now > progress.searched_at + SEARCH_EVERY:
        progress.searched_at = now
        at_last_gate = course.gate_distance(progress.gates_passed - 1)
        first = max(route.index_at(at_last_gate), point - SEARCH_POINTS)
        last = min(route.index_at(at_gate), point + SEARCH_POINTS)
        found = _nearest_in_sight(course, range(first, last + 1), position, car.velocity, point)
        if found < point or not progress.would_cut_course(course, route.distance_of(found)):
            point = found
    progress.route_point, progress.distance, progress.away = route.follow(point, position)
    progress.coverage.visit(course, progress.distance, progress.away)
    if progress.away > STRAYED:
        progress.coverage.visit_nearest(course, position)
    # Far outside a bend the distance hardly grows, however far the car goes.
    allowance = 0.0 if progress.away > STRAYED else RACE.missed_gate_after
    if progress.distance <= at_gate + allowance:
        progress.missed_gate = False
    elif not progress.missed_gate:
        progress.missed_gate = not _is_making_for_gate(car, course)
    return route.directions[progress.route_point % route.count]


def _follow_lead_in(car: HoverCar, course: Course, start: Vector) -> Vector:
    """Gives the way onward, or ZERO if any way will do."""
    progress, gate = car.progress, course.gates[0]
    to_gate = gate.centre - car.position
    progress.away = to_gate.length()
    progress.distance = course.gate_distance(0) - progress.away
    through = gate.axis if gate.axis.dot(gate.centre - start) > 0 else -gate.axis
    is_past = -to_gate.dot(through) > RACE.missed_gate_after
    progress.missed_gate = is_past and (progress.missed_gate or progress.away < MISSED_WITHIN)
    # Going away from the gate is no mistake if something stands in between.
    is_leaving = car.velocity.dot(to_gate) < 0
    is_wrong = is_leaving and course.terrain.is_clear(car.position, gate.centre, SIGHT_RADIUS)
    return to_gate.unit() if is_wrong else ZERO


def _nearest_in_sight(
    course: Course, indexes: range, position: Vector, facing: Vector, fallback: int
) -> int:
    route = course.route

    def remoteness(index: int) -> float:
        here = index % route.count
        bonus = FACING_BONUS if facing.dot(route.directions[here]) > 0 else 0.0
        return position.distance_to(route.points[here]) - bonus

    best = min([fallback, *indexes], key=remoteness)
    if abs(best - fallback) <= 1:
        return best
    in_sight = course.terrain.is_clear(position, route.points[best % route.count], SIGHT_RADIUS)
    return best if in_sight else fallback
