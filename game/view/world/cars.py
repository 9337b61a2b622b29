"""Draws a car: its hull, shadow, hover glow, exhaust and headlamps."""

from functools import partial
from math import degrees, exp, sin

import numpy as np
import pygame
from pygame import Surface
from pygame.transform import rotate, rotozoom, smoothscale

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.view.camera import blended
from game.view.sprites import sprite_size
from game.view.themes import Colour
from game.view.world.canvas import Canvas, Mark, Spot, at, stepped
from game.view.world.car_pose import Pose, car_pose
from game.view.world.painter import SHADOW
from game.view.world.pictures import remembered, silhouette, tinted, upright

ENGINE_SIDE, ENGINE_BACK = 0.62, 2.1  # units from the car's centre
SETTLING_RATE = 8.0  # 1/s at which lean, lift and flames follow the controls
GHOST_OPACITY = 0.45
WRECK_PAINT = "#4a4458"
BEAM_LENGTH = 20.0  # units
LAYERS = (  # from the bottom up: sprite, brightness, and lowest and highest height in units
    ("_under", 255, -0.3, -0.1),
    ("", 150, -0.08, 0.14),
    ("", 255, 0.18, 0.18),
    ("_top", 180, 0.22, 0.5),
    ("_top", 255, 0.55, 0.55),
)


def colour_of(car: HoverCar) -> int:
    return int(car.entrant.colour[1:], 16)


class Figure:
    """A car as it is seen in this frame."""

    def __init__(self, car: HoverCar) -> None:
        self.car = car
        self.turning = self.surge = self.flame = 0.0
        self.place(0.0, 1.0)

    def settle(self, seconds: float) -> None:
        car, share = self.car, 1 - exp(-SETTLING_RATE * seconds)
        thrust = 0.0 if car.is_wrecked else car.controls.thrust
        turning = car.steering
        if car.tether.is_taut:
            turning = 1.0 if car.tether.swung > 0 else -1.0
        flame = 2.2 if self.is_boosting else max(thrust, 0.0)
        surge = clamp(max(flame, thrust) - 0.7 * car.speed / car.hull.top_speed, -1.0, 1.0)
        self.turning += (turning - self.turning) * share
        self.surge += (surge - self.surge) * share
        self.flame += (flame - self.flame) * share

    def place(self, clock: float, blend: float) -> None:
        car = self.car
        self.position, heading, self.height = blended(car, blend)
        phase = clock + car.index * 0.37
        self.pose = car_pose(phase, self.turning, self.surge, self.height, car.health.wear)
        self.heading = heading + self.pose.twist
        self.nose = Vector.from_heading(self.heading)

    @property
    def is_boosting(self) -> bool:
        return self.car.boost.is_on or self.car.pad_push > 0

    def engines(self) -> list[Vector]:
        rear = self.position - self.nose * (ENGINE_BACK * self.pose.length)
        side = self.nose.right() * (ENGINE_SIDE * self.pose.width)
        return [rear - side, rear + side]


def draw_car(canvas: Canvas, figure: Figure, is_ghost: bool = False, is_seen: bool = True) -> None:
    car, altitude = figure.car, figure.pose.altitude
    if canvas.theme.dark and not is_ghost and not car.is_wrecked:
        middle = figure.position + figure.nose * (BEAM_LENGTH / 2 + 1)
        if canvas.find(middle, 0.0, BEAM_LENGTH):
            canvas.marks.append(Mark(middle, BEAM_LENGTH / 2, partial(_headlamps, figure.heading)))
    spot = canvas.find(figure.position, altitude, 10.0)
    if spot is None or not is_seen:
        return
    opacity = canvas.clarity(spot.depth) * (GHOST_OPACITY if is_ghost else 1.0)
    name, paint = f"hulls/{car.hull.name}", WRECK_PAINT if car.is_wrecked else car.entrant.colour
    damage = min(3, int(car.health.wear * 4))
    if canvas.lens.is_flat:
        image = _from_above(name, paint, damage, spot.scale, figure.pose, figure.heading)
    elif opacity > 0:
        image = _in_the_round(canvas, spot, figure, name, paint, damage)
    else:
        return
    canvas.put(image, spot.x, spot.y, spot.depth, opacity)
    if is_ghost:
        return
    fall = SHADOW * (altitude * (2.0 if canvas.lens.is_flat else 0.6))
    shadow = partial(
        _shadow, name, round(degrees(figure.heading) / 5) % 72 * 5, canvas.theme.shadow
    )
    if not car.is_wrecked:
        glow = 0.5 / (1 + figure.height)
        canvas.mark("effects/glow", figure.position, glow, 2.0, paint=car.entrant.colour)
        _exhaust(canvas, figure)
    canvas.marks.append(Mark(figure.position + fall, 3.0, shadow, 0.7 - 0.06 * altitude))


