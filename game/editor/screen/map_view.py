"""The map. All that stands still is kept as one picture, so a drag only redraws what is held."""

from functools import partial

from game.editor.model import edits
from game.editor.model.checking import Findings, gates_of, road_of
from game.editor.model.document import Document
from game.editor.model.sweeps import swept_ground
from game.editor.screen import marks
from game.editor.screen.ground import Ground
from game.editor.screen.state import EditorState
from game.editor.screen.viewport import Viewport
from game.editor.screen.watcher import Watcher
from game.geometry.shapes import Shape
from game.level.kinds import ROAD, Kind
from game.level.level import Placed
from game.level.terrain import Terrain
from game.ui import style
from game.ui.canvas import Canvas, Point
from game.view.scenery.scenery import Scenery
from game.view.surfaces import opaque_surface
from game.view.themes import THEMES


class MapView:
    """Draws the map in two layers: the kept picture, and what the tool is doing on top of it."""

    def __init__(self) -> None:
        self.ground = Ground()
        self._picture = opaque_surface((0, 0))
        self._document: Document | None = None  # these three are what the picture shows
        self._findings: Findings | None = None
        self._framing: object = None
        self._terrain = Terrain(())  # from the last check that passed
        self._sweeps: list[Shape] = []

    def draw(self, canvas: Canvas, state: EditorState, watcher: Watcher, pointer: Point) -> None:
        surface = canvas.surface
        view = state.view
        findings = watcher.findings
        is_edited = state.document is not self._document or findings is not self._findings
        if is_edited:
            self._document = state.document
            self._findings = findings
            self.ground.show(_scenery_of(state.document, findings))
            if findings and findings.course:
                self._terrain = findings.course.terrain
            objects = state.document.objects.values()
            self._sweeps = [area for each in objects if (area := swept_ground(each, self._terrain))]
        # Painting can wait for a drag to end, and for a check, which would slow it many times over.
        may_paint = not (state.held or watcher.is_checking)
        has_moved = self._framing != (view, surface.size)
        if is_edited or has_moved or (self.ground.is_busy and may_paint):
            self._framing = (view, surface.size)
            self.ground.is_busy = True
            if may_paint:
                self.ground.paint_some(view, surface.get_clip(), pointer)
            if self._picture.size != surface.size:
                self._picture = opaque_surface(surface.size)
            self._picture.set_clip(surface.get_clip())
            self.ground.draw(self._picture, view)
            still = Canvas(self._picture)
            if findings:
                marks.draw_line(still, view, findings)
            for ground in self._sweeps:
                marks.draw_sweep(still, view, ground)
            marks.draw_guides(still, view, state.document, self.ground.scenery.gates)
            if findings and findings.document is state.document:
                marks.draw_problems(still, view, findings)
        surface.blit(self._picture)

    def draw_tool(self, canvas: Canvas, state: EditorState, pointer: Point | None) -> None:
        """The sketch, the dragged object and the selection. `pointer` is None off the map."""
        view = state.view
        held = state.held
        theme = self.ground.scenery.theme
        if state.stroke:
            reach = [view.world(pointer)] if pointer else []
            marks.draw_stroke(canvas, view, theme, state.stroke + reach)
        if held and held.kind is ROAD:
            if state.selected is None:
                document, index = edits.added(state.document, held)
            else:
                document, index = state.document, state.selected
            controls = document.of_kind(ROAD) | {index: held}
            if len(controls) > 2:
                moved = list(controls).index(index)
                marks.draw_road_preview(canvas, view, theme, list(controls.values()), moved)
        if held:
            self._draw_held(canvas, view, held, opacity=1.0)
        elif pointer and isinstance(state.tool, Kind):
            coming = state.about_to_place(state.tool, pointer)
            self._draw_held(canvas, view, coming, opacity=0.7)
            marks.draw_outline(canvas, view, coming, style.WHITE)
        if chosen := held or state.selection:
            marks.draw_outline(canvas, view, chosen, style.GOLD)

    def _draw_held(self, canvas: Canvas, view: Viewport, placed: Placed, opacity: float) -> None:
        marks.draw_held(canvas, view, self.ground.scenery.pictures, placed, opacity)
        if ground := swept_ground(placed, self._terrain):
            marks.draw_sweep(canvas, view, ground)


def _scenery_of(document: Document, findings: Findings | None) -> Scenery:
    """The trail, grid and merged walls are slow to find, so they come from the last check."""
    course = findings.course if findings else None
    gates = gates_of(document)
    level = document.level
    parts = (THEMES[level.theme], level.objects, road_of(document), gates)
    scenery = partial(Scenery, *parts, surface=level.surface, has_barriers=level.barriers)
    if course is None or not gates:
        return scenery()
    return scenery(course.route, course.boundary, course.slots, course.terrain.obstacles)
