"""A car's way through the checkpoints: its stages, its laps and their times."""

from math import dist, inf

from game.entities.coverage import Coverage
from game.geometry.collision import point_in_box
from game.geometry.shapes import Box
from game.geometry.sweep import segment_enters_box
from game.geometry.vector import Vector, clamp
from game.level.course import Course
from game.level.gates import Gate
from game.tuning import RACE, STEP_SECONDS


class Progress:
    """How far round the race one car has got. Its stages are the gates that it has passed."""

    def __init__(self) -> None:
        self.gate_times: list[float] = []  # seconds from "Go!" at which each gate was passed
        self.lap_times: list[float] = []
        self.finish_time: float | None = None
        self.first_lap_is_whole = False  # a shorter one sets no record
        self.rescues = 0
        self.falls = 0  # into pits; each ends in a rescue
        self.rescued_at = -inf
        # Between gates, wayfinding.py keeps the rest up to date.
        self.distance = 0.0  # along the route, counting whole laps
        self.route_point = 0  # the one just behind that distance
        self.away = 0.0  # units from the route
        self.missed_gate = False
        self.has_cut_course = False  # it came to its next gate by skipping most of the road
        self.coverage = Coverage()
        self.backward_for = 0.0  # seconds
        self.searched_at = -inf  # when it last looked for a nearer part of the route
        self.lead_in_from: Vector | None = None

    @property
    def gates_passed(self) -> int:
        return len(self.gate_times)

    @property
    def is_on_lead_in(self) -> bool:
        """With no road, the way from the grid to the first gate is not part of the route."""
        return self.lead_in_from is not None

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

    def would_cut_course(self, course: Course, distance: float) -> bool:
        """Whether arriving at this distance now would leave most of the lap's road undriven."""
        laps_done = self.gates_passed // len(course.gates)
        return self.coverage.skips_too_much(course, distance - laps_done * course.route.length)

    def move_to(self, course: Course, distance: float) -> None:
        self.distance, self.route_point = distance, course.route.index_at(distance)
        self.missed_gate, self.has_cut_course, self.backward_for = False, False, 0.0

    def cross_gate(self, course: Course, start: Vector, end: Vector, now: float) -> bool:
        """Counts the next gate if this step's move passes it, in either direction.

        `now` is the time at the end of the step.
        """
        gap = self.next_gate(course).trigger  # the box between the gate's two struts
        if dist(start, gap.centre) > gap.radius + dist(start, end):
            return False  # nowhere near
        if not point_in_box(_deepest_point(start, end, gap), gap):
            return False
        at_gate = course.gate_distance(self.gates_passed)
        if self.would_cut_course(course, at_gate):
            self.has_cut_course = True
            return False
        self.move_to(course, at_gate)
        self.lead_in_from = None
        # Timing the crossing within the step tells apart two cars that pass in the same one.
        fraction = segment_enters_box(start, end, gap) or 0.0
        self.gate_times.append(now - (1 - fraction) * STEP_SECONDS)
        if self.gates_passed % len(course.gates) == 0:
            self.coverage.start_lap()
        return True

    def complete_lap(self) -> float:
        """Times the lap that the latest gate has ended."""
        self.lap_times.append(self.gate_times[-1] - sum(self.lap_times))
        return self.lap_times[-1]


def _deepest_point(start: Vector, end: Vector, gap: Box) -> Vector:
    """The point of a move nearest to the line between the struts. A fast car could skip the box."""
    before, after = gap.to_local(start).z, gap.to_local(end).z
    if before == after:
        return end
    # The distance from that line goes evenly from `before` to `after`. This is where it is 0.
    fraction = before / (before - after)
    return start.lerp(end, clamp(fraction, 0.0, 1.0))
