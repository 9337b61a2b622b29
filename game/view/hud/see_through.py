"""Lets a swing show through any corner of the HUD that would hide it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface

from game.geometry.vector import Vector
from game.view.camera import Camera
from game.view.cars.ropes import HOOK_HEIGHT
from game.view.pictures import blit_faded

MAX_CLEARNESS = 0.75  # of the race shows through, which leaves the figures just readable
RETURN_STEP = 0.25  # of that is taken back at each look, once the swing has moved on
CLEARANCE = 0.05  # of the view's height round each place: about the radius of a post's reticle


class SeeThrough:
    """Keeps a copy of the race under each such corner, and blends it back over the instruments."""

    def __init__(self) -> None:
        self._clearness: dict[int, float] = {}  # by the corner's number, for those that are faded
        self._corners: Sequence[Rect] = ()

    @property
    def is_active(self) -> bool:
        return bool(self._clearness)

    def look(
        self, corners: Sequence[Rect], places: Sequence[Vector], camera: Camera, view: Rect
    ) -> None:
        """Works out which corners are over any of the places, of which the first is the anchor."""
        self._corners = [corner.clip(view) for corner in corners]
        self._clearness = {
            corner: clearness - RETURN_STEP
            for corner, clearness in self._clearness.items()
            if clearness > RETURN_STEP
        }
        reach = CLEARANCE * view.height
        pixels = [camera.to_screen(place) for place in places]
        pixels += [camera.to_screen(pivot, HOOK_HEIGHT) for pivot in places[:1]]
        for x, y in filter(None, pixels):
            area = Rect(x - reach, y - reach, 2 * reach, 2 * reach)
            for corner in area.collidelistall(self._corners):
                self._clearness[corner] = MAX_CLEARNESS

    @contextmanager
    def fading(self, surface: Surface) -> Iterator[None]:
        """Draw the instruments inside this `with` block."""
        kept = [
            (surface.subsurface(self._corners[corner]).copy(), self._corners[corner], clearness)
            for corner, clearness in self._clearness.items()
        ]
        yield
        for race, area, clearness in kept:
            blit_faded(surface, race, area, clearness)
