"""Where everything stands round the map, and the words that say what to do next."""

from functools import partial

from game.editor.model.checking import Findings
from game.editor.model.edits import ORDERED_KINDS
from game.editor.screen.buttons import KindButton, ToolButton, name_of
from game.editor.screen.marks import speed_colour
from game.editor.screen.state import DRAW, MOVE, EditorState
from game.level import kinds
from game.level.kinds import KINDS, Kind, Quantity, Role
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.widgets import Action, Button

BAR_HEIGHT, BUTTON_HEIGHT, GAP = 56, 44, 6  # design units
PALETTE_COLUMNS, CELL_WIDTH, CELL_HEIGHT = 3, 70, 61
PALETTE_WIDTH = PALETTE_COLUMNS * (CELL_WIDTH + GAP) + GAP
STATUS_HEIGHT = 58
LEGEND_WIDTH = 198
Entry = tuple[str, str, float, Action]  # label, shortcut, width, action

ADJUSTMENTS = {
    Quantity.ROTATION: ("Turn left", "Turn right", "{:g}°"),
    Quantity.WIDTH: ("Narrower", "Wider", "{:g} wide"),
    Quantity.SPEED: ("Slower", "Faster", "{:g} u/s"),
}
USES = {
    kinds.ROAD: "The road bends through it.",
    kinds.GATE: "Cars pass the gates in order; F is the finish.",
    kinds.START: "The first is the player's. With none, the grid is laid out for you.",
    kinds.POST: "Put one inside a bend, to swing round on the tether.",
    kinds.WAYPOINT: "Rivals pass these in order.",
    kinds.PACE: "Rivals go no faster than this here.",
    kinds.RAMP: "Cars jump from it, over anything low.",
}
ROLE_USES = {
    Role.TALL: "It stops cars and the rope.",
    Role.LOW: "Cars can jump over it.",
    Role.PATCH: "It acts on a car that passes over.",
    Role.SCENERY: "It is only for looks.",
}


