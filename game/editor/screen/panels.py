"""Where everything stands round the map. Sizes are in design units.

+-----------------------------------+
| bar                               |
+---------+-------------------------+
|         | selection               |
| palette |          map            |
|         |                    zoom |
|         +-------------------------+
|         | status                  |
+---------+-------------------------+
"""

from functools import partial
from math import ceil

import pygame

from game.editor.model.checking import Findings
from game.editor.model.edits import ORDERED_KINDS
from game.editor.screen import status
from game.editor.screen.buttons import CORNER_CUT, Entry, KindButton, ToolButton, name_of
from game.editor.screen.shortcuts import Shortcut
from game.editor.screen.state import EditorState, Tool
from game.level.kinds import GATE, KINDS, Quantity
from game.level.level import Placed
from game.translation import N_, _
from game.ui import style
from game.ui.canvas import Area, Canvas, Point, to_design
from game.ui.widgets import Button
from game.view.surfaces import opaque_surface

GAP = 6
BAR_HEIGHT = 56
BUTTON_HEIGHT = 44
STATUS_HEIGHT = 58
PALETTE_COLUMNS = 3
CELL_WIDTH = 70
MAX_CELL_HEIGHT = 61
PALETTE_WIDTH = PALETTE_COLUMNS * (CELL_WIDTH + GAP) + GAP
TAG_WIDTH = 126  # of the plate that names the selection
TAG_INSET = 12

# The labels for less and for more, and how the value is shown.
ADJUSTMENTS = {
    Quantity.ROTATION: (N_("Turn left"), N_("Turn right"), N_("{value:g}°")),
    Quantity.WIDTH: (N_("Narrower"), N_("Wider"), N_("{value:g} wide")),
    Quantity.SPEED: (N_("Slower"), N_("Faster"), N_("{value:g} u/s")),
    Quantity.RADIUS: (N_("Smaller"), N_("Larger"), N_("Radius {value:g}")),
}


