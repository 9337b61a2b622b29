"""The tether: the highlighted anchor, the hook, the rope, and a hint of when to let go."""

from itertools import accumulate, pairwise
from math import radians

from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.geometry.chain import Chain
from game.level.course import Course
from game.race.slinging import is_lined_up
from game.tuning import STEP_SECONDS
from game.view.cars.car_visual import CarVisual
from game.view.world_canvas import WorldCanvas, at

ROPE_GLOW, ROPE_EDGE, ROPE_CORE = 0x28C8F0, (40, 200, 240), (232, 252, 255)
HOOK_HEIGHT = 4.6  # units
MAX_STEPS = 3  # of a chain in one frame
HINT_DISTANCES = (6.0, 9.5, 13.0, 16.5)  # units ahead of the car


class Ropes:
    """Loose ropes hang as chains. Only those that were on screen last frame are stepped."""

    def __init__(self) -> None:
        self._chains: dict[HoverCar, Chain] = {}
        self._seen: set[HoverCar] = set()
        self._owed = 0.0  # seconds

    def update(self, seconds: float) -> None:
        steps, self._owed = divmod(self._owed + seconds, STEP_SECONDS)
        if not steps:
            return
        chains = {}
        for car in self._seen:
            tether, path = car.tether, car.tether.path()
            if len(path) < 2 or tether.is_taut:
                continue
            chains[car] = self._chains.get(car) or Chain(path)
            for _ in range(min(int(steps), MAX_STEPS)):
                chains[car].step(path, tether.slack, tether.outlines)
        self._chains, self._seen = chains, set()

    def draw(self, canvas: WorldCanvas, visual: CarVisual, is_followed: bool) -> None:
        car, tether = visual.car, visual.car.tether
        points = tether.path()
        if len(points) < 2 or not canvas.find(
            points[0].lerp(points[-1], 0.5), 0.0, tether.length / 2
        ):
            return
        self._seen.add(car)
        if car in self._chains and not tether.is_taut:
            points = self._chains[car].points()
        points = [*points[:-1], visual.position]
        along = [0.0, *accumulate(one.distance_to(two) for one, two in pairwise(points))]
        low = visual.pose.altitude - 0.1
        rise = (HOOK_HEIGHT - low) * (1.0 if tether.state is Hook.HELD else min(1, along[-1] / 25))
        spots = [
            at(point, low + rise * (1 - gone / (along[-1] or 1)))
            for point, gone in zip(points, along, strict=True)
        ]
        if is_followed and tether.is_taut:
            radius = 0.3 + 0.45 * canvas.projection.sine
            for one, two in pairwise(spots):
                canvas.streak(one, two, (radius, radius), ROPE_GLOW, 0.5)
        canvas.cord(
            spots,
            ROPE_EDGE,
            ROPE_CORE,
            0.4 if is_followed else 0.25 * canvas.projection.sine + 0.04,
        )
        canvas.glow(spots[0], 1.6, ROPE_GLOW, 0.8)
        canvas.lay(
            "objects/hook",
            points[0],
            spots[0][2] + 0.1,
            round((points[0] - points[1]).heading(), 1),
        )


def draw_guidance(canvas: WorldCanvas, visual: CarVisual, course: Course) -> None:
    """For the followed car only: what it would hook, or where it would go if it let go."""
    car, tether = visual.car, visual.car.tether
    if tether.target and not tether.is_out:
        spin = radians(int(canvas.clock * 24) % 15 * 6)
        canvas.badge(
            "effects/reticle", tether.target.point, HOOK_HEIGHT, heading=spin, paint="#28c8f0"
        )
        canvas.mark("effects/glow", tether.target.point, 0.6, 2.5, paint="#28c8f0")
    if tether.state is Hook.HELD:
        way = car.velocity.unit()
        name = "effects/exit_go" if is_lined_up(car, course) else "effects/exit_wait"
        for distance in HINT_DISTANCES:
            canvas.lay(
                name, visual.position + way * distance, visual.height + 0.5, round(way.heading(), 1)
            )
