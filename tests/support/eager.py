"""A modelled beginner who presses the tether key a fixed time after any anchor lights."""

from game.race.race import RaceState
from game.tuning import STEP_SECONDS
from tests.support.beginner import Beginner
from tests.support.scenes import race_on

PATIENCE = 0.5  # seconds for which it holds the key, still steering, if no hook flies
AFTERMATH = 1.0  # seconds after a release in which a missed gate is blamed on the swing


class Eager(Beginner):
    """Once it has seen the light it presses, even if the light has gone out by then."""

    def __init__(self, course, seed, delay):
        super().__init__(course, seed, tether=True)
        self.delay, self.last_swung, self.seen_for = delay, None, None

    def drive(self, car, cars):
        if self.seen_for is not None:
            self.seen_for += STEP_SECONDS
            if car.tether.is_out or self.seen_for > self.delay + PATIENCE:
                self.seen_for = None
        elif not self.is_holding and car.tether.target not in (None, self.last_swung):
            self.seen_for = 0.0
        keys = super().drive(car, cars)
        is_pressing = self.seen_for is not None and self.seen_for >= self.delay
        return keys._replace(tether=keys.tether or is_pressing)

    def _is_time_to_switch(self, car):
        if self.is_holding:
            return super()._is_time_to_switch(car)
        if car.tether.is_out:
            self.last_swung = car.tether.target
        return car.tether.is_out


def swings_and_losses(course, seed, delay, seconds=40):
    """Drives a lap, or until a gate is missed. Gives the swings, and the gate that one cost."""
    race, driver = race_on(course, laps=1), Eager(course, seed, delay)
    car, roped_at = race.cars[0], -AFTERMATH
    while race.state is RaceState.RACING and race.time < seconds:
        race.step([driver.drive(car, race.cars)])
        roped_at = race.time if car.tether.is_taut else roped_at
        if car.progress.missed_gate:
            is_blamed = race.time < roped_at + AFTERMATH
            return car.tether.swings, [car.progress.gates_passed + 1] if is_blamed else []
    return car.tether.swings, []
