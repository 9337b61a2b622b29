"""A crane: a post whose anchor travels round, and flings a car that lets go as it comes along."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import radians

from game.controls import Controls
from game.entities.actor import LevelActor, Surroundings
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import release_lateness
from game.events import Event, EventType
from game.level.course import Course
from game.level.jib import JIB_TURN_RATE, Jib
from game.level.level import Placed
from game.level.terrain import Anchor
from game.tuning import CAR, SLING, STEP_SECONDS

TICK = 2 * STEP_SECONDS  # between the moments of a trial swing
MAX_TICKS = 120
FAR_TOO_EARLY = 0.6  # seconds before the best moment to let go
TIMING_EVERY = 5  # ticks, until then


@dataclass(frozen=True)
class FlingTuning:
    """Each comment gives the unit, then what raising the number does."""

    within: float = radians(70)  # rad between the hook's way and the car's: more flings
    kick: float = 10.0  # u/s on top of the release's own kick: a harder fling


FLING = FlingTuning()


class Crane(LevelActor):
    """Its mast is an ordinary obstacle. This carries along whatever is hooked to its jib."""

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.jib = Jib(placed.position, placed.heading)

    def step(self, surroundings: Surroundings) -> None:
        for car in surroundings.cars:
            tether = car.tether
            if tether.target is not None and tether.target.jib == self.jib:
                tether.target = tether.target.at(surroundings.now)
            if tether.rope and tether.anchor is not None and tether.anchor.jib == self.jib:
                tether.move_anchor(surroundings.now)


def is_fling(car: HoverCar) -> bool:
    """Whether the car is on a crane's anchor, and that is going the car's way."""
    anchor = car.tether.anchor
    if anchor is None or anchor.jib is None:
        return False
    return abs(car.velocity.angle_to(anchor.velocity)) <= FLING.within


def fling(car: HoverCar, events: list[Event]) -> None:
    """Called on a good or perfect release, to which it may add a kick."""
    if is_fling(car):
        car.velocity += car.velocity.unit() * FLING.kick
        events.append(car.event(EventType.FLING, FLING.kick))


class TrialSwing:
    """What would happen if a car hooked a crane now, tried out on a copy of it: a rollout.

    A post's swing is a plain circle. A crane's is not, since its centre moves and the rope may
    wrap round the mast.
    """

    def __init__(self, car: HoverCar, anchor: Anchor, course: Course, thrust: float) -> None:
        assert anchor.jib is not None
        self.course = course
        self.has_crashed = False
        self.car = HoverCar(car.index, car.entrant, car.position, car.heading)
        self.car.velocity = car.velocity
        self.car.controls = Controls(thrust=thrust, tether=True)
        self.car.health.points = car.health.points
        self.car.progress.move_to(course, car.progress.distance)
        self.car.slings.hooked_at = car.progress.distance
        self.car.tether.fire(anchor, car.position, course.terrain)
        # The jib's heading tells the time, give or take some whole turns.
        turned = (anchor.point - anchor.jib.pivot).heading() - anchor.jib.heading_at_go
        self._start_time = turned / JIB_TURN_RATE

    def ticks(self) -> Iterator[float | None]:
        """Moves the copy on until its swing fails. Gives the lateness of a release at each tick."""
        car, tether, progress = self.car, self.car.tether, self.car.progress
        lateness = None
        for tick in range(1, MAX_TICKS + 1):
            car.accelerate(TICK)
            move = car.next_move(TICK)
            if self.course.terrain.first_hit(car.position, move, CAR.radius)[1] is not None:
                self.has_crashed = True
                return
            car.move_by(move)
            car.velocity = tether.follow(car.position, car.velocity, TICK, car.hull.reel)
            tether.move_anchor(self._start_time + tick * TICK)
            if not tether.is_out or car.speed < SLING.min_speed:
                return
            on_route = self.course.route.follow(progress.route_point, car.position)
            progress.route_point, progress.distance, _away = on_route
            # Timing a release is half of the work, so it is done seldom while that is far off.
            if lateness is None or lateness > -FAR_TOO_EARLY or tick % TIMING_EVERY == 0:
                lateness = release_lateness(car, self.course)
            yield lateness


def swings_into_barrier(anchor: Anchor, car: HoverCar, course: Course) -> bool:
    """Whether a crane would carry a player into something solid before it is time to let go."""
    if anchor.jib is None or not car.entrant.is_player:
        return False  # a rival makes a stricter trial of its own
    trial = TrialSwing(car, anchor, course, thrust=1.0)
    for lateness in trial.ticks():
        if course.terrain.chasms.contain(trial.car.position):
            return False  # a car that is heading for a pit needs the rope, come what may
        if lateness is not None and lateness >= 0:
            return False
    return trial.has_crashed
