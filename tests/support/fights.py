"""Measures how much of a fight a race is. tools/measure_fights.py prints these at length."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from game.drivers.rival.rival import Rival
from game.drivers.rival.swinger import Swinger
from game.drivers.skill import SKILLS, PacePlan
from game.modes.matching import MATCHED, Form, pace_shown, with_field
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL, HULLS
from tests.support.measures import expert_time
from tests.support.people import Person
from tests.support.trials import contest_of, finish

LOOK_EVERY = 2 * STEPS_PER_SECOND
FIRST_LOOK = 10.0  # seconds
COMPANY = 30.0  # units


@dataclass
class Fight:
    lead_changes: int
    lap_one_leader_won: bool
    outcome: object


def fight_of_rivals(course, seed):
    """Eight normal rivals, armed, for three laps. The leader is noted every 2 s after 10 s."""
    contest, leaders = Contest(RaceSetup(course, line_up(course, [], 8, seed), 3, seed=seed)), []

    def watch(race):
        if race.time >= FIRST_LOOK and race.steps % LOOK_EVERY == 0:
            leaders.append(race.standings()[0])

    outcome = finish(contest, watch)
    first = min(outcome.cars, key=lambda car: car.progress.lap_times[:1] or [1e9])
    changes = sum(before is not after for before, after in pairwise(leaders))
    return Fight(changes, first is outcome.race.standings()[0], outcome)


def hard_drivers_place(course, seed):
    """It starts last among seven normal rivals."""
    entrants = line_up(course, [], 7, seed) + tuple(players([DEFAULT_HULL]))
    contest = Contest(RaceSetup(course, entrants, 3, seed=seed))
    car, normal = contest.race.cars[-1], contest.drivers[-1]
    contest.drivers[-1] = Rival(
        car,
        course,
        PacePlan(SKILLS["hard"].pace),
        normal.random,
        laps=3,
        tether=True,
        weapons=True,
        lookout=normal.lookout,
    )
    return finish(contest).race.standings().index(car) + 1


def lap_with_releases(course, lateness):
    """The expert's flying lap, if it always lets go so many seconds after the best moment."""
    contest = contest_of(course, laps=2)
    rival = contest.drivers[0]
    rival.swinger = Swinger(rival.line, course, lambda: True, lambda rate: lateness)
    return finish(contest).flying_lap


def laps_by_grade(course):
    """Perfect, good and ungraded: on time, 80 ms out and 140 ms out, early and late alike."""
    return [
        mean(lap_with_releases(course, lateness) for lateness in {-error, error})
        for error in (0.0, 0.08, 0.14)
    ]


def hull_times(course):
    """The expert's time for two laps, in each hull."""
    return {name: expert_time(course, laps=2, hull=hull) for name, hull in HULLS.items()}


@dataclass
class MatchedRace:
    place: int
    company: float  # the share of the player's race with a rival within 30 units
    form: Form
    pace: float  # of the field


def matched_races(courses, ability, seed):
    """A new player's races, one on each course in turn, as the menus would set them up."""
    history = []
    for number, course in enumerate(courses):
        entrants = line_up(course, players([DEFAULT_HULL]), 8, seed + number)
        setup = RaceSetup(course, entrants, 3, MATCHED, seed + number)
        contest = Contest(with_field(setup, history))
        race, near = contest.race, []
        (car,) = [each for each in race.cars if each.entrant.is_player]
        contest.drivers[car.index] = Person(course, seed + number, ability)
        race.start()
        while car.is_racing:
            contest.step()
            if race.steps > 0 and race.steps % 10 == 0:
                gaps = [car.position.distance_to(each.position) for each in race.cars]
                near.append(sorted(gaps)[1] <= COMPANY)
        history.append(pace_shown(race, car))
        place = race.standings().index(car) + 1
        yield MatchedRace(
            place, sum(near) / len(near), history[-1], contest.race.setup.matched_pace
        )
