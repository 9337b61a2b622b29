"""The hover-car, and the three forces that move it: thrust, drag and grip."""

from dataclasses import dataclass
from enum import Enum
from math import hypot, inf

from game.controls import IDLE
from game.entities.boost import Boost
from game.entities.checkpoint import Progress
from game.entities.health import Health
from game.entities.sling.chain import Slings
from game.entities.sling.tow import Tow
from game.entities.tether import Hook, Tether
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector, clamp
from game.tuning import BOOST, CAR, DEFAULT_HULL, GROUND, HEALTH, SCATTER, SLIPSTREAM, TORPEDO, Hull


class CarStatus(Enum):
    """A car is racing until its race ends in one of the other ways."""

    RACING = "racing"
    FINISHED = "finished"
    WRECKED = "wrecked"
    RETIRED = "retired"  # it stopped getting anywhere, and the race would not wait
    OUT = "out"  # the mode has put it out


STILL_DRIVING = (CarStatus.RACING, CarStatus.FINISHED)
ENDING_EVENTS = {
    CarStatus.FINISHED: EventType.FINISH,
    CarStatus.WRECKED: EventType.WRECKED,
    CarStatus.RETIRED: EventType.RETIRED,
    CarStatus.OUT: EventType.OUT,
}


@dataclass(frozen=True)
class Entrant:
    """Who takes part in a race, and in which car."""

    name: str
    colour: str  # "#rrggbb"
    hull: Hull = DEFAULT_HULL
    is_player: bool = False
    nickname: str = ""  # what a player has chosen to be called, shown in place of the name
    trail: tuple[str, ...] = ()  # colours in bands behind its engines; without any, its own colour


class HoverCar:
    """Every car has the same mass for thrust and drag, so its velocity stands for its momentum."""

    def __init__(self, index: int, entrant: Entrant, position: Vector, heading: float) -> None:
        self.index = index  # in Race.cars
        self.entrant = entrant
        self.hull = entrant.hull
        self.status = CarStatus.RACING
        self.is_solid = True  # other cars pass through one that is not
        self.controls = IDLE
        self.boost = Boost()
        self.health = Health()
        self.progress = Progress()
        self.tether = Tether()
        self.slings = Slings()
        self.tow = Tow()
        self.drafting: int | None = None  # the index of the car in whose slipstream it is
        self.recharge = {TORPEDO: TORPEDO.recharge, SCATTER: SCATTER.recharge}  # seconds to wait
        self.in_sand = False
        self.on_slick = False
        self.is_repairing = False
        self.pad_push = 0.0  # seconds left of a boost pad's thrust
        self.shielded_until = -inf  # race time
        self.place(position, heading)

    def place(self, position: Vector, heading: float) -> None:
        """Stand still at a spot, with no motion on the way there to draw or to count."""
        self.position = self.previous_position = position
        self.heading = self.previous_heading = heading
        self.height = self.previous_height = 0.0  # units above the ground
        self.velocity = ZERO
        self.climb = 0.0  # u/s upward
        self.is_airborne = False
        self.steering = 0.0  # follows the steering control, but not at once

    @property
    def speed(self) -> float:
        return hypot(self.velocity.x, self.velocity.z)

    @property
    def nose(self) -> Vector:
        return Vector.from_heading(self.heading)

    @property
    def is_wrecked(self) -> bool:
        return self.health.points <= 0

    @property
    def is_racing(self) -> bool:
        return self.status is CarStatus.RACING

    @property
    def has_finished(self) -> bool:
        return self.status is CarStatus.FINISHED

    @property
    def can_drive(self) -> bool:
        """A car that has finished drives on, to keep out of the way. Any other stops."""
        return self.status in STILL_DRIVING and self.health.points > 0

    def finish(self, time: float) -> Event:
        self.progress.finish_time = time
        self.health.is_safe = True
        return self.stop_racing(CarStatus.FINISHED, time)

    def stop_racing(self, status: CarStatus, value: float = 0.0) -> Event:
        self.status = status
        return self.event(ENDING_EVENTS[status], value)

    def crash(self) -> None:
        """A crash ends a run of good releases, and a swing with a crash in it gets no grade."""
        self.slings.chain = 0
        self.tether.is_clean = False

    def shield_left(self, now: float) -> float:
        """In seconds."""
        return max(0.0, self.shielded_until - now)

    def take_hit(self, damage: float, shove: Vector, now: float, events: list[Event]) -> None:
        """From a shot or a blast. A shield stops both the damage and the shove."""
        if self.shield_left(now):
            events.append(self.event(EventType.SHIELD_HIT, damage))
        else:
            self.velocity += shove
            self.health.change(-damage)

    def event(self, kind: EventType, value: float = 0.0) -> Event:
        return Event(kind, self.index, self.position, value)

    def remember_pose(self) -> None:
        """Drawing blends from the remembered pose to the current one."""
        self.previous_position = self.position
        self.previous_heading = self.heading
        self.previous_height = self.height

    def steer(self, seconds: float) -> None:
        wanted = clamp(self.controls.steer, -1.0, 1.0)
        # A product is negative when the signs differ: here, when the change is toward the middle.
        is_centring = (wanted - self.steering) * self.steering < 0
        most = seconds / (CAR.centring_ramp if is_centring else CAR.steering_ramp)
        self.steering += clamp(wanted - self.steering, -most, most)
        # Wear runs from 0 for a sound car to 1 for a wreck.
        rate = self.hull.turn_rate * (1 - HEALTH.steering_loss * self.health.wear)
        rate *= self.tether.steering_share(self.position, self.velocity, self.steering)
        self.heading += self.steering * rate * seconds

    def accelerate(self, seconds: float) -> None:
        nose = self.nose
        forces = self.thrust_force(nose) + self.drag_force() + self.grip_force(nose)
        self.velocity += forces * seconds

    def next_move(self, seconds: float) -> Vector:
        """How far the car would go in this time: velocity times time, unless a rope swings it.

        A swing also turns the car's velocity and heading.
        """
        if self.tether.state is not Hook.HELD:
            return self.velocity * seconds
        swing = self.tether.swing(self.position, self.velocity, self.heading, seconds)
        move, self.velocity, self.heading = swing
        return move

    def move_by(self, move: Vector) -> None:
        """`slide` in walls_and_tanks.py calls this, with as much of a move as is free."""
        self.position += move

    def thrust_force(self, nose: Vector) -> Vector:
        """Along the nose."""
        share = clamp(self.controls.thrust, -1.0, 1.0)
        if share < 0:
            share *= CAR.reverse_share
        if self.boost.is_on:
            share += BOOST.extra_thrust
        if self.pad_push:
            share += GROUND.pad_thrust
        return nose * (share * self.hull.thrust * (1 - HEALTH.thrust_loss * self.health.wear))

    def drag_force(self) -> Vector:
        """Against the momentum, and in proportion to it."""
        drag = self.hull.drag * self.boost.drag_factor
        if self.in_sand:
            drag *= GROUND.sand_drag
        if self.drafting is not None:
            drag *= SLIPSTREAM.drag_share
        return self.velocity * -drag

    def grip_force(self, nose: Vector) -> Vector:
        """Against sideways motion only. Without it a car would slide wide of every bend."""
        if self.is_airborne:
            return ZERO
        grip = self.hull.grip * GROUND.slick_grip if self.on_slick else self.hull.grip
        right = nose.right()
        sideways_speed = self.velocity.dot(right)
        return right * (-grip * sideways_speed)
