"""What lies under a car: ramps, platforms, patches and the soft boundary."""

from game.entities.hazards.pits import is_falling
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.collision import circle_touches
from game.geometry.sweep import TOUCHING
from game.level.boundary import MARGIN
from game.level.course import Course
from game.level.kinds import BOOST_PAD, RAMP, REPAIR, SAND, SLICK
from game.level.terrain import Patch, Terrain
from game.tuning import CAR, GROUND, HEALTH, STEP_SECONDS


def cross_patches(car: HoverCar, terrain: Terrain, events: list[Event]) -> list[Patch]:
    """Applies the patches under the car's centre, and gives them."""
    nearby = () if car.is_airborne else terrain.patch_grid.near(car.position)
    if not nearby and not car.pad_push:  # as on most steps
        car.in_sand = car.on_slick = car.is_repairing = False
        return []
    under = [patch for patch in nearby if circle_touches(car.position, 0.0, patch.shape)]
    kinds = [patch.kind for patch in under]
    car.in_sand, car.on_slick = SAND in kinds, SLICK in kinds
    car.is_repairing = REPAIR in kinds and 0 < car.health.points < HEALTH.full
    if car.is_repairing:
        car.health.change(HEALTH.repair_rate * STEP_SECONDS)
    if BOOST_PAD in kinds and not car.is_wrecked:
        if not car.pad_push:
            events.append(car.event(EventType.BOOST_PAD))
        car.pad_push = GROUND.pad_seconds
    elif car.pad_push:
        car.pad_push = max(0.0, car.pad_push - STEP_SECONDS)
    if RAMP in kinds and car.speed >= GROUND.min_launch_speed:
        car.is_airborne, car.climb = True, GROUND.launch_climb
        events.append(car.event(EventType.JUMP))
    return under


def fall(car: HoverCar, terrain: Terrain, events: list[Event]) -> None:
    """Gravity. A car that comes down on a low thing stays on top of it, and does not bounce."""
    if not car.is_airborne and car.height == 0:
        return
    # Any overlap holds the car up, so that when it does drop it is clear of the edge.
    tops = [
        obstacle.top
        for obstacle in terrain.obstacle_grid.near(car.position)
        if obstacle.top <= car.height
        and circle_touches(car.position, CAR.radius - TOUCHING, obstacle.shape)
    ]
    floor = max(tops, default=0.0)
    car.climb -= GROUND.gravity * STEP_SECONDS
    car.height += car.climb * STEP_SECONDS
    has_come_down = car.is_airborne and car.height <= floor
    # Over a pit there is nothing to land on, and pits.py takes over.
    if has_come_down and (tops or not terrain.chasms.contain(car.position)):
        events.append(car.event(EventType.LANDING, -car.climb))
    car.is_airborne = car.height > floor
    if not car.is_airborne:
        car.height, car.climb = floor, 0.0


def is_off_road(car: HoverCar, course: Course) -> bool:
    """Whether it is on the ground beside the road. A jump, a swing or a fall does not count."""
    if course.road is None or car.is_airborne or car.tether.is_out or is_falling(car):
        return False
    return not course.road.covers(car.position)


def is_stranded(car: HoverCar, course: Course) -> bool:
    """Whether it has come down behind the barriers, by way of the gap that a pit makes."""
    return bool(course.pits) and course.level.barriers and is_off_road(car, course)


def run_wide(car: HoverCar, course: Course) -> None:
    """Beside a road with no barriers, the ground is loose sand."""
    if not course.level.barriers and is_off_road(car, course):
        car.in_sand = True


def keep_inside(car: HoverCar, course: Course) -> None:
    """Beyond the boundary, deep sand slows a car and the wind pushes it back."""
    if course.boundary is None or (car.progress.away < MARGIN and not car.progress.is_on_lead_in):
        return
    overshoot = course.boundary.overshoot(car.position)
    if overshoot.length():
        push = overshoot * GROUND.boundary_push + car.velocity * GROUND.boundary_drag
        car.velocity -= push * STEP_SECONDS
        car.in_sand = True
