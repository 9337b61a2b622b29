"""Rivals swing from a crane when that pays, and otherwise drive the bend."""

import pytest

from game.events import EventType
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, RaceState
from game.race.setup import RaceSetup, line_up
from tests.support.scenes import course_of, of_kind

# A wide hairpin round a pit, at the north end of a short lap.
BEND = [(0, -40), (0, 20), (0, 60), (10, 85), (35, 95), (60, 85), (70, 60), (70, 20), (70, -40)]
BEND += [(60, -65), (35, -75), (10, -65)]


def hairpin(side):
    """`side` is 1 for a right-hand bend, and -1 for a left-hand one."""
    lines = [f"Road {side * x} {z} 44" for x, z in BEND]
    lines += [f"Checkpoint {side * 70} -10 0", "Checkpoint 0 -30 0"]
    return course_of("\n".join([*lines, f"Crane {side * 35} 45 0", f"Pit {side * 35} 66 24"]))


def to_first_gate(course, start_second):
    """Gives the seconds that a rival takes, and the events."""
    contest = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1, "hard"))
    race, events = contest.race, []
    race.state, race.time = RaceState.RACING, start_second
    race.steps = start_second * STEPS_PER_SECOND
    while not race.cars[0].progress.gates_passed:
        events += contest.step()
    return race.time - start_second, events


@pytest.mark.parametrize("side, good_second", [(1, 1), (-1, 3)])
def test_a_rival_hooks_a_crane_only_for_a_clean_fling_that_saves_time(side, good_second):
    course = hairpin(side)
    flung, events = to_first_gate(course, good_second)
    assert of_kind(events, EventType.FLING)
    assert not of_kind(events, EventType.BOUNCE) and not of_kind(events, EventType.RESCUE)
    driven, events = to_first_gate(course, good_second + 3)  # the jib is half a turn further on
    assert not of_kind(events, EventType.HOOK_FIRED)
    assert flung < driven - 0.5
