"""The window, and the surface that scenes draw on."""

import os

import pygame

from game.view.sprites import sprite, sprite_size

DEFAULT_SIZE = (1280, 720)
MOST_PIXELS = 1920 * 1080  # a larger window is drawn at this size and scaled up
LEAST_SIZE = (320, 180)  # and a smaller one at this size and scaled down
ICON_PIXELS = 64
DESKTOP_SHARE = 0.9  # the default window leaves room for a title bar on a small screen
INVISIBLE_DRIVERS = ("dummy", "offscreen")


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None, full_screen: bool) -> None:
        # SDL reads its hints from the environment, and ignores those that it cannot honour.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get(
            "SDL_VIDEODRIVER"
        ):
            raise NoDisplayError("there is no display")
        if pygame.display.get_driver() == "x11":
            # X11 takes plain pixels. Going by way of OpenGL costs several times the whole frame
            # on a machine with no graphics card, and over 100 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption("Dune Sling")
        pygame.display.set_icon(sprite("ui/icon", ICON_PIXELS / sprite_size("ui/icon")[0]))
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed_size = size or self._default_size()
        self._offscreen = pygame.Surface((1, 1))
        self.is_full_screen = not full_screen
        self.set_full_screen(full_screen)

    def _default_size(self) -> tuple[int, int]:
        if pygame.display.get_driver() in INVISIBLE_DRIVERS:
            return DEFAULT_SIZE
        room = min(
            self._desktop[0] / DEFAULT_SIZE[0], DESKTOP_SHARE * self._desktop[1] / DEFAULT_SIZE[1]
        )
        # Half of a very fine screen looks about as large as the whole default on an ordinary one.
        scale = min(room, max(1.0, room * 0.7))
        return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.is_full_screen:
            return
        self.is_full_screen = wanted
        if not wanted:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            return
        if pygame.display.get_surface() is not None:
            self._windowed_size = self.screen.size
        pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)

    @property
    def screen(self) -> pygame.Surface:
        """Asked for each time, since it changes as the window is resized."""
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    @property
    def surface(self) -> pygame.Surface:
        width, height = self.screen.size
        scale = min(1.0, (MOST_PIXELS / (width * height)) ** 0.5)
        size = max(LEAST_SIZE[0], round(width * scale)), max(LEAST_SIZE[1], round(height * scale))
        if size == (width, height):
            return self.screen
        if self._offscreen.size != size:
            self._offscreen = pygame.Surface(size)
        return self._offscreen

    def events(self, wait_seconds: float = 0.0) -> list[pygame.Event]:
        """With mouse positions in the surface's pixels. It sleeps until one comes, if asked to."""
        events = [pygame.event.wait(round(wait_seconds * 1000))] if wait_seconds else []
        events = [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
        (width, height), screen = self.surface.size, self.screen
        for event in events:
            if hasattr(event, "pos"):
                x, y = event.pos
                event.pos = x * width // screen.width, y * height // screen.height
        return events

    def show(self) -> None:
        surface, screen = self.surface, self.screen
        if surface is not screen:
            pygame.transform.scale(surface, screen.size, screen)
        pygame.display.flip()
