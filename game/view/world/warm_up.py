"""Makes the pictures that are slow to make, so that none is first made in the middle of a race."""

from itertools import product

from game.geometry.vector import ZERO
from game.level.course import Course
from game.view.caches import latest
from game.view.camera import RIGS, View
from game.view.lens import Lens
from game.view.sprites import has_sprite
from game.view.world.atlas import details
from game.view.world.backdrop import backdrop_of
from game.view.world.hulls import FAR_SCALE, NEAR_SCALE, Livery, layer
from game.view.world.lighting import LANDMARK_SHADOW_SCALE
from game.view.world.painter import stands
from game.view.world.pictures import turned
from game.view.world.scenery import PROP_ZOOMS
from game.view.world.side_views import largest_side_view
from game.view.world.sky import SUN, dashboard, panorama
from game.view.world.surfacing import desert_sections, road_sections
from game.view.world.things import decoration, thing_of


@latest(1)
def warm_up(course: Course, size: tuple[int, int], cars: tuple[Livery, ...]) -> None:
    """`size` is a viewport's. The first car is the one that is looked out of."""
    backdrop, lens = backdrop_of(course), Lens(course.slots[-1].position, RIGS[View.CHASE], size)
    site, theme = backdrop.site, backdrop.site.theme
    map_scales = [pixels / units for units, pixels, _ in details(size[0])]
    things = [decoration(name, ZERO) for name in theme.landmarks]
    things += [decoration(name, ZERO, zoom=zoom) for name in theme.props for zoom in PROP_ZOOMS]
    things += map(thing_of, {each.kind: each for each in site.objects}.values())
    for thing in things:
        for scale in [lens.zoom] if stands(thing) else [lens.zoom, *map_scales]:
            turned(thing.sprite, scale, thing.heading, thing.paint, thing.size)
        if has_sprite(f"{thing.sprite}_side"):
            largest_side_view(thing.sprite, thing.paint)
    for name in theme.landmarks:
        turned(name, LANDMARK_SHADOW_SCALE)
    turned(SUN, lens.zoom)
    for livery, part, scale in product(cars, ("", "_under", "_top"), (FAR_SCALE, NEAR_SCALE)):
        layer(livery, part, scale)
    for scale in map_scales:
        (road_sections if site.road else desert_sections)(theme, scale)
    panorama(theme, lens.zoom)
    dashboard(cars[0].paint, size)
    backdrop.standing.prepare(lens, is_patient=True)
