"""A hull from the side, by sprite stacking: flat layers, one above another, look like a solid."""

from typing import NamedTuple

from pygame import Surface
from pygame.transform import rotate, rotozoom, smoothscale, smoothscale_by

from game.entities.hover_car import HoverCar
from game.view.caches import PictureCache, cached
from game.view.cars.hulls import Livery, Part, layer
from game.view.pictures import tinted, trimmed
from game.view.surfaces import transparent_surface

# Levels of detail: the pixels a unit at which a hull is stacked, and at which its layers are drawn.
# Shrinking keeps a picture sharp and smooths its edges, where enlarging would blur it.
LAYER_SCALES = {16: 32, 32: 32, 54: 72, 72: 72}
MAX_QUICK_SCALE = 32  # a stack up to this size is quick to make
PARTS = (Part.BODY, Part.CABIN)
COPY_GAP = 2  # rows of pixels between the copies of a layer
SQUASH = 0.45  # how much shorter a level thing looks in a stack
FLANK_SHADE, CABIN_SHADE = (150, 140, 170), (190, 180, 205)
# The lowest and highest copy of each layer, in units above the car's centre
FLANK, DECK = (-0.26, 0.1), (0.14, 0.14)
CABIN, ROOF = (0.16, 0.42), (0.44, 0.44)


class StackKey(NamedTuple):
    """Everything that decides what a stack looks like."""

    livery: Livery
    scale: int  # pixels a unit
    angle: int  # degrees


class StackSchedule:
    """Lets only one rival change to another large stack in each frame (time slicing).

    A pack of cars turns all at once, and stacking them all would be a hitch. A car that has to wait
    keeps its old stack for a frame or two, which is too short a time to see.
    """

    def __init__(self) -> None:
        self.is_spent = False  # whether this frame has had its change
        self._last_frame: dict[HoverCar, StackKey] = {}
        self._this_frame: dict[HoverCar, StackKey] = {}

    def start_frame(self, *, is_cut: bool) -> None:
        self.is_spent = False
        self._last_frame = {} if is_cut else self._this_frame
        self._this_frame = {}

    def choose(self, car: HoverCar, wanted: StackKey, *, can_wait: bool) -> StackKey:
        """The stack to show now. A car that has only just come into view has none to keep."""
        old = self._last_frame.get(car)
        chosen = wanted
        if wanted != old and wanted.scale > MAX_QUICK_SCALE:
            if old and can_wait and self.is_spent:
                chosen = old
            self.is_spent = True
        self._this_frame[car] = chosen
        return chosen


def scale_for(wanted: float) -> int:
    """The coarsest level of detail that need not be enlarged, or else the finest."""
    return min((scale for scale in LAYER_SCALES if scale >= wanted), default=max(LAYER_SCALES))


@cached(max_pixels=800_000)
def stack(pictures: PictureCache, livery: Livery, scale: int, angle: int) -> Surface:
    def flat(part: Part) -> Surface:
        image = rotate(layer(pictures, livery, part, LAYER_SCALES[scale]), -angle)
        zoom = scale / LAYER_SCALES[scale]
        # Squashing is much quicker than narrowing, so it comes first and leaves less to narrow.
        squashed = smoothscale_by(image, (1, zoom * SQUASH))
        return trimmed(smoothscale_by(squashed, (zoom, 1)))

    def pile_up(image: Surface, heights: tuple[float, float]) -> None:
        """The copies are so close that no steps show in the sides."""
        low, high = heights
        left, top = image.get_rect(center=pile.get_rect().center).topleft
        rises = range(round(high * scale), round(low * scale) - 1, -COPY_GAP)
        pile.fblits([(image, (left, top - rise)) for rise in reversed(rises)])

    body, cabin = map(flat, PARTS)
    pile = transparent_surface((body.width, body.height + scale))
    pile_up(tinted(body, FLANK_SHADE), FLANK)
    pile_up(body, DECK)
    pile_up(tinted(cabin, CABIN_SHADE), CABIN)
    pile_up(cabin, ROOF)
    return trimmed(pile).copy()  # a part of a picture would keep the whole of it in memory


@cached(max_pixels=300_000)
def rolled(pictures: PictureCache, image: Surface, angle: int) -> Surface:
    return rotozoom(image, angle, 1)


@cached(max_pixels=150_000)
def resized(pictures: PictureCache, image: Surface, size: tuple[int, int]) -> Surface:
    """A car that keeps its distance is the same picture for several frames."""
    return smoothscale(image, size)
