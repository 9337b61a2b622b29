"""What events and moving cars leave in the air and on the ground."""

from collections import deque
from collections.abc import Iterable
from math import cos, exp, sin
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector
from game.race.race import Race
from game.view.cars.car_visual import CarVisual
from game.view.effects.glows import Style
from game.view.effects.particles import Particles, ParticleStyle
from game.view.pictures import as_paint
from game.view.themes import Theme
from game.view.world_canvas import WorldCanvas, at

DUST = ParticleStyle(0.7, 0.6, 1.9, 0.4, 0, 0, Style.PUFF, lift=1.0)
SPARK = ParticleStyle(0.5, 0.26, 0.12, 1.0, 0xFFF6C0, 0xFF7020, lift=-22.0, tail=0.035)
SMOKE = ParticleStyle(1.3, 0.5, 1.9, 0.55, 0x3A3048, 0x867C94, Style.PUFF, 2.0, 3.0)
FIRE = ParticleStyle(0.6, 1.5, 0.5, 0.9, 0xFFC040, 0xFF3810, drag=1.5, lift=9.0)
FIREBALL = ParticleStyle(0.75, 1.8, 3.4, 1.0, 0xFFB028, 0xFF3010, drag=6.0, lift=5.0)
FLARE = ParticleStyle(0.55, 3.4, 1.2, 1.0, 0xFFFFE0, 0xFFB020, drag=6.0, lift=12.0)
SOOT = ParticleStyle(2.0, 1.6, 3.6, 0.75, 0x30243C, 0x7C7090, Style.PUFF, 4.5, 1.6)
DEBRIS = ParticleStyle(0.9, 0.28, 0.2, 1.0, 0x2A2238, 0x2A2238, Style.CHIP, 2.0, -26.0)
SPARKLE = ParticleStyle(0.7, 0.55, 0.15, 1.0, 0xE8FFF0, 0x30E070, lift=7.0)
ENERGY = ParticleStyle(0.45, 0.34, 0.14, 1.0, 0xFFFFFF, 0x28C8F0, drag=4.0, tail=0.04)
GLORY = ParticleStyle(0.4, 0.28, 0.12, 1.0, 0xFFFFFF, 0x54E08A, drag=2.5, tail=0.02)
CONFETTI = ParticleStyle(2.6, 0.26, 0.24, 1.0, 0, 0, Style.CHIP, 1.6, -3.0)
PARTY_COLOURS = (0xFF4F3A, 0xFFD23C, 0x35C4FF, 0x54E08A, 0xFF6FC0, 0xFFFFFF)
WIND = Vector(1.6, 1.0)  # u/s
RING_SECONDS, SCORCH_SECONDS, REWARD_SECONDS, PARTY_SECONDS = 0.45, 25.0, 1.0, 2.5
SHAKE_REACH = 34.0  # units from a blast
SHAKE_DECAY = 5.5  # 1/s


class Ring(NamedTuple):
    born: float
    position: Vector
    radius: float  # units
    paint: str
    car: HoverCar | None = None  # shown only to the camera that follows this car


