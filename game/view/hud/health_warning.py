"""Warns a player, briefly, each time that their car's health falls past a limit."""

from math import inf
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.translation import N_, _
from game.tuning import BOOST
from game.ui import style
from game.view.hud.gauges import LOW_HEALTH
from game.view.hud.message import Message, prompt

WARNING_SECONDS = 2.0
CRITICAL_HEALTH = 10  # points


class Limit(NamedTuple):
    """A level of health, and what is said on falling below it."""

    points: float
    words: str
    detail: str  # what comes next
    colour: str


NO_BOOST = N_("Under {health} health, the boost fails")
RACE_OVER = N_("At 0 health, your race is over")
LIMITS = (  # the worst first, since one blast may pass several
    Limit(CRITICAL_HEALTH, N_("Nearly wrecked!"), RACE_OVER, style.RED),
    Limit(BOOST.min_health, N_("Low health: no boost!"), RACE_OVER, style.RED),
    Limit(LOW_HEALTH, N_("Low health!"), NO_BOOST, style.ORANGE),
)


class HealthWarning:
    """Remembers the last limit that one car fell past, and when."""

    def __init__(self, car: HoverCar) -> None:
        self._car = car
        self._points = car.health.points  # as they were after the last step
        self._limit: Limit | None = None
        self._passed_at = -inf  # race time

    def update(self, now: float) -> None:
        """Called after every step."""
        points = self._car.health.points
        for limit in LIMITS:
            if points < limit.points <= self._points:
                self._limit = limit
                self._passed_at = now
                break
        self._points = points

    def message(self, now: float) -> Message | None:
        """It ends early if a repair makes it untrue."""
        limit = self._limit
        if limit is None or self._points >= limit.points or now > self._passed_at + WARNING_SECONDS:
            return None
        detail = _(limit.detail).format(health=round(BOOST.min_health))
        return prompt(_(limit.words), limit.colour, detail)
