"""The real main loop, with a made-up clock so that nothing really waits."""

import pygame
import pytest

from game import app
from game.app import IDLE_SECONDS, App
from game.scenes.title import Title
from game.storage.settings_file import SettingsFile
from tests.support.noting_scene import NotingScene

FRAME_RATE = 60  # the dummy display has none of its own


class Clock:
    """Moves on only while the loop sleeps or waits. It posts each event when its time comes."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        self.waits = []
        self.events = {}  # by time
        monkeypatch.setattr(app, "perf_counter", lambda: self.now)
        monkeypatch.setattr(app, "sleep", self.sleep)
        monkeypatch.setattr(pygame.event, "wait", self.wait)

    def sleep(self, seconds):
        self.now += seconds
        for time in [time for time in self.events if time <= self.now]:
            pygame.event.post(self.events.pop(time))

    def wait(self, milliseconds):
        self.waits.append(milliseconds / 1000)
        self.sleep(milliseconds / 1000)
        return pygame.event.poll()


@pytest.fixture
def clock(monkeypatch):
    # Other tests keep fonts, which would not outlive a real pygame.quit.
    monkeypatch.setattr(pygame, "quit", pygame.display.quit)
    clock = Clock(monkeypatch)
    clock.events[1.0] = pygame.Event(pygame.QUIT)
    return clock


def open_app(make_scene):
    application = App(lambda game: [make_scene(game)], size=(320, 180))
    application.game.mixer.update = lambda seconds: None  # making the sounds is slow
    pygame.event.clear()
    return application


def test_the_game_runs_until_it_is_quit_and_then_saves(clock):
    clock.events[0.5] = pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_F11, key=0, mod=0)
    application = open_app(Title)
    application.run()
    assert application.stack.scenes == []
    assert not pygame.display.get_init()
    assert SettingsFile().settings.full_screen


def test_a_crash_still_saves(clock):
    application = open_app(lambda game: NotingScene("race", []))

    def crash():
        application.game.settings.music_volume = 1
        raise RuntimeError("a fault in a scene")

    application.stack.top.step = crash
    with pytest.raises(RuntimeError, match="a fault in a scene"):
        application.run()
    assert SettingsFile().settings.music_volume == 1


def test_a_moving_scene_is_drawn_at_the_frame_rate(clock):
    log = []
    open_app(lambda game: NotingScene("race", log)).run()
    assert log.count("race draw") == pytest.approx(FRAME_RATE, abs=1)
    assert log.count("race step") == pytest.approx(60, abs=1)
    assert clock.waits == []


def test_a_still_scene_waits_for_events_and_is_drawn_only_after_one(clock):
    log = []
    application = open_app(lambda game: NotingScene("pause", log))
    application.stack.top.is_still = True
    clock.events[0.5] = pygame.Event(pygame.USEREVENT)
    application.run()
    assert log.count("pause draw") == 2  # the first frame, and the event's
    assert clock.waits == [IDLE_SECONDS] * 10


def test_a_hidden_window_neither_steps_nor_draws_until_it_is_back(clock):
    log = []
    clock.events[0.2] = pygame.Event(pygame.WINDOWMINIMIZED)
    clock.events[0.8] = pygame.Event(pygame.WINDOWRESTORED)
    open_app(lambda game: NotingScene("race", log)).run()
    hidden = log.index("race handle")
    assert log[hidden + 1] == "race handle"
    assert {"race step", "race draw"} <= set(log[hidden + 2 :])
    assert sum(clock.waits) == pytest.approx(0.6, abs=1.5 * IDLE_SECONDS)
