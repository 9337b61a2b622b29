"""The command line, as scripts and people use it."""

import csv
import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.controls import Controls
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, players
from game.tuning import DEFAULT_HULL

ROOT = Path(__file__).parents[2]
QUICK = ["classic", "--cars", "2", "--laps", "1"]


def python(*arguments, without=(), stdout=subprocess.PIPE):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command,
        cwd=ROOT,
        env=environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )


def test_check_gives_the_fields_that_scripts_rely_on(capsys):
    assert main(["check", "classic", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["checkpoints"] == [[0, 0, 0], [10, 120, 90], [25, 56, 0], [25, 0, 0]]
    assert (found["name"], found["notes"]) == ("Classic", [])
    assert 270 < found["lap_length_m"] < 400


def test_simulate_gives_results_and_a_trace(capsys, tmp_path):
    trace = tmp_path / "trace.csv"
    assert main(["simulate", *QUICK, "--json", "--no-tether", "--trace", str(trace)]) == 0
    found = json.loads(capsys.readouterr().out)
    first, second = found["results"]
    assert (first["place"], second["place"], first["finished"], first["swings"]) == (1, 2, True, 0)
    assert sum(first["laps"]) == first["time"] < second["time"] <= found["seconds"]
    assert {"health", "collisions", "rescues"} <= set(first)
    rows = list(csv.reader(trace.read_text().splitlines()))
    assert rows[0] == ["time", "car", "x", "z", "heading", "speed"]
    assert len(rows) - 1 == 2 * (round(found["seconds"] * 60) + 1)
    assert {row[1] for row in rows[1:]} == {first["name"], second["name"]}


def test_simulate_never_imports_pygame_and_repeats_from_process_to_process():
    runs = [
        python("-X", "importtime", *start, "simulate", *QUICK, "--json")
        for start in (["main.py"], ["-m", "game"])
    ]
    assert "numpy" in runs[0].stderr
    assert "pygame" not in runs[0].stderr
    assert json.loads(runs[0].stdout) == json.loads(runs[1].stdout)


@pytest.mark.parametrize(
    "words", ["screenshot --size 640x400 --view chase", "--size 640x400 screenshot --players 2"]
)
def test_screenshot_draws_a_frame_of_the_size_asked_for(tmp_path, words):
    out = tmp_path / "shot.png"
    assert main([*words.split(), *QUICK, "--out", str(out), "--at", "1"]) == 0
    picture = pygame.image.load(out)
    assert picture.size == (640, 400)
    assert len({tuple(picture.get_at((x, 300))) for x in range(640)}) > 50


@pytest.mark.parametrize(
    "command", ["check", "simulate", "play", "screenshot --out x.png", "report --out x.html"]
)
def test_a_missing_or_broken_level_gives_file_line_and_cause(command, tmp_path, capsys):
    broken = tmp_path / "broken.txt"
    broken.write_text("Checkpoint 0 0 0\nTank nan 5 0\n")
    for path, line in ((broken, 2), (tmp_path / "missing.txt", 1), (tmp_path, 1)):
        assert main([*command.split(), str(path)]) == 2
        assert re.fullmatch(rf"{re.escape(str(path))}:{line}: \w.+\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    "option", ["--cars 13", "--laps 0", "--size big", "--at nan", "--players 5"]
)
def test_a_bad_option_is_refused(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["screenshot", "classic", "--out", "x.png", *option.split()])
    assert option.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_count_must_be_a_whole_number(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "classic", "--laps", "2.5"])
    assert "2.5 is not a whole number from 1 to 99" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["check", "classic", "--json"], ["simulate", *QUICK]])
