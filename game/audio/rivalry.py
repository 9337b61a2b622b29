"""Notices the passes and close fights of one car. The rules have no events for these."""

from game.entities.hover_car import HoverCar
from game.race.race import Race

FIGHT_DISTANCE = 20.0  # units
FIGHT_LINGER_SECONDS = 3.0  # so that the music does not come and go with every bend
# Units that a car must be ahead before a pass counts. This margin (hysteresis) keeps two cars that
# run side by side from passing each other in every frame.
PASS_MARGIN = 2.0


class Rivalry:
    """How one car stands with the rivals that are close to it."""

    def __init__(self, car: HoverCar) -> None:
        self._car = car
        self._leads: dict[int, bool] = {}  # whether the car leads each close rival, by its index
        self._fight_seconds_left = 0.0

    @property
    def is_fighting(self) -> bool:
        return self._fight_seconds_left > 0

    def update(self, race: Race, seconds: float) -> set[str]:
        """Gives the sounds to play: "pass" for going by a rival, and "passed" for the reverse."""
        self._fight_seconds_left -= seconds
        sounds = set()
        leads = {}
        for rival in self._close_rivals(race):
            self._fight_seconds_left = FIGHT_LINGER_SECONDS
            gap = self._car.progress.distance - rival.progress.distance
            led = self._leads.get(rival.index)
            if abs(gap) > PASS_MARGIN:
                leads[rival.index] = gap > 0
                if led is not None and led != leads[rival.index]:
                    sounds.add("passed" if led else "pass")
            elif led is not None:
                leads[rival.index] = led
        self._leads = leads
        return sounds

    def _close_rivals(self, race: Race) -> list[HoverCar]:
        """Measured along the route, which leaves out a car that is beyond a wall or a lap down."""
        car = self._car
        if race.time <= 0 or not car.is_racing:
            return []
        others = [other for other in race.cars if other is not car and other.is_racing]
        distance = car.progress.distance
        return [
            other for other in others if abs(other.progress.distance - distance) < FIGHT_DISTANCE
        ]
