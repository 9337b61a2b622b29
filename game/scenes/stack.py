"""The stack of scenes. It hands events and time to the one on top."""

from pathlib import Path

import pygame

from game.input.devices import FULL_SCREEN_INPUT
from game.scenes.game import Game
from game.scenes.launching import open_file
from game.scenes.scene import Change, Scene, pop
from game.tuning import STEP_SECONDS
from game.view import style
from game.view.canvas import Canvas

LONGEST_FRAME = 0.1  # seconds: after a longer stall the game slows down instead of leaping ahead
ROUNDING = 1e-9  # seconds
NOTICE_TOP = 488  # design units: above the buttons and status lines at the foot of every screen


class SceneStack:
    def __init__(self, game: Game, scenes: list[Scene]) -> None:
        self.game, self.scenes = game, scenes
        self._unspent = 0.0  # seconds that have passed but not yet been stepped
        self.top.enter()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def handle(self, event: pygame.Event) -> None:
        """Quitting is put to each scene in turn, since the editor may have unsaved work."""
        signal = self.game.devices.read(event)
        if signal.pressed:
            self.game.dismiss_notice()
        if signal.pressed == FULL_SCREEN_INPUT:
            self.game.settings.full_screen = not self.game.settings.full_screen
        elif self.scenes:
            change = self.top.handle(signal)
            if change is None and event.type == pygame.DROPFILE:
                change = open_file(self.game, Path(event.file))
            elif change is None and event.type == pygame.QUIT:
                self._apply(pop())
                self.handle(event)
            self._apply(change)

    def advance(self, seconds: float) -> None:
        """Turns the time that a frame took into fixed steps, so any frame rate gives one race."""
        self.game.notice_seconds -= seconds
        seconds = min(seconds, LONGEST_FRAME)
        self._unspent += seconds
        while self.scenes and self._unspent >= STEP_SECONDS - ROUNDING:
            self._unspent -= STEP_SECONDS
            self._apply(self.top.step())
            self.game.devices.tapped.clear()
        if self.scenes:
            self.top.animate(seconds, max(0.0, self._unspent) / STEP_SECONDS)

    def draw(self, surface: pygame.Surface) -> None:
        self.top.draw(surface)
        if self.game.notice_seconds > 0:
            canvas = Canvas(surface)
            canvas.plate((190, NOTICE_TOP, 900, 92), style.RAISED, style.ORANGE)
            canvas.paragraph(self.game.notice, (210, NOTICE_TOP + 8, 860, 78), 19, style.WHITE)

    def _apply(self, change: Change | None) -> None:
        if change is None or change == Change():
            return
        self.top.leave()
        del self.scenes[max(0, len(self.scenes) - change.removed) :]
        if change.added is not None:
            self.scenes.append(change.added)
        if self.scenes:
            self.top.enter()
