"""A result is safe from the moment that it is earned, however the player leaves."""

import builtins
import io
import os
import threading
from itertools import product

import pygame
import pytest

from game.editor.model.draft import Draft
from game.editor.screen.drive import EditorDrive
from game.editor.screen.editor import Editor
from game.modes import cup as cups
from game.modes.cup import Cup
from game.modes.time_trial import TimeTrial
from game.scenes.race.cup_race import CupResults
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import TrialScene
from game.storage.atomic import write_atomically
from game.storage.home import levels_folder
from game.storage.record_book import RecordBook
from game.storage.replays import ghost_path, read_replay
from game.tuning import DEFAULT_HULL
from tests.support.player import Player
from tests.support.scenes import course_of

SPRINT = "# laps: 1\nCheckpoint 0 0 0\nCheckpoint 0 40 0\n"
ROUTES = ("restart", "pause menu", "close the window")
# The results appear after 2 s. Set EVERY_MOMENT=1 to try every tenth of a second by every route.
MOMENTS = [(0, route) for route in ROUTES] + list(
    zip((1, 9, 19, 20, 21, 25), ROUTES * 2, strict=True)
)
if os.environ.get("EVERY_MOMENT"):
    MOMENTS = list(product(range(31), ROUTES))


def cross_the_line(player):
    """Stops on the very step that ends the player's race."""
    player.tap("SPACE")
    session = player.session
    car = session.players[0]
    session._controls = dict  # the car's own driver steers
    while not session.players_are_done:
        player.app.stack.advance(1 / 60)
    return car.progress.finish_time


def leave(player, tenths, route):
    for _ in range(tenths):
        player.app.stack.advance(0.1)
    if route == "restart":
        player.tap("BACKSPACE")
    elif route == "pause menu":
        player.tap("ESCAPE", "UP", "RETURN")
    else:
        player.post(pygame.QUIT)
        player.frame()


@pytest.fixture
def short_cup(monkeypatch):
    track = levels_folder() / "sprint.txt"
    write_atomically(track, SPRINT.encode())
    monkeypatch.setitem(cups.CUPS, "Dune Cup", Cup("Dune Cup", "noon", (str(track),) * 2))


def in_a_trial():
    setup = TimeTrial.setup(course_of(SPRINT), DEFAULT_HULL)
    return Player(lambda game: TrialScene(game, SessionConfig(setup)), size=(320, 180))


def in_a_cup():
    player = Player(size=(320, 180))
    player.choose("Cups", "Start", "Race!")
    return player


@pytest.mark.parametrize(("tenths", "route"), MOMENTS)
def test_a_trial_keeps_its_record_and_ghost(tenths, route):
    player, level = in_a_trial(), course_of(SPRINT).level
    time = cross_the_line(player)
    leave(player, tenths, route)
    assert RecordBook().records.best_time(level, "kestrel") == time
    assert read_replay(ghost_path(level, "kestrel", time)).runs[0].gate_times[-1] == time


@pytest.mark.parametrize(("tenths", "route"), MOMENTS)
def test_a_cup_race_keeps_its_points(short_cup, tenths, route):
    player = in_a_cup()
    session = player.session
    cross_the_line(player)
    points = cups.POINTS[session.race.standings().index(session.players[0])]
    leave(player, tenths, route)
    (result,) = RecordBook().records.cups_under_way()["Dune Cup"].results
    assert (result["You"], sorted(result.values(), reverse=True)) == (points, list(cups.POINTS))


@pytest.mark.parametrize("route", ROUTES)
def test_a_test_drive_keeps_its_author_time(route):
    draft, player = Draft(), Player(size=(320, 180))
    editor = Editor(player.game, draft)
    player.app.stack.scenes += [editor, EditorDrive.on(course_of(SPRINT), editor, draft)]
    time = cross_the_line(player)
    leave(player, 0, route)
    assert draft.document.settings.author_time == pytest.approx(time, abs=0.01)
    assert player.app.stack.scenes  # closing the window asks about saving first


def test_no_frame_waits_for_the_disk_at_the_line():
    player, disk_answers = in_a_trial(), threading.Event()
    player.tap("SPACE")
    player.game.disk.wait = lambda: None
    player.game.disk.submit(disk_answers.wait)
    try:
        cross_the_line(player)
        player.wait(3)
        assert not RecordBook().records.bests
    finally:
        disk_answers.set()
    del player.game.disk.wait
    player.game.close()
    assert len(RecordBook().records.bests) == 1


def test_racing_a_cup_round_again_keeps_the_better_points_and_says_so(short_cup):
    player, goes = in_a_cup(), []
    for held_back in (0, -1):  # first the car on pole is late off the line, and then the player
        player.session.contest.drivers[held_back]._wait = 400
        cross_the_line(player)
        results = player.wait_for(CupResults)
        player.wait(1)
        goes.append((results.points["You"], results.kept_points))
        player.choose("Race again")
    (first, _), (second, kept) = goes
    assert second < first == kept
    assert RecordBook().records.cups_under_way()["Dune Cup"].results[0]["You"] == first


def test_carrying_on_offers_no_option_that_it_would_ignore(short_cup):
    player = in_a_cup()
    cross_the_line(player)
    player.game.close()
    player = Player()
    player.choose("Cups")
    assert not {"Difficulty", "Car"} & {item.label for item in player.scene.items}
    player.choose("Start again", "Difficulty", "Start the cup")
    assert (player.scene.run.difficulty, player.scene.run.results) == ("easy", ())


def test_a_race_writes_nothing_anywhere_before_the_line(monkeypatch):
    player, written, real_open = in_a_trial(), [], io.open

    def spy(file, mode="r", *arguments, **options):
        if set(mode) & set("wax+"):
            written.append((player.session.players_are_done, file))
        return real_open(file, mode, *arguments, **options)

    monkeypatch.setattr(io, "open", spy)
    monkeypatch.setattr(builtins, "open", spy)
    cross_the_line(player)
    player.frame()
    assert [is_done for is_done, _ in written] == [True, True]  # the record and the ghost
