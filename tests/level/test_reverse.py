"""A level raced the other way round."""

import json

import pytest

from game.cli import main
from game.level.format.reader import parse_level
from game.level.format.writer import level_text
from game.level.level import LevelError
from game.level.reverse import reversed_course, reversed_level
from tests.support.scenes import OVAL, SQUARE, course_of

TWO_GATES = OVAL.replace("Checkpoint 0 40 0\nCheckpoint 48 40 0\n", "")


@pytest.mark.parametrize("text", [OVAL + "Start 0 -30 0", SQUARE, TWO_GATES])
def test_the_same_finish_line_is_crossed_the_other_way(text):
    onward = course_of(text)
    back = reversed_course(onward.level)
    assert back.gates[-1].centre.distance_to(onward.gates[-1].centre) < 0.1
    ways = [course.route.direction_at(course.gate_distances[-1]) for course in (onward, back)]
    assert ways[0].dot(ways[1]) < -0.9


def test_it_has_its_own_records_and_is_stored_like_any_level():
    level = parse_level("# author-time: 30" + OVAL)
    back = reversed_level(level)
    assert back.fingerprint() != level.fingerprint() and back.author_time is None
    assert parse_level(level_text(back)).fingerprint() == back.fingerprint()


def test_a_jump_onto_a_deck_only_works_one_way():
    deck = "Ramp 48 25 180\nPlatform 40 0 0\nPlatform 56 0 0\nPlatform -8 10 0\nPlatform 8 10 0"
    level = course_of(OVAL + deck + "\nRamp 0 -12 0").level
    with pytest.raises(LevelError, match="only works one way"):
        reversed_course(level)


def test_the_command_line_races_it(capsys):
    assert main(["simulate", "classic", "--reverse", "--cars", "1", "--laps", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["results"][0]["finished"]
