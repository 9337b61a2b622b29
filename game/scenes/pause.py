"""The pause menu."""

from game.input.devices import Signal
from game.input.pads import Pad
from game.scenes.frozen_menu import FrozenMenu
from game.scenes.options import Options
from game.scenes.outing import Outing
from game.scenes.scene import Change, pop, push, replace
from game.scenes.widgets import Button, field_choice, rows
from game.view import style
from game.view.canvas import Canvas
from game.view.hud.controls_card import draw_controls_card

WITH_THE_RACE = 2  # scenes: this one and the one that it covers


class Pause(FrozenMenu):
    def __init__(self, outing: Outing, unplugged: Pad | None = None) -> None:
        super().__init__(outing)
        self.unplugged = [unplugged] if unplugged else []
        self.player = 0  # whose controls are shown
        row = rows(270, 270, 340, 52, 10)
        self.items = [
            Button(row(), "Resume", pop),
            Button(row(), "Restart", self._restart),
            Button(row(), "Options", lambda: push(Options(self.game))),
            Button(row(), "Leave the race", lambda: pop(WITH_THE_RACE)),
        ]
        if (people := len(outing.seats)) > 1:
            self.items.append(
                field_choice(row(), "Controls", self, "player", range(people), self._name_of)
            )

    def _name_of(self, player: int) -> str:
        return self.outing.players[player].entrant.name

    @property
    def is_still(self) -> bool:
        return True

    def enter(self) -> None:
        self.game.mixer.play_music(None)
        self.outing.screen.follow_options()
        self.outing.screen.warm_up()  # the race behind the options has had the memory meanwhile

    def handle(self, signal: Signal) -> Change | None:
        if pad := self.outing.pad_unplugged_by(signal):
            self.unplugged.append(pad)
        if self.unplugged and all(pad.instance is not None for pad in self.unplugged):
            return pop()
        if self.asks_to_restart(signal):
            return self._restart()
        return super().handle(signal)

    def _restart(self) -> Change:
        return replace(self.outing.restart(), WITH_THE_RACE)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.heading("Paused", (270, 210), 64)
        setup = self.outing.plan.setup
        controls = self.outing.seats[self.player].summary(setup.tether, setup.weapons)
        draw_controls_card(canvas, "Controls", controls, (660, 170))
        if self.unplugged:
            words = "A gamepad was unplugged. Plug it in to carry on."
            canvas.text(words, (640, 620), 26, style.ORANGE, "center")
