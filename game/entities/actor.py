"""An actor is anything besides the cars that changes during a race, such as a bomb.

To add one, write a subclass and name it in a row of `KINDS`. The race then steps it, snapshots and
replays keep its state, every view draws it, and cars bounce off it and rivals dodge it if it
is a `Mover`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.events import Event
from game.level.level import Placed
from game.level.terrain import Terrain

ActorState = tuple[float, ...]


class Surroundings(NamedTuple):
    """What an actor may look at and act on in one step."""

    cars: Sequence[HoverCar]
    terrain: Terrain
    now: float  # seconds from "Go!"
    events: list[Event]  # add to this to tell what happened


class Actor:
    """Each method does nothing unless it is overridden."""

    def settle_in(self, terrain: Terrain) -> None:
        """Called once, before the race."""

    def step(self, surroundings: Surroundings) -> None:
        """Called once a step, after the cars have moved."""

    def touch(self, car: HoverCar, surroundings: Surroundings) -> None:
        """Called for each car that is over it, if its role is PATCH."""

    def state(self) -> ActorState:
        """Everything about it that changes, as numbers."""
        return ()

    def restore(self, state: ActorState) -> None:
        """The opposite of `state`. Raises ValueError if the numbers do not fit."""

    def coast(self, seconds: float) -> None:
        """Moves on without touching anything. A replay does this between the states it holds."""

    def placed_at(self, time: float) -> Placed | None:
        """Where it is to be drawn at this time, as a level object. None is nowhere."""
        return None


class LevelActor(Actor):
    """An actor that comes from a line of the level, and stays there unless it says otherwise."""

    def __init__(self, placed: Placed) -> None:
        self.placed = placed

    def placed_at(self, time: float) -> Placed | None:
        return self.placed
