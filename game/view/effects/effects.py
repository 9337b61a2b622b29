"""Decides which effects appear: a burst for an event, and a stream for as long as a cause lasts.

To give an event an effect, write a method and add a row to EFFECT_OF_EVENT, at the end of this
file. To give a car a stream, add an `if` to `_emit_from_car`.
"""

from collections.abc import Callable, Iterable

from game.entities.hover_car import HoverCar
from game.events import NO_CAR, Event, EventType
from game.geometry.vector import Vector
from game.race.race import Race
from game.view.cars.car_visual import CarVisual
from game.view.effects import emitters
from game.view.effects.celebrations import Celebration
from game.view.effects.decals import Decals, Ring, Scorch
from game.view.effects.particles import Emitter, Particles, Source
from game.view.effects.shake import CameraShake
from game.view.themes import Colour, Theme
from game.view.world_canvas import WorldCanvas

BOOST_PAD_ORANGE = (255, 148, 48)
BLAST_YELLOW = (255, 200, 112)
RING_COLOURS = (BOOST_PAD_ORANGE, BLAST_YELLOW, emitters.CYAN, *emitters.PARTY_COLOURS)

MIN_CRASH_SPARKS = 3
CRASH_SPARKS_PER_SPEED = 0.6  # for each u/s
MAX_CRASH_SPEED = 30.0  # u/s: a harder crash throws no more sparks
CRASH_SHAKE = 1 / 70  # units of shake for each u/s
MAX_CRASH_SHAKE = 0.5  # units
LANDING_SHAKE = 1 / 40  # units of shake for each u/s
HIT_SHAKE = 0.1  # units of shake for each point of damage
MUZZLE_DISTANCE = 2.0  # units from the car's centre
MUZZLE_SPEED = 22.0  # u/s at which the flash leaves the gun

# Puffs of dust for each unit that a car travels.
DUST_IN_SAND = 1.0
DUST_IN_DESERT = 0.3
DUST_ON_ROAD = 0.03
DUST_FROM_SLIDING = 0.3  # for each unit that it slides sideways
DUST_BEHIND = 1.5  # units from the car's centre
SMOKING_WEAR = 0.1  # wear runs from 0 at 80 health to 1 at none, so a car smokes below 72
BURNING_WEAR = 0.75

PLAYER_EXHAUST, RIVAL_EXHAUST = 60, 14  # particles a second from each engine

# How hard each kick is felt, from 0 to 1. It sets the camera's punch and the speed lines.
GOOD_RUSH, PERFECT_RUSH, TOW_RELEASE_RUSH = 0.5, 1.0, 0.85
RIVAL_SPARK_SHARE = 0.25  # of the sparks that a player's kick throws


