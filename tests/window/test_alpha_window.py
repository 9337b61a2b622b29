"""macOS gives a window with an alpha channel. Every screen must look the same in one."""

import ctypes
import random
import shutil
import sys
from itertools import count

import pygame
import pytest

from game.editor.screen.dialogs import Dialog
from game.level.library import load_course
from game.race.setup import RaceSetup, line_up, players
from game.scenes.menus.track_picker import TrackCard
from game.scenes.race.finish.results import Results
from game.scenes.race.pause import Pause
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.replay import Replay
from game.scenes.race.session import SessionConfig
from game.scenes.title import PAGES, SCHOOL
from game.tuning import DEFAULT_HULL
from game.view.camera import View
from tests.support.author import Author
from tests.support.player import Player

pytestmark = [pytest.mark.own_pictures, pytest.mark.background_race]
SIZE = (400, 225)
ARGB8888 = 0x16362004  # SDL_PIXELFORMAT_ARGB8888


class SdlSurface(ctypes.Structure):
    _fields_ = (("flags", ctypes.c_uint32), ("format", ctypes.c_void_p))


def give_the_window_alpha():
    """pygame has no way to ask for this, so the format is changed in SDL's own structure."""
    # Windows finds the SDL that is loaded by its name; the others through a module that uses it.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_AllocFormat.restype = ctypes.c_void_p
    sdl.SDL_GetWindowSurface.restype = ctypes.POINTER(SdlSurface)
    window = next(filter(None, map(sdl.SDL_GetWindowFromID, count(1))))
    surface = sdl.SDL_GetWindowSurface(ctypes.c_void_p(window)).contents
    surface.format = sdl.SDL_AllocFormat(ARGB8888)
    assert pygame.Surface((1, 1)).get_masks()[3], "new surfaces should now inherit the alpha"


def menus():
    player = Player(size=SIZE)
    for track in player.game.tracks.tracks():
        player.preview_of(track)
    player.wait(1)
    yield "title"
    for page in [
        page.label for page in PAGES if page.label != "Track editor" and page is not SCHOOL
    ]:
        player.choose(page)
        yield page
        player.tap("ESCAPE")
    player.choose("Options", "Controls")
    player.game.notify("A notice")
    player.frame()
    yield "controls, under a notice"
    player.tap("ESCAPE", "ESCAPE")
    player.choose("Quick race", "Track")
    for card in player.scene.items:
        if isinstance(card, TrackCard):
            card.shows_map = True
    player.frame()
    yield "tracks"
    player.game.close()


def on_the_grid(track, people):
    course = load_course(track)
    entrants = line_up(course, players([DEFAULT_HULL] * people), 2, seed=1)
    config = SessionConfig(RaceSetup(course, entrants, 1))
    return Player(lambda game: RaceScene(game, config), SIZE)


def every_view(player):
    player.tap("SPACE")
    player.wait_for_go()
    player.set_key("W", True)
    player.set_key("SPACE", True)
    for view in View:
        player.session.view.cameras[0].view = view
        player.wait(0.4)
        yield view


def day_race():
    player = on_the_grid("classic", people=1)
    yield "grid"
    yield from every_view(player)
    player.tap("ESCAPE")
    player.wait_for(Pause)
    yield "pause"
    player.tap("ESCAPE")
    player.drive()
    player.wait_for(Results).finish_race()
    player.wait(1)
    yield "results"
    player.choose("Watch")
    player.wait_for(Replay)
    player.wait(0.3)
    yield "replay"
    player.game.close()


def split_screen_at_night():
    player = on_the_grid("meltdown", people=2)
    yield from every_view(player)
    player.game.close()


def editor():
    author = Author(size=SIZE)
    author.tap("R", "RETURN")
    author.settle()
    while author.editor.map.ground.is_busy:
        author.frame()
    yield "editor"
    for open_dialog, key in [(author.tap, "N"), (author.tap, "H"), (author.control, "N")]:
        open_dialog(key)
        assert isinstance(author.scene, Dialog)
        yield author.scene.heading
        author.tap("ESCAPE")
    author.game.close()


def tiny_window():
    """It is drawn at one size and shown at another, as a very large one is."""
    player = Player(size=(200, 120))
    player.wait(0.5)
    yield "title"
    player.game.close()


def pictures_of(tour, home):
    """What the window shows at each stop, starting from nothing."""
    pygame.display.quit()
    shutil.rmtree(home, ignore_errors=True)
    random.seed(1)
    return [(stop, pygame.display.get_surface().copy()) for stop in tour()]


@pytest.mark.parametrize("tour", [menus, day_race, split_screen_at_night, editor, tiny_window])
def test_every_screen_looks_the_same_in_a_window_with_alpha(tour, home, monkeypatch, request):
    plain_pictures = pictures_of(tour, home)
    set_mode = pygame.display.set_mode

    def set_mode_with_alpha(*arguments):
        set_mode(*arguments)
        give_the_window_alpha()

    monkeypatch.setattr(pygame.display, "set_mode", set_mode_with_alpha)
    request.addfinalizer(pygame.display.quit)  # so that the next test gets a plain window
    alpha_pictures = pictures_of(tour, home)
    for (stop, plain), (_, alpha) in zip(plain_pictures, alpha_pictures, strict=True):
        is_same = pygame.image.tobytes(alpha, "RGB") == pygame.image.tobytes(plain, "RGB")
        assert is_same, stop
        assert pygame.surfarray.array_alpha(alpha).min() == 255, stop
