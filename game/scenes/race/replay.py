"""Watching a recording: pause, scrub, and follow any car in any view."""

import pygame

from game.input.devices import Command, InputEvent
from game.level.course import Course
from game.race.race import STEPS_PER_SECOND
from game.replay.playback import Playback
from game.replay.recording import Recording
from game.scenes.game import Game
from game.scenes.race.race_view import VIEW_ORDER, RaceView
from game.tuning import STEP_SECONDS
from game.ui import style
from game.ui.canvas import Canvas, Point, to_design
from game.ui.scene import Scene, Transition, pop
from game.ui.widgets import Button, following, rows
from game.view.camera import Camera, View
from game.view.hud.announcer import Announcer

SKIP_STEPS = 2 * STEPS_PER_SECOND
TIMELINE = (300, 616, 730, 10)  # design units
GRAB = 14  # design units round the timeline in which a click takes hold of it


class Replay(Scene):
    def __init__(
        self, game: Game, recording: Recording, course: Course, view: View = View.OVERHEAD
    ) -> None:
        self.game = game
        self.playback = Playback(recording, course)
        self.race = self.playback.race
        first = next((car for car in self.race.cars if car.entrant.is_player), self.race.cars[0])
        self.screen = RaceView(game, self.race, [first], game.player_inputs(1), [view])
        self.is_paused = self._is_scrubbing = False
        row = rows(1088, 120, 180, 38, 6)
        self.buttons = [
            Button(row(), "Pause", self._toggle_pause),
            Button(row(), "Car", lambda: self._follow(1)),
            Button(row(), "View", self._next_view),
            Button(row(), "Back", pop),
        ]

    @property
    def _has_ended(self) -> bool:
        return self.race.steps >= self.playback.recording.steps

    def enter(self) -> None:
        self.game.mixer.play_music(self.race.course.level.theme)

    def leave(self) -> None:
        self.screen.sound.stop()

    def handle(self, input_event: InputEvent) -> Transition | None:
        command = input_event.command
        if command is Command.BACK:
            return pop()
        if command is Command.CONFIRM:
            self._toggle_pause()
        elif command in (Command.LEFT, Command.RIGHT):
            self._seek(self.race.steps + (SKIP_STEPS if command is Command.RIGHT else -SKIP_STEPS))
        elif command is not None:
            self._follow(1 if command is Command.DOWN else -1)
        elif input_event.event.type != pygame.MOUSEMOTION or "mouse 3" in self.game.devices.held:
            self.screen.handle(input_event)
        return self._point(to_design(self.game.devices.pointer, self.game.size), input_event)

    def _point(self, point: Point, input_event: InputEvent) -> Transition | None:
        left, top, width, _ = TIMELINE
        if input_event.pressed == "mouse 1":
            self._is_scrubbing = (
                abs(point[1] - top) < GRAB + 6 and -GRAB < point[0] - left < width + GRAB
            )
            for button in self.buttons:
                if button.contains(point):
                    return button.press(point)
        self._is_scrubbing &= "mouse 1" in self.game.devices.held
        if self._is_scrubbing:
            self._seek(round((point[0] - left) / width * self.playback.recording.steps))
        return None

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused and not self._has_ended
        if self._has_ended:
            self._seek(0)

    def _next_view(self) -> None:
        camera = self.screen.cameras[0]
        camera.set_view(following(VIEW_ORDER, camera.view, 1))

    def _seek(self, step: int) -> None:
        self.playback.seek(step)
        self.screen.world.clear_effects()
        self._follow(0)

    def _follow(self, way: int) -> None:
        camera = self.screen.cameras[0]
        car = following(self.race.cars, camera.car, way)
        self.screen.cameras[0] = Camera(car, camera.view)
        self.screen.announcers[0] = Announcer(self.race, car, self.screen.player_inputs[0].label)

    @property
    def _is_running(self) -> bool:
        return not (self.is_paused or self._is_scrubbing or self._has_ended)

    def step(self) -> Transition | None:
        if self._is_running:
            self.screen.react(self.playback.step())
        return None

    def animate(self, seconds: float, blend: float) -> None:
        self.screen.animate(seconds, blend if self._is_running else 1.0, speed=self._is_running)

    def draw(self, surface: pygame.Surface) -> None:
        self.screen.draw(surface)
        canvas, steps = Canvas(surface), self.playback.recording.steps
        left, top, width, height = TIMELINE
        share, uses_pad = self.race.steps / max(steps, 1), self.game.devices.latest_pad is not None
        canvas.plate((230, top - 32, 820, 58))
        canvas.gauge(TIMELINE, share, style.CYAN)
        canvas.plate((left + width * share - 5, top - 6, 10, height + 12), style.WHITE, cut=3)
        canvas.text("REPLAY", (241, top + 5), 14, style.CYAN, face="Bold")
        entrant = self.screen.cameras[0].car.entrant
        canvas.text(entrant.name, (left, top - 17), 17, entrant.colour)
        ending = (
            f"Drag, or skip with left and right. Length {style.clock_text(steps * STEP_SECONDS)}"
        )
        canvas.text(ending, (left + width, top - 17), 15, style.MUTED, "midright")
        self.buttons[0].label = "Pause" if self._is_running else "Play"
        views = dict(self.screen.player_inputs[0].summary())["Views"]
        hints = (
            ["South", "D-pad", views, "East"] if uses_pad else ["Space", "Up, down", views, "Esc"]
        )
        pointer = to_design(self.game.devices.pointer, surface.size)
        for button, hint in zip(self.buttons, hints, strict=True):
            button.detail = hint
            button.draw(canvas, button.contains(pointer))
