"""Shows and sounds a race, live or replayed, for one to four cameras."""

import pygame

from game.audio.race_sound import RaceSound
from game.entities.hover_car import HoverCar
from game.events import Event, Happening
from game.input.devices import Signal
from game.input.seat import Seat
from game.race.race import Race
from game.scenes.game import Game
from game.view import style
from game.view.camera import Camera, View
from game.view.canvas import Canvas
from game.view.hud.dialogue import Dialogue
from game.view.hud.hud import draw_hud
from game.view.track_map import TrackOutline, track_map
from game.view.world import World

VIEW_ORDER = (View.OVERHEAD, View.CHASE, View.COCKPIT)
DIVIDER = 4  # pixels between two views
RUMBLES = {  # strength from 0 to 1, and seconds
    Happening.BOUNCE: (0.6, 0.12),
    Happening.BUMP: (0.4, 0.1),
    Happening.LANDING: (0.5, 0.1),
    Happening.HOOK_CAUGHT: (0.35, 0.08),
    Happening.SCATTER: (0.7, 0.1),
    Happening.SHOT_HIT: (0.7, 0.15),
    Happening.OVERHEAT: (0.5, 0.4),
    Happening.EXPLOSION: (1.0, 0.35),
}


class RaceScreen:
    def __init__(
        self, game: Game, race: Race, cars: list[HoverCar], seats: list[Seat], views: list[View]
    ) -> None:
        """Each seat looks through one camera, at one car."""
        self.game, self.race, self.seats = game, race, seats
        self._comfort = {"shake": game.settings.shake, "flashes": game.settings.flashes}
        self.world = World(race, **self._comfort)
        self.sound = RaceSound(game.mixer, race)
        self.cameras = [Camera(car, view) for car, view in zip(cars, views, strict=True)]
        self.dialogues = [
            Dialogue(race, car, seat.label) for car, seat in zip(cars, seats, strict=True)
        ]
        self._outline = TrackOutline.of(race.course)
        self._unheard: list[Event] = []
        self._blend = 0.0
        self.warm_up()

    @property
    def captures_mouse(self) -> bool:
        return len(self.cameras) == 1 and self.cameras[0].view is not View.OVERHEAD

    def warm_up(self) -> None:
        self.game.title_race.move_to(self.race.course)
        self.world.warm_up(self.viewports(self.game.size)[0].size, self.cameras[0].car)

    def follow_options(self) -> None:
        """Shake and flashes can be switched from the pause menu, in the middle of a race."""
        comfort = {name: getattr(self.game.settings, name) for name in self._comfort}
        if comfort != self._comfort:
            self._comfort, ghosts = comfort, self.world.ghosts
            self.world = World(self.race, **comfort)
            self.world.ghosts = ghosts

    def viewports(self, size: tuple[int, int]) -> list[pygame.Rect]:
        """One view fills the window, two stand side by side, and more take a quarter each."""
        count = len(self.cameras)
        columns, rows = min(count, 2), 1 if count <= 2 else 2
        width = max(1, (size[0] - DIVIDER * (columns - 1)) // columns)
        height = max(1, (size[1] - DIVIDER * (rows - 1)) // rows)
        corners = [
            (x * (size[0] - width), y * (size[1] - height))
            for y in range(rows)
            for x in range(columns)
        ]
        return [pygame.Rect(corner, (width, height)) for corner in corners]

    def handle(self, signal: Signal) -> None:
        """The camera controls."""
        for seat, camera in zip(self.seats, self.cameras, strict=True):
            action = seat.action_of(signal)
            if action == "next view":
                camera.set_view(VIEW_ORDER[(VIEW_ORDER.index(camera.view) + 1) % len(VIEW_ORDER)])
            elif action in [view.value for view in View]:
                camera.set_view(View(action))
        is_dragging = "mouse 3" in self.game.devices.held and len(self.cameras) == 1
        if signal.event.type == pygame.MOUSEMOTION and (is_dragging or self.captures_mouse):
            self.cameras[0].rotate(*signal.event.rel)

    def pan(self, seconds: float) -> None:
        for seat, camera in zip(self.seats, self.cameras, strict=True):
            right = seat.level("look right") - seat.level("look left")
            camera.pan(right, seat.level("look forward") - seat.level("look back"), seconds)

    def react(self, events: list[Event]) -> None:
        """After every step."""
        self.world.react(events)
        self._unheard += events
        for dialogue in self.dialogues:
            dialogue.react(events)

    def rumble(self, events: list[Event]) -> None:
        for event in events if self.game.settings.rumble else ():
            for seat, camera in zip(self.seats, self.cameras, strict=True):
                if event.kind in RUMBLES and event.car == camera.car.index:
                    seat.rumble(*RUMBLES[event.kind])

    def animate(self, seconds: float, blend: float, speed: float = 1.0) -> None:
        """`speed` is how fast the race's own time is running."""
        self._blend = blend
        for camera, viewport in zip(self.cameras, self.viewports(self.game.size), strict=False):
            camera.update(seconds, blend, viewport.size)
        self.world.update(seconds * speed, blend)
        self.sound.turns_with_car = self.cameras[0].view is not View.OVERHEAD
        if speed:
            self.sound.update(self._unheard, [camera.car for camera in self.cameras], seconds)
        else:
            self.sound.stop()
        self._unheard = []

    def draw(self, surface: pygame.Surface, with_hud: bool = True) -> None:
        viewports, is_split = self.viewports(surface.size), len(self.cameras) > 1
        if is_split:
            surface.fill(style.INK, (viewports[0].right, 0, DIVIDER + 1, surface.height))
            surface.fill(style.INK, (0, viewports[0].bottom, surface.width, DIVIDER + 1))
        for camera, dialogue, viewport in zip(
            self.cameras, self.dialogues, viewports, strict=False
        ):
            view = surface.subsurface(viewport)
            self.world.draw(view, camera, self._blend)
            if with_hud:
                draw_hud(view, dialogue, camera, self._outline, self.game.settings.units, is_split)
        for spare in viewports[len(self.cameras) :]:
            self._draw_standings(Canvas(surface.subsurface(spare), (640, 360)))

    def _draw_standings(self, canvas: Canvas) -> None:
        """Fills the quarter that three players leave over."""
        canvas.surface.fill(style.INK)
        box = canvas.rectangle((20, 20, 360, 320))
        canvas.surface.blit(track_map(self._outline, box.size).image, box)
        for row, car in enumerate(self.race.standings()):
            words = f"{row + 1}  {car.entrant.name}"
            canvas.text(
                words, (420, 190 + 28 * (row - len(self.race.cars) / 2)), 22, car.entrant.colour
            )
