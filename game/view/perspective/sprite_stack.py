"""A hull from the side, by sprite stacking: flat layers, one above another, look like a solid."""

from pygame import Surface
from pygame.transform import rotate, smoothscale

from game.view.caches import PictureCache, cached
from game.view.cars.hulls import Livery, Part, layer
from game.view.pictures import tinted
from game.view.surfaces import transparent_surface

NEAR_SCALE, FAR_SCALE = 40, 16  # pixels a unit at which hulls are stacked
SQUASH = 0.45  # how much shorter a level thing looks in a stack
FLANK_SHADE, CABIN_SHADE = (150, 140, 170), (190, 180, 205)
# The lowest and highest copy of each layer, in units above the car's centre
UNDERSIDE, FLANK, DECK = (-0.26, -0.12), (-0.12, 0.1), (0.14, 0.14)
CABIN, ROOF = (0.16, 0.42), (0.44, 0.44)


@cached(max_pixels=600_000)
def stack(pictures: PictureCache, livery: Livery, scale: int, angle: int) -> Surface:
    def flat(part: Part) -> Surface:
        image = rotate(layer(pictures, livery, part, scale), -angle)
        return smoothscale(image, (image.width, image.height * SQUASH))

    def pile_up(image: Surface, heights: tuple[float, float], gap_pixels: int = 2) -> None:
        low, high = heights
        rises = range(round(low * scale), round(high * scale) + 1, gap_pixels)
        pile.fblits([(image, (0, scale // 2 - rise)) for rise in rises])

    body = flat(Part.BODY)
    cabin = flat(Part.CABIN)
    pile = transparent_surface((body.width, body.height + scale))
    pile_up(flat(Part.UNDERSIDE), UNDERSIDE)
    pile_up(tinted(body, FLANK_SHADE), FLANK)
    pile_up(body, DECK)
    pile_up(tinted(cabin, CABIN_SHADE), CABIN, gap_pixels=1)
    pile_up(cabin, ROOF)
    return _trimmed(pile)


@cached(max_pixels=100_000)
def rolled(pictures: PictureCache, image: Surface, angle: int) -> Surface:
    return rotate(image, angle)


@cached(max_pixels=150_000)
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
