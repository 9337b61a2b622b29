"""A race through the scene stack, with real events."""

import pygame
import pytest

from game.events import EventType
from game.input.bindings import key, rebind
from game.level.library import load_course
from game.race.race import RaceState
from game.race.setup import RaceSetup, line_up, players
from game.scenes.menus.race_menu import QuickRaceMenu
from game.scenes.race.finish.results import Results
from game.scenes.race.pause import Pause
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.replay import Replay
from game.scenes.race.session import SessionConfig
from game.storage.replays import replays_folder
from game.tuning import DEFAULT_HULL, RACE, SCATTER, STEP_SECONDS
from game.view.camera import View
from game.view.hud.gauges import boost_state
from game.view.hud.hud import lap_text
from game.view.hud.panel import speed_text
from tests.support.player import KEYS, Player

RIGHT_KEYS = {"thrust": "UP", "reverse": "DOWN", "left": "LEFT", "right": "RIGHT"}


def on_the_grid(track="classic", cars=1, people=1, laps=1):
    course = load_course(track)
    entrants = line_up(course, players([DEFAULT_HULL] * people), cars, seed=1)
    config = SessionConfig(RaceSetup(course, entrants, laps))
    return Player(lambda game: RaceScene(game, config))


def racing(**options):
    player = on_the_grid(**options)
    player.tap("SPACE")
    player.wait_for_go()
    return player


def panel(player):
    return player.session.view.announcers[0].panel().text


def banner(player):
    return player.session.view.announcers[0].banner().text


@pytest.mark.own_pictures
@pytest.mark.background_race
def test_from_the_menu_to_the_results_and_round_again():
    player = Player(with_sound=True)
    player.choose("Quick race")
    player.tap("RETURN", "SPACE")
    assert player.session.race.state is RaceState.COUNTDOWN
    assert (player.session.race.course.level.name, len(player.session.race.cars)) == ("Dune Run", 8)
    player.wait_for_go()
    player.drive()
    results = player.wait_for(Results)
    player.wait(8)  # a first field has slow stragglers
    race = results.session.race
    assert race.state is RaceState.FINISHED
    assert len(results.session.players[0].progress.lap_times) == 3
    player.tap("RETURN")
    assert isinstance(player.scene, RaceScene)
    assert player.session.race is not race


def test_the_panel_speaks_the_fixed_words_in_order():
    player = on_the_grid(laps=2)
    player.wait(1)
    assert panel(player) == "Hit Space to Start"
    player.set_key("SPACE", True)
    player.set_key("W", True)
    start, said = player.session.players[0].position, []
    while not said or said[-1] != "Go!":
        player.app.update(player.app.window.events(), STEP_SECONDS)
        said.append(panel(player))
    assert said == ["3"] * 60 + ["2"] * 60 + ["1"] * 60 + ["Go!"]
    car = player.session.players[0]
    assert (car.position, car.boost.heat) == (start, 0)

    player.set_key("SPACE", False)
    session, said, laps = player.session, {}, {}
    session.is_autopilot = True
    while not session.players_are_done:
        session.step()
        said[panel(player)] = laps[lap_text(session.race, car)] = True
    completions = [words for words in said if words.endswith("complete")]
    assert completions == [*(f"Stage {stage} complete" for stage in (1, 2, 3, 4)), "Race complete"]
    assert list(laps) == ["Lap 1/2", "Lap 2/2"]


def test_the_panel_shows_whole_km_per_hour_and_the_boost_in_words():
    player = racing()
    car = player.session.players[0]
    assert boost_state(car).text == "BOOST HEAT"
    player.set_key("SPACE", True)
    player.wait(1)
    assert boost_state(car).text == "BOOSTING"
    assert speed_text(car, "km/h") == f"{car.speed * 3.6:.0f}"
    player.wait(1.2)
    assert (boost_state(car).text, boost_state(car).icon) == ("OVERHEATING", "warning")
    assert "overheating" in banner(player)
    player.wait(1)
    assert boost_state(car).text == "OVERHEATED 10"


def test_keys_go_by_their_place_so_azerty_works():
    player = racing()
    player.set_key("W", True, code=pygame.K_z)
    player.set_key("A", True, code=pygame.K_q)
    player.wait(0.3)
    car = player.session.players[0]
    assert car.speed > 5
    assert car.heading < 0  # anticlockwise


def test_a_tap_shorter_than_a_step_still_counts():
    player = racing()
    player.wait(SCATTER.recharge + 0.2)
    player.tap("L")
    assert player.session.players[0].velocity.z > 10


def test_a_click_fires_toward_the_pointer():
    player = racing()
    player.wait(SCATTER.recharge + 0.2)
    player.click((1200, 320))
    assert player.session.players[0].velocity.x < -10  # the recoil