class Panels:
    """They cling to the window's edges, which on a wide one lie outside the usual design area."""

    def __init__(self, canvas: Canvas) -> None:
        self.left, self.top = -canvas.origin[0], -canvas.origin[1]
        self.right, self.bottom = canvas.width - self.left, canvas.height - self.top
        left, top = self.left + PALETTE_WIDTH, self.top + BAR_HEIGHT
        self.map_area: Area = (left, top, self.right - left, self.bottom - STATUS_HEIGHT - top)

    def bar(self, at_left: list[Entry], at_right: list[Entry]) -> list[ToolButton]:
        right = self.right - sum(entry[2] + GAP for entry in at_right)
        return _row(self.left + GAP, self.top + GAP, at_left) + _row(
            right, self.top + GAP, at_right
        )

    def corner(self, entries: list[Entry]) -> list[ToolButton]:
        left = self.right - sum(entry[2] + GAP for entry in entries)
        return _row(left, self.bottom - STATUS_HEIGHT - BUTTON_HEIGHT - GAP, entries)

    def palette(self, state: EditorState) -> list[Button]:
        left, top, width = self.left + GAP, self.top + BAR_HEIGHT, (PALETTE_WIDTH - 3 * GAP) / 2
        move, draw = _row(
            left,
            top,
            [
                ("Move", "V", width, partial(state.take, MOVE)),
                ("Draw road", "B", width, partial(state.take, DRAW)),
            ],
        )
        move.is_on, draw.is_on = state.tool == MOVE, state.tool == DRAW
        buttons: list[Button] = [move, draw]
        top += BUTTON_HEIGHT + 2 * GAP
        pitch = min(CELL_HEIGHT + GAP, (self.bottom - top) / -(-len(KINDS) // PALETTE_COLUMNS))
        for index, kind in enumerate(KINDS):
            row, column = divmod(index, PALETTE_COLUMNS)
            area = (left + column * (CELL_WIDTH + GAP), top + row * pitch, CELL_WIDTH, pitch - GAP)
            buttons.append(KindButton(area, kind, state))
        return buttons

    def for_selection(self, state: EditorState) -> list[ToolButton]:
        if state.selection is None:
            return []
        kind = state.selection.kind
        less, more, _ = ADJUSTMENTS[kind.fourth_field]
        entries: list[Entry] = [
            (less, "Q", 92, partial(state.adjust, -1)),
            (more, "E", 92, partial(state.adjust, 1)),
            ("Duplicate", "D", 92, state.duplicate),
            ("Delete", "Del", 76, state.delete),
        ]
        if kind in ORDERED_KINDS:
            entries.append(("Earlier", "Comma", 76, partial(state.reorder, -1)))
            entries.append(("Later", "Full stop", 76, partial(state.reorder, 1)))
        if kind is kinds.GATE:
            entries.append(("Make finish", "L", 108, state.make_finish))
        return _row(self.map_area[0] + 126 + 2 * GAP, self.map_area[1] + GAP, entries)

    def draw_words(self, canvas: Canvas, state: EditorState, findings: Findings | None) -> None:
        left, top, width, height = self.map_area
        words, colour = _verdict(state, findings)
        room, y = width - LEGEND_WIDTH - 100, top + height
        canvas.text(words, (left + 8, y + 18), 19, colour, max_width=room)
        canvas.text(
            _hint(state), (left + 8, y + 42), 16, style.MUTED, face="Medium", max_width=width - 16
        )
        if findings and findings.course:
            x = self.right - LEGEND_WIDTH
            canvas.text("Rivals, no rope: slow", (x + 62, y + 18), 14, style.MUTED, "midright")
            for step in range(20):
                box = canvas.rectangle((x + 70 + 4 * step, y + 15, 5, 7))
                canvas.surface.fill(speed_colour(step / 19), box)
            canvas.text("fast", (x + 157, y + 18), 14, style.MUTED)

    def draw_over_map(self, canvas: Canvas, state: EditorState) -> None:
        left, top, width, height = self.map_area
        if placed := state.selection:
            canvas.plate((left + GAP, top + GAP, 126, BUTTON_HEIGHT), cut=7)
            value = ADJUSTMENTS[placed.kind.fourth_field][2].format(round(placed.value, 1))
            canvas.text(name_of(placed.kind), (left + 18, top + 20), 17, style.GOLD)
            canvas.text(value, (left + 18, top + 39), 14, style.WHITE)
        if state.tool == DRAW and not (state.document.objects or state.stroke):
            x, y = left + width / 2, top + height / 2
            canvas.plate((x - 270, y - 78, 540, 156))
            canvas.heading("Draw a loop", (x, y - 38), 44, anchor="center")
            words = "Drag all the way round, or click corner after corner."
            canvas.text(words, (x, y + 14), 20, style.WHITE, "center", face="Medium")
            words = "It becomes a road with gates, a grid and posts."
            canvas.text(words, (x, y + 44), 20, style.MUTED, "center", face="Medium")


def _row(left: float, top: float, entries: list[Entry]) -> list[ToolButton]:
    buttons = []
    for label, shortcut, width, action in entries:
        buttons.append(ToolButton((left, top, width, BUTTON_HEIGHT), label, action, shortcut))
        left += width + GAP
    return buttons


def _verdict(state: EditorState, findings: Findings | None) -> tuple[str, str]:
    settings = state.document.settings
    if not state.document.objects:
        return "An empty desert. Draw a road, or try Random.", style.CREAM
    if findings is None:
        return "Checking…", style.MUTED
    if findings.course is None:
        cause, count = findings.problems[0].cause, len(findings.problems)
        return cause[0].upper() + cause[1:] + f" ({count} marked)" * (count > 1), style.ORANGE
    if notes := findings.course.notes[len(findings.course.level.notes) :]:  # not the reader's
        return f"Ready, but {notes[0]}.", style.GOLD
    metres = findings.course.lap_length * METRES_PER_UNIT
    time = f"Author time {style.clock_text(settings.author_time)}."
    if settings.author_time is None:
        time = "Finish a test drive to set the author time."
    return f"Ready to race: {settings.laps} × {metres:,.0f} m. {time}", style.GREEN  # noqa: RUF001


def _hint(state: EditorState) -> str:
    if state.stroke:
        return "Come back to the green ring, or press Enter, to close the loop. Esc starts again."
    if state.tool == DRAW:
        return "The race goes the way that you draw. Arrows move the map; + and - zoom."
    if isinstance(state.tool, Kind):
        use = USES.get(state.tool) or ROLE_USES[state.tool.role]
        return f"{name_of(state.tool)}: click to place. {use} Esc puts the tool down."
    if state.selection:
        return "Drag it, or nudge it with the arrows. Click the sand to let go of it."
    if state.draft.path and not state.draft.is_unsaved and state.document.objects:
        return f"The one file to share: {state.draft.path}"
    return (
        "Drag a white dot to bend the road, or the sand to move the map. Add things from the left."
    )
