"""Finding the driver in a file, and blaming the right line. No process is needed for these."""

import copy
import sys
from pathlib import Path

import msgspec
import pytest

from game.classroom.blame import blame
from game.classroom.car_copy import CarCopy
from game.classroom.entrants import file_entrants, names_for
from game.classroom.loading import checked, explain, load_class, make_driver
from game.classroom.messages import ENCODER, CarState, Reply
from game.classroom.process import REPLY_DECODER
from game.controls import Controls
from game.entities.hover_car import Entrant, HoverCar
from game.level.library import load_course
from game.race.contest import Contest
from game.race.race import Race
from game.race.setup import RaceSetup, line_up
from game.race.snapshot import save_car
from tests.support.driver_files import FAULTS, faulty_line, follower

BASE = "class Base:\n    def drive(self, car, cars): pass\n"
IN_PROCESS = (
    "raises", "exits", "returns_none", "returns_nan", "returns_text", "bad_aim",
    "syntax_error", "missing_module",
)  # fmt: skip


@pytest.fixture(scope="module")
def course():
    return load_course("classic")


@pytest.fixture(autouse=True)
def _search_path_is_put_back(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def fault_of(path, course):
    race = Race(RaceSetup(course, line_up(course, [], 1, 0), 1))
    try:
        driver = make_driver(load_class(path), course)
        checked(driver.drive(race.cars[0], race.cars), driver)
    except BaseException as error:
        return blame(path, *explain(error))
    return None


@pytest.mark.parametrize(
    "data",
    [
        follower().replace("\n", "\r\n").encode("utf-8-sig"),
        follower(top="NAME = 'café'").encode(),
        follower(top="from dataclasses import dataclass\n@dataclass\nclass A: x: 'int'").encode(),
        follower(top="from game.drivers.rival.rival import Rival").encode(),
        follower(top=BASE).replace("class Follower", "class Follower(Base)").encode(),
        (follower() + "if __name__ == '__main__':\n    1 / 0\n").encode(),
        (BASE.replace("pass", "return Controls()") + "from game.controls import *").encode(),
    ],
)
def test_files_work_as_students_save_them(tmp_path, course, data):
    path = tmp_path / "1 my.driver (final).py"
    path.write_bytes(data)
    assert fault_of(path, course) is None


@pytest.mark.parametrize(
    "data",
    [
        follower().encode("utf-16"),
        follower(top="NAME = 'café'").encode("cp1252"),
        b"PK\3\4\x14\0\x08\xff",  # how a Word document starts
    ],
)
def test_a_file_that_is_not_utf_8_is_told_how_to_save(tmp_path, course, data):
    (path := tmp_path / "a.py").write_bytes(data)
    assert fault_of(path, course) == "1: this is not a Python file in UTF-8: save it as UTF-8 text"


@pytest.mark.parametrize("name", IN_PROCESS)
def test_a_fault_names_its_line_and_cause(tmp_path, course, name):
    (path := tmp_path / "a.py").write_text(FAULTS[name].source)
    fault = fault_of(path, course)
    assert fault.startswith(f"{faulty_line(name)}: ") and FAULTS[name].words in fault


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("", "1: no class"),
        (BASE + BASE.replace("Base", "Other"), "4: only one class may have a drive method"),
        (BASE.replace("self, ", ""), "2: write drive(self, car, cars)"),
        (BASE + "    def __init__(self, a, b): pass", "3: write __init__(self, course)"),
        (follower(top="import broken_helper"), "3: in broken_helper.py:2: ZeroDivisionError"),
    ],
)
def test_a_file_that_is_no_driver_is_told_why(tmp_path, course, source, start):
    (tmp_path / "broken_helper.py").write_text("\n1 / 0\n")
    (path := tmp_path / "a.py").write_text(source)
    assert fault_of(path, course).startswith(start)


def test_names_are_distinct_printable_and_fit_a_replay():
    paths = [
        "ann/d.py",
        "bob/d.py",
        "x.py",
        "x.py",
        "a\x1b.py",
        "y" * 30 + "1.py",
        "y" * 30 + ".py",
    ]
    assert names_for([Path(path) for path in paths]) == [
        *("ann/d", "bob/d", "x", "x (2)", "a?"),
        *("y" * 24, "y" * 20 + " (2)"),
    ]


def test_a_file_with_a_rivals_name_takes_its_place(course):
    grid = line_up(course, file_entrants([Path("Nova.py")], ["Nova"]), 12, 0)
    assert len({entrant.name for entrant in grid}) == 12


def test_more_entrants_than_slots_is_an_error(course):
    entrants = tuple(Entrant(str(number), "#ffffff") for number in range(13))
    with pytest.raises(ValueError, match="13 entrants"):
        Race(RaceSetup(course, entrants, 1))


def test_a_copy_of_a_car_is_whole_and_is_put_right_at_each_step(course):
    contest = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1))
    (car,) = contest.race.cars
    seen = CarCopy(0, car.entrant, course.terrain)
    contest.race.start()
    for _ in range(300):
        contest.step()
        seen.receive(CarState.of(car), contest.race.time)
        duplicate = copy.copy(seen)
        assert type(duplicate) is HoverCar and save_car(duplicate) == save_car(car)
        seen.progress.finish_time, seen.boost, seen.hull = 1.0, True, None


@pytest.mark.parametrize("thrust", [float("nan"), 2.0, "1", None])
def test_the_game_does_not_trust_a_reply(thrust):
    with pytest.raises(msgspec.ValidationError):
        REPLY_DECODER.decode(ENCODER.encode(Reply(Controls(thrust))))
