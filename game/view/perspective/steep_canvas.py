"""A view from high up that is tilted or turned, in which things mostly show their tops."""

import pygame
from pygame import Surface

from game.geometry.shapes import Box
from game.level.gates import Gate
from game.view.cars import cars, hulls
from game.view.cars.car_visual import CarVisual
from game.view.gates import draw_gate_from_above
from game.view.perspective.perspective_canvas import PerspectiveCanvas
from game.view.perspective.side_views import Billboard
from game.view.scenery.props import Prop
from game.view.world_canvas import Spot


class SteepCanvas(PerspectiveCanvas):
    """It uses the overhead view's sprites, scaled by their depth and squashed by the tilt."""

    def gate(self, gate: Gate, *, is_lit: bool) -> None:
        draw_gate_from_above(self, gate, is_lit)

    def _stand_up(self, prop: Prop, billboard: Billboard) -> None:
        is_box = isinstance(prop.solid, Box)
        # Only a box has to turn with the view, and turning is slow.
        heading = prop.heading if is_box else self.projection.yaw
        self.lay(prop.sprite, prop.position, prop.height, heading, prop.paint, prop.size)
        if prop.solid and not is_box:  # a tank's wall joins its top to the ground
            self._side_view(prop, billboard)

    def _lights(self, visual: CarVisual, spot: Spot) -> None:
        cars.draw_hover_glow(self, visual)

    def _hull(self, visual: CarVisual, spot: Spot) -> Surface:
        projection = self.projection
        turn = visual.heading - projection.yaw
        image = hulls.from_above(self.pictures, visual.livery, projection.zoom, visual.pose, turn)
        zoom = spot.scale / projection.zoom
        size = (image.width * zoom, image.height * zoom * projection.sine)
        return pygame.transform.smoothscale(image, size)
