"""The editor's own small buttons, which show their shortcuts."""

import re

from game.editor.screen.marks import draw_badge
from game.editor.screen.state import EditorState
from game.level.kinds import GATE, PACE, ROAD, WAYPOINT, Kind
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.widgets import Button
from game.view.sprites import sprite_size

SHORT_NAMES = {
    "Checkpoint": "Gate",
    "Road": "Road dot",
    "Start": "Grid slot",
    "IsleCorner": "Big isle",
    "SunkenTank": "Low tank",
    "Tribune": "Tower",
    "Interstellar": "Spaceship",
}
BADGE_WORDS = {ROAD: "", GATE: "1", WAYPOINT: "1", PACE: "30"}
ICON_SIZE = 30  # design units


def name_of(kind: Kind) -> str:
    return SHORT_NAMES.get(kind.word) or re.sub("(?<=.)(?=[A-Z])", " ", kind.word).capitalize()


class ToolButton(Button):
    """Its `detail` is its shortcut."""

    is_on = False  # it is the tool in hand
    is_main = False  # it is the one to try next
    caption = ""  # before the shortcut

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        (x, y), room = self.centre, self.area[2] - 8
        colour, key_colour = self._draw_plate(canvas, has_focus)
        canvas.text(
            self.label, (x, y - 8 * bool(self.detail)), 17, colour, "center", max_width=room
        )
        canvas.text(
            self.caption + self.detail, (x, y + 11), 13, key_colour, "center", max_width=room
        )

    def _draw_plate(self, canvas: Canvas, has_focus: bool) -> tuple[str, str]:
        """Gives the colours for its label and its shortcut."""
        edge = style.WHITE if self.is_on else style.INK  # dark, to stand out from any ground
        lit = style.GOLD if has_focus else style.CYAN if self.is_on else style.GREEN * self.is_main
        canvas.plate(self.area, lit or style.RAISED, edge, cut=7)
        return (style.INK, style.INK) if lit else (style.WHITE, style.CYAN)


class KindButton(ToolButton):
    def __init__(self, area: Area, kind: Kind, state: EditorState) -> None:
        super().__init__(area, name_of(kind), lambda: state.take(kind))
        self.kind, self.is_on = kind, state.tool is kind

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        (x, y), colour = self.centre, self._draw_plate(canvas, has_focus)[0]
        if self.kind.sprite:
            name = f"objects/{self.kind.sprite}"
            width, length = sprite_size(name)
            canvas.picture(name, (x, y - 9), ICON_SIZE * min(1, length / width), "#7d84a6")
        else:
            draw_badge(canvas, (x, y - 9), self.kind, BADGE_WORDS[self.kind], zoom=1.2)
        canvas.text(self.label, (x, y + 17), 13, colour, "center", max_width=self.area[2] - 2)
