"""A modelled beginner: keys only, a quarter of a second late, with a noisy aim.

It steers for the middle of the road, never boosts or shoots, and knows nothing of the racing line.
Where a pit takes part of the road, it steers for the middle of what is left.
Like a person, it allows for the keys that it has pressed but not yet seen the effect of.
"""

from collections import deque
from itertools import groupby
from math import radians, sqrt
from random import Random

import numpy as np

from game.controls import IDLE, Controls
from game.geometry.loop import Loop
from game.geometry.vector import turn_between
from game.level.planning.guides import road_direction
from game.level.polyline import blurred, to_vectors
from game.tuning import STEP_SECONDS

LATE = 0.25  # seconds
SHORTEST_TAP = 5  # steps
AIM_NOISE = radians(4)  # standard deviation
AIM_MEMORY = 0.5  # seconds for which an error of aim persists
LOOK_AHEAD = 0.5  # seconds...
LOOK_DISTANCE = 8.0  # ...plus this many units
CLOSE_ENOUGH = radians(7)  # off target, for leaving the steering keys alone
SLIDE_ALLOWANCE = 0.6  # share of the error in its travel by which it points the nose further
LIFT_OFF = radians(50)  # off target, for letting go of the thrust
FELT_TURN = 0.8  # share of a key's full turning rate that it expects from a press
TIMING_ERROR = 0.12  # seconds either way, on pressing and releasing the tether
PRESS_BEFORE = 0.22  # seconds before it draws level with a post
EXIT_AHEAD = 35.0  # units along the road to the point that it lets go toward
MIN_SWING = radians(45)
ACROSS = np.linspace(-1, 1, 41)  # shares of the road's half-width at which it looks for ground
SWERVE_POINTS = 6  # road points each way over which it moves across to a ledge


def middle_of_ground(course):
    """The middle of the widest strip of road that pits leave; the route, if they leave none."""
    road = course.road
    across = -1j * road.tangents * road.half_widths
    shares = np.zeros(len(road.points))
    for index in range(len(shares)) if course.pits else ():
        probes = to_vectors(road.points[index] + across[index] * ACROSS)
        is_ground = [not course.terrain.chasms.contain(probe) for probe in probes]
        runs = groupby(zip(ACROSS, is_ground, strict=True), key=lambda probe: probe[1])
        strips = [[share for share, _ in run] for on_ground, run in runs if on_ground]
        if not strips:
            return course.route
        shares[index] = np.mean(max(strips, key=len))
    middle = road.points + across * blurred(shares, SWERVE_POINTS)
    return Loop(to_vectors(middle[:: road_direction(course.gates, road.length)]))


class Beginner:
    def __init__(self, course, seed, *, tether=False, late=LATE, noise=AIM_NOISE):
        self.random, self.slings = Random(seed), tether
        self.middle = course.route if course.road is None else middle_of_ground(course)
        self.index = None
        self.late, self.noise, late_steps = late, noise, round(late / STEP_SECONDS)
        self.seen = deque(maxlen=late_steps + 1)
        self.pressed = deque([0.0] * late_steps, maxlen=late_steps)
        self.keys, self.steps, self.aim_error = IDLE, 0, 0.0
        self.is_holding, self.last_post = False, None
        self.lateness = self._timing_error()

    def drive(self, car, cars):
        self.seen.append((car.position, car.velocity, car.heading))
        fading = STEP_SECONDS / AIM_MEMORY
        self.aim_error += self.random.gauss(0, self.noise * sqrt(2 * fading))
        self.aim_error *= 1 - fading
        if self.steps % SHORTEST_TAP == 0:
            self.keys = self._choose_keys(car.hull)
        self.steps += 1
        if self.slings and self._is_time_to_switch(car):
            self.is_holding, self.lateness = not self.is_holding, self._timing_error()
        keys = Controls(thrust=1.0, tether=True) if self.is_holding else self.keys
        # A swing turns the car as a key would, and it expects that too.
        rope_turn = car.previous_heading - car.heading if car.tether.is_taut else 0.0
        self.pressed.append(keys.steer * FELT_TURN * car.hull.turn_rate * STEP_SECONDS - rope_turn)
        return keys

    def _choose_keys(self, hull):
        position, velocity, heading = self.seen[0]
        turned = sum(self.pressed)
        position += velocity.rotated(turned / 4) * self.late
        velocity = velocity.rotated(turned / 2)
        ahead = LOOK_DISTANCE + velocity.length() * LOOK_AHEAD
        aim = (self._middle_ahead(position, ahead) - position).rotated(self.aim_error)
        drift = velocity.angle_to(aim) if velocity.dot(aim) > 0 and velocity.length() > 10 else 0
        error = turn_between(heading + turned, aim.heading() + SLIDE_ALLOWANCE * drift)
        steer = 0.0 if abs(error) < CLOSE_ENOUGH else 1.0 if error > 0 else -1.0
        return Controls(thrust=float(abs(error) < LIFT_OFF), steer=steer)

    def _middle_ahead(self, position, ahead):
        if self.index is None:
            self.index = self.middle.points.index(min(self.middle.points, key=position.distance_to))
        self.index, distance, _ = self.middle.follow(self.index, position)
        return self.middle.point_at(distance + ahead)

    def _timing_error(self):
        return self.random.uniform(-TIMING_ERROR, TIMING_ERROR)

    def _is_time_to_switch(self, car):
        """A rhythm is anticipated, so the timing error takes the place of the delay here."""
        post, direction = car.tether.target, car.velocity.unit()
        if not self.is_holding:
            if post is None or not post.is_post or post is self.last_post:
                return False
            is_due = direction.dot(post.point - car.position) < car.speed * (
                PRESS_BEFORE - self.lateness
            )
            self.last_post = post if is_due else self.last_post
            return is_due
        if not car.tether.is_out or car.speed < 10:
            return True
        if abs(car.tether.swung) < MIN_SWING:
            return False
        side = 1 if car.tether.swung > 0 else -1
        way_out = self._middle_ahead(car.position, EXIT_AHEAD) - car.position
        rate = car.speed / car.position.distance_to(car.tether.rope.hinge())
        return side * direction.angle_to(way_out) / rate < -self.lateness
