"""When a rival presses the tether key, and when it lets go."""

from game.drivers.racing_line import RacingLine
from game.drivers.swings import Swing
from game.entities.hover_car import HoverCar
from game.tuning import STEP_SECONDS, TETHER

PRESS_EARLY = 0.1  # seconds, besides the hook's flight: the reel takes up the slack
TOO_SLOW = 14.0  # u/s: the swing has gone wrong
AIM_AHEAD = 18.0  # units past the planned release, to the point that it lets go toward
OVERRUN_POINTS = 3  # waypoints past the planned release
LATEST_PRESS = 0.3  # radians that the car may already be heading away from the anchor


class Swinger:
    def __init__(self, line: RacingLine) -> None:
        self.line = line
        self.swing: Swing | None = None  # the one in hand
        self._finished: Swing | None = None
        self._past_catch = 0  # waypoints

    def is_swinging(self, car: HoverCar) -> bool:
        return car.tether.is_taut

    def is_too_late(self, waypoint: int) -> bool:
        """Whether the line has bent into a swing that the rope is not there for."""
        swing = self.line.swings[waypoint % self.line.loop.count]
        return (
            swing is not None and swing is not self._finished and self._past(swing, waypoint) >= -1
        )

    def wants_rope(self, car: HoverCar, waypoint: int) -> bool:
        if self.swing is not None:
            self._past_catch = self._past(self.swing, waypoint)
            return True
        swing = self.line.swings[waypoint % self.line.loop.count]
        if swing is not self._finished:
            self._finished = None
        if swing is None or self._finished or car.tether.target is not swing.anchor:
            return False
        offset, direction = swing.anchor.point - car.position, car.velocity.unit()
        ahead, radius = direction.dot(offset), swing.side * direction.cross(offset)
        lead = car.speed * (offset.length() / TETHER.hook_speed + PRESS_EARLY)
        self._past_catch = self._past(swing, waypoint)
        is_due = (
            -LATEST_PRESS * radius < ahead < lead
            and self._past_catch < swing.last - swing.first - 2
        )
        if is_due and swing.tightest <= radius <= swing.widest and car.speed > TOO_SLOW:
            self.swing = swing
        return self.swing is not None

    def should_let_go(self, car: HoverCar) -> bool:
        """Asked on every step, since a swing turns several degrees in each."""
        swing, loop = self.swing, self.line.loop
        if swing is not None:
            aim = loop.point_at(loop.distance_of(swing.last) + AIM_AHEAD) - car.position
            still_to_turn = swing.side * car.velocity.angle_to(aim)
            per_step = car.speed * STEP_SECONDS / max(car.tether.length, TETHER.shortest)
            points_left = swing.last - swing.first - self._past_catch
            is_aimed = points_left < 6 and -1 < still_to_turn < per_step / 2
            if not (is_aimed or points_left < -OVERRUN_POINTS or car.speed < TOO_SLOW):
                return False
        self.swing, self._finished = None, swing
        return True

    def _past(self, swing: Swing, waypoint: int) -> int:
        count = self.line.loop.count
        return (waypoint - swing.first + count // 2) % count - count // 2
