import subprocess
import sys
from functools import cache
from math import cos, sin, tau
from random import Random
from statistics import mean

import pytest

from game.cli import main
from game.drivers.planning.racing_line import racing_line
from game.editor.model import layout
from game.editor.model.generator import generate_level
from game.editor.model.proposals import propose_track
from game.geometry.vector import Vector
from game.level import polyline
from game.level.course import build_course
from game.level.format.reader import parse_level, read_level
from game.level.format.writer import level_text
from game.level.kinds import BAR, CELL, CRANE, CRAWLER, GATE, PIT, POST, RAMP, SHIELD, Role
from game.level.level import THEME_NAMES, Level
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


@cache
def some_levels():
    return [generate_level(seed) for seed in range(12)]


def first_course_with(kind):
    return build_course(next(level for level in some_levels() if level.of_kind(kind)))


def test_seeds_differ_and_each_track_has_one_or_two_ideas():
    levels = some_levels()
    assert len({level.fingerprint() for level in levels}) == len(levels)
    assert {level.theme for level in levels} == set(THEME_NAMES)
    assert len({level.surface for level in levels}) > 2
    for level in levels:
        ideas = [bool(level.of_kind(kind)) for kind in (PIT, CRANE, CRAWLER, BAR, RAMP)]
        assert 1 <= sum([*ideas, not level.barriers]) <= 2


def test_a_fast_lap_bends_far_less_than_a_winding_one():
    """Grip wins on a winding lap. If every lap wound, one hull would be the best on most."""

    def curvature(style):
        loops = [layout.random_loop(style, Random(seed)) for seed in range(10)]
        return mean(abs(polyline.curvatures(loop)).mean() for loop in loops)

    assert curvature(layout.FAST) < 0.75 * curvature(layout.WINDING)


def test_a_slinging_lap_has_many_swings(monkeypatch):
    monkeypatch.setattr(layout, "STYLES", (layout.SLINGING,))
    lines = [racing_line(build_course(generate_level(seed)), True) for seed in range(4)]
    assert mean(len(set(line.swings) - {None}) for line in lines) >= 4


def test_a_generated_pit_is_swung_over_and_has_a_wide_ledge():
    course = first_course_with(PIT)
    assert any(each and each.swing.is_dare for each in racing_line(course, True).swings)
    for pit in course.pits:
        assert all(
            gate.position.distance_to(pit.centre) > 50 for gate in course.level.of_kind(GATE)
        )
    pit = max(course.pits, key=lambda pit: pit.radius)
    spot = course.road.nearest(pit.centre, Vector(0, 1))
    assert spot.centre.distance_to(pit.centre) + spot.half_width - pit.radius > 14
    assert rivals_finish(course.level)


def test_a_generated_crawler_crosses_a_wide_road():
    course = first_course_with(CRAWLER)
    for crawler in course.level.of_kind(CRAWLER):
        way = Vector.from_heading(crawler.heading)
        spot = course.road.nearest(crawler.position, way)
        assert abs(spot.direction.dot(way)) < 0.1
        assert spot.half_width >= 15


def test_no_post_takes_the_highlight_from_a_generated_crane():
    level = first_course_with(CRANE).level
    (crane,) = level.of_kind(CRANE)
    assert all(post.position.distance_to(crane.position) >= 50 for post in level.of_kind(POST))


@pytest.mark.parametrize("kind", [CELL, SHIELD], ids=lambda kind: kind.word)
def test_a_generated_pickup_is_on_the_road_and_off_the_route(kind):
    course = first_course_with(kind)
    (pickup,) = course.level.of_kind(kind)
    assert course.road.covers(pickup.position)
    assert 5 < min(map(pickup.position.distance_to, course.route.points)) < 8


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
