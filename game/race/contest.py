"""A race together with its drivers."""

from collections.abc import Mapping
from random import Random

from game.controls import IDLE, Controls
from game.drivers.driver import Driver
from game.drivers.rival.lookout import Lookout
from game.drivers.rival.rival import Rival
from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event
from game.race.field import field_paces
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.race.setup import RaceSetup
from game.tuning import RACE

MIN_GAIN = 1.0  # units that count as progress
CLOCK_SHOWN_AFTER = 3.0  # seconds with no progress
NO_PLAYERS: Mapping[int, Controls] = {}


class Contest:
    """Every car has a driver. A player's controls overrule theirs until that player is done."""

    def __init__(self, setup: RaceSetup) -> None:
        self.race = Race(setup)
        self.paces = field_paces(setup)
        self._lookout = Lookout(self.race.actors, lambda: self.race.time)
        self.drivers: list[Driver] = [self._rival_for(car) for car in self.race.cars]
        # For each car: the most gates and distance that it has reached, and when.
        self._furthest = {car: (0, car.progress.distance) for car in self.race.cars}
        self._gained_at = dict.fromkeys(self.race.cars, 0.0)
        self._on_the_clock: set[HoverCar] = set()  # players whom the race is waiting for

    def step(self, players: Mapping[int, Controls] = NO_PLAYERS) -> list[Event]:
        """`players` gives the controls of the cars that people drive, by each car's index."""
        race = self.race
        if race.state in (RaceState.WAITING, RaceState.COUNTDOWN) or race.mode.is_holding:
            return race.step([IDLE] * len(race.cars))
        controls = [
            players[car.index]
            if car.index in players and not car.has_finished
            else driver.drive(car, race.cars)
            for car, driver in zip(race.cars, self.drivers, strict=True)
        ]
        is_time_to_check = race.mode.counts_laps and race.steps % STEPS_PER_SECOND == 0
        retirements = self._retire_the_stuck(players) if is_time_to_check else []
        return retirements + race.step(controls)

    def run(self) -> Race:
        """Races to the end with nobody watching."""
        self.race.start()
        while self.race.state is not RaceState.FINISHED:
            self.step()
        return self.race

    def retires_in(self, car: HoverCar) -> float | None:
        """The seconds left to a player who has stopped while others wait; otherwise None."""
        stalled_for = self.race.time - self._gained_at[car]
        if car not in self._on_the_clock or stalled_for < CLOCK_SHOWN_AFTER:
            return None
        return max(0.0, RACE.wait_for_player - stalled_for)

    def _rival_for(self, car: HoverCar) -> Rival:
        setup = self.race.setup
        # With a generator of its own, no rival's luck depends on another's.
        random = Random(f"{setup.seed} {car.entrant.name}")
        return Rival(
            car,
            setup.course,
            self.paces[car.entrant],
            random,
            laps=setup.laps,
            tether=setup.tether,
            weapons=setup.weapons,
            lookout=self._lookout,
            always_swings=setup.mode.rewards_swings,
        )

    def _retire_the_stuck(self, players: Mapping[int, Controls]) -> list[Event]:
        """So that every race ends, whatever the level or the driver."""
        race, events = self.race, []
        racing = [car for car in race.cars if car.is_racing]
        # A player may take all day, until somebody has finished or another player is out.
        if any(
            car.has_finished or (car.index in players and not car.is_racing) for car in race.cars
        ):
            self._on_the_clock = {car for car in racing if car.index in players}
        for car in racing:
            is_exempt = car.index in players and car not in self._on_the_clock
            patience = RACE.wait_for_player if car.index in players else RACE.retire_after
            gates, distance = car.progress.gates_passed, car.progress.earned(race.course)
            if (gates, distance) > self._furthest[car] or is_exempt:
                self._furthest[car] = (gates, distance + MIN_GAIN)
                self._gained_at[car] = race.time
            elif race.time >= self._gained_at[car] + patience:
                events.append(car.stop_racing(CarStatus.RETIRED))
        return events
