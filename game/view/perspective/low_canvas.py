"""The chase and cockpit views, in which things are seen from the side."""

from math import atan

from pygame import Surface

from game.geometry.shapes import Box
from game.geometry.vector import clamp
from game.level.gates import Gate
from game.view.camera import View
from game.view.cars import cars
from game.view.cars.car_visual import CarVisual
from game.view.gates import light_gate_from_the_side
from game.view.perspective import sprite_stack
from game.view.perspective.perspective_canvas import PerspectiveCanvas
from game.view.perspective.side_views import Billboard
from game.view.perspective.sparks import clear_of_car
from game.view.pictures import angle_of
from game.view.scenery.props import Prop
from game.view.scenery.ribbons import Field
from game.view.world_canvas import Spot

MIN_GLOW_ZOOM = 2.5  # times the overhead scale: the glow under a smaller car would be a sliver
BLOCKING_ASIDE = 3.0  # units from the line of sight, within which a car is in the way
BLOCKING_AHEAD = 2.5  # units nearer than the point looked at, beyond which it is
MIN_BLOCKING_OPACITY = 0.3

MIN_NEAR_SCALE = 26.0  # pixels a unit: a smaller car turns in coarse steps and does not roll
CENTRAL_WIDTH = 1.5  # units each side of the middle of the picture
CENTRAL_ANGLE_STEP, ANGLE_STEP = 5, 15  # degrees between a car's pictures
PARALLAX = 0.75  # a car off to one side shows its flank, by this share of the true angle
ROLL = 11.0  # degrees, at full lean
ROLL_STEP = 2  # degrees between its pictures
SIZE_STEP = 2  # pixels, likewise
REST_TILT = 0.03  # how much more of its top a car shows
NOSE_LIFT = 0.2  # what a lifted nose adds to that
THICKNESS_SHARE = 0.25  # of a stack's height is the hull's own, which no angle squashes
MAX_CAR_SCALE = 90.0  # pixels a unit


class LowCanvas(PerspectiveCanvas):
    """Cars are sprite stacks, and round objects are billboards."""

    is_steep = False

    def gate(self, gate: Gate, *, is_lit: bool) -> None:
        if is_lit:  # the gantry itself is one of the fixed boxes
            light_gate_from_the_side(self, gate)

    def finish(self, particles: Field) -> None:
        super().finish(clear_of_car(particles, self.frame))

    def _stand_up(self, prop: Prop, billboard: Billboard) -> None:
        if not isinstance(prop.solid, Box):
            self._side_view(prop, billboard)

    def _lights(self, visual: CarVisual, spot: Spot) -> None:
        if spot.scale > MIN_GLOW_ZOOM * self.projection.zoom:
            cars.draw_hover_glow(self, visual)

    def _rival_opacity(self, spot: Spot) -> float:
        """A car between the eye and the followed car is seen through."""
        aside = abs(spot.x - self.projection.centre[0]) / spot.scale
        nearer = self.projection.distance - spot.depth
        clearance = max(aside - BLOCKING_ASIDE, BLOCKING_AHEAD - nearer)
        return clamp(clearance, MIN_BLOCKING_OPACITY, 1.0)

    def _hull(self, visual: CarVisual, spot: Spot) -> Surface:
        projection = self.projection
        off_centre = spot.x - projection.centre[0]  # pixels
        turn = visual.heading - projection.yaw - PARALLAX * atan(off_centre / projection.focal)
        facing = visual.nose.dot(projection.forward)  # 1 when it points away from the eye

        # Level of detail: the followed car has the finest pictures, and only it rolls.
        # A camera that is flying away would need new ones in every frame, so it gets coarse ones.
        is_leaving = self.frame.camera.view is View.OVERHEAD and self.frame.camera.is_changing
        detail = min(spot.scale, MIN_NEAR_SCALE) if is_leaving else spot.scale
        is_near = detail > MIN_NEAR_SCALE
        is_central = is_near and abs(off_centre) < CENTRAL_WIDTH * spot.scale
        angle = angle_of(turn, CENTRAL_ANGLE_STEP if is_central else ANGLE_STEP)
        wanted = sprite_stack.StackKey(visual.livery, sprite_stack.scale_for(detail), angle)
        is_rival = visual.car is not self.frame.camera.car
        key = self._background.stacks.choose(visual.car, wanted, can_wait=is_rival)
        image = sprite_stack.stack(self.pictures, *key)
        roll = ROLL_STEP * round(-visual.pose.lean * ROLL * facing / ROLL_STEP)
        if is_central and roll:
            image = sprite_stack.rolled(self.pictures, image, roll)

        tilt = REST_TILT + NOSE_LIFT * max(0.0, visual.surge) * facing
        squash = max(0.0, self._squash(spot, visual.pose.altitude) + tilt)
        stretch = THICKNESS_SHARE + (1 - THICKNESS_SHARE) * squash / sprite_stack.SQUASH
        zoom = min(spot.scale, MAX_CAR_SCALE) / key.scale
        width = SIZE_STEP * round(image.width * zoom / SIZE_STEP)
        height = SIZE_STEP * round(image.height * zoom * stretch / SIZE_STEP)
        return sprite_stack.resized(self.pictures, image, (width, height))
