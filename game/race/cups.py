"""Cups: four races in a row, for points."""

from collections import Counter
from dataclasses import dataclass, field

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)  # by place
CUP_CARS = len(POINTS)


@dataclass(frozen=True)
class Cup:
    name: str
    theme: str
    tracks: tuple[str, ...]  # shipped names, easiest first


CUPS = {
    cup.name: cup
    for cup in (
        Cup("Dune Cup", "noon", ("first-light", "the-hook", "sand-leap", "dune-run")),
        Cup("Canyon Cup", "canyon", ("figure-eight", "tank-slalom", "sling-chain", "the-narrows")),
        Cup("Salt Cup", "salt", ("long-jump", "brine-skate", "salt-spiral", "open-flats")),
        Cup("Refinery Cup", "night", ("high-decks", "minefield", "pipe-maze", "meltdown")),
    )
}


@dataclass
class CupRun:
    """A cup that is under way. It is saved after each race."""

    cup: str
    difficulty: str
    hulls: list[str]  # one for each player
    weapons: bool
    seed: int
    results: list[dict[str, int]] = field(default_factory=list)  # each race's points, by name

    @property
    def is_over(self) -> bool:
        return len(self.results) >= len(CUPS[self.cup].tracks)

    def score(self, race_number: int, in_order: list[tuple[str, bool]]) -> None:
        """Takes each name with whether it finished. Racing a round again replaces its points."""
        places = zip(in_order, POINTS, strict=False)
        result = {name: points if finished else 0 for (name, finished), points in places}
        self.results[race_number:] = [result]

    def standings(self) -> list[tuple[str, int]]:
        """Names and points, best first. The latest race settles a tie."""
        totals: Counter[str] = Counter()
        for result in self.results:
            totals.update(result)
        return sorted(totals.items(), key=lambda row: (-row[1], -self.results[-1].get(row[0], 0)))
