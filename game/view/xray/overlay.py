"""Dims a view of the race, and draws the chosen layers over it."""

from collections.abc import Sequence
from enum import Enum

import pygame
from pygame import Vector2

from game.drivers.driver import Driver
from game.geometry.vector import Vector
from game.race.race import Race
from game.translation import N_
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.view.camera import Camera, blended
from game.view.projection import Projection
from game.view.xray.forces import draw_forces
from game.view.xray.pen import Pen
from game.view.xray.probe import Probe
from game.view.xray.rope import draw_rope
from game.view.xray.solids import draw_bounces, draw_regions, draw_shapes, draw_triggers
from game.view.xray.waypoints import draw_waypoints

DIMMING = (74, 82, 118)  # out of 255: what is left of the scenery's red, green and blue
CAR_ROOM = 30  # design units round the car, where no label goes
COCKPIT_ORIGIN = (0.5, 0.6)  # shares of the view at which the arrows start, if the car is unseen


class Layer(Enum):
    """The parts that can be switched on and off. The values are their titles."""

    FORCES = N_("Forces")
    SHAPES = N_("Shapes")
    REGIONS = N_("Regions")
    GATES = N_("Gates")
    ROPE = N_("Rope")
    WAYPOINTS = N_("Waypoints")


class XRay:
    """There is one only while the X-ray is on, so an ordinary race pays nothing for it."""

    def __init__(self, race: Race, layers: set[Layer], drivers: Sequence[Driver] = ()) -> None:
        """A replay has no `drivers`."""
        self.race = race
        self.layers = layers
        self.probe = Probe(race)
        self.covered: list[pygame.Rect] = []  # pixels of the window that will be drawn over
        self._drivers = drivers

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        projection: Projection,
        blend: float,
        links: Sequence[Vector],
        panel: Box,
    ) -> None:
        """`links` are those of the car's rope. Labels keep off the `panel`."""
        surface, car, layers = canvas.surface, camera.car, self.layers
        surface.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        pen = Pen(canvas, projection)
        left, top = surface.get_offset()
        pen.labels.taken += [area.move(-left, -top) for area in self.covered]
        pen.labels.taken.append(canvas.rectangle(panel))
        position, _heading, _height = blended(car, blend)
        if Layer.WAYPOINTS in layers:
            driver = self._drivers[car.index] if self._drivers else None
            draw_waypoints(pen, self.race, car, driver)
        if Layer.GATES in layers:
            draw_triggers(pen, self.race, car)
        if Layer.SHAPES in layers:
            draw_shapes(pen, self.probe, car, blend)
        if Layer.REGIONS in layers:
            draw_regions(pen, self.probe, car)
            draw_bounces(pen, self.probe, car)
        if Layer.ROPE in layers:
            draw_rope(pen, car, position, links)
        origin = None if camera.is_inside_car else pen.pixel(position)
        if origin is None:
            origin = Vector2(surface.size).elementwise() * Vector2(COCKPIT_ORIGIN)
        pen.keep_clear(origin, CAR_ROOM)
        if Layer.FORCES in layers:
            draw_forces(pen, car, self.probe.reading_of(car), origin)
        pen.labels.wanted.reverse()  # what is drawn last matters most
        pen.labels.draw()
