"""The race itself, until the players have finished."""

import pygame

from game.input.devices import PAUSE_INPUTS, Signal
from game.race.race import STEPS_PER_SECOND
from game.scenes.arrow_offer import offer_arrows
from game.scenes.outing import Outing
from game.scenes.pause import Pause
from game.scenes.scene import Change, Scene, push, replace

CELEBRATION_STEPS = 2 * STEPS_PER_SECOND


class OnTrack(Scene):
    """What the countdown and the race have in common."""

    repeats_keys = False

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing.game)
        self.outing = outing

    @property
    def captures_mouse(self) -> bool:
        return self.outing.screen.captures_mouse

    def enter(self) -> None:
        self.game.mixer.play_music(self.outing.race.course.level.theme)

    def leave(self) -> None:
        self.outing.screen.sound.stop()

    def handle(self, signal: Signal) -> Change | None:
        outing, kind = self.outing, signal.event.type
        if pad := outing.pad_unplugged_by(signal):
            return push(Pause(outing, unplugged=pad))
        has_looked_away = kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
        if signal.pressed in PAUSE_INPUTS or (has_looked_away and not outing.plan.autopilot):
            return push(Pause(outing))
        if outing.is_restart(signal):
            return replace(outing.restart())
        views = [camera.view for camera in outing.screen.cameras]
        outing.screen.handle(signal)
        if views != [camera.view for camera in outing.screen.cameras]:
            outing.remember_views()
        offer_arrows(outing, signal)
        return None

    def animate(self, seconds: float, blend: float) -> None:
        self.outing.screen.pan(seconds)
        self.outing.screen.animate(seconds, blend)

    def draw(self, surface: pygame.Surface) -> None:
        self.outing.screen.draw(surface)


class Racing(OnTrack):
    def __init__(self, outing: Outing) -> None:
        super().__init__(outing)
        self._celebrated = 0  # steps

    def step(self) -> Change | None:
        self.outing.step()
        self._celebrated += self.outing.players_are_done
        is_over = self._celebrated > CELEBRATION_STEPS
        return self.outing.plan.afterward(self.outing) if is_over else None
