"""On the grid: waiting for the start key, then three, two, one."""

import pygame

from game.input.devices import PAUSE_INPUTS, Command, Signal
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.outing import Outing, Plan
from game.scenes.racing import OnTrack, Racing
from game.scenes.scene import Change, replace
from game.view.canvas import Canvas
from game.view.hud.controls_card import draw_controls_card
from game.view.hud.hud import SPLIT_SIZE


class Countdown(OnTrack):
    def __init__(self, game: Game, plan: Plan, at_once: bool = False) -> None:
        super().__init__(Outing(game, plan, restart=lambda: Countdown(game, plan, at_once=True)))
        if at_once or plan.autopilot:
            self.outing.race.start()

    def handle(self, signal: Signal) -> Change | None:
        is_confirm = signal.command is Command.CONFIRM and signal.pressed not in PAUSE_INPUTS
        is_boost = any(seat.action_of(signal) == "boost" for seat in self.outing.seats)
        if is_confirm or is_boost or signal.pressed == "mouse 1":
            self.outing.race.start()
        return super().handle(signal)

    def step(self) -> Change | None:
        self.outing.step()
        return replace(Racing(self.outing)) if self.outing.race.state is RaceState.RACING else None

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        outing = self.outing
        if outing.race.state is not RaceState.WAITING:
            return
        viewports = outing.screen.viewports(surface.size)
        for seat, camera, viewport in zip(
            outing.seats, outing.screen.cameras, viewports, strict=False
        ):
            view = surface.subsurface(viewport)
            canvas = Canvas(
                view, SPLIT_SIZE if len(outing.seats) > 1 else (1280, 720), centred=False
            )
            title = (
                outing.race.course.level.name if len(outing.seats) == 1 else camera.car.entrant.name
            )
            draw_controls_card(
                canvas, title, seat.summary(outing.plan.setup.tether, outing.plan.setup.weapons)
            )
