"""A rival: it follows the waypoints and the speed table, with the same controls as a player.

It does not steer at a waypoint. `_direction` gives the way that the line runs at its waypoint,
turned a little toward its lane, and steering.py works the controls to travel that way.
"""

from collections.abc import Sequence
from math import atan, inf, sin, tau
from random import Random

from game.controls import IDLE, Controls
from game.drivers.characters import CHARACTERS, PLAIN
from game.drivers.planning.racing_line import racing_line
from game.drivers.planning.speed_table import speed_table
from game.drivers.rival.crane_swinger import CraneSwinger
from game.drivers.rival.lookout import Lookout, Place
from game.drivers.rival.mistakes import WOBBLE_SECONDS, Nerves
from game.drivers.rival.navigator import Navigator
from game.drivers.rival.steering import thrust_and_steer
from game.drivers.rival.swinger import Swinger
from game.drivers.rival.tactics import Situation, tactical_lane
from game.drivers.rival.traffic import (
    Lanes,
    choose_lane,
    has_torpedo_target,
    neighbours,
)
from game.drivers.skill import QUICKEST, SLOWEST, PacePlan, skill_at
from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.level.course import Course
from game.tuning import SCATTER, STEP_SECONDS, TORPEDO, TOW, WeaponTuning

BEND_LEAD = 0.02  # seconds: the nose must turn this long before the path does
BEND_SPAN = 0.1  # seconds ahead over which it judges whether a bend is tightening
BRAKE_LEAD = 0.13  # seconds ahead at which it reads the speed table
REJOIN_SECONDS = 0.35  # to get back to its lane, at any speed...
REJOIN_DISTANCE = 4.0  # ...plus this many units
STEEPEST_REJOIN = 0.6  # units sideways for each unit forward
WANDER_LENGTH = 170.0  # units for one drift to each side and back
LINE_SPREAD = 2.5  # units off the racing line, for the tightest or the widest character
FULL_BEND = 0.02  # radians a unit: the curvature at which that offset is whole
HURT = 70.0  # health below which a repair strip is worth leaving the line for
BURST_SECONDS = 0.6  # the least boost worth starting
CLEAR_RUN = 0.6  # seconds ahead in which no braking may be due, to boost or take a recoil
BOOST_ROOM = 10.0  # u/s below the speed table
TOW_ROOM = 8.0  # u/s below the speed table, all through a tow
TOW_EAGERNESS = 2.0  # chance in a second of taking a tow that is on offer
SETTLED = 0.2  # radians off course
LAUNCH_SECONDS = 3.0  # for which even a timid driver is flat out, as any player would be
SHELTERING = 0.6  # times the thrust that it spares anyway: how much it eases off in a slipstream
START_SPREAD = (0.8, 1.2)  # times its usual start delay
CHORD = 1.5  # units each way over which the line's direction is taken, to round off its corners
DARING = 0.9  # a driver that takes a smaller share of its swings goes round the pits
PACE_STEP = 0.01  # a smaller change of pace is not worth a new speed table
MAX_AIM_ERROR = 0.36  # radians by which a release may miss the best heading
WOBBLE_ANGLE = 0.16  # radians to each side of its course
WOBBLE_THROTTLE = 0.25


