"""Everything that belongs to the course and never moves, kept from one race to the next."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from game.geometry.vector import Vector
from game.level.course import Course
from game.view.camera import Camera
from game.view.world.atlas import Atlas
from game.view.world.canvas import Canvas
from game.view.world.chunks import Chunks
from game.view.world.pictures import stamp
from game.view.world.site import Site
from game.view.world.sky import draw_sky
from game.view.world.standing import Standing

FETCH_SECONDS = 0.35  # of the car's motion for which ground is painted ahead
CUT = 25.0  # units in one frame: a camera that moves further has cut to another place


class Backdrop:
    def __init__(self, course: Course) -> None:
        self.site = Site.of(course)
        self._chunks = Chunks(self.site, lambda thing: thing.sprite == "objects/bomb")
        self._standing = Standing(course, self.site)
        self._atlases: dict[tuple[int, int], Atlas] = {}  # by the viewport's corner
        self._last_focus: WeakKeyDictionary[Camera, Vector] = WeakKeyDictionary()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        lens, surface = canvas.lens, canvas.surface
        # After a cut the picture is finished at once; otherwise work is spread over frames.
        last, self._last_focus[camera] = self._last_focus.get(camera), lens.focus
        is_cut = last is None or last.distance_to(lens.focus) > CUT
        if lens.is_flat:
            top_left = lens.focus + Vector(-lens.centre[0], lens.centre[1]) * (1 / lens.zoom)
            self._chunks.draw(surface, top_left, lens.zoom, camera.car.velocity * FETCH_SECONDS)
            for position, _, image, opacity in canvas.marks:
                x, y = lens.pixel(*lens.relative(position.x, position.z, 0.0))
                stamp(surface, image(lens.zoom), x, y, opacity)
            return
        corner = surface.get_abs_offset()
        if corner not in self._atlases or self._atlases[corner].width != surface.width:
            kept = {key: old for key, old in self._atlases.items() if old.width == surface.width}
            self._atlases = {**kept, corner: Atlas(self.site, surface.width)}
        draw_sky(canvas, self._atlases[corner].draw(canvas, is_cut))
        self._standing.draw(canvas, is_cut)


@lru_cache(maxsize=1)
def backdrop_of(course: Course) -> Backdrop:
    return Backdrop(course)
