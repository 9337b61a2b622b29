"""The boost: extra thrust that heats up while it is held."""

from game.events import EventType
from game.tuning import BOOST

ROUNDING = 1e-9  # s: sums of steps are never exact, and exactly three seconds must be allowed


class Boost:
    """One car's boost: whether it is on, how hot it is, and how long it is locked for."""

    def __init__(self) -> None:
        self.is_on = False
        self.heat = 0.0  # seconds of boost, less cooling
        self.locked_for = 0.0  # seconds

    @property
    def is_warning(self) -> bool:
        return not self.locked_for and self.heat > BOOST.overheat_after - BOOST.warning_before

    @property
    def drag_factor(self) -> float:
        """The first part of the lock also drags the car back."""
        locked_since = BOOST.lock_seconds - self.locked_for
        return BOOST.drag_factor if locked_since < BOOST.drag_seconds - ROUNDING else 1.0

    def update(self, held: bool, health: float, seconds: float) -> EventType | None:
        self.locked_for -= seconds
        if self.locked_for <= ROUNDING:
            self.locked_for = 0.0
        self.is_on = held and not self.locked_for and health >= BOOST.min_health
        if not self.is_on:
            self.heat = max(0.0, self.heat - BOOST.cooling_share * seconds)
            return None
        was_warning = self.is_warning
        self.heat += seconds
        if self.heat > BOOST.overheat_after + ROUNDING:
            self.is_on, self.locked_for = False, BOOST.lock_seconds
            return EventType.OVERHEAT
        return EventType.HEAT_WARNING if self.is_warning and not was_warning else None
