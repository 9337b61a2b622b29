"""Measures the tour with modelled drivers: `python -m tools.measure_tour [PART...]`.

novice   drives the first eight events through real key events, and needs a star in each
expert   must win every star, in at most three tries at each event
length   estimates how long the tour takes a player who improves along the way

The exit status is 1 if the novice or the expert falls short.
"""

import argparse
import os
import sys
import tempfile

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.tour.tour import load_tour
from tests.support.people import ABILITIES, Person
from tests.support.player import Player
from tests.support.touring import attempt, expert_tries, novice_tour

NOVICE_EVENTS = 8
BETWEEN_TRIES = 15  # seconds: the countdown, the finish and the results
BETWEEN_EVENTS = 15  # seconds more, to read the goals
PATIENCE = 4  # tries at an event, after which the modelled player moves on
LEARNER = ("obeys late",) * 2 + ("good",) * 4  # its ability in each region


def marks(event, won):
    return "".join("*" if goal in won else "-" for goal in event.goals)


def novice(seed):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        player = Player()
        results = list(novice_tour(player, NOVICE_EVENTS, seed))
        player.game.close()
    for event, won in results:
        print(f"{event.id:24}{marks(event, won)}")
    starred = sum(bool(won) for _event, won in results)
    print(f"The novice has a star in {starred} of {NOVICE_EVENTS} events, with one try at each")
    return starred == NOVICE_EVENTS


def expert(seed):
    tour, stars, tries_in_all = load_tour(), 0, 0
    for event in tour.events:
        tries, won = expert_tries(event, seed)
        stars += len(won)
        tries_in_all += len(tries)
        values = tries[-1].values.items()
        last = ", ".join(f"{goal.measure} {value:.0f}/{goal.target}" for goal, value in values)
        print(f"{event.id:24}{marks(event, won)}  tries {len(tries)}  {last}", flush=True)
    print(f"The expert has {stars} of {tour.max_stars} stars, in {tries_in_all} tries")
    return stars == tour.max_stars


def length(seed):
    """The player tries each event until it has all three stars, or has run out of patience."""
    once = in_all = stars = 0
    tour = load_tour()
    for region, name in zip(tour.regions, LEARNER, strict=True):

        def person(race, _car, seed, ability=ABILITIES[name]):
            return Person(race.course, seed, ability)

        for event in region.events:
            won, seconds = set(), []
            while len(won) < len(event.goals) and len(seconds) < PATIENCE:
                tracker = attempt(event, seed + len(seconds), person)
                won.update(tracker.won)
                seconds.append(tracker.stats.race.time + BETWEEN_TRIES)
            once += BETWEEN_EVENTS + seconds[0]
            in_all += BETWEEN_EVENTS + sum(seconds)
            stars += len(won)
            print(f"{event.id:24}{marks(event, won)}  tries {len(seconds)}", flush=True)
    print(f"One try at each event takes {once / 60:.0f} minutes")
    print(f"With retries it takes {in_all / 60:.0f} minutes, and wins {stars} stars")
    return True


PARTS = {"novice": novice, "expert": expert, "length": length}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="without any, all three")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    passed = [PARTS[part](options.seed) for part in options.parts or PARTS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
