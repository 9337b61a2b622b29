"""The cars as a driver sees them: copies, which are put right again at every step."""

from typing import Any

import msgspec

from game.classroom.messages import CarState
from game.entities.hover_car import Entrant, HoverCar
from game.geometry.vector import ZERO
from game.level.terrain import Terrain
from game.race.snapshot import restore_car


class CarCopy(HoverCar):
    """A car that unpacks its latest state only when that is needed (lazy loading).

    Unpacking every car would be most of the cost of a step.
    """

    __slots__ = ("_blank", "_latest", "_terrain")  # kept apart from the attributes that are reset

    def __init__(self, index: int, entrant: Entrant, terrain: Terrain) -> None:
        super().__init__(index, entrant, ZERO, 0.0)
        self._blank = vars(self).copy()
        self._terrain = terrain
        self._latest: tuple[msgspec.Raw, float] | None = None

    def receive(self, state: CarState, time: float) -> None:
        """Forgets every attribute, and so whatever the driver did to it."""
        vars(self).clear()
        self._latest = (state.whole, time)
        self.index = self._blank["index"]
        self.position = state.position
        self.velocity = state.velocity
        self.heading = state.heading
        self.status = state.status

    def unpack(self) -> None:
        if self._latest is not None:
            packed, time = self._latest
            self._latest = None
            vars(self).update(self._blank)
            restore_car(self, msgspec.msgpack.decode(packed), self._terrain, time)

    def __getattr__(self, name: str) -> Any:
        """Python calls this only for an attribute that is missing."""
        if not name.startswith("_"):
            self.unpack()
        return object.__getattribute__(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        """`copy` and `deepcopy` give an ordinary car, on which a driver can try moves out."""
        self.unpack()
        return HoverCar, (self.index, self.entrant, self.position, self.heading), vars(self)
