"""Everything that belongs to the course and never moves, kept from one race to the next."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from weakref import WeakKeyDictionary

from game.geometry.vector import ZERO, Vector
from game.level.course import Course
from game.view.camera import Camera, Lens, View
from game.view.sprites import has_sprite
from game.view.world.atlas import Atlas, details
from game.view.world.canvas import Canvas, side_view
from game.view.world.chunks import Chunks
from game.view.world.hulls import FAR_SCALE, NEAR_SCALE, Livery, layer
from game.view.world.pictures import stamp, turned
from game.view.world.site import Site, decoration, thing_of
from game.view.world.sky import draw_sky, panorama
from game.view.world.standing import Standing
from game.view.world.surfacing import desert_sections, road_sections

FETCH_SECONDS = 0.2  # of the car's motion for which ground is painted ahead
WARM_OBJECTS, WARM_SQUARES = 300, 40
CUT = 25.0  # units in one frame: a camera that moves further has cut to another place


class Backdrop:
    def __init__(self, course: Course) -> None:
        self.site = Site.of(course)
        self._chunks = Chunks(self.site, lambda thing: thing.sprite == "objects/bomb")
        self._standing = Standing(course, self.site)
        self._atlases: dict[tuple[int, int], Atlas] = {}  # by the viewport's corner
        self._chores: Iterator[object] | None = None
        self._last_focus: WeakKeyDictionary[Camera, Vector] = WeakKeyDictionary()

    def draw(self, canvas: Canvas, camera: Camera, cars: list[Livery]) -> None:
        lens, surface = canvas.lens, canvas.surface
        # After a cut the picture is finished at once; otherwise work is spread over frames.
        last, self._last_focus[camera] = self._last_focus.get(camera), lens.focus
        is_cut = last is None or last.distance_to(lens.focus) > CUT
        top_left = lens.focus + Vector(-lens.centre[0], lens.centre[1]) * (1 / lens.zoom)
        ahead = camera.car.velocity * FETCH_SECONDS
        self._chores = self._chores or self._warm_up(lens, cars)
        next(self._chores, None)
        if lens.is_flat:
            self._chunks.draw(surface, top_left, lens.zoom, ahead)
            for position, _, image, opacity in canvas.marks:
                x, y = lens.pixel(*lens.relative(position.x, position.z, 0.0))
                stamp(surface, image(lens.zoom), x, y, opacity)
            return
        for _ in range(2 if camera.view is View.OVERHEAD else 0):  # it may be flat again soon
            self._chunks.fetch(top_left + ahead, surface.size, lens.zoom)
        is_alone = surface.size == surface.get_abs_parent().size
        if camera.view is not View.OVERHEAD and is_alone and self._chunks.cache:
            self._chunks.cache.forget(next(iter(self._chunks.cache)))  # the maps need the memory
        corner = surface.get_abs_offset()
        if corner not in self._atlases or self._atlases[corner].width != surface.width:
            kept = {key: old for key, old in self._atlases.items() if old.width == surface.width}
            self._atlases = {**kept, corner: Atlas(self._chunks, surface.width)}
        draw_sky(canvas, self._atlases[corner].draw(canvas, is_cut))
        self._standing.draw(canvas, is_cut)

    def _warm_up(self, lens: Lens, cars: list[Livery]) -> Iterator[object]:
        """Makes one picture in each of the first frames, so that none is first made mid-race."""
        theme = self.site.theme
        yield panorama(theme, lens.zoom)
        placed = {
            thing_of(each).sprite: thing_of(each) for each in self.site.objects[:WARM_OBJECTS]
        }
        scenery = [decoration(name, ZERO) for name in (*theme.landmarks, *theme.props)]
        for thing in (*scenery, *placed.values()):
            yield turned(thing.sprite, lens.zoom, thing.heading, thing.paint, thing.size)
            for is_large in (False, True) if has_sprite(f"{thing.sprite}_side") else ():
                yield side_view(f"{thing.sprite}_side", thing.paint, is_large)
        for livery, part, scale in product(cars, ("", "_under", "_top"), (FAR_SCALE, NEAR_SCALE)):
            yield layer(livery, part, scale)
        for units, pixels in details(lens.size[0]):
            yield (road_sections if self.site.road else desert_sections)(theme, pixels / units)
        for _ in range(WARM_SQUARES):
            yield self._standing.prepare(lens, is_patient=False)


@lru_cache(maxsize=1)
def backdrop_of(course: Course) -> Backdrop:
    return Backdrop(course)
