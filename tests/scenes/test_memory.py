"""Each scene owns a renderer, whose pictures go when the scene does."""

import gc
from weakref import ref

import pytest

from game.drivers.planning.racing_line import racing_line
from game.editor.screen.drive import EditorDrive
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.library import load_course
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.view.camera import Camera, View
from game.view.surfaces import opaque_surface
from game.view.world import World
from tests.support.author import Author
from tests.support.player import Player
from tests.support.scenes import OVAL

pytestmark = pytest.mark.own_pictures


def racing():
    player = Player()
    player.wait(1)
    player.choose("Quick race")
    player.game.settings.track = "classic"
    player.choose("Race!")
    return player


def renderer_of(player):
    return player.session.view.world.renderer


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("view", View)
def test_a_world_holds_its_pictures_in_no_reference_cycle(view, no_collector):
    course = load_course("classic")
    race = Contest(RaceSetup(course, line_up(course, [], 2, 0), 1, "hard", 0)).race
    world = World(race)
    world.draw(opaque_surface((320, 180)), Camera(race.cars[0], view), 1.0)
    renderer, pictures = ref(world.renderer), ref(world.renderer.scenery.pictures)
    del world
    assert renderer() is None
    assert pictures() is None


@pytest.mark.background_race
def test_a_race_that_was_left_is_freed_by_the_time_the_next_is_on_the_grid(no_collector):
    player = racing()
    left = ref(renderer_of(player))
    player.tap("ESCAPE")
    player.choose("Leave the race")
    player.choose("Race!")
    assert left() is None


@pytest.mark.background_race
def test_a_pause_the_options_and_a_restart_keep_the_renderer():
    player = racing()
    race, renderer = player.session.race, renderer_of(player)
    player.tap("ESCAPE")
    player.choose("Options")
    player.tap("ESCAPE", "ESCAPE", "BACKSPACE")
    assert player.session.race is not race
    assert renderer_of(player) is renderer


def test_racing_lines_are_kept_for_a_course_but_do_not_keep_it():
    first, second = (build_course(parse_level(OVAL)) for _ in range(2))
    line = racing_line(first, slings=True)
    racing_line(second, slings=True)
    assert racing_line(first, slings=True) is line
    first = ref(first)
    gc.collect()
    assert first() is None


def test_a_test_drive_is_freed_by_the_time_the_next_starts(no_collector):
    author = Author()
    author.tap("R", "RETURN")
    author.settle()
    author.tap("T")
    author.wait_for(EditorDrive)
    driven = ref(renderer_of(author))
    author.tap("T", "T")
    author.wait_for(EditorDrive)
    assert driven() is None
