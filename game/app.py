"""The main loop: read events, advance time, draw, and wait for the next frame."""

import gc
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter, sleep

import pygame

from game.scenes.game import Game
from game.scenes.stack import SceneStack
from game.translation import _
from game.ui.scene import Scene
from game.window import Window

IDLE_SECONDS = 0.1  # between looks at a scene in which nothing moves
KEY_REPEAT_DELAY_MS = 350  # before a held key first repeats
KEY_REPEAT_INTERVAL_MS = 60


class App:
    """The game in its window. `first_scenes` makes the scenes that it starts with, bottom first."""

    def __init__(
        self, first_scenes: Callable[[Game], list[Scene]], size: tuple[int, int] | None = None
    ) -> None:
        gc.freeze()  # the loaded code lasts, so the garbage collector need not pause over it
        self.game = Game()
        wants_full_screen = self.game.settings.full_screen and size is None
        self.window = Window(size, wants_full_screen)
        self.game.settings.full_screen = self.window.is_full_screen
        self.game.size = self.window.surface.size
        self.stack = SceneStack(self.game, first_scenes(self.game))
        self.is_hidden = False
        self._frames = 0
        self._input_modes: tuple[bool, bool, bool] | None = None

    def run(self) -> None:
        """The game loop. It ends when the last scene has closed, and saves on the way out."""
        last = perf_counter()  # when the last frame began
        due = last  # when the next should begin
        try:
            while self.stack.scenes:
                is_idle = self._frames > 0 and (self.is_hidden or self.stack.top.is_still)
                events = self.window.events(wait_seconds=IDLE_SECONDS if is_idle else 0.0)
                now = perf_counter()
                self.frame(events, now - last, is_idle)
                last = now
                # pygame's Clock counts whole milliseconds, which makes the pace uneven.
                due = max(due + 1 / self.window.frame_rate, now)
                sleep(max(0.0, due - perf_counter()))
        finally:
            self.game.close()
            pygame.quit()

    def frame(self, events: list[pygame.Event], seconds: float, is_idle: bool = False) -> None:
        """One turn of the loop. `seconds` have passed since the last."""
        game = self.game
        stack = self.stack
        had_notice = game.notice_seconds > 0
        self.update(events, seconds)
        if not stack.scenes or self.is_hidden:
            return
        stack.animate(seconds)
        self._set_input_modes(stack.top)
        self._follow_full_screen_setting()
        if events or had_notice or game.notice_seconds > 0 or not is_idle:
            stack.draw(self.window.surface)
            self.window.show()
        self._frames += 1
        if self._frames == 1:  # whatever is slow to start waits until there is a picture
            game.devices.pads.start()
            game.tidy_up()
        game.mixer.update(seconds)

    def update(self, events: list[pygame.Event], seconds: float) -> None:
        """The part of a frame that changes the game: input, and then the steps that are due."""
        self.game.size = self.window.surface.size
        if self.game.link is not None:
            self.game.link.poll()
        for event in events:
            self._watch_visibility(event)
            self.stack.handle(event)
        self.game.report_failed_saves()
        if not self.is_hidden:
            self.stack.advance(seconds)

    def _follow_full_screen_setting(self) -> None:
        settings = self.game.settings
        self.window.set_full_screen(settings.full_screen)
        if settings.full_screen and not self.window.is_full_screen:
            settings.full_screen = False
            self.game.notify(_("Full screen is not available on this display."))

    def _watch_visibility(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_hidden = True
            self.game.mixer.pause()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self.is_hidden = False
            self.game.mixer.resume()

    def _set_input_modes(self, scene: Scene) -> None:
        modes = scene.takes_text, scene.captures_mouse, scene.repeats_keys
        if modes != self._input_modes:
            self._input_modes = modes
            # Left on, text input opens an accent pop-up on some systems when a key is held.
            if scene.takes_text:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
            with suppress(pygame.error):  # some systems cannot capture the mouse
                pygame.mouse.set_relative_mode(scene.captures_mouse)
            if scene.repeats_keys:
                pygame.key.set_repeat(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS)
            else:
                pygame.key.set_repeat(0)
