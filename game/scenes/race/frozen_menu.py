"""A menu over a blurred picture of the race that it interrupts."""

from collections.abc import Callable

import pygame

from game.input.devices import InputEvent
from game.scenes.menu import Menu
from game.scenes.race.session import RaceSession
from game.ui.scene import Scene
from game.view.surfaces import opaque_surface

SHRINK = 4  # blurring a small copy is much quicker, and looks the same
BLUR_RADIUS = 2  # pixels of that copy
TINT = (104, 92, 136)
Restart = Callable[[], Scene]  # makes the scene for another go at the same race


class FrozenMenu(Menu):
    """The base of the pause menu and the results. The picture is taken once, as it opens."""

    shows_background_race = False

    def __init__(self, session: RaceSession, restart: Restart) -> None:
        super().__init__(session.game)
        self.session = session
        self.restart = restart
        picture = opaque_surface(self.game.size)
        session.view.draw(picture, with_hud=False)
        small = pygame.transform.scale(picture, [side // SHRINK + 1 for side in picture.size])
        self._small = pygame.transform.box_blur(small, BLUR_RADIUS)
        self._small.fill(TINT, special_flags=pygame.BLEND_RGB_MULT)

    def asks_to_restart(self, input_event: InputEvent) -> bool:
        """A menu key stays a menu key, even if it has been bound to restarting."""
        return input_event.command is None and self.session.is_pressed("restart", input_event)

    def draw_background(self, surface: pygame.Surface) -> None:
        pygame.transform.smoothscale(self._small, surface.size, surface)