class Rival:
    """A computer driver. Its skill says how well it drives, and its character in what way."""

    def __init__(
        self,
        car: HoverCar,
        course: Course,
        plan: PacePlan,
        random: Random,
        *,
        laps: int,
        tether: bool,
        weapons: bool,
        lookout: Lookout | None = None,
        always_swings: bool = False,
    ) -> None:
        self.character = character = CHARACTERS.get(car.entrant.name, PLAIN)
        self.plan = plan._replace(fade=plan.fade + character.fade)
        self.skill = skill = skill_at(plan.pace)
        self.random = random
        self.has_weapons = weapons
        self.always_swings = always_swings
        self.line = line = racing_line(course, tether, dares=skill.swinging >= DARING)
        self.speeds = speed_table(line, car.hull, skill.cornering)
        self.ropeless_speeds = speed_table(line, car.hull, skill.cornering, on_rope=False)
        self.navigator = Navigator(course, line, self.speeds)
        self.nerves = Nerves(skill.mistakes * character.nerves, random)
        self.swinger = Swinger(line, course, self._tries_swing, self._release_error)
        self.crane_swinger = CraneSwinger(self.navigator, self._release_error)
        self.controls = IDLE
        self.lookout = lookout or Lookout()
        self._race_length = laps * line.loop.length  # units
        start_delay = skill.start_delay * character.start * random.uniform(*START_SPREAD)
        self._wait = round(start_delay / STEP_SECONDS)  # steps until the next decision
        self._reaction_steps = round(skill.reaction / STEP_SECONDS)
        self._reaction = self._reaction_steps * STEP_SECONDS
        self._raced_for = 0.0  # seconds
        self._courage = random.random()  # it tries a swing each time that this reaches 1
        self._wander_phase = random.uniform(0, tau)

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        """Decides afresh only every few steps: that is its reaction time."""
        if self.crane_swinger.is_swinging:
            self.controls = self.crane_swinger.drive(car)
        elif self._wait > 0:
            self._wait -= 1
        elif car.can_drive:
            self._wait = self._reaction_steps - 1
            self.navigator.advance_waypoint(car)
            recovery = self.navigator.recovery(car, self._reaction)  # None unless it is in trouble
            self.controls = self._race(car, cars) if recovery is None else recovery
        if self.swinger.held and self.swinger.should_let_go(car, self.controls.tether):
            self.controls = self.controls._replace(tether=False)
        return self.controls

    def _race(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        """One decision: which lane, how fast, and which buttons.

        Alone on the road it comes to this: `_table_speed` says how fast, `_direction` says which
        way, and `thrust_and_steer` turns the two into controls.
        """
        self._raced_for += self._reaction
        self._follow_pace_plan(car)
        on_rope = self.swinger.wants_rope(car, self.navigator.waypoint)
        if not on_rope and self.skill.swinging >= DARING:
            self.crane_swinger.consider(car, cars, self.speeds, self.skill.throttle)
            if self.crane_swinger.is_swinging:
                return self.crane_swinger.drive(car)
        loop, distance = self.line.loop, self.navigator.distance
        others = neighbours(car, cars, loop, distance)
        situation = Situation.among(others)
        self.nerves.update(situation.pursuer is not None and car.is_racing, self._reaction)
        lanes = self._lanes(car, situation)
        speed = min(self._table_speed(car, 0.0), self._table_speed(car, BRAKE_LEAD))
        place = Place(self.line, distance, lanes, speed, self.skill.throttle)
        if not self.line.swings[self.navigator.waypoint % loop.count]:
            lanes = self.lookout.fetch(car, place, self.has_weapons)
        lane, traffic_speed = choose_lane(lanes, car.speed, others)
        lane, safe_speed = self.lookout.dodge(car, place, lane)
        direction = self._direction(car, lane - lanes.current)

        speed = min(speed, safe_speed)
        if car.tow.hooked is None:  # a tow steers round the car ahead by itself
            speed = min(speed, traffic_speed)
        spare_speed = min(speed, self._table_speed(car, CLEAR_RUN)) - car.speed
        is_settled = car.tether.is_taut or abs(car.velocity.angle_to(direction)) < SETTLED
        boosts = is_settled and spare_speed > BOOST_ROOM and self._wants_boost(car)

        throttle = self._throttle(car)
        if self.nerves.wobble_left and not on_rope:
            phase = tau * self.nerves.wobble_left / WOBBLE_SECONDS
            direction = direction.rotated(WOBBLE_ANGLE * sin(phase))
            throttle = WOBBLE_THROTTLE
        if on_rope:  # the rope does the turning: hold a straight course until it bites
            thrust, steer = thrust_and_steer(car, car.velocity.unit(), speed, throttle=throttle)
        else:
            thrust, steer = thrust_and_steer(car, direction, speed, *self._bend(car), throttle)
        return Controls(
            thrust,
            steer,
            boost=boosts,
            tether=on_rope or self._wants_tow(car),
            torpedo=self._fires(car, TORPEDO) and has_torpedo_target(car, cars),
            scatter=is_settled and spare_speed > 2 * SCATTER.recoil and self._fires(car, SCATTER),
        )

    def _throttle(self, car: HoverCar) -> float:
        """The share of its thrust that it uses to gain speed."""
        throttle = self.skill.throttle
        if self._raced_for < LAUNCH_SECONDS or throttle >= 1:
            return inf
        if self.plan.is_sheltering and car.drafting is not None:
            # Otherwise a pack of timid drivers would be as quick as a bold one on its own.
            return throttle * (1 - SHELTERING * (1 - throttle))
        return throttle

    def _table_speed(self, car: HoverCar, seconds: float) -> float:
        """The speed table's entry for where the car will be, so long from now."""
        table = self.ropeless_speeds if self.swinger.is_in_doubt else self.speeds
        return self.line.loop.value_at(table, self.navigator.distance + car.speed * seconds)

    def _follow_pace_plan(self, car: HoverCar) -> None:
        pace = self.plan.pace_after(clamp(self.navigator.distance / self._race_length, 0.0, 1.0))
        pace = clamp(pace, SLOWEST.pace, QUICKEST.pace)
        if abs(pace - self.skill.pace) > PACE_STEP:
            self.skill = skill_at(pace)
            self.speeds = speed_table(self.line, car.hull, self.skill.cornering)
            self.ropeless_speeds = speed_table(self.line, car.hull, self.skill.cornering, False)

    def _tries_swing(self) -> bool:
        """A timid driver swings at every second or third chance, spread evenly to keep its pace."""
        self._courage += 1 if self.always_swings else self.skill.swinging
        if self._courage < 1:
            return False
        self._courage -= 1
        return True

    def _release_error(self, turning_rate: float) -> float:
        """The seconds by which it will miss the best moment of a swing."""
        spread = self.skill.timing * self.character.timing
        error = self.random.gauss(0.0, spread) + self.nerves.fumble()
        # A tight swing turns so fast that the usual error would aim the car at the wall.
        return clamp(error, -MAX_AIM_ERROR / turning_rate, MAX_AIM_ERROR / turning_rate)

    def _bend(self, car: HoverCar) -> tuple[float, float]:
        """The line's curvature, and how fast that is changing. A swing is entered straight."""
        line, distance = self.line, self.navigator.distance + car.speed * BEND_LEAD
        if self.swinger.is_lining_up:
            return 0.0, 0.0
        now = line.loop.value_at(line.curvatures, distance)
        soon = line.loop.value_at(line.curvatures, distance + car.speed * BEND_SPAN)
        return now, (soon - now) / BEND_SPAN

    def _lanes(self, car: HoverCar, situation: Situation) -> Lanes:
        line, here = self.line, self.navigator.waypoint % self.line.loop.count
        current = line.loop.directions[here].cross(car.position - line.loop.points[here])
        left, right = line.room_left[here], line.room_right[here]
        if car.health.points < HURT and here in line.repair_lanes:
            strip = line.repair_lanes[here]
            return Lanes(current, strip, min(left, strip), max(right, strip))
        width = self.character.line * LINE_SPREAD
        if planned := line.swings[here]:
            wanted = -planned.swing.side * width  # outward, for a wider swing
        else:
            drift = sin(self._wander_phase + self.navigator.distance * tau / WANDER_LENGTH)
            wanted = self.skill.wander * self.character.wander * drift
            wanted -= width * clamp(line.curvatures[here] / FULL_BEND, -1.0, 1.0)
            wanted = tactical_lane(wanted, situation, self.character)
        return Lanes(current, clamp(wanted, left, right), left, right)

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
        if car.boost.heat >= self.skill.boost_heat - BURST_SECONDS:
            return False
        return self._takes_chance(self.skill.eagerness * self.character.boosting)

    def _wants_tow(self, car: HoverCar) -> bool:
        """It takes a tow only on a clear run, and lets go when a bend calls for braking."""
        if car.tow.hooked is not None:
            return self._table_speed(car, 2 * BRAKE_LEAD) > car.speed
        if car.tow.lit is None or self.controls.tether:
            return False
        slowest = min(self._table_speed(car, TOW.seconds * part) for part in (0.3, 0.6, 1.0))
        is_clear = slowest > car.speed + TOW_ROOM
        return is_clear and self._takes_chance(TOW_EAGERNESS * self.character.towing)

    def _fires(self, car: HoverCar, weapon: WeaponTuning) -> bool:
        if not self.has_weapons or car.recharge[weapon] or not car.is_racing:
            return False
        return self._takes_chance(self.skill.aggression * self.character.shooting)

    def _takes_chance(self, chance_in_a_second: float) -> bool:
        return self.random.random() < chance_in_a_second * self._reaction
