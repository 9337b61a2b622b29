"""What the menus for a quick race, a time trial and a cup have in common."""

from collections.abc import Callable
from functools import partial

from game.input.devices import InputEvent
from game.input.player_input import PlayerInput
from game.modes.matching import DIFFICULTIES
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.storage.settings import MAX_PLAYERS
from game.translation import N_, _
from game.tuning import HULLS
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.racing.cards import draw_car_card
from game.ui.racing.words import difficulty_note, difficulty_title, hull_title
from game.ui.scene import Transition
from game.ui.widgets import Button, Choice, field_choice, following

# The items run down the left. The preview and the car stand on the right.
START_BUTTON = Box(left=50, top=104, width=490, height=58)
FIRST_ROW = Box(left=50, top=170, width=490, height=40)
PREVIEW_PLATE = Box(left=560, top=104, width=670, height=394)
PREVIEW_HEADING = (582, 138)
MAX_HEADING_WIDTH = 630
CAR_CARD = Box(left=560, top=508, width=670, height=180)
NOTE_HEIGHT = 52
NOTE_MARGINS = (-14, -3)

KEYBOARD_LABELS = {  # by scheme
    "keyboard": N_("{player}: keyboard"),
    "left": N_("{player}: left keys"),
    "right": N_("{player}: right keys"),
}


class CarMenu(Menu):
    """A menu that chooses how many play, and a car for each."""

    def __init__(self, game: Game, people: int = 1) -> None:
        super().__init__(game)
        self.people = people
        self._car_choices: list[Button] = []
        self._difficulty_choice: Choice | None = None

    def enter(self) -> None:
        super().enter()
        self.lay_out()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.pad is not None:  # a pad that comes or goes changes who drives with what
            self.lay_out()
        return super().handle(input_event)

    def lay_out(self) -> None:
        """Makes the items afresh, since their number follows the number of players."""

    def difficulty_choice(self, area: Area) -> Choice:
        settings = self.game.settings
        self._difficulty_choice = field_choice(
            area, _("Difficulty"), settings, "difficulty", DIFFICULTIES, difficulty_title
        )
        return self._difficulty_choice

    def draw_difficulty_note(self, canvas: Canvas) -> None:
        """Under the last row, if the menu offers a difficulty."""
        if self._difficulty_choice in self.items:
            top = max(Box(*item.area).bottom for item in self.items) + style.GAP
            plate = FIRST_ROW._replace(top=top, height=NOTE_HEIGHT)
            canvas.plate(plate)
            words = difficulty_note(self.game.settings.difficulty)
            canvas.paragraph(words, plate.grown(*NOTE_MARGINS), style.NOTE_SIZE, style.CREAM)

    def weapons_choice(self, area: Area) -> Choice:
        return field_choice(area, _("Weapons"), self.game.settings, "weapons")

    def players_choice(self, area: Area) -> Choice:
        counts = range(1, MAX_PLAYERS + 1)
        return field_choice(area, _("Players"), self, "people", counts, str, changed=self.lay_out)

    def car_choices(self, row: Callable[[], Area]) -> list[Button]:
        """One for each player."""
        hulls = self.game.settings.hulls

        def step(player: int, way: int) -> None:
            hulls[player] = following(list(HULLS), hulls[player], way)

        def shown(player: int) -> str:
            return hull_title(hulls[player])

        self._car_choices = []
        for player, player_input in enumerate(self.game.player_inputs(self.people)):
            label = _("Car") if self.people == 1 else _device_label(player + 1, player_input)
            choice = Choice(row(), label, partial(shown, player), partial(step, player))
            self._car_choices.append(choice)
        return self._car_choices

    def draw_preview_plate(self, canvas: Canvas, heading: str) -> None:
        canvas.plate(PREVIEW_PLATE)
        canvas.heading(heading, PREVIEW_HEADING, size=34, max_width=MAX_HEADING_WIDTH)

    def draw_car(self, canvas: Canvas) -> None:
        """The car that is being chosen, or else the first player's."""
        player = self._car_choices.index(self.focused) if self.focused in self._car_choices else 0
        entrant = self.game.settings.local_players(self.people)[player]
        draw_car_card(canvas, CAR_CARD, entrant.hull, entrant.colour)


def _device_label(number: int, player_input: PlayerInput) -> str:
    if player_input.keys:
        label = _(KEYBOARD_LABELS[player_input.keys])
    elif player_input.pads[0].instance is None:
        label = _("{player}: needs a pad")
    else:
        label = _("{player}: gamepad")
    return label.format(player=number)
