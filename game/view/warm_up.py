"""Makes the pictures that are slow to make, so that none is first made in the middle of a race.

Making them all would keep the player waiting for the grid. So the work is cut into small jobs, and
each frame before "Go!" does its share (time slicing).
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from math import ceil, pi

from game.entities.hover_car import HoverCar
from game.geometry.vector import ZERO, Vector
from game.level.kinds import BOMB
from game.race.race import Race
from game.tuning import RACE
from game.view import actors, gates
from game.view.camera import RIGS, View, overhead_scale
from game.view.cars import cars, hulls
from game.view.cars.car_visual import CarVisual
from game.view.cars.ropes import ROPE_PAINT
from game.view.effects import celebrations
from game.view.effects.effects import RING_COLOURS
from game.view.ground.lighting import LANDMARK_SHADOW_SCALE, white_light
from game.view.ground.painter import prepare_sections, stands
from game.view.perspective.cockpit import dashboard, steam_puff
from game.view.perspective.mode7.chasm_walls import pit_rims
from game.view.perspective.mode7.clipmap import details_for
from game.view.perspective.perspective_canvas import DECK_SHADOW_PAINT, DECK_SHADOW_SIZE, FINE_ZOOM
from game.view.perspective.props import CELLS_IN_SIGHT
from game.view.perspective.sky import SUN, panorama
from game.view.perspective.sprite_stack import LAYER_SCALES
from game.view.pictures import as_paint, largest_side_view, turned
from game.view.projection import Projection
from game.view.renderer import Renderer
from game.view.scenery.props import Prop, decoration, prop_of
from game.view.scenery.scatter import CELL, PROP_ZOOMS
from game.view.sling import anchors, swing_guide, tows
from game.view.sprites import has_sprite, sprite_size
from game.view.world_canvas import MAX_BADGE_ZOOM, badge_scale, shockwave

Job = Callable[[], object]
WARM_UP_SECONDS = RACE.countdown_from - 0.2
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
    (gates.ARROW, gates.ARROW_ZOOM, (0.0,), None),
)


class WarmUp:
    """The pictures of one race in every view. A restart finds its renderer warm already."""

    def __init__(
        self,
        renderer: Renderer,
        race: Race,
        followed: Sequence[HoverCar],
        size: tuple[int, int],
        zoom: float,
    ) -> None:
        """`size` is a viewport's, and `zoom` is that of its overhead view."""
        self._renderer = renderer
        self._pictures = renderer.scenery.pictures
        self._projection = Projection(race.course.slots[-1].position, RIGS[View.CHASE], size)
        # Pixels a unit. A perspective view takes no notice of the zoom.
        self._overhead = overhead_scale(size, zoom)
        self._view_scales = sorted({self._overhead, self._projection.zoom})
        self._map_scales = [detail.pixels / detail.units for detail in details_for(size[0])]
        self._share_done = 0.0
        self._lists: list[list[Job]] = []
        if not renderer.is_warm:
            self._make_largest(race, followed)
            # The lists advance side by side, so that the slow jobs of one do not come together.
            signs = chain(self._marks(race), self._signs())
            kinds = (self._surroundings(), self._props(race), signs)
            self._lists = [list(jobs) for jobs in kinds]

    def advance(self, seconds: float) -> None:
        """Does a frame's share, so that all is ready in the same time at any frame rate."""
        if self._renderer.is_warm:
            return
        before = self._share_done
        self._share_done = min(1.0, before + seconds / WARM_UP_SECONDS)
        for jobs in self._lists:
            for job in jobs[round(before * len(jobs)) : round(self._share_done * len(jobs))]:
                job()
        self._renderer.is_warm = self._share_done == 1

    def _make_largest(self, race: Race, followed: Sequence[HoverCar]) -> None:
        """Each of these would take much of a frame, so they are made while the track loads."""
        for usual in self._view_scales:
            panorama(self._pictures, self._renderer.scenery.theme, usual)
        for car in followed:
            dashboard(self._pictures, car.entrant.colour, self._projection.size)
        for scale in self._ground_scales():
            prepare_sections(self._renderer.scenery, scale)
        pit_rims(self._renderer.scenery.pits)
        landmarks = [decoration(name, ZERO) for name in self._renderer.scenery.theme.landmarks]
        for job in chain(self._cars(race), self._views_of(landmarks, can_turn=False)):
            job()

    def _surroundings(self) -> Iterator[Job]:
        """The sun, steam, and whatever stands round the grid."""
        pictures, projection, scenery = self._pictures, self._projection, self._renderer.scenery
        if road := self._renderer.course.road:
            yield partial(road.covers, ZERO)  # the first question files the whole road
        for usual in self._view_scales:
            yield partial(turned, pictures, SUN, usual)
            yield partial(steam_puff, pictures, usual)
        reach = ceil(CELLS_IN_SIGHT)
        for column, row in product(range(-reach, reach + 1), repeat=2):
            yield partial(scenery.near, projection.focus + Vector(column, row) * CELL, reach=0.0)
        for _cell in range(ceil(pi * CELLS_IN_SIGHT**2)):
            yield partial(self._renderer.props.prepare, projection, all_at_once=False)

    def _props(self, race: Race) -> Iterator[Job]:
        pictures, scenery = self._pictures, self._renderer.scenery
        placed = _one_of_each([*map(prop_of, scenery.objects), *scenery.markings.props])
        # An actor's pictures may also be needed from close by.
        moving = [*actors.actor_props(race.actors), *(prop for prop in placed if prop.is_actor)]
        scattered = [
            decoration(name, ZERO, zoom=zoom) for name in scenery.theme.props for zoom in PROP_ZOOMS
        ]
        yield from self._views_of([*placed, *moving], can_turn=True)
        yield from self._views_of(scattered, can_turn=False)
        for prop in moving:
            yield from self._sprite(prop, self._map_scales)
            if prop.height and not has_sprite(f"{prop.sprite}_side"):
                yield from self._sprite(prop, self._close_scales())
        for name in scenery.theme.landmarks:
            yield partial(turned, pictures, name, LANDMARK_SHADOW_SCALE)

    def _views_of(self, props: list[Prop], *, can_turn: bool) -> Iterator[Job]:
        """Each prop from above, and from the side if it has such a picture."""
        for prop in props:
            scales = self._view_scales if stands(prop) else self._ground_scales()
            yield from self._sprite(prop, scales, can_turn)
            if has_sprite(f"{prop.sprite}_side"):
                yield partial(largest_side_view, self._pictures, prop.sprite, prop.paint)

    def _cars(self, race: Race) -> Iterator[Job]:
        """Each car, with its scars, shadow, glow and flames."""
        pictures = self._pictures
        from_above = [hulls.SUPERSAMPLING * (usual * hulls.OVERSIZE) for usual in self._view_scales]
        from_the_side = sorted(set(LAYER_SCALES.values()))
        for car in race.cars:
            whole = CarVisual(car).livery._replace(damage=0)
            for level in from_the_side:
                yield partial(hulls.layer, pictures, whole, hulls.Part.CABIN, level)
            for scale in (*from_the_side, *from_above):
                yield partial(hulls.layer, pictures, whole, hulls.Part.BODY, scale)
                yield partial(hulls.scars_for, pictures, whole.name, scale)
            yield partial(hulls.shadow, pictures, whole.name, 0, self._overhead)
            for scale in self._ground_scales():
                yield partial(hulls.hover_glow, pictures, car.entrant.colour, scale)
        for paint in (cars.BOOST_PAINT, cars.ENGINE_PAINT):
            yield partial(hulls.flames, pictures, paint, self._overhead, cars.IDLE_FLAME, 0)

    def _marks(self, race: Race) -> Iterator[Job]:
        """What comes and goes on the ground, or lies level just above it."""
        trigger_width, _ = sprite_size("effects/trigger")
        for name, zoom in (
            (anchors.TARGET, 1.0),
            (gates.CROSS, gates.CROSS_ZOOM),
            ("effects/scorch", 1.0),
            ("effects/trigger", 2 * BOMB.radius / trigger_width),
            ("objects/bomb_spent", 1.0),
        ):
            for scale in self._ground_scales():
                yield partial(turned, self._pictures, name, scale * zoom)
        for gate in race.course.gates:
            _, size = gates.beam_of(gate)
            lit = Prop(gates.BEAM, ZERO, size, paint=gates.LIT_PAINT)
            yield from self._sprite(lit, [*self._view_scales, *self._map_scales])
            yield from self._sprite(lit._replace(paint=gates.UNLIT_PAINT), self._view_scales)
        for prop in (
            decoration(swing_guide.RELEASE_MARK, ZERO),
            decoration("objects/hook", ZERO),
            decoration("objects/bomb", ZERO),
            decoration("objects/torpedo", ZERO, paint=actors.TORPEDO_PAINT),
            Prop("effects/glow", ZERO, DECK_SHADOW_SIZE, paint=DECK_SHADOW_PAINT),
        ):
            yield from self._sprite(prop, [*self._view_scales, *self._close_scales()])
        for colour in RING_COLOURS:
            yield partial(shockwave, self._pictures, as_paint(colour))
        yield partial(white_light, self._pictures)
        yield partial(actors.bubble_picture, self._pictures)

    def _signs(self) -> Iterator[Job]:
        for usual, (name, zoom, headings, paint) in product(self._view_scales, BADGES):
            tries = (MAX_BADGE_ZOOM ** (step / BADGE_TRIES) for step in range(BADGE_TRIES + 1))
            scales = sorted({badge_scale(usual * each, usual, zoom) for each in tries})
            for scale, heading in product(scales, headings):
                yield partial(turned, self._pictures, name, scale, heading, paint)

    def _sprite(self, prop: Prop, scales: Iterable[float], can_turn: bool = True) -> Iterator[Job]:
        for scale, heading in product(scales, (0.0, SLANT) if can_turn else (0.0,)):
            yield partial(
                turned, self._pictures, prop.sprite, scale, heading, prop.paint, prop.size
            )

    def _ground_scales(self) -> list[float]:
        return [self._overhead, *self._map_scales]

    def _close_scales(self) -> list[float]:
        return [FINE_ZOOM * usual for usual in self._view_scales]


def _one_of_each(props: Iterable[Prop]) -> list[Prop]:
    return list({(prop.sprite, prop.size, prop.paint): prop for prop in props}.values())
