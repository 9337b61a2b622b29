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
            lane = loop.direction_at(distance).cross(position - loop.point_at(distance))
            lane = clamp(lane, *_room(place.line, index))
            ahead, radius = distance - place.distance, pick_up.placed.kind.radius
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
        runs: dict[float, list[_Moment]] = {}  # by speed limit, since all lanes share one
        for plan in _plans(place, lane):
            if plan.speed not in runs:
                runs[plan.speed] = _run(car, place, plan.speed, futures)
            ticks = _clear_ticks(place.lanes.current, plan.lane, runs[plan.speed])
            if ticks > latest:
                best, latest = plan, ticks
            if ticks == TICKS:
                break
        return best._replace(lane=clamp(best.lane, place.lanes.leftmost, place.lanes.rightmost))

    def _movers_ahead(self, car: HoverCar, place: Place) -> Iterator[Mover]:
        """Those that the car might meet within the time that it imagines."""
        sight = min(car.speed + SPEED_TO_GAIN, max(car.speed, place.speed)) * TICK * TICKS
        for mover in self._movers:
            if mover.is_within(sight, car.position):
                # All of that stretch of the line lies within half its length of its middle.
                middle = place.line.loop.point_at(place.distance + sight / 2)
                if mover.is_within(sight / 2 + SAFE_RADIUS, middle):
                    yield mover


class _Future:
    """Where one obstacle will be at each tick. Each shape is worked out when first needed."""

    def __init__(self, mover: Mover, now: float) -> None:
        self._mover = mover
        self._now = now
        self._boxes: dict[int, Box] = {}

    def boxes_near(self, point: Vector, reach: float, tick: int) -> list[Box]:
        """Its shape at that tick if that is within reach of the point, and otherwise nothing."""
        if not self._mover.is_within(reach, point):
            return []
        if tick not in self._boxes:
            self._boxes[tick] = self._mover.box_at(self._now + tick * TICK)
        box = self._boxes[tick]
        return [box] if circle_touches_box(point, reach, box) else []


class _Moment(NamedTuple):
    """Where on the line an imagined run has got to at one tick, and what is near it there."""

    point: Vector
    right: Vector
    leftmost: float
    rightmost: float
    boxes: list[Box]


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


def _run(car: HoverCar, place: Place, limit: float, futures: list[_Future]) -> list[_Moment]:
    """The next ticks along the line, at a speed limit."""
    loop, hull = place.line.loop, car.hull
    distance, speed = place.distance, car.speed
    throttle = place.throttle + (BOOST.extra_thrust if car.boost.is_on else 0.0)
    wanted_speed = min(limit, place.speed)
    widest = abs(place.lanes.current)  # the furthest from the line that any plan can be by now
    moments = []
    for tick in range(1, TICKS + 1):
        coasting = speed * (1 - hull.drag * TICK)
        slowest = coasting - hull.thrust * CAR.reverse_share * TICK
        fastest = coasting + hull.thrust * throttle * TICK
        speed = clamp(wanted_speed, slowest, fastest)
        distance += speed * TICK
        here = loop.segment_at(distance)
        point = loop.point_at(distance)
        leftmost, rightmost = _room(place.line, here)
        widest = max(widest, abs(leftmost), abs(rightmost))
        boxes = []
        for future in futures:
            boxes += future.boxes_near(point, widest + SAFE_RADIUS, tick)
        moments.append(_Moment(point, loop.directions[here].right(), leftmost, rightmost, boxes))
    return moments


def _clear_ticks(lane: float, wanted_lane: float, run: list[_Moment]) -> int:
    """For how many ticks a change from one lane to another touches nothing."""
    for tick, moment in enumerate(run):
        lane += (clamp(wanted_lane, moment.leftmost, moment.rightmost) - lane) * LANE_SHARE
        for box in moment.boxes:
            if circle_touches_box(moment.point + moment.right * lane, SAFE_RADIUS, box):
                return tick
    return TICKS
