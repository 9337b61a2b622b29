"""How much of a fight races are: `python -m tools.measure_fights [PART ...] [--seed N]`.

Each part runs on the cups' tracks, and on generated ones that the seed picks. `--generated N`
says how many: comparing six hulls takes 36 or more. docs/rivals.md has the figures.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import mean

from game.editor.model.generator import generate_level
from game.level.course import build_course
from game.modes.cup import CUPS
from tests.support import fights
from tests.support.people import ABILITIES
from tests.support.scenes import shipped

WARM_UP_RACES = 2  # Matched races that do not count


def lead(courses, seed):
    races = [fights.fight_of_rivals(course, seed + n) for n, course in enumerate(courses)]
    changes = mean(race.lead_changes for race in races)
    kept = mean(race.lap_one_leader_won for race in races)
    return f"{changes:.1f} lead changes a race, and the lap-1 leader wins {kept:.0%}"


def skill(courses, seed):
    places = [fights.hard_drivers_place(course, seed + n) for n, course in enumerate(courses)]
    return f"a hard driver wins {places.count(1)} of {len(places)} from last"


def grades(courses, seed):
    laps = [fights.laps_by_grade(course) for course in courses]
    over_good = mean(1 - perfect / good for perfect, good, _ in laps)
    over_ungraded = mean(1 - good / ungraded for _, good, ungraded in laps)
    return f"perfect beats good by {over_good:.1%}, and good beats ungraded by {over_ungraded:.1%}"


def hulls(courses, seed):
    times = [fights.hull_times(course) for course in courses]
    return f"best on so many tracks: {dict(Counter(min(each, key=each.get) for each in times))}"


def matched(courses, seed):
    """Each modelled player races every track once, in a random order."""
    order = Random(seed).sample(courses, len(courses))
    for name, ability in ABILITIES.items():
        races = list(fights.matched_races(order, ability, seed))[WARM_UP_RACES:]
        company = mean(race.company for race in races)
        places = [race.place for race in races]
        wins = places.count(1) / len(places)
        print(f"matched, {name}: company {company:.0%}, wins {wins:.0%}, {places}", flush=True)


def main():
    parts = {part.__name__: part for part in (lead, skill, grades, hulls, matched)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generated", type=int, default=6, metavar="N", help="how many tracks")
    options = parser.parse_args()
    seeds = Random(options.seed).sample(range(10**6), options.generated)
    groups = {
        "shipped": [shipped(track) for cup in CUPS.values() for track in cup.tracks],
        "generated": [build_course(generate_level(seed)) for seed in seeds],
    }
    for name in options.parts or parts:
        if parts[name] is matched:
            matched([*groups["shipped"], *groups["generated"]], options.seed)
            continue
        for group, courses in groups.items():
            print(f"{name}, {group}: {parts[name](courses, options.seed)}", flush=True)


if __name__ == "__main__":
    main()
