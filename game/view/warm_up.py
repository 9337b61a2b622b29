"""Makes the pictures that are slow to make, so that none is first made in the middle of a race."""

from collections.abc import Iterable, Sequence
from itertools import product

from game.geometry.vector import ZERO
from game.view.actors import bubble_picture
from game.view.caches import PictureCache
from game.view.camera import RIGS, View, overhead_scale
from game.view.cars.hulls import Livery, Part, layer
from game.view.cars.ropes import ROPE_PAINT
from game.view.effects import celebrations
from game.view.effects.effects import RING_COLOURS
from game.view.gates import CROSS, CROSS_ZOOM
from game.view.ground.lighting import LANDMARK_SHADOW_SCALE
from game.view.ground.painter import prepare_sections, stands
from game.view.perspective.clipmap import details_for
from game.view.perspective.cockpit import dashboard, steam_puff
from game.view.perspective.sky import SUN, panorama
from game.view.perspective.sprite_stack import LAYER_SCALES
from game.view.pictures import as_paint, largest_side_view, turned
from game.view.projection import Projection
from game.view.renderer import Renderer
from game.view.scenery.props import Prop, decoration, prop_of
from game.view.scenery.scatter import PROP_ZOOMS
from game.view.scenery.scenery import Scenery
from game.view.sling import anchors, swing_guide, tows
from game.view.sprites import has_sprite
from game.view.world_canvas import MAX_BADGE_ZOOM, badge_scale, shockwave

SLANT = 0.1  # radians: a sprite that is turned at all is made from a finer picture
BADGE_TRIES = 12  # sizes to try, which is more than a badge has
# Each badge's sprite, zoom, headings and paint
BADGES = (
    (anchors.TARGET, anchors.SIGN_ZOOM, (0.0,), None),
    (anchors.RETICLE, anchors.RETICLE_ZOOM, (0.0, SLANT), ROPE_PAINT),
    (anchors.RETICLE, anchors.QUIET_RETICLE_ZOOM, (0.0,), ROPE_PAINT),
    (swing_guide.RELEASE_SIGN, 1.0, (0.0,), None),
    (tows.HOOKED_SIGN, 1.0, (0.0,), None),
    (celebrations.CROWN, 1.0, (0.0,), None),
    (celebrations.FLAG, 1.0, (0.0,), None),
)


def warm_up(
    renderer: Renderer,
    size: tuple[int, int],
    liveries: Sequence[Livery],
    actor_props: Iterable[Prop] = (),
    zoom: float = 1.0,
) -> None:
    """`size` is a viewport's. The first livery is that of the car that the camera follows."""
    scenery = renderer.scenery
    pictures = scenery.pictures
    theme = scenery.theme
    projection = Projection(renderer.course.slots[-1].position, RIGS[View.CHASE], size)
    overhead = overhead_scale(size, zoom)
    width, _ = size
    map_scales = [detail.pixels / detail.units for detail in details_for(width)]

    # An actor's pictures may be needed at any heading, and a tilted one is made at a larger size.
    props = _one_of_each_prop(scenery)
    turning = [*actor_props, *(prop for prop in props if prop.is_actor)]
    props += [prop._replace(heading=heading) for prop in turning for heading in (0.0, SLANT)]
    bubble_picture(pictures)
    for prop in props:
        scales = [overhead] if stands(prop) else [overhead, *map_scales]
        for scale in scales:
            turned(pictures, prop.sprite, scale, prop.heading, prop.paint, prop.size)
        if has_sprite(f"{prop.sprite}_side"):
            largest_side_view(pictures, prop.sprite, prop.paint)
    for name in theme.landmarks:
        turned(pictures, name, LANDMARK_SHADOW_SCALE)
    for livery, part, scale in product(liveries, Part, set(LAYER_SCALES.values())):
        layer(pictures, livery, part, scale)
    for scale in (overhead, *map_scales):
        prepare_sections(scenery, scale)
    _warm_up_signs(pictures, overhead, map_scales)
    turned(pictures, SUN, projection.zoom)
    panorama(pictures, theme, projection.zoom)
    dashboard(pictures, liveries[0].paint, size)
    steam_puff(pictures, projection.zoom)
    if renderer.course.road is not None:
        renderer.course.road.covers(ZERO)  # the swing guide's first question files the whole road
    renderer.props.prepare(projection, all_at_once=True)


def _warm_up_signs(pictures: PictureCache, usual: float, map_scales: Sequence[float]) -> None:
    """`usual` is the scale of the overhead view."""
    for scale in (usual, *map_scales):
        turned(pictures, anchors.TARGET, scale)
        turned(pictures, CROSS, scale * CROSS_ZOOM)
    for colour in RING_COLOURS:
        shockwave(pictures, as_paint(colour))
    for heading in (0.0, SLANT):
        turned(pictures, swing_guide.RELEASE_MARK, usual, heading)
    for (name, zoom, headings, paint), step in product(BADGES, range(BADGE_TRIES + 1)):
        scale = badge_scale(usual * MAX_BADGE_ZOOM ** (step / BADGE_TRIES), usual, zoom)
        for heading in headings:
            turned(pictures, name, scale, heading, paint)


def _one_of_each_prop(scenery: Scenery) -> list[Prop]:
    theme = scenery.theme
    landmarks = [decoration(name, ZERO) for name in theme.landmarks]
    scattered = [decoration(name, ZERO, zoom=zoom) for name in theme.props for zoom in PROP_ZOOMS]
    by_kind = {placed.kind: placed for placed in scenery.objects}
    return [*landmarks, *scattered, *map(prop_of, by_kind.values())]
