"""The race in perspective, with no 3D library.

The ground is drawn row by row, as in Mode 7 (clipmap.py). Boxes are flat-shaded polygons
(faces.py), and round things are billboards (side_views.py). low_canvas.py and steep_canvas.py say
what differs between looking at things from the side and from high up.
"""

from abc import abstractmethod
from typing import NamedTuple

import pygame
from pygame import Surface

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.view.camera import blended
from game.view.cars import cars
from game.view.cars.car_visual import CarVisual
from game.view.perspective.cockpit import draw_cockpit
from game.view.perspective.faces import FADE, Faces, draw_faces
from game.view.perspective.mode7.clipmap import GroundClipmap, Sketcher
from game.view.perspective.peephole import Peephole
from game.view.perspective.pit_wall import draw_pit_wall
from game.view.perspective.props import PerspectiveProps
from game.view.perspective.side_views import Billboard, draw_side_view
from game.view.perspective.sky import draw_sky
from game.view.perspective.sprite_stack import StackSchedule
from game.view.pictures import Size, turned
from game.view.projection import at
from game.view.scenery.props import Prop
from game.view.scenery.ribbons import Field
from game.view.sprites import has_sprite, sprite_size
from game.view.world_canvas import SIGHT, Frame, Spot, WorldCanvas

GONE_DEPTH, CAR_GONE_DEPTH = 1.5, 4.0  # units from the eye at which things have faded away
NEAR_FADE = 2.0  # units over which they fade
MIN_SQUASH = 0.18  # something level is never seen edge-on, or it would vanish
MAX_SCALE = 80  # pixels a unit, for a sprite that lies level
CLOSE_ZOOM = 2  # times the overhead scale: a sprite that is larger is scaled from a finer picture
FINE_ZOOM = 3  # times the overhead scale, for that picture
MAX_SINE_FOR_FACES = 0.9  # of the pitch: from higher up, tops are all that shows

MIN_DETAILED_OPACITY = 0.9  # a fainter car has no flames or shadow
MIN_DETAILED_ZOOM = 0.7  # times the overhead scale: nor has a smaller one
DECK_SHADOW_PAINT, DECK_SHADOW_SIZE = "#1e0e2c", (6, 6)
JET_RADIUS, JET_RADIUS_AT_THRUST = 0.3, 0.04  # units, and what full thrust adds
JET_TIP_RADIUS = 0.14  # units
JET_LENGTH_SHARE = 0.5  # of a flame's length from above
HALO_ZOOM, HALO_OPACITY = 2.2, 0.8
CORE_ZOOM, CORE_OPACITY = 1.1, 0.5
BOOST_CORE, ENGINE_CORE = 0xFFD878, 0x9CE4FF


class Background(NamedTuple):
    """What is kept from frame to frame, and how much time this frame can spend on it."""

    ground: GroundClipmap
    props: PerspectiveProps
    stacks: StackSchedule
    is_cut: bool  # the camera has jumped, so the picture must be finished at once
    max_tiles: float  # of ground: few, if this frame has already painted something else
    sketch: Sketcher | None  # a source of stand-ins for ground that is not painted yet


