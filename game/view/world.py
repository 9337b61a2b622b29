"""Draws a race. It reads the race's public state and its events, and changes nothing."""

from collections.abc import Iterable
from math import sin

from pygame import Surface

from game.entities.hover_car import HoverCar
from game.events import Event
from game.geometry.spatial_hash import SpatialHash
from game.geometry.vector import Vector
from game.level.kinds import BARREL
from game.race.race import Race
from game.view.actors import draw_actors
from game.view.camera import Camera, View, blended
from game.view.cars.car_visual import CarVisual
from game.view.cars.cars import draw_car, draw_headlamps
from game.view.cars.ropes import Ropes, draw_guidance
from game.view.cars.trails import Trails
from game.view.effects.effects import Effects
from game.view.gates import draw_gates
from game.view.perspective.peephole import Peephole
from game.view.perspective.sky import draw_cockpit
from game.view.pictures import turned
from game.view.renderer import Renderer
from game.view.themes import THEMES
from game.view.warm_up import warm_up
from game.view.world_canvas import ON_TOP, WorldCanvas

FIRES_SEEN = 14  # the most barrels that burn at once in one view
FIRE_SIGHT = 85.0  # units


class World:
    def __init__(
        self,
        race: Race,
        renderer: Renderer | None = None,
        *,
        shake: bool = True,
        flashes: bool = True,
    ) -> None:
        self.race = race
        self.renderer = renderer or Renderer(race.course)
        self.ghosts: list[HoverCar] = []
        self._shake = shake
        self._theme = THEMES[race.course.level.theme]
        self._floor = self._theme.road if race.course.road else self._theme.trail
        self._visuals = {car: CarVisual(car) for car in race.cars}
        self._effects = Effects(race, self._visuals, self._theme, flashes)
        self.clear_effects()
        self._barrels: SpatialHash[Vector] = SpatialHash(FIRE_SIGHT / 2, FIRE_SIGHT)
        for barrel in race.course.level.of_kind(BARREL):
            self._barrels.add(barrel.position, barrel.shape())
        self._watched = set(race.cars)  # by the cameras of the last frame that was drawn
        self._is_drawn = False

    def warm_up(self, size: tuple[int, int], followed: HoverCar) -> None:
        liveries = tuple(self._visuals[car].livery for car in (followed, *self.race.cars))
        warm_up(self.renderer, size, liveries)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            self._effects.react(event)

    def update(self, seconds: float, blend: float) -> None:
        for visual in self._visuals.values():
            visual.settle(seconds)
            visual.place(self._effects.clock + seconds, blend)
        fires: set[Vector] = set()
        for car in self._watched:
            barrels = sorted(self._barrels.near(car.position), key=car.position.distance_to)
            fires.update(barrels[:FIRES_SEEN])
        self._is_drawn = False
        self._effects.update(seconds, fires)
        self._trails.update(seconds)
        self._ropes.update(seconds)

    def clear_effects(self) -> None:
        self._effects.clear()
        self._trails = Trails(self._visuals.values())
        for visual in self._visuals.values():
            visual.reward = 0.0
        self._ropes = Ropes()

    def draw(self, surface: Surface, camera: Camera, blend: float) -> None:
        projection, clock, car = camera.projection(surface.size), self._effects.clock, camera.car
        if self._shake:
            right, down = self._effects.shake_of(car)
            projection.centre = (
                projection.centre[0] + right * projection.zoom,
                projection.centre[1] + down * projection.zoom,
            )
        self._watched, self._is_drawn = {car, *(self._watched if self._is_drawn else ())}, True
        canvas = WorldCanvas(
            surface, projection, self._theme, self._floor, clock, self.renderer.site.pictures
        )
        self._effects.draw(canvas, car)
        self._trails.draw(canvas, car)
        draw_gates(canvas, self.race, car)
        draw_actors(canvas, self.race, blend)
        for each in (*self.ghosts, *self.race.cars):
            visual = self._visuals.get(each) or CarVisual(each, clock, blend)
            is_ghost = each not in self._visuals
            if self._theme.dark and not is_ghost:
                draw_headlamps(canvas, visual, each is car)
            draw_car(canvas, visual, is_ghost)
            self._ropes.draw(canvas, visual, each is car)
            if each is car:
                draw_guidance(canvas, visual, self.race.course)
                if camera.view is View.OVERHEAD:
                    _draw_marker(canvas, visual)
        position, _, height = blended(car, blend)
        peephole = Peephole(projection, position, height)
        self.renderer.draw(canvas, camera, peephole)
        peephole.draw(canvas)
        canvas.finish(self._effects.particles.streaks)
        if camera.is_inside_car:
            draw_cockpit(canvas.pictures, surface, car.entrant.colour, 0.005 * sin(clock * 7))


def _draw_marker(canvas: WorldCanvas, visual: CarVisual) -> None:
    if spot := canvas.find(visual.position, visual.height):
        zoom = canvas.projection.zoom
        marker = turned(
            canvas.pictures, "effects/marker", max(zoom, 7.0), paint=visual.car.entrant.colour
        )
        canvas.put(marker, spot.x, spot.y - 3.2 * zoom * visual.pose.length - 8, ON_TOP)
