"""The stand-alone build has no terminal on Windows, where Python then has no streams."""

import runpy
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("simulate classic --laps 1 --cars 1 --json", 0),
        ("check classic", 0),
        ("--help", 0),
        ("check no-such-track", 2),
        ("no-such-command", 2),
    ],
)
def test_commands_end_with_their_usual_status(monkeypatch, words, status):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["dunesling", *words.split()])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        runpy.run_path(str(MAIN), run_name="__main__")
    assert ending.value.code == status
