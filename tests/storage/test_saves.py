"""Settings and records: they last, and no bad file stops the game or is written over."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from game.cli import main
from game.editor.model.draft import abandoned_drafts
from game.input.bindings import key
from game.level.format.reader import parse_level
from game.level.library import load_course
from game.modes.cup import CupRun
from game.scenes.race.replay import Replay
from game.storage.atomic import write_atomically
from game.storage.home import file_stem
from game.storage.record_book import RecordBook
from game.storage.records import Best, Records, Trophy
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from tests.support.player import Player

VERSION_1 = Path(__file__).parent / "version_1"  # a user folder made by playing version 1.0.0
RUN = CupRun("Dune Cup", "hard", ("mule",), True, seed=4, results=({"You": 8, "Nova": 10},))
GATES = "Checkpoint 0 0 0\nCheckpoint 80 0 0\n"
UNUSABLE = {
    "truncated": b'{"version": 1, "music_vol',
    "empty": b"",
    "binary": bytes(range(256)),
    "newer": b'{"version": 9, "music_volume": 3}',
    "not an object": b"[1]",
    "bottomless": b"[" * 100_000,
}


def earn(*records):
    book = RecordBook()
    for record in records:
        book.earn(record)
    book.save(book.encoded())


def listed(capsys):
    assert main(["records", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_version_1_folder_opens_whole(home, capsys):
    shutil.copytree(VERSION_1, home)
    found = listed(capsys)
    bests = [
        (row["track"], row["laps"], round(row["time"], 2), row["medal"]) for row in found["bests"]
    ]
    assert bests == [
        ("Mine", 1, 6.61, "author"),
        ("classic", 3, 16.40, "gold"),
        ("first-light", 3, 44.38, "gold"),
    ]
    assert found["trophies"] == [
        {"cup": "Dune Cup", "difficulty": "easy", "place": 5, "assisted": False}
    ]
    assert [(row["cup"], row["races_done"]) for row in found["cups"]] == [("Canyon Cup", 1)]

    player = Player()
    game = player.game
    assert (game.settings.units, game.bindings["keyboard"]["torpedo"]) == ("mph", [key("P")])
    assert game.notice == ""
    assert [len(draft.document.objects) > 20 for draft in abandoned_drafts()] == [True]
    for name in ("classic", "classic-2"):
        player.choose("Replays", name)
        player.wait(0.5)
        assert isinstance(player.scene, Replay)
        player.tap("ESCAPE", "ESCAPE")
    game.settings.hulls[0] = "kestrel"
    player.choose("Time trial", "Race the clock")
    assert player.session.ghosts[0].gate_times[3 * 4 - 1] == pytest.approx(16.4027, abs=1e-3)
    player.tap("ESCAPE")
    player.choose("Leave", "Back", "Cups", "Carry on", "Race!")
    assert player.session.race.course.level.name == "Tank Slalom"
    assert player.session.players[0].hull.name == "needle"
    game.close()
    assert (home / "records.json").read_bytes() == (VERSION_1 / "records.json").read_bytes()


def test_a_medal_outlasts_a_harder_author_time(home, capsys):
    shutil.copytree(VERSION_1, home)
    Player().game.close()
    mine = home / "levels" / "mine.txt"
    mine.write_text(mine.read_text().replace("author-time: 9", "author-time: 2"))
    assert listed(capsys)["bests"][0]["medal"] == "author"
    retuned = replace(load_course("classic").level, author_time=5.0)
    assert RecordBook().records.medal(retuned) == "gold"


@pytest.mark.parametrize("contents", UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_left_alone_and_can_be_deleted_later(home, contents):
    damaged = [home / name for name in ("settings.json", "records.json", "records/a.json")]
    for path in damaged:
        write_atomically(path, contents)
        os.utime(path, (1e9, 1e9))
    game = Player().game
    assert "left as it is" in game.notice
    game.settings.units = "mph"
    game.record_book.earn(Trophy("Dune Cup", "easy", 1))
    game.close()
    assert [path.read_bytes() for path in damaged] == [contents] * 3
    assert Player().game.notice == ""
    for path in damaged:
        path.unlink()
    earn(Trophy("Salt Cup", "easy", 2))
    game = Player().game
    assert (game.settings.units, sorted(game.records.places().values())) == ("mph", [1, 2])


def test_records_that_version_1_hid_in_a_second_file_come_back(home):
    for name, cup in (("records.json", "Dune Cup"), ("records-3.json", "Salt Cup")):
        contents = {"version": 1, "trophies": {cup: {"easy": 1}}}
        write_atomically(home / name, json.dumps(contents).encode())
    assert len(RecordBook().records.places()) == 2


@pytest.mark.parametrize(
    "bad_run",
    [
        {"hulls": ["bus"]},
        {"cup": "Moon Cup"},
        {"results": [{}, {}]},
        {"results": [{"You": 10**30}]},
        {"results": [{"You": 1}, {"You": 1, "Nova": 2}]},
        {"seed": None},
    ],
)
def test_a_bad_entry_costs_only_itself(home, bad_run):
    track = load_course("dune-run").level.fingerprint()
    records = {
        "version": 1,
        "bests": {
            f"{track}-kestrel": {"times": {"3": 1e308, "x": 5}},
            f"{track}-moth": {"times": {"3": 61.5}, "lap": -1},
            "junk": 7,
        },
        "trophies": {"Salt Cup": {"easy": 2, "hard": "first"}},
        "cups": {"a": asdict(RUN), "b": asdict(RUN) | {"cup": "Salt Cup"} | bad_run},
    }
    write_atomically(home / "records.json", json.dumps(records).encode())
    write_atomically(home / "settings.json", b'{"version": 1, "hulls": ["bus"], "units": "mph"}')
    player = Player()
    found = player.game.records
    assert [(best.hull, best.time, best.medal) for best in found.bests.values()] == [
        ("moth", 61.5, "gold")
    ]
    assert (found.places(), found.cups_under_way()) == ({("Salt Cup", "easy"): 2}, {RUN.cup: RUN})
    assert player.game.settings == Settings(units="mph", wants_school=False)
    player.choose("Time trial", "Back", "Cups", "Carry on")


SAVE_MANY = """
import sys
from game.storage.record_book import RecordBook
from game.storage.records import Best

