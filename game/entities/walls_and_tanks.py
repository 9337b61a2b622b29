"""What a car does when it meets anything fixed: a wall, a tank, a strut or a barrier.

They differ only in shape, so one rule serves them all. Every move that a car makes above ground
goes through `slide`, which is why no car ever ends up inside one.
"""

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.collision import bounced, normal_at
from game.geometry.vector import Vector
from game.level.terrain import Terrain
from game.tuning import CAR, CONTACT, STEP_SECONDS

AUDIBLE_SCRAPE = 4.0  # u/s
WEDGED_SHARE = 0.01  # of the move


def slide(car: HoverCar, move: Vector, terrain: Terrain, now: float, events: list[Event]) -> None:
    """Moves the car as far as it can go, bouncing or sliding off whatever it meets."""
    start = car.position
    wanted = move
    scraped_at = None
    for _ in range(CONTACT.hits_per_step):
        # The first thing in the way, and how much of the move can be made before touching it.
        free_share, obstacle = terrain.first_hit(car.position, move, CAR.radius, car.height)
        if obstacle is None:
            car.move_by(move)
            break
        car.move_by(move * free_share)
        normal = normal_at(car.position, obstacle.shape)
        approach = -car.velocity.dot(normal)
        is_hard_hit = approach >= CONTACT.settle_speed  # a softer one only scrapes along
        restitution = CONTACT.restitution if is_hard_hit else 0.0
        car.velocity = bounced(car.velocity, normal, restitution)
        move = bounced(move * (1 - free_share), normal, restitution)
        if is_hard_hit:
            car.crash()
        car.tether.is_taut = False
        contact = car.position - normal * CAR.radius
        is_new_touch = car.health.touch(obstacle.surface, now)  # a new one costs 1 health
        if is_new_touch or is_hard_hit:
            events.append(Event(EventType.BOUNCE, car.index, contact, max(approach, 0.0), normal))
        if not is_hard_hit:
            scraped_at = contact
    else:
        # This runs only if every try hit something. The rest of the move is dropped, and a car
        # that got nowhere is wedged, and loses its speed.
        if car.position.distance_to(start) < WEDGED_SHARE * wanted.length():
            car.velocity = bounced(car.velocity, -wanted.unit(), 0.0)
    if scraped_at is not None:
        car.velocity *= 1 - CONTACT.scrape_drag * STEP_SECONDS
        if car.speed > AUDIBLE_SCRAPE:
            events.append(Event(EventType.SCRAPE, car.index, scraped_at, car.speed))
