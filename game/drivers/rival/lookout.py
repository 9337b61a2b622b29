"""What a rival does about the actors ahead: it dodges those that move, and fetches pick-ups.

To dodge, it imagines the next moments in several lanes and at several speeds, and takes the first
plan that touches nothing. This is called trajectory sampling.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import exp, inf
from typing import NamedTuple

from game.drivers.planning.racing_line import RacingLine
from game.drivers.rival.traffic import Lanes
from game.entities.actor import Actor
from game.entities.hazards.movers import Mover
from game.entities.hazards.pickups import PickUp
from game.entities.hover_car import HoverCar
from game.geometry.collision import circle_touches_box
from game.geometry.shapes import Box
from game.geometry.vector import Vector, clamp
from game.tuning import BOOST, CAR

TICK = 0.07  # seconds between the moments that are imagined
TICKS = 22
SPEED_TO_GAIN = 20.0  # u/s: about the most that a car gains, on average, over those ticks
SAFE_RADIUS = CAR.radius + 1.1  # units: no driver follows its plan exactly
LANE_SECONDS = 0.45  # in which a change of lane is about two thirds done
LANE_SHARE = 1 - exp(-TICK / LANE_SECONDS)  # of what is left of that change, in each tick
LANE_STEP = 2.5  # units between the lanes that are tried
SLOWER_SPEEDS = (34.0, 22.0, 12.0)  # u/s, tried in turn if no lane is clear at its own speed
FETCH_SECONDS = 1.5  # a pick-up that is further ahead than this is not yet steered for
FETCH_SLOPE = 0.3  # units sideways for each unit ahead: a sharper swerve is not worth it
MAX_FETCH_OFFSET = 10.0  # units from the line


class Plan(NamedTuple):
    """A lane, in units to the right of the line, and a speed limit."""

    lane: float
    speed: float = inf


class Place(NamedTuple):
    """Where a rival is on its line, and how fast it means to go."""

    line: RacingLine
    distance: float
    lanes: Lanes
    speed: float
    throttle: float  # the share of its thrust that it uses


class Lookout:
    """One is shared by all the rivals in a race."""

    def __init__(
        self, actors: Sequence[Actor] = (), clock: Callable[[], float] = lambda: 0.0
    ) -> None:
        """`clock` gives the race's time."""
        self._clock = clock
        self._pick_ups = [actor for actor in actors if isinstance(actor, PickUp)]
        self._movers = [actor for actor in actors if isinstance(actor, Mover)]

    def fetch(self, car: HoverCar, place: Place, has_weapons: bool) -> Lanes:
        """The lanes, with the wanted one changed to that of a useful pick-up just ahead."""
        now, loop, lanes = self._clock(), place.line.loop, place.lanes
        for pick_up in self._pick_ups:
            position = pick_up.placed.position
            if car.position.distance_to(position) > car.speed * FETCH_SECONDS:
                continue
            if pick_up.readiness(now) < 1 or not pick_up.is_of_use(car, now, has_weapons):
                continue
            index, distance, away = _beside(place, car, position)
            # The lane that it lies in, or else the nearest one that has room for a car
            its_lane = loop.direction_at(distance).cross(position - loop.point_at(distance))
            lane = clamp(its_lane, *_room(place.line, index))
            ahead = distance - place.distance
            radius = pick_up.placed.kind.radius
            is_reachable = away < min(MAX_FETCH_OFFSET, abs(lane) + radius)
            is_easy = ahead > 0 and abs(lane - lanes.current) < radius + FETCH_SLOPE * ahead
            if is_reachable and is_easy:
                return lanes._replace(wanted=clamp(lane, lanes.leftmost, lanes.rightmost))
        return lanes

    def dodge(self, car: HoverCar, place: Place, lane: float) -> Plan:
        """The clear plan nearest to this lane; or, if none is clear, the one that hits latest."""
        futures = [_Future(mover, self._clock()) for mover in self._movers_ahead(car, place)]
        if not futures:
            return Plan(lane)
        best, latest = Plan(lane), -1
        runs: dict[float, list[float]] = {}  # by speed limit, since all lanes share one
        for plan in _plans(place, lane):
            if plan.speed not in runs:
                runs[plan.speed] = _distances(car, place, plan.speed)
            ticks = _clear_ticks(place, plan.lane, runs[plan.speed], futures)
            if ticks > latest:
                best, latest = plan, ticks
            if ticks == TICKS:
                break
        return best._replace(lane=clamp(best.lane, place.lanes.leftmost, place.lanes.rightmost))

    def _movers_ahead(self, car: HoverCar, place: Place) -> Iterator[Mover]:
        """Those that the car might meet within the time that it imagines."""
        top_speed = clamp(place.speed, car.speed, car.speed + SPEED_TO_GAIN)
        sight = top_speed * TICK * TICKS  # units
        for mover in self._movers:
            if mover.is_within(sight, car.position):
                # All of that stretch of the line lies within half its length of its middle.
                middle = place.line.loop.point_at(place.distance + sight / 2)
                if mover.is_within(sight / 2 + SAFE_RADIUS, middle):
                    yield mover


