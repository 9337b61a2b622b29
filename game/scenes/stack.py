"""The stack of scenes. It hands events and time to the one on top."""

from pathlib import Path

import pygame

from game.input.bindings import ENTER_KEYS
from game.input.devices import FULL_SCREEN_INPUT
from game.scenes.game import Game
from game.scenes.menus.launching import open_file
from game.tuning import STEP_SECONDS
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.scene import STAY, Scene, Transition, pop

MAX_FRAME_SECONDS = 0.1  # after a longer stall the game slows down instead of leaping ahead
ROUNDING = 1e-9  # seconds: a sum of floats may fall just short of a whole step
# A notice's measurements are in design units.
NOTICE_MARGINS = (20, 10)  # beside the text, and above and below it
MAX_NOTICE_SIZE = (860, 210)  # of the text


class SceneStack:
    """Opening a screen pushes a scene, and going back pops it, so each keeps its place.

    This is a pushdown automaton. A scene never touches the stack: it returns a Transition.
    """

    def __init__(self, game: Game, scenes: list[Scene]) -> None:
        self.game = game
        self.scenes = scenes
        self._accumulator = 0.0  # seconds that have passed but not yet been stepped
        self.top.enter()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def handle(self, event: pygame.Event) -> None:
        """Quitting is put to each scene in turn, since the editor may have unsaved work."""
        input_event = self.game.devices.read(event)
        if input_event.pressed:
            self.game.dismiss_notice()
        if input_event.pressed == FULL_SCREEN_INPUT or _is_alt_enter(event):
            if input_event.pressed:  # and not merely held down
                self._toggle_full_screen(input_event.pressed)
        elif self.scenes:
            transition = self.top.handle(input_event)
            if transition is None and event.type == pygame.DROPFILE:
                transition = open_file(self.game, Path(event.file))
            elif transition is None and event.type == pygame.QUIT:
                self._apply(pop())
                self.handle(event)
            self._apply(transition)

    def _toggle_full_screen(self, pressed: str) -> None:
        self.game.settings.full_screen = not self.game.settings.full_screen
        # Enter may also be bound to something in a race, which this press should not set off.
        self.game.devices.tapped.discard((None, pressed))

    def advance(self, seconds: float) -> None:
        """Turns the time that a frame took into fixed steps, so any frame rate gives one race.

        This is the fixed timestep, with an accumulator for the time that is left over.
        """
        self.game.notice_seconds -= seconds
        if self.scenes:
            self._accumulator += self._scene_seconds(seconds)
        while self.scenes and self._accumulator >= STEP_SECONDS - ROUNDING:
            self._accumulator -= STEP_SECONDS
            self._apply(self.top.step())
            self.game.devices.tapped.clear()

    def animate(self, seconds: float) -> None:
        """Once a frame: moves whatever is only seen, such as cameras and particles."""
        blend = max(0.0, self._accumulator) / STEP_SECONDS
        self.top.animate(self._scene_seconds(seconds), blend)

    def _scene_seconds(self, seconds: float) -> float:
        """The time that passes for the top scene during a frame."""
        return min(seconds, MAX_FRAME_SECONDS) * self.top.speed

    def draw(self, surface: pygame.Surface) -> None:
        self.top.draw(surface)
        if self.game.notice_seconds > 0:
            _draw_notice(Canvas(surface), self.game.notice, self.top.notice_bottom)

    def _apply(self, transition: Transition | None) -> None:
        if transition is None or transition == STAY:
            return
        self.top.leave()
        del self.scenes[max(0, len(self.scenes) - transition.removed) :]
        if transition.added is not None:
            self.scenes.append(transition.added)
        if self.scenes:
            self.top.enter()


def _is_alt_enter(event: pygame.Event) -> bool:
    """A Mac keeps F11 for itself. Its Option key counts as Alt."""
    if event.type != pygame.KEYDOWN:
        return False
    return f"key {event.scancode}" in ENTER_KEYS and bool(event.mod & pygame.KMOD_ALT)


def _draw_notice(canvas: Canvas, notice: str, bottom: float) -> None:
    """In the middle, on a plate that is just large enough."""
    max_width, max_height = MAX_NOTICE_SIZE
    side_margin, top_margin = NOTICE_MARGINS
    width, height = canvas.paragraph_size(notice, style.HINT_SIZE, max_width)
    height = min(height, max_height)
    left = (DESIGN_SIZE[0] - width) / 2
    top = bottom - top_margin - height
    plate = Box(left, top, width, height).grown(side_margin, top_margin)
    canvas.plate(plate, style.RAISED, style.ORANGE)
    canvas.paragraph(notice, (left, top, max_width, height), style.HINT_SIZE, style.WHITE)
