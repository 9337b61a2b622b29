"""A car's way through the checkpoints: stages, laps, and how far round it has got."""

from math import inf

from game.events import Happening
from game.geometry.sweep import segment_enters_box
from game.geometry.vector import ZERO, Vector
from game.level.course import Course
from game.level.gates import Gate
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


class Progress:
    def __init__(self) -> None:
        self.gate_times: list[float] = []  # seconds from "Go!" at which each gate was passed
        self.lap_times: list[float] = []
        self.finish_time: float | None = None
        self.distance = 0.0  # along the route, counting whole laps
        self.away = 0.0  # units from the route
        self.missed_gate = False
        self.backward_for = 0.0  # seconds
        self.first_lap_is_whole = False  # a shorter one sets no record
        self.rescues = 0
        self.rescued_at = -inf
        self._index = 0
        self._searched_at = -inf
        self._lead_in_from: Vector | None = None

    @property
    def gates_passed(self) -> int:
        return len(self.gate_times)

    @property
    def is_on_lead_in(self) -> bool:
        """With no road, the way from the grid to the first gate is not part of the route."""
        return self._lead_in_from is not None

    @property
    def is_wrong_way(self) -> bool:
        return self.backward_for > RACE.wrong_way_after and not self.missed_gate

    @property
    def best_lap(self) -> float | None:
        return min(self.lap_times[0 if self.first_lap_is_whole else 1 :], default=None)

    def next_gate(self, course: Course) -> Gate:
        return course.gates[len(self.gate_times) % len(course.gates)]

    def earned(self, course: Course) -> float:
        """The distance that counts: driving on past a missed gate earns nothing."""
        return min(self.distance, course.gate_distance(len(self.gate_times)))

    def begin(self, course: Course, position: Vector, facing: Vector) -> None:
        if course.road is None:
            self._lead_in_from = position
            self._follow_lead_in(course, position, facing)
            return
        first_gate = course.route.index_at(course.gate_distance(0))
        lap = range(first_gate - course.route.count + 1, first_gate + 1)
        self._index = _nearest_in_sight(course, lap, position, facing, first_gate)
        self._index, self.distance, self.away = course.route.follow(self._index, position)
        self.first_lap_is_whole = self.distance <= course.gate_distance(-1)

    def move_to(self, course: Course, distance: float) -> None:
        self.distance, self._index = distance, course.route.index_at(distance)
        self.missed_gate, self.backward_for = False, 0.0

    def cross_gate(
        self, course: Course, start: Vector, end: Vector, now: float, laps: int
    ) -> tuple[Happening, float] | None:
        """Only the next gate counts, in either direction. `now` is the end of the step."""
        trigger = self.next_gate(course).trigger
        if start.distance_to(trigger.centre) > trigger.radius + start.distance_to(end):
            return None
        fraction = segment_enters_box(start, end, trigger)
        if fraction is None:
            return None
        self.move_to(course, course.gate_distance(self.gates_passed))
        self._lead_in_from = None
        time = now - (1 - fraction) * STEP_SECONDS
        self.gate_times.append(time)
        if stage := self.gates_passed % len(course.gates):
            return Happening.STAGE, stage
        if self.finish_time is not None:
            return None  # a car drives on after the finish, but those laps are not timed
        self.lap_times.append(time - sum(self.lap_times))
        if len(self.lap_times) < laps:
            return Happening.LAP, self.lap_times[-1]
        self.finish_time = time
        return Happening.FINISH, time

    def follow(
        self, course: Course, position: Vector, velocity: Vector, heading: float, now: float
    ) -> None:
        """Measures how far round the car is, and notices if it has gone astray."""
        if self._lead_in_from is not None:
            onward = self._follow_lead_in(course, position, velocity)
        else:
            onward = self._follow_route(course, position, velocity, now)
        took_wrong_turn = course.road is not None and self.away > course.road.widest
        is_astray = took_wrong_turn or velocity.dot(onward) < -BACKWARD_SPEED
        if not is_astray or self._is_making_for_gate(course, position, velocity):
            self.backward_for = 0.0
        elif took_wrong_turn or Vector.from_heading(heading).dot(onward) < 0:
            self.backward_for += STEP_SECONDS
        else:
            self.backward_for += STEP_SECONDS * BACKING_SHARE

    def _is_making_for_gate(self, course: Course, position: Vector, velocity: Vector) -> bool:
        """Heading for the next gate, in plain sight, is right wherever the route may wind."""
        gate = self.next_gate(course).centre
        is_aimed = abs(velocity.angle_to(gate - position)) < AIMED_WITHIN
        return is_aimed and course.terrain.is_clear(position, gate, SIGHT_RADIUS)

    def _follow_route(
        self, course: Course, position: Vector, velocity: Vector, now: float
    ) -> Vector:
        """Gives the way onward."""
        route, gate_distance = course.route, course.gate_distance(len(self.gate_times))
        if (self.backward_for or self.away > STRAYED) and now > self._searched_at + SEARCH_EVERY:
            self._searched_at = now
            first = route.index_at(course.gate_distance(self.gates_passed - 1))
            last = min(route.index_at(gate_distance), self._index + SEARCH_POINTS)
            leg = range(max(first, self._index - SEARCH_POINTS), last + 1)
            self._index = _nearest_in_sight(course, leg, position, velocity, self._index)
        self._index, self.distance, self.away = route.follow(self._index, position)
        is_past = self.distance > gate_distance + RACE.missed_gate_after
        self.missed_gate = is_past and (
            self.missed_gate or not self._is_making_for_gate(course, position, velocity)
        )
        return route.directions[self._index % route.count]

    def _follow_lead_in(self, course: Course, position: Vector, velocity: Vector) -> Vector:
        assert self._lead_in_from is not None
        gate = course.gates[0]
        to_gate = gate.centre - position
        self.away = to_gate.length()
        self.distance = course.gate_distance(0) - self.away
        onward = gate.axis if gate.axis.dot(gate.centre - self._lead_in_from) > 0 else -gate.axis
        is_past = -to_gate.dot(onward) > RACE.missed_gate_after
        self.missed_gate = is_past and (self.missed_gate or self.away < MISSED_WITHIN)
        # Going away from the gate is no mistake if something stands in between.
        is_leaving = velocity.dot(to_gate) < 0
        is_wrong = is_leaving and course.terrain.is_clear(position, gate.centre, SIGHT_RADIUS)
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
