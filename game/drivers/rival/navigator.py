"""Keeps a rival's place on its line, and gets it back there when it has strayed."""

from game.controls import IDLE, Controls
from game.drivers.planning.racing_line import PlannedSwing, RacingLine
from game.drivers.rival.detour import CORNER_SPEED, Detour
from game.drivers.rival.pit_sense import must_go_round, way_round
from game.drivers.rival.watchdog import Trouble, Watchdog
from game.entities.hazards.pits import is_falling
from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.level.course import Course

STRAYED = 9.0  # units from the line, beyond which the way back may be blocked
MISSED_BY = 5.0  # units past a gate
PAST_A_DARE = 4  # waypoints after the release, to which it drives round a pit
GATE_LANE = 4.0  # units to each side of the first gate's middle
MIN_LEG = 1.0  # units between two gates, so that a share of a leg is never a division by zero
ALIGNMENT_EXPONENT = 4  # more slows a car that meets the line at an angle more


class Navigator:
    """Keeps track of which waypoint a rival has reached, and leads it back when it strays."""

    def __init__(self, course: Course, line: RacingLine, speeds: list[float]) -> None:
        self.course, self.line, self.speeds = course, line, speeds
        self.waypoint = 0  # keeps counting from lap to lap, and so does the distance
        self.distance = 0.0
        self._away = 0.0  # units from the line
        self.detour: Detour | None = None
        self._watchdog = Watchdog(course)
        self._seen: tuple[int, float] | None = None  # gates passed and latest rescue

    def advance_waypoint(self, car: HoverCar) -> None:
        """Moves on to the next waypoint once the car is level with it."""
        self._catch_up(car)
        loop = self.line.loop
        self.waypoint, self.distance, self._away = loop.follow(self.waypoint, car.position)

    def recovery(self, car: HoverCar, seconds: float) -> Controls | None:
        """Gives controls only if the car cannot simply follow the line."""
        if is_falling(car):
            return IDLE
        if car.tether.is_out and self._dare():
            return None  # any other controls would let go of the rope
        trouble = self._watchdog.check(car, seconds, self.detour)
        if trouble is Trouble.HOPELESS:
            return Controls(rescue=True)
        if trouble is Trouble.BACKING_OUT:
            self.detour = None
            return self._watchdog.back_out(car)
        if self.detour is None or self.detour.is_done(car):
            has_strayed = self._away > STRAYED or trouble is Trouble.FREED
            self.detour = self._detour_if_needed(car, has_strayed)
        return self.detour.drive(car) if self.detour else None

    def _dare(self) -> PlannedSwing | None:
        """The swing over a pit that it is coming to, or is in."""
        planned = self.line.swings[self.waypoint % self.line.loop.count]
        return planned if planned and planned.swing.is_dare else None

    def gate_along_line(self, gates_passed: int) -> float:
        """How far along the line, counting whole laps, the next gate is."""
        laps, gate = divmod(gates_passed, len(self.course.gates))
        return laps * self.line.loop.length + self.line.gate_distances[gate]

    def _catch_up(self, car: HoverCar) -> None:
        """After a gate or a rescue, picks the waypoint that matches the car's progress."""
        progress, course = car.progress, self.course
        passed = progress.gates_passed
        if self._seen != (passed, progress.rescued_at):
            self._seen, self.detour = (passed, progress.rescued_at), None
            route_start = course.gate_distance(passed - 1)
            route_leg = max(course.gate_distance(passed) - route_start, MIN_LEG)
            share = (progress.distance - route_start) / route_leg
            line_start = self.gate_along_line(passed - 1)
            line_leg = max(self.gate_along_line(passed) - line_start, MIN_LEG)
            self.waypoint = self.line.loop.index_at(line_start + share * line_leg)

    def _detour_if_needed(self, car: HoverCar, has_strayed: bool) -> Detour | None:
        course, loop = self.course, self.line.loop
        at_gate = self.gate_along_line(car.progress.gates_passed)
        if car.progress.is_on_lead_in:
            return self._lead_in(car, at_gate)
        if self.distance > at_gate + MISSED_BY:
            return Detour(car.position, [loop.point_at(at_gate)], course, CORNER_SPEED)
        dare = self._dare()
        if dare and not car.is_airborne and (has_strayed or must_go_round(car, dare, course)):
            points_left = (dare.release + PAST_A_DARE - self.waypoint) % loop.count
            rejoin = min(loop.distance_of(self.waypoint + points_left), at_gate)
            self.waypoint = loop.index_at(rejoin)
            way = way_round(car, loop.point_at(rejoin), course)
            return Detour(car.position, way, course, CORNER_SPEED)
        if has_strayed:
            rejoin = min(self.distance + STRAYED, at_gate)
            if not course.terrain.is_clear(car.position, loop.point_at(rejoin)):
                self.waypoint = loop.index_at(rejoin)
                return Detour(car.position, [loop.point_at(rejoin)], course, CORNER_SPEED)
        return None

    def _lead_in(self, car: HoverCar, at_gate: float) -> Detour:
        """From the grid to the first gate, by the way that was planned for the nearest slot."""
        course, loop, position = self.course, self.line.loop, car.position
        gate, is_clear = course.gates[0], course.terrain.is_clear
        way = list(min(course.slots, key=lambda slot: position.distance_to(slot.position)).way)
        in_sight = [index for index, corner in enumerate(way) if is_clear(position, corner)]
        way = way[max(in_sight, default=0) :]
        # Each car keeps to its own side of the gate, so that the grid does not funnel.
        last_corner = [position, *way][-2]
        lane = clamp(gate.axis.cross(last_corner - gate.centre), -GATE_LANE, GATE_LANE)
        in_lane = gate.centre + gate.axis.right() * lane
        if is_clear(way[-1], in_lane) and is_clear(last_corner, in_lane):
            way[-1] = in_lane
        # The less it is heading the way that the line goes on, the more slowly it must arrive.
        onward = at_gate + MISSED_BY
        alignment = max(0.0, loop.direction_at(onward).dot((way[-1] - last_corner).unit()))
        speed = self.speeds[loop.segment_at(onward)] * alignment**ALIGNMENT_EXPONENT
        return Detour(position, way, course, max(speed, CORNER_SPEED))
