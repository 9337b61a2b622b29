"""A car's health, and which touches count as collisions."""

from math import inf

from game.tuning import HEALTH


class Health:
    """Points that collisions and weapons take away, and repair strips give back."""

    def __init__(self) -> None:
        self.points = HEALTH.full
        self.wear = 0.0  # how much the damage is felt and seen: 0 for sound, 1 for wrecked
        self.collisions = 0
        self.is_safe = False  # a car that has finished keeps the health it finished with
        self.touched_at: dict[int, float] = {}  # when it last touched each surface
        self._collided_at = -inf

    def change(self, amount: float) -> None:
        if self.points > 0 and not self.is_safe:
            self.points = min(HEALTH.full, max(0.0, self.points + amount))
            self.wear = max(0.0, 1 - self.points / HEALTH.unharmed_above)

    def touch(self, surface: int, now: float) -> bool:
        """Pays for a collision if this is one. Tells whether the contact is new."""
        is_new = now - self.touched_at.get(surface, -inf) > HEALTH.contact_memory
        self.touched_at[surface] = now
        is_due = round(now - self._collided_at, 6) >= HEALTH.collision_gap  # steps add up inexactly
        if is_new and is_due and not self.is_safe:
            self._collided_at = now
            self.collisions += 1
            self.change(-HEALTH.collision_cost)
        return is_new
