"""Time trials by a modelled driver, whose keys go through the assists as a player's would."""

from game.controls import IDLE
from game.drivers.assists import Assists, assisted
from game.entities.sling.release_timing import swing_lateness
from game.modes.time_trial import TimeTrial
from game.race.race import Race, RaceState
from game.tuning import DEFAULT_HULL, STEP_SECONDS
from tests.support.beginner import Beginner

MAX_SECONDS = 400
NO_ASSISTS = Assists()


class Tapper(Beginner):
    """Taps the tether where the beginner would press it, and leaves the letting go to the game."""

    def __init__(self, course, seed):
        super().__init__(course, seed, tether=True)

    def _is_time_to_switch(self, car):
        return not car.tether.is_out if self.is_holding else super()._is_time_to_switch(car)

    def drive(self, car, cars):
        keys = super().drive(car, cars)
        return keys._replace(tether=keys.tether and not car.tether.is_out)


class WellTimed(Beginner):
    """Hooks on where the beginner would, and lets go by hand at the best moment."""

    def __init__(self, course, seed):
        super().__init__(course, seed, tether=True)
        self.course = course

    def _is_time_to_switch(self, car):
        if not self.is_holding or not car.tether.is_out or car.speed < 10:
            return super()._is_time_to_switch(car)
        lateness = swing_lateness(car, self.course)
        return lateness is not None and lateness > -STEP_SECONDS


def trial(course, driver, assists=NO_ASSISTS, laps=None):
    """The car at the end."""
    race = Race(TimeTrial.setup(course, DEFAULT_HULL, laps))
    race.start()
    while race.state is not RaceState.RACING:
        race.step([IDLE])
    car, before = race.cars[0], IDLE
    while car.is_racing and race.time < MAX_SECONDS:
        keys = driver.drive(car, race.cars)
        race.step([assisted(assists, keys, before, car, course)])
        before = keys
    return car
