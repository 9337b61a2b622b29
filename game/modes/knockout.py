"""Knockout: the cars share one screen, which follows the leader.

A car that drops off its edge loses a point, the leader wins one, and all line up for a new round.
"The screen" is a box on the ground, so the rule is the same in any window, or with none.
"""

from game.entities.hover_car import CarStatus, HoverCar
from game.events import Event, EventType
from game.geometry.vector import Vector, clamp
from game.modes.scored import ScoredMode, wave_flag
from game.race.race import STEPS_PER_SECOND, Race
from game.race.regroup import regroup
from game.race.standings import ranked
from game.tuning import CAR, RACE, STEP_SECONDS

STARTING_POINTS = 3
WINNING_POINTS = 6
MAX_ROUNDS = 9
SCREEN_SIZE = Vector(176.0, 99.0)  # units from west to east, and from south to north
FOLLOW_RATE = 4.0  # 1/s at which the screen closes on the leader
# The edges close in until there is no room for two cars, so every round ends.
OPEN_SECONDS = 8.0
CLOSING_SECONDS = 18.0
RUN_ON_STEPS = 50  # from the end of a round until the cars are lined up again
READY_STEPS = 60  # and from then until "Go!"
NEVER = -1  # in place of a step


class Knockout(ScoredMode):
    """First to `WINNING_POINTS`, or the most points after `MAX_ROUNDS`."""

    name = "knockout"
    min_cars = 2
    default_cars = max_cars = 4

    def __init__(self) -> None:
        super().__init__()
        self.is_holding = False
        self.points = [STARTING_POINTS] * RACE.max_cars  # by each car's index
        self.won_at = [NEVER] * RACE.max_cars  # the step of each car's latest win
        self.dropped_at = [NEVER] * RACE.max_cars
        self.round = 1
        self.began_at = 0  # the step of this round's "Go!"
        self.ended_at = NEVER  # until this round has been won
        self.centre: list[float] = []  # x and z of the screen; empty until it has first moved
        self.previous_centre: list[float] = []  # drawing blends from this to the centre

    def react(self, race: Race, events: list[Event]) -> None:
        racing = [car for car in race.cars if car.is_racing]
        if len(racing) < self.min_cars:  # the others are wrecked
            events += wave_flag(race)
        elif self.is_holding:
            if race.steps == self.began_at:
                events.append(Event(EventType.GO))
        elif self.ended_at == NEVER:
            self._judge_round(race, racing, events)
        elif race.steps == self.ended_at + RUN_ON_STEPS:
            self._end_round(race, events)

    def _judge_round(self, race: Race, racing: list[HoverCar], events: list[Event]) -> None:
        leader = self.leader(race)
        dropped = [car for car in racing if car is not leader and self.room(race, car) < 0]
        if dropped:
            events += [car.event(EventType.DROPPED) for car in dropped]
            events.append(leader.event(EventType.ROUND_WON))

    def _end_round(self, race: Race, events: list[Event]) -> None:
        if self.is_decided:
            events += wave_flag(race)
            return
        worst_first = [car for car in reversed(self.rank(race)) if car.is_racing]
        regroup(race, worst_first, self.leader(race))
        events.append(Event(EventType.NEW_ROUND))

    def keep_score(self, event: Event, step: int) -> None:
        super().keep_score(event, step)
        if event.kind is EventType.DROPPED:
            self.points[event.car] = max(0, self.points[event.car] - 1)
            self.dropped_at[event.car] = step
        elif event.kind is EventType.ROUND_WON:
            self.points[event.car] += 1
            self.won_at[event.car] = self.ended_at = step
        elif event.kind is EventType.NEW_ROUND:
            self.round += 1
            self.began_at = step + READY_STEPS
            self.ended_at = NEVER
            self.is_holding = True
            self.centre = []
        elif event.kind is EventType.GO:
            self.is_holding = False

    def follow(self, race: Race) -> None:
        """Exponential smoothing. Aiming ahead of the leader makes up for the lag that it has."""
        leader = self.leader(race)
        aim = leader.position + leader.velocity * (1 / FOLLOW_RATE)
        centre = self.screen_centre(race)
        self.previous_centre = list(centre)
        self.centre = list(centre.lerp(aim, FOLLOW_RATE * STEP_SECONDS))

    @property
    def is_decided(self) -> bool:
        is_last_round_over = self.round >= MAX_ROUNDS and self.ended_at != NEVER
        return is_last_round_over or max(self.points) >= WINNING_POINTS

    def leader(self, race: Race) -> HoverCar:
        """The car that is in front on the road, whatever its points."""
        running = [car for car in race.cars if car.can_drive]
        return ranked(running or race.cars, race.course)[0]

    def screen_centre(self, race: Race) -> Vector:
        return Vector(*self.centre) if self.centre else self.leader(race).position

    def screen_size(self, race: Race) -> Vector:
        step = race.steps if self.ended_at == NEVER else self.ended_at
        closing_for = (step - self.began_at) / STEPS_PER_SECOND - OPEN_SECONDS
        return SCREEN_SIZE * clamp(1 - closing_for / CLOSING_SECONDS, 0.0, 1.0)

    def room(self, race: Race, car: HoverCar) -> float:
        """Units that a car may still slip toward the nearest edge. Below 0 it is wholly off."""
        offset, size = car.position - self.screen_centre(race), self.screen_size(race)
        room = min(size.x / 2 - abs(offset.x), size.z / 2 - abs(offset.z)) + CAR.radius
        return room if size.x > 0 else -CAR.radius

    def merit(self, car: HoverCar) -> tuple[float, ...]:
        """Level points go to the later round won, and then to the car that dropped longer ago."""
        index = car.index
        is_in = car.status not in (CarStatus.WRECKED, CarStatus.RETIRED)
        return is_in, self.points[index], self.won_at[index], -self.dropped_at[index]

    def score(self, race: Race, car: HoverCar) -> int:
        return self.points[car.index]
