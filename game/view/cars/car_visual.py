"""A car as it is seen: between two steps, and following its controls smoothly.

Keys are either up or down, so the lean, nose lift and flames ease toward what the controls ask for
(exponential smoothing). car_pose.py turns the smoothed values into a pose.
"""

from math import exp

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.view.camera import blended
from game.view.cars.car_pose import car_pose
from game.view.cars.hulls import MAX_DAMAGE, Livery
from game.view.projection import Point, at

SETTLING_RATE = 8.0  # 1/s: more makes the lean, lift and flames follow the controls sooner
BOOST_FLAME = 2.2  # times the flame of full thrust
SURGE_LOST_AT_TOP_SPEED = 0.7  # a car that is already fast accelerates less, so its nose drops
BOB_OFFSET = 0.37  # seconds from each car to the next, so that they do not bob in step
ENGINE_SIDE, ENGINE_BACK = 0.62, 2.05  # units from the car's centre
ENGINE_DIP = 0.12  # units by which a full lean lowers one engine and raises the other
TAIL_DIP = 0.3  # units by which the engines drop as the nose lifts
RUSH_SECONDS = 1.0  # for the strongest to fade
TOW_RUSH = 0.35  # while it is hauled


class CarVisual:
    """What drawing a car needs to remember, and the race does not."""

    def __init__(self, car: HoverCar, clock: float = 0.0, blend: float = 1.0) -> None:
        self.car = car
        self.colour = tuple(bytes.fromhex(car.entrant.colour.removeprefix("#")))
        self.turning = 0.0  # from -1 (left) to 1 (right). It makes the car lean
        self.surge = 0.0  # from -1 (slowing) to 1 (accelerating). It lifts the nose
        self.flame = 0.0  # 1 at full thrust
        self.glow = 0.0  # how bright its trail is, from 0 to 1
        self.rush = 0.0  # 1 just after the best of kicks, and then it fades to 0
        self.towing_for = 0.0  # seconds since it hooked a car
        self.place(clock, blend)

    @property
    def is_boosting(self) -> bool:
        return self.car.boost.is_on or self.car.pad_push > 0

    def settle(self, seconds: float) -> None:
        """Moves each smoothed value part of the way to what the car is doing now."""
        car = self.car
        self.rush = max(0.0, self.rush - seconds / RUSH_SECONDS)
        self.towing_for = 0.0 if car.tow.hooked is None else self.towing_for + seconds
        if car.tow.hooked is not None:
            self.rush = max(self.rush, TOW_RUSH)

        turning = car.steering
        if car.tether.is_taut:  # it leans toward the post that it swings round
            turning = 1.0 if car.tether.swung > 0 else -1.0
        thrust = 0.0 if car.is_wrecked else car.controls.thrust
        if self.is_boosting:
            thrust = BOOST_FLAME
        surge = clamp(thrust - SURGE_LOST_AT_TOP_SPEED * car.speed / car.hull.top_speed, -1.0, 1.0)
        flame = max(thrust, 0.0)
        glow = 1.0 if self.is_boosting or car.tether.is_taut or self.rush > 0 else 0.0

        share = 1 - exp(-SETTLING_RATE * seconds)  # the same motion at any frame rate
        self.turning += (turning - self.turning) * share
        self.surge += (surge - self.surge) * share
        self.flame += (flame - self.flame) * share
        self.glow += (glow - self.glow) * share

    def place(self, clock: float, blend: float) -> None:
        """Works out where the car is in this frame, its pose and its livery."""
        car = self.car
        wear = car.health.wear
        damage = min(MAX_DAMAGE, int(wear * (MAX_DAMAGE + 1)))
        self.livery = Livery(f"hulls/{car.hull.name}", car.entrant.colour, damage, car.is_wrecked)
        self.position, heading, self.height = blended(car, blend)
        own_clock = clock + car.index * BOB_OFFSET
        self.pose = car_pose(own_clock, self.turning, self.surge, self.height, wear)
        self.heading = heading + self.pose.twist
        self.nose = Vector.from_heading(self.heading)

    def engines(self) -> list[Point]:
        """Where the left and the right engine are."""
        rear = self.position.moved(self.nose, -ENGINE_BACK)
        right = self.nose.right()
        aside = ENGINE_SIDE * self.pose.width
        dip = ENGINE_DIP * self.pose.lean
        height = self.pose.altitude - TAIL_DIP * self.pose.lift
        return [
            at(rear.moved(right, -aside), height + dip),
            at(rear.moved(right, aside), height - dip),
        ]