class PerspectiveCanvas(WorldCanvas):
    """What the low and the steep views share."""

    def __init__(self, frame: Frame, background: Background) -> None:
        super().__init__(frame)
        self._background = background
        background.stacks.start_frame(is_cut=background.is_cut)
        self._moving_faces: list[Faces] = []
        self._own_surge = 0.0  # of the followed car, whose nose the cockpit shows

    @abstractmethod
    def _hull(self, visual: CarVisual, spot: Spot) -> Surface:
        """The picture of a car's hull."""

    @abstractmethod
    def _lights(self, visual: CarVisual, spot: Spot) -> None:
        """The glow on the ground under a car."""

    @abstractmethod
    def _stand_up(self, prop: Prop, billboard: Billboard) -> None:
        """Draws whatever shows of an object, apart from a box's faces."""

    def car(self, visual: CarVisual, *, is_ghost: bool) -> None:
        is_followed = visual.car is self.frame.camera.car
        if is_followed:
            self._own_surge = visual.surge
        if self.theme.dark and is_followed:  # a rival's beam would be a sliver
            cars.draw_headlamps(self, visual)
        spot = self.find(visual.position, visual.pose.altitude, cars.CAR_REACH)
        if spot is None:
            return
        # The followed car fades only as the eye flies into its cockpit.
        opacity = self._clarity(spot.depth, CAR_GONE_DEPTH)
        if not is_followed:
            opacity *= self._rival_opacity(spot)
        if is_ghost:
            opacity *= cars.GHOST_OPACITY
        if opacity <= 0:
            return
        self.put(self._hull(visual, spot), spot.x, spot.y, spot.depth, opacity)
        if opacity < MIN_DETAILED_OPACITY or spot.scale < MIN_DETAILED_ZOOM * self.projection.zoom:
            return
        if not visual.car.is_wrecked:
            self._lights(visual, spot)
            self._jets(visual)
        if visual.height and not visual.car.is_airborne:
            # It is on a platform, which hides the ground that shadows are drawn on.
            yaw = self.projection.yaw
            self.lay(
                "effects/glow",
                visual.position,
                visual.height,
                yaw,
                DECK_SHADOW_PAINT,
                DECK_SHADOW_SIZE,
            )
        cars.draw_shadow(self, visual)

    def prop(self, prop: Prop) -> None:
        foot = self.find(prop.position, radius=max(*prop.size, prop.height))
        if foot is None:
            return
        height = prop.height
        if isinstance(prop.solid, Box):
            self._moving_faces.append(self._background.props.moving_faces(prop, prop.solid))
        elif has_sprite(f"{prop.sprite}_side"):
            _, height = sprite_size(f"{prop.sprite}_side")
        else:
            self.lay(prop.sprite, prop.position, height, prop.heading, prop.paint, prop.size)
            return
        opacity = self._clarity(foot.depth)
        self._stand_up(prop, Billboard(foot.x, foot.y, height * foot.scale, foot.depth, opacity))

    def lay(
        self,
        name: str,
        point: Vector,
        height: float,
        heading: float = 0.0,
        paint: str | None = None,
        size: Size | None = None,
    ) -> None:
        spot = self.find(point, height, max(size or sprite_size(name)))
        if spot is None:
            return
        usual = self.projection.zoom
        scale = usual if spot.scale < CLOSE_ZOOM * usual else FINE_ZOOM * usual
        image = turned(self.pictures, name, scale, heading - self.projection.yaw, paint, size)
        zoom = min(spot.scale, MAX_SCALE) / scale
        squashed = (image.width * zoom, image.height * zoom * self._squash(spot, height))
        image = pygame.transform.smoothscale(image, squashed)
        self.put(image, spot.x, spot.y, spot.depth, self._clarity(spot.depth))

    def draw_scenery(self) -> None:
        ground, props, stacks, is_cut, max_tiles, sketch = self._background
        if props.prepare(self.projection, all_at_once=is_cut) or stacks.is_spent:
            max_tiles = min(max_tiles, 1)  # this frame has done other slow work
        ground.draw(self, is_cut=is_cut, max_tiles=max_tiles, is_steep=self.is_steep, sketch=sketch)
        draw_sky(self)

        position, _, height = blended(self.frame.camera.car, self.frame.blend)
        peephole = Peephole(self.projection, position, height, shows_tops=self.is_steep)
        nearby = props.near(self.projection)
        if self.projection.sine < MAX_SINE_FOR_FACES:
            moving = self._moving_faces
            faces = Faces.joined([nearby.faces, *moving]) if moving else nearby.faces
            draw_faces(self, faces, peephole)
        for prop, billboard in nearby.billboards(self.projection, peephole):
            self._stand_up(prop, billboard)
        peephole.draw(self)

    def finish(self, particles: Field) -> None:
        super().finish(particles)
        if self.frame.camera.is_inside_car:
            draw_pit_wall(self)
            draw_cockpit(self, self.frame.camera.car, self._own_surge)

    def _side_view(self, prop: Prop, billboard: Billboard) -> None:
        self.enqueue(
            billboard.depth, draw_side_view, self.pictures, prop.sprite, prop.paint, billboard
        )

    def _rival_opacity(self, spot: Spot) -> float:
        """From high up, no car is in the way of the followed one."""
        return 1.0

    def _clarity(self, depth: float, gone_depth: float = GONE_DEPTH) -> float:
        """Things fade in from the distance, and out again before they fill the screen."""
        far_fade = (self.projection.distance + SIGHT - depth) / FADE
        near_fade = (depth - gone_depth) / NEAR_FADE
        return min(1.0, far_fade, near_fade)

    def _squash(self, spot: Spot, height: float) -> float:
        """How much shorter something level looks from here (foreshortening)."""
        return min(1.0, max(MIN_SQUASH, (self.projection.eye_height - height) / spot.depth))

    def _jets(self, visual: CarVisual) -> None:
        """Each engine's flame is a halo with a bright core."""
        to_tip = visual.nose * (-JET_LENGTH_SHARE * cars.flame_length(visual, self.clock))
        radius = JET_RADIUS + JET_RADIUS_AT_THRUST * visual.flame
        halo = int(cars.flame_paint(visual).removeprefix("#"), base=16)
        core = BOOST_CORE if visual.is_boosting else ENGINE_CORE
        for engine in visual.engines():
            east, north, up = engine
            tip = at(Vector(east, north) + to_tip, up)
            self.glow(engine, radius * HALO_ZOOM, halo, HALO_OPACITY)
            self.streak(engine, tip, (radius * CORE_ZOOM, JET_TIP_RADIUS), core, CORE_OPACITY)
