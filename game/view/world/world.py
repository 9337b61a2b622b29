"""Draws a race. It reads the race's public state and its events, and changes nothing."""

from collections.abc import Iterable
from math import sin

from pygame import Surface

from game.entities.hover_car import HoverCar
from game.events import Event
from game.geometry.grid import Grid
from game.geometry.vector import Vector
from game.level.kinds import BARREL
from game.race.race import Race
from game.view.camera import Camera, View, blended
from game.view.themes import THEMES
from game.view.world import fixtures
from game.view.world.backdrop import backdrop_of
from game.view.world.canvas import ON_TOP, WorldCanvas
from game.view.world.cars import draw_car, draw_headlamps
from game.view.world.effects import Effects
from game.view.world.figure import Figure
from game.view.world.peephole import Peephole
from game.view.world.pictures import turned
from game.view.world.ropes import Ropes, draw_guidance
from game.view.world.sky import draw_cockpit
from game.view.world.trails import Trails
from game.view.world.warm_up import warm_up

FIRES_SEEN = 14  # the most barrels that burn at once in one view
FIRE_SIGHT = 85.0  # units


class World:
    def __init__(self, race: Race, *, shake: bool = True, flashes: bool = True) -> None:
        self.race = race
        self.ghosts: list[HoverCar] = []
        self._shake = shake
        self._theme = THEMES[race.course.level.theme]
        self._floor = self._theme.road if race.course.road else self._theme.trail
        self._figures = {car: Figure(car) for car in race.cars}
        self._effects = Effects(race, self._figures, self._theme, flashes)
        self.clear_effects()
        self._barrels: Grid[Vector] = Grid(FIRE_SIGHT / 2, FIRE_SIGHT)
        for barrel in race.course.level.of_kind(BARREL):
            self._barrels.add(barrel.position, barrel.shape())
        self._watched = set(race.cars)  # by the cameras of the last frame that was drawn
        self._is_drawn = False

    def warm_up(self, size: tuple[int, int], followed: HoverCar) -> None:
        liveries = tuple(self._figures[car].livery for car in (followed, *self.race.cars))
        warm_up(self.race.course, size, liveries)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            self._effects.react(event)

    def update(self, seconds: float, blend: float) -> None:
        for figure in self._figures.values():
            figure.settle(seconds)
            figure.place(self._effects.clock + seconds, blend)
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
        self._trails = Trails(self._figures.values())
        for figure in self._figures.values():
            figure.reward = 0.0
        self._ropes = Ropes()

    def draw(self, surface: Surface, camera: Camera, blend: float) -> None:
        lens, clock, car = camera.lens(surface.size), self._effects.clock, camera.car
        if self._shake:
            right, down = self._effects.shake_of(car)
            lens.centre = (lens.centre[0] + right * lens.zoom, lens.centre[1] + down * lens.zoom)
        self._watched, self._is_drawn = {car, *(self._watched if self._is_drawn else ())}, True
        canvas = WorldCanvas(surface, lens, self._theme, self._floor, clock)
        self._effects.draw(canvas, car)
        self._trails.draw(canvas, car)
        fixtures.draw_gates(canvas, self.race, car)
        fixtures.draw_bombs(canvas, self.race)
        fixtures.draw_shots(canvas, self.race, blend)
        for each in (*self.ghosts, *self.race.cars):
            figure = self._figures.get(each) or Figure(each, clock, blend)
            is_ghost = each not in self._figures
            if self._theme.dark and not is_ghost:
                draw_headlamps(canvas, figure, each is car)
            draw_car(canvas, figure, is_ghost)
            self._ropes.draw(canvas, figure, each is car)
            if each is car:
                draw_guidance(canvas, figure, self.race.course)
                if camera.view is View.OVERHEAD:
                    _draw_marker(canvas, figure)
        position, _, height = blended(car, blend)
        peephole = Peephole(lens, position, height)
        backdrop_of(self.race.course).draw(canvas, camera, peephole)
        peephole.draw(canvas)
        canvas.finish(self._effects.particles.streaks)
        if camera.is_inside_car:
            draw_cockpit(surface, car.entrant.colour, 0.005 * sin(clock * 7))


def _draw_marker(canvas: WorldCanvas, figure: Figure) -> None:
    if spot := canvas.find(figure.position, figure.height):
        zoom = canvas.lens.zoom
        marker = turned("effects/marker", max(zoom, 7.0), paint=figure.car.entrant.colour)
        canvas.put(marker, spot.x, spot.y - 3.2 * zoom * figure.pose.length - 8, ON_TOP)
