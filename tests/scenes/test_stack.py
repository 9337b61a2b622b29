"""The stack of scenes, tried with scenes that only note what is asked of them."""

import pygame
import pytest

from game.scenes.game import Game
from game.scenes.stack import MAX_FRAME_SECONDS, SceneStack
from game.tuning import STEP_SECONDS
from game.ui.scene import STAY, pop, push, replace
from tests.support.noting_scene import NotingScene

ANY_EVENT = pygame.Event(pygame.USEREVENT)


@pytest.fixture
def log():
    return []


@pytest.fixture
def stack(log):
    """A "menu" with a "race" on top of it."""
    game = Game()
    yield SceneStack(game, [NotingScene("menu", log), NotingScene("race", log)])
    game.close()


def names(stack):
    return [scene.name for scene in stack.scenes]


def test_only_the_top_scene_is_entered_and_called(stack, log):
    stack.handle(ANY_EVENT)
    stack.advance(STEP_SECONDS)
    stack.draw(pygame.Surface((8, 8)))
    assert log == ["race enter", "race handle", "race step", "race draw"]


@pytest.mark.parametrize(
    ("transition", "left", "calls"),
    [
        (push, ["menu", "race", "new"], ["race leave", "new enter"]),
        (replace, ["menu", "new"], ["race leave", "new enter"]),
        (lambda new: replace(new, 2), ["new"], ["race leave", "new enter"]),
        (lambda new: pop(), ["menu"], ["race leave", "menu enter"]),
        (lambda new: pop(3), [], ["race leave"]),
        (lambda new: STAY, ["menu", "race"], []),
    ],
    ids=["push", "replace", "replace two", "pop", "pop too many", "stay"],
)
def test_a_transition_leaves_one_scene_and_enters_another(stack, log, transition, left, calls):
    stack.top.answers["handle"] = transition(NotingScene("new", log))
    stack.handle(ANY_EVENT)
    assert names(stack) == left
    assert log == ["race enter", "race handle", *calls]


@pytest.mark.parametrize("frame_rate", [24, 60, 75, 144])
def test_a_second_has_sixty_steps_at_any_frame_rate(stack, log, frame_rate):
    for _ in range(frame_rate):
        stack.advance(1 / frame_rate)
    assert log.count("race step") == 60


def test_time_left_over_from_the_steps_is_the_blend(stack, log):
    stack.advance(2.25 * STEP_SECONDS)
    stack.animate(2.25 * STEP_SECONDS)
    assert log.count("race step") == 2
    assert stack.top.blend == pytest.approx(0.25)


def test_a_stall_is_not_caught_up(stack, log):
    stack.advance(5.0)
    assert log.count("race step") == round(MAX_FRAME_SECONDS / STEP_SECONDS)


def test_the_rest_of_a_frames_steps_go_to_the_scene_that_comes_next(stack, log):
    stack.top.answers["step"] = pop()
    stack.advance(2 * STEP_SECONDS)
    assert log == ["race enter", "race step", "race leave", "menu enter", "menu step"]


def test_quitting_is_put_to_each_scene_in_turn(stack, log):
    log.clear()
    stack.handle(pygame.Event(pygame.QUIT))
    assert log == ["race handle", "race leave", "menu enter", "menu handle", "menu leave"]
    assert names(stack) == []


def test_a_scene_can_hold_up_quitting_with_a_question(stack, log):
    stack.scenes[0].answers["handle"] = push(NotingScene("question", log))
    stack.handle(pygame.Event(pygame.QUIT))
    assert names(stack) == ["menu", "question"]
