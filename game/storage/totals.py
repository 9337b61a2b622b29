"""A player's running totals.

Each sitting (one run of the game) counts only for itself, and the sittings are added up when they
are shown. So two windows lose nothing, and a copy of a file counts once. This is a G-counter.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0, le=10**12)]


@dataclass(frozen=True)
class Totals:
    """What the first player has done in one sitting, or in several together."""

    sitting: str = ""
    races: Count = 0  # against other cars, and driven to their end
    wins: Count = 0
    podiums: Count = 0
    trials: Count = 0  # time trials finished
    metres: Count = 0
    seconds: Count = 0
    slings: Count = 0  # good and perfect releases
    perfect_slings: Count = 0
    tows: Count = 0
    best_chain: Count = 0

    def figures(self) -> dict[str, int]:
        return {name: value for name, value in asdict(self).items() if name != "sitting"}

    def merged(self, other: "Totals") -> "Totals":
        """Figures only grow, so of two copies of one sitting the larger is the later."""
        theirs = other.figures()
        larger = {name: max(value, theirs[name]) for name, value in self.figures().items()}
        return Totals(self.sitting, **larger)

    def since(self, earlier: "Totals") -> "Totals":
        """What has been added after `earlier`."""
        before = earlier.figures()
        gains = {name: max(0, value - before[name]) for name, value in self.figures().items()}
        return Totals(self.sitting, **gains | {"best_chain": self.best_chain})


def sum_of(parts: Iterable[Totals], sitting: str = "") -> Totals:
    sums = Totals().figures()
    for part in parts:
        for name, value in part.figures().items():
            sums[name] = max(sums[name], value) if name == "best_chain" else sums[name] + value
    return Totals(sitting, **sums)
