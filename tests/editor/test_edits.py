"""An edit changes what the author asked for, and nothing else."""

import pytest

from game.editor.model.draft import Draft
from game.editor.model.opening import open_document
from game.editor.screen.state import EditorState
from game.geometry.vector import Vector
from game.level.format.reader import parse_level
from game.level.kinds import GATE, KINDS

ROAD = "Road 200 0 20\nRoad 400 0 20\nRoad 400 200 20\nRoad 200 200 20\n"
LINES = [f"{kind.word} 9.123456 7.654321 33.123456" for kind in KINDS]
LINES += ["Pace 9 9 150", "Pace 9 9 3", "Pace 9 9 0.00001"]


def selecting(line):
    """An editor in which this line, far from the road, is selected."""
    state = EditorState(Draft(open_document(f"{line}\n{ROAD}")[0]))
    state.selected = 0
    return state


def saved(state):
    return parse_level(state.document.text()).objects


@pytest.mark.parametrize("line", LINES)
def test_a_nudge_changes_only_one_coordinate(line):
    state = selecting(line)
    before = saved(state)[0]
    state.nudge(Vector(1, 0))
    after = saved(state)[0]
    assert after.position.x > before.position.x
    assert (after.position.z, after.value) == (before.position.z, before.value)


@pytest.mark.parametrize("line", LINES)
def test_turning_or_resizing_moves_nothing(line):
    state = selecting(line)
    before = saved(state)[0]
    state.adjust(1)
    assert saved(state)[0].position == before.position


@pytest.mark.parametrize("line", LINES)
def test_a_copy_has_the_same_value(line):
    state = selecting(line)
    before = saved(state)[0]
    state.duplicate()
    assert state.selected != 0
    assert state.selection.value == before.value


@pytest.mark.parametrize("rotation", [90, 270])
def test_a_gate_that_follows_the_road_is_not_turned_round(rotation):
    state = selecting(f"Checkpoint 300 -20 {rotation}")
    before = saved(state)[0]
    state.selected = 1
    state.nudge(Vector(0, -9))
    after = state.document.level.of_kind(GATE)[0]
    assert after.position != before.position
    assert after.value == pytest.approx(rotation, abs=20)


@pytest.mark.parametrize(
    ("pace", "way", "wanted"),
    [(150, -1, 145), (150, 1, 150), (110, 1, 110), (30, 1, 35), (5, -1, 5), (3, -1, 3)],
)
def test_a_pace_never_steps_the_wrong_way(pace, way, wanted):
    state = selecting(f"Pace 9 9 {pace}")
    state.adjust(way)
    assert saved(state)[0].value == wanted
