"""Everything that belongs to the course and never moves, kept from one race to the next."""

from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, proxy

from pygame import Surface

from game.geometry.vector import Vector
from game.level.course import Course
from game.view.camera import Camera, View
from game.view.ground.painter import paint
from game.view.overhead.chunks import Chunks
from game.view.perspective.clipmap import GroundClipmap
from game.view.perspective.peephole import Peephole
from game.view.perspective.props import PerspectiveProps
from game.view.perspective.sky import draw_sky
from game.view.pictures import stamp
from game.view.projection import Projection
from game.view.scenery.scenery import Scenery
from game.view.world_canvas import WorldCanvas

FETCH_SECONDS = 0.25  # of the car's motion for which ground is painted ahead
CUT = 25.0  # units in one frame: a camera that moves further has cut to another place
Corner = tuple[int, int]  # of a viewport


class Renderer:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.site = Scenery.of(course)
        self.standing = PerspectiveProps(course, self.site)
        self._layout: tuple[int, int] | None = None  # the size of each viewport
        self._chunks: dict[Corner, Chunks] = {}
        self._atlases: dict[Corner, GroundClipmap] = {}
        self._at_the_start: dict[tuple[int, ...], Surface] = {}  # so that a restart is instant
        self._keeps_chunks = False
        self._last_focus: WeakKeyDictionary[Camera, Vector] = WeakKeyDictionary()

    def draw(self, canvas: WorldCanvas, camera: Camera, peephole: Peephole) -> None:
        projection, surface, corner = (
            canvas.projection,
            canvas.surface,
            canvas.surface.get_abs_offset(),
        )
        if surface.size != self._layout:
            self._layout, self._chunks, self._atlases = surface.size, {}, {}
            self._at_the_start = {}
        # After a cut the picture is finished at once; otherwise work is spread over frames.
        last, self._last_focus[camera] = self._last_focus.get(camera), projection.focus
        is_cut = last is None or last.distance_to(projection.focus) > CUT
        self._keeps_chunks = last is None and camera.car.speed == 0 and camera.car.entrant.is_player
        top_left = projection.focus + Vector(-projection.centre[0], projection.centre[1]) * (
            1 / projection.zoom
        )
        ahead = camera.car.velocity * FETCH_SECONDS
        if projection.is_flat:
            _drop(self._atlases, corner)
            self._chunks_for(corner, projection).draw(surface, top_left, ahead)
            for position, _, image, opacity in canvas.marks:
                x, y = projection.pixel(*projection.relative(position.x, position.z, 0.0))
                stamp(surface, image(projection.zoom), x, y, opacity)
            return
        is_flattening = camera.view is View.OVERHEAD and camera.is_changing
        if is_flattening:
            self._chunks_for(corner, projection).fetch(top_left + ahead, ahead)
        elif camera.view is not View.OVERHEAD and not camera.is_changing:
            _drop(self._chunks, corner)
        if corner not in self._atlases:
            self._at_the_start.clear()
            self._atlases[corner] = GroundClipmap(self.site, surface.width)
        is_busy = self.standing.prepare(projection, is_cut) or is_flattening
        self._atlases[corner].draw(canvas, is_cut, is_busy, self._chunks.get(corner))
        draw_sky(canvas)
        self.standing.draw(canvas, peephole)

    def _chunks_for(self, corner: Corner, projection: Projection) -> Chunks:
        if corner not in self._chunks:
            self._chunks[corner] = Chunks(
                partial(Renderer._chunk, proxy(self)), projection.size, projection.zoom
            )
        return self._chunks[corner]

    def _chunk(self, column: int, row: int, units: int, pixels: int) -> Surface:
        if kept := self._at_the_start.get((column, row)):
            return kept
        for chunks in self._chunks.values():
            if (column, row) in chunks.held:
                return chunks.picture((column, row))
        chunk = paint(self.site, column, row, units, pixels, lambda thing: thing.is_actor)
        if self._keeps_chunks:
            self._at_the_start[column, row] = chunk
        return chunk


def _drop(sheets: dict[Corner, Any], corner: Corner) -> None:
    sheets.pop(corner, None)
