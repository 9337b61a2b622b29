"""Modelled players of three abilities. They have only keys, and know only what the screen shows."""

from dataclasses import dataclass
from math import inf, radians

from game.controls import Controls
from game.entities.sling.release_timing import swing_lateness
from game.tuning import BOOST, SLING, STEP_SECONDS
from tests.support.beginner import Beginner

STUCK_SPEED, STUCK_AFTER = 4.0, 2.0  # u/s, and seconds of it before the screen says to rescue
COOL_ENOUGH = 0.5  # seconds of heat, below which it starts another burst
STRAIGHT = radians(12)  # that the road ahead turns


@dataclass(frozen=True)
class Ability:
    steers_late: float  # seconds
    aim_noise: float  # radians
    presses_late: float = inf  # seconds after a post or a car lights up
    lets_go_late: float = 0.0  # seconds after the signal to let go
    timing_spread: float = 0.0  # seconds: the standard deviation of that
    boosts: bool = False


ABILITIES = {
    "never hooks": Ability(0.3, radians(4)),
    "obeys late": Ability(0.25, radians(4), 0.3, 0.3, 0.06),
    "good": Ability(0.12, radians(2), 0.2, SLING.cue_before, 0.05, boosts=True),
}


class Person(Beginner):
    """Steers as the beginner does, and answers the prompts after a delay."""

    def __init__(self, course, seed, ability):
        super().__init__(course, seed, late=ability.steers_late, noise=ability.aim_noise)
        self.course, self.ability = course, ability
        self.lit_for = self.slow_for = 0.0
        self.let_go_in = None
        self.last_anchor = None

    def drive(self, car, cars):
        self._work_tether(car)
        keys = super().drive(car, cars)
        self.slow_for = self.slow_for + STEP_SECONDS if car.speed < STUCK_SPEED else 0.0
        is_lost = car.progress.missed_gate or car.progress.backward_for > 1
        if is_lost or self.slow_for > STUCK_AFTER:
            self.slow_for, self.index, self.is_holding = 0.0, None, False
            return Controls(rescue=True)
        if self.index is None or car.progress.rescued_at != self.rescued_at:
            self.index, self.rescued_at = None, car.progress.rescued_at
        if car.tow.hooked is not None:
            keys = keys._replace(tether=True)
        return keys._replace(boost=self.ability.boosts and self._wants_boost(car))

    rescued_at = -inf

    def _work_tether(self, car):
        post = car.tether.target
        if not self.is_holding:
            is_new_post = post is not None and post.is_post and post is not self.last_anchor
            is_lit = is_new_post or (car.tow.lit is not None and self._is_straight(car))
            self.lit_for = self.lit_for + STEP_SECONDS if is_lit else 0.0
            if self.lit_for > self.ability.presses_late:
                self.is_holding, self.lit_for, self.let_go_in = True, 0.0, None
                self.last_anchor = post or self.last_anchor
            return
        if car.tow.hooked is not None:
            self.is_holding = False  # it goes on steering, with the key still down
            return
        if self.let_go_in is None and car.slings.is_cued and swing_lateness(car, self.course):
            self.let_go_in = self.random.gauss(
                self.ability.lets_go_late, self.ability.timing_spread
            )
        if self.let_go_in is not None:
            self.let_go_in -= STEP_SECONDS
        is_due = self.let_go_in is not None and self.let_go_in <= 0
        self.is_holding = car.tether.is_out and car.speed > 10 and not is_due

    def _is_straight(self, car):
        route, distance = self.course.route, car.progress.distance
        return abs(car.velocity.angle_to(route.direction_at(distance + 50))) < STRAIGHT

    def _wants_boost(self, car):
        limit = BOOST.overheat_after - BOOST.warning_before if car.boost.is_on else COOL_ENOUGH
        return car.boost.heat < limit and self._is_straight(car)
