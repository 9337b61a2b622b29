"""Racing in reverse from the menus, and what the HUD makes of pits, cranes and pick-ups."""

import json

import pytest

from game.cli.commands.records import _bests
from game.events import EventType
from game.level.library import load_course
from game.level.polyline import to_complex, to_vector
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.time_trial import TrialResults
from game.storage.home import levels_folder, user_folder
from game.ui import canvas
from game.view.hud.announcer import NEWS
from tests.support.player import Player
from tests.support.scenes import OVAL


def own_oval(player):
    path = levels_folder() / "oval.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("# name: Oval\n# laps: 1\n# author-time: 30" + OVAL)
    player.game.settings.track = str(path)
    return player.preview_of(str(path))


def test_a_reversed_trial_is_remembered_and_has_records_of_its_own():
    player = Player()
    forward = own_oval(player).level
    player.choose("Time trial")
    player.tap("DOWN", "DOWN", "RIGHT")
    level = player.scene.preview.level
    assert forward.author_time and level.author_time is None
    player.tap("UP", "UP", "RETURN", "RETURN")
    assert player.session.race.course.level == level
    player.drive()
    player.wait_for(TrialResults)
    records, hull = player.game.records, player.game.settings.hulls[0]
    assert records.best_time(level, hull) and records.best_time(forward, hull) is None
    assert [(row["track"], row["medal"]) for row in _bests(records)] == [("Oval reverse", None)]
    assert json.loads((user_folder() / "settings.json").read_text())["reverse"] is True


def test_a_track_with_no_reverse_says_why_and_is_raced_forward():
    player = Player()
    settings, tracks = player.game.settings, player.game.tracks
    settings.track, settings.reverse, settings.rivals = "high-decks", True, 0
    forward = player.preview_of(settings.track).level
    player.choose("Quick race")
    assert "jump" in tracks._reverse_checks[settings.track].result()
    player.choose("Direction")
    assert player.item("Direction").shown() == "Forward only" and settings.reverse
    player.choose("Race!")
    assert player.session.race.course.level == forward


@pytest.mark.parametrize("reverse", [False, True])
def test_a_map_runs_the_way_that_the_race_does(reverse):
    player = Player()
    player.preview_of("first-light")
    points = player.game.tracks.preview("first-light", reverse).outline.points
    slot = load_course("first-light", reverse).slots[0]
    index = abs(points - to_complex(slot.position)).argmin()
    way = to_vector(points[index] - points[index - 1])
    assert abs(way.angle_to(way.from_heading(slot.heading))) < 0.5


def racing():
    player = Player()
    own_oval(player)
    player.game.settings.rivals = 1
    player.choose("Quick race")
    player.tap("RETURN", "RETURN")
    assert isinstance(player.scene, RaceScene)
    player.wait_for_go()
    return player, player.session.players[0], player.session.view.announcers[0]


def test_news_and_a_shield_are_shown_with_no_icon_made_in_mid_race():
    player, car, announcer = racing()
    icons_made = canvas._tinted.cache_info().misses
    car.shielded_until = 10.0
    for kind, (words, _colour) in NEWS.items():
        player.session.view.react([car.event(kind)])
        assert announcer.banner().text == words
        player.frame()
    car.health.points = 10  # last, since its warning comes before any news
    player.wait(0.1)
    assert canvas._tinted.cache_info().misses == icons_made


def test_the_tow_prompt_is_loud_only_until_the_first_tow():
    player, car, announcer = racing()
    car.tow.lit = 1 - car.index
    assert announcer.banner().is_urgent
    player.session.contest.step = lambda controls: [car.event(EventType.TOW_RELEASE)]
    player.session.step()
    assert "tow" in announcer.banner().text and not announcer.banner().is_urgent
    assert not player.scene.restart().session.view.announcers[0].adviser.teaches_tow
