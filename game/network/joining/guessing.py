"""What a client supposes that the other drivers do, in the steps that it has not yet heard of.

The simplest guess is that they keep their controls. These two changes to it halve the larger
errors in where their cars are, and so there are fewer bumps that turn out not to have happened.
"""

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import swing_lateness
from game.level.course import Course
from game.tuning import SLING, STEP_SECONDS

STEERING_KEPT = 0.85  # share, from one step to the next: most steering comes in short taps


def guess_controls(car: HoverCar, course: Course) -> Controls:
    """For the next step, from those of the last."""
    last = car.controls
    holds_on = last.tether and not _is_time_to_let_go(car, course)
    return last._replace(steer=last.steer * STEERING_KEPT, tether=holds_on)


def _is_time_to_let_go(car: HoverCar, course: Course) -> bool:
    """A driver aims for the best moment. There is no telling when one who has missed it will."""
    lateness = swing_lateness(car, course) if car.slings.is_cued else None
    return lateness is not None and -STEP_SECONDS <= lateness <= SLING.perfect_within