book = RecordBook()
for laps in range(1, 21):
    book.earn(Best("0123", sys.argv[1], laps, 50.0))
    book.save(book.encoded())
"""


def test_two_processes_saving_at_once_keep_both():
    root = Path(__file__).parents[2]
    commands = [[sys.executable, "-c", SAVE_MANY, hull] for hull in ("moth", "mule")]
    processes = [subprocess.Popen(command, cwd=root) for command in commands]
    assert [process.wait() for process in processes] == [0, 0]
    assert len(RecordBook().records.bests) == 40


def test_two_windows_keep_each_others_settings():
    one, two = SettingsFile(), SettingsFile()
    one.settings.units, two.settings.laps = "mph", 7
    for file in (one, two):
        file.save(asdict(file.settings))
    assert SettingsFile().settings == Settings(units="mph", laps=7)


def test_a_cup_carries_on_from_its_furthest_copy_until_it_is_given_up():
    further = RUN.with_result(1, {"You": 10, "Nova": 8})
    earn(further)
    earn(RUN)
    assert RecordBook().records.cups_under_way() == {RUN.cup: further}
    fresh = replace(RUN, seed=5, replaces=RUN.seed)
    earn(fresh)
    assert RecordBook().records.cups_under_way() == {RUN.cup: fresh}


def test_a_read_only_settings_file_is_used_but_not_replaced(home):
    path = home / "settings.json"
    write_atomically(path, text := b'{"version": 1, "units": "mph"}')
    path.chmod(0o444)
    file = SettingsFile()
    file.save(asdict(file.settings) | {"laps": 7})
    assert path.read_bytes() == text
    assert SettingsFile().settings == Settings(units="mph", laps=7, wants_school=False)


def test_a_rename_that_is_refused_at_first_is_tried_again(tmp_path, monkeypatch):
    refusals, rename = [PermissionError()] * 2, Path.replace

    def while_a_scanner_has_it_open(source, target):
        if refusals:
            raise refusals.pop()
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", while_a_scanner_has_it_open)
    write_atomically(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


def test_old_temporary_files_are_cleared_away(home):
    old = [home / ".records.json.12.tmp", home / "levels" / ".mine.txt.3.tmp"]
    kept = [home / ".settings.json.77.tmp", home / "levels" / ".notes.tmp"]
    for path in old + kept:
        write_atomically(path, b"half")
    for path in (*old, kept[1]):
        os.utime(path, (1e9, 1e9))
    Player()
    assert [path.exists() for path in old + kept] == [False, False, True, True]


def test_a_folder_that_cannot_be_written_gives_a_notice(home):
    home.write_text("a file stands where the folder should be")
    player = Player()
    player.choose("Options", "Flashes", "Back", "Quick race")
    assert player.game.notice.startswith("Could not save")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def no_space(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "records.json"
    path.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", no_space)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_save_that_names_a_missing_track_falls_back(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "track": "/gone/away.txt"}')
    player = Player()
    player.choose("Quick race", "Race!")
    assert player.session.race.course.level.name == "Dune Run"


def test_records_follow_the_objects_and_the_car_but_not_comments_or_settings():
    records, track = Records(), parse_level(GATES).fingerprint()
    records.add(Best(track, "moth", 3, 50.0, 16.0, "gold"))
    records.add(Best(track, "moth", 3, 51.0, 15.0, "silver"))
    assert list(records.bests.values()) == [Best(track, "moth", 3, 50.0, 15.0, "gold")]
    renamed = parse_level(f"# name: Other\n# theme: salt\n// note\n{GATES.upper()}")
    assert records.best_time(renamed, "moth") == 50.0
    assert records.best_time(renamed, "mule") is None
    assert records.best_time(parse_level(GATES + "Post 5 20 0"), "moth") is None


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../x", "x"),
        ("<b>R&D</b>", "b-r-d-b"),
        ("...", "track"),
        ("CON", "con-track"),
        ("Été", "été"),
    ],
)
def test_a_name_stays_a_plain_file_name(name, stem):
    assert file_stem(name) == stem
