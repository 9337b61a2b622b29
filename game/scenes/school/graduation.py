"""The end of the school: a trophy, a reminder of the three controls, and the way on."""

from collections.abc import Callable
from typing import NamedTuple

from game.input.devices import InputEvent
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.translation import _
from game.tuning import STEP_SECONDS
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.celebration import draw_confetti, hover_height
from game.ui.scene import Scene, Transition, pop, replace
from game.ui.widgets import Button
from game.view.hud.controls_card import draw_controls_card

GUARD_SECONDS = 0.8  # so that a key meant for the last lesson does not dismiss this

HEADING_CENTRE = (640, 96)
SUBHEADING_CENTRE = (640, 160)
TROPHY_CENTRE = (440, 350)
TROPHY_HEIGHT = 250
CONTROLS_CORNER = (640, 240)
ONWARD_BUTTON = Box(left=440, top=530, width=400, height=64)
TITLE_BUTTON = Box(left=440, top=604, width=400, height=44)


class Onward(NamedTuple):
    """The page that the school leads on to."""

    label: str  # translated when it is shown
    make_scene: Callable[[Game], Scene]


class Graduation(Menu):
    """Takes the place of the last lesson."""

    def __init__(self, game: Game, onward: Onward) -> None:
        super().__init__(game)
        self._seconds = 0.0
        label = _("Next: {page}").format(page=_(onward.label))
        self.items = [
            Button(ONWARD_BUTTON, label, lambda: replace(onward.make_scene(game))),
            Button(TITLE_BUTTON, _("Main menu"), pop),
        ]

    def enter(self) -> None:
        super().enter()
        self.game.mixer.play("trophy")

    def handle(self, input_event: InputEvent) -> Transition | None:
        return super().handle(input_event) if self._seconds > GUARD_SECONDS else None

    def step(self) -> Transition | None:
        self._seconds += STEP_SECONDS
        return super().step()

    def draw_page(self, canvas: Canvas) -> None:
        draw_confetti(canvas, self._seconds)
        room = style.PAGE.width
        canvas.heading(_("You are a slinger!"), HEADING_CENTRE, 76, style.GOLD, "center", room)
        words = _("Drive, boost and tether: that is all that a race needs.")
        canvas.text(words, SUBHEADING_CENTRE, style.HEADING_SIZE, anchor="center", max_width=room)
        x, y = TROPHY_CENTRE
        at = (x, y - hover_height(self._seconds, delay=0.0))
        canvas.picture("ui/trophy", at, TROPHY_HEIGHT, style.GOLD)
        main, _minor = self.game.player_inputs(1)[0].summary()
        draw_controls_card(canvas, _("Controls"), main, [], CONTROLS_CORNER)
