"""What a star can be won for, and how near a car is to each of an event's goals."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event, EventType
from game.race.race import Race, RaceState
from game.tuning import STEP_SECONDS


class CarStats:
    """Counts what one car does in a race, where the car does not count it itself."""

    def __init__(self, race: Race, car: HoverCar) -> None:
        self.race = race
        self.car = car
        self.events: Counter[EventType] = Counter()
        self.boost_seconds = 0.0
        self.slipstream_seconds = 0.0

    def add_step(self, events: list[Event]) -> None:
        self.events.update(event.kind for event in events if event.car == self.car.index)
        if self.race.state is not RaceState.RACING:
            return
        if self.car.boost.is_on:
            self.boost_seconds += STEP_SECONDS
        if self.car.drafting is not None:
            self.slipstream_seconds += STEP_SECONDS

    @property
    def score(self) -> int:
        return self.race.mode.score(self.race, self.car) or 0

    @property
    def place(self) -> int:
        return self.race.standings().index(self.car) + 1


class Rule(Enum):
    """How a measure is compared with its target, and when."""

    REACH = auto()  # won the moment that the measure gets up to the target
    LIMIT = auto()  # lost the moment that it goes over; won by finishing
    RANK = auto()  # it goes up and down, and must be no more than the target at the end


@dataclass(frozen=True)
class Measure:
    """One kind of goal. game/scenes/tour/goal_words.py has what each is called."""

    rule: Rule
    read: Callable[[CarStats], float]


MEASURES = {  # by their names in tour.toml and in saved progress
    "finish": Measure(Rule.REACH, lambda stats: stats.car.has_finished),
    "place": Measure(Rule.RANK, lambda stats: stats.place),
    "time": Measure(Rule.LIMIT, lambda stats: stats.car.progress.finish_time or stats.race.time),
    "score": Measure(Rule.REACH, lambda stats: stats.score),
    "outlast": Measure(Rule.REACH, lambda stats: stats.score),  # as Elimination keeps it
    "slings": Measure(Rule.REACH, lambda stats: stats.car.slings.good + stats.car.slings.perfect),
    "perfect": Measure(Rule.REACH, lambda stats: stats.car.slings.perfect),
    "chain": Measure(Rule.REACH, lambda stats: stats.car.slings.best_chain),
    "tows": Measure(Rule.REACH, lambda stats: stats.car.tow.count),
    "boost": Measure(Rule.REACH, lambda stats: stats.boost_seconds),
    "slipstream": Measure(Rule.REACH, lambda stats: stats.slipstream_seconds),
    "pads": Measure(Rule.REACH, lambda stats: stats.events[EventType.BOOST_PAD]),
    "jumps": Measure(Rule.REACH, lambda stats: stats.events[EventType.JUMP]),
    "rounds": Measure(Rule.REACH, lambda stats: stats.events[EventType.ROUND_WON]),
    "collisions": Measure(Rule.LIMIT, lambda stats: stats.car.health.collisions),
    "falls": Measure(Rule.LIMIT, lambda stats: stats.events[EventType.FALL]),
    "overheats": Measure(Rule.LIMIT, lambda stats: stats.events[EventType.OVERHEAT]),
    "drops": Measure(Rule.LIMIT, lambda stats: stats.events[EventType.DROPPED]),
}


class Goal(NamedTuple):
    """What one star asks for."""

    measure: str
    target: int

    @property
    def rule(self) -> Rule:
        return MEASURES[self.measure].rule


class Outcome(Enum):
    """Where a goal stands in one go at an event."""

    OPEN = auto()
    WON = auto()
    LOST = auto()


class GoalTracker:
    """Follows an event's goals through one race. A goal that is won or lost stays so."""

    def __init__(self, goals: list[Goal], race: Race, car: HoverCar) -> None:
        self.stats = CarStats(race, car)
        self.outcomes = dict.fromkeys(goals, Outcome.OPEN)
        self.values = {goal: MEASURES[goal.measure].read(self.stats) for goal in goals}

    @property
    def won(self) -> list[Goal]:
        return [goal for goal, outcome in self.outcomes.items() if outcome is Outcome.WON]

    def add_step(self, events: list[Event]) -> list[Goal]:
        """Gives the goals that this step has won."""
        self.stats.add_step(events)
        open_goals = [goal for goal, outcome in self.outcomes.items() if outcome is Outcome.OPEN]
        for goal in open_goals:
            self.values[goal] = MEASURES[goal.measure].read(self.stats)
            self.outcomes[goal] = self._judge(goal, self.values[goal])
        return [goal for goal in open_goals if self.outcomes[goal] is Outcome.WON]

    def _judge(self, goal: Goal, value: float) -> Outcome:
        car = self.stats.car
        if goal.rule is Rule.REACH and value >= goal.target:
            return Outcome.WON
        if goal.rule is Rule.LIMIT and value > goal.target:
            return Outcome.LOST
        if car.is_racing:
            return Outcome.OPEN
        if goal.rule is Rule.RANK:
            # A car that is put out has earned its place, but a wreck has not.
            has_a_place = car.has_finished or car.status is CarStatus.OUT
            return Outcome.WON if has_a_place and value <= goal.target else Outcome.LOST
        return Outcome.WON if goal.rule is Rule.LIMIT and car.has_finished else Outcome.LOST
