"""Keeps a course's pictures from frame to frame, and chooses the canvas that draws each frame."""

from functools import cached_property, partial
from math import inf
from operator import attrgetter

from pygame import Surface

from game.geometry.vector import ZERO
from game.level.course import Course
from game.view.camera import Camera, View, overhead_scale
from game.view.ground.painter import paint_in_stages
from game.view.overhead.chunks import Chunks
from game.view.overhead.overhead_canvas import OverheadCanvas, fetch_ground, top_left_of
from game.view.perspective.low_canvas import LowCanvas
from game.view.perspective.mode7.clipmap import GroundClipmap
from game.view.perspective.perspective_canvas import Background
from game.view.perspective.props import PerspectiveProps
from game.view.perspective.sprite_stack import StackSchedule
from game.view.perspective.steep_canvas import SteepCanvas
from game.view.scenery.scenery import Scenery
from game.view.world_canvas import Frame, WorldCanvas

STEEP = 0.8  # sine of the pitch above which things show their tops instead of their sides
MAX_GLIDE = 25.0  # units in one frame: a camera that moves further has cut to another place


class Viewport:
    """The perspective ground of one part of the window, and who last looked at it."""

    def __init__(self, scenery: Scenery, width: int) -> None:
        self.camera: Camera | None = None
        self.focus = ZERO
        self.stacks = StackSchedule()
        self._scenery = scenery
        self._width = width

    @cached_property
    def clipmap(self) -> GroundClipmap:
        return GroundClipmap(self._scenery, self._width)


class Renderer:
    """Owns every picture of one course. A restart reuses it, and so has nothing to paint."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.scenery = Scenery.of(course)
        self.props = PerspectiveProps(course, self.scenery)
        self.is_warm = False  # whether a `WarmUp` has made all its pictures
        self._size = (0, 0)  # of each viewport
        self._zoom = 1.0  # of their overhead views
        self._chunks: Chunks  # made with the first viewport
        self._viewports: dict[tuple[int, int], Viewport] = {}  # by their top left corners

    def canvas_for(self, frame: Frame) -> WorldCanvas:
        """The one place that chooses between the overhead and the perspective renderer."""
        camera, projection = frame.camera, frame.projection
        viewport = self._viewport_of(frame.surface, camera.zoom)
        is_new_camera = camera is not viewport.camera
        is_cut = is_new_camera or viewport.focus.distance_to(projection.focus) > MAX_GLIDE
        viewport.camera = camera
        viewport.focus = projection.focus

        if projection.is_flat:
            if is_new_camera and camera.car.speed == 0 and camera.car.entrant.is_player:
                self._chunks.keep(top_left_of(projection))
            return OverheadCanvas(frame, self._chunks)

        # While the view changes, each renderer's ground helps the other's to be ready in time.
        is_flattening = camera.view is View.OVERHEAD and camera.is_changing
        max_tiles = inf
        if is_flattening:
            max_tiles = 0 if fetch_ground(self._chunks, frame) else 1
        is_near_overhead = camera.view is View.OVERHEAD or camera.is_changing
        sketch = self._chunks.sketch if is_near_overhead else None
        background = Background(
            viewport.clipmap, self.props, viewport.stacks, is_cut, max_tiles, sketch
        )
        if projection.sine > STEEP:
            return SteepCanvas(frame, background)
        return LowCanvas(frame, background)

    def prepare_overhead(self, surface: Surface, camera: Camera) -> bool:
        """Paints one more stage of a camera's first picture. Tells whether any was missing."""
        self._viewport_of(surface, camera.zoom)
        return self._chunks.fetch(top_left_of(camera.projection(surface.size)), ZERO)

    def _viewport_of(self, surface: Surface, zoom: float) -> Viewport:
        """A new viewport has had no camera, so the first frame after a resize is a cut."""
        if surface.size != self._size or zoom != self._zoom:
            self._zoom = zoom
            self._size = surface.size
            painter = partial(paint_in_stages, self.scenery, hidden=attrgetter("is_actor"))
            self._chunks = Chunks(painter, surface.size, overhead_scale(surface.size, zoom))
            self._viewports = {}
        corner = surface.get_abs_offset()
        if corner not in self._viewports:
            self._viewports[corner] = Viewport(self.scenery, surface.width)
            self._chunks.make_room_for(len(self._viewports))
        return self._viewports[corner]
