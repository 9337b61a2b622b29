"""Cars against cars."""

from collections.abc import Sequence
from operator import attrgetter

from game.entities.hover_car import HoverCar
from game.entities.walls_and_tanks import slide
from game.events import Event, EventType
from game.geometry.collision import circle_touches_circle
from game.geometry.shapes import Circle
from game.geometry.sweep import sweep
from game.geometry.vector import clamp
from game.level.terrain import Terrain
from game.tuning import CAR, CONTACT

APART = 2 * CAR.radius  # units between the centres of two cars that touch
CLOSE = 2 * APART  # units: neither car of a pair moves further than its own radius at a time
ALLOWED_OVERLAP = 0.01  # units
LONGEST_PUSH = 0.15  # units, so that a car that lands on another slips off instead of jumping
Pair = tuple[HoverCar, HoverCar]


def close_pairs(cars: Sequence[HoverCar]) -> list[Pair]:
    """The pairs that could touch in this move, from west to east whatever order `cars` is in."""
    ordered = sorted(cars, key=attrgetter("position"))  # by x, and then by z
    pairs = []
    for index, first in enumerate(ordered, start=1):
        for second in ordered[index:]:
            if second.position.x - first.position.x > CLOSE:
                break
            is_level = abs(first.height - second.height) < CONTACT.car_height
            can_touch = is_level and first.is_solid and second.is_solid
            if can_touch and first.position.distance_to(second.position) <= CLOSE:
                pairs.append((first, second))
    return pairs


def exchange_momentum(pairs: list[Pair], seconds: float, now: float, events: list[Event]) -> None:
    """Done before the cars move, for any two that would meet, so none passes through another."""
    for _ in range(CONTACT.hits_per_step):  # one bump can send a car into the next
        if not sum(_bump(first, second, seconds, now, events) for first, second in pairs):
            break


def separate(pairs: list[Pair], terrain: Terrain, now: float, events: list[Event]) -> None:
    """Eases apart cars that walls or ropes have pressed together."""
    for _ in range(CONTACT.hits_per_step):
        pressed = [pair for pair in pairs if _overlap(*pair)]
        for first, second in pressed:
            # If a wall stops the first car, the second makes up the difference.
            for car, other, share in ((first, second, 0.5), (second, first, 1.0)):
                offset = car.position - other.position
                push = offset.unit() * clamp((APART - offset.length()) * share, 0.0, LONGEST_PUSH)
                slide(car, push, terrain, now, events)
        if not pressed:
            break


def _overlap(first: HoverCar, second: HoverCar) -> bool:
    body = Circle(second.position, CAR.radius)
    return circle_touches_circle(first.position, CAR.radius - ALLOWED_OVERLAP, body)


def _bump(
    first: HoverCar, second: HoverCar, seconds: float, now: float, events: list[Event]
) -> bool:
    longest_move = first.velocity.distance_to(second.velocity) * seconds
    if first.position.distance_to(second.position) > APART + longest_move + ALLOWED_OVERLAP:
        return False  # as most pairs are, they are too far apart to meet in this move
    offset, closing = first.position - second.position, first.velocity - second.velocity
    # As seen from the second car, it stands still and only the first one moves.
    body = Circle(second.position, CAR.radius)
    fraction = sweep(first.position, closing * seconds, CAR.radius, body)
    if fraction is None:
        return False
    normal = (offset + closing * (seconds * fraction)).unit()
    approach = -closing.dot(normal)
    restitution = CONTACT.car_restitution if approach >= CONTACT.settle_speed else 0.0
    # Equal and opposite impulses: the lighter car's velocity changes more.
    first_mass, second_mass = first.hull.toughness, second.hull.toughness
    impulse = normal * ((1 + restitution) * approach / (1 / first_mass + 1 / second_mass))
    first.velocity += impulse * (1 / first_mass)
    second.velocity -= impulse * (1 / second_mass)
    contact = first.position.lerp(second.position, 0.5)
    for car, other, away in ((first, second, normal), (second, first, -normal)):
        if approach >= CONTACT.crash_speed:
            car.crash()
        # Fixed surfaces are numbered from 0 upward, so cars take the negative numbers.
        if car.health.touch(-1 - other.index, now) or restitution:
            events.append(Event(EventType.BUMP, car.index, contact, approach, away))
    return True
