import subprocess
import sys
from math import cos, sin, tau

import pytest

from game.cli import main
from game.editor.model.generator import generate_level
from game.editor.model.proposals import propose_track
from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.format.reader import parse_level, read_level
from game.level.format.writer import level_text
from game.level.kinds import POST, Role
from game.level.level import Level
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up

ANGLES = [step * tau / 60 for step in range(60)]
SKETCHES = {
    "triangle": [(0, 0), (300, 0), (100, 150)],
    "tiny": [(9 * cos(angle), 6 * sin(angle)) for angle in ANGLES],
    "eight": [(170 * cos(angle), 80 * sin(2 * angle)) for angle in ANGLES],
    "spike": [(0, 0), (200, 0), (200, 80), (110, 80), (105, 220), (100, 80), (0, 80)],
}


def rivals_finish(level):
    course = build_course(level)
    race = Contest(RaceSetup(course, line_up(course, [], 2, 0), laps=1, weapons=False)).run()
    return all(car.progress.finish_time for car in race.cars)


@pytest.mark.parametrize("seed", [0, 1, -1, 10**30])
def test_a_generated_track_has_posts_and_hazards_and_is_finished(seed):
    level = generate_level(seed)
    assert parse_level(level_text(level)) == level
    assert len(level.of_kind(POST)) >= 2
    assert any(placed.kind.role is Role.PATCH for placed in level.objects)
    assert rivals_finish(level)


def test_seeds_differ():
    levels = [generate_level(seed) for seed in range(6)]
    assert len({level.fingerprint() for level in levels}) == 6
    assert len({level.theme for level in levels}) > 2


@pytest.mark.parametrize("name", SKETCHES)
def test_a_rough_sketch_becomes_a_track_that_is_finished(name):
    assert rivals_finish(Level(tuple(propose_track([Vector(*each) for each in SKETCHES[name]]))))


@pytest.mark.parametrize("stroke", [[(0, 0)], [(0, 0), (90, 0)], [(0, 0), (90, 1), (200, 0)]])
def test_a_line_is_not_a_lap(stroke):
    assert propose_track([Vector(*each) for each in stroke]) == []


def test_the_command_needs_no_pygame_and_replaces_nothing_else(tmp_path, capsys):
    path = tmp_path / "track.txt"
    arguments = ["generate", "--out", str(path), "--seed"]
    code = "import sys, game.cli; game.cli.main(sys.argv[1:]); assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", code, *arguments, "7"], check=True)
    assert main([*arguments, "7"]) == 0
    assert main([*arguments, "8"]) == 2
    assert "choose another name" in capsys.readouterr().err
    assert read_level(path) == generate_level(7)
