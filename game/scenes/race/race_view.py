"""Shows and sounds a race, live or replayed, for one to four cameras."""

import gc
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.audio.race_sound import RaceSound
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.input.bindings import RIGHT_CLICK
from game.input.devices import InputEvent
from game.input.player_input import PlayerInput
from game.level.course import Course
from game.modes.knockout import Knockout
from game.modes.sling_attack import SlingAttack
from game.race.race import Race
from game.scenes.game import Game
from game.storage.settings import HUD_SIZES
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.racing.track_map import TrackOutline, track_map
from game.ui.racing.words import driver_name
from game.ui.widgets import following
from game.view.camera import Camera, View
from game.view.hud.hud import Hud, hud_canvas
from game.view.hud.modes.choice import announcer_for
from game.view.hud.modes.knockout import KnockoutAnnouncer, draw_knockout_hud
from game.view.hud.panel import PANEL, draw_panel
from game.view.hud.rivals import place_of_tag
from game.view.projection import Projection
from game.view.renderer import Renderer
from game.view.shared_camera import SharedCamera, zoom_for
from game.view.warm_up import WarmUp
from game.view.world import World
from game.view.xray.overlay import XRay

VIEW_ORDER = (View.OVERHEAD, View.CHASE, View.COCKPIT)
DIVIDER = 4  # pixels between two views
# The standings that fill the quarter that three players leave over, in design units
STANDINGS_SIZE = (640, 360)
MAP_BOX = (20, 20, 360, 320)
LIST_LEFT = 420
LIST_MIDDLE = 190
ROW_HEIGHT = 28
TEXT_SIZE = 22


class Rumble(NamedTuple):
    """How a gamepad shakes."""

    strength: float  # from 0 to 1
    seconds: float


RUMBLES = {
    EventType.BOUNCE: Rumble(strength=0.6, seconds=0.12),
    EventType.BUMP: Rumble(strength=0.4, seconds=0.1),
    EventType.LANDING: Rumble(strength=0.5, seconds=0.1),
    EventType.HOOK_CAUGHT: Rumble(strength=0.35, seconds=0.08),
    EventType.SCATTER: Rumble(strength=0.7, seconds=0.1),
    EventType.SHOT_HIT: Rumble(strength=0.7, seconds=0.15),
    EventType.OUT: Rumble(strength=1.0, seconds=0.5),
    EventType.DROPPED: Rumble(strength=0.8, seconds=0.3),
    EventType.OVERHEAT: Rumble(strength=0.5, seconds=0.4),
    EventType.EXPLOSION: Rumble(strength=1.0, seconds=0.35),
}


