"""A car as it is seen: between two steps, leaning and bobbing, with its flames lagging."""

from math import exp

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.view.camera import blended
from game.view.cars import hulls
from game.view.cars.car_pose import car_pose
from game.view.world_canvas import Point, at

ENGINE_SIDE, ENGINE_BACK = 0.62, 2.05  # units from the car's centre
SETTLING_RATE = 8.0  # 1/s at which lean, lift and flames follow the controls
WRECK_PAINT = "#4a4458"


class CarVisual:
    def __init__(self, car: HoverCar, clock: float = 0.0, blend: float = 1.0) -> None:
        self.car = car
        self.colour = tuple(bytes.fromhex(car.entrant.colour[1:]))
        self.turning = self.surge = self.flame = 0.0
        self.glow = 0.0  # how bright its trail is, from 0 to 1
        self.reward = 0.0  # seconds left of a clean release's glory
        self._wear = -1.0  # that its livery shows
        self.place(clock, blend)

    def settle(self, seconds: float) -> None:
        car, share = self.car, 1 - exp(-SETTLING_RATE * seconds)
        thrust = 0.0 if car.is_wrecked else car.controls.thrust
        turning = car.steering
        if car.tether.is_taut:
            turning = 1.0 if car.tether.swung > 0 else -1.0
        flame = 2.2 if self.is_boosting else max(thrust, 0.0)
        surge = clamp((flame or thrust) - 0.7 * car.speed / car.hull.top_speed, -1.0, 1.0)
        self.reward -= seconds
        self.turning += (turning - self.turning) * share
        self.surge += (surge - self.surge) * share
        self.flame += (flame - self.flame) * share
        self.glow += (
            (self.is_boosting or car.tether.is_taut or self.reward > 0) - self.glow
        ) * share

    def place(self, clock: float, blend: float) -> None:
        car = self.car
        self.position, heading, self.height = blended(car, blend)
        phase = clock + car.index * 0.37  # so that cars do not bob in step
        self.pose = car_pose(phase, self.turning, self.surge, self.height, car.health.wear)
        self.heading = heading + self.pose.twist
        self.nose = Vector.from_heading(self.heading)
        if car.health.wear != self._wear:
            self._wear = car.health.wear
            paint = WRECK_PAINT if car.is_wrecked else car.entrant.colour
            self.livery = hulls.Livery(f"hulls/{car.hull.name}", paint, min(3, int(self._wear * 4)))

    @property
    def is_boosting(self) -> bool:
        return self.car.boost.is_on or self.car.pad_push > 0

    def engines(self) -> list[Point]:
        rear, height = self.position - self.nose * ENGINE_BACK, self.pose.altitude
        side, dip = self.nose.right() * (ENGINE_SIDE * self.pose.width), 0.12 * self.pose.lean
        return [at(rear - side, height + dip), at(rear + side, height - dip)]
