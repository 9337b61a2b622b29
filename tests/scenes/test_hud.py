"""What the HUD says about grades, tows and passes, and how a podium comes to rest."""

from math import radians
from types import SimpleNamespace

import pygame
import pytest

from game.drivers.characters import CHARACTERS
from game.events import EventType
from game.geometry.vector import Vector
from game.level.library import load_course
from game.level.terrain import Anchor
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, RaceState
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL
from game.ui.canvas import blank_canvas
from game.ui.racing.celebration import CELEBRATION_SECONDS, hover_height
from game.ui.racing.voices import VOICES
from game.view.camera import Camera
from game.view.hud.announcer import Announcer
from game.view.hud.battle import Battle, Pass
from game.view.hud.gauges import tow_state
from game.view.hud.hud import draw_gate_pointer
from game.view.hud.rivals import draw_name_tag

AN_ANCHOR = object()  # the HUD asks only whether one is lit


def duel():
    course = load_course("classic")
    race = Contest(RaceSetup(course, line_up(course, players([DEFAULT_HULL]), 2, 1), 1)).race
    race.state = RaceState.RACING
    own, rival = sorted(race.cars, key=lambda car: not car.entrant.is_player)
    own.progress.distance = -20.0
    rival.progress.distance = -10.0
    return race, own, rival


def test_a_side_by_side_fight_is_no_news_and_a_clear_pass_is_told_once():
    race, own, rival = duel()
    battle = Battle(race, own)
    passes = []
    for lead in (1, -1, 2, -2, 4, 1, -1, 5):
        own.progress.distance = rival.progress.distance + lead
        passes += battle.update()
    assert passes == [Pass(rival, is_gain=True)]


def test_a_hooked_player_is_warned_until_the_tow_is_shaken_off_and_the_stage_still_shows():
    race, own, rival = duel()
    announcer = Announcer(race, own, str)
    rival.tow.hooked = own.index
    announcer.react([own.event(EventType.TOWED, rival.index), own.event(EventType.STAGE, 1)])
    main, small = announcer.lines()
    assert (main.text, small) == ("Hooked! Take their slipstream", "Stage 1 complete")
    own.tether.target = AN_ANCHOR
    assert announcer.banner().text == "Hooked! A swing shakes it off"
    own.tow.hooked = rival.index
    assert announcer.banner().text == "Hold on, and shoot past!"
    own.tow.hooked = rival.tow.hooked = None
    announcer.react([rival.event(EventType.TOW_LOST, own.index)])
    assert announcer.lines()[0].text == "Stage 1 complete"
    assert announcer.callouts.latest.text == "Shaken off!"


def test_danger_takes_the_panel_and_leaves_the_grade_until_the_next_anchor_lights():
    race, own, rival = duel()
    announcer = Announcer(race, own, str)
    own.drafting = rival.index
    announcer.react([own.event(EventType.PERFECT_RELEASE)])
    race.time += 0.6
    announcer.react([own.event(EventType.MOVER_WARNING)])
    main, _ = announcer.lines()
    assert (main.text, main.is_urgent) == ("Look out!", True)
    assert announcer.callouts.latest.text == "Perfect!"
    own.tether.target = AN_ANCHOR
    announcer.react([])
    assert announcer.callouts.latest is None


def test_every_character_has_a_voice():
    assert VOICES.keys() == CHARACTERS.keys()


def test_a_podium_is_at_rest_before_the_window_sleeps():
    assert hover_height(0, delay=0.75) > 500
    assert abs(hover_height(CELEBRATION_SECONDS, delay=0.75)) < 0.01


def test_news_of_a_pass_and_the_remark_on_it_go_once_the_place_is_lost_again():
    race, own, rival = duel()
    race.steps = 6 * STEPS_PER_SECOND
    race.time = 6.0
    announcer = Announcer(race, own, str)
    own.progress.distance = rival.progress.distance + 5
    announcer.react([])
    assert announcer.banner().text == "Into the lead!"
    assert announcer.chatter.remark
    assert announcer.battle.foe is rival
    own.progress.distance = rival.progress.distance - 1
    announcer.react([])
    assert not announcer.banner().text
    assert announcer.chatter.remark is None


