"""The tool in use, what is selected, and what the pointer does to the map."""

from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise

from game.editor.model import edits
from game.editor.model.document import Document, tidied
from game.editor.model.draft import Draft
from game.editor.screen.viewport import Viewport
from game.geometry.collision import circle_touches
from game.geometry.vector import Vector
from game.level.kinds import GATE, ROAD, Kind, Quantity
from game.level.level import MAX_PIT_RADIUS, Placed
from game.ui.canvas import Point

GRAB_PIXELS = 11  # round anything, however small it looks
DRAG_PIXELS = 4  # a click that slips less than this moves nothing
CLOSING_PIXELS = 24  # from the start of a sketch, within which it closes
CLOSING_SHARE = 0.2  # or this share of the line just drawn
MIN_SKETCH_POINTS = 4
NUDGE_UNITS = 1.0
SNAP_UNITS = 4.0
SNAP_DEGREES = 15.0
VALUE_STEPS = {
    Quantity.ROTATION: 5.0,
    Quantity.WIDTH: 2.0,
    Quantity.SPEED: 5.0,
    Quantity.RADIUS: 1.0,
}
MAX_OBJECT_RADIUS = MAX_PIT_RADIUS  # units: no object reaches further from its centre
COPY_OFFSET = 8.0  # units, for a round thing


class Tool(Enum):
    """What the pointer does when it is not placing a kind of object."""

    MOVE = auto()
    DRAW = auto()


