"""Matched difficulty: the field is chosen before the start, from the player's recent races.

Nothing is adjusted during a race. A pace is a share of the expert's, as in game/drivers/skill.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, mean, median

from game.drivers.planning.racing_line import racing_line
from game.drivers.skill import QUICKEST, SKILLS, SLOWEST
from game.entities.hover_car import HoverCar
from game.geometry.vector import clamp
from game.level import polyline
from game.level.course import Course
from game.level.planning.smoothing import speed_shares
from game.race.field import field_paces
from game.race.race import Race
from game.race.setup import RaceSetup

MATCHED = "matched"  # its name among the difficulties
DIFFICULTIES = (MATCHED, *SKILLS)
# The spread is the share by which pace falls from the front of the grid to the back. A swing can
# be won or fumbled, so the pace of a player who swings is harder to foretell, and needs more.
DRIVING_SPREAD, SWINGING_SPREAD = 0.06, 0.16
# A close field sets off fast and tires, so that a player on a good day still has cars to catch.
DRIVING_FADE = 0.05
# For a player who has never raced, the field runs from well below Easy to above Normal.
FIRST_PACE = 0.78
FIRST_SPREAD = 0.4
SCHOOL = "school"  # stands for a track, in the form that the Sling school's lessons show
SCHOOL_SPREAD = 0.12  # lessons are only a rough guide to a pace
RACES_REMEMBERED = 40
RECENT_RACES = 9
RACES_HERE = 3  # the latest on the same track
OWN_TRACK_WEIGHT = 0.85  # the share of the estimate that those make
ROPING_SHARE = 0.5  # of a track's swings: whoever takes so many loses nothing in its bends
USUAL_TWISTINESS = 1.27  # the time to drive a road's middle, over that of its racing line flat out
USUAL_ROOM = 9.0  # units across which a car may pass
LOSS_PER_ROOM = 0.03  # share of a player's pace, for each unit more than that
BEND_BLUR = 3  # points each way
WANTED_WINS = 0.3  # of races
LEAD_SHARE = 0.1  # of the spread, by which the quickest rival is quicker than the player
LEAD_PER_WIN = 0.008  # share added to the field's pace for each win more than that, or taken off
MAX_LEAD = 0.1  # that this can add up to, either way
MIN_PACE, MAX_PACE = 0.1, 2.0  # that a race can show


@dataclass(frozen=True)
class Form:
    """How a player did in one race."""

    pace: float  # as it would have been on a usual track
    has_won: bool
    track: str = ""  # the level's fingerprint
    roping: float = 0.0  # from 0 for driving round every bend, to 1 for swinging round most

    def __post_init__(self) -> None:
        if not (MIN_PACE <= self.pace <= MAX_PACE and 0 <= self.roping <= 1):
            raise ValueError("no race shows such form")


def with_field(setup: RaceSetup, history: Sequence[Form]) -> RaceSetup:
    """The setup with its rivals' pace chosen, if its difficulty is Matched."""
    if setup.difficulty != MATCHED:
        return setup
    # A Matched field has its quickest rival on pole, so the rivals change ends.
    rivals = [entrant for entrant in setup.entrants if not entrant.is_player]
    entrants = tuple(each if each.is_player else rivals.pop() for each in setup.entrants)
    pace = matched_pace(history, setup.course)
    spread = matched_spread(history)
    fade = DRIVING_FADE * (1 - _usual_roping(history)) if history else 0.0
    return replace(
        setup, entrants=entrants, matched_pace=pace, matched_spread=spread, matched_fade=fade
    )


def matched_pace(history: Sequence[Form], course: Course) -> float:
    """For the quickest rival of the next race. The latest race is last."""
    if not history:
        return FIRST_PACE
    recent = history[-RECENT_RACES:]
    pace = median(form.pace for form in recent)  # so that one disaster changes little
    # Some tracks suit a player, so the latest races on this one count for most.
    track = course.level.fingerprint()
    here = [form.pace for form in history if form.track == track]
    if here:
        pace += (mean(here[-RACES_HERE:]) - pace) * OWN_TRACK_WEIGHT
    pace *= _suitability(course, _usual_roping(history))
    extra_wins = sum(form.has_won - WANTED_WINS for form in history[1:])  # the first was a guess
    lead = LEAD_SHARE * matched_spread(history)
    lead += clamp(LEAD_PER_WIN * extra_wins, -MAX_LEAD, MAX_LEAD)
    return clamp(pace * (1 + lead), SLOWEST.pace, QUICKEST.pace)


def matched_spread(history: Sequence[Form]) -> float:
    if not history:
        return FIRST_SPREAD
    if history[-1].track == SCHOOL:
        return SCHOOL_SPREAD
    return DRIVING_SPREAD + (SWINGING_SPREAD - DRIVING_SPREAD) * _usual_roping(history)


def _usual_roping(history: Sequence[Form]) -> float:
    return mean(form.roping for form in history[-RECENT_RACES:])


def pace_shown(race: Race, car: HoverCar) -> Form | None:
    """As the player's race ends: each rival's pace, scaled by how much quicker the player was."""
    if not race.mode.counts_laps:
        return None  # the cars have not all driven the same race
    plans = field_paces(race.setup)
    own_speed = _average_speed(race, car)
    estimates = [
        plans[rival.entrant].pace * own_speed / _average_speed(race, rival)
        for rival in race.cars
        if not rival.entrant.is_player and rival.can_drive
    ]
    if not estimates:
        return None
    course = race.course
    chances = len(set(racing_line(course, True).swings) - {None}) * race.setup.laps
    roping = min(1.0, car.tether.swings / (chances * ROPING_SHARE)) if chances else 0.0
    pace = clamp(median(estimates) / _suitability(course, roping), MIN_PACE, MAX_PACE)
    has_won = race.standings()[0] is car
    return Form(round(pace, 4), has_won, course.level.fingerprint(), round(roping, 2))


def _suitability(course: Course, roping: float) -> float:
    """A player's pace on this track, as a share of their pace on a usual one.

    One who drives round bends loses most on a twisty track. One who swings loses most on a wide
    one, where a rival's exact line gains on a person's rough one.
    """
    line = racing_line(course, True)
    room = fmean(line.room_right) - fmean(line.room_left)
    for_room = 1 - LOSS_PER_ROOM * (room - USUAL_ROOM)
    middle = course.road.points if course.road else course.path.points
    bends = polyline.blurred(polyline.curvatures(middle), BEND_BLUR)
    effort = float((abs(polyline.steps(middle)) / speed_shares(bends)).sum())
    twistiness = effort / line.loop.length
    return float(for_room**roping * (USUAL_TWISTINESS / twistiness) ** (1 - roping))


def _average_speed(race: Race, car: HoverCar) -> float:
    """In units of route a second."""
    course = race.course
    if car.progress.finish_time is not None:
        finish_line = course.gate_distance(race.setup.laps * len(course.gates) - 1)
        return finish_line / car.progress.finish_time
    return max(car.progress.earned(course), 1.0) / race.time