class Effects:
    """The particles, decals and camera shake of one race. They never change the race itself."""

    def __init__(
        self, race: Race, visuals: dict[HoverCar, CarVisual], theme: Theme, flashes: bool
    ) -> None:
        self._race = race
        self._visuals = visuals
        self._flashes = flashes
        self._crash_dust = emitters.coloured(emitters.CRASH_DUST, theme.dust)
        self._landing_dust = emitters.coloured(emitters.LANDING_DUST, theme.dust)
        self._driving_dust = emitters.coloured(emitters.DRIVING_DUST, theme.dust)
        self._road_dust = emitters.coloured(emitters.ROAD_DUST, theme.dust)
        self.particles = Particles()
        self.clock = 0.0  # seconds
        self.clear()

    def clear(self) -> None:
        self.particles.clear()
        self._decals = Decals(self._flashes)
        self._shake = CameraShake(self._race.cars)
        self._celebrations: list[Celebration] = []

    def react(self, event: Event) -> None:
        if event.kind in EFFECT_OF_EVENT:
            EFFECT_OF_EVENT[event.kind](self, event)

    def update(self, seconds: float, fires: Iterable[Vector]) -> None:
        """Call once a frame. `fires` are the burning barrels that are near enough to be seen."""
        self.clock += seconds
        if seconds > 0:
            for visual in self._visuals.values():
                self._emit_from_car(visual, seconds)
            for celebration in self._celebrations:
                celebration.update(seconds, self.particles)
            self._celebrations = [each for each in self._celebrations if not each.is_over]
            self._emit_from_barrels(fires, seconds)
            self._emit_from_torpedoes(seconds)
        self._decals.update(seconds)
        self._shake.update(seconds)
        self.particles.update(seconds)

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        """Draws the decals. The canvas draws `particles.streaks` last, sorted with all the rest."""
        self._decals.draw(canvas, followed)
        for celebration in self._celebrations:
            if celebration.place == 1 or celebration.visual.car is followed:
                celebration.draw(canvas)

    def shake_of(self, car: HoverCar) -> tuple[float, float]:
        return self._shake.offset(car, self.clock)

    def punch_of(self, car: HoverCar) -> float:
        return self._shake.punch_of(car, self.clock)

    # Streams. Each count is so many particles a second, times the frame's seconds.

    def _emit_from_car(self, visual: CarVisual, seconds: float) -> None:
        car = visual.car
        if visual.height == 0:
            self._raise_dust(visual, seconds)
        if visual.is_boosting:
            rate = PLAYER_EXHAUST if car.entrant.is_player else RIVAL_EXHAUST
            self._emit_from_engines(emitters.BOOST_EXHAUST, visual, rate * seconds)
        if car.boost.drag_factor > 1:  # it has overheated
            self._emit_from_engines(emitters.OVERHEAT_STEAM, visual, 16 * seconds)
            self._emit_from_engines(emitters.OVERHEAT_EMBERS, visual, 10 * seconds)
        if car.health.wear > SMOKING_WEAR or car.is_repairing:
            self._emit_from_hull(visual, seconds)

    def _emit_from_hull(self, visual: CarVisual, seconds: float) -> None:
        car = visual.car
        wear = car.health.wear
        source = Source(visual.position, visual.pose.altitude, car.velocity)
        if car.is_wrecked:
            self.particles.emit(emitters.WRECK_SMOKE, source, count=9 * seconds)
            self.particles.emit(emitters.WRECK_FIRE, source, count=20 * seconds)
        elif wear > SMOKING_WEAR:
            self.particles.emit(emitters.DAMAGE_SMOKE, source, count=(5 + 14 * wear) * seconds)
        if wear > BURNING_WEAR and not car.is_wrecked:
            self.particles.emit(emitters.DAMAGE_FIRE, source, count=22 * seconds)
        if car.is_repairing:
            self.particles.emit(emitters.SPARKLES, source, count=24 * seconds)

    def _emit_from_engines(self, emitter: Emitter, visual: CarVisual, count: float) -> None:
        for east, north, up in visual.engines():
            self.particles.emit(
                emitter, Source(Vector(east, north), up, visual.car.velocity), count
            )

    def _raise_dust(self, visual: CarVisual, seconds: float) -> None:
        car = visual.car
        if car.in_sand:
            emitter, dustiness = self._driving_dust, DUST_IN_SAND
        elif self._race.course.road:
            emitter, dustiness = self._road_dust, DUST_ON_ROAD
        else:
            emitter, dustiness = self._driving_dust, DUST_IN_DESERT
        sideways_speed = abs(visual.nose.cross(car.velocity))
        rate = car.speed * dustiness + sideways_speed * DUST_FROM_SLIDING
        source = Source(visual.position.moved(visual.nose, -DUST_BEHIND), velocity=car.velocity)
        self.particles.emit(emitter, source, count=rate * seconds)

    def _emit_from_barrels(self, barrels: Iterable[Vector], seconds: float) -> None:
        for position in barrels:
            downwind = position + emitters.WIND
            self.particles.emit(emitters.BARREL_FIRE, Source(position), count=24 * seconds)
            self.particles.emit(emitters.BARREL_SMOKE, Source(downwind), count=3 * seconds)

    def _emit_from_torpedoes(self, seconds: float) -> None:
        for shot in self._race.shots.flying:
            if shot.weapon.projectiles == 1:  # the scatter gun's many pellets leave no trail
                source = Source(shot.position, shot.height)
                self.particles.emit(emitters.TORPEDO_TRAIL, source, count=70 * seconds)

    # Bursts. events.py says what each event's value means.

    def _crash(self, event: Event) -> None:
        speed = event.value
        source = self._source_of(event)
        sparks = MIN_CRASH_SPARKS + CRASH_SPARKS_PER_SPEED * min(speed, MAX_CRASH_SPEED)
        self.particles.emit(emitters.CRASH_SPARKS, source, count=sparks)
        self.particles.emit(self._crash_dust, source, count=2)
        self._shake.jolt(event.position, size=min(speed * CRASH_SHAKE, MAX_CRASH_SHAKE), reach=3)

    def _scrape(self, event: Event) -> None:
        self.particles.emit(emitters.SCRAPE_SPARKS, self._source_of(event), count=1.2)

    def _explosion(self, event: Event) -> None:
        source = Source(event.position)
        self.particles.emit(emitters.BLAST_SOOT, source, count=16)
        self.particles.emit(emitters.BLAST_FIREBALL, source, count=18)
        self.particles.emit(emitters.BLAST_FLARE, source, count=10)
        self.particles.emit(emitters.BLAST_SPARKS, source, count=26)
        self.particles.emit(emitters.BLAST_DEBRIS, source, count=12)
        self._decals.rings.append(Ring(event.position, radius=12, colour=BLAST_YELLOW))
        self._decals.scorches.append(Scorch(event.position))
        self._shake.jolt(event.position, size=1.7, reach=34)

    def _shot_hit(self, event: Event) -> None:
        damage = event.value
        source = self._source_of(event)
        self.particles.emit(emitters.HIT_SPARKS, source, count=3 + 3 * damage)
        self.particles.emit(emitters.HIT_FIRE, source, count=2 * damage - 1)
        self._shake.jolt(event.position, size=damage * HIT_SHAKE, reach=5)

    def _muzzle_flash(self, event: Event) -> None:
        aim = Vector.from_heading(event.value)
        gun = self._source_of(event)
        velocity = aim * MUZZLE_SPEED + gun.velocity / 2
        muzzle = Source(gun.position + aim * MUZZLE_DISTANCE, gun.height, velocity)
        self.particles.emit(emitters.MUZZLE_FLASH, muzzle, count=9)

    def _dust_cloud(self, event: Event) -> None:
        speed = event.value
        self.particles.emit(self._landing_dust, self._source_of(event), count=4 + 0.6 * speed)
        self._shake.jolt(event.position, size=speed * LANDING_SHAKE, reach=3)

    def _energy_burst(self, event: Event) -> None:
        self.particles.emit(emitters.HOOK_SPARKS, Source(event.position), count=7)
        self._ring_for_driver(event, radius=6, colour=emitters.CYAN)

    def _wreck(self, event: Event) -> None:
        """An explosion that also throws the car's own painted panels about."""
        self._explosion(event)
        red, green, blue = self._visuals[self._race.cars[event.car]].colour
        panels = emitters.coloured(emitters.WRECK_PANELS, (red, green, blue))
        self.particles.emit(panels, self._source_of(event), count=22)
        self._decals.rings.append(Ring(event.position, radius=20, colour=emitters.RED))

    def _good_release(self, event: Event) -> None:
        self._kick(event, GOOD_RUSH, emitters.RELEASE_SPARKS, sparks=16)
        self._ring_for_driver(event, radius=8, colour=emitters.GREEN)

    def _perfect_release(self, event: Event) -> None:
        self._kick(event, PERFECT_RUSH, emitters.PERFECT_SPARKS, sparks=44)
        self._ring_for_driver(event, radius=15, colour=emitters.YELLOW)
        self._ring_for_driver(event, radius=8, colour=emitters.WHITE)

    def _tow_release(self, event: Event) -> None:
        self._kick(event, TOW_RELEASE_RUSH, emitters.TOW_SPARKS, sparks=30)
        self._ring_for_driver(event, radius=12, colour=emitters.CYAN)

    def _tow_sparks(self, event: Event) -> None:
        self.particles.emit(emitters.TOW_SPARKS, self._source_of(event), count=12)

    def _kick(self, event: Event, rush: float, emitter: Emitter, sparks: float) -> None:
        car = self._race.cars[event.car]
        self._visuals[car].rush = rush
        self._shake.punch(car, rush, self.clock)
        if not car.entrant.is_player:
            sparks *= RIVAL_SPARK_SHARE
        self.particles.emit(emitter, self._source_of(event), count=sparks)

    def _ring_for_driver(self, event: Event, radius: float, colour: Colour) -> None:
        self._decals.rings.append(Ring(event.position, radius, colour, self._car_of(event)))

    def _boost_pad(self, event: Event) -> None:
        self._ring_for_driver(event, radius=6, colour=BOOST_PAD_ORANGE)

    def _overheat(self, event: Event) -> None:
        self.particles.emit(emitters.OVERHEAT_BURST, self._source_of(event), count=22)
        self._ring_for_driver(event, radius=9, colour=emitters.RED)
        self._shake.jolt(event.position, size=0.6, reach=3)

    def _fall(self, event: Event) -> None:
        self.particles.emit(self._landing_dust, Source(event.position), count=18)
        self.particles.emit(emitters.BLAST_DEBRIS, Source(event.position), count=5)
        self._shake.jolt(event.position, size=0.5, reach=3)

    def _fling(self, event: Event) -> None:
        self._kick(event, PERFECT_RUSH, emitters.FLING_SPARKS, sparks=36)
        self._ring_for_driver(event, radius=20, colour=emitters.PINK)

    def _pick_up(self, event: Event) -> None:
        self.particles.emit(emitters.PICK_UP_SPARKLES, self._source_of(event), count=20)
        self._ring_for_driver(event, radius=7, colour=emitters.GREEN)

    def _shield_hit(self, event: Event) -> None:
        self.particles.emit(emitters.SHIELD_SPARKS, self._source_of(event), count=12)
        self._ring_for_driver(event, radius=5, colour=emitters.WHITE)

    def _finish(self, event: Event) -> None:
        car = self._race.cars[event.car]
        place = self._race.standings().index(car) + 1
        self._celebrations.append(Celebration(self._visuals[car], place))
        if place == 1:
            self._ring_for_driver(event, radius=20, colour=emitters.YELLOW)

    def _car_of(self, event: Event) -> HoverCar | None:
        return None if event.car == NO_CAR else self._race.cars[event.car]

    def _source_of(self, event: Event) -> Source:
        """Where the event happened, at the height and velocity of its car if it has one."""
        car = self._car_of(event)
        if car is None:
            return Source(event.position)
        return Source(event.position, car.height, car.velocity)


