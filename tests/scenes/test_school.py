"""The Sling school, through real events."""

import json

import pygame
import pytest

from game.input.bindings import key, rebind
from game.level.library import load_course, shipped_levels
from game.modes.matching import FIRST_PACE, Form, matched_pace
from game.modes.school import LESSONS, first_form
from game.race.race import RaceState
from game.scenes.race.pause import Pause
from game.scenes.school.graduation import Graduation
from game.scenes.school.lesson_scene import MAX_TRIES, LessonScene
from game.scenes.title import SCHOOL, USUAL_FIRST_PAGE
from game.storage.home import user_folder
from tests.support.novice import Novice
from tests.support.player import Player


def in_lesson(number):
    player = Player()
    player.game.settings.lessons_done = number - 1
    player.tap("RETURN")
    return player


def prompt(player):
    return player.scene.coach.lines()[0].text


def is_on_the_usual_first_page(player):
    return type(player.scene) is type(USUAL_FIRST_PAGE.make_scene(player.game))


def test_a_novice_who_does_what_the_screen_says_passes_every_lesson_within_three_minutes():
    player = Player()
    rebind(player.game.bindings, "keyboard", "tether", key("X"))  # the screen must say so
    player.tap("RETURN")
    novice, passed, speeds = Novice(player), set(), set()
    while isinstance(scene := player.scene, LessonScene) and novice.seconds < 180:
        novice.act()
        player.app.update(player.app.window.events(), 1 / 60)
        speeds.add(round(scene.speed, 1))
        if scene.lesson.is_passed:
            passed.add(type(scene.lesson))
    assert isinstance(player.scene, Graduation)
    assert passed == set(LESSONS)
    assert novice.swing_key == "X"
    assert (min(speeds), max(speeds)) == (0.5, 1.0)
    settings = player.game.settings
    assert not settings.knows_tether  # the prompts go on into the first races, at full speed
    assert 0.55 < matched_pace(settings.recent_form, load_course("classic")) < FIRST_PACE
    player.tap("SPACE")
    assert isinstance(player.scene, Graduation)
    player.wait(1)
    player.tap("RETURN")
    assert is_on_the_usual_first_page(player)
    assert Player().scene.focused.label == USUAL_FIRST_PAGE.label


def test_slips_retry_at_once_then_move_on_and_quitting_keeps_the_place():
    player = in_lesson(2)
    player.set_key("SPACE", True)  # and it is never let go
    tries = []
    while player.game.settings.lessons_done == 1:
        if player.scene not in tries:
            tries.append(player.scene)
        player.app.update(player.app.window.events(), 0.1)
    assert [each.lesson.slip for each in tries] == ["Overheated!"] * MAX_TRIES
    player.frame()  # the game is not closed: it is as if the power had failed
    player = Player()
    assert player.scene.focused.label == SCHOOL.label
    player.tap("RETURN")
    assert isinstance(player.scene.lesson, LESSONS[2])


def test_two_presses_start_driving_and_one_skips_the_school_for_good():
    player = in_lesson(1)
    assert prompt(player) == "Hold W to go"
    player.tap("W")
    assert player.session.race.state is RaceState.RACING
    player.tap("ESCAPE")
    assert isinstance(player.scene, Pause)
    player.tap("ESCAPE")
    player.post(pygame.KEYDOWN, scancode=pygame.KSCAN_TAB, key=pygame.K_TAB, mod=pygame.KMOD_LALT)
    player.set_key("TAB", False)
    player.tap_pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert prompt(player).startswith("Hold Right trigger")
    player.tap("TAB")
    assert is_on_the_usual_first_page(player)
    assert Player().scene.focused.label == USUAL_FIRST_PAGE.label


@pytest.mark.parametrize(
    ("saved", "first"),
    [
        ({"track": "classic"}, USUAL_FIRST_PAGE),  # as the release wrote it
        ({"wants_school": True, "recent_form": [{"pace": 0.7, "has_won": True}]}, USUAL_FIRST_PAGE),
        ({"wants_school": True, "lessons_done": -4}, SCHOOL),
    ],
)
def test_whoever_has_raced_is_no_newcomer(saved, first):
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "settings.json").write_text(json.dumps({"version": 1} | saved))
    assert Player().scene.focused.label == first.label


def test_the_school_leaves_real_form_alone_and_its_levels_are_not_race_tracks():
    history = [Form(0.9, has_won=True, track="abc")]
    assert first_form(history, 0.5) == history
    assert not any(path.parent.name == "school" for path in shipped_levels().values())
