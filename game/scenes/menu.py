"""A scene with a focus that the keyboard, a pad and the mouse can all move."""

import pygame

from game.input.devices import Command, InputEvent
from game.scenes.game import Game
from game.ui import style
from game.ui.canvas import Canvas, to_design
from game.ui.scene import Scene, Transition, pop
from game.ui.widgets import Button

WAYS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
SIDEWAYS_COST = 3  # an item straight ahead beats a nearer one off to the side


class Menu(Scene):
    title = ""
    shows_background_race = True  # that race stands still while it is out of sight

    def __init__(self, game: Game) -> None:
        self.game = game
        self.items: list[Button] = []
        self.focus = 0

    @property
    def focused(self) -> Button:
        return self.items[min(self.focus, len(self.items) - 1)]

    def back(self) -> Transition | None:
        return pop()

    def back_button(self) -> Button:
        return Button((1090, 28, 140, 44), "Back", self.back)

    def enter(self) -> None:
        self.game.mixer.play_music("menu")

    def handle(self, input_event: InputEvent) -> Transition | None:
        mixer, event, before = self.game.mixer, input_event.event, self.focused
        if input_event.command is Command.BACK:
            mixer.play("menu_back")
            return self.back()
        if input_event.command is Command.CONFIRM:
            mixer.play("menu_select")
            return before.press(None)
        if input_event.command in WAYS:
            mixer.play("menu_move")
            way = WAYS[input_event.command]
            if not (way[0] and before.nudge(way[0])):
                self.move_focus(way)
        elif event.type == pygame.MOUSEMOTION or input_event.pressed == "mouse 1":
            point = to_design(event.pos, self.game.size)
            under = next((item for item in self.items if item.contains(point)), None)
            if under is not None:
                self.focus = self.items.index(under)
                if input_event.pressed or under is not before:
                    mixer.play("menu_select" if input_event.pressed else "menu_move")
                return under.press(point) if input_event.pressed else None
        return None

    def move_focus(self, way: tuple[int, int]) -> None:
        """To the nearest item that way, or round to the far side if there is none."""
        x, y = self.focused.centre

        def remoteness(item: Button) -> tuple[bool, float]:
            right, down = item.centre[0] - x, item.centre[1] - y
            ahead, aside = right * way[0] + down * way[1], abs(right * way[1] + down * way[0])
            return ahead <= 0, ahead + SIDEWAYS_COST * aside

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
        if self.title:
            canvas.gauge((50, 76, 64, 4), 1, style.CYAN)
            canvas.heading(self.title, (50, 48), 42, max_width=1000)
        self.draw_page(canvas)
        for item in self.items:
            item.draw(canvas, item is self.focused)

    def draw_background(self, surface: pygame.Surface) -> None:
        self.game.background_race.draw(surface, is_dimmed=True)

    def draw_page(self, canvas: Canvas) -> None:
        """Whatever the screen shows besides its items."""