class Effects:
    def __init__(
        self, race: Race, visuals: dict[HoverCar, CarVisual], theme: Theme, flashes: bool
    ) -> None:
        self.race, self._visuals, self.flashes = race, visuals, flashes
        self.particles = Particles()
        self.clock = 0.0
        self._dust = DUST.coloured(int(as_paint(theme.dust)[1:], 16))
        self._thin_dust = self._dust._replace(opacity=0.13)
        self.clear()

    def clear(self) -> None:
        self.particles.clear()
        self.shakes: dict[HoverCar, float] = {}  # units
        self._rings: deque[Ring] = deque(maxlen=24)
        self._scorches: deque[Ring] = deque(maxlen=16)
        self._party_until: dict[HoverCar, float] = {}

    def react(self, event: Event) -> None:
        kind, position, burst = event.kind, event.position, self.particles.burst
        car = self.race.cars[event.car] if event.car >= 0 else None
        drift, height = (car.velocity * 0.5, car.height + 0.9) if car else (ZERO, 0.9)
        if kind in (EventType.BOUNCE, EventType.BUMP):
            burst(SPARK, position, height, 3 + min(event.value, 30) * 0.6, 20, drift, 9)
            burst(self._dust, position, height, 2, 5)
            self._shake(position, min(event.value / 70, 0.5), 3.0)
        elif kind is EventType.SCRAPE:
            burst(SPARK, position, height, 1.2, 9, drift, 7)
        elif kind in (EventType.EXPLOSION, EventType.WRECKED):
            self._explode(position)
        elif kind is EventType.SHOT_HIT:
            burst(SPARK, position, height, 3 + 3 * event.value, 22, climb=9)
            burst(FIRE._replace(life=0.35), position, height, 2 * event.value - 1, 14, drift)
            self._shake(position, event.value / 10, 5.0)
        elif kind is EventType.SCATTER:
            aim = Vector.from_heading(event.value)
            burst(FIRE._replace(life=0.2), position + aim * 2, height, 9, 8, aim * 22 + drift)
        elif kind in (EventType.LANDING, EventType.JUMP):
            burst(self._dust, position, height - 0.6, 4 + event.value * 0.6, 15, drift * 0.5)
            self._shake(position, event.value / 40, 3.0)
        elif kind in (EventType.HOOK_CAUGHT, EventType.ROPE_WRAP, EventType.RESCUE):
            burst(ENERGY, position, 4.0, 7, 18, climb=6)
            self._rings.append(Ring(self.clock, position, 4.0, "#28c8f0", car))
        elif kind is EventType.CLEAN_RELEASE and car:
            self._visuals[car].reward = REWARD_SECONDS
            burst(GLORY, position, height, 16 if car.entrant.is_player else 6, 30, drift * 2, 6)
            self._rings.append(Ring(self.clock, position, 9.0, "#54e08a", car))
        elif kind is EventType.BOOST_PAD:
            self._rings.append(Ring(self.clock, position, 6.0, "#ff9430", car))
        elif kind is EventType.OVERHEAT:
            burst(SMOKE, position, height, 12, 7, drift)
        elif kind is EventType.FINISH and car:
            is_star = car.entrant.is_player or not self._party_until
            self._party_until[car] = self.clock + (PARTY_SECONDS if is_star else 0.2)

    def update(self, seconds: float, fires: Iterable[Vector]) -> None:
        self.clock += seconds
        if seconds > 0:
            for visual in self._visuals.values():
                self._follow(visual, seconds)
            for position in fires:
                self.particles.burst(FIRE, position, 2.3, 24 * seconds, 3.0, WIND * 4, 2.0)
                self.particles.burst(SMOKE, position + WIND, 3.5, 3 * seconds, 1.0, WIND * 3, 2.0)
            for shot in self.race.shots.flying:
                if shot.weapon.projectiles == 1:
                    self.particles.burst(ENERGY, shot.position, shot.height + 1, 70 * seconds, 5)
        fading = exp(-SHAKE_DECAY * seconds)
        self.shakes = {car: size * fading for car, size in self.shakes.items() if size > 0.02}
        self.particles.update(seconds)

    def shake_of(self, car: HoverCar) -> tuple[float, float]:
        size = self.shakes.get(car, 0.0)
        return size * sin(self.clock * 71), size * cos(self.clock * 53)

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        for born, position, *_ in self._scorches:
            if (left := 1 - (self.clock - born) / SCORCH_SECONDS) > 0:
                canvas.mark("effects/scorch", position, 3 * left)
        for born, position, radius, paint, car in self._rings:
            if (share := (self.clock - born) / RING_SECONDS) < 1 and car in (None, followed):
                canvas.ring(position, radius * (0.25 + 0.75 * share**0.5), paint, 1 - share)
                if self.flashes and car is None and share < 0.3:
                    canvas.glow(at(position, 3.0), radius * 0.8, int(paint[1:], 16), 1 - 3 * share)

    def _explode(self, position: Vector) -> None:
        burst = self.particles.burst
        burst(SOOT, position, 0.6, 16, 36, WIND * 3, 3)
        burst(FIREBALL, position, 1.8, 18, 38, climb=14)
        burst(FLARE, position, 3.0, 10, 24, climb=14)
        burst(SPARK._replace(life=0.9), position, 2.0, 26, 56, climb=22)
        burst(DEBRIS, position, 2.0, 12, 30, climb=20)
        self._rings.append(Ring(self.clock, position, 12.0, "#ffc870"))
        self._scorches.append(Ring(self.clock, position, 5.0, ""))
        self._shake(position, 1.7, SHAKE_REACH)

    def _shake(self, position: Vector, size: float, reach: float) -> None:
        for car in self.race.cars:
            felt = size * (1 - (car.position.distance_to(position) / reach) ** 2)
            if felt > self.shakes.get(car, 0.0):
                self.shakes[car] = felt

    def _follow(self, visual: CarVisual, seconds: float) -> None:
        car, position, height = visual.car, visual.position, visual.pose.altitude
        burst, drift = self.particles.burst, car.velocity * 0.2
        if not visual.height:
            loose = 1.0 if car.in_sand else 0.03 if self.race.course.road else 0.3
            rate = car.speed * loose + abs(visual.nose.cross(car.velocity)) * 0.3
            dust = self._dust if loose > 0.1 else self._thin_dust
            burst(dust, position - visual.nose * 1.5, 0.2, rate * seconds, 5, drift)
        if car.health.wear > 0.1 or car.boost.drag_factor > 1:
            puffs = (5 + 14 * car.health.wear) * seconds
            burst(SMOKE, position, height + 0.4, puffs, 1.5, drift + WIND * 5)
        if car.health.wear > 0.75:
            burst(FIRE, position, height + 1.2, 22 * seconds, 2.0, car.velocity * 0.8 + WIND * 2, 2)
        if car.is_repairing or (visual.reward > 0 and car.entrant.is_player):
            burst(SPARKLE, position, height + 0.3, 24 * seconds, 8, drift * 2, 4)
        if self.clock < self._party_until.get(car, 0.0):
            for colour in PARTY_COLOURS:
                burst(CONFETTI.coloured(colour), position, 2.0, 16 * seconds, 26, drift * 3.6, 15)
            if self.particles.random.random() < 4 * seconds:
                firework = ENERGY._replace(
                    life=0.9, last_colour=self.particles.random.choice(PARTY_COLOURS)
                )
                aside = Vector.from_heading(self.clock * 97, 14) + car.velocity * 0.6
                burst(firework, position + aside, 8.0, 30, 30, climb=10)
