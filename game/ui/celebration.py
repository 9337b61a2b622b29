"""How a podium moves. Each function works out its picture from the time alone."""

from functools import cache
from math import cos, exp, sin, tau
from random import Random
from typing import NamedTuple

import pygame

from game.ui import style
from game.ui.canvas import DESIGN_SIZE, Canvas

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
