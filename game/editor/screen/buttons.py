"""The editor's own small buttons, which show their shortcuts. Sizes are in design units."""

from dataclasses import dataclass

from game.editor.screen.marks import draw_badge
from game.editor.screen.shortcuts import Shortcut
from game.editor.screen.state import EditorState
from game.level.kinds import GATE, PACE, ROAD, WAYPOINT, Kind
from game.translation import _
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.widgets import Action, Button
from game.view.sprites import sprite_size

CORNER_CUT = 7
LABEL_SIZE = 17
LABEL_RISE = 8  # above the button's middle
CAPTION_SIZE = 13
CAPTION_DROP = 11  # below the button's middle
TEXT_MARGIN = 4  # on each side
ICON_SIZE = 28
ICON_RISE = 8
ICON_PAINT = "#7d84a6"
KIND_NAME_DROP = 15
KIND_NAME_MARGIN = 1
BADGE_ZOOM = 1.2
SAMPLE_BADGES = {ROAD: "", GATE: "1", WAYPOINT: "1", PACE: "30"}  # for the kinds with no sprite


def name_of(kind: Kind) -> str:
    return _(kind.title) if kind.title else kind.word


@dataclass(frozen=True)
class Entry:
    """A button before it has been given its place."""

    label: str
    shortcut: Shortcut
    action: Action
    width: float
    caption: str = ""  # under the label, if the shortcut's own caption is not enough
    is_on: bool = False  # it is the tool in use
    is_main: bool = False  # it is the one to try next


class ToolButton(Button):
    """A label with its shortcut underneath."""

    def __init__(self, area: Area, entry: Entry) -> None:
        super().__init__(area, entry.label, entry.action, entry.caption or entry.shortcut.caption)
        self.entry = entry

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        x, y = self.centre
        _left, _top, width, _height = self.area
        room = width - 2 * TEXT_MARGIN
        is_lit = _draw_plate(canvas, self.area, has_focus, self.entry.is_on, self.entry.is_main)
        colour = style.INK if is_lit else style.WHITE
        canvas.text(self.label, (x, y - LABEL_RISE), LABEL_SIZE, colour, "center", max_width=room)
        colour = style.INK if is_lit else style.CYAN
        at = (x, y + CAPTION_DROP)
        canvas.text(self.detail, at, CAPTION_SIZE, colour, "center", max_width=room)


class KindButton(Button):
    """One cell of the palette: a kind's picture and name. Pressing it starts placing that kind."""

    def __init__(self, area: Area, kind: Kind, state: EditorState) -> None:
        super().__init__(area, name_of(kind), lambda: state.choose_tool(kind))
        self.kind = kind
        self.is_on = state.tool is kind

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        x, y = self.centre
        _left, _top, width, _height = self.area
        is_lit = _draw_plate(canvas, self.area, has_focus, self.is_on)
        icon_at = (x, y - ICON_RISE)
        if self.kind.sprite:
            name = f"objects/{self.kind.sprite}"
            across, along = sprite_size(name)
            canvas.picture(name, icon_at, ICON_SIZE * min(1, along / across), ICON_PAINT)
        else:
            draw_badge(canvas, icon_at, self.kind, SAMPLE_BADGES[self.kind], zoom=BADGE_ZOOM)
        colour = style.INK if is_lit else style.WHITE
        at = (x, y + KIND_NAME_DROP)
        room = width - 2 * KIND_NAME_MARGIN
        canvas.text(self.label, at, CAPTION_SIZE, colour, "center", max_width=room)


def _draw_plate(
    canvas: Canvas, area: Area, has_focus: bool, is_on: bool, is_main: bool = False
) -> bool:
    """Tells whether the plate is a bright one, which needs dark text."""
    if has_focus:
        fill = style.GOLD
    elif is_on:
        fill = style.CYAN
    elif is_main:
        fill = style.GREEN
    else:
        fill = style.RAISED
    edge = style.WHITE if is_on else style.INK  # dark, to stand out from any ground
    canvas.plate(area, fill, edge, cut=CORNER_CUT)
    return fill != style.RAISED
