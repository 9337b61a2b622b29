"""Each task's check fails on the file as shipped, and passes with the answer on its page."""

import re

import pytest

from tests.support.tutorial import FOLDER, STEPS
from tools.check.__main__ import main


def answered(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        before = "\n" + "".join(line[1:] for line in lines if line[0] != "+")
        after = "\n" + "".join(line[1:] for line in lines if line[0] != "-")
        assert source.count(before) == 1
        source = source.replace(before, after)
    return source


@pytest.mark.parametrize("number", STEPS)
def test_each_answer_passes_its_own_check_and_no_other(number, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (FOLDER / f"step{number}.md").read_text(encoding="utf-8")
    answers = re.findall(r"```diff\n(.*?)```", page, re.DOTALL)
    source = STEPS[number].read_text(encoding="utf-8")
    for done in range(len(answers) + 1):
        source = answered(source, answers[done - 1]) if done else source
        (tmp_path / f"my_step{number}.py").write_text(source, encoding="utf-8")
        assert main([f"step{number}"]) == (done < len(answers))
        verdicts = re.findall(r"^(done|NOT YET)", capsys.readouterr().out, re.MULTILINE)
        assert verdicts == ["done"] * done + ["NOT YET"] * (len(answers) - done)


def test_a_slip_is_reported_with_its_line(tmp_path, capsys):
    file = tmp_path / "mine.py"
    file.write_text("x = 1\ny = thurst\n")
    assert main(["step1", str(file)]) == 1
    assert "mine.py, line 2: NameError" in capsys.readouterr().out


LET_GO = "        let_go(car)\n"


@pytest.mark.parametrize(
    ("number", "place", "addition", "verdict"),
    [
        (3, LET_GO, "        car.momentum += car.momentum.unit() * 6\n", "done     1."),
        (3, LET_GO, "        car.momentum += Vector.from_heading(car.heading, 6)\n", "NOT YET  1."),
        (2, "    BLOCK,\n", "    Box(Vector(100, 60), 8, 1, 0.785),\n", "done     3."),
        (2, "    BLOCK,\n", "    Box(Vector(100, 60), 2, 16, -0.785),\n", "NOT YET  3."),
        (
            2,
            "  # its speed straight into the box\n",
            "    car.health -= car.momentum.length() > 5\n",
            "a fast graze",
        ),
        (4, "LAPS = 3\n", "LAPS = 2\n", "NOT YET  1."),
    ],
)
def test_other_answers_are_judged_by_what_they_do(
    number, place, addition, verdict, tmp_path, capsys
):
    source = STEPS[number].read_text(encoding="utf-8")
    assert source.count(place) == 1
    source = source.replace(place, place + addition) + "Car.health = 100\n"
    file = tmp_path / "mine.py"
    file.write_text(source, encoding="utf-8")
    main([f"step{number}", str(file)])
    assert verdict in capsys.readouterr().out