def test_a_closed_pipe_is_explained_in_one_line(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        run = python("main.py", *command, without=["PYTHONUNBUFFERED"], stdout=pipe)
    assert run.returncode == 2
    assert re.fullmatch(r"standard output: cannot be written: .+\n", run.stderr)


def test_an_output_never_replaces_the_track_and_a_bad_folder_is_explained(tmp_path, capsys):
    level = tmp_path / "level.txt"
    level.write_text(text := "Checkpoint 0 0 0\nCheckpoint 80 0 0\n")
    assert main(["report", str(level), "--out", str(level)]) == 2
    assert main(["report", str(level), "--out", str(tmp_path / "no" / "page.html")]) == 2
    assert level.read_text() == text
    assert "cannot be written" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_says_so():
    run = python("main.py", without=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"))
    assert run.returncode == 2
    assert "cannot open a window" in run.stderr


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_report_keeps_a_name_as_text_and_matches_a_straight_run(tmp_path):
    level, out = tmp_path / "level.txt", tmp_path / "page.html"
    text = "# name: <i>R&D</i><script>\n<script> 1 2 3\nCheckpoint 0 0 0\nCheckpoint 0 1500 0\n"
    level.write_text(text)
    assert main(["report", str(level), "--out", str(out)]) == 0
    page = Page(out)
    assert "<i>R&D</i><script>" in page.texts
    assert "script" not in page.tags

    race = Race(RaceSetup(build_course(parse_level(text)), tuple(players([DEFAULT_HULL])), 1))
    race.start()
    while race.state is not RaceState.RACING:
        race.step([Controls()])
    for label, seconds in (("Without boost", 10), ("With boost, the peak of one burst", 3)):
        for _ in range(seconds * 60):
            race.step([Controls(thrust=1, boost=label != "Without boost")])
        speed, at = race.cars[0].speed, page.texts.index(label)
        reported = [float(cell) for cell in page.texts[at + 1 : at + 4]]
        assert reported == pytest.approx([speed, speed * 3.6, speed * 2.23694], rel=0.01)


@pytest.mark.parametrize(("name", "start"), [("a.JPG", b"\xff\xd8"), ("a", b"\x89PNG")])
def test_a_screenshot_is_a_jpeg_only_if_it_is_named_as_one(tmp_path, name, start):
    out = tmp_path / name
    assert main(["screenshot", "classic", "--size", "320x180", "--at", "0", "--out", str(out)]) == 0
    assert out.read_bytes().startswith(start)


OUTPUTS = {
    "report": ["report", "classic", "--out"],
    "screenshot": ["screenshot", "classic", "--size", "320x180", "--at", "0", "--out"],
    "trace": ["simulate", *QUICK, "--trace"],
}


@pytest.mark.parametrize("words", OUTPUTS.values(), ids=OUTPUTS)
def test_an_output_replaces_only_a_file_of_its_own_kind(words, tmp_path, capsys):
    path = tmp_path / "out"
    for precious in (b"Checkpoint 0 0 0\n", b"<!DOCTYPE html><p>My page", b"time,money\n1,2\n"):
        path.write_bytes(precious)
        assert main([*words, str(path)]) == 2
        assert "something else is there" in capsys.readouterr().err
        assert path.read_bytes() == precious
    path.write_bytes(b"")
    assert main([*words, str(path)]) == 0
    path.write_bytes(older := path.read_bytes() + b"older")
    assert main([*words, str(path)]) == 0
    assert path.read_bytes() != older
    assert [each.name for each in tmp_path.iterdir()] == ["out"]


def test_an_interrupted_trace_leaves_the_old_one_whole(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    path = tmp_path / "trace.csv"
    path.write_bytes(old := b"time,car,x,z,heading,speed\r\n1,a,0,0,0,0")
    monkeypatch.setattr(Race, "step", interrupt)
    assert main([*OUTPUTS["trace"], str(path)]) == 130
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [old]


def test_a_trial_is_one_car_and_records_start_empty(capsys, home):
    assert main(["simulate", "classic", "--mode", "trial", "--laps", "1", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["results"]) == 1
    assert main(["play", "classic", "--mode", "trial", "--players", "2"]) == 2
    assert main(["records", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["bests"] == found["trophies"] == found["cups"] == []
    assert not home.exists()
