"""Draws an episode for a person, with the game's own renderer."""

from time import perf_counter, sleep

import numpy as np
import pygame
from numpy.typing import NDArray

from game.entities.hover_car import HoverCar
from game.events import Event
from game.race.race import Race
from game.tuning import STEP_SECONDS
from game.view.camera import Camera
from game.view.surfaces import opaque_surface
from game.view.world import World

SIZE = (960, 540)  # pixels
TITLE = "Dune Sling"


class Viewer:
    """A camera that follows the agent's car. Only `show` needs a display."""

    def __init__(self) -> None:
        self._surface = opaque_surface(SIZE)
        self._world: World | None = None
        self._window: pygame.Window | None = None
        self._due = 0.0  # when the next frame should be shown

    def follow(self, race: Race, car: HoverCar, events: list[Event]) -> None:
        """After each step of the race."""
        world = self._world_of(race, car)
        world.react(events)
        self._camera.update(STEP_SECONDS, 1.0, SIZE)
        world.update(STEP_SECONDS, 1.0, [car])

    def frame(self, race: Race, car: HoverCar) -> NDArray[np.uint8]:
        self._world_of(race, car).draw(self._surface, self._camera, 1.0)
        return np.ascontiguousarray(pygame.surfarray.pixels3d(self._surface).swapaxes(0, 1))

    def show(self, race: Race, car: HoverCar, frames_per_second: float) -> None:
        """In real time. Closing the window stops the program, as Ctrl+C would."""
        if self._window is None:
            pygame.display.init()
            self._window = pygame.Window(TITLE, SIZE)
        if any(event.type == pygame.WINDOWCLOSE for event in pygame.event.get()):
            self.close()
            raise SystemExit
        self._world_of(race, car).draw(self._surface, self._camera, 1.0)
        self._window.get_surface().blit(self._surface)
        self._window.flip()
        self._due = max(self._due + 1 / frames_per_second, perf_counter())
        sleep(max(0.0, self._due - perf_counter()))

    def close(self) -> None:
        if self._window is not None:
            self._window.destroy()
            self._window = None

    def _world_of(self, race: Race, car: HoverCar) -> World:
        """Each episode has a new race. On the same course it borrows the last one's pictures."""
        world = self._world
        if world is None or world.race is not race:
            renderer = world.renderer if world and world.race.course is race.course else None
            world = self._world = World(race, renderer, shake=False, flashes=False)
            self._camera = Camera(car)
            self._camera.update(STEP_SECONDS, 1.0, SIZE)
            world.update(STEP_SECONDS, 1.0, [car])
        return world
