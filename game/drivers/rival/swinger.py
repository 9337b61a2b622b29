"""When a rival presses the tether key, and when it lets go."""

from collections.abc import Callable

from game.drivers.planning.racing_line import PlannedSwing, RacingLine
from game.drivers.rival.pit_sense import would_fall
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import is_later_than
from game.level.course import Course
from game.tuning import STEP_SECONDS, TETHER

PRESS_EARLY = 0.1  # seconds, besides the hook's flight: the reel takes up the slack
DECIDE_WITHIN = 0.35  # seconds before the catch by which the anchor must be lit and lined up
TOO_SLOW = 14.0  # u/s: the swing has gone wrong
AIMING_POINTS = 8  # waypoints before the planned release from which it may let go
OVERRUN_POINTS = 6  # waypoints past it
FEWEST_POINTS = 2  # waypoints to the release: with no more than this, a press is too late
LATEST_PRESS = 0.25  # radians that the car may already be heading away from the anchor
BRINK_SECONDS = 0.15  # before it would fall
MAX_LATENESS = 0.14  # seconds: any later, and the rope would swing it into the inside wall


class Swinger:
    """Carries out the swings that are planned on the racing line."""

    def __init__(
        self,
        line: RacingLine,
        course: Course,
        tries_swing: Callable[[], bool],
        release_error: Callable[[float], float],
    ) -> None:
        """Each function is asked once for each swing. The second is told how fast it turns."""
        self.line = line
        self.course = course
        self.held: PlannedSwing | None = None
        self.is_lining_up = False
        self.is_in_doubt = False  # a swing is due, and it looks as if it must be driven instead
        self._tries_swing = tries_swing
        self._release_error = release_error
        self._upcoming: PlannedSwing | None = None
        self._finished: PlannedSwing | None = None
        self._has_failed = False
        self._points_left = 0  # waypoints to the planned release
        self._lateness = 0.0  # seconds after the best moment at which it will let go

    def wants_rope(self, car: HoverCar, waypoint: int) -> bool:
        count = self.line.loop.count
        planned = self.held or self.line.swings[waypoint % count]
        self.is_in_doubt = self.is_lining_up = False
        if planned is not self._upcoming:
            self._upcoming = planned
            if planned is not None and not planned.swing.is_dare and not self._tries_swing():
                self._finished, self._has_failed = planned, True
        if planned is not self._finished:
            self._finished = None
        if planned is None or self._finished:
            self.is_in_doubt = planned is not None and self._has_failed
            return False
        # Counted round the lap, and negative for a quarter of a lap after the release.
        self._points_left = (planned.release - waypoint + count // 4) % count - count // 4
        if self.held is None:
            self._consider(car, planned)
        return self.held is not None

    def should_let_go(self, car: HoverCar, is_pressing: bool) -> bool:
        """Asked on every step of a swing, since it turns several degrees in each."""
        is_holding_on = car.tether.is_out and is_pressing
        if is_holding_on and would_fall(car.position, car.velocity, self.course):
            return False  # whatever has gone wrong, letting go would be worse
        if self.held is not None:
            self._has_failed = (
                not is_pressing
                or car.tether.target is not self.held.swing.anchor
                or car.speed < TOO_SLOW
                or (car.tether.is_out and not car.tether.is_clean)  # it has crashed
                or self._points_left < -OVERRUN_POINTS
            )
            if self._has_failed or self._is_aimed(car, self.held):
                self.held, self._finished = None, self.held
        return self.held is None

    def _consider(self, car: HoverCar, planned: PlannedSwing) -> None:
        swing, speed = planned.swing, car.speed
        offset, direction = swing.anchor.point - car.position, car.velocity.unit()
        ahead, radius = direction.dot(offset), swing.side * direction.cross(offset)
        if ahead < 0:  # the rope would catch at once, at the length that it has now
            radius = offset.length()
        is_ready = (
            car.tether.target is swing.anchor
            and swing.allows(radius)
            and ahead > -LATEST_PRESS * radius
        )
        if ahead < speed * DECIDE_WITHIN:
            self.is_lining_up, self.is_in_doubt = is_ready, not is_ready
        is_due = ahead < speed * (offset.length() / TETHER.hook_speed + PRESS_EARLY)
        if swing.is_dare and car.tether.target is swing.anchor:
            # At the brink, any swing is better than none.
            brink = car.position + car.velocity * BRINK_SECONDS
            if self.course.terrain.chasms.lie_between(car.position, brink):
                is_ready = is_due = True
        if is_ready and is_due and speed > TOO_SLOW and self._points_left > FEWEST_POINTS:
            self.held = planned
            self._lateness = min(self._release_error(speed / radius), MAX_LATENESS)

    def _is_aimed(self, car: HoverCar, planned: PlannedSwing) -> bool:
        if self._points_left > AIMING_POINTS:
            return False
        return is_later_than(self._lateness - STEP_SECONDS / 2, car, self.course)
