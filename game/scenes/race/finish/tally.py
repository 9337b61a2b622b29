"""Adds what the first player does in a race to their totals."""

from game.entities.hover_car import HoverCar
from game.modes.time_trial import TimeTrial
from game.race.race import Race
from game.storage.record_book import RecordBook
from game.storage.totals import Totals
from game.tuning import METRES_PER_UNIT

PODIUM_PLACES = 3


class Tally:
    """It may be brought up to date any number of times, and counts nothing twice."""

    def __init__(self, book: RecordBook, race: Race, car: HoverCar) -> None:
        self._book = book
        self._race = race
        self._car = car
        self._start = car.progress.distance  # units along the route
        self._counted = Totals()
        self.is_closed = False  # the car's race is over, and whatever it does now is not the player

    def update(self) -> None:
        if self.is_closed:
            return
        so_far = self._counted.merged(self._totals())
        if so_far != self._counted:
            self._book.count(so_far.since(self._counted))
        self._counted = so_far
        self.is_closed = not self._car.is_racing

    def _totals(self) -> Totals:
        race, car = self._race, self._car
        place = race.standings().index(car) + 1
        has_raced = len(race.cars) > 1 and not car.is_racing
        has_beaten_someone = car.has_finished and place < len(race.cars)
        return Totals(
            races=int(has_raced),
            wins=int(has_beaten_someone and place == 1),
            podiums=int(has_beaten_someone and place <= PODIUM_PLACES),
            trials=int(car.has_finished and isinstance(race.mode, TimeTrial)),
            metres=round((car.progress.distance - self._start) * METRES_PER_UNIT),
            seconds=round(race.time),
            slings=car.slings.good + car.slings.perfect,
            perfect_slings=car.slings.perfect,
            tows=car.tow.count,
            best_chain=car.slings.best_chain,
        )
