"""The tow: a charged tether hooks the car ahead. race/sling/towing.py has what happens then."""

from math import inf

from game.tuning import TOW


class Tow:
    """One car's tow. Other cars are known by their index in the race."""

    def __init__(self) -> None:
        self.charge = 0.0  # it can be used at 1
        self.lit: int | None = None  # the car that the key would hook
        self.hooked: int | None = None  # the car that it is being hauled toward
        self.hooked_at = -inf  # race time
        self.side = 1.0  # it is drawn out to pass on the right (1) or on the left (-1)
        self.count = 0  # tows in this race

    def add_charge(self, charge: float) -> None:
        self.charge = min(1.0, self.charge + charge)

    def readiness(self, now: float) -> float:
        """From 0 to 1. However quickly it is charged, it must also rest after each use."""
        return min(self.charge, (now - self.hooked_at) / TOW.rest_seconds)

    def is_ready(self, now: float) -> bool:
        return self.readiness(now) >= 1
