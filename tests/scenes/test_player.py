"""The player's page, medal ghosts, a friend's ghost and Today's track, through real events."""

import json
from dataclasses import replace
from datetime import date
from threading import Event

import pygame
import pytest

from game.cli import main
from game.drivers.assists import Assists
from game.editor.model.daily_track import DailyTrack, daily_track
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.format.writer import level_text
from game.modes.medal_ghosts import expert_drive, slowed
from game.modes.time_trial import next_medal
from game.scenes.player import daily
from game.scenes.race.time_trial import TrialResults, TrialScene
from game.storage.record_book import RecordBook
from game.storage.replays import author_ghost_path, read_replay, replays_folder, write_replay
from game.storage.settings_file import SettingsFile
from tests.support.player import Player
from tests.support.scenes import shipped

TINY = "# laps: 1\nCheckpoint 0 0 0\nCheckpoint 0 80 0\nCheckpoint 60 40 0\n"
DAY = date(2027, 3, 9)
SIZE = (320, 180)


def test_the_name_and_colour_are_kept_even_if_the_window_is_closed_at_once():
    player = Player(size=SIZE)
    player.choose("Your page")
    player.tap("S")  # it spells, and does not move the focus
    player.post(pygame.TEXTINPUT, text="Ира {0}")
    player.tap("RETURN", "RIGHT", "RETURN")
    player.post(pygame.QUIT)
    player.frame()
    (entrant,) = SettingsFile().settings.local_players()
    assert (entrant.nickname, entrant.colour) == ("Ира {0}", "#35c4ff")


def test_a_slowed_ghost_takes_the_same_line_in_the_medals_time():
    (run,) = read_replay(author_ghost_path(shipped("first-light").level)).runs
    ghost = slowed(run, 1.5)
    assert ghost.gate_times[-1] == pytest.approx(run.gate_times[-1] * 1.5)
    assert [ghost.pose(300), ghost.pose(ghost.frames)] == [run.pose(200), run.pose(run.frames)]
    ladder = [next_medal(held) for held in (None, "bronze", "silver", "gold", "author")]
    assert ladder == ["bronze", "silver", "gold", "author", None]


def test_a_date_gives_one_track_with_medals():
    track = daily_track(DAY)
    level = track.course.level
    assert level.name == "Citadel Hook"
    assert parse_level(level_text(level)).fingerprint() == level.fingerprint()  # as in a replay
    assert 0 <= level.author_time - track.author_ghost.gate_times[-1] < 1


def test_todays_track_is_waited_for_and_earns_a_medal_a_streak_and_totals(monkeypatch, capsys):
    drive = expert_drive(build_course(parse_level(TINY)))
    is_made = Event()

    def make(day):
        is_made.wait()
        return DailyTrack(day, build_course(drive.level), drive.runs[0])

    monkeypatch.setattr(daily, "daily_track", make)
    player = Player(size=SIZE)
    player.game.settings.assists[0] = Assists(speed=85)
    player.choose("Today's track", "Race the clock!")
    assert isinstance(player.scene, daily.DailyMenu)  # and frames go on meanwhile
    is_made.set()
    player.scene._making.result()
    scene = player.wait_for(daily.DailyScene)
    assert scene.speed == 0.85
    assert scene.time_of(scene.target) == pytest.approx(2 * drive.level.author_time)
    player.tap("SPACE")
    player.drive()
    assert "with help" in player.scene.headline()
    main(["records", "--json"])
    found = json.loads(capsys.readouterr().out)
    (best,) = found["bests"]
    assert (best["assisted"], best["assists"]) == (True, ["speed"])
    assert found["daily"]["longest_streak"] == found["totals"]["trials"] == 1
    assert found["totals"]["metres"] > 0 == found["totals"]["races"]
    player.tap("BACKSPACE")
    assert player.scene.goal == next_medal(best["medal"])


def test_a_friends_replay_is_listed_and_can_be_raced():
    drive = expert_drive(build_course(parse_level(TINY)))
    (run,) = drive.runs
    run.entrant = replace(run.entrant, nickname="Noor")
    path = replays_folder() / "friend.dsreplay"
    write_replay(path, drive)
    player = Player(size=SIZE)
    player.choose("Replays")
    summary = player.item("friend").summary.result()
    assert (summary.driver.nickname, summary.time) == ("Noor", run.gate_times[-1])
    player.post(pygame.DROPFILE, file=str(path))
    player.tap("J")
    assert isinstance(player.scene, TrialScene)
    player.tap("SPACE")
    player.drive()
    assert isinstance(player.scene, TrialResults)
    assert "Noor" in player.scene.verdict()
    assert RecordBook().records.best_time(drive.level, "kestrel")
