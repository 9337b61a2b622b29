"""The screen of assists: help with driving for each player, and the size of things for all."""

from dataclasses import replace
from typing import Any

from game.drivers.assists import GAME_SPEEDS, STEERING_HELP, TETHER_STYLES, Assists
from game.scenes.explained_menu import FIRST_ROW, ExplainedMenu
from game.scenes.game import Game
from game.storage.settings import HUD_SIZES, MAX_PLAYERS, ZOOMS
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.racing.words import percent_text
from game.ui.widgets import Choice, field_choice, following, rows

VALUE_TITLES = {
    "off": N_("Off"),
    "light": N_("Light"),
    "strong": N_("Strong"),
    "hold": N_("Hold the key"),
    "toggle": N_("Tap on, tap off"),
    "auto": N_("Lets go by itself"),
}
SHARED_ROW = FIRST_ROW._replace(top=400)
SHARED_HEADING = (FIRST_ROW.left, 372)
RECORDS_PLATE = Box(left=320, top=530, width=640, height=76)
RECORDS_MARGINS = (-18, -12)


class AssistsMenu(ExplainedMenu):
    """It shows one player's assists at a time."""

    title = N_("Assists")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.player = 0
        settings = game.settings
        row = rows(*FIRST_ROW)
        self.add(
            self._assist(row(), _("Steering help"), "steering", list(STEERING_HELP)),
            _("Leans your steering toward the road ahead. Your own keys always win."),
        )
        self.add(
            self._assist(row(), _("Tether"), "tether", TETHER_STYLES),
            _("Letting go by itself gives a good release. Only you can make a perfect one."),
        )
        self.add(
            self._assist(row(), _("Game speed"), "speed", GAME_SPEEDS),
            _("Slows the whole race, and its clock. A shared screen runs at the slowest chosen."),
        )
        self.add(
            field_choice(row(), _("These are for"), self, "player", range(MAX_PLAYERS), _player),
            _("Each player has assists of their own. When you play alone, you are player 1."),
        )
        row = rows(*SHARED_ROW)
        self.add(
            field_choice(row(), _("HUD size"), settings, "hud_size", HUD_SIZES, percent_text),
            _("The size of the gauges, the map and the messages."),
        )
        self.add(
            field_choice(row(), _("Overhead zoom"), settings, "zoom", ZOOMS, percent_text),
            _("Zoom out to see bends sooner, or in for a larger car."),
        )
        self.add(self.back_button())

    @property
    def assists(self) -> Assists:
        return self.game.settings.assists[self.player]

    def _assist(self, area: Area, label: str, name: str, values: Any) -> Choice:
        def shown() -> str:
            value = getattr(self.assists, name)
            return _(VALUE_TITLES[value]) if value in VALUE_TITLES else percent_text(value)

        def step(way: int) -> None:
            value = following(values, getattr(self.assists, name), way)
            self.game.settings.assists[self.player] = replace(self.assists, **{name: value})

        return Choice(area, label, shown, step)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.heading(_("For everyone"), SHARED_HEADING, style.HEADING_SIZE)
        if self.assists.advantages:
            words = _(
                "Medals and trophies still count. They are marked “with help”, "
                "and never replace those won without."
            )
        else:
            words = _("With these choices, your records count as made without help.")
        canvas.plate(RECORDS_PLATE)
        colour = style.CYAN if self.assists.advantages else style.MUTED
        canvas.paragraph(words, RECORDS_PLATE.grown(*RECORDS_MARGINS), style.HINT_SIZE, colour)


def _player(index: int) -> str:
    return _("Player {number}").format(number=index + 1)
