"""The live race behind the menus."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from game.level.library import DEFAULT_TRACK, load_course
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, RaceState
from game.race.setup import RaceSetup, line_up
from game.tuning import RACE
from game.view.camera import Camera
from game.view.renderer import Renderer
from game.view.world import World

DUSK = "#1b1430"
FADE_IN_SECONDS = 0.6
STAGES_PER_SECOND = 240  # of chunks of ground, which are painted before the race fades in
DIMMED = 0.31  # of the race shows behind a page of text


class LiveRace(NamedTuple):
    """A race between rivals, and the camera that follows one of them."""

    contest: Contest
    world: World
    camera: Camera


class BackgroundRace:
    """Runs one race after another. It has a renderer of its own."""

    def __init__(self) -> None:
        self._live: LiveRace | None = None  # None while a race is loading
        self._loading = self._load(seed=0)
        self._has_been_drawn = False
        self._shown_for = 0.0  # seconds
        self._blend = 0.0
        self._painted_size: tuple[int, int] | None = None  # for which the ground is ready
        self._stages_due = 0  # of that ground, which this frame may paint

    def _load(self, seed: int, renderer: Renderer | None = None) -> Iterator[None]:
        """A generator that does a piece each frame, so that the menu answers at once."""
        course = renderer.course if renderer else load_course(DEFAULT_TRACK)
        yield
        entrants = line_up(course, [], RACE.default_cars, seed)
        contest = Contest(RaceSetup(course, entrants, course.level.laps, "hard", seed))
        contest.race.start()
        for _second in range(RACE.countdown_from):
            yield
            for _ in range(STEPS_PER_SECOND):
                contest.step()
        yield
        world = World(contest.race, renderer, shake=False, flashes=False)
        self._live = LiveRace(contest, world, Camera(contest.race.cars[len(entrants) // 2]))
        self._painted_size = None

    def drop_pictures(self) -> None:
        """Makes room for a real race. The ground is painted again when a menu next shows."""
        if self._live is not None and self._painted_size:
            world = self._live.world
            world.renderer = Renderer(world.race.course)
            self._painted_size = None

    def step(self) -> None:
        if self._live is not None and self._painted_size:
            contest, world, _ = self._live
            world.react(contest.step())
            if contest.race.state is RaceState.FINISHED:
                self._live = None
                self._loading = self._load(contest.race.setup.seed + 1, world.renderer)

    def animate(self, seconds: float, blend: float, size: tuple[int, int]) -> None:
        if self._has_been_drawn:
            next(self._loading, None)
        if self._live is not None:
            _, world, camera = self._live
            self._shown_for += seconds
            self._blend = blend
            self._stages_due = ceil(seconds * STAGES_PER_SECOND)
            camera.update(seconds, blend, size)
            world.update(seconds, blend, [camera.car])

    def _paint_ground(self, live: LiveRace, surface: pygame.Surface) -> bool:
        """Tells whether it is ready. A new race needs new ground, and so does a new window size."""
        if self._painted_size != surface.size:
            self._shown_for = 0.0
            paint_stage = partial(live.world.renderer.prepare_overhead, surface, live.camera)
            is_ready = not all(paint_stage() for _ in range(self._stages_due))
            self._painted_size = surface.size if is_ready else None
        return self._painted_size is not None

    def draw(self, surface: pygame.Surface, is_dimmed: bool) -> None:
        self._has_been_drawn = True
        if self._live is None or not self._paint_ground(self._live, surface):
            surface.fill(DUSK)
            return
        _, world, camera = self._live
        world.draw(surface, camera, self._blend)
        shown = min(1.0, self._shown_for / FADE_IN_SECONDS) * (DIMMED if is_dimmed else 1.0)
        if shown < 1:
            # The same as blending dusk over it, at a third of the cost.
            surface.fill([round(255 * shown)] * 3, special_flags=pygame.BLEND_MULT)
            surface.fill(pygame.Color(DUSK).lerp("black", shown), special_flags=pygame.BLEND_ADD)
