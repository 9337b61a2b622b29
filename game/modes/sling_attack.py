"""Sling attack: a minute in which to score from well-timed releases, and from chains of them."""

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.modes.scored import ScoredMode, count_down, wave_flag
from game.race.race import STEPS_PER_SECOND, Race
from game.tuning import RACE

ATTACK_SECONDS = 60
GRADE_POINTS = {EventType.GOOD_RELEASE: 100, EventType.PERFECT_RELEASE: 250}
MAX_MULTIPLIER = 5


def multiplier(chain: int) -> int:
    """For the release that makes a chain this long."""
    return max(1, min(chain, MAX_MULTIPLIER))


class SlingAttack(ScoredMode):
    """The highest score wins. A wrecked car keeps what it has scored."""

    name = "sling"
    rewards_swings = True
    default_cars = 4

    def __init__(self) -> None:
        super().__init__()
        self.points = [0] * RACE.max_cars  # by each car's index

    def react(self, race: Race, events: list[Event]) -> None:
        if self.is_over(race):
            return
        for release in [event for event in events if event.kind in GRADE_POINTS]:
            car = race.cars[release.car]
            points = GRADE_POINTS[release.kind] * multiplier(car.slings.chain)
            events.append(car.event(EventType.SCORED, points))
        steps_left = self.steps_left(race)
        events += count_down(steps_left)
        if steps_left == 0:
            events += wave_flag(race)

    def keep_score(self, event: Event, step: int) -> None:
        super().keep_score(event, step)
        if event.kind is EventType.SCORED:
            self.points[event.car] += round(event.value)

    def steps_left(self, race: Race) -> int:
        return max(0, ATTACK_SECONDS * STEPS_PER_SECOND - max(race.steps, 0))

    def merit(self, car: HoverCar) -> tuple[float, ...]:
        return (self.points[car.index],)

    def score(self, race: Race, car: HoverCar) -> int:
        return self.points[car.index]
