"""Falling into a pit, and letting go of the rope over one."""

from dataclasses import dataclass

from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.events import Event, EventType
from game.geometry.vector import ZERO
from game.level.chasms import Chasms
from game.tuning import STEP_SECONDS


@dataclass(frozen=True)
class PitTuning:
    """A fall, and the way off a swing."""

    gravity: float = 22.0  # u/s²: a quicker fall
    depth: float = 12.0  # units that a car sinks before it is put back: a dearer fall
    drag: float = 2.5  # 1/s: a falling car stays nearer to the edge
    toss: float = 4.5  # u/s upward on letting go over a pit: an earlier release still lands


PITS = PitTuning()


def is_falling(car: HoverCar) -> bool:
    return car.height < 0


def has_hit_bottom(car: HoverCar) -> bool:
    return car.height <= -PITS.depth


def drop_into_pit(car: HoverCar, chasms: Chasms, events: list[Event]) -> None:
    """Starts a fall if the car's centre is over a pit, with nothing to hold it up."""
    is_held_up = car.is_airborne or car.height > 0 or car.tether.is_out
    if is_held_up or not chasms.contain(car.position):
        return
    car.crash()
    car.tether.stow()
    car.tow.hooked = car.tow.lit = None
    car.in_sand = car.on_slick = car.is_repairing = False
    car.pad_push = 0.0
    if car.is_racing:
        car.progress.falls += 1
    events.append(car.event(EventType.FALL))
    sink(car, chasms)


def sink(car: HoverCar, chasms: Chasms) -> None:
    """One step of a fall. The far side of the pit stops the car like a wall."""
    car.climb -= PITS.gravity * STEP_SECONDS
    car.height = max(car.height + car.climb * STEP_SECONDS, -PITS.depth)
    car.velocity -= car.velocity * (PITS.drag * STEP_SECONDS)
    if not chasms.contain(car.position):
        car.position = car.previous_position
        car.velocity = ZERO


def toss_off_rope(car: HoverCar, chasms: Chasms) -> None:
    """Letting go over a pit throws the car up a little, which forgives a release that is early.

    Call it while the rope is still on.
    """
    # The rope need not be taut just now: a crane's slackens for a moment as its anchor moves.
    is_swinging = car.tether.state is Hook.HELD and car.tether.swung != 0
    if is_swinging and not car.is_airborne and chasms.contain(car.position):
        car.is_airborne = True
        car.climb = PITS.toss