def test_driving_the_wrong_way_is_flagged():
    player = racing(track="dune-run")
    player.set_key("A", True)
    player.wait(1.1)
    player.set_key("A", False)
    player.set_key("W", True)
    player.wait(0.6)
    assert banner(player) == "Wrong way!"


@pytest.mark.parametrize("rate", [30, 144])
def test_the_frame_rate_does_not_change_the_race(rate):
    def positions(rate):
        player = on_the_grid(cars=4)
        player.tap("SPACE")
        player.set_key("W", True)
        player.frame(0)
        for _ in range(6 * rate):
            player.app.stack.advance(1 / rate)
        return player.session.race.steps, [car.position for car in player.session.race.cars]

    assert positions(rate) == positions(60)


def test_losing_focus_pauses_and_lets_go_of_the_keys():
    player = racing()
    player.set_key("W", True)
    player.wait(0.2)
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()
    steps = player.session.race.steps
    player.wait(0.5)
    assert isinstance(player.scene, Pause)
    assert player.session.race.steps == steps
    player.tap("ESCAPE")
    assert player.session.players[0].controls.thrust == 0


def test_a_long_frame_is_clamped():
    player = racing()
    before = player.session.race.time
    player.frame(5.0)
    assert player.session.race.time - before < 0.12


def test_one_key_restarts_at_any_time():
    player = racing()
    for _ in range(2):
        race = player.session.race
        player.tap("BACKSPACE")
        assert player.session.race is not race
        assert player.session.race.state is RaceState.COUNTDOWN
        player.tap("ESCAPE")
    assert len(player.app.stack.scenes) == 3


def test_number_keys_change_the_view_and_arrows_move_it():
    player = racing()
    camera, car = player.session.view.cameras[0], player.session.players[0]
    centred = camera.to_screen(car.position)
    player.set_key("RIGHT", True)
    player.wait(0.3)
    player.set_key("RIGHT", False)
    assert camera.to_screen(car.position)[0] < centred[0] - 20
    for number, view in (("2", View.COCKPIT), ("3", View.CHASE), ("1", View.OVERHEAD)):
        player.tap(number)
        assert camera.view is view
    player.wait(1)
    assert camera.to_screen(car.position) == pytest.approx(centred, abs=1)


def test_a_late_key_does_not_dismiss_the_results_and_a_race_writes_nothing(home):
    player = racing(cars=3)
    player.drive()
    results = player.wait_for(Results)
    player.tap("RETURN", "SPACE", "ESCAPE")
    assert player.scene is results
    assert not (home / "replays").exists()
    player.wait(2)
    times = [results.columns(car)[-1] for car in results.session.race.standings()]
    assert times == sorted(times)
    assert all(time.startswith("0:") for time in times)


def test_a_replay_is_watched_scrubbed_saved_and_dropped_on_the_window():
    player = racing(cars=3)
    player.drive()
    player.wait(1)
    player.choose("Save the replay", "Save the replay", "Watch")
    replay, first = player.scene, player.scene.view.cameras[0].car
    player.wait(1)
    player.tap("SPACE")
    paused_at = replay.race.steps
    player.wait(0.3)
    assert replay.race.steps == paused_at > 0
    player.tap("RIGHT", "DOWN", "3")
    camera = replay.view.cameras[0]
    assert replay.race.steps == paused_at + 120
    assert (camera.car is not first, camera.view) == (True, View.CHASE)
    player.click((1030, 620))
    assert all(car.progress.finish_time for car in replay.race.cars)

    saved = sorted(replays_folder().iterdir())
    assert [path.name for path in saved] == ["classic-2.dsreplay", "classic.dsreplay"]
    player = Player()
    player.post(pygame.DROPFILE, file=str(saved[0]))
    player.frame()
    assert isinstance(player.scene, Replay)


def test_two_players_share_a_keyboard():
    player = Player()
    player.game.settings.track, player.game.settings.laps = "classic", 1
    player.game.settings.rivals = 1
    player.choose("Split screen")
    assert isinstance(player.scene, QuickRaceMenu)
    player.tap("RETURN", "SPACE")
    player.wait_for_go()
    player.drive([{action: KEYS[action] for action in RIGHT_KEYS}, RIGHT_KEYS])
    people = player.wait_for(Results).session.players
    assert [car.entrant.name for car in people] == ["Player 1", "Player 2"]
    assert all(car.progress.finish_time for car in people)


def test_a_pad_drives_pauses_when_unplugged_and_resumes_when_back():
    player = on_the_grid()
    player.tap_pad(pygame.CONTROLLER_BUTTON_A)
    player.wait_for_go()
    trigger = {"axis": pygame.CONTROLLER_AXIS_TRIGGERRIGHT, "value": 32767}
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=7, **trigger)
    player.wait(0.3)
    car = player.session.players[0]
    assert car.controls.thrust == 1
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    player.frame()
    assert isinstance(player.scene, Pause)
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=8, **trigger)  # SDL renumbers it
    player.wait(0.2)
    assert isinstance(player.scene, RaceScene)
    assert car.controls.thrust == 1


