"""A hull from the side, by sprite stacking: flat layers, one above another, look like a solid."""

from pygame import Surface
from pygame.transform import rotate, rotozoom, smoothscale

from game.view.caches import PictureCache, cached
from game.view.cars.hulls import Livery, Part, layer
from game.view.pictures import tinted
from game.view.surfaces import transparent_surface

# Levels of detail: the pixels a unit at which a hull is stacked, and at which its layers are drawn.
# Shrinking keeps a picture sharp and smooths its edges, where enlarging would blur it.
LAYER_SCALES = {16: 32, 32: 32, 54: 72, 72: 72}
COPY_GAP = 2  # rows of pixels between the copies of a layer
SQUASH = 0.45  # how much shorter a level thing looks in a stack
FLANK_SHADE, CABIN_SHADE = (150, 140, 170), (190, 180, 205)
# The lowest and highest copy of each layer, in units above the car's centre
UNDERSIDE, FLANK, DECK = (-0.26, -0.12), (-0.12, 0.1), (0.14, 0.14)
CABIN, ROOF = (0.16, 0.42), (0.44, 0.44)


def scale_for(wanted: float) -> int:
    """The coarsest level of detail that need not be enlarged, or else the finest."""
    return min((scale for scale in LAYER_SCALES if scale >= wanted), default=max(LAYER_SCALES))


@cached(max_pixels=1_500_000)
def stack(pictures: PictureCache, livery: Livery, scale: int, angle: int) -> Surface:
    def flat(part: Part) -> Surface:
        image = rotate(layer(pictures, livery, part, LAYER_SCALES[scale]), -angle)
        zoom = scale / LAYER_SCALES[scale]
        return smoothscale(image, (image.width * zoom, image.height * zoom * SQUASH))

    def pile_up(image: Surface, heights: tuple[float, float]) -> None:
        """The copies are so close that no steps show in the sides."""
        low, high = heights
        rises = range(round(high * scale), round(low * scale) - 1, -COPY_GAP)
        pile.fblits([(image, (0, scale // 2 - rise)) for rise in reversed(rises)])

    body = flat(Part.BODY)
    cabin = flat(Part.CABIN)
    pile = transparent_surface((body.width, body.height + scale))
    pile_up(flat(Part.UNDERSIDE), UNDERSIDE)
    pile_up(tinted(body, FLANK_SHADE), FLANK)
    pile_up(body, DECK)
    pile_up(tinted(cabin, CABIN_SHADE), CABIN)
    pile_up(cabin, ROOF)
    return _trimmed(pile)


@cached(max_pixels=500_000)
def rolled(pictures: PictureCache, image: Surface, angle: int) -> Surface:
    return rotozoom(image, angle, 1)


@cached(max_pixels=300_000)
def resized(pictures: PictureCache, image: Surface, size: tuple[int, int]) -> Surface:
    """A car that keeps its distance is the same picture for several frames."""
    return smoothscale(image, size)


def _trimmed(image: Surface) -> Surface:
    """Cuts all but a pixel off the clear margins, evenly, so that the centre stays where it is."""
    whole = image.get_rect()
    used = image.get_bounding_rect()
    side_margin = min(used.left, whole.width - used.right) - 1
    top_margin = min(used.top, whole.height - used.bottom) - 1
    return image.subsurface(whole.inflate(-2 * side_margin, -2 * top_margin).clip(whole)).copy()