def test_the_heat_warning_names_its_key_and_a_chain_outranks_a_slipstream():
    race, own, rival = duel()
    announcer = Announcer(race, own, str.upper)
    own.drafting, own.slings.chain = rival.index, 3
    assert announcer.lines()[0].text == "Chain x3"
    own.boost.is_on, own.boost.heat = True, 2.5
    assert announcer.lines()[0].text == "Boost overheating: let go of BOOST!"


@pytest.mark.parametrize(("speed", "is_taught"), [(5, False), (40, True)])
def test_a_swing_is_taught_only_to_a_car_that_is_fast_enough_for_one(speed, is_taught):
    race, own, _rival = duel()
    announcer = Announcer(race, own, str)
    announcer.adviser.teaches_tether = True
    own.tether.target = Anchor(0, Vector(0, 0), is_post=True, mast=None)
    own.velocity = Vector(0, speed)
    assert ("swing round the post" in announcer.banner().text) == is_taught


@pytest.mark.parametrize(("third_car", "is_named"), [(Vector(30, 0), True), (Vector(0, 13), False)])
def test_a_rivals_name_never_lies_over_another_car(third_car, is_named):
    course = load_course("classic")
    race = Contest(RaceSetup(course, line_up(course, [], 3, 1), 1)).race
    for car, position in zip(race.cars, (Vector(0, 0), Vector(0, 8), third_car), strict=True):
        car.place(position, 0.0)
    race.state = RaceState.RACING
    announcer = Announcer(race, race.cars[0], str)
    announcer.battle.foe = race.cars[1]
    pygame.font.init()
    canvas = blank_canvas((1280, 720), 1.0)
    draw_name_tag(canvas, announcer, Camera(race.cars[0]))
    assert bool(canvas.surface.get_bounding_rect()) == is_named


def test_the_gate_arrow_follows_the_road_and_not_the_straight_line():
    course = load_course("crane-quarry")
    contest = Contest(RaceSetup(course, line_up(course, [], 1, 1), 1, "hard"))
    (car,) = contest.race.cars
    turns = []
    canvas = SimpleNamespace(surface=pygame.Surface((1280, 720)), width=1280, height=720)
    canvas.arrow = lambda _at, _size, degrees, colour: turns.append(
        course.route.direction_at(car.progress.distance).angle_to(
            Vector.from_heading(radians(degrees))
        )
    )
    contest.race.start()
    while contest.race.time < 12:
        contest.step()
        draw_gate_pointer(canvas, contest.race, car, Camera(car))
    assert turns and max(map(abs, turns)) < radians(75)


@pytest.mark.parametrize(
    ("charge", "since_tow", "label"),
    [
        (1.0, 3.5, "TOW RESTING 12"),
        (1.0, 14.9, "TOW RESTING 1"),
        (0.1, 9.0, "TOW CHARGE"),
        (0.9, 20.0, "TOW CHARGE"),
        (1.0, 15.0, "TOW READY"),
    ],
)
def test_the_tow_gauge_says_what_holds_the_tow_back(charge, since_tow, label):
    _race, own, _rival = duel()
    own.tow.charge = charge
    own.tow.hooked_at = 10.0
    assert tow_state(own, now=10.0 + since_tow).text == label


def test_the_panel_warns_briefly_each_time_that_health_falls_past_a_limit():
    race, own, _rival = duel()
    announcer = Announcer(race, own, str)

    def warning_at(health, seconds_later=3):
        race.time += seconds_later
        own.health.points = health
        announcer.react([])
        return announcer.banner().text

    assert warning_at(40) == ""
    assert warning_at(39) == "Low health!"
    assert announcer.lines()[1] == "Under 20 health, the boost fails"
    assert warning_at(20) == ""
    assert warning_at(19) == "Low health: no boost!"
    assert warning_at(25, seconds_later=0) == ""  # repaired
    assert warning_at(5) == "Nearly wrecked!"
    announcer.react([own.event(EventType.STAGE, 1)])
    assert announcer.lines()[1] == "Stage 1 complete"
    assert warning_at(4) == ""
