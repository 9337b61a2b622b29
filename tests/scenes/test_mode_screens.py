"""The menus, HUDs, results and replays of the scored modes, and their command line."""

import json

import pytest

from game.cli import main
from game.geometry.vector import Vector
from game.modes import MODES, knockout
from game.race.race import STEPS_PER_SECOND
from game.race.setup import RaceSetup, field_of, line_up, players
from game.scenes.race.finish.mode_results import tie_note
from game.scenes.race.finish.results import Results
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.storage.record_book import RecordBook
from game.translation import _
from game.tuning import DEFAULT_HULL, RACE
from game.view.shared_camera import SharedCamera
from tests.support.player import Player
from tests.support.pseudo_language import Proofreader
from tests.support.scenes import DESERT, OVAL, course_of, race_on, step
from tests.support.short_modes import shorten_clocks

RIVALS = [entrant.name for entrant in field_of([], RACE.max_cars)]


def on_the_grid(mode, people=1):
    course = course_of(OVAL)
    entrants = line_up(course, players([DEFAULT_HULL] * people), 3, seed=1)
    config = SessionConfig(RaceSetup(course, entrants, 1, mode=MODES[mode]))
    return Player(lambda game: RaceScene(game, config))


@pytest.mark.parametrize(("mode", "people"), [("elimination", 1), ("knockout", 2), ("sling", 1)])
def test_idle_players_reach_results_and_a_replay_in_any_language(mode, people, monkeypatch):
    shorten_clocks(monkeypatch)
    proofreader = Proofreader(monkeypatch)
    player = on_the_grid(mode, people)
    player.tap("SPACE")
    while not isinstance(player.scene, Results):
        assert player.session.race.time < 20
        for _step in range(8):
            player.app.stack.advance(0.1)
        player.frame()
    player.wait(0.8)
    results = player.scene
    assert results.place > 1
    player.choose(_("Watch the replay"))
    player.scene.playback.seek(10_000)
    player.frame()
    ranking = [
        [car.index for car in race.standings()]
        for race in (player.scene.race, results.session.race)
    ]
    assert ranking[0] == ranking[1]
    assert player.scene.view.is_shared == (mode == "knockout")
    assert proofreader.untranslated([*RIVALS, results.session.race.course.level.name]) == set()
    assert proofreader.cut_short == set()


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1000, 750), (2560, 1080), (640, 900)])
def test_knockout_shows_its_whole_box_in_any_window(size):
    race = race_on(course_of(DESERT), cars=2, mode=knockout.Knockout)
    camera = SharedCamera(race.cars[0], race, race.mode)
    camera.update(0.0, 1.0, size)
    half = knockout.SCREEN_SIZE / 2
    corner = camera.to_screen(race.mode.screen_centre(race) + Vector(-half.x, half.z))
    box = camera.screen_rectangle()
    assert box.topleft == pytest.approx(corner, abs=1)
    assert box.clip((0, 0), size) == box
    assert max(box.width / size[0], box.height / size[1]) > 0.96


def test_a_score_is_kept_at_the_flag():
    player = on_the_grid("sling")
    race = player.session.race
    player.tap("SPACE")
    player.wait_for_go()
    race.mode.points[player.session.players[0].index] = 1250
    race.steps = 60 * STEPS_PER_SECOND - 1
    player.frame(0.1)
    assert RecordBook().records.high_score(race.course.level) == 1250


def test_the_results_say_how_a_tie_was_broken():
    race = race_on(course_of(DESERT), cars=2, mode=MODES["sling"])
    race.steps = 60 * STEPS_PER_SECOND - 1
    step(race)
    assert tie_note(race) == "Tie: Car 0 before Car 1, for being further along the road"
    race = race_on(course_of(DESERT), cars=2)
    race.cars[0].finish(9.002)
    race.cars[1].finish(9.001)
    assert tie_note(race) == "Tie: Car 1 before Car 0, by under a hundredth of a second"


def test_simulate_gives_status_and_score(capsys, monkeypatch):
    shorten_clocks(monkeypatch)
    assert main(["simulate", "classic", "--mode", "elimination", "--cars", "3", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["results"]
    assert [(row["status"], row["score"]) for row in rows] == [
        ("finished", 2),
        ("out", 1),
        ("out", 0),
    ]
    assert main(["simulate", "classic", "--mode", "knockout", "--cars", "5"]) != 0
    assert "2 to 4 cars" in capsys.readouterr().err
