"""A rival: it steers for the waypoints ahead and follows the speed table, with ordinary controls."""

from collections.abc import Sequence
from math import atan, sin, tau
from random import Random

from game.controls import IDLE, Controls
from game.drivers.detour import CORNER_SPEED, Detour
from game.drivers.racing_line import racing_line
from game.drivers.skill import Skill, with_character
from game.drivers.speed_table import speed_table
from game.drivers.steering import steer_along, throttle_for
from game.drivers.swinger import Swinger
from game.drivers.traffic import choose_lane, has_torpedo_target
from game.drivers.watchdog import Trouble, Watchdog
from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.level.course import Course
from game.tuning import SCATTER, STEP_SECONDS, TORPEDO, WeaponTuning

BEND_LEAD = 0.17  # seconds: the nose must turn this long before the path does
REJOIN_SECONDS = 0.35  # to get back to the line, at any speed...
REJOIN_DISTANCE = 4.0  # ...plus this many units
STRAYED = 9.0  # units from the line, beyond which the way back may be blocked
MISSED_BY = 5.0  # units past a gate
WANDER_LENGTH = 170.0  # units for one drift to each side and back
BURST_SECONDS = 0.8  # the least boost worth starting
CLEAR_RUN = 0.6  # seconds ahead in which no braking may be due, to boost or take a recoil


