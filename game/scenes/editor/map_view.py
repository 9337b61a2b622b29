"""The map. All that stands still is kept as one picture, so a drag only redraws what is held."""

from game.editing import edits
from game.editing.checking import Findings, gates_of, road_of
from game.editing.document import Document
from game.level.kinds import ROAD, Kind
from game.scenes.editor import marks
from game.scenes.editor.bench import Bench
from game.scenes.editor.ground import Ground
from game.scenes.editor.watcher import Watcher
from game.view import style
from game.view.canvas import Canvas, Point
from game.view.surfaces import opaque_surface
from game.view.themes import THEMES
from game.view.world.site import Site


class MapView:
    def __init__(self) -> None:
        self.ground = Ground()
        self._picture = opaque_surface((0, 0))
        self._document: Document | None = None  # these three are what the picture shows
        self._findings: Findings | None = None
        self._framing: object = None

    def draw(self, canvas: Canvas, bench: Bench, watcher: Watcher, pointer: Point) -> None:
        surface, view, findings = canvas.surface, bench.view, watcher.findings
        is_edited = bench.document is not self._document or findings is not self._findings
        if is_edited:
            self._document, self._findings = bench.document, findings
            self.ground.show(_site(bench.document, findings))
        # Painting can wait for a drag to end, and for a check, which would slow it many times over.
        may_paint = not (bench.held or watcher.is_checking)
        if (
            is_edited
            or self._framing != (view, surface.size)
            or (self.ground.is_busy and may_paint)
        ):
            self._framing, self.ground.is_busy = (view, surface.size), True
            if may_paint:
                self.ground.paint_some(view, surface.get_clip(), pointer)
            if self._picture.size != surface.size:
                self._picture = opaque_surface(surface.size)
            self._picture.set_clip(surface.get_clip())
            self.ground.draw(self._picture, view)
            still = Canvas(self._picture)
            if findings:
                marks.draw_line(still, view, findings)
            marks.draw_guides(still, view, bench.document, self.ground.site.gates)
            if findings and findings.document is bench.document:
                marks.draw_problems(still, view, findings)
        surface.blit(self._picture)

    def draw_hand(self, canvas: Canvas, bench: Bench, pointer: Point | None) -> None:
        """`pointer` is None while it is not over the map."""
        view, held, theme = bench.view, bench.held, self.ground.site.theme
        if bench.stroke:
            reach = [view.world(pointer)] if pointer else []
            marks.draw_stroke(canvas, view, theme, bench.stroke + reach)
        if held and held.kind is ROAD:
            if bench.selected is None:
                document, index = edits.added(bench.document, held)
            else:
                document, index = bench.document, bench.selected
            controls = document.of_kind(ROAD) | {index: held}
            if len(controls) > 2:
                moved = list(controls).index(index)
                marks.draw_road_ahead(canvas, view, theme, list(controls.values()), moved)
        if held:
            marks.draw_loose(canvas, view, held)
        elif pointer and isinstance(bench.tool, Kind):
            coming = bench.about_to_place(bench.tool, pointer)
            marks.draw_loose(canvas, view, coming, opacity=0.7)
            marks.draw_outline(canvas, view, coming, style.WHITE)
        if chosen := held or bench.selection:
            marks.draw_outline(canvas, view, chosen, style.GOLD)


def _site(document: Document, findings: Findings | None) -> Site:
    """The trail, grid and merged walls are slow to find, so they come from the last check."""
    course, gates = findings.course if findings else None, gates_of(document)
    parts = THEMES[document.settings.theme], document.level.objects, road_of(document), gates
    if course is None or not gates:
        return Site(*parts)
    return Site(*parts, course.route, course.boundary, course.slots, course.terrain.obstacles)
