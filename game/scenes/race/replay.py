"""Watching a recording: pause, scrub, and follow any car in any view."""

import pygame

from game.input.bindings import LEFT_CLICK, RIGHT_CLICK, key
from game.input.devices import COMMANDS, Command, InputEvent
from game.input.labels import label
from game.input.player_input import VIEW_ACTIONS
from game.level.course import Course
from game.modes import MODES
from game.race.mode import Mode
from game.race.race import STEPS_PER_SECOND
from game.replay.playback import Playback
from game.replay.recording import Recording
from game.scenes.game import Game
from game.scenes.race.race_view import VIEW_ORDER, RaceView
from game.scenes.race.xray.controls import XRAY_INPUTS, XRayControls
from game.scenes.race.xray.time_control import TimeControl
from game.translation import _
from game.tuning import STEP_SECONDS
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, to_design
from game.ui.racing.words import driver_name
from game.ui.scene import Scene, Transition, pop
from game.ui.widgets import Button, following, rows
from game.view.camera import View
from game.view.renderer import Renderer

SKIP_STEPS = 2 * STEPS_PER_SECOND

FIRST_BUTTON = Box(left=1038, top=120, width=230, height=38)
TIMELINE_PLATE = Box(left=230, top=584, width=820, height=58)
TIMELINE = Box(left=300, top=616, width=730, height=10)
GRAB_AREA = Box(left=286, top=596, width=758, height=40)  # a click here takes hold of the handle
HANDLE_SIZE = (10, 22)
BADGE_LEFT = (241, TIMELINE.centre_y)
MAX_BADGE_WIDTH = 56
CAPTION_Y = 599
MAX_NAME_WIDTH = 200