class RaceView:
    """Owns a race's world, cameras, HUD and sound. They go when its scene does."""

    def __init__(
        self,
        game: Game,
        race: Race,
        cars: list[HoverCar],
        player_inputs: list[PlayerInput],
        views: Sequence[View],
        renderer: Renderer | None = None,
    ) -> None:
        """Each player has one camera and one car. A restart passes on its `renderer`."""
        self.game = game
        self.race = race
        self.player_inputs = player_inputs
        self._comfort = self._comfort_options()
        self.world = World(race, renderer, **self._comfort)
        self.sound = RaceSound(game.mixer, race)
        self.best_score = 0  # of Sling attack on this track, before this race
        if isinstance(race.mode, SlingAttack):
            is_assisted = bool(game.settings.assists[0].advantages)
            self.best_score = game.records.high_score(race.course.level, is_assisted)
        self.cameras = [
            self._camera_for(car, view, race.course) for car, view in zip(cars, views, strict=True)
        ]
        self.announcers = [
            announcer_for(race, car, player_input.label, self.best_score)
            for car, player_input in zip(cars, player_inputs, strict=True)
        ]
        self._outline = TrackOutline.of(race.course)
        self._huds = [Hud(self._outline, is_split=len(cars) > 1) for _car in cars]
        self.xray: XRay | None = None  # while it is on
        self._unheard: list[Event] = []
        self._blend = 0.0
        self.max_hud_size = max(HUD_SIZES)  # less, if a scene lays controls of its own over it
        if renderer is None:
            game.background_race.drop_pictures()
            # Menus refer to themselves, so only the collector frees the race that one paused.
            gc.collect()
        size = self.viewports(game.size)[0].size
        zoom = zoom_for(size) if self.is_shared else game.settings.zoom / 100
        self._warm_up = WarmUp(self.world.renderer, race, cars, size, zoom)

    def _camera_for(self, car: HoverCar, view: View, course: Course | None = None) -> Camera:
        mode = self.race.mode
        if isinstance(mode, Knockout):
            return SharedCamera(car, self.race, mode)
        return Camera(car, view, course)

    def watch(self, car: HoverCar) -> None:
        """Starts the first camera and its HUD afresh, on this car."""
        self.cameras[0] = self._camera_for(car, self.cameras[0].view)
        self.announcers[0] = announcer_for(self.race, car, self.player_inputs[0].label)

    @property
    def is_shared(self) -> bool:
        """Whether all the players look at one picture."""
        return isinstance(self.cameras[0], SharedCamera)

    @property
    def views(self) -> tuple[View, ...]:
        return tuple(camera.view for camera in self.cameras)

    @property
    def hud_size(self) -> int:
        return min(self.game.settings.hud_size, self.max_hud_size)

    @property
    def captures_mouse(self) -> bool:
        return len(self.cameras) == 1 and self.cameras[0].view is not View.OVERHEAD

    def _comfort_options(self) -> dict[str, bool]:
        """As keyword arguments for a World."""
        return {"shake": self.game.settings.shake, "flashes": self.game.settings.flashes}

    def follow_options(self) -> None:
        """Shake and flashes can be switched from the pause menu, in the middle of a race."""
        comfort = self._comfort_options()
        if comfort != self._comfort:
            self._comfort = comfort
            ghosts = self.world.ghosts
            self.world = World(self.race, self.world.renderer, **comfort)
            self.world.ghosts = ghosts

    def viewports(self, size: tuple[int, int]) -> list[pygame.Rect]:
        """Where each camera's picture is."""
        if self.is_shared:
            return [pygame.Rect((0, 0), size)] * len(self.cameras)
        return self.split(size)

    def split(self, size: tuple[int, int]) -> list[pygame.Rect]:
        """One part fills the window, two stand side by side, and more take a quarter each."""
        count = len(self.cameras)
        columns = min(count, 2)
        rows = 1 if count <= 2 else 2
        width = max(1, (size[0] - DIVIDER * (columns - 1)) // columns)
        height = max(1, (size[1] - DIVIDER * (rows - 1)) // rows)
        corners = [
            (x * (size[0] - width), y * (size[1] - height))
            for y in range(rows)
            for x in range(columns)
        ]
        return [pygame.Rect(corner, (width, height)) for corner in corners]

    def handle(self, input_event: InputEvent) -> None:
        """The camera controls."""
        for player_input, camera in zip(self.player_inputs, self.cameras, strict=True):
            action = player_input.action_of(input_event)
            if action == "next view":
                camera.set_view(following(VIEW_ORDER, camera.view, 1))
            elif action in [view.value for view in View]:
                camera.set_view(View(action))
        is_dragging = RIGHT_CLICK in self.game.devices.held and len(self.cameras) == 1
        if input_event.event.type == pygame.MOUSEMOTION and (is_dragging or self.captures_mouse):
            self.cameras[0].rotate(*input_event.event.rel)

    def pan(self, seconds: float) -> None:
        for player_input, camera in zip(self.player_inputs, self.cameras, strict=True):
            right = player_input.level("look right") - player_input.level("look left")
            forward = player_input.level("look forward") - player_input.level("look back")
            camera.pan(right, forward, seconds)

    def react(self, events: list[Event]) -> None:
        """After every step."""
        self.world.react(events)
        self._unheard += events
        if self.xray is not None:
            self.xray.probe.react(events)
        for announcer in self.announcers:
            announcer.react(events)

    def rumble(self, events: list[Event]) -> None:
        if not self.game.settings.rumble:
            return
        for event in events:
            for player_input, camera in zip(self.player_inputs, self.cameras, strict=True):
                if event.kind in RUMBLES and event.car == camera.car.index:
                    player_input.rumble(*RUMBLES[event.kind])

    def animate(self, seconds: float, blend: float, speed: float = 1.0) -> None:
        """`speed` is how fast the race's own time is running."""
        self._blend = blend
        self._warm_up.advance(seconds)
        for camera, viewport in zip(self.cameras, self.viewports(self.game.size), strict=False):
            camera.zoom = self.game.settings.zoom / 100
            camera.update(seconds, blend, viewport.size)
        self.world.update(seconds * speed, blend, [camera.car for camera in self.cameras])
        self.sound.turns_with_car = self.cameras[0].view is not View.OVERHEAD
        if speed:
            self.sound.update(self._unheard, [camera.car for camera in self.cameras], seconds)
        else:
            self.sound.stop()
        self._unheard = []

    def tagged_car(self, surface: pygame.Surface) -> HoverCar | None:
        """The rival that a lone player's HUD names in this frame, if any."""
        canvas = hud_canvas(surface, is_split=False, hud_size=self.hud_size)
        announcer = self.announcers[0]
        if self.xray is None and place_of_tag(canvas, announcer, self.cameras[0]):
            return announcer.battle.foe
        return None

    def draw(
        self,
        surface: pygame.Surface,
        with_hud: bool = True,
        under_hud: Callable[[], None] | None = None,
    ) -> None:
        """`under_hud` draws a scene's own labels, which the HUD may cover."""
        if isinstance(self.cameras[0], SharedCamera):
            self._draw_shared(surface, self.cameras[0], with_hud)
            return
        viewports = self.viewports(surface.size)
        settings = self.game.settings
        is_split = len(self.cameras) > 1
        if is_split:
            surface.fill(style.INK, (viewports[0].right, 0, DIVIDER + 1, surface.height))
            surface.fill(style.INK, (0, viewports[0].bottom, surface.width, DIVIDER + 1))
        for camera, announcer, hud, viewport in zip(
            self.cameras, self.announcers, self._huds, viewports, strict=False
        ):
            view = surface.subsurface(viewport)
            projection = self.world.draw(view, camera, self._blend)
            if under_hud:
                under_hud()
            if with_hud and self.xray is not None:
                self._draw_xray(self.xray, hud_canvas(view, is_split), camera, projection)
            elif with_hud:
                canvas = hud_canvas(view, is_split, self.hud_size)
                swing = self.world.swing_places(camera.car)
                hud.draw(canvas, announcer, camera, settings.units, swing)
        for spare in viewports[len(self.cameras) :]:
            self._draw_standings(Canvas(surface.subsurface(spare), STANDINGS_SIZE))

    def _draw_shared(self, surface: pygame.Surface, camera: SharedCamera, with_hud: bool) -> None:
        camera.update(0.0, self._blend, surface.size)  # the window may have a new size
        projection = self.world.draw(
            surface, camera, self._blend, [each.car for each in self.cameras]
        )
        if with_hud and self.xray is not None:
            # One picture has room for one car's figures: the first player's who is still in.
            watched = next((each for each in self.cameras if each.car.is_racing), camera)
            self._draw_xray(self.xray, hud_canvas(surface, is_split=False), watched, projection)
        elif with_hud:
            announcers = [each for each in self.announcers if isinstance(each, KnockoutAnnouncer)]
            canvas = hud_canvas(surface, is_split=False, hud_size=self.hud_size)
            draw_knockout_hud(canvas, announcers, camera)

    def _draw_xray(
        self, xray: XRay, canvas: Canvas, camera: Camera, projection: Projection
    ) -> None:
        """Of the HUD only the panel stays, which leaves the figures room."""
        panel = PANEL.moved((canvas.width - PANEL.width) / 2, canvas.height - PANEL.height)
        links = self.world.rope_links(camera.car)
        xray.draw(canvas, camera, projection, self._blend, links, panel)
        announcer = self.announcers[self.cameras.index(camera)]
        draw_panel(canvas, (panel.left, panel.top), announcer, self.game.settings.units)

    def _draw_standings(self, canvas: Canvas) -> None:
        """Fills the quarter that three players leave over."""
        canvas.surface.fill(style.INK)
        box = canvas.rectangle(MAP_BOX)
        canvas.surface.blit(track_map(self._outline, box.size).image, box)
        for row, car in enumerate(self.race.standings()):
            words = f"{row + 1}  {driver_name(car.entrant)}"
            y = LIST_MIDDLE + ROW_HEIGHT * (row - len(self.race.cars) / 2)
            canvas.text(words, (LIST_LEFT, y), TEXT_SIZE, car.entrant.colour)
