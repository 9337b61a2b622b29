"""On the grid: waiting for the start key, then three, two, one."""

import pygame

from game.input.devices import PAUSE_INPUTS, Command, InputEvent
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.race.racing import OnTrack, Racing
from game.scenes.race.session import RaceSession, SessionConfig
from game.ui.scene import Transition, replace
from game.view.hud.controls_card import CARD_WIDTH, draw_controls_card
from game.view.hud.hud import CORNER_HEIGHT, MARGIN, hud_canvas


class Countdown(OnTrack):
    def __init__(self, game: Game, plan: SessionConfig, at_once: bool = False) -> None:
        super().__init__(
            RaceSession(game, plan, restart=lambda: Countdown(game, plan, at_once=True))
        )
        if plan.autopilot or (at_once and not self.session.lacks_a_pad):
            self.session.race.start()

    def handle(self, input_event: InputEvent) -> Transition | None:
        is_confirm = (
            input_event.command is Command.CONFIRM and input_event.pressed not in PAUSE_INPUTS
        )
        is_boost = any(
            player_input.action_of(input_event) == "boost"
            for player_input in self.session.player_inputs
        )
        if is_confirm or is_boost or input_event.pressed == "mouse 1":
            self._start()
        return super().handle(input_event)

    def _start(self) -> None:
        if self.session.race.state is not RaceState.WAITING:
            return
        if self.session.lacks_a_pad:
            self.game.notify("A player has no gamepad. Plug one in, or press Esc to leave.")
        else:
            self.session.race.start()

    def step(self) -> Transition | None:
        self.session.step()
        return (
            replace(Racing(self.session)) if self.session.race.state is RaceState.RACING else None
        )

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        session = self.session
        if session.race.state is not RaceState.WAITING:
            return
        is_split, setup = len(session.player_inputs) > 1, session.plan.setup
        viewports = session.screen.viewports(surface.size)
        for player_input, car, viewport in zip(
            session.player_inputs, session.players, viewports, strict=False
        ):
            canvas = hud_canvas(surface.subsurface(viewport), is_split)
            # The card stands behind the car, so that it does not hide the road ahead.
            left = MARGIN if car.nose.x > 0 else canvas.width - CARD_WIDTH - MARGIN
            title = car.entrant.name if is_split else setup.course.level.name
            controls = player_input.summary(setup.tether, setup.weapons)
            draw_controls_card(canvas, title, controls, (left, CORNER_HEIGHT + 2 * MARGIN))