class Panels:
    """The buttons and the status line, for one size of window.

    They keep to the window's edges, which on a wide one lie outside the usual design area.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._canvas = canvas = Canvas(opaque_surface(size))
        self._shown: object = None  # what is drawn on that canvas now
        spare_x, spare_y = canvas.origin
        self.left, self.top = -spare_x, -spare_y
        self.right, self.bottom = canvas.width + spare_x, canvas.height + spare_y
        left, top = self.left + PALETTE_WIDTH, self.top + BAR_HEIGHT
        self.map_area: Area = (left, top, self.right - left, self.bottom - STATUS_HEIGHT - top)
        self.map_box = canvas.rectangle(self.map_area)  # in pixels
        self.fixed: list[Button] = []  # the buttons round the map
        self.floating: list[Button] = []  # and those on top of it

    def lay_out(
        self, state: EditorState, bar_left: list[Entry], bar_right: list[Entry], zoom: list[Entry]
    ) -> None:
        self.fixed = [
            *_row(self.left + GAP, self.top + GAP, bar_left),
            *_row(self.right - _width_of(bar_right), self.top + GAP, bar_right),
            *self._tools(state),
            *self._palette(state),
        ]
        left, top, _width, height = self.map_area
        self.floating = [
            *_row(self.right - _width_of(zoom), top + height - BUTTON_HEIGHT - GAP, zoom),
            *_row(left + TAG_WIDTH + 2 * GAP, top + GAP, _selection_entries(state)),
        ]

    def is_on_map(self, pixel: Point) -> bool:
        point = to_design(pixel, self.size)
        is_on_button = any(button.contains(point) for button in self.floating)
        return bool(self.map_box.collidepoint(pixel)) and not is_on_button

    def draw_round_map(
        self,
        surface: pygame.Surface,
        state: EditorState,
        findings: Findings | None,
        focused: Button | None,
    ) -> None:
        """This has dozens of buttons and seldom changes, so it is kept as a picture."""
        canvas = self._canvas
        if self._shown != (self.fixed, focused, findings):
            self._shown = (self.fixed, focused, findings)
            canvas.surface.fill(style.INK)
            for button in self.fixed:
                button.draw(canvas, button is focused)
            left, top, width, height = self.map_area
            status.draw_status(canvas, (left, top + height, width, STATUS_HEIGHT), state, findings)
        surface.blit(canvas.surface)

    def draw_over_map(self, canvas: Canvas, state: EditorState, focused: Button | None) -> None:
        if state.selection:
            self._draw_tag(canvas, state.selection)
        if state.tool is Tool.DRAW and not (state.document.objects or state.stroke):
            left, top, width, height = self.map_area
            status.draw_invitation(canvas, (left + width / 2, top + height / 2))
        for button in self.floating:
            button.draw(canvas, button is focused)

    def _draw_tag(self, canvas: Canvas, placed: Placed) -> None:
        left, top, _width, _height = self.map_area
        canvas.plate((left + GAP, top + GAP, TAG_WIDTH, BUTTON_HEIGHT), cut=CORNER_CUT)
        _less, _more, pattern = ADJUSTMENTS[placed.kind.fourth_field]
        value = _(pattern).format(value=round(placed.value, 1))
        x = left + GAP + TAG_INSET
        name_y = top + 20
        value_y = top + 39
        room = TAG_WIDTH - TAG_INSET - GAP
        canvas.text(name_of(placed.kind), (x, name_y), size=17, colour=style.GOLD, max_width=room)
        canvas.text(value, (x, value_y), size=14, max_width=room)

    def _tools(self, state: EditorState) -> list[ToolButton]:
        width = (PALETTE_WIDTH - 3 * GAP) / 2
        entries = [
            Entry(label, key, partial(state.choose_tool, tool), width, is_on=state.tool is tool)
            for label, key, tool in (
                (_("Move"), Shortcut.MOVE_TOOL, Tool.MOVE),
                (_("Draw road"), Shortcut.DRAW_TOOL, Tool.DRAW),
            )
        ]
        return _row(self.left + GAP, self.top + BAR_HEIGHT, entries)

    def _palette(self, state: EditorState) -> list[KindButton]:
        """The cells get shorter if there are too many kinds to fit."""
        top = self.top + BAR_HEIGHT + BUTTON_HEIGHT + 2 * GAP
        rows = ceil(len(KINDS) / PALETTE_COLUMNS)
        pitch = min(MAX_CELL_HEIGHT + GAP, (self.bottom - top) / rows)
        buttons = []
        for index, kind in enumerate(KINDS):
            row, column = divmod(index, PALETTE_COLUMNS)
            left = self.left + GAP + column * (CELL_WIDTH + GAP)
            area = (left, top + row * pitch, CELL_WIDTH, pitch - GAP)
            buttons.append(KindButton(area, kind, state))
        return buttons


def _selection_entries(state: EditorState) -> list[Entry]:
    if state.selection is None:
        return []
    kind = state.selection.kind
    less, more, _pattern = ADJUSTMENTS[kind.fourth_field]
    entries = [
        Entry(_(less), Shortcut.DECREASE, partial(state.adjust, -1), width=92),
        Entry(_(more), Shortcut.INCREASE, partial(state.adjust, 1), width=92),
        Entry(_("Duplicate"), Shortcut.DUPLICATE, state.duplicate, width=92),
        Entry(_("Delete"), Shortcut.DELETE, state.delete, width=76),
    ]
    if kind in ORDERED_KINDS:
        entries.append(Entry(_("Earlier"), Shortcut.EARLIER, partial(state.reorder, -1), width=76))
        entries.append(Entry(_("Later"), Shortcut.LATER, partial(state.reorder, 1), width=76))
    if kind is GATE:
        entries.append(Entry(_("Make finish"), Shortcut.MAKE_FINISH, state.make_finish, width=108))
    return entries


def _width_of(entries: list[Entry]) -> float:
    return sum(entry.width + GAP for entry in entries)


def _row(left: float, top: float, entries: list[Entry]) -> list[ToolButton]:
    buttons = []
    for entry in entries:
        buttons.append(ToolButton((left, top, entry.width, BUTTON_HEIGHT), entry))
        left += entry.width + GAP
    return buttons
