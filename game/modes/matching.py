"""Matched difficulty: the field is chosen before the start, from the player's recent races.

Nothing is adjusted during a race. A pace is a share of the expert's, as in game/drivers/skill.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from game.drivers.skill import SCALE, SKILLS
from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.race.field import field_paces
from game.race.race import Race
from game.race.setup import RaceSetup

MATCHED = "matched"  # its name among the difficulties
DIFFICULTIES = (MATCHED, *SKILLS)
FIRST_PACE = 0.58  # for a player who has never raced
RACES_REMEMBERED = 8
RACES_AVERAGED = 4
LEAD = 0.02  # share by which the quickest rival's pace is above the player's, to start with
WANTED_WINS = 1 / 3  # of races
LEAD_PER_WIN = 0.012  # added to that for each win more than is wanted, or taken off for each fewer
MIN_PACE, MAX_PACE = 0.1, 2.0  # that a race can show


@dataclass(frozen=True)
class Form:
    """How a player did in one race."""

    pace: float
    has_won: bool

    def __post_init__(self) -> None:
        if not MIN_PACE <= self.pace <= MAX_PACE:
            raise ValueError("no race shows such a pace")


def with_field(setup: RaceSetup, history: Sequence[Form]) -> RaceSetup:
    """The setup with its rivals' pace chosen, if its difficulty is Matched."""
    if setup.difficulty != MATCHED:
        return setup
    return replace(setup, matched_pace=matched_pace(history))


def matched_pace(history: Sequence[Form]) -> float:
    """For the quickest rival of the next race. The latest race is last."""
    if not history:
        return FIRST_PACE
    recent = history[-RACES_REMEMBERED:]
    # The median ignores one race that was spoiled by a crash.
    pace = median(form.pace for form in recent[-RACES_AVERAGED:])
    extra_wins = sum(form.has_won - WANTED_WINS for form in recent)
    lead = LEAD + LEAD_PER_WIN * extra_wins
    return clamp(pace * (1 + lead), SCALE[0].pace, SCALE[-1].pace)


def pace_shown(race: Race, car: HoverCar) -> Form | None:
    """As the player's race ends: each rival's pace, scaled by how much quicker the player was."""
    paces, own_speed = field_paces(race.setup), _average_speed(race, car)
    estimates = [
        paces[rival.entrant] * own_speed / _average_speed(race, rival)
        for rival in race.cars
        if not rival.entrant.is_player and rival.can_drive
    ]
    if not estimates:
        return None
    pace = clamp(median(estimates), MIN_PACE, MAX_PACE)
    return Form(round(pace, 4), race.standings()[0] is car)


def _average_speed(race: Race, car: HoverCar) -> float:
    """In units of route a second."""
    course = race.course
    if car.progress.finish_time is not None:
        finish_line = course.gate_distance(race.setup.laps * len(course.gates) - 1)
        return finish_line / car.progress.finish_time
    return max(car.progress.earned(course), 1.0) / race.time
