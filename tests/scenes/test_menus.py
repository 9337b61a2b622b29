"""The menus, by keyboard, pad and mouse."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.input.bindings import default_bindings, key, rebind
from game.level.format.reader import read_level
from game.level.library import shipped_levels
from game.modes.cup import CUPS, POINTS, CupRace
from game.scenes.ceremony import Ceremony
from game.scenes.menu import WAYS
from game.scenes.menus.cups import CupStandings
from game.scenes.menus.race_menu import QuickRaceMenu
from game.scenes.menus.track_picker import describe
from game.scenes.race.cup_race import CupResults
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.time_trial import TrialResults
from game.scenes.title import GROUPS, PAGES, SCHOOL, Title
from game.storage.atomic import write_atomically
from game.storage.home import levels_folder
from game.storage.replays import author_ghost_path, replays_folder
from game.ui.racing.track_map import TrackMap
from tests.support.player import Player

TWO_GATES = "# name: Mine\nCheckpoint 0 0 0\nCheckpoint 80 0 0\nShrub 1 2 0\n"


@pytest.mark.parametrize("page", [page.label for page in PAGES if page is not SCHOOL])
def test_every_page_opens_and_closes_by_pad(page):
    player = Player()
    group = next(group for group in GROUPS if page in [each.label for each in group.pages])
    for label in (group.label, page):
        while player.scene.focused.label != label:
            player.tap_pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        player.tap_pad(pygame.CONTROLLER_BUTTON_A)
    assert not isinstance(player.scene, Title)
    player.tap_pad(pygame.CONTROLLER_BUTTON_B)
    assert isinstance(player.scene, Title)


@pytest.mark.parametrize(
    "path", ["Quick", "Cups", "Time", "Split", "Options", "Options Controls", "Quick Track"]
)
def test_arrows_reach_every_item(path):
    player = Player()
    player.choose(*path.split())
    menu = player.scene
    reached, frontier = {0}, [0]
    while frontier:
        start = frontier.pop()
        for way in WAYS.values():
            menu.focus = start
            if not (way[0] and hasattr(menu.focused, "step")):  # a choice keeps left and right
                menu.move_focus(way)
            if menu.focus not in reached:
                reached.add(menu.focus)
                frontier.append(menu.focus)
    assert reached == set(range(len(menu.items)))


@pytest.mark.parametrize(
    "size", [(1024, 600), (1366, 768), (1440, 900), (1500, 1000), (2560, 1080), (3840, 2160)]
)
def test_a_click_lands_on_the_button_drawn_there(size):
    player = Player()
    pygame.display.set_mode(size, pygame.RESIZABLE)
    player.frame()
    left, top, width, height = player.item("Options").area
    corner = (left + width - 16, top + height - 4)
    position = player.pixel_of(corner)
    player.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
    player.frame()
    assert player.app.window.screen.get_at(position) == pygame.Color("#ffd23c")
    player.click(corner)
    assert player.scene.title_text() == "Options"


def test_one_bad_file_does_not_hide_the_others():
    levels_folder().mkdir(parents=True)
    (levels_folder() / "bad.txt").write_text("Checkpoint 0 1O 0\n")
    (levels_folder() / "mine.lvl").write_text(TWO_GATES)
    player = Player()
    bad, mine = player.game.tracks.tracks()[len(shipped_levels()) :]
    previews = [player.preview_of(track) for track in (bad, mine)]
    assert describe(previews[0]).startswith("bad.txt:1: z is '1O'")
    assert "Shrub" in describe(previews[1])
    player.choose("Quick race", "Track", bad, "Race!")
    assert player.game.notice == previews[0].refusal
    player.choose("Track", "Next page", mine, "Race!")
    assert player.session.race.course.level.name == "Mine"


@pytest.mark.parametrize(
    ("pages", "name"),
    [(["Quick race", "Track"], "levels/mine.txt"), (["Replays"], "replays/mine.dsreplay")],
)
def test_a_file_is_removed_from_its_list_but_not_lost(home, pages, name):
    path = home / name
    (path.parent / "removed").mkdir(parents=True)
    path.write_text(TWO_GATES)
    (path.parent / "removed" / path.name).write_text("an older one")
    player = Player()
    player.choose(*pages, "Remove", "mine", "mine")
    assert path.read_text() == TWO_GATES
    player.choose("mine", "Back")
    assert not {str(path), path.stem} & {item.label for item in player.scene.items}
    kept = {each.read_text() for each in (path.parent / "removed").iterdir()}
    assert kept == {TWO_GATES, "an older one"}


def test_removing_and_putting_back_wait_for_a_file_that_is_briefly_open(monkeypatch):
    path = levels_folder() / "mine.txt"
    write_atomically(path, TWO_GATES.encode())
    still_open = {path, path.parent / "removed" / path.name}

    def refused_at_first(move):
        def as_on_windows(source, target):
            if source in still_open:
                still_open.remove(source)
                raise PermissionError
            return move(source, target)

        return as_on_windows

    monkeypatch.setattr(Path, "rename", refused_at_first(Path.rename))
    monkeypatch.setattr(Path, "replace", refused_at_first(Path.replace))
    player = Player()
    player.choose("Quick race", "Track", "Remove", "mine")
    assert not path.exists()
    player.choose("mine")
    assert path.read_text() == TWO_GATES


def test_a_track_that_was_previewed_while_removed_is_read_again_when_put_back():
    path = levels_folder() / "mine.txt"
    write_atomically(path, TWO_GATES.encode())
    player = Player()
    removed = path.rename(path.parent.parent / "elsewhere.txt")
    assert player.preview_of(str(path)).refusal
    removed.rename(path)
    player.choose("Quick race", "Track")
    assert player.preview_of(str(path)).outline is not None


def test_a_new_replay_is_not_listed_as_the_removed_one_whose_name_it_took():
    old, new = (read_level(shipped_levels()[track]) for track in ("classic", "the-hook"))
    path = replays_folder() / "mine.dsreplay"
    write_atomically(path, author_ghost_path(old).read_bytes())
    player = Player()
    player.choose("Replays")
    assert player.item("mine").summary.result(timeout=20).level.name == old.name
    player.choose("Remove", "mine", "Back")
    write_atomically(path, author_ghost_path(new).read_bytes())
    player.scene.enter()  # as on coming back from the race at which it was saved
    assert player.item("mine").summary.result(timeout=20).level.name == new.name


def test_the_track_picker_spreads_its_maps_over_frames(monkeypatch):
    player = Player()
    for track in shipped_levels():
        player.preview_of(track)
    player.choose("Quick race")
    make_map = Mock(wraps=TrackMap)
    monkeypatch.setattr("game.scenes.menus.track_picker.TrackMap", make_map)
    player.choose("Track")
    assert make_map.call_count == 1
    for _ in shipped_levels():
        player.frame()
    assert make_map.call_count == len(shipped_levels())


def test_a_key_dismisses_a_notice_once_it_could_be_read(tmp_path):
    player = Player()
    player.post(pygame.DROPFILE, file=str(tmp_path))
    player.tap("DOWN")
    player.frame(2)
    assert player.game.notice_seconds > 0
    player.tap("DOWN")
    assert player.game.notice_seconds <= 0


def test_the_split_screen_menu_follows_the_pads():
    player = Player()
    player.choose("Split screen", "Players")
    assert player.scene.title_text() == "Split screen"
    assert player.item("3:").label == "3: needs a pad"
    player.tap_pad(pygame.CONTROLLER_BUTTON_X)
    assert player.item("3:").label == "3: gamepad"
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    player.frame()
    assert player.item("3:").label == "3: needs a pad"


def test_a_double_click_does_not_bind_the_mouse_but_a_later_click_does():
    player = Player()
    player.choose("Options", "Controls", "Thrust", "Thrust")
    assert player.game.bindings == default_bindings()
    player.wait(0.5)
    player.choose("Thrust")
    assert player.game.bindings["keyboard"]["thrust"] == ["mouse 1"]


def test_a_menu_key_bound_to_restart_still_works_the_pause_menu():
    player = Player()
    player.game.settings.track = "classic"
    player.choose("Options", "Controls", "Restart")
    player.tap("RETURN", "ESCAPE", "ESCAPE")
    player.choose("Quick race", "Race!")
    player.tap("ESCAPE", "UP", "RETURN")
    assert isinstance(player.scene, QuickRaceMenu)


def test_a_time_trial_promises_a_medals_ghost_only_where_there_is_one():
    levels_folder().mkdir(parents=True)
    (levels_folder() / "mine.txt").write_text(TWO_GATES)
    player = Player()
    player.choose("Time trial")
    assert "next medal's" in player.scene.advice()
    player.choose("Track", str(levels_folder() / "mine.txt"))
    assert "next medal's" not in player.scene.advice()


def test_a_dropped_level_opens_and_a_dropped_folder_is_explained(tmp_path):
    (tmp_path / "mine.txt").write_text(TWO_GATES)
    player = Player()
    player.post(pygame.DROPFILE, file=str(tmp_path))
    player.frame()
    assert "cannot be read" in player.game.notice
    player.post(pygame.DROPFILE, file=str(tmp_path / "mine.txt"))
    player.frame()
    assert isinstance(player.scene, RaceScene)


def test_a_rebound_key_swaps_drives_and_is_remembered():
    player = Player()
    player.choose("Options", "Controls", "Thrust")
    player.tap("K")
    player = Player()
    keyboard = player.game.bindings["keyboard"]
    assert (keyboard["thrust"], keyboard["torpedo"]) == ([key("K")], [key("W")])
    player.game.settings.track = "classic"
    player.choose("Quick race")
    player.tap("RETURN", "SPACE")
    player.wait_for_go()
    player.set_key("K", True)
    player.frame()
    assert player.session.players[0].controls.thrust == 1


@pytest.mark.parametrize("scheme", ["keyboard", "left", "pad"])
def test_no_rebinding_leaves_an_action_without_an_input_or_shares_one(scheme):
    bindings = default_bindings()
    group = [scheme, "right"] if scheme == "left" else [scheme]

    def in_use():
        return [name for each in group for inputs in bindings[each].values() for name in inputs]

    for action in bindings[scheme]:
        for pressed in [*in_use(), "key 999"]:
            rebind(bindings, scheme, action, pressed)
            assert all(inputs for each in group for inputs in bindings[each].values())
            assert len(in_use()) == len(set(in_use()))


def test_the_arrows_drive_preset_moves_the_camera_to_wasd():
    player = Player()
    player.choose("Options", "Controls", "Preset")
    keyboard = player.game.bindings["keyboard"]
    assert (keyboard["thrust"], keyboard["look forward"]) == ([key("UP")], [key("W")])


def test_a_whole_cup_survives_quitting_midway_and_gives_a_trophy(monkeypatch):
    full_length = CupRace.setup
    monkeypatch.setattr(CupRace, "setup", lambda *given: replace(full_length(*given), laps=1))
    player = Player()
    player.choose("Cups", "Difficulty", "Start")
    for number, track in enumerate(CUPS["Dune Cup"].tracks):
        if number == 2:
            player = Player()
            player.choose("Cups", "Carry on")
        player.tap("RETURN", "SPACE")
        assert player.session.race.course.level == player.preview_of(track).level
        player.wait_for_go()
        player.drive()
        player.wait_for(CupResults)
        player.wait(1)
        player.tap("RETURN")
    if isinstance(player.scene, Ceremony):  # only a winner has one
        player.wait(1.5)
        player.choose("Final standings")
    assert isinstance(player.scene, CupStandings)
    standings = player.scene.run.standings()
    assert 3.5 * sum(POINTS) < sum(points for _, points in standings) <= 4 * sum(POINTS)
    records = Player().game.records
    place = [name for name, _ in standings].index("You") + 1
    assert (records.places(), records.cups_under_way()) == ({("Dune Cup", "easy"): place}, {})


def test_a_time_trial_sets_a_record_and_then_races_its_ghost():
    player = Player()
    player.game.settings.track = "classic"
    player.choose("Time trial", "Race the clock")
    assert len(player.session.view.world.ghosts) == 1  # the bronze medal's
    player.tap("SPACE")
    player.wait_for_go()
    player.drive()
    first = player.wait_for(TrialResults).car.progress

    player = Player()
    player.choose("Time trial", "Race the clock")
    level, ghosts = player.session.race.course.level, player.session.view.world.ghosts
    assert player.game.records.best_time(level, "kestrel") == first.finish_time
    assert len(ghosts) == 2
    player.tap("SPACE")
    player.wait_for_go()
    player.wait(1)
    assert ghosts[0].position.z > player.session.players[0].position.z + 5
    assert player.session.players[0].health.collisions == 0
    player.drive(seconds=2)
    assert player.session.view.announcers[0].banner().text.endswith("behind")
    player.drive()
    assert player.wait_for(TrialResults).previous == first.finish_time
    assert player.game.records.best_time(level, "kestrel") == first.finish_time