class Rival:
    def __init__(
        self,
        car: HoverCar,
        course: Course,
        skill: Skill,
        random: Random,
        *,
        tether: bool,
        weapons: bool,
    ) -> None:
        self.course, self.random, self.has_weapons = course, random, weapons
        self.skill = with_character(skill, car.entrant.name)
        self.line = racing_line(course, tether and skill.slings)
        self.speeds = speed_table(course, self.line, car.hull, skill.cornering)
        self.swinger, self.watchdog = Swinger(self.line), Watchdog(course)
        self.waypoint = 0  # keeps counting from lap to lap
        self.detour: Detour | None = None
        self.controls = IDLE
        self._wait = round(self.skill.start_delay * random.uniform(0.8, 1.2) / STEP_SECONDS)
        self._wander_phase = random.uniform(0, tau)
        self._seen: tuple[int, float] | None = None  # gates passed and latest rescue

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        """Decides afresh only every few steps: that is its reaction time."""
        if self._wait > 0:
            self._wait -= 1
        elif not car.is_wrecked:
            self._wait = self.skill.reaction_steps - 1
            self.controls = self._decide(car, cars)
        if self.controls.tether and self.swinger.should_let_go(car):
            self.controls = self.controls._replace(tether=False)
        return self.controls

    def _decide(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        self._find_place(car)
        loop = self.line.loop
        self.waypoint, distance, away = loop.follow(self.waypoint, car.position)
        trouble = self.watchdog.check(car, self.skill.reaction_steps * STEP_SECONDS, self.detour)
        if trouble is Trouble.HOPELESS:
            return Controls(rescue=True)
        if trouble is Trouble.BACKING_OUT:
            self.detour = None
            return self.watchdog.back_out(car)
        if self.detour is not None and self.detour.is_done(car):
            self.detour = None
        if self.detour is None:
            self.detour = self._detour_if_needed(car, distance, away, trouble)
        return self.detour.drive(car) if self.detour else self._follow_line(car, cars, distance)

    def _gate_distance(self, gates_passed: int) -> float:
        laps, gate = divmod(gates_passed, len(self.course.gates))
        return laps * self.line.loop.length + self.line.gate_distances[gate]

    def _find_place(self, car: HoverCar) -> None:
        """After a gate or a rescue, picks the waypoint that matches the car's progress."""
        progress, course = car.progress, self.course
        passed = progress.gates_passed
        if self._seen != (passed, progress.rescued_at):
            self._seen, self.detour = (passed, progress.rescued_at), None
            start, end = course.gate_distance(passed - 1), course.gate_distance(passed)
            share = (progress.distance - start) / max(end - start, 1.0)
            start, end = self._gate_distance(passed - 1), self._gate_distance(passed)
            self.waypoint = self.line.loop.index_at(start + share * max(end - start, 1.0))

    def _detour_if_needed(
        self, car: HoverCar, distance: float, away: float, trouble: Trouble
    ) -> Detour | None:
        course, loop = self.course, self.line.loop
        gate, at_gate = (
            car.progress.next_gate(course),
            self._gate_distance(car.progress.gates_passed),
        )
        if car.progress.is_on_lead_in:
            # Each car keeps to its own side of the gate, so that the grid does not funnel.
            lane = clamp(gate.axis.cross(car.position - gate.centre), -3.5, 3.5)
            goal = gate.centre + gate.axis.right() * lane
            if not course.terrain.is_clear(loop.point_at(at_gate), goal):
                goal = loop.point_at(at_gate)
            speed = self.speeds[loop.index_at(at_gate + MISSED_BY) % loop.count]
            return Detour(car.position, goal, course, min(speed, self._top_speed(car)))
        if distance > at_gate + MISSED_BY:
            return Detour(car.position, loop.point_at(at_gate), course, CORNER_SPEED)
        if trouble is Trouble.FREED or away > STRAYED:
            rejoin = min(distance + STRAYED, at_gate)
            if not course.terrain.is_clear(car.position, loop.point_at(rejoin)):
                self.waypoint = loop.index_at(rejoin)
                return Detour(car.position, loop.point_at(rejoin), course, CORNER_SPEED)
        return None

    def _top_speed(self, car: HoverCar) -> float:
        return self.skill.pace * car.hull.top_speed

    def _follow_line(self, car: HoverCar, cars: Sequence[HoverCar], distance: float) -> Controls:
        line, loop, speed = self.line, self.line.loop, car.speed
        here = self.waypoint % loop.count
        soon = loop.index_at(distance + speed * BEND_LEAD) % loop.count
        along = (loop.point_at(distance + 1.5) - loop.point_at(distance - 1.5)).unit()
        offset = loop.directions[here].cross(car.position - loop.points[here])
        swings = self.swinger.wants_rope(car, self.waypoint)
        curvature = 0.0 if swings else line.curvatures[soon]

        left, right = line.room_left[here], line.room_right[here]
        wander = self.skill.wander * sin(self._wander_phase + distance * tau / WANDER_LENGTH)
        lanes = (offset, clamp(wander, left, right), left, right)
        lane, traffic_speed = choose_lane(car, cars, along, line.curvatures[here], lanes)
        direction = along.rotated(
            atan((lane - offset) / (REJOIN_DISTANCE + speed * REJOIN_SECONDS))
        )

        table_speed = min(self.speeds[here], self.speeds[soon])
        if line.swings[soon] and not swings and self.swinger.is_too_late(self.waypoint):
            table_speed = min(table_speed, CORNER_SPEED * 2)
        wanted_speed = min(table_speed, traffic_speed, self._top_speed(car))
        later = loop.index_at(distance + speed * CLEAR_RUN) % loop.count
        spare_speed = min(table_speed, traffic_speed, self.speeds[later]) - speed
        is_settled = abs(car.velocity.angle_to(direction)) < 0.2 or car.tether.is_taut
        return Controls(
            thrust=throttle_for(car, along, wanted_speed),
            steer=0.0
            if swings and self.swinger.is_swinging(car)
            else steer_along(car, direction, curvature),
            boost=is_settled and spare_speed > 6 and speed < wanted_speed and self._has_boost(car),
            tether=swings,
            torpedo=self._dares(car, TORPEDO) and has_torpedo_target(car, cars),
            scatter=is_settled and spare_speed > SCATTER.recoil and self._dares(car, SCATTER),
        )

    def _has_boost(self, car: HoverCar) -> bool:
        limit = self.skill.boost_heat
        return car.boost.heat < (limit if car.boost.is_on else limit - BURST_SECONDS)

    def _dares(self, car: HoverCar, weapon: WeaponTuning) -> bool:
        if not self.has_weapons or car.recharge[weapon] or car.progress.finish_time is not None:
            return False
        chance = self.skill.aggression * self.skill.reaction_steps * STEP_SECONDS
        return self.random.random() < chance
