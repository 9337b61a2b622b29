"""Drivers in real processes. `python -m tools.time_tournament` tries a whole class."""

import csv
import json
import subprocess

import pytest

from game.classroom.file_contest import DriverPool
from game.classroom.table import Result, standings, table_csv
from game.classroom.tournament import draw_heats, grid_order
from game.cli import main
from game.cli.commands.play import race_scene, setup_to_show
from game.cli.parser import build_parser
from game.storage.replays import read_replay
from tests.support.driver_files import FAULTS, MISCHIEF, faulty_line, follower
from tests.support.player import Player


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_short_track(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.txt").write_text("# laps: 1\nCheckpoint 0 0 0\nCheckpoint 0 60 0\n")


@pytest.fixture
def processes(monkeypatch):
    """Every process that is started."""
    started, start = [], subprocess.Popen.__init__

    def noting(self, *arguments, **options):
        start(self, *arguments, **options)
        started.append(self)

    monkeypatch.setattr(subprocess.Popen, "__init__", noting)
    return started


def test_a_faulty_driver_loses_only_its_own_car(tmp_path, capfd, processes):
    faulty = ("sleeps", "reads_input", "crashes")
    for name in faulty:
        (tmp_path / f"{name}.py").write_text(FAULTS[name].source)
    (tmp_path / "cheat.py").write_text(follower("; ".join(MISCHIEF.values()), thrust=0.5))
    (tmp_path / "random.py").write_text(follower(top="from random import uniform"))
    outputs = ["--json", "--csv", "table.csv", "--replays", "replays"]
    assert main(["tournament", ".", "--tracks", "short.txt", *outputs]) == 0

    table = json.loads(capfd.readouterr().out)["standings"]
    best = [(row["name"], row["points"], row["fault"]) for row in table[:2]]
    assert best == [("random", 5, None), ("cheat", 4, None)]
    for row in table[2:]:
        name = row["name"]
        assert row["points"] == 0 and row["fault"].startswith(f"{name}.py:{faulty_line(name)}: ")
        assert FAULTS[name].words in row["fault"]
    (replay,) = (tmp_path / "replays").iterdir()
    assert len(read_replay(replay).runs) == 5
    assert "1,random,5,1," in (tmp_path / "table.csv").read_text(encoding="utf-8")
    assert processes and all(process.poll() is not None for process in processes)


def test_simulate_keeps_prints_out_of_the_results(tmp_path, capfd):
    (tmp_path / "me.py").write_text(follower("print('hello'); assert self.steps < 5"))
    assert main(["simulate", "short.txt", "--cars", "2", "--driver", "me.py", "--json"]) == 0
    output = capfd.readouterr()
    rival, mine = json.loads(output.out)["results"]
    assert rival["finished"] and (mine["name"], mine["status"]) == ("me", "retired")
    assert output.err.splitlines()[-6:] == ["me: hello"] * 5 + [mine["fault"]]


def test_the_camera_follows_the_file_and_a_restart_reloads_it(tmp_path, processes):
    (tmp_path / "me.py").write_text(FAULTS["syntax_error"].source)
    options = build_parser().parse_args(["play", "short.txt", "--cars", "2", "--driver", "me.py"])
    setup, pool = setup_to_show(options), DriverPool()
    player = Player(lambda game: race_scene(game, setup, options, pool))
    assert "me.py:15: SyntaxError" in player.game.notice

    (tmp_path / "me.py").write_text(follower())
    player.tap("BACKSPACE")
    player.frame()
    scene = player.scene
    for _ in range(210):
        scene.step()
    car = scene.session.view.cameras[0].car
    assert car.entrant.name == "me" and car.speed > 5
    assert [process.poll() is None for process in processes][-2:] == [False, True]
    pool.close()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate short.txt --driver none.py", "none.py:1: no such driver file"),
        ("simulate short.txt --cars 1 --driver a.py --driver a.py", "2 drivers are too many"),
        ("tournament a.py --tracks short.txt,nowhere", "nowhere:1: no such file or track"),
        ("tournament a.py --tracks short.txt --csv a.py", "a.py: something else is there"),
    ],
)
def test_bad_input_is_refused_before_any_race(tmp_path, capsys, processes, words, message):
    (tmp_path / "a.py").write_text(follower())
    assert main(words.split()) == 2
    assert message in capsys.readouterr().err and not processes


@pytest.mark.parametrize("drivers", [1, 8, 9, 30, 101])
def test_heats_are_even_and_hold_everybody(drivers):
    heats = draw_heats(drivers, 8, seed=0)
    assert sorted(member for heat in heats for member in heat) == list(range(drivers))
    assert max(map(len, heats)) <= min(8, min(map(len, heats)) + 1)


def test_the_grid_turns_right_round():
    assert [grid_order(6, number, 3)[0] for number in range(3)] == [0, 2, 4]
    assert [grid_order(3, number, 4)[0] for number in range(4)] == [0, 1, 2, 0]


def test_points_go_by_time_across_heats_and_names_stay_text():
    runs = [("=1+1", 1, 30.0), ("007", 2, 20.0), ("Zoë", 2, 25.0), ("stuck", 1, None)]
    table = standings(Result(name, 1, heat, 1, "retired", time, None) for name, heat, time in runs)
    rows = list(csv.reader(table_csv(table, ["A"]).decode("utf-8-sig").splitlines()))
    cells = [(name, points) for _, name, points, *_ in rows[1:]]
    assert cells == [("'007", "4"), ("Zoë", "3"), ("'=1+1", "2"), ("stuck", "0")]
