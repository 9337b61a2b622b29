"""How a celebration moves. Each function works out its picture from the time alone."""

from functools import cache
from math import cos, exp, sin, tau
from random import Random
from typing import NamedTuple

import pygame

from game.ui import style
from game.ui.canvas import DESIGN_SIZE, Canvas, Point
from game.view.themes import Colour

CELEBRATION_SECONDS = 6.0  # after this nothing moves, so the window can sleep

DROP_HEIGHT = 620  # design units
DROP_SECONDS = 0.4
BOUNCE_HEIGHT = 26  # design units
BOUNCE_DECAY = 5.0  # 1/s
BOUNCES_PER_SECOND = 2.2
BOB_HEIGHT = 6  # design units
BOBS_PER_SECOND = 0.7

FLAKES = 140
FLAKE_SIZE = (12, 8)  # design units
FALL_SPEEDS = (220, 340)  # design units a second: even the slowest is gone in time
MAX_FLAKE_DELAY = 2.4  # seconds
SWAY = 24  # design units
FLUTTER_RATES = (4.0, 9.0)  # rad/s
FLAKE_COLOURS = (style.GOLD, style.GOLD, style.WHITE, style.CYAN, style.GREEN, style.RED)

POP_GROWTH = 1.6  # of its size
POP_DECAY = 9.0  # 1/s

SPARKS = 36
SPARK_RINGS = (1.0, 0.6, 0.82)  # shares of a firework's radius
SPARK_TAIL = (1.0, 0.92, 0.85)  # shares of a spark's reach, at which it is drawn ever smaller
SPARK_SECONDS = 1.3
SPARK_RADIUS = 5.0  # design units
SPARK_DRAG = 4.0  # 1/s
SPARK_GRAVITY = 70.0  # design units a second, each second

RAYS = 14
RAY_TURN_RATE = 0.12  # rad/s


class Flake(NamedTuple):
    """One piece of confetti."""

    x: float
    delay: float
    speed: float
    flutter_rate: float
    colour: str


def hover_height(seconds: float, delay: float) -> float:
    """Of a car above its step. It drops in after the delay, bounces, bobs and comes to rest."""
    landed_for = seconds - delay - DROP_SECONDS
    if landed_for < 0:
        fallen = max(0.0, seconds - delay) / DROP_SECONDS
        return DROP_HEIGHT * (1 - fallen**2)
    bounce = exp(-BOUNCE_DECAY * landed_for) * sin(tau * BOUNCES_PER_SECOND * landed_for)
    liveliness = max(0.0, 1 - seconds / CELEBRATION_SECONDS)
    bob = liveliness * sin(tau * BOBS_PER_SECOND * landed_for)
    return BOB_HEIGHT * bob - BOUNCE_HEIGHT * bounce


@cache
def _flakes() -> list[Flake]:
    random = Random(1)
    return [
        Flake(
            x=random.uniform(0, DESIGN_SIZE[0]),
            delay=random.uniform(0, MAX_FLAKE_DELAY),
            speed=random.uniform(*FALL_SPEEDS),
            flutter_rate=random.uniform(*FLUTTER_RATES),
            colour=random.choice(FLAKE_COLOURS),
        )
        for _flake in range(FLAKES)
    ]


def draw_confetti(canvas: Canvas, seconds: float) -> None:
    width, height = FLAKE_SIZE
    for flake in _flakes():
        age = seconds - flake.delay
        y = flake.speed * age
        if 0 < y < DESIGN_SIZE[1]:
            turn = flake.flutter_rate * age
            x = flake.x + SWAY * sin(turn / 2)
            # A flake that is turning over looks narrower.
            area = canvas.rectangle((x, y, width * abs(cos(turn)), height))
            pygame.draw.rect(canvas.surface, flake.colour, area)


def pop_size(size: float, seconds: float) -> int:
    """Of something that appeared this long ago: it starts large, and shrinks to its own size."""
    return round(size * (1 + POP_GROWTH * exp(-POP_DECAY * seconds)))


def draw_sparks(canvas: Canvas, centre: Point, radius: float, age: float, colour: str) -> None:
    """A firework. Drag slows its sparks, gravity bends their paths, and they burn down."""
    if not 0 < age < SPARK_SECONDS:
        return
    spread = radius * (1 - exp(-SPARK_DRAG * age))
    size = SPARK_RADIUS * (1 - age / SPARK_SECONDS) * canvas.scale
    for spark in range(SPARKS):
        angle = tau * spark / SPARKS
        reach = spread * SPARK_RINGS[spark % len(SPARK_RINGS)]
        for tail, share in enumerate(SPARK_TAIL, start=1):
            x = centre[0] + share * reach * cos(angle)
            y = centre[1] + share * (reach * sin(angle) + SPARK_GRAVITY * age**2 / 2)
            pygame.draw.aacircle(canvas.surface, colour, canvas.to_pixels((x, y)), size / tail**0.5)


def draw_sunburst(canvas: Canvas, centre: Point, seconds: float, colour: Colour) -> None:
    """Rays that turn slowly about a point, and reach past every edge of the window."""
    x, y = canvas.to_pixels(centre)
    reach = sum(canvas.surface.size)
    for ray in range(RAYS):
        start = RAY_TURN_RATE * seconds + tau * ray / RAYS
        ends = [(x + reach * cos(a), y + reach * sin(a)) for a in (start, start + tau / RAYS / 2)]
        pygame.draw.polygon(canvas.surface, colour, [(x, y), *ends])
