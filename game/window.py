"""The window, and the surface that scenes draw on."""

import os
from contextlib import suppress
from math import ceil, sqrt

import pygame

from game.view.sprites import sprite, sprite_size
from game.view.surfaces import has_opaque_format, opaque_surface

DEFAULT_SIZE = (1280, 720)
MAX_PIXELS = 2560 * 1600  # a larger window is drawn at a half or a third of its size, and enlarged
MIN_SIZE = (320, 180)  # a smaller one is drawn at this size and shrunk
WHOLE_DISPLAY = (0, 0)  # to set_mode, the size of whichever display the window is on
USUAL_FRAME_RATE = 60  # frames a second, if the display does not tell its own
MAX_FRAME_RATE = 144
ICON_PIXELS = 64
DESKTOP_SHARE = 0.9  # the default window leaves room for a title bar on a small screen
FINE_SCREEN_SHARE = 0.7  # of the room on a screen so fine that the default would look tiny
INVISIBLE_DRIVERS = ("dummy", "offscreen")


class NoDisplayError(Exception):
    """There is no screen on which to open a window."""


class Window:
    """Scenes draw on `surface`, and `show` puts that on the screen."""

    def __init__(self, size: tuple[int, int] | None, full_screen: bool) -> None:
        # SDL reads its hints from the environment, and ignores those that it cannot honour.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        is_driver_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
        if pygame.display.get_driver() in INVISIBLE_DRIVERS and not is_driver_chosen:
            raise NoDisplayError("there is no display")
        if pygame.display.get_driver() == "x11":
            # X11 takes plain pixels. Going by way of OpenGL costs several times the whole frame
            # on a machine with no graphics card, and over 100 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption("Dune Sling")
        pygame.display.set_icon(sprite("ui/icon", ICON_PIXELS / sprite_size("ui/icon")[0]))
        self._windowed_size = size or self._default_size()
        self._offscreen = opaque_surface((0, 0))  # drawn on, if the screen itself will not do
        self._resized = opaque_surface((0, 0))  # that picture at the screen's size
        self.is_full_screen = False
        self._open(full_screen)

    def _default_size(self) -> tuple[int, int]:
        if pygame.display.get_driver() in INVISIBLE_DRIVERS:
            return DEFAULT_SIZE
        width, height = pygame.display.get_desktop_sizes()[0]
        room = min(width / DEFAULT_SIZE[0], DESKTOP_SHARE * height / DEFAULT_SIZE[1])
        scale = min(room, max(1.0, room * FINE_SCREEN_SHARE))
        return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)

    def set_full_screen(self, wanted: bool) -> None:
        """If the display refuses full screen, the window stays and `is_full_screen` says so."""
        if wanted == self.is_full_screen:
            return
        if wanted:
            self._windowed_size = self.screen.size
        self._open(wanted)

    def _open(self, full_screen: bool) -> None:
        if full_screen:
            with suppress(pygame.error):
                _set_mode(WHOLE_DISPLAY, pygame.FULLSCREEN)
                self.is_full_screen = True
                return
        _set_mode(self._windowed_size, pygame.RESIZABLE)
        self.is_full_screen = False

    @property
    def frame_rate(self) -> int:
        """Asked for each frame, since the window may be dragged to another display."""
        return min(pygame.display.get_current_refresh_rate() or USUAL_FRAME_RATE, MAX_FRAME_RATE)

    @property
    def screen(self) -> pygame.Surface:
        """Asked for each time, since it changes as the window is resized."""
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    @property
    def surface(self) -> pygame.Surface:
        """The screen itself where possible, which saves a copy. It never has an alpha channel."""
        screen = self.screen
        size = _drawing_size(screen.size)
        if size == screen.size and has_opaque_format(screen):
            return screen
        if self._offscreen.size != size:
            self._offscreen = opaque_surface(size)
        return self._offscreen

    def events(self, wait_seconds: float = 0.0) -> list[pygame.Event]:
        """With mouse positions in the surface's pixels. It sleeps until one comes, if asked to."""
        events = [pygame.event.wait(round(wait_seconds * 1000))] if wait_seconds else []
        events = [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
        width, height = self.surface.size
        screen = self.screen
        for event in events:
            if hasattr(event, "pos"):
                x, y = event.pos
                event.pos = x * width // screen.width, y * height // screen.height
            if event.type == pygame.MOUSEWHEEL:
                # A trackpad scrolls in fractions of a notch. SDL adds them up into the whole `y`,
                # and pygame drops the events in between, so only `y` holds all of the motion.
                event.precise_y = float(event.y)
        return events

    def show(self) -> None:
        picture = self.surface
        screen = self.screen
        if picture.size != screen.size:
            picture = pygame.transform.scale(picture, screen.size, self._scaling_target())
        if picture is not screen:
            screen.blit(picture)
        pygame.display.flip()

    def _scaling_target(self) -> pygame.Surface:
        """Scaling copies pixels as they are. Only a blit converts them to another format."""
        screen = self.screen
        if has_opaque_format(screen):
            return screen
        if self._resized.size != screen.size:
            self._resized = opaque_surface(screen.size)
        return self._resized


def _set_mode(size: tuple[int, int], flags: int) -> None:
    # Windows ignores the SDL_RENDER_VSYNC hint and must be asked outright, which it may refuse.
    if pygame.display.get_driver() == "windows":
        with suppress(pygame.error):
            pygame.display.set_mode(size, flags, vsync=1)
            return
    pygame.display.set_mode(size, flags)


def _drawing_size(window_size: tuple[int, int]) -> tuple[int, int]:
    """Integer scaling: enlarging by a fraction would double only some rows, and notch the text."""
    width, height = window_size
    factor = max(1, ceil(sqrt(width * height / MAX_PIXELS)))
    return max(MIN_SIZE[0], ceil(width / factor)), max(MIN_SIZE[1], ceil(height / factor))