class _Future:
    """Where one obstacle will be at each tick. Each shape is worked out when first needed."""

    def __init__(self, mover: Mover, now: float) -> None:
        self.mover = mover
        self._now = now
        self._boxes: dict[int, Box] = {}

    def touches(self, point: Vector, tick: int) -> bool:
        """Whether a car that is at this point, at this tick, is too near to it."""
        if not self.mover.is_within(SAFE_RADIUS, point):
            return False
        if tick not in self._boxes:
            self._boxes[tick] = self.mover.box_at(self._now + tick * TICK)
        return circle_touches_box(point, SAFE_RADIUS, self._boxes[tick])


def _beside(place: Place, car: HoverCar, position: Vector) -> tuple[int, float, float]:
    """The waypoint beside a position ahead, the distance along the line, and how far off it is."""
    loop = place.line.loop
    ahead = loop.direction_at(place.distance).dot(position - car.position)
    return loop.follow(loop.index_at(place.distance + ahead), position)


def _room(line: RacingLine, waypoint: int) -> tuple[float, float]:
    """The leftmost and rightmost lanes there."""
    here = waypoint % line.loop.count
    return line.room_left[here], line.room_right[here]


def _plans(place: Place, lane: float) -> Iterator[Plan]:
    """The most wanted first: it would sooner change lane than slow down."""
    yield Plan(lane)
    lanes = place.lanes
    count = int((lanes.rightmost - lanes.leftmost) / LANE_STEP) + 1
    choices = [lanes.leftmost + LANE_STEP * step for step in range(count)]
    choices += [lanes.rightmost, lane]
    # Halfway between where it is and where it would like to be, so that it does not dither.
    choices.sort(key=lambda choice: abs(choice - (lane + lanes.current) / 2))
    speeds = [inf, *(speed for speed in SLOWER_SPEEDS if speed < place.speed)]
    for speed, choice in product(speeds, choices):
        yield Plan(choice, speed)


def _distances(car: HoverCar, place: Place, limit: float) -> list[float]:
    """How far along the line the car would be at each of the next ticks, at a speed limit."""
    hull = car.hull
    distance, speed = place.distance, car.speed
    throttle = place.throttle + (BOOST.extra_thrust if car.boost.is_on else 0.0)
    wanted_speed = min(limit, place.speed)
    kept_share = 1 - hull.drag * TICK
    braking = hull.thrust * CAR.reverse_share * TICK  # u/s in a tick
    driving = hull.thrust * throttle * TICK
    distances = []
    for _ in range(TICKS):
        coasting = speed * kept_share
        speed = clamp(wanted_speed, coasting - braking, coasting + driving)
        distance += speed * TICK
        distances.append(distance)
    return distances


def _clear_ticks(place: Place, wanted_lane: float, run: list[float], futures: list[_Future]) -> int:
    """For how many ticks a change to another lane touches nothing."""
    line, loop, lane = place.line, place.line.loop, place.lanes.current
    for tick, distance in enumerate(run, start=1):
        here = loop.segment_at(distance)
        target = clamp(wanted_lane, line.room_left[here], line.room_right[here])
        lane += (target - lane) * LANE_SHARE
        # Most ticks are nowhere near an obstacle, which the nearest waypoint is enough to show.
        reach = loop.lengths[here] + abs(lane) + SAFE_RADIUS
        for future in futures:
            if future.mover.is_within(reach, loop.points[here]):
                point = loop.point_at(distance).moved(loop.directions[here].right(), lane)
                if future.touches(point, tick):
                    return tick - 1
    return TICKS
