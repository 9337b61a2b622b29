"""A scene with a focus that the keyboard, a pad and the mouse can all move."""

import pygame

from game.input.bindings import LEFT_CLICK
from game.input.devices import Command, InputEvent
from game.scenes.game import Game
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, to_design
from game.ui.scene import Scene, Transition, pop
from game.ui.widgets import Button

WAYS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
SIDEWAYS_COST = 3  # an item straight ahead beats a nearer one off to the side
TITLE_LEFT = (style.PAGE.left, 48)
TITLE_UNDERLINE = Box(left=style.PAGE.left, top=76, width=64, height=4)


class Menu(Scene):
    """A subclass fills `items` with buttons, and draws anything else in `draw_page`."""

    title = ""  # marked with N_, and translated when it is shown
    shows_background_race = True  # that race stands still while it is out of sight

    def __init__(self, game: Game) -> None:
        self.game = game
        self.items: list[Button] = []
        self.focus = 0  # an index into the items

    @property
    def focused(self) -> Button:
        return self.items[min(self.focus, len(self.items) - 1)]

    def title_text(self) -> str:
        """A menu whose title changes overrides this."""
        return _(self.title) if self.title else ""

    def back(self) -> Transition | None:
        return pop()

    def back_button(self) -> Button:
        return Button(style.BACK_BUTTON, _("Back"), self.back)

    def enter(self) -> None:
        self.game.mixer.play_music("menu")

    def handle(self, input_event: InputEvent) -> Transition | None:
        mixer = self.game.mixer
        if input_event.command is Command.BACK:
            mixer.play("menu_back")
            return self.back()
        if input_event.command is Command.CONFIRM:
            mixer.play("menu_select")
            return self.focused.press(None)
        if input_event.command in WAYS:
            mixer.play("menu_move")
            across, down = WAYS[input_event.command]
            was_used = across != 0 and self.focused.nudge(across)
            if not was_used:
                self.move_focus((across, down))
        elif input_event.event.type == pygame.MOUSEMOTION or input_event.pressed == LEFT_CLICK:
            return self._handle_mouse(input_event)
        return None

    def _handle_mouse(self, input_event: InputEvent) -> Transition | None:
        """The item under the pointer takes the focus, and a click presses it."""
        point = to_design(input_event.event.pos, self.game.size)
        item = next((item for item in self.items if item.contains(point)), None)
        if item is None:
            return None
        had_focus = item is self.focused
        self.focus = self.items.index(item)
        if input_event.pressed:
            self.game.mixer.play("menu_select")
            return item.press(point)
        if not had_focus:
            self.game.mixer.play("menu_move")
        return None

    def move_focus(self, way: tuple[int, int]) -> None:
        """To the nearest item that way, or round to the far side if there is none.

        This is called spatial navigation. It spares each menu from listing its items' neighbours.
        """
        x, y = self.focused.centre
        way_x, way_y = way

        def remoteness(item: Button) -> tuple[bool, float]:
            item_x, item_y = item.centre
            ahead = (item_x - x) * way_x + (item_y - y) * way_y
            aside = abs((item_x - x) * way_y + (item_y - y) * way_x)
            is_behind = ahead <= 0  # False sorts before True, so any item ahead comes first
            return is_behind, ahead + SIDEWAYS_COST * aside

        self.focus = self.items.index(min(self.items, key=remoteness))

    def step(self) -> Transition | None:
        if self.shows_background_race:
            self.game.background_race.step()
        return None

    def animate(self, seconds: float, blend: float) -> None:
        if self.shows_background_race:
            self.game.background_race.animate(seconds, blend, self.game.size)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_background(surface)
        canvas = Canvas(surface)
        if title := self.title_text():
            canvas.fill(TITLE_UNDERLINE, style.CYAN)
            canvas.heading(title, TITLE_LEFT, style.TITLE_SIZE, max_width=self._room_for_title())
        self.draw_page(canvas)
        for item in self.items:
            item.draw(canvas, item is self.focused)

    def _room_for_title(self) -> float:
        """It ends before any buttons that stand along the top."""
        boxes = [Box(*item.area) for item in self.items]
        ends = [box.left for box in boxes if box.top < TITLE_UNDERLINE.top]
        return min(ends, default=style.PAGE.right) - style.PAGE.left - style.PADDING

    def draw_background(self, surface: pygame.Surface) -> None:
        self.game.background_race.draw(surface, is_dimmed=True)

    def draw_page(self, canvas: Canvas) -> None:
        """Whatever the screen shows besides its items."""
