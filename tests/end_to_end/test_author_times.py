"""If one of these fails after a level was edited, run `python -m tools.make_author_times`."""

from dataclasses import replace
from hashlib import sha256

import pytest

from game.level.format.reader import parse_level, read_level
from game.level.kinds import GATE
from game.level.library import shipped_levels
from game.modes.time_trial import TimeTrial, medal_for
from game.race.contest import Contest
from game.storage.replays import author_ghost_path, read_replay
from game.tuning import DEFAULT_HULL
from tests.support.author_times import drive_trial, with_author_time
from tests.support.scenes import shipped

GATES = "Checkpoint 0 0 0\nCheckpoint 0 80 0\nCheckpoint 60 40 0\n"
CLASSIC_SHA256 = "2d1634c0c56f30dd06c4434581ca1e88d35eca749527af8c3b005d4fed8cbd59"


def test_the_classic_level_never_changes():
    text = shipped_levels()["classic"].read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest() == CLASSIC_SHA256


@pytest.mark.parametrize("name", shipped_levels())
def test_the_authors_ghost_finishes_in_the_author_time(name):
    level = read_level(shipped_levels()[name])
    ghost = read_replay(author_ghost_path(level))
    (run,) = ghost.runs
    assert run.entrant.hull == DEFAULT_HULL
    assert ghost.level.objects == level.objects
    assert len(run.gate_times) == level.laps * len(level.of_kind(GATE))
    assert 0 <= ghost.level.author_time - run.gate_times[-1] < 0.01
    if name == "classic":  # its file keeps the time that it was released with
        assert ghost.level.author_time <= level.author_time
    else:
        assert ghost.level.author_time == level.author_time


@pytest.mark.parametrize("name", shipped_levels())
def test_the_expert_still_drives_the_ghosts_first_lap(name):
    """A change to a track, the rules or the driver shows in one lap, at a third of the cost."""
    course = shipped(name)
    contest = Contest(TimeTrial.setup(course, DEFAULT_HULL))
    progress = contest.race.cars[0].progress
    (run,) = read_replay(author_ghost_path(course.level)).runs
    ghosts_lap = run.gate_times[len(course.gates) - 1]
    contest.race.start()
    while not progress.lap_times and contest.race.time < 2 * ghosts_lap:
        contest.step()
    assert progress.lap_times == pytest.approx([ghosts_lap], rel=0.01)


@pytest.mark.parametrize("name", ["classic", "dune-run", "crane-quarry"])
def test_the_expert_still_drives_the_author_time(name):
    """Another machine rounds differently, so its drive is only nearly the same."""
    level = shipped(name).level
    ghosts_time = read_replay(author_ghost_path(level)).level.author_time
    assert drive_trial(level).level.author_time == pytest.approx(ghosts_time, rel=0.01)


def test_no_ghost_is_left_over():
    ghosts = {author_ghost_path(read_level(path)) for path in shipped_levels().values()}
    assert set(next(iter(ghosts)).parent.iterdir()) == ghosts


def test_the_drive_that_sets_a_time_earns_its_medal():
    recording = drive_trial(parse_level(f"# laps: 1\n{GATES}"))
    assert medal_for(recording.runs[0].gate_times[-1], recording.level.author_time) == "author"


@pytest.mark.parametrize("settings", ["", "# name: A\n", "# author-time: 9\n# name: A\n"])
def test_only_the_author_time_line_changes(settings):
    level = replace(parse_level(GATES), author_time=12.34)
    kept = settings.replace("# author-time: 9\n", "")
    assert with_author_time(settings + GATES, level) == f"{kept}# author-time: 12.34\n{GATES}"
