"""Modelled drivers take on the tour's events."""

from random import Random

from game.drivers.rival.lookout import Lookout
from game.drivers.rival.rival import Rival
from game.drivers.skill import QUICKEST, PacePlan
from game.level.library import load_course
from game.race.contest import Contest
from game.race.race import RaceState
from game.race.setup import players
from game.scenes.tour.tour_map import TourMap
from game.tour.goals import GoalTracker
from game.tour.tour import goals_met
from game.tuning import DEFAULT_HULL
from tests.support.novice import Novice

MAX_TRIES = 3  # that the expert has at an event. Its stars add up, as a player's do
MAX_SECONDS = 400  # of a race, after which a driver gives up


def expert(race, car, seed):
    """The expert rival's driver, in the player's car. It never shoots."""
    return Rival(
        car,
        race.course,
        PacePlan(QUICKEST.pace),
        Random(seed),
        laps=race.setup.laps,
        tether=True,
        weapons=False,
        lookout=Lookout(race.actors, lambda: race.time),
    )


def attempt(event, seed, make_driver=expert):
    """One go at an event, with no window. Gives its tracker."""
    (player,) = players([DEFAULT_HULL])
    contest = Contest(event.setup(load_course(event.track), player, seed))
    race = contest.race
    car = race.cars[-1]
    driver = make_driver(race, car, seed)
    tracker = GoalTracker(event.goals, race, car)
    race.start()
    while car.is_racing and race.time < MAX_SECONDS:
        is_driving = race.state is RaceState.RACING and not race.mode.is_holding
        controls = {car.index: driver.drive(car, race.cars)} if is_driving else {}
        tracker.add_step(contest.step(controls))
    return tracker


def expert_tries(event, first_seed=0):
    """Its goes at an event, until it has all the stars or has used up its tries."""
    tries, won = [], set()
    while len(won) < len(event.goals) and len(tries) < MAX_TRIES:
        tries.append(attempt(event, first_seed + len(tries)))
        won.update(tries[-1].won)
    return tries, won


def novice_tour(player, events, seed=0):
    """From the title, with one try at each event. Yields each event with the goals that it won."""
    player.choose("The tour")
    novice = Novice(player, seed)
    for _event in range(events):
        if isinstance(player.scene, TourMap):
            player.tap("RETURN")
        event = player.scene.event
        novice.drive()
        yield event, goals_met(event, player.game.tour_progress.stars)
        player.wait(1)
        player.tap("RETURN")
