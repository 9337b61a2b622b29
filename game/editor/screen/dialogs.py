"""The boxes that open over the editor: questions, the track's details, and the shortcuts."""

from collections.abc import Callable
from functools import partial

import pygame

from game.editor.model.draft import Draft
from game.input.devices import InputEvent
from game.level.level import MAX_LAPS, THEME_NAMES
from game.scenes.menu import Menu
from game.storage.home import LONGEST_NAME
from game.ui import style
from game.ui.canvas import Area, Canvas, Point
from game.ui.scene import STAY, Transition, pop
from game.ui.widgets import Action, Button, Choice, following, rows
from game.view.themes import THEMES

DIMMING = (120, 110, 150)
CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Command, on a Mac
EDITORS_EVENTS = (pygame.QUIT, pygame.DROPFILE)  # they could lose work, so the editor decides
SHORTCUTS = {
    "Drag the sand, or arrows": "Move the map",
    "Scroll, or + and -": "Zoom",
    "F": "Fit the track to the window",
    "V, B": "Move things, draw a road",
    "Arrows": "Nudge the selection",
    "Q, E": "Turn it; change a width or pace",
    "D, Del or Backspace": "Duplicate it, delete it",
    "Comma, full stop, L": "Gate earlier, later, last",
    "G": "Snap to a grid",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
    "N, R": "Name, laps and theme; random track",
    "T, Ctrl+S": "Test drive, save",
    "Tab, Enter": "Reach any button, press it",
}


def closing(change: Transition | None) -> Transition:
    """Closes a box over the editor, and then makes the change that the editor asked for."""
    change = change or STAY
    return Transition(change.removed + 1, change.added)


class Dialog(Menu):
    shows_background_race = False
    box: Area = (290, 230, 700, 250)

    def __init__(self, under: Menu, heading: str) -> None:
        super().__init__(under.game)
        self.under, self.heading = under, heading

    @property
    def is_still(self) -> bool:
        return self.under.is_still

    def answer(self, action: Action) -> Transition:
        return closing(action())

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.event.type in EDITORS_EVENTS:
            return self.answer(lambda: self.under.handle(input_event))
        return super().handle(input_event)

    def draw_background(self, surface: pygame.Surface) -> None:
        self.under.draw(surface)
        surface.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    def draw_page(self, canvas: Canvas) -> None:
        left, top, width, _ = self.box
        canvas.plate(self.box, style.INK, style.EDGE)
        at = (left + 30, top + 44)
        canvas.heading(self.heading, at, 32, max_width=width - 60)


class Question(Dialog):
    """The first answer has the focus, so it should be the one that loses nothing."""

    def __init__(self, under: Menu, heading: str, words: str, answers: dict[str, Action]) -> None:
        super().__init__(under, heading)
        self.words = words
        left, top, width, height = self.box
        pitch = (width - 50) / len(answers)
        self.items = [
            Button(
                (left + 30 + pitch * place, top + height - 72, pitch - 10, 48),
                label,
                partial(self.answer, action),
            )
            for place, (label, action) in enumerate(answers.items())
        ]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        left, top, width, _ = self.box
        canvas.paragraph(self.words, (left + 30, top + 74, width - 60, 100), 18, style.WHITE)


class NameField(Button):
    def __init__(self, area: Area, name: str, action: Action) -> None:
        super().__init__(area, "Name", action)
        self.name = name
        self.is_selected = True  # typing replaces all of it

    def retype(self, change: Callable[[str], str]) -> None:
        self.name = change("" if self.is_selected else self.name)[:LONGEST_NAME]
        self.is_selected = False

    def press(self, point: Point | None) -> Transition | None:
        """Enter finishes; a click puts the cursor at the end."""
        self.is_selected = False
        return self.action() if point is None else None

    def nudge(self, way: int) -> bool:
        self.is_selected = way < 0
        return True

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        super().draw(canvas, has_focus)
        left, top, width, height = self.area
        canvas.plate((left + 110, top + 5, width - 116, height - 10), style.INK, cut=7)
        shown = self.name
        while canvas.width_of(shown, 21) > width - 146:  # the end is where the typing is
            shown = shown[1:]
        across = canvas.width_of(shown, 21)
        if has_focus:
            start, length = (0.0, across + 4) if self.is_selected else (across + 3, 2)
            colour = style.EDGE if self.is_selected else style.GOLD
            canvas.gauge((left + 120 + start, top + 11, length, height - 22), 1, colour)
        canvas.text(shown, (left + 122, self.centre[1]), 21)


class Details(Dialog):
    """However it is closed, its changes are kept, as one step to undo."""

    box = (340, 180, 600, 340)

    def __init__(self, under: Menu, draft: Draft, heading: str, done: str, then: Action) -> None:
        super().__init__(under, heading)
        self.draft, settings = draft, draft.document.settings
        self.laps, self.theme = settings.laps, settings.theme
        row, finish = rows(370, 264, 540, 48, 10), partial(self.answer, then)
        self.field = NameField(row(), settings.name, finish)
        self.items = [
            self.field,
            Choice(row(), "Laps", lambda: str(self.laps), self._step_laps),
            Choice(row(), "Theme", lambda: THEMES[self.theme].title, self._step_theme),
            Button(row(), done, finish),
        ]

    @property
    def takes_text(self) -> bool:
        return self.focused is self.field

    def answer(self, action: Action) -> Transition:
        document = self.draft.document.named(self.field.name)
        self.draft.edit(document.with_laps(self.laps).themed(self.theme))
        return super().answer(action)

    def back(self) -> Transition | None:
        return self.answer(lambda: None)

    def handle(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        if event.type == pygame.MOUSEMOTION and self.takes_text:
            return None  # a brush of the trackpad must not take the keys away from the name
        if event.type == pygame.TEXTINPUT and self.takes_text:
            self.field.retype(lambda name: name + event.text)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.focus = (self.focus + 1) % len(self.items)
        elif event.type == pygame.KEYDOWN and self.takes_text:
            if event.key == pygame.K_BACKSPACE:
                self.field.retype(lambda name: "" if event.mod & CONTROL else name[:-1])
            is_letter = event.scancode <= pygame.KSCAN_Z or event.scancode == pygame.KSCAN_SPACE
            if is_letter:  # W, A, S, D and Space work a menu, but here they spell
                return None
        return super().handle(input_event)

    def _step_laps(self, way: int) -> None:
        self.laps = following(range(1, MAX_LAPS + 1), self.laps, way)

    def _step_theme(self, way: int) -> None:
        self.theme = following(THEME_NAMES, self.theme, way)


class Shortcuts(Dialog):
    box = (290, 70, 700, 580)

    def __init__(self, under: Menu) -> None:
        super().__init__(under, "Shortcuts")
        self.items = [Button((320, 580, 640, 48), "Close", pop)]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for row, (keys, meaning) in enumerate(SHORTCUTS.items()):
            canvas.text(keys, (320, 166 + 32 * row), 19, style.CYAN)
            canvas.text(meaning, (600, 166 + 32 * row), 19, face="Medium")