def test_four_players_take_two_pads_and_the_keyboard():
    player = on_the_grid(track="dune-run", cars=4, people=4)
    for pad in (3, 4):
        player.tap("SPACE")
        assert player.session.race.state is RaceState.WAITING  # a player still has no pad
        player.tap_pad(pygame.CONTROLLER_BUTTON_X, pad)
    player.tap("SPACE")
    player.wait_for_go()
    for pad, value in ((3, 32767), (4, 20000)):
        axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
    player.set_key("DOWN", True)
    player.wait(0.2)
    thrusts = [car.controls.thrust for car in player.session.players]
    assert thrusts == pytest.approx([0, -1, 1, 0.52], abs=0.01)


def test_a_split_race_waits_for_every_pad_and_shows_each_players_controls():
    player = Player()
    player.game.settings.track = "classic"
    for pad in (7, 8):
        player.tap_pad(pygame.CONTROLLER_BUTTON_X, pad)
    player.choose("Split screen", "Race!")
    for pad in (7, 8):
        player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
    player.tap_pad(pygame.CONTROLLER_BUTTON_X, 9)
    assert isinstance(player.scene, Pause)
    card = player.app.window.surface.subsurface((330, 85, 175, 180))
    first = pygame.image.tobytes(card, "RGB")
    player.choose("Controls")
    assert pygame.image.tobytes(card, "RGB") != first
    player.tap_pad(pygame.CONTROLLER_BUTTON_X, 10)
    assert not isinstance(player.scene, Pause)


def test_auto_thrust_drives_until_the_brake_is_pressed():
    player = racing()
    player.game.settings.auto_thrust = True
    player.wait(0.1)
    assert player.session.players[0].controls.thrust == 1
    player.set_key("S", True)
    player.wait(0.1)
    assert player.session.players[0].controls.thrust == -1


def test_the_tether_is_taught_until_the_third_good_release():
    player = racing(track="dune-run")
    session, said = player.session, set()
    session.is_autopilot = True
    while not session.players[0].tether.swings:
        session.step()
        said.add(banner(player))
    assert "Hold J to swing round the post" in said
    assert not player.game.settings.knows_tether  # the autopilot's swing taught nobody
    session.is_autopilot = False
    known = []
    for _ in range(3):
        session._stop_teaching(session.players[0].event(EventType.GOOD_RELEASE))
        known.append(player.game.settings.knows_tether)
    assert known == [False, False, True]
    assert not session.view.announcers[0].adviser.teaches_tether


def test_a_split_race_ends_on_a_visible_clock_when_one_player_stops():
    player = racing(cars=2, people=2)
    session = player.session
    while not session.players[0].progress.finish_time:
        player.drive([KEYS, {}], seconds=1)
    player.drive([KEYS, {}], seconds=5)
    assert session.view.announcers[1].banner().text.startswith("Drive on, or retire in 2")
    player.drive([KEYS, {}], seconds=int(RACE.wait_for_player))
    assert player.wait_for(Results).columns(session.players[1])[-1] == "retired"


def test_a_car_stuck_on_the_rope_is_told_to_let_go():
    player = racing()
    car, announcer = player.session.players[0], player.session.view.announcers[0]
    car.controls = car.controls._replace(thrust=1)
    player.session.race.time += 3
    announcer.react([])
    assert banner(player) == "Stuck? Press R"
    terrain = player.session.race.course.terrain
    car.tether.fire(terrain.anchors[0], car.position, terrain)
    assert banner(player) == "Stuck? Let go of J"


@pytest.mark.parametrize("torpedo", ["K", "P"])
def test_an_arrow_offers_to_drive_with_the_arrows_and_enter_accepts(torpedo):
    player = racing()
    rebind(player.game.bindings, "keyboard", "torpedo", key(torpedo))
    player.tap("RETURN")
    player.set_key("UP", True)
    player.frame()
    assert "Enter: drive with the arrows" in banner(player)
    assert player.session.players[0].controls.thrust == 0
    player.tap("RETURN")
    assert player.session.players[0].controls.thrust == 1
    keyboard = Player().game.bindings["keyboard"]
    assert (keyboard["left"], keyboard["look left"]) == ([key("LEFT")], [key("A")])
    assert torpedo == "K" or keyboard["torpedo"] == [key("P")]


def test_the_view_is_remembered():
    player = racing()
    player.tap("3")
    player.game.close()
    assert on_the_grid().session.view.cameras[0].view is View.CHASE
