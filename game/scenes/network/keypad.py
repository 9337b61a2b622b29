"""A screen for typing one short thing, with keys on it for a mouse or a gamepad."""

from functools import partial

import pygame

from game.input.devices import InputEvent
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import STAY, Transition
from game.ui.text_field import TextField
from game.ui.widgets import Button

PLATE = Box(left=290, top=120, width=700, height=520)
ADVICE = Box(left=320, top=142, width=640, height=56)
FIELD = Box(left=320, top=204, width=640, height=92)
FIRST_KEY = Box(left=320, top=316, width=57.5, height=56)
KEY_GAP = 7.2
KEYS_IN_A_ROW = 10
RUB_OUT = Box(left=320, top=452, width=250, height=58)
GO = Box(left=578, top=452, width=382, height=58)
STATUS = Box(left=320, top=528, width=640, height=100)
TYPED_SIZE = 56
KEY_SIZE = 30
BLINK_SECONDS = 0.5
CURSOR = "_"


class BigField(TextField):
    """What has been typed, large enough to check against a friend's screen."""

    shows_cursor = True

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        box = Box(*self.area)
        canvas.plate(box, style.INK, style.GOLD if has_focus else style.EDGE)
        room = box.width - 4 * style.PADDING
        width = canvas.heading(self.text, box.centre, TYPED_SIZE, style.GOLD, "center", room)
        if self.shows_cursor:
            canvas.text(CURSOR, (box.centre_x + width / 2, box.centre_y), TYPED_SIZE, style.CYAN)


class Key(Button):
    """One character of the keypad."""

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        colour = style.INK if has_focus else style.WHITE
        canvas.text(self.label, self.centre, KEY_SIZE, colour, "center")


class Keypad(Menu):
    """A subclass says what to type, and what `submit` does with it."""

    def __init__(self, game: Game, characters: str, max_length: int, go_label: str) -> None:
        super().__init__(game)
        self.advice = ""
        self.status = ""
        self.status_colour = style.ORANGE
        self.field = BigField(FIELD, "", "", max_length, self.submit)
        self.items = [self.field, Button(GO, go_label, self.submit)]
        for index, character in enumerate(characters):
            row, column = divmod(index, KEYS_IN_A_ROW)
            across = column * (FIRST_KEY.width + KEY_GAP)
            area = FIRST_KEY.moved(across, down=row * (FIRST_KEY.height + KEY_GAP))
            self.items.append(Key(area, character, partial(self._type, character)))
        self.items += [Button(RUB_OUT, _("Rub out"), self._rub_out), self.back_button()]
        self._seconds_shown = 0.0

    def submit(self) -> Transition | None:
        return None

    def _type(self, character: str) -> None:
        self.field.takes(pygame.Event(pygame.TEXTINPUT, text=character))

    def _rub_out(self) -> None:
        self.field.text = self.field.text[:-1]

    @property
    def takes_text(self) -> bool:
        return True

    def handle(self, input_event: InputEvent) -> Transition | None:
        """The keyboard types wherever the focus is, and brings it back to the field."""
        event = input_event.event
        if event.type != pygame.MOUSEMOTION and self.field.takes(event):
            self.focus = 0
            return STAY
        return super().handle(input_event)

    def animate(self, seconds: float, blend: float) -> None:
        super().animate(seconds, blend)
        self._seconds_shown += seconds
        self.field.shows_cursor = self._seconds_shown // BLINK_SECONDS % 2 == 0

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate(PLATE)
        canvas.paragraph(self.advice, ADVICE, style.BODY_SIZE, style.CREAM)
        canvas.paragraph(self.status, STATUS, style.BODY_SIZE, self.status_colour)
