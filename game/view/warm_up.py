"""Makes the pictures that are slow to make, so that none is first made in the middle of a race."""

from itertools import product

from game.geometry.vector import ZERO
from game.view.camera import RIGS, View
from game.view.cars.hulls import FAR_SCALE, NEAR_SCALE, Livery, layer
from game.view.ground.cross_sections import desert_sections, road_sections
from game.view.ground.lighting import LANDMARK_SHADOW_SCALE
from game.view.ground.painter import stands
from game.view.perspective.clipmap import details
from game.view.perspective.sky import SUN, dashboard, panorama
from game.view.pictures import largest_side_view, turned
from game.view.projection import Projection
from game.view.renderer import Renderer
from game.view.scenery.props import decoration, prop_of
from game.view.scenery.scatter import PROP_ZOOMS
from game.view.sprites import has_sprite


def warm_up(renderer: Renderer, size: tuple[int, int], cars: tuple[Livery, ...]) -> None:
    """`size` is a viewport's. The first car is the one that is looked out of."""
    backdrop, projection = (
        renderer,
        Projection(renderer.site.slots[-1].position, RIGS[View.CHASE], size),
    )
    site, theme = backdrop.site, backdrop.site.theme
    pictures = site.pictures
    map_scales = [pixels / units for units, pixels, _ in details(size[0])]
    things = [decoration(name, ZERO) for name in theme.landmarks]
    things += [decoration(name, ZERO, zoom=zoom) for name in theme.props for zoom in PROP_ZOOMS]
    things += map(prop_of, {each.kind: each for each in site.objects}.values())
    for thing in things:
        for scale in [projection.zoom] if stands(thing) else [projection.zoom, *map_scales]:
            turned(pictures, thing.sprite, scale, thing.heading, thing.paint, thing.size)
        if has_sprite(f"{thing.sprite}_side"):
            largest_side_view(pictures, thing.sprite, thing.paint)
    for name in theme.landmarks:
        turned(pictures, name, LANDMARK_SHADOW_SCALE)
    turned(pictures, SUN, projection.zoom)
    for livery, part, scale in product(cars, ("", "_under", "_top"), (FAR_SCALE, NEAR_SCALE)):
        layer(pictures, livery, part, scale)
    for scale in map_scales:
        (road_sections if site.road else desert_sections)(theme, scale)
    panorama(pictures, theme, projection.zoom)
    dashboard(pictures, cars[0].paint, size)
    backdrop.standing.prepare(projection, is_patient=True)
