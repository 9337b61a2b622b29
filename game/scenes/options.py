"""The options screen."""

from game.input.labels import full_screen_keys
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.rebinding import ControlsMenu
from game.storage.settings import FULL_VOLUME, SPEED_UNITS
from game.translation import N_, _
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.scene import push
from game.ui.widgets import Button, Choice, field_choice, rows
from game.ui.words import unit_title

FIRST_ROW = Box(left=320, top=110, width=640, height=48)
EXPLANATION_CENTRE = (640, 650)


class Options(Menu):
    """Each item edits one setting. The one in focus may be explained at the foot of the screen."""

    title = N_("Options")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._explanations: dict[Button, str] = {}
        settings = game.settings
        row = rows(*FIRST_ROW)
        self._add(
            Button(row(), _("Controls…"), lambda: push(ControlsMenu(game))),
            _("Give any action another key or button, or let the arrow keys drive."),
        )
        self._add(
            field_choice(row(), _("Auto-thrust"), settings, "auto_thrust"),
            _("The car thrusts unless you brake. Handy if your keyboard drops a third key."),
        )
        self._add(self._volume(row(), _("Sound volume"), "effects_volume"))
        self._add(self._volume(row(), _("Music volume"), "music_volume"))
        self._add(
            field_choice(row(), _("Camera shake"), settings, "shake"),
            _("Explosions shake the view."),
        )
        self._add(
            field_choice(row(), _("Flashes"), settings, "flashes"),
            _("Explosions and hits light up the screen."),
        )
        self._add(field_choice(row(), _("Gamepad rumble"), settings, "rumble"))
        self._add(
            field_choice(row(), _("Speed in"), settings, "units", list(SPEED_UNITS), unit_title)
        )
        self._add(
            field_choice(row(), _("Full screen"), settings, "full_screen"),
            _("{keys} does this on any screen.").format(keys=full_screen_keys()),
        )
        self._add(self.back_button())

    def _add(self, item: Button, explanation: str = "") -> None:
        self.items.append(item)
        self._explanations[item] = explanation

    def _volume(self, area: Area, label: str, name: str) -> Choice:
        """It stops at its ends, so that turning it down never jumps to full."""
        settings = self.game.settings

        def shown() -> str:
            percent = round(100 * getattr(settings, name) / FULL_VOLUME)
            return _("{percent}%").format(percent=percent)

        def step(way: int) -> None:
            volume = getattr(settings, name) + way
            if 0 <= volume <= FULL_VOLUME:
                setattr(settings, name, volume)
                self.game.apply_volumes()

        return Choice(area, label, shown, step)

    def leave(self) -> None:
        self.game.save()

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self._explanations[self.focused], EXPLANATION_CENTRE, size=21, anchor="center")
