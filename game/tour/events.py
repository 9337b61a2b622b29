"""One event of the tour, and the race that it asks for."""

from dataclasses import dataclass
from random import Random

from game.entities.hover_car import Entrant
from game.entities.rival_car import RIVALS
from game.level.course import Course
from game.modes import MODES
from game.race.setup import RaceSetup, field_of
from game.tour.goals import MEASURES, Goal

STARS_PER_EVENT = 3
FIELD_SPREAD = 0.1  # the share by which pace falls from pole to the back of the grid
RIVALS_BY_NAME = {rival.name: rival for rival in RIVALS}


@dataclass(frozen=True)
class TourEvent:
    """The fields have the names that they have in tour.toml."""

    id: str  # saved progress knows the event by this, so it never changes
    name: str
    words: str  # a tip, or what the named rival says
    track: str
    stars: dict[str, int]  # the target for each of three measures; the main goal comes first
    mode: str = "race"
    laps: int = 2
    cars: int = 1  # with the player's
    pace: float = 0.0  # of the quickest rival, as a share of the expert's
    rival: str = ""  # the quickest, if it is a named one
    weapons: bool = False

    def __post_init__(self) -> None:
        if len(self.stars) != STARS_PER_EVENT or not set(self.stars) <= set(MEASURES):
            raise ValueError(f"an event has three stars, from: {', '.join(MEASURES)}")
        if self.mode not in MODES or self.rival not in ("", *RIVALS_BY_NAME):
            raise ValueError("there is no such mode or rival")
        if not MODES[self.mode].min_cars <= self.cars <= MODES[self.mode].max_cars:
            raise ValueError("this mode cannot have that many cars")

    @property
    def goals(self) -> list[Goal]:
        return [Goal(measure, target) for measure, target in self.stars.items()]

    @property
    def counts_laps(self) -> bool:
        return MODES[self.mode].counts_laps

    @property
    def is_duel(self) -> bool:
        return bool(self.rival) and self.cars == 2

    @property
    def nemesis(self) -> Entrant | None:
        return RIVALS_BY_NAME.get(self.rival)

    def setup(self, course: Course, player: Entrant, seed: int) -> RaceSetup:
        """The quickest rival is on pole, and the player is at the back."""
        everyone = field_of([player], len(RIVALS))
        rivals = [each for each in everyone if each not in (player, self.nemesis)]
        Random(self.id).shuffle(rivals)  # each event has its own field, and always the same one
        if self.nemesis is not None:
            rivals.insert(0, self.nemesis)
        return RaceSetup(
            course,
            (*rivals[: self.cars - 1], player),
            self.laps,
            seed=seed,
            weapons=self.weapons,
            mode=MODES[self.mode],
            nemesis=self.nemesis,
            matched_pace=self.pace or None,
            matched_spread=FIELD_SPREAD,
        )