# An event that is not listed shows nothing.
EFFECT_OF_EVENT: dict[EventType, Callable[[Effects, Event], None]] = {
    EventType.BOUNCE: Effects._crash,
    EventType.BUMP: Effects._crash,
    EventType.SCRAPE: Effects._scrape,
    EventType.EXPLOSION: Effects._explosion,
    EventType.WRECKED: Effects._wreck,
    EventType.OUT: Effects._wreck,
    EventType.DROPPED: Effects._overheat,
    EventType.ROUND_WON: Effects._pick_up,
    EventType.SHOT_HIT: Effects._shot_hit,
    EventType.SCATTER: Effects._muzzle_flash,
    EventType.JUMP: Effects._dust_cloud,
    EventType.LANDING: Effects._dust_cloud,
    EventType.HOOK_CAUGHT: Effects._energy_burst,
    EventType.ROPE_WRAP: Effects._energy_burst,
    EventType.RESCUE: Effects._energy_burst,
    EventType.GOOD_RELEASE: Effects._good_release,
    EventType.PERFECT_RELEASE: Effects._perfect_release,
    EventType.TOWED: Effects._tow_sparks,
    EventType.TOW_LOST: Effects._tow_sparks,
    EventType.TOW_RELEASE: Effects._tow_release,
    EventType.BOOST_PAD: Effects._boost_pad,
    EventType.OVERHEAT: Effects._overheat,
    EventType.FALL: Effects._fall,
    EventType.FLING: Effects._fling,
    EventType.PICK_UP_TAKEN: Effects._pick_up,
    EventType.CELL_TAKEN: Effects._pick_up,
    EventType.SHIELD_TAKEN: Effects._pick_up,
    EventType.SHIELD_HIT: Effects._shield_hit,
    EventType.FINISH: Effects._finish,
}
