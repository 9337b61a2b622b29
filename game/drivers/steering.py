"""How to work the controls of a car that slides."""

from math import asin

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp, turn_between

COURSE_GAIN = 5.0  # 1/s: how hard an error in the direction of travel is corrected
NOSE_GAIN = 10.0  # 1/s: the same for the nose
DEEPEST_SLIDE = 0.85  # sine of the greatest angle between nose and travel
MOVING = 9.0  # u/s: slower than this, just point the nose
THROTTLE_BAND = 4.0  # u/s of error that takes the throttle from steady to full
FACING = 1.0  # radians off target beyond which a slow car turns before it thrusts


def steer_along(car: HoverCar, direction: Vector, curvature: float = 0.0) -> float:
    """Steering that makes the car travel in a direction, on a path that bends so much."""
    speed, hull = car.speed, car.hull
    error = car.velocity.angle_to(direction)
    if speed < MOVING or abs(error) > 2 * FACING:
        wanted, turning = direction.heading(), 0.0
    else:
        # The path only bends when the nose points inside it, so aim the nose by the force needed.
        sideways = speed * (speed * curvature + COURSE_GAIN * error)
        grip = 0.0 if car.is_airborne or car.on_slick else hull.grip * DEEPEST_SLIDE
        slide = clamp(sideways / (hull.thrust + grip * speed), -DEEPEST_SLIDE, DEEPEST_SLIDE)
        wanted, turning = car.velocity.heading() + asin(slide), speed * curvature
    turning += NOSE_GAIN * turn_between(car.heading, wanted)
    return clamp(turning / hull.turn_rate, -1.0, 1.0)


def throttle_for(car: HoverCar, direction: Vector, speed: float) -> float:
    """Thrust that brings the car to a speed smoothly, and holds it there."""
    nose = car.nose
    if abs(nose.angle_to(direction)) > FACING and car.velocity.dot(direction) < MOVING:
        return -1.0 if car.velocity.dot(nose) > 1 else 0.0
    steady = speed / car.hull.top_speed
    return clamp(steady + (speed - car.velocity.dot(direction)) / THROTTLE_BAND, -1.0, 1.0)
