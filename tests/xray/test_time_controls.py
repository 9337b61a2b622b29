"""The X-ray in the real scenes: its switches, the time controls, and what practice keeps."""

import pygame
import pytest

from game.input.bindings import key
from game.modes.time_trial import TimeTrial
from game.race.setup import RaceSetup, line_up, players
from game.replay.playback import Playback
from game.scenes.race.finish.results import Results
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.replay import Replay
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import Ghosts, TrialScene
from game.scenes.race.xray.controls import LEAVE_AREA
from game.storage.replays import author_ghost_path, read_replay
from game.tuning import DEFAULT_HULL, STEP_SECONDS
from game.view.camera import View
from game.view.xray.overlay import Layer
from tests.support.player import Player
from tests.support.scenes import shipped


def racing(scene=RaceScene, *, cars=3, autopilot=False, views=(View.OVERHEAD,), **options):
    course = shipped("dune-run")
    entrants = line_up(course, players([DEFAULT_HULL] * len(views)), cars, seed=1)
    setup = RaceSetup(course, entrants, 1, "hard", **options)
    player = Player(lambda game: scene(game, SessionConfig(setup, autopilot, views)))
    player.tap("Y")
    player.scene.start()
    player.wait_for_go()
    return player


def run(player, seconds):
    """With no pictures."""
    for _ in range(round(seconds / STEP_SECONDS)):
        player.app.update(player.app.window.events(), STEP_SECONDS)


def test_slow_motion_freezing_and_single_steps():
    player = racing()
    race = player.session.race
    player.tap("4", "9")
    assert player.scene.xray.layers == set(Layer) - {Layer.FORCES, Layer.WAYPOINTS}
    assert player.session.counts  # merely looking costs nothing
    player.tap("O")
    before = race.steps
    run(player, 1)
    assert race.steps - before == 15
    assert player.session.is_practice
    player.tap("P")
    before = race.snapshot()
    run(player, 0.5)
    assert race.snapshot() == before
    player.tap("RIGHTBRACKET", "RIGHTBRACKET")
    assert race.steps == before["steps"] + 2
    player.tap("LEFTBRACKET", "LEFTBRACKET")
    assert race.snapshot() == before
    player.set_key("RIGHTBRACKET", True)
    run(player, 1)
    assert 5 < race.steps - before["steps"] < 15

    player.click(LEAVE_AREA.centre)
    assert player.session.view.xray is None
    assert player.scene.speed == 1
    assert player.session.is_practice
    player.tap("BACKSPACE")
    assert player.session.counts


def test_after_going_back_in_mid_swing_rivals_drive_on_and_the_recording_has_no_seam():
    player = racing(autopilot=True)
    session, race = player.session, player.session.race
    while not (race.cars[0].tether.is_taut and race.time > 3):
        run(player, STEP_SECONDS)
    then = race.snapshot()
    run(player, 2)
    reached = [car.progress.distance for car in race.cars]
    player.tap("I")
    assert race.snapshot() == then
    assert all(step <= race.steps for step, _event in session.recording.events)
    player.tap("P")
    run(player, 0.1)
    assert race.cars[0].tether.is_out
    run(player, 1.9)
    assert [car.progress.distance for car in race.cars] == pytest.approx(reached, abs=10)

    while race.steps != session.recording.steps:
        run(player, STEP_SECONDS)
    playback = Playback(session.recording, race.course)
    playback.seek(race.steps)
    for shown, car in zip(playback.race.cars, race.cars, strict=True):
        assert shown.position.distance_to(car.position) < 0.1
        assert shown.progress.gate_times == car.progress.gate_times


def test_a_trial_with_time_changed_keeps_nothing():
    player = racing(TrialScene, cars=1, mode=TimeTrial)
    saved = player.game.record_book.encoded()
    player.tap("P", "Y")
    player.drive()
    results = player.wait_for(Results)
    assert results.session.players[0].has_finished
    assert not results.has_won
    assert player.game.record_book.encoded() == saved
    assert player.game.settings.recent_form == []


def test_a_race_that_shares_its_clock_has_the_picture_but_no_time_controls():
    class Shared(RaceScene):
        allows_time_control = False

    player = racing(Shared, views=(View.CHASE, View.COCKPIT))
    player.tap("P", "O", "I", "RIGHTBRACKET")
    assert player.scene.xray.is_on
    assert player.scene.speed == 1
    assert player.session.counts


def test_a_key_that_the_player_drives_with_is_left_alone_and_a_pad_works():
    player = racing()
    player.game.bindings["keyboard"]["boost"] = [key("Y")]
    player.tap("Y")
    assert player.scene.xray.is_on
    player.tap("F3")
    assert not player.scene.xray.is_on
    player.tap_pad(pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    player.tap_pad(pygame.CONTROLLER_BUTTON_LEFTSTICK)
    assert player.scene.xray.layers == {Layer.FORCES}


def test_a_replay_steps_both_ways():
    live = racing(autopilot=True)
    run(live, 3)
    recording, course = live.session.recording, live.session.race.course
    player = Player(lambda game: Replay(game, recording, course))
    run(player, 2.5)
    player.tap("Y", "P")
    before = player.scene.race.steps
    player.tap("I", "RIGHTBRACKET", "RIGHTBRACKET", "LEFTBRACKET")
    run(player, 0.2)
    assert player.scene.race.steps == before - 120 + 1


def test_going_back_keeps_a_trials_gaps_on_the_medals_ghost():
    own = read_replay(author_ghost_path(shipped("dune-run").level)).runs[0]
    config = SessionConfig(TimeTrial.setup(shipped("dune-run"), DEFAULT_HULL))
    scene = Player(lambda game: TrialScene(game, config, Ghosts(own))).scene
    scene.session.restore(scene.session.race.snapshot())
    assert scene.session.view.announcers[0].ghost_times == scene.target.gate_times != own.gate_times
