"""On the grid: waiting for the start key, then three, two, one."""

import pygame

from game.input.devices import PAUSE_INPUTS, Command, Signal
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.outing import Outing, Plan
from game.scenes.racing import OnTrack, Racing
from game.scenes.scene import Change, replace
from game.view.hud.controls_card import CARD_WIDTH, draw_controls_card
from game.view.hud.hud import CORNER_HEIGHT, MARGIN, hud_canvas


class Countdown(OnTrack):
    def __init__(self, game: Game, plan: Plan, at_once: bool = False) -> None:
        super().__init__(Outing(game, plan, restart=lambda: Countdown(game, plan, at_once=True)))
        if plan.autopilot or (at_once and not self.outing.lacks_a_pad):
            self.outing.race.start()

    def handle(self, signal: Signal) -> Change | None:
        is_confirm = signal.command is Command.CONFIRM and signal.pressed not in PAUSE_INPUTS
        is_boost = any(seat.action_of(signal) == "boost" for seat in self.outing.seats)
        if is_confirm or is_boost or signal.pressed == "mouse 1":
            self._start()
        return super().handle(signal)

    def _start(self) -> None:
        if self.outing.race.state is not RaceState.WAITING:
            return
        if self.outing.lacks_a_pad:
            self.game.notify("A player has no gamepad. Plug one in, or press Esc to leave.")
        else:
            self.outing.race.start()

    def step(self) -> Change | None:
        self.outing.step()
        return replace(Racing(self.outing)) if self.outing.race.state is RaceState.RACING else None

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        outing = self.outing
        if outing.race.state is not RaceState.WAITING:
            return
        is_split, setup = len(outing.seats) > 1, outing.plan.setup
        viewports = outing.screen.viewports(surface.size)
        for seat, car, viewport in zip(outing.seats, outing.players, viewports, strict=False):
            canvas = hud_canvas(surface.subsurface(viewport), is_split)
            # The card stands behind the car, so that it does not hide the road ahead.
            left = MARGIN if car.nose.x > 0 else canvas.width - CARD_WIDTH - MARGIN
            title = car.entrant.name if is_split else setup.course.level.name
            controls = seat.summary(setup.tether, setup.weapons)
            draw_controls_card(canvas, title, controls, (left, CORNER_HEIGHT + 2 * MARGIN))
