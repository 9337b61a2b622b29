"""The tether: the hook, and the rope from it to the car."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.geometry.chain import Chain
from game.geometry.vector import Vector
from game.tuning import STEP_SECONDS
from game.view.cars.car_visual import CarVisual
from game.view.pictures import as_paint, rounded_heading
from game.view.projection import Point, at
from game.view.world_canvas import WorldCanvas

MAX_STEPS = 3  # of a chain in one frame
DANGLE_SIGHT = 100.0  # units from a watched car: a rope further off is drawn straight

ROPE_COLOUR, ROPE_CORE = (40, 200, 240), (232, 252, 255)
ROPE_LIGHT = int.from_bytes(ROPE_COLOUR)
ROPE_PAINT = as_paint(ROPE_COLOUR)
RIVAL_ROPE_COLOUR = (84, 140, 168)  # dull, and with no bright core
OWN_ROPE_WIDTH = 0.4  # units
RIVAL_ROPE_WIDTH = 0.04  # units
# From above everything is far away, so thin things are drawn thicker there.
HALO_RADIUS, HALO_RADIUS_FROM_ABOVE = 0.3, 0.45  # units, and what is added
HALO_OPACITY = 0.5

HOOK_HEIGHT = 4.6  # units
HOOK_CLIMB_DISTANCE = 25.0  # units that a thrown hook flies before it is that high
HOOK_GLOW_RADIUS = 1.6  # units
HOOK_GLOW_OPACITY = 0.8
CLEARANCE = 0.1  # units: the rope starts this far under the car, and the hook is this far over it


class Ropes:
    """A taut rope is drawn straight. A loose one dangles as a Verlet chain, only for show."""

    def __init__(self, cars: Sequence[HoverCar]) -> None:
        self._cars = cars
        self._chains: dict[HoverCar, Chain] = {}
        self._unstepped = 0.0  # seconds left over from the last frame

    def clear(self) -> None:
        self._chains = {}

    def update(self, seconds: float, watched: Sequence[HoverCar]) -> None:
        """A chain needs a fixed time step, so this takes as many as fit in the time."""
        steps, self._unstepped = divmod(self._unstepped + seconds, STEP_SECONDS)
        if steps == 0:
            return
        chains = {}
        for car in self._cars:
            if _dangles(car, watched):
                path = car.tether.path()
                chains[car] = self._chains.get(car) or Chain(path)
                for _ in range(min(int(steps), MAX_STEPS)):
                    chains[car].step(path, car.tether.slack, car.tether.outlines)
        self._chains = chains

    def links(self, car: HoverCar) -> list[Vector]:
        """The joints of its chain, from the hook to the car. A straight rope has none."""
        return self._chains[car].points() if car in self._chains and not car.tether.is_taut else []

    def draw(self, canvas: WorldCanvas, visual: CarVisual, *, is_followed: bool) -> None:
        tether = visual.car.tether
        path = tether.path()  # from the hook to the car
        if len(path) < 2 or not canvas.find(path[0].lerp(path[-1], 0.5), radius=tether.length / 2):
            return
        path = self.links(visual.car) or path
        path = [*path[:-1], visual.position]
        points = _sloping(path, visual)

        from_above = canvas.projection.sine
        if is_followed and tether.is_taut:
            radius = HALO_RADIUS + HALO_RADIUS_FROM_ABOVE * from_above
            for start, end in pairwise(points):
                canvas.streak(start, end, (radius, radius), ROPE_LIGHT, HALO_OPACITY)
        if is_followed:
            canvas.cord(points, ROPE_COLOUR, ROPE_CORE, OWN_ROPE_WIDTH)
            canvas.glow(points[0], HOOK_GLOW_RADIUS, ROPE_LIGHT, HOOK_GLOW_OPACITY)
        else:
            draw_rival_rope(canvas, points)

        _, _, hook_height = points[0]
        heading = rounded_heading(path[0] - path[1])
        canvas.lay("objects/hook", path[0], hook_height + CLEARANCE, heading)


def draw_rival_rope(canvas: WorldCanvas, points: list[Point]) -> None:
    canvas.cord(points, RIVAL_ROPE_COLOUR, RIVAL_ROPE_COLOUR, RIVAL_ROPE_WIDTH)


def _dangles(car: HoverCar, watched: Sequence[HoverCar]) -> bool:
    if len(car.tether.path()) < 2 or car.tether.is_taut:
        return False
    return any(car.position.distance_to(each.position) < DANGLE_SIGHT for each in watched)


def _sloping(path: list[Vector], visual: CarVisual) -> list[Point]:
    """The race's rope has no height. This gives it an even slope from the hook down to the car."""
    distances = [0.0, *accumulate(start.distance_to(end) for start, end in pairwise(path))]
    length = distances[-1]
    low = visual.pose.altitude - CLEARANCE
    rise = HOOK_HEIGHT - low
    if visual.car.tether.state is not Hook.HELD:
        rise *= min(1, length / HOOK_CLIMB_DISTANCE)
    shares = [distance / length if length else 0.0 for distance in distances]
    return [at(point, low + rise * (1 - share)) for point, share in zip(path, shares, strict=True)]
