"""Cars against moving obstacles.

The race moves a car less than its own radius at a time, so it can never get halfway through one.
It is therefore enough to push it back out afterward, by the shortest way.
"""

from collections.abc import Sequence

from game.entities.hazards.movers import Mover
from game.entities.hazards.pits import is_falling
from game.entities.hover_car import HoverCar
from game.entities.walls_and_tanks import slide
from game.events import Event, EventType
from game.geometry.collision import bounced, circle_touches, normal_at
from game.geometry.shapes import Box
from game.level.terrain import Terrain
from game.tuning import CAR, CONTACT, GROUND, RACE, STEP_SECONDS

MAX_PUSHES = 8  # a wall may turn each push aside, so that another is needed
CLEARANCE = 0.02  # units left between a car and what has pushed it
HOP_CLIMB = 5.0  # u/s upward, off the top of a moving obstacle
NOTICE = 2 * CAR.length  # units: pushes never take a car this far
# Fixed surfaces are numbered from 0 upward and cars from -1 downward. This comes after the cars.
SURFACE = -1 - RACE.max_cars


def meet_movers(
    car: HoverCar, movers: Sequence[Mover], terrain: Terrain, now: float, events: list[Event]
) -> None:
    """Leaves the car beside or above every one of them, unless it is down a pit."""
    if is_falling(car):
        return
    nearby = {mover: mover.box_at(now) for mover in movers if mover.is_within(NOTICE, car.position)}
    if not nearby:
        return
    for _ in range(MAX_PUSHES):
        striking = [mover for mover in _over_or_in(car, nearby) if car.height < mover.top]
        if not striking:
            break
        for mover in striking:
            _bounce(car, mover, nearby[mover], now, events)
            _push_out(car, nearby[mover], terrain, now, events)
    for mover in _over_or_in(car, nearby):
        _keep_on_top(car, mover)


def _over_or_in(car: HoverCar, boxes: dict[Mover, Box]) -> list[Mover]:
    return [mover for mover, box in boxes.items() if circle_touches(car.position, CAR.radius, box)]


def _bounce(car: HoverCar, mover: Mover, box: Box, now: float, events: list[Event]) -> None:
    """As seen from the obstacle, it stands still and this is a bounce off a wall."""
    normal = normal_at(car.position, box)
    contact = car.position - normal * CAR.radius
    its_velocity = mover.velocity_at(contact, now)
    relative = car.velocity - its_velocity
    approach = max(0.0, -relative.dot(normal))
    restitution = CONTACT.restitution if approach >= CONTACT.settle_speed else 0.0
    car.velocity = its_velocity + bounced(relative, normal, restitution)
    car.tether.is_taut = False
    if restitution:
        car.crash()
    if car.health.touch(SURFACE, now) or restitution:
        events.append(Event(EventType.BOUNCE, car.index, contact, approach, normal))


def _push_out(car: HoverCar, box: Box, terrain: Terrain, now: float, events: list[Event]) -> None:
    normal = normal_at(car.position, box)
    surface = max(normal.dot(corner) for corner in box.corners())  # measured along the normal
    depth = surface + CAR.radius - normal.dot(car.position)
    slide(car, normal * (depth + CLEARANCE), terrain, now, events)


def _keep_on_top(car: HoverCar, mover: Mover) -> None:
    """A car that comes down on one hops off. One with nowhere to go is tossed up, not crushed."""
    next_climb = car.climb - GROUND.gravity * STEP_SECONDS
    if min(car.height, car.height + next_climb * STEP_SECONDS) < mover.top:
        car.height = max(car.height, mover.top)
        car.climb = HOP_CLIMB
        car.is_airborne = True
