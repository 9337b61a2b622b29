"""The options screen."""

from game.input.labels import FULL_SCREEN_KEYS
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.rebinding import ControlsMenu
from game.storage.settings import FULL_VOLUME, SPEED_UNITS
from game.ui.canvas import Area, Canvas
from game.ui.scene import push
from game.ui.widgets import Button, Choice, field_choice, rows

EXPLANATIONS = {
    "Controls…": "Give any action another key or button, or let the arrow keys drive.",
    "Auto-thrust": "The car thrusts unless you brake. Handy if your keyboard drops a third key.",
    "Camera shake": "Explosions shake the view.",
    "Flashes": "Explosions and hits light up the screen.",
    "Full screen": f"{FULL_SCREEN_KEYS} does this on any screen.",
}


class Options(Menu):
    title = "Options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        settings, row = game.settings, rows(320, 110, 640, 48, 8)
        self.items = [
            Button(row(), "Controls…", lambda: push(ControlsMenu(game))),
            field_choice(row(), "Auto-thrust", settings, "auto_thrust"),
            self._volume(row(), "Sound volume", "effects_volume"),
            self._volume(row(), "Music volume", "music_volume"),
            field_choice(row(), "Camera shake", settings, "shake"),
            field_choice(row(), "Flashes", settings, "flashes"),
            field_choice(row(), "Gamepad rumble", settings, "rumble"),
            field_choice(row(), "Speed in", settings, "units", list(SPEED_UNITS), str),
            field_choice(row(), "Full screen", settings, "full_screen"),
            self.back_button(),
        ]

    def _volume(self, area: Area, label: str, name: str) -> Choice:
        """It stops at its ends, so that turning it down never jumps to full."""
        settings = self.game.settings

        def step(way: int) -> None:
            setattr(settings, name, min(FULL_VOLUME, max(0, getattr(settings, name) + way)))
            self.game.apply_volumes()

        return Choice(area, label, lambda: f"{getattr(settings, name) / FULL_VOLUME:.0%}", step)

    def leave(self) -> None:
        self.game.save()

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(EXPLANATIONS.get(self.focused.label, ""), (640, 650), 21, anchor="center")
