"""The window on other people's machines: their displays, trackpads and keys."""

import pygame
import pytest

from game.editor.screen.input_router import SCROLL_STEP
from game.scenes.title import Title
from game.storage.home import levels_folder
from game.view.surfaces import opaque_surface
from game.window import Window
from tests.support.author import Author
from tests.support.player import Player


def refuse(*arguments):
    raise pygame.error("not available")


def watch_set_mode(monkeypatch, refuses=lambda flags, vsync: False):
    """Gives a list that fills with the modes that were granted."""
    set_mode, modes = pygame.display.set_mode, []

    def watched(size, flags, vsync=0):
        if refuses(flags, vsync):
            refuse()
        modes.append({"size": size, "vsync": vsync})
        set_mode(size, flags)

    monkeypatch.setattr(pygame.display, "set_mode", watched)
    return modes


@pytest.mark.parametrize(
    ("driver", "has_vsync", "expected"),
    [("windows", True, 1), ("windows", False, 0), ("x11", True, 0)],
)
def test_only_windows_is_asked_for_vsync_and_it_may_refuse(
    monkeypatch, driver, has_vsync, expected
):
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    modes = watch_set_mode(monkeypatch, lambda flags, vsync: vsync and not has_vsync)
    Window((640, 360), full_screen=False).set_full_screen(True)
    assert [mode["vsync"] for mode in modes] == [expected, expected]


def test_full_screen_takes_the_present_display_and_gives_the_window_back(monkeypatch):
    player, modes = Player(), watch_set_mode(monkeypatch)
    player.tap("F11", "F11")
    assert [mode["size"] for mode in modes] == [(0, 0), (640, 360)]


def test_a_refusal_of_full_screen_is_explained(monkeypatch):
    player = Player()
    watch_set_mode(monkeypatch, lambda flags, vsync: flags & pygame.FULLSCREEN)
    player.tap("F11")
    assert "Full screen is not available" in player.game.notice
    assert not player.game.settings.full_screen
    assert player.app.window.screen.size == (640, 360)


@pytest.mark.parametrize("enter", ["RETURN", "KP_ENTER"])
@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_alt_enter_toggles_full_screen_once_and_confirms_nothing(enter, alt):
    player = Player()
    key = {"scancode": getattr(pygame, f"KSCAN_{enter}"), "key": getattr(pygame, f"K_{enter}")}
    for expected in (True, False):
        player.post(pygame.KEYDOWN, **key, mod=alt)
        player.post(pygame.KEYDOWN, **key, mod=alt)  # held until it repeats
        player.post(pygame.KEYUP, **key, mod=alt)
        player.frame()
        assert player.app.window.is_full_screen is expected
        assert isinstance(player.scene, Title)


def test_the_frame_rate_follows_the_display(monkeypatch):
    window = Window((640, 360), full_screen=False)
    for refresh_rate, frame_rate in [(120, 120), (0, 60), (240, 144)]:
        monkeypatch.setattr(pygame.display, "get_current_refresh_rate", refresh_rate.__int__)
        assert window.frame_rate == frame_rate


def test_a_mouse_that_cannot_be_captured_does_not_stop_the_game(monkeypatch):
    monkeypatch.setattr(pygame.mouse, "set_relative_mode", refuse)
    monkeypatch.setattr(Title, "captures_mouse", True)
    player = Player()
    player.tap("RETURN")
    assert not isinstance(player.scene, Title)


@pytest.mark.parametrize(
    ("size", "drawn_at"),
    [
        ((1920, 1200), (1920, 1200)),
        ((2560, 1440), (2560, 1440)),
        ((2880, 1800), (1440, 900)),
        ((3840, 2160), (1920, 1080)),
    ],
)
def test_a_large_window_is_only_enlarged_by_a_whole_number(size, drawn_at):
    assert Window(size, full_screen=False).surface.size == drawn_at


def scroll(player, notches):
    """As a trackpad's motion arrives: one event for each notch, with only the last fraction."""
    for _ in range(abs(notches)):
        way = 1 if notches > 0 else -1
        player.post(pygame.MOUSEWHEEL, x=0, y=way, precise_x=0.0, precise_y=0.1 * way)
        player.frame()


def test_a_trackpad_zooms_the_editor_as_far_as_a_wheel():
    author = Author()
    before = author.editor.state.view.zoom
    scroll(author, 3)
    assert author.editor.state.view.zoom == pytest.approx(before * SCROLL_STEP**3)


def test_a_swipe_turns_one_page_and_stops_at_the_ends():
    levels_folder().mkdir(parents=True, exist_ok=True)
    for number in range(40):
        (levels_folder() / f"{number}.txt").write_text("not a level")
    player = Player(size=(320, 180))
    player.choose("Quick race", "Track")
    for notches, page in [(1, "1/3"), (-8, "2/3"), (-1, "3/3"), (-1, "3/3"), (8, "2/3")]:
        scroll(player, notches)
        assert player.item("Next page").detail == page
        player.wait(0.3)
    player.game.close()


def notice_box(player, words):
    """The part of the screen that a notice changes."""
    without, with_notice = opaque_surface((1280, 720)), opaque_surface((1280, 720))
    player.game.notice_seconds = 0
    player.app.stack.draw(without)
    player.game.notify(words)
    player.app.stack.draw(with_notice)
    changed = pygame.mask.from_threshold(with_notice, 0, (1, 1, 1, 255), without)
    changed.invert()
    first, *others = changed.get_bounding_rects()
    return first.unionall(others)


def test_a_notice_fits_its_text():
    player = Player()
    short, two_lines, long = (
        notice_box(player, words) for words in ("Saved", "Saved\nSaved", "A long notice. " * 26)
    )
    assert short.width < 110
    assert short.height < 50
    assert two_lines.size == (short.width, pytest.approx(short.height + 25, abs=2))
    assert long.width <= 900
    assert long.height > two_lines.height
