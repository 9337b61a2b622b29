"""A circuit's outline, dropped on the window, becomes a track to race and keep."""

import pygame
import pytest

from game.level.library import load_course
from game.scenes.race.race_scene import RaceScene
from game.storage.home import files_in, levels_folder
from tests.support.author import Author
from tests.support.circuits import as_gpx, circuit
from tests.support.player import Player


@pytest.fixture
def outline(tmp_path):
    (tmp_path / "ride.gpx").write_text(as_gpx(circuit("oval", 60), name="../Big Oval"))
    return tmp_path / "ride.gpx"


def drop(person, path):
    person.post(pygame.DROPFILE, file=str(path))
    person.frame()


def test_in_a_menu_it_is_raced_and_kept_once_beside_a_track_of_the_same_name(outline):
    levels_folder().mkdir(parents=True)
    (levels_folder() / "big-oval.txt").write_text("mine")
    player = Player()
    drop(player, outline)
    assert isinstance(player.scene, RaceScene)
    drop(player, outline)
    assert {path.name for path in files_in(levels_folder())} == {"big-oval.txt", "big-oval-2.txt"}
    assert (levels_folder() / "big-oval.txt").read_text() == "mine"
    assert load_course(player.game.settings.track).level.name == "../Big Oval"


def test_in_the_editor_it_is_a_new_track_that_is_ready_to_drive(outline):
    author = Author()
    drop(author, outline)
    assert author.settle().course
    assert author.editor.state.draft.is_unsaved
    assert author.editor.state.draft.target() == levels_folder() / "big-oval.txt"


@pytest.mark.parametrize("person", [Player, Author])
def test_a_damaged_outline_is_explained(person, tmp_path):
    (tmp_path / "bad.csv").write_text("x,y\n0,0\n9,0\n9,oops\n0,9\n0,5\n")
    person = person()
    drop(person, tmp_path / "bad.csv")
    assert person.game.notice.startswith("bad.csv:4: column 2 is 'oops'")
