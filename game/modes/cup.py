"""Cups: four races in a row, for points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from random import Random

from game.entities.hover_car import Entrant
from game.level.course import Course
from game.modes.matching import DIFFICULTIES
from game.race.mode import Mode
from game.race.race import Race
from game.race.setup import PLAYER_COLOURS, RaceSetup, field_of, line_up, player_names, players
from game.translation import N_
from game.tuning import HULLS

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)  # by place
CUP_CARS = len(POINTS)
Points = dict[str, int]  # from one race, by name


@dataclass(frozen=True)
class Cup:
    """A set of tracks that are raced one after another."""

    name: str
    theme: str
    tracks: tuple[str, ...]  # shipped names, easiest first


CUPS = {
    cup.name: cup
    for cup in (
        Cup(N_("Dune Cup"), "noon", ("first-light", "the-hook", "sand-leap", "dune-run")),
        Cup(
            N_("Canyon Cup"),
            "canyon",
            ("figure-eight", "tank-slalom", "sling-chain", "the-narrows"),
        ),
        Cup(N_("Salt Cup"), "salt", ("long-jump", "brine-skate", "salt-spiral", "open-flats")),
        Cup(N_("Refinery Cup"), "night", ("high-decks", "minefield", "pipe-maze", "meltdown")),
        Cup(N_("Rift Cup"), "rift", ("rim-road", "the-rift", "crane-quarry", "pillar-gorge")),
        Cup(N_("City Cup"), "city", ("bazaar", "clockwork", "glass-avenue", "ziggurat")),
    )
}


@dataclass(frozen=True)
class CupRun:
    """One attempt at a cup, as far as it has got. Each race gives a new CupRun, which is saved."""

    cup: str
    difficulty: str
    hulls: tuple[str, ...]  # one for each player
    weapons: bool
    seed: int  # it also tells this run from any other
    results: tuple[Points, ...] = ()
    replaces: int | None = None  # the seed of the run that was given up for this one
    is_assisted: bool = False  # whether any of its races was driven with help

    def __post_init__(self) -> None:
        """A run may come from a file, and must be one that can be carried on."""
        has_cars = 1 <= len(self.hulls) <= len(PLAYER_COLOURS) and set(self.hulls) <= set(HULLS)
        if not has_cars or self.cup not in CUPS or self.difficulty not in DIFFICULTIES:
            raise ValueError("there is no such cup, difficulty or hull")
        for result in self.results:
            has_players = set(self.players) <= set(result) and len(result) <= CUP_CARS
            if not has_players or not set(result.values()) <= {0, *POINTS}:
                raise ValueError("these are not the points of a race")
            if result.keys() != self.results[0].keys():
                raise ValueError("the races have different cars")

    @property
    def players(self) -> list[str]:
        return player_names(len(self.hulls))

    @property
    def people(self) -> list[Entrant]:
        return players([HULLS[name] for name in self.hulls])

    @property
    def nemesis(self) -> Entrant:
        """The rival to beat: it is the quickest in every round."""
        rivals = field_of(self.people, CUP_CARS)[len(self.hulls) :]
        return Random(self.seed).choice(rivals)

    @property
    def is_over(self) -> bool:
        return len(self.results) >= len(CUPS[self.cup].tracks)

    @property
    def progress(self) -> tuple[int, int]:
        """Races done, then the players' points. Of two copies of a run, the greater counts."""
        return len(self.results), sum(map(self.players_points, self.results))

    @property
    def place(self) -> int:
        """Of the best player."""
        names = [name for name, _ in self.standings()]
        return 1 + min(map(names.index, self.players))

    def players_points(self, result: Points) -> int:
        return sum(result[name] for name in self.players)

    def with_result(self, race_number: int, result: Points) -> "CupRun":
        """A round that is raced again keeps its old points, unless the players did better."""
        earlier = self.results[race_number : race_number + 1]
        if earlier and self.players_points(earlier[0]) >= self.players_points(result):
            return self
        return replace(self, results=(*self.results[:race_number], result))

    def standings(self) -> list[tuple[str, int]]:
        return cup_standings(self.results)


def cup_standings(results: Sequence[Points]) -> list[tuple[str, int]]:
    """Names and points, best first. The latest race settles a tie, then the one before."""
    totals: Counter[str] = Counter()
    for result in results:
        totals.update(result)

    def rank(name: str) -> list[int]:
        return [totals[name], *(result.get(name, 0) for result in reversed(results))]

    return [(name, totals[name]) for name in sorted(totals, key=rank, reverse=True)]


class CupRace(Mode):
    """One round of a cup. It is won as any race is, and each place earns points."""

    @staticmethod
    def setup(run: CupRun, course: Course) -> RaceSetup:
        """For the run's next round."""
        seed = run.seed + len(run.results)
        entrants = line_up(course, run.people, CUP_CARS, seed, quickest=run.nemesis)
        laps = course.level.laps
        return RaceSetup(
            course,
            entrants,
            laps,
            run.difficulty,
            seed,
            weapons=run.weapons,
            mode=CupRace,
            nemesis=run.nemesis,
        )

    @staticmethod
    def points(race: Race) -> Points:
        """Only finishers score. Until the end, a rival that is still racing scores by its place."""
        result = {}
        for car, points in zip(race.standings(), chain(POINTS, repeat(0)), strict=False):
            scores = car.has_finished or (car.is_racing and not car.entrant.is_player)
            result[car.entrant.name] = points if scores else 0
        return result