class Replay(Scene):
    """Shows a playback through the same view as a live race, with a timeline and some buttons."""

    def __init__(
        self,
        game: Game,
        recording: Recording,
        course: Course,
        view: View = View.OVERHEAD,
        renderer: Renderer | None = None,
    ) -> None:
        """A race that has just been driven lends its `renderer`, which saves memory and time."""
        self.game = game
        self.playback = Playback(recording, course, MODES.get(recording.mode, Mode))
        self.race = self.playback.race
        first = next((car for car in self.race.cars if car.entrant.is_player), self.race.cars[0])
        self.view = RaceView(game, self.race, [first], game.player_inputs(1), [view], renderer)
        self.view.max_hud_size = 100  # per cent: any larger would reach under the timeline
        self.time = TimeControl(self.view, self._go_back)
        self.xray = XRayControls(self.view, self.time, self._has_use_for)
        self._is_scrubbing = False

    def _has_use_for(self, name: str) -> bool:
        """Whether an input works the replay or changes its view."""
        schemes = (self.game.bindings["keyboard"], self.game.bindings["pad"])
        views = [scheme.get(action, []) for scheme in schemes for action in VIEW_ACTIONS]
        return name in COMMANDS or any(name in inputs for inputs in views)

    @property
    def speed(self) -> float:
        return self.time.speed

    def _buttons(self) -> list[Button]:
        """Made afresh each time, since their words follow the playback and the device in use."""
        xray = self.xray.key_name(XRAY_INPUTS)
        if self.game.devices.latest_pad is None:
            pause = label(key("SPACE"))
            follow = _("Up, down")
            back = label(key("ESCAPE"))
        else:
            pause = label("south")
            follow = _("D-pad")
            back = label("east")
            if not self._has_use_for("right stick click"):
                xray = _("Right stick")  # its full name would not fit
        views = self.view.player_inputs[0].views_label()
        row = rows(*FIRST_BUTTON, gap=6)
        return [
            Button(row(), _("Pause") if self._is_running else _("Play"), self._toggle_pause, pause),
            Button(row(), _("Car"), lambda: self._follow(1), follow),
            Button(row(), _("View"), self._next_view, views),
            Button(row(), _("X-ray"), self.xray.switch, xray),
            Button(row(), _("Back"), pop, back),
        ]

    @property
    def _has_ended(self) -> bool:
        return self.race.steps >= self.playback.recording.steps

    def enter(self) -> None:
        level = self.race.course.level
        self.game.mixer.play_music(level.theme, level.fingerprint())

    def leave(self) -> None:
        self.view.sound.stop()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if self.xray.handle(input_event):
            return None
        command = input_event.command
        if command is Command.BACK:
            return pop()
        if command is Command.CONFIRM:
            self._toggle_pause()
        elif command in (Command.LEFT, Command.RIGHT):
            self._seek(self.race.steps + (SKIP_STEPS if command is Command.RIGHT else -SKIP_STEPS))
        elif command is not None:
            self._follow(1 if command is Command.DOWN else -1)
        elif input_event.event.type != pygame.MOUSEMOTION or RIGHT_CLICK in self.game.devices.held:
            self.view.handle(input_event)
        return self._handle_mouse(input_event)

    def _handle_mouse(self, input_event: InputEvent) -> Transition | None:
        """A click presses a button. Dragging along the timeline (scrubbing) moves through time."""
        x, y = to_design(self.game.devices.pointer, self.game.size)
        if input_event.pressed == LEFT_CLICK:
            self._is_scrubbing = GRAB_AREA.contains((x, y))
            for button in self._buttons():
                if button.contains((x, y)):
                    return button.press((x, y))
        if LEFT_CLICK not in self.game.devices.held:
            self._is_scrubbing = False
        if self._is_scrubbing:
            share = (x - TIMELINE.left) / TIMELINE.width
            self._seek(round(share * self.playback.recording.steps))
        return None

    def _toggle_pause(self) -> None:
        """At the end, it plays again from the start."""
        if self._has_ended:
            self.time.is_stopped = False
            self._seek(0)
        else:
            self.time.stop_or_go()

    def _next_view(self) -> None:
        camera = self.view.cameras[0]
        camera.set_view(following(VIEW_ORDER, camera.view, 1))

    def _seek(self, step: int) -> None:
        self.playback.seek(step)
        self.view.world.clear_effects()
        self._follow(0)

    def _go_back(self, steps: int) -> None:
        """Unlike a seek, it leaves the camera as it is."""
        camera = self.view.cameras[0]
        self._seek(self.race.steps - steps)
        self.view.cameras[0] = camera

    def _follow(self, way: int) -> None:
        """Starts a fresh camera on the next car (1), the previous one (-1) or the same (0)."""
        self.view.watch(following(self.race.cars, self.view.cameras[0].car, way))

    @property
    def _is_running(self) -> bool:
        return not (self.time.is_stopped or self._is_scrubbing or self._has_ended)

    def step(self) -> Transition | None:
        self.xray.repeat_held_key()
        if self.time.takes_step() and not (self._is_scrubbing or self._has_ended):
            self.view.react(self.playback.step())
        return None

    def animate(self, seconds: float, blend: float) -> None:
        if self._is_scrubbing or self._has_ended:
            self.view.animate(seconds, blend=1.0, speed=0.0)
        else:
            self.time.animate(seconds, blend)

    def draw(self, surface: pygame.Surface) -> None:
        buttons = self._buttons()
        self.xray.keep_labels_off(surface, [TIMELINE_PLATE, *(Box(*each.area) for each in buttons)])
        self.view.draw(surface)
        if self.xray.is_on:
            self.xray.draw(surface, _("A replay's figures are estimates"))
        canvas = Canvas(surface)
        self._draw_timeline(canvas)
        pointer = to_design(self.game.devices.pointer, surface.size)
        for button in buttons:
            button.draw(canvas, has_focus=button.contains(pointer))

    def _draw_timeline(self, canvas: Canvas) -> None:
        steps = self.playback.recording.steps
        share = self.race.steps / max(steps, 1)
        canvas.plate(TIMELINE_PLATE)
        canvas.gauge(TIMELINE, share, style.CYAN)
        handle = box_round(
            (TIMELINE.left + TIMELINE.width * share, TIMELINE.centre_y), *HANDLE_SIZE
        )
        canvas.plate(handle, style.WHITE, cut=3)
        canvas.text(
            _("REPLAY"),
            BADGE_LEFT,
            size=14,
            colour=style.CYAN,
            face="Bold",
            max_width=MAX_BADGE_WIDTH,
        )

        entrant = self.view.cameras[0].car.entrant
        at = (TIMELINE.left, CAPTION_Y)
        canvas.text(
            driver_name(entrant), at, style.NOTE_SIZE, entrant.colour, max_width=MAX_NAME_WIDTH
        )
        length = style.clock_text(steps * STEP_SECONDS)
        hint = _("Drag, or skip with left and right. Length {time}").format(time=length)
        at = (TIMELINE.right, CAPTION_Y)
        room = TIMELINE.width - MAX_NAME_WIDTH
        canvas.text(hint, at, style.TINY_SIZE, style.MUTED, "midright", max_width=room)
