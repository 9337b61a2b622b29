"""A menu over a blurred picture of the race that it interrupts."""

from collections.abc import Callable

import pygame

from game.input.devices import InputEvent
from game.scenes.menu import Menu
from game.scenes.race.session import RaceSession
from game.ui.scene import Scene

SHRINK = 4  # blurring a small copy is much quicker, and looks the same
BLUR_RADIUS = 2  # pixels of that copy
TINT = (104, 92, 136)
Restart = Callable[[], Scene]  # makes the scene for another go at the same race


class FrozenMenu(Menu):
    """The base of the pause menu and the results. Its first frame takes the picture."""

    shows_background_race = False

    def __init__(self, session: RaceSession, restart: Restart) -> None:
        super().__init__(session.game)
        self.session = session
        self.restart = restart
        self._small: pygame.Surface | None = None

    def asks_to_restart(self, input_event: InputEvent) -> bool:
        """A menu key stays a menu key, even if it has been bound to restarting."""
        return input_event.command is None and self.session.is_pressed("restart", input_event)

    def draw_background(self, surface: pygame.Surface) -> None:
        if self._small is None:
            self.session.view.draw(surface, with_hud=False)
            small = pygame.transform.scale(surface, [side // SHRINK + 1 for side in surface.size])
            self._small = pygame.transform.box_blur(small, BLUR_RADIUS)
            self._small.fill(TINT, special_flags=pygame.BLEND_RGB_MULT)
        pygame.transform.smoothscale(self._small, surface.size, surface)
