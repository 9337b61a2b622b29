"""Draws a race. It reads the race's public state and its events, and changes neither."""

from collections.abc import Iterable, Sequence

from pygame import Surface

from game.entities.hover_car import HoverCar
from game.events import Event
from game.geometry.spatial_hash import SpatialHash
from game.geometry.vector import Vector
from game.level.kinds import BARREL
from game.race.race import Race
from game.view.actors import draw_actors, draw_bubble
from game.view.camera import Camera
from game.view.cars.car_visual import CarVisual
from game.view.cars.gauges import draw_ring
from game.view.cars.ropes import Ropes
from game.view.cars.trails import Trails
from game.view.effects.airflow import draw_speed_lines, draw_wakes
from game.view.effects.effects import Effects
from game.view.gates import draw_gates
from game.view.projection import Projection
from game.view.renderer import Renderer
from game.view.sling.anchors import draw_posts
from game.view.sling.swing_guide import SwingGuides
from game.view.sling.tows import draw_tows
from game.view.world_canvas import Frame, WorldCanvas

MAX_FIRES = 14  # barrels that burn at once round one car
FIRE_SIGHT = 85.0  # units


class World:
    """How one race looks. `react` and `update` animate it, and `draw` shows it to one camera."""

    def __init__(
        self,
        race: Race,
        renderer: Renderer | None = None,
        *,
        shake: bool = True,
        flashes: bool = True,
    ) -> None:
        """The `renderer` of an earlier race on the same course has its pictures ready."""
        self.race = race
        self.renderer = renderer or Renderer(race.course)
        self.ghosts: list[HoverCar] = []
        self._shake = shake
        self._visuals = {car: CarVisual(car) for car in race.cars}
        self._effects = Effects(race, self._visuals, self.renderer.scenery.theme, flashes)
        self._trails = Trails(self._visuals.values())
        self._ropes = Ropes(race.cars)
        self._guides = SwingGuides(race.course)
        self._posts = [anchor for anchor in race.course.terrain.anchors if anchor.is_post]
        self._barrels: SpatialHash[Vector] = SpatialHash(FIRE_SIGHT / 2, FIRE_SIGHT)
        for barrel in race.course.level.of_kind(BARREL):
            self._barrels.add(barrel.position, barrel.shape())

    def react(self, events: Iterable[Event]) -> None:
        """Call it after every step."""
        for event in events:
            self._effects.react(event)

    def update(self, seconds: float, blend: float, watched: Sequence[HoverCar] = ()) -> None:
        """Call it once a frame.

        Fires burn and ropes dangle only near the `watched` cars, which are all of them by default.
        """
        watched = watched or self.race.cars
        for visual in self._visuals.values():
            visual.settle(seconds)
            visual.place(self._effects.clock + seconds, blend)
        self._effects.update(seconds, self._barrels_near(watched))
        self._trails.update(seconds)
        self._ropes.update(seconds, watched)
        self._guides.update(seconds, watched)

    def clear_effects(self) -> None:
        """For when a replay jumps to another moment."""
        self._effects.clear()
        self._trails.clear()
        self._ropes.clear()
        self._guides.clear()
        for visual in self._visuals.values():
            visual.rush = 0.0

    def draw(
        self, surface: Surface, camera: Camera, blend: float, sharing: Sequence[HoverCar] = ()
    ) -> Projection:
        """Gives the projection that it used, shake and all, for whatever is drawn on top.

        Cars that are `sharing` the picture get a driver's ring and guides too.
        """
        followed = camera.car
        clock = self._effects.clock
        punch = self._effects.punch_of(followed) if self._shake else 0.0
        projection = camera.projection(surface.size, punch)
        if self._shake:
            projection.shift(*self._effects.shake_of(followed))
        frame = Frame(surface, self.renderer.scenery, camera, projection, clock, blend)
        canvas = self.renderer.canvas_for(frame)

        self._effects.draw(canvas, followed)
        self._trails.draw(canvas, followed)
        draw_gates(canvas, self.race, followed)
        draw_posts(canvas, (post.at(self.race.time).point for post in self._posts))
        draw_actors(canvas, self.race, blend)
        for ghost in self.ghosts:
            visual = CarVisual(ghost, clock, blend)
            canvas.car(visual, is_ghost=True)
            self._ropes.draw(canvas, visual, is_followed=False)
        for car, visual in self._visuals.items():
            canvas.car(visual, is_ghost=False)
            draw_bubble(canvas, visual, self.race.time)
            is_followed = car is followed or car in sharing
            self._ropes.draw(canvas, visual, is_followed=is_followed)
            if is_followed:
                self._draw_for_driver(canvas, visual)
        canvas.finish(self._effects.particles.streaks)
        return projection

    def rope_links(self, car: HoverCar) -> list[Vector]:
        return self._ropes.links(car)

    def swing_places(self, car: HoverCar) -> Sequence[Vector]:
        return self._guides.places(car)

    def _draw_for_driver(self, canvas: WorldCanvas, visual: CarVisual) -> None:
        """What only the camera that follows this car shows, or shows in its own way."""
        visuals = list(self._visuals.values())
        self._guides.draw(canvas, visual)
        draw_wakes(canvas, visuals, visual)
        draw_speed_lines(canvas, visual)
        draw_ring(canvas, visual, self.race.time)
        draw_tows(canvas, visuals, visual.car)

    def _barrels_near(self, cars: Sequence[HoverCar]) -> list[Vector]:
        """Each comes once, and always in the same order, so the same race gives the same flames."""
        barrels = []
        for car in cars:
            nearest_first = sorted(self._barrels.near(car.position), key=car.position.distance_to)
            barrels += nearest_first[:MAX_FIRES]
        return list(dict.fromkeys(barrels))
