"""A bomb: it goes off when a car comes close, and re-arms later."""

from game.entities.actor import ActorState, LevelActor, Surroundings
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.level.level import Placed
from game.tuning import BLAST


class Bomb(LevelActor):
    """Its blast hurts and shoves every car nearby, the nearest most."""

    def __init__(self, placed: Placed) -> None:
        super().__init__(placed)
        self.position = placed.position
        self.armed_at = -BLAST.rearm_seconds  # race time: well before the countdown

    def charge(self, now: float) -> float:
        """From 0 just after it went off, to 1 when it is armed."""
        return min(1.0, 1 - (self.armed_at - now) / BLAST.rearm_seconds)

    def touch(self, car: HoverCar, surroundings: Surroundings) -> None:
        if surroundings.now < self.armed_at:
            return
        self.armed_at = surroundings.now + BLAST.rearm_seconds
        surroundings.events.append(Event(EventType.EXPLOSION, car.index, self.position))
        for victim in surroundings.cars:
            offset = victim.position - self.position
            strength = (1 - offset.length() / BLAST.radius) / victim.hull.toughness
            if strength > 0:
                shove = offset.unit() * (BLAST.shove * strength)
                damage = BLAST.damage * strength
                victim.take_hit(damage, shove, surroundings.now, surroundings.events)

    def state(self) -> ActorState:
        return (self.armed_at,)

    def restore(self, state: ActorState) -> None:
        (self.armed_at,) = state
