"""The menus, a race and the editor take turns with the memory."""

from weakref import ref

import pytest

from game.editor.screen.drive import EditorDrive
from game.level.library import DEFAULT_TRACK
from game.view.backdrop import backdrop_of
from game.view.warm_up import warm_up
from tests.support.author import Author
from tests.support.player import Player


def racing_on(track):
    player = Player()
    player.wait(1)
    player.choose("Quick race")
    behind_menus = ground_of(player.game.background_race._live[0])
    player.game.settings.track = track
    player.choose("Race!")
    return player, behind_menus


def ground_of(contest):
    return ref(backdrop_of(contest.race.course))


@pytest.mark.parametrize("track", ["classic", DEFAULT_TRACK])
def test_a_race_frees_the_menus_ground_and_leaves_its_track_behind_them(track):
    player, behind_menus = racing_on(track)
    assert behind_menus() is None
    course, raced = player.session.race.course, ground_of(player.session.contest)
    player.tap("ESCAPE")
    player.choose("Leave the race")
    player.wait(1)
    assert raced() is None
    assert player.game.background_race._live[0].race.course is course


def test_a_pause_and_a_restart_keep_the_ground():
    player, _ = racing_on("classic")
    ground = ground_of(player.session.contest)
    player.tap("ESCAPE", "ESCAPE", "BACKSPACE")
    assert ground() is ground_of(player.session.contest)()


def test_a_race_has_its_pictures_ready_again_after_the_options():
    player, _ = racing_on("classic")
    player.tap("ESCAPE")
    player.choose("Options")
    assert warm_up.cache_info().currsize == 0
    player.tap("ESCAPE")
    assert warm_up.cache_info().currsize == 1


def test_the_editor_and_its_test_drive_free_each_others_ground():
    author = Author()
    author.tap("R", "RETURN")
    author.settle()
    edited = ref(author.editor.map.ground)
    author.tap("T")
    author.wait_for(EditorDrive)
    assert edited() is None
    driven = ground_of(author.session.contest)
    author.tap("T")
    assert driven() is None
