"""A sling is a swing that ends in a well-timed release. Slings in a row make a chain."""

from enum import Enum, auto
from math import inf

from game.tuning import SLING


class Grade(Enum):
    """How well a release was timed."""

    EARLY = auto()
    GOOD = auto()
    PERFECT = auto()
    LATE = auto()


def grade_of(lateness: float) -> Grade:
    """`lateness` is in seconds after the best moment, so it is negative for an early release."""
    if abs(lateness) <= SLING.perfect_within:
        return Grade.PERFECT
    if abs(lateness) <= SLING.good_within:
        return Grade.GOOD
    return Grade.LATE if lateness > 0 else Grade.EARLY


class Slings:
    """One car's tally of its releases."""

    def __init__(self) -> None:
        self.chain = 0  # good or perfect releases since the last crash or poor one
        self.best_chain = 0
        self.good = 0
        self.perfect = 0
        self.rewarded_at = -inf  # units along the route: the same road never pays twice
        self.hooked_at = 0.0  # units along the route
        self.is_cued = False  # the signal to let go has been given in this swing

    def reward(self, grade: Grade, distance: float) -> float:
        """Counts a good or perfect release, and gives its kick in u/s."""
        kick = SLING.perfect_kick if grade is Grade.PERFECT else SLING.good_kick
        kick += SLING.chain_kick * min(self.chain, SLING.max_chain_links)
        self.chain += 1
        self.best_chain = max(self.best_chain, self.chain)
        self.rewarded_at = distance
        if grade is Grade.PERFECT:
            self.perfect += 1
        else:
            self.good += 1
        return kick
