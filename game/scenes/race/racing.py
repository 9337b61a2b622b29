"""The race itself, until the players have finished."""

import pygame

from game.input.devices import PAUSE_INPUTS, InputEvent
from game.race.race import STEPS_PER_SECOND
from game.scenes.race.arrow_offer import offer_arrows
from game.scenes.race.pause import Pause
from game.scenes.race.session import RaceSession
from game.ui.scene import Scene, Transition, push, replace

CELEBRATION_STEPS = 2 * STEPS_PER_SECOND


class OnTrack(Scene):
    """What the countdown and the race have in common."""

    repeats_keys = False

    def __init__(self, session: RaceSession) -> None:
        super().__init__(session.game)
        self.session = session

    @property
    def captures_mouse(self) -> bool:
        return self.session.screen.captures_mouse

    def enter(self) -> None:
        self.game.mixer.play_music(self.session.race.course.level.theme)

    def leave(self) -> None:
        self.session.screen.sound.stop()

    def handle(self, input_event: InputEvent) -> Transition | None:
        session, kind = self.session, input_event.event.type
        if pad := session.pad_unplugged_by(input_event):
            return push(Pause(session, unplugged=pad))
        has_looked_away = kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
        if input_event.pressed in PAUSE_INPUTS or (has_looked_away and not session.plan.autopilot):
            return push(Pause(session))
        if session.is_restart(input_event):
            return replace(session.restart())
        views = [camera.view for camera in session.screen.cameras]
        session.screen.handle(input_event)
        if views != [camera.view for camera in session.screen.cameras]:
            session.remember_views()
        offer_arrows(session, input_event)
        return None

    def animate(self, seconds: float, blend: float) -> None:
        self.session.screen.pan(seconds)
        self.session.screen.animate(seconds, blend)

    def draw(self, surface: pygame.Surface) -> None:
        self.session.screen.draw(surface)


class Racing(OnTrack):
    def __init__(self, session: RaceSession) -> None:
        super().__init__(session)
        self._celebrated = 0  # steps

    def step(self) -> Transition | None:
        self.session.step()
        self._celebrated += self.session.players_are_done
        is_over = self._celebrated > CELEBRATION_STEPS
        return self.session.plan.afterward(self.session) if is_over else None
