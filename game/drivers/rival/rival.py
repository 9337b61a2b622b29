"""A rival: it follows the waypoints and the speed table, with the same controls as a player."""

from collections.abc import Sequence
from math import atan, sin, tau
from random import Random

from game.controls import IDLE, Controls
from game.drivers.planning.racing_line import racing_line
from game.drivers.planning.speed_table import speed_table
from game.drivers.rival.navigator import Navigator
from game.drivers.rival.steering import thrust_and_steer
from game.drivers.rival.swinger import Swinger
from game.drivers.rival.traffic import (
    Forecast,
    Lanes,
    choose_lane,
    has_torpedo_target,
    moving_obstacles,
    neighbours,
)
from game.drivers.skill import Skill, with_character
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.level.course import Course
from game.tuning import SCATTER, STEP_SECONDS, TORPEDO, WeaponTuning

BEND_LEAD = 0.02  # seconds: the nose must turn this long before the path does
BEND_SPAN = 0.1  # seconds ahead over which it judges whether a bend is tightening
BRAKE_LEAD = 0.13  # seconds ahead at which it reads the speed table
REJOIN_SECONDS = 0.35  # to get back to its lane, at any speed...
REJOIN_DISTANCE = 4.0  # ...plus this many units
STEEPEST_REJOIN = 0.6  # units sideways for each unit forward
WANDER_LENGTH = 170.0  # units for one drift to each side and back
HURT = 70.0  # health below which a repair strip is worth leaving the line for
BURST_SECONDS = 0.6  # the least boost worth starting
CLEAR_RUN = 0.6  # seconds ahead in which no braking may be due, to boost or take a recoil
BOOST_ROOM = 10.0  # u/s below the speed table
SETTLED = 0.2  # radians off course
START_SPREAD = (0.8, 1.2)  # times its usual start delay
CHORD = 1.5  # units each way over which the line's direction is taken, to round off its corners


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
        forecast: Forecast = lambda seconds: [],
    ) -> None:
        self.random, self.has_weapons = random, weapons
        self._forecast = forecast
        self.skill = skill = with_character(skill, car.entrant.name)
        self.line = line = racing_line(course, tether and skill.slings)
        self.speeds = speed_table(line, car.hull, skill.cornering)
        self.ropeless_speeds = speed_table(line, car.hull, skill.cornering, on_rope=False)
        self.navigator, self.swinger = Navigator(course, line, self.speeds), Swinger(line)
        self.controls = IDLE
        self._wait = round(skill.start_delay * random.uniform(*START_SPREAD) / STEP_SECONDS)
        self._wander_phase = random.uniform(0, tau)
        self._reaction = skill.reaction_steps * STEP_SECONDS

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        """Decides afresh only every few steps: that is its reaction time."""
        if self._wait > 0:
            self._wait -= 1
        elif car.can_drive:
            self._wait = self.skill.reaction_steps - 1
            self.controls = self.navigator.recovery(car, self._reaction) or self._race(car, cars)
        if self.swinger.held and self.swinger.should_let_go(car, self.controls.tether):
            self.controls = self.controls._replace(tether=False)
        return self.controls

    def _race(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        on_rope = self.swinger.wants_rope(car, self.navigator.waypoint)
        lanes = self._lanes(car)
        loop, distance = self.line.loop, self.navigator.distance
        others = [
            *neighbours(car, cars, loop, distance),
            *moving_obstacles(car, self._forecast, loop, distance),
        ]
        lane, traffic_speed = choose_lane(lanes, others)
        direction = self._direction(car, lane - lanes.current)

        safe_speed = min(self._table_speed(car, 0.0), self._table_speed(car, BRAKE_LEAD))
        safe_speed = min(safe_speed, traffic_speed)
        spare_speed = min(safe_speed, self._table_speed(car, CLEAR_RUN)) - car.speed
        is_settled = car.tether.is_taut or abs(car.velocity.angle_to(direction)) < SETTLED
        boosts = is_settled and spare_speed > BOOST_ROOM and self._wants_boost(car)
        speed = safe_speed if boosts else min(safe_speed, self.skill.pace * car.hull.top_speed)

        if on_rope:  # the rope does the turning: hold a straight course until it bites
            thrust, steer = thrust_and_steer(car, car.velocity.unit(), speed)
        else:
            thrust, steer = thrust_and_steer(car, direction, speed, *self._bend(car))
        return Controls(
            thrust,
            steer,
            boost=boosts,
            tether=on_rope,
            torpedo=self._dares(car, TORPEDO) and has_torpedo_target(car, cars),
            scatter=is_settled and spare_speed > 2 * SCATTER.recoil and self._dares(car, SCATTER),
        )

    def _table_speed(self, car: HoverCar, seconds: float) -> float:
        table = self.ropeless_speeds if self.swinger.is_in_doubt else self.speeds
        return self.line.value_at(table, self.navigator.distance + car.speed * seconds)

    def _bend(self, car: HoverCar) -> tuple[float, float]:
        """The line's curvature, and how fast that is changing. A swing is entered straight."""
        line, distance = self.line, self.navigator.distance + car.speed * BEND_LEAD
        if self.swinger.is_lining_up:
            return 0.0, 0.0
        now = line.value_at(line.curvatures, distance)
        soon = line.value_at(line.curvatures, distance + car.speed * BEND_SPAN)
        return now, (soon - now) / BEND_SPAN

    def _lanes(self, car: HoverCar) -> Lanes:
        line, here = self.line, self.navigator.waypoint % self.line.loop.count
        current = line.loop.directions[here].cross(car.position - line.loop.points[here])
        left, right = line.room_left[here], line.room_right[here]
        if car.health.points < HURT and here in line.repair_lanes:
            strip = line.repair_lanes[here]
            return Lanes(current, strip, min(left, strip), max(right, strip))
        drift = sin(self._wander_phase + self.navigator.distance * tau / WANDER_LENGTH)
        wander = 0.0 if line.swings[here] else self.skill.wander * drift
        return Lanes(current, clamp(wander, left, right), left, right)

    def _direction(self, car: HoverCar, sideways: float) -> Vector:
        """Along the line, turned a little toward a lane that is so far to the right."""
        loop, distance = self.line.loop, self.navigator.distance
        along = (loop.point_at(distance + CHORD) - loop.point_at(distance - CHORD)).unit()
        slope = sideways / (REJOIN_DISTANCE + car.speed * REJOIN_SECONDS)
        return along.rotated(atan(clamp(slope, -STEEPEST_REJOIN, STEEPEST_REJOIN)))

    def _wants_boost(self, car: HoverCar) -> bool:
        """A burst lasts until the heat that this driver dares, which is never an overheat."""
        if car.boost.is_on:
            return car.boost.heat < self.skill.boost_heat
        is_cool = car.boost.heat < self.skill.boost_heat - BURST_SECONDS
        return is_cool and self.random.random() < self.skill.eagerness * self._reaction

    def _dares(self, car: HoverCar, weapon: WeaponTuning) -> bool:
        if not self.has_weapons or car.recharge[weapon] or not car.is_racing:
            return False
        return self.random.random() < self.skill.aggression * self._reaction
