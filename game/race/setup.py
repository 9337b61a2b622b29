"""What a race is to be: the course, who takes part, and the options."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.entities.hover_car import Entrant
from game.entities.rival_car import RIVALS
from game.level.course import Course
from game.level.kinds import START
from game.race.mode import Mode
from game.translation import N_
from game.tuning import Hull

PLAYER_COLOURS = ("#ff4f3a", "#35c4ff", "#ffd23c", "#5be07a")
SOLO_NAME = N_("You")
PLAYER_NAMES = (N_("Player 1"), N_("Player 2"), N_("Player 3"), N_("Player 4"))


@dataclass(frozen=True)
class RaceSetup:
    """All that is fixed before the start. The same setup and controls give the same race."""

    course: Course
    entrants: tuple[Entrant, ...]  # in grid order, pole position first
    laps: int
    difficulty: str = "normal"
    seed: int = 0
    tether: bool = True
    weapons: bool = True
    mode: type[Mode] = Mode
    nemesis: Entrant | None = None  # the rival that the screen singles out
    matched_pace: float | None = None  # the quickest rival's, in place of the difficulty's
    matched_spread: float = 0.0  # the share by which it falls toward the back of the grid
    matched_fade: float = 0.0  # as in a PacePlan


def player_names(count: int) -> list[str]:
    return [SOLO_NAME] if count == 1 else list(PLAYER_NAMES[:count])


def players(hulls: Sequence[Hull]) -> list[Entrant]:
    names = player_names(len(hulls))
    return [
        Entrant(name, colour, hull, is_player=True)
        for name, colour, hull in zip(names, PLAYER_COLOURS, hulls, strict=False)
    ]


def field_of(people: Sequence[Entrant], cars: int) -> list[Entrant]:
    """The players, then as many rivals as make up the number."""
    taken = {person.colour for person in people}
    rivals = [rival for rival in RIVALS if rival.colour not in taken]
    return [*people, *rivals[: max(0, cars - len(people))]]


def line_up(
    course: Course, people: Sequence[Entrant], cars: int, seed: int, quickest: Entrant | None = None
) -> tuple[Entrant, ...]:
    """The grid order. Players start at the back, unless the level gives them slots."""
    rivals = field_of(people, cars)[len(people) :]
    Random(seed).shuffle(rivals)
    rivals.sort(key=lambda rival: rival == quickest)  # the last on the grid is the quickest
    return (*people, *rivals) if course.level.of_kind(START) else (*rivals, *people)
