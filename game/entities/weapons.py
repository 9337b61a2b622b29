"""The photon torpedo and the scatter gun. They differ only in their numbers and their aim."""

from math import dist

from game.entities.actor import Actor, ActorState, Surroundings
from game.entities.hover_car import HoverCar
from game.events import NO_CAR, Event, EventType
from game.geometry.sweep import sweep_point
from game.geometry.vector import Vector
from game.tuning import CAR, SCATTER, STEP_SECONDS, TORPEDO, WeaponTuning

HIT_HEIGHT = 1.7  # units above or below a shot within which it hits a car
NUMBERS_PER_SHOT = 8  # in the state of all the shots


class Shot:
    """One torpedo or pellet in flight."""

    def __init__(
        self, weapon: WeaponTuning, owner: int, position: Vector, velocity: Vector, height: float
    ) -> None:
        self.weapon = weapon
        self.owner = owner  # index of the car that fired it
        self.position = position
        self.velocity = velocity
        self.height = height
        self.seconds_left = weapon.range / weapon.speed

    def fly(self, surroundings: Surroundings) -> bool:
        """Moves one step, and tells whether it is still in flight."""
        cars, terrain, now, events = surroundings
        weapon, move = self.weapon, self.velocity * STEP_SECONDS
        free, obstacle = terrain.first_hit(self.position, move, weapon.radius, self.height)
        victim, reach = None, CAR.radius + weapon.radius
        within = reach + move.length()
        for car in cars:
            if dist(self.position, car.position) > within or car.index == self.owner:
                continue
            fraction = sweep_point(self.position - car.position, move, reach)
            is_level = abs(car.height - self.height) < HIT_HEIGHT
            if fraction is not None and fraction <= free and is_level:
                free, victim = fraction, car
        self.position += move * free
        self.seconds_left -= STEP_SECONDS
        if victim is None and obstacle is None:
            return self.seconds_left > 0
        if victim is not None:
            shove = move.unit() * (weapon.shove / victim.hull.toughness)
            victim.take_hit(weapon.damage / victim.hull.toughness, shove, now, events)
            if victim.shield_left(now):
                return False
        hit = NO_CAR if victim is None else victim.index
        events.append(Event(EventType.SHOT_HIT, hit, self.position, weapon.damage))
        return False


class Shots(Actor):
    """Every shot that is in flight."""

    def __init__(self) -> None:
        self.flying: list[Shot] = []

    def step(self, surroundings: Surroundings) -> None:
        self.flying = [shot for shot in self.flying if shot.fly(surroundings)]

    def state(self) -> ActorState:
        numbers: list[float] = []
        for shot in self.flying:
            numbers += (int(shot.weapon is TORPEDO), shot.owner, *shot.position, *shot.velocity)
            numbers += (shot.height, shot.seconds_left)
        return tuple(numbers)

    def restore(self, state: ActorState) -> None:
        self.flying = []
        for first in range(0, len(state), NUMBERS_PER_SHOT):
            numbers = state[first : first + NUMBERS_PER_SHOT]
            is_torpedo, owner, x, z, velocity_x, velocity_z, height, seconds_left = numbers
            weapon = TORPEDO if is_torpedo else SCATTER
            shot = Shot(weapon, int(owner), Vector(x, z), Vector(velocity_x, velocity_z), height)
            shot.seconds_left = seconds_left
            self.flying.append(shot)

    def coast(self, seconds: float) -> None:
        for shot in self.flying:
            shot.position += shot.velocity * seconds


def fire_weapons(car: HoverCar, shots: Shots, events: list[Event]) -> None:
    """Recharges both weapons, and fires those that are ready and asked for."""
    controls, recharge = car.controls, car.recharge
    for weapon, seconds in recharge.items():
        if seconds:
            recharge[weapon] = seconds - STEP_SECONDS if seconds > STEP_SECONDS else 0.0
    if controls.torpedo and not recharge[TORPEDO]:
        shots.flying += _fire(car, TORPEDO, car.nose)
        events.append(car.event(EventType.TORPEDO))
    if controls.scatter and not recharge[SCATTER]:
        aim = -car.nose if controls.aim is None else controls.aim.unit()
        shots.flying += _fire(car, SCATTER, aim)
        events.append(car.event(EventType.SCATTER, aim.heading()))


def _fire(car: HoverCar, weapon: WeaponTuning, aim: Vector) -> list[Shot]:
    gaps = max(1, weapon.projectiles - 1)
    fan = [aim.rotated(weapon.spread * (shot / gaps - 0.5)) for shot in range(weapon.projectiles)]
    shots = [
        Shot(weapon, car.index, car.position, car.velocity + each * weapon.speed, car.height)
        for each in fan
    ]
    car.recharge[weapon] = weapon.recharge
    car.velocity -= aim * weapon.recoil
    return shots
