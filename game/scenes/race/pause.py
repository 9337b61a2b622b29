"""The pause menu."""

from game.input.devices import InputEvent
from game.input.pads import Pad
from game.scenes.options import Options
from game.scenes.race.frozen_menu import FrozenMenu, Restart
from game.scenes.race.session import RaceSession
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.words import driver_name
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Button, field_choice, rows
from game.view.hud.controls_card import draw_controls_card

WITH_THE_RACE = 2  # scenes: this one and the one that it covers
HEADING_LEFT = (270, 210)
FIRST_BUTTON = Box(left=270, top=270, width=340, height=52)
CONTROLS_CORNER = (660, 170)
WARNING_CENTRE = (640, 620)


class Pause(FrozenMenu):
    """Lies over the race. It also opens when a pad is unplugged, and closes when that is back."""

    def __init__(
        self, session: RaceSession, restart: Restart, unplugged: Pad | None = None
    ) -> None:
        super().__init__(session, restart)
        self.unplugged = [unplugged] if unplugged else []
        self.player = 0  # whose controls are shown

    def _lay_out(self) -> None:
        row = rows(*FIRST_BUTTON, gap=10)
        self.items = [
            Button(row(), _("Resume"), pop),
            Button(row(), _("Restart"), self._restart),
            Button(row(), _("Options"), lambda: push(Options(self.game))),
            Button(row(), _("Leave the race"), lambda: pop(WITH_THE_RACE)),
        ]
        if (people := len(self.session.player_inputs)) > 1:
            self.items.append(
                field_choice(row(), _("Controls"), self, "player", range(people), self._name_of)
            )

    def _name_of(self, player: int) -> str:
        return driver_name(self.session.players[player].entrant)

    @property
    def is_still(self) -> bool:
        return True

    def enter(self) -> None:
        self._lay_out()  # each time, since the options may have changed the language
        self.game.mixer.play_music(None)
        self.session.view.follow_options()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if pad := self.session.pad_unplugged_by(input_event):
            self.unplugged.append(pad)
        if self.unplugged and all(pad.instance is not None for pad in self.unplugged):
            return pop()
        if self.asks_to_restart(input_event):
            return self._restart()
        return super().handle(input_event)

    def _restart(self) -> Transition:
        return replace(self.restart(), WITH_THE_RACE)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.heading(_("Paused"), HEADING_LEFT, size=64, max_width=FIRST_BUTTON.width)
        setup = self.session.config.setup
        controls = self.session.player_inputs[self.player].summary(setup.tether, setup.weapons)
        draw_controls_card(canvas, _("Controls"), *controls, CONTROLS_CORNER)
        if self.unplugged:
            words = _("A gamepad was unplugged. Plug it in to carry on.")
            canvas.text(words, WARNING_CENTRE, size=26, colour=style.ORANGE, anchor="center")
