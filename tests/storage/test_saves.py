"""Settings and records: they last, and no bad file stops the game or is written over."""

import json

import pytest

from game.level.reader import parse_level
from game.race.cups import CupRun
from game.storage.home import file_stem, write_atomically
from game.storage.records import Records
from game.storage.save_file import SaveFile
from game.storage.settings import Settings
from tests.player import Player

GATES = "Checkpoint 0 0 0\nCheckpoint 80 0 0\n"
UNUSABLE = {
    "truncated": b'{"version": 1, "music_vol',
    "empty": b"",
    "binary": bytes(range(256)),
    "newer": b'{"version": 2, "music_volume": 3}',
    "not an object": b"[1]",
    "wrong type": b'{"version": 1, "music_volume": "loud", "bests": 3}',
    "out of range": b'{"version": 1, "hulls": ["bus"], "bests": {"a": {"lap": NaN}}}',
    "bottomless": b"[" * 100_000,
}


def test_version_1_files_open_whole(tmp_path):
    settings = {"version": 1, "music_volume": 2, "bindings": {"pad": {"boost": ["east"]}}}
    run = {"cup": "Dune Cup", "difficulty": "hard", "hulls": ["mule"], "weapons": True, "seed": 4}
    records = {
        "version": 1,
        "bests": {"0123-moth": {"times": {"3": 61.5}, "lap": 20}},
        "trophies": {"Salt Cup": {"easy": 2}},
        "cups": {"Dune Cup": {**run, "results": [{"You": 10}]}},
    }
    for kind, contents in ((Settings, settings), (Records, records)):
        (tmp_path / kind.__name__).write_text(json.dumps(contents))
    assert SaveFile(tmp_path / "Settings", Settings).value == Settings(
        music_volume=2, bindings=settings["bindings"]
    )
    loaded = SaveFile(tmp_path / "Records", Records).value
    assert loaded.cups == {"Dune Cup": CupRun(**run, results=[{"You": 10}])}
    assert (loaded.bests["0123-moth"].times, loaded.trophies) == ({"3": 61.5}, records["trophies"])


@pytest.mark.parametrize("contents", UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_left_alone_and_progress_is_still_kept(home, contents):
    home.mkdir()
    for name in ("settings.json", "records.json"):
        (home / name).write_bytes(contents)
    game = Player().game
    assert "left as it is" in game.notice
    game.settings.units, game.records.trophies["Dune Cup"] = "mph", {"easy": 1}
    game.save()
    assert (home / "settings.json").read_bytes() == (home / "records.json").read_bytes() == contents
    game = Player().game
    assert (game.settings.units, game.records.trophies, game.notice) == (
        "mph",
        {"Dune Cup": {"easy": 1}},
        "",
    )


def test_a_read_only_file_is_used_but_not_replaced(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text(text := '{"version": 1, "units": "mph"}')
    path.chmod(0o444)
    file = SaveFile(path, Settings)
    file.value.laps = 7
    file.save()
    assert path.read_text() == text
    assert SaveFile(path, Settings).value == Settings(units="mph", laps=7)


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
    player.tap("RETURN", "RETURN")
    assert player.outing.race.course.level.name == "Dune Run"


def test_records_follow_the_objects_and_the_car_but_not_comments_or_settings():
    records = Records()
    assert records.add_trial(parse_level(GATES), "moth", 50.0, 16.0)
    assert not records.add_trial(parse_level(GATES), "moth", 51.0, 15.0)
    renamed = parse_level(f"# name: Other\n# theme: salt\n// note\n{GATES.upper()}")
    best = records.best(renamed, "moth")
    assert (best.times, best.lap) == ({"3": 50.0}, 15.0)
    assert not records.best(renamed, "mule").times
    assert not records.best(parse_level(GATES + "Post 5 20 0"), "moth").times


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
