"""The map. All that stands still is kept as one picture, so a drag only redraws what is held."""

import pygame

from game.editing import edits
from game.editing.checking import Findings, gates_of, road_of
from game.editing.document import Document
from game.level.kinds import ROAD, Kind
from game.scenes.editor import marks
from game.scenes.editor.bench import Bench
from game.scenes.editor.ground import Ground
from game.view import style
from game.view.canvas import Canvas, Point
from game.view.themes import THEMES
from game.view.world.site import Site

PAINTING_SECONDS = 0.008  # of each frame that may go on the ground


class MapView:
    def __init__(self) -> None:
        self.ground = Ground()
        self._picture = pygame.Surface((0, 0))
        self._document: Document | None = None  # these three are what the ground shows
        self._findings: Findings | None = None
        self._lifted: int | None = None
        self._framed: object = None

    def draw(self, canvas: Canvas, bench: Bench, findings: Findings | None, pointer: Point) -> None:
        surface, view = canvas.surface, bench.view
        self._follow(bench, findings)
        if self._framed != (view, surface.size) or self.ground.is_busy:
            seconds = 0.0 if bench.held else PAINTING_SECONDS
            self.ground.paint_some(view, surface.get_rect(), pointer, seconds)
            self._framed = view, surface.size
            if self._picture.size != surface.size:
                self._picture = pygame.Surface(surface.size)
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

    def _follow(self, bench: Bench, findings: Findings | None) -> None:
        """The trail, grid and merged walls come from the last check, being slow to find."""
        document, course = bench.document, findings and findings.course
        lifted = bench.selected if bench.held and bench.held.kind.sprite else None
        is_same = document is self._document and findings is self._findings
        if is_same and lifted == self._lifted:
            return
        self._document, self._findings, self._lifted = document, findings, lifted
        objects = [placed for index, placed in document.objects.items() if index != lifted]
        road, theme = road_of(document), THEMES[document.settings.theme]
        gates = self.ground.site.gates if is_same else gates_of(document)
        if course and gates:
            gone = document.objects[lifted] if lifted is not None else None
            runs = [run for run in course.terrain.obstacles if len(run.pieces) > 1]
            runs = [run for run in runs if not (gone and gone.kind.joins and gone in run.pieces)]
            site = Site(
                theme, objects, road, gates, course.route, course.boundary, course.slots, runs
            )
        else:
            site = Site(theme, objects, road, gates, runs=())
        is_lift = is_same and lifted is not None
        self.ground.show(site, bench.selection.position if is_lift and bench.selection else None)
