"""Races that the tests and tools/measure_rivals.py share."""

from collections import Counter
from dataclasses import dataclass
from statistics import mean

from game.entities.hover_car import Entrant
from game.events import EventType
from game.race.contest import Contest
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL
from tests.support.beginner import Beginner


@dataclass
class Outcome:
    race: Race
    events: Counter  # of each EventType, for cars that had not yet finished

    @property
    def cars(self):
        return self.race.cars

    @property
    def laps(self):
        return sum(len(car.progress.lap_times) for car in self.cars)

    @property
    def all_finished(self):
        return all(car.progress.finish_time is not None for car in self.cars)

    @property
    def flying_lap(self):
        return mean(self.cars[0].progress.lap_times[1:])

    @property
    def wall_hits(self):
        return self.events[EventType.BOUNCE]

    @property
    def rescues(self):
        return self.events[EventType.RESCUE]


def contest_of(
    course, cars=1, difficulty="expert", *, laps=2, seed=0, hull=DEFAULT_HULL, **options
):
    """Weapons are off unless asked for. A car on its own has the given hull."""
    entrants = line_up(course, [], cars, seed) if cars > 1 else (Entrant("Solo", "#ffffff", hull),)
    return Contest(
        RaceSetup(course, entrants, laps, difficulty, seed, **{"weapons": False, **options})
    )


def finish(contest, watch=None):
    """`watch` is called with the race after every step."""
    race, events = contest.race, Counter()
    race.start()
    while race.state is not RaceState.FINISHED:
        racing = {car.index for car in race.cars if car.is_racing}
        events.update(event.kind for event in contest.step() if event.car in racing)
        if watch is not None:
            watch(race)
    return Outcome(race, events)


def race(*arguments, **options):
    return finish(contest_of(*arguments, **options))


def beginner_race(course, seed, *, cars=1, difficulty="easy", laps=3, slings=False):
    """The beginner starts last, as a player does, in a race with everything switched on."""
    entrants = line_up(course, players([DEFAULT_HULL]), cars, seed)
    contest = Contest(RaceSetup(course, entrants, laps, difficulty, seed))
    contest.drivers[-1] = Beginner(course, seed, tether=slings)
    return finish(contest)


def beginners_place(outcome):
    return outcome.race.standings().index(outcome.cars[-1]) + 1