def _exhaust(canvas: Canvas, figure: Figure) -> None:
    flame, height = figure.flame, figure.pose.altitude - 0.05
    outer, inner = (0xFF6A1E, 0xFFF0A0) if figure.is_boosting else (0x2890FF, 0xD8FAFF)
    for side, engine in enumerate(figure.engines()):
        flicker = 1 + 0.14 * sin(canvas.clock * 57 + side * 2 + figure.car.index)
        back, width = figure.nose * (-(0.4 + 2.3 * flame) * flicker), 0.42 + 0.17 * flame
        start = at(engine, height)
        canvas.streak(start, at(engine + back, height), (width, 0.16), outer, 0.8)
        canvas.streak(start, at(engine + back * 0.6, height), (width * 0.55, 0.12), inner)


@remembered
def _hull(name: str, paint: str, damage: int, scale: float, brightness: int = 255) -> Surface:
    width, length = (round(side * scale) for side in sprite_size(name))
    hull = tinted(upright(name, width, length, paint), (brightness,) * 3)
    if damage:
        scars = upright("hulls/damage", width, length, None)
        hull.blit(tinted(scars, (255, 255, 255, 135 + 40 * damage)))
    return hull


def _from_above(
    name: str, paint: str, damage: int, scale: float, pose: Pose, heading: float
) -> Surface:
    hull = _hull(name, paint, damage, 2 * scale)
    size = (2 * round(hull.width * pose.width / 2), 2 * round(hull.height * pose.length / 2))
    return rotozoom(smoothscale(hull, size), -degrees(heading), 0.5)


def _in_the_round(
    canvas: Canvas, spot: Spot, figure: Figure, name: str, paint: str, damage: int
) -> Surface:
    lens, pose = canvas.lens, figure.pose
    sideways = (spot.x - lens.centre[0]) / lens.focal * lens.cosine
    turn = figure.heading - lens.yaw - np.arctan(sideways)
    facing = figure.nose.dot(lens.forward)
    squash = min(1.0, canvas.squash(spot, pose.altitude) + 0.06 * (1 + figure.surge * facing))
    scale = stepped(min(spot.scale, 64))
    stack = _stack(
        name, paint, damage, scale, round(degrees(turn) / 3) % 120 * 3, round(squash * 20)
    )
    return rotozoom(stack, -pose.lean * 13 * facing * lens.cosine, min(spot.scale, 110) / scale)


@remembered
def _stack(name: str, paint: str, damage: int, scale: float, angle: int, squash: int) -> Surface:
    """Flat layers, one above another, give a hull its volume."""
    rise, stack = scale * max(0.0, 1 - (squash / 20) ** 2) ** 0.5, None
    slices: dict[str, Surface] = {}
    for suffix, brightness, low, high in LAYERS:
        if suffix not in slices:
            flat = rotate(_hull(name + suffix, paint, 0 if suffix else damage, scale), -angle)
            slices[suffix] = smoothscale(flat, (flat.width, flat.height * squash // 20))
        layer = tinted(slices[suffix], (brightness,) * 3)
        stack = stack or Surface((layer.width, layer.height + int(1.2 * rise)), pygame.SRCALPHA)
        middle = (stack.height - layer.height) // 2
        stack.fblits(
            [(layer, (0, middle - up)) for up in range(int(low * rise), int(high * rise) + 1, 2)]
        )
    assert stack is not None
    return stack


@remembered
def _shadow(name: str, angle: int, colour: Colour, scale: float) -> Surface:
    small = rotozoom(_hull(name + "_under", "#000000", 0, 5.0), -angle, 0.75)
    return pygame.transform.smoothscale_by(silhouette(small, colour), scale / 3.9)


@remembered
def _beam(scale: float) -> Surface:
    across, ahead = np.ogrid[
        -1 : 1 : int(BEAM_LENGTH * scale * 0.6) * 1j, 1 : 0 : int(BEAM_LENGTH * scale) * 1j
    ]
    cone = (1 - (across / (0.16 + 0.84 * ahead)) ** 2).clip(0, 1) ** 2
    beam = Surface(cone.shape, pygame.SRCALPHA)
    beam.fill((255, 240, 200))
    pygame.surfarray.pixels_alpha(beam)[:] = (
        cone * (1 - ahead) ** 1.4 * (ahead * 14).clip(0, 1) * 150
    )
    return beam


def _headlamps(heading: float, scale: float) -> Surface:
    return pygame.transform.scale_by(rotate(_beam(scale / 2), -degrees(heading)), 2)
