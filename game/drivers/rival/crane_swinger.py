"""When a rival swings from a crane.

No such swing can be planned on the racing line, because the anchor is somewhere else on each lap.
So while the anchor is lit, the rival tries the swing out on an imaginary copy of its car, and
hooks on only if that goes well. This is called a rollout.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.controls import Controls
from game.drivers.rival.navigator import Navigator
from game.drivers.rival.pit_sense import RUN_OUT_SECONDS, would_fall
from game.drivers.rival.swinger import MAX_LATENESS, TOO_SLOW
from game.entities.hazards.crane import FLING, TICK, TrialSwing, is_fling
from game.entities.hazards.movers import MOVERS
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import is_later_than
from game.geometry.sweep import segment_enters_box
from game.geometry.vector import Vector, clamp
from game.level.kinds import BAR, CRAWLER
from game.level.polyline import to_points
from game.level.terrain import Anchor
from game.tuning import CAR, SLING, STEP_SECONDS

RETRY_AFTER = 6.0  # units driven since the last rollout
MIN_AHEAD = 15.0  # units: an anchor that is more nearly level with the car is too late to pay
MIN_GAIN = 3.0  # units by which a swing must beat driving the bend
MIN_ROOM = CAR.radius + 0.6  # units from the ground that a crawler or a bar sweeps
MIN_GATE_NOTICE = 25.0  # units after the run-out in which to steer for a gate that is still due
MIN_GAP = 7.0  # units from any other car, since a swing cannot steer round one


class Moment(NamedTuple):
    """The imaginary car at one tick of a swing."""

    position: Vector
    velocity: Vector
    distance: float  # along the racing line
    lateness: float | None  # of a release now; None if that would get no grade
    is_fling: bool  # if that release were a good one


class CraneSwinger:
    """Decides whether to hook a lit crane, and then drives the car until it lets go."""

    def __init__(self, navigator: Navigator, release_error: Callable[[float], float]) -> None:
        self.navigator = navigator
        self.course = navigator.course
        self.line = navigator.line
        self.is_swinging = False
        self._release_error = release_error
        self._controls = Controls()
        self._tried_at: Vector | None = None
        self._lateness = 0.0  # seconds after the best moment at which it will let go

    def consider(
        self, car: HoverCar, cars: Sequence[HoverCar], speeds: list[float], throttle: float
    ) -> None:
        """Starts a swing if a crane is lit, and hooking it now would pay."""
        anchor = car.tether.target
        if anchor is None or anchor.jib is None or car.tether.is_out or not car.is_racing:
            return
        if car.velocity.unit().dot(anchor.point - car.position) < MIN_AHEAD:
            return
        if self._tried_at is not None and car.position.distance_to(self._tried_at) < RETRY_AFTER:
            return
        others = (other for other in cars if other is not car)
        if any(car.position.distance_to(other.position) < MIN_GAP for other in others):
            return
        self._tried_at = car.position
        self._controls = Controls(thrust=throttle, tether=True)
        swing = list(self._imagine(car, anchor))
        if self._pays(car, swing, speeds) and self._is_safe(car, swing, speeds):
            self.is_swinging = True
            turning_rate = car.speed / car.position.distance_to(anchor.point)
            self._lateness = clamp(self._release_error(turning_rate), -MAX_LATENESS, MAX_LATENESS)

    def drive(self, car: HoverCar) -> Controls:
        """Asked on every step of a swing. The rope does the steering."""
        navigator = self.navigator
        place = self.line.loop.follow(navigator.waypoint, car.position)
        navigator.waypoint, navigator.distance, _away = place
        self.is_swinging = not self._should_let_go(car)
        return self._controls._replace(tether=self.is_swinging)

    def _should_let_go(self, car: HoverCar) -> bool:
        if not car.tether.is_out:
            return car.controls.tether  # the key is down, so the hook has missed or come off
        if self._has_pit_ahead(car):
            return False  # whatever has gone wrong, letting go would be worse
        if car.speed < TOO_SLOW or not car.tether.is_clean:
            return True
        if abs(car.tether.swung) < SLING.min_swing:
            return False
        return is_later_than(self._lateness - STEP_SECONDS / 2, car, self.course)

    def _has_pit_ahead(self, car: HoverCar | Moment) -> bool:
        return would_fall(car.position, car.velocity, self.course)

    def _imagine(self, car: HoverCar, anchor: Anchor) -> Iterator[Moment]:
        """The swing, up to the latest release. It stops short if the car hits something."""
        trial = TrialSwing(car, anchor, self.course, self._controls.thrust)
        copy, waypoint = trial.car, self.navigator.waypoint
        for lateness in trial.ticks():
            waypoint, distance, _away = self.line.loop.follow(waypoint, copy.position)
            yield Moment(copy.position, copy.velocity, distance, lateness, is_fling(copy))
            if lateness is not None and lateness >= MAX_LATENESS:
                return

    def _pays(self, car: HoverCar, swing: list[Moment], speeds: list[float]) -> bool:
        """Whether the swing ends in a fling, and ahead of where driving the bend would."""
        if not swing or (swing[-1].lateness or 0.0) < MAX_LATENESS:
            return False
        best = min(_releases(swing), key=lambda moment: abs(moment.lateness or 0.0))
        if not best.is_fling or abs(best.lateness or 0.0) > SLING.good_within:
            return False
        hull, speed, distance = car.hull, car.speed, self.navigator.distance
        for _ in range(swing.index(best) + 1):
            speed += (hull.thrust * self._controls.thrust - hull.drag * speed) * TICK
            speed = min(speed, self.line.loop.value_at(speeds, distance))
            distance += speed * TICK
        # Extra speed is worth the distance that it carries a car before drag has used it up.
        extra_speed = best.velocity.length() + FLING.kick - speed
        return best.distance - distance + extra_speed / hull.drag > MIN_GAIN

    def _is_safe(self, car: HoverCar, swing: list[Moment], speeds: list[float]) -> bool:
        """Whether all goes well, however early or late it lets go."""
        if self._has_pit_ahead(swing[-1]):
            return False
        releases = [moment for moment in _releases(swing) if not self._has_pit_ahead(moment)]
        for release in (releases[0], releases[-1]):
            run_out = release.velocity * RUN_OUT_SECONDS
            path = [moment.position for moment in swing[: swing.index(release) + 1]]
            path.append(release.position + run_out)
            distance = release.distance + run_out.length()
            is_ready = self._is_ready_for(distance, release.velocity.length(), speeds)
            if not (is_ready and self._is_clear(path) and self._takes_gates(car, path, distance)):
                return False
        return True

    def _is_ready_for(self, distance: float, speed: float, speeds: list[float]) -> bool:
        """Whether the line beyond the swing can be joined at this speed."""
        loop = self.line.loop
        planned = self.line.swings[loop.segment_at(distance)]
        if planned is not None and planned.swing.is_dare:
            return False  # that must be lined up with care
        return speed <= loop.value_at(speeds, distance)

    def _is_clear(self, path: list[Vector]) -> bool:
        """Of solid things on its last leg, which is the run-out, and of movers and hazards."""
        terrain, pathfinder = self.course.terrain, self.course.pathfinder
        if terrain.first_hit(path[-2], path[-1] - path[-2], CAR.radius)[1] is not None:
            return False
        for placed in terrain.actor_objects:
            if placed.kind in (BAR, CRAWLER):
                travel = MOVERS.max_travel if placed.kind is CRAWLER else 0.0
                reach = placed.shape().radius + travel + MIN_ROOM
                if any(placed.position.distance_to(point) < reach for point in path):
                    return False
        on_ground = [point for point in path if not terrain.chasms.contain(point)]
        return bool(pathfinder.hazard_room(to_points(on_ground)).min() > 0)

    def _takes_gates(self, car: HoverCar, path: list[Vector], distance: float) -> bool:
        """Whether the path goes through each gate that is due before this far along the line."""
        gates, passed = self.course.gates, car.progress.gates_passed
        for start, end in pairwise(path):
            if segment_enters_box(start, end, gates[passed % len(gates)].trigger) is not None:
                passed += 1
        return distance + MIN_GATE_NOTICE < self.navigator.gate_along_line(passed)


def _releases(swing: list[Moment]) -> list[Moment]:
    """The moments at which the rival might let go, from the earliest to the latest."""
    return [each for each in swing if each.lateness is not None and each.lateness >= -MAX_LATENESS]
