"""Notices when a rival is stuck. It watches progress, since a stuck car may well be moving."""

from enum import Enum, auto
from math import inf

from game.controls import Controls
from game.drivers.rival.detour import Detour
from game.entities.hover_car import HoverCar
from game.geometry.vector import ZERO
from game.level.course import Course

PROGRESS = 2.0  # units that count as getting somewhere
RESCUE_AFTER = 9.0  # seconds without it
STANDING_ROOM = 4.0  # units: a car that stays this near to one spot is standing
STUCK_AFTER = 1.3  # seconds of standing
BACK_OUT_SECONDS = 0.5
BACK_OUT_STEER = 0.4  # of full lock
CORNER_CREDIT = 1.0  # seconds


class Trouble(Enum):
    """How badly a rival is stuck."""

    NONE = auto()
    BACKING_OUT = auto()
    FREED = auto()  # it has just backed out, and should look for a new way
    HOPELESS = auto()


class Watchdog:
    """A watchdog timer: it notices when a rival has made no progress for too long."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self._mark = (0, -inf)  # gates passed, and when rescued: either starts the watch afresh
        self._furthest = -inf
        self._stalled_for = 0.0  # seconds since the furthest point was reached
        self._stood_at, self._standing_for = ZERO, 0.0
        self._corners_left = 0

    def check(self, car: HoverCar, seconds: float, detour: Detour | None) -> Trouble:
        progress = car.progress
        mark, earned = (progress.gates_passed, progress.rescued_at), progress.earned(self.course)
        if mark != self._mark or earned > self._furthest + PROGRESS:
            self._mark, self._furthest, self._stalled_for = mark, earned, 0.0
        # A detour may lead away from the goal for a while, so each of its corners counts too.
        corners_left = len(detour.corners) if detour else 0
        if 0 < corners_left < self._corners_left:
            self._stalled_for = max(0.0, self._stalled_for - CORNER_CREDIT)
        self._corners_left = corners_left
        self._stalled_for += seconds if detour is None else seconds / 2
        if self._stalled_for > RESCUE_AFTER:
            return Trouble.HOPELESS

        self._standing_for += 0.0 if detour and detour.is_thinking else seconds
        if self._standing_for > STUCK_AFTER + BACK_OUT_SECONDS:
            self._stood_at, self._standing_for = car.position, 0.0
            return Trouble.FREED
        if self._standing_for > STUCK_AFTER + seconds:
            return Trouble.BACKING_OUT
        if car.position.distance_to(self._stood_at) > STANDING_ROOM:
            self._stood_at, self._standing_for = car.position, 0.0
        return Trouble.NONE

    def back_out(self, car: HoverCar) -> Controls:
        """Away from whatever is in the way, which is usually in front."""
        is_clear_behind = self.course.terrain.is_clear(car.position, car.position - car.nose)
        steer = BACK_OUT_STEER if car.index % 2 else -BACK_OUT_STEER  # so that two cars part
        return Controls(thrust=-1.0 if is_clear_behind else 1.0, steer=steer)
