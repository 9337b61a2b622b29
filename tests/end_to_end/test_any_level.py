"""Whatever is accepted can be raced, and whatever is not gets a LevelError and nothing else."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as some

from game.drivers.planning.racing_line import racing_line
from game.drivers.skill import SKILLS
from game.level.format.reader import parse_level
from game.level.kinds import KINDS
from game.level.level import LevelError
from tests.support import random_levels
from tests.support.scenes import course_of
from tests.support.trials import race

pytestmark = pytest.mark.filterwarnings("error")
WORDS = [kind.word for kind in KINDS]
SCRAPS = [*WORDS, *' \t\n\n,;#."-', "//", "0", "12", "1e9", "nan", "# laps:", "# name:", "é"]
ROUND_NUMBERS = some.sampled_from([-60, -8.6, 0, 0.001, 8, 20, 45, 90])
OBJECTS = some.tuples(
    some.sampled_from([*WORDS, *["Checkpoint", "Road"] * 4]),
    *[ROUND_NUMBERS] * 2,
    some.sampled_from([8, 30, 60]),
)


def lines_of(rows):
    return [" ".join(map(str, row)) for row in rows]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", [random_levels.desert, random_levels.maze, random_levels.road])
def test_rivals_finish_random_levels(kind, seed):
    outcome = race(course_of(kind(seed)), 2, list(SKILLS)[seed % 4], laps=1, seed=seed)
    assert outcome.all_finished
    assert outcome.rescues <= 1


def test_a_full_grid_finishes_a_maze():
    assert race(course_of(random_levels.maze(7, side=3)), 12, "normal", laps=1).all_finished


@given(some.lists(OBJECTS, max_size=12, unique_by=lambda row: row[:3]))
def test_every_well_formed_line_is_read(rows):
    level = parse_level("\n".join(["# dunesling: 1", *lines_of(rows)]))
    assert [
        (each.kind.word, each.position.x, each.position.z, each.value) for each in level.objects
    ] == rows


@settings(max_examples=150)
@given(some.one_of(some.text(), some.lists(some.sampled_from(SCRAPS), max_size=40).map("".join)))
def test_any_text_is_read_or_refused(text):
    try:
        level = parse_level(text)
    except LevelError as error:
        assert error.cause
    else:
        assert all(abs(each.position.x) <= 20_000 for each in level.objects)


def test_objects_on_top_of_each_other_are_mostly_planned_and_otherwise_refused():
    planned, refused = [], []

    @settings(max_examples=40, derandomize=True)
    @given(some.lists(OBJECTS, max_size=12))
    @example([])
    @example([("Road", 0, 0, 30)])  # one point makes no road
    def plan(rows):
        try:
            course = course_of(
                "\n".join(["Checkpoint 0 8 0", "Checkpoint 45 20 90", *lines_of(rows)])
            )
        except LevelError as error:
            assert error.cause
            assert error.line > 0
            refused.append(rows)
        else:
            assert course.passes_every_gate(course.path.points)
            assert racing_line(course, True).loop.length > 0
            planned.append(rows)

    plan()
    assert [] in planned
    assert refused
    assert len(planned) >= 10
