"""How to work the controls of a car that slides.

Its path only bends when the nose points inside it. So a driver works out the acceleration that it
wants, along and across its path, and then the slide and the thrust that would give that.
"""

from math import asin, atan2, copysign, cos, inf, sin

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp, turn_between
from game.tuning import BOOST, CAR

COURSE_GAIN = 6.0  # 1/s: how hard an error in the direction of travel is corrected
NOSE_GAIN = 11.0  # 1/s: the same for the nose
SPEED_GAIN = 9.0  # 1/s: and for the speed
DEEPEST_SLIDE = 1.25  # radians between nose and travel
MOVING = 9.0  # u/s: slower than this, just point the nose
FACING = 0.8  # radians off target beyond which a slow car turns before it thrusts
SPUN = 1.8  # radians off course beyond which a car may as well stop and start again


def thrust_and_steer(
    car: HoverCar,
    direction: Vector,
    wanted_speed: float,
    curvature: float = 0.0,
    tightening: float = 0.0,
    throttle: float = inf,
) -> tuple[float, float]:
    """For travelling in a direction at a speed, on a path whose curvature changes so fast.

    `throttle` limits the share of thrust that goes to gaining speed, but not to turning.
    """
    speed, hull = car.speed, car.hull
    error = car.velocity.angle_to(direction)
    if speed < MOVING or abs(error) > SPUN:
        return _from_rest(car, direction, wanted_speed)
    across = speed * (speed * curvature + COURSE_GAIN * error)
    along = hull.drag * speed + SPEED_GAIN * (wanted_speed - speed)
    along = clamp(along, -hull.thrust * CAR.reverse_share, hull.thrust * throttle)
    grip = 0.0 if car.is_airborne or car.on_slick else hull.grip * speed
    slide = _slide_for(car, abs(across), along, grip)
    actual_slide = turn_between(car.velocity.heading(), car.heading)
    nose_error = turn_between(actual_slide, copysign(slide, across))
    # Thrust helps round a bend, but a car that is too fast for it gains more by slowing first.
    urgency = min(1.0, wanted_speed / speed) ** 2
    thrust = along * cos(actual_slide) + urgency * across * sin(actual_slide)
    # The nose turns with the path, and further in as the bend tightens.
    deepening = speed * speed * tightening / (hull.thrust + grip)
    turning = speed * curvature + deepening + NOSE_GAIN * nose_error
    pedal = thrust / hull.thrust / (1.0 if thrust > 0 else CAR.reverse_share)
    return clamp(pedal, -1.0, 1.0), clamp(turning / hull.turn_rate, -1.0, 1.0)


def _slide_for(car: HoverCar, across: float, along: float, grip: float) -> float:
    """The angle that gives both accelerations; or, if the engine is too weak, the one across."""
    engine = car.hull.thrust * (1 + BOOST.extra_thrust * car.boost.is_on)
    flat_out = 0.0
    for _ in range(2):  # grip's share depends on the angle, so guess and improve
        flat_out = asin(min(across / (engine + grip * cos(flat_out)), sin(DEEPEST_SLIDE)))
    return clamp(atan2(across, max(along + grip, MOVING)), flat_out, DEEPEST_SLIDE)


def _from_rest(car: HoverCar, direction: Vector, wanted_speed: float) -> tuple[float, float]:
    nose_error = turn_between(car.heading, direction.heading())
    steer = clamp(NOSE_GAIN * nose_error / car.hull.turn_rate, -1.0, 1.0)
    if abs(nose_error) > FACING:
        return -1.0 if car.velocity.dot(car.nose) > 1 else 0.0, steer
    shortfall = wanted_speed - car.velocity.dot(direction)
    thrust = car.hull.drag * wanted_speed + SPEED_GAIN * shortfall
    return clamp(thrust / car.hull.thrust, -1.0, 1.0), steer
