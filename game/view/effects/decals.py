"""Decals: pictures that lie on the ground for a while. They are rings and scorch marks."""

from collections import deque
from dataclasses import dataclass
from math import sqrt

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.view.pictures import as_paint
from game.view.projection import at
from game.view.themes import Colour
from game.view.world_canvas import WorldCanvas

MAX_RINGS = 24
RING_SECONDS = 0.45
RING_START_SHARE = 0.25  # of its full radius
FLASH_SHARE = 0.3  # of a ring's life
FLASH_FADE = 3.0  # how many times faster than its ring a flash fades
FLASH_SIZE = 0.8  # of its ring's full radius
FLASH_HEIGHT = 3.0  # units
MAX_SCORCHES = 16
SCORCH_SECONDS = 25.0
SCORCH_FADE_SHARE = 1 / 3  # a scorch mark fades out over this last share of its life


@dataclass
class Ring:
    """A shock wave, which spreads over the ground and fades."""

    position: Vector
    radius: float  # units, at its widest
    colour: Colour
    car: HoverCar | None = None  # if there is one, only the camera that follows it sees the ring
    age: float = 0.0  # seconds


@dataclass
class Scorch:
    """The black mark that an explosion leaves."""

    position: Vector
    age: float = 0.0  # seconds


class Decals:
    """The latest rings and scorch marks. When a queue is full, its oldest makes way."""

    def __init__(self, flashes: bool) -> None:
        self._flashes = flashes  # players can turn flashing lights off
        self.rings: deque[Ring] = deque(maxlen=MAX_RINGS)
        self.scorches: deque[Scorch] = deque(maxlen=MAX_SCORCHES)

    def update(self, seconds: float) -> None:
        for ring in self.rings:
            ring.age += seconds
        for scorch in self.scorches:
            scorch.age += seconds

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        for scorch in self.scorches:
            remaining = 1 - scorch.age / SCORCH_SECONDS
            if remaining > 0:
                canvas.mark("effects/scorch", scorch.position, remaining / SCORCH_FADE_SHARE)
        for ring in self.rings:
            if ring.age < RING_SECONDS and ring.car in (None, followed):
                self._draw_ring(canvas, ring)

    def _draw_ring(self, canvas: WorldCanvas, ring: Ring) -> None:
        progress = ring.age / RING_SECONDS
        # The square root makes it spread quickly at first, and then slow down (an ease-out).
        spread = RING_START_SHARE + (1 - RING_START_SHARE) * sqrt(progress)
        canvas.ring(ring.position, ring.radius * spread, as_paint(ring.colour), 1 - progress)
        # A ring that everyone sees is a blast, and starts with a flash of light.
        if self._flashes and ring.car is None and progress < FLASH_SHARE:
            centre = at(ring.position, FLASH_HEIGHT)
            colour = int.from_bytes(ring.colour)  # as the one number 0xRRGGBB
            canvas.glow(centre, ring.radius * FLASH_SIZE, colour, 1 - FLASH_FADE * progress)