class EditorState:
    """Everything that the editor remembers between frames, and the edits that act on it."""

    def __init__(self, draft: Draft) -> None:
        self.view = Viewport()
        self.tool: Tool | Kind = Tool.MOVE
        self.snaps = False
        self.selected: int | None = None  # a row of the document
        self.held: Placed | None = None  # being dragged; the document changes when it is dropped
        self.stroke: list[Vector] = []  # the sketch so far
        self._pressed_at: Vector | None = None
        self._pans = False
        self._stroke_start = 0  # where in the stroke the latest press began
        self.start(draft)

    def start(self, draft: Draft) -> None:
        self.draft = draft
        self.choose_tool(Tool.MOVE if draft.document.objects else Tool.DRAW)

    @property
    def document(self) -> Document:
        return self.draft.document

    @property
    def selection(self) -> Placed | None:
        return None if self.selected is None else self.document.objects.get(self.selected)

    @property
    def is_pressed(self) -> bool:
        return self._pressed_at is not None

    def choose_tool(self, tool: Tool | Kind) -> None:
        self.cancel_drag()
        self.tool = tool
        self.selected = None
        self.stroke = []

    def toggle_snap(self) -> None:
        self.snaps = not self.snaps

    def cancel_drag(self) -> None:
        self.held = None
        self._pressed_at = None

    def press(self, pixel: Point, only_pans: bool) -> None:
        self.cancel_drag()
        point = self._pressed_at = self.view.world(pixel)
        self._pans = only_pans
        if only_pans:
            return
        if self.tool is Tool.DRAW:
            self._stroke_start = len(self.stroke)
            self.stroke.append(point)
            return
        under = self._object_at(point)
        if under is None and isinstance(self.tool, Kind):
            self.held = self.about_to_place(self.tool, pixel)
        self.selected = under
        self._pans = under is None and self.held is None

    def drag(self, pixel: Point) -> None:
        if self._pressed_at is None:
            return
        point = self.view.world(pixel)
        slip = DRAG_PIXELS / self.view.scale
        if self._pans:
            self.view = self.view.pinned(self._pressed_at, pixel)
        elif self.tool is Tool.DRAW:
            if point.distance_to(self.stroke[-1]) > slip:
                self.stroke.append(point)
        elif self.selection and (self.held or point.distance_to(self._pressed_at) > slip):
            position = self._snapped(self.selection.position + point - self._pressed_at)
            self.held = replace(self.selection, position=position)
        elif self.held:
            self.held = replace(self.held, position=self._snapped(point))

    def release(self) -> bool:
        """Tells whether a sketch has come back to its start."""
        held = self.held
        was_drawing = self.is_pressed and self.tool is Tool.DRAW and not self._pans
        self.cancel_drag()
        if held:
            self._put(held, is_new=self.selection is None)
        if not was_drawing or len(self.stroke) < MIN_SKETCH_POINTS:
            return False
        drawn = sum(a.distance_to(b) for a, b in pairwise(self.stroke[self._stroke_start :]))
        near = max(CLOSING_PIXELS / self.view.scale, CLOSING_SHARE * drawn)
        return self.stroke[-1].distance_to(self.stroke[0]) < near

    def about_to_place(self, kind: Kind, pixel: Point) -> Placed:
        """Away from the road it is turned like the one before, for laying a row."""
        placed = edits.new_object(self.document, kind, self._snapped(self.view.world(pixel)))
        if self.selection and self.selection.kind is kind and not placed.value:
            return replace(placed, value=self.selection.value)
        return placed

    def adjust(self, way: int) -> None:
        """Turns the selection, or changes its width, speed or radius."""
        if placed := self.selection:
            field = placed.kind.fourth_field
            step = SNAP_DEGREES if self.snaps and field is Quantity.ROTATION else VALUE_STEPS[field]
            self._put(edits.stepped(placed, step, way))

    def nudge(self, way: Vector) -> None:
        """The coordinate that it does not move along is not rounded."""
        if placed := self.selection:
            shift = way * (SNAP_UNITS if self.snaps else NUDGE_UNITS)
            moved = self._snapped(placed.position + shift)
            x = moved.x if way.x else placed.position.x
            z = moved.z if way.z else placed.position.z
            self._put(replace(placed, position=Vector(x, z)))

    def duplicate(self) -> None:
        """End to end, so that pressing again and again lays a wall."""
        if placed := self.selection:
            _width, length = placed.kind.box or (0.0, 0.0)
            ahead = length if placed.kind.joins else length + COPY_OFFSET
            position = edits.rounded(placed.position + Vector.from_heading(placed.heading, ahead))
            self._put(replace(placed, position=position), is_new=True)

    def delete(self) -> None:
        if self.selected is not None:
            self.draft.edit(
                edits.gates_following(self.document, self.document.deleted(self.selected))
            )
            self.selected = None

    def reorder(self, way: int) -> None:
        if (
            self.selected is not None
            and self.document.objects[self.selected].kind in edits.ORDERED_KINDS
        ):
            document, self.selected = edits.shifted_in_order(self.document, self.selected, way)
            self.draft.edit(document)

    def make_finish(self) -> None:
        if self.selected in self.document.of_kind(GATE):
            document, self.selected = edits.made_finish(self.document, self.selected)
            self.draft.edit(document)

    def undo(self) -> None:
        """A sketch in progress goes first. Rows may move, so nothing stays selected."""
        if not self.stroke:
            self.draft.undo()
        self.choose_tool(self.tool if self.document.objects else Tool.DRAW)

    def redo(self) -> None:
        self.draft.redo()
        self.choose_tool(
            Tool.MOVE if self.tool is Tool.DRAW and self.document.objects else self.tool
        )

    def _put(self, placed: Placed, is_new: bool = False) -> None:
        """Adds an object, or puts it in place of the selection."""
        before = self.document
        placed = tidied(placed)
        is_dropped = self.selection is None or placed.position != self.selection.position
        if placed.kind is GATE and is_dropped:
            placed = edits.lined_up(before, placed)
        if is_new or self.selected is None:
            after, self.selected = edits.added(before, placed)
        else:
            after = before.changed(self.selected, placed)
        self.draft.edit(edits.gates_following(before, after) if placed.kind is ROAD else after)

    def _snapped(self, point: Vector) -> Vector:
        return edits.rounded(point, SNAP_UNITS) if self.snaps else edits.rounded(point)

    def _object_at(self, point: Vector) -> int | None:
        """The one whose centre is nearest. A placing tool only picks up its own kind."""
        least = GRAB_PIXELS / self.view.scale
        found = []
        for index, placed in self.document.objects.items():
            away = placed.position.distance_to(point)
            is_hit = away < least or (
                away < MAX_OBJECT_RADIUS and circle_touches(point, 0, placed.shape())
            )
            if is_hit and self.tool in (Tool.MOVE, placed.kind):
                found.append((away, placed.kind is ROAD, index))
        if not found:
            return None
        _away, _is_road, index = min(found)  # in a tie, a road point comes last
        return index
