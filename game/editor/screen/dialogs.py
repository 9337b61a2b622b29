"""The boxes that open over the editor: questions, the track's details, and the shortcuts."""

from functools import partial

import pygame

from game.editor.model.draft import Draft
from game.input.devices import InputEvent
from game.level.level import MAX_LAPS, SURFACE_NAMES, THEME_NAMES
from game.scenes.menu import Menu
from game.storage.home import LONGEST_NAME
from game.translation import N_, _
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.scene import STAY, Transition, pop
from game.ui.text_field import TextField
from game.ui.widgets import Action, Button, Choice, following, rows
from game.view.themes import THEMES

DIMMING = (120, 110, 150)  # the editor's colours are multiplied by this, out of 255
EDITORS_EVENTS = (pygame.QUIT, pygame.DROPFILE)  # they could lose work, so the editor decides
SURFACE_TITLES = {
    "tarmac": N_("Tarmac"),
    "sand": N_("Packed sand"),
    "glass": N_("Glass"),
    "steel": N_("Steel deck"),
}
SHORTCUT_HELP = (
    (N_("Drag the sand, or arrows"), N_("Move the map")),
    (N_("Scroll, or + and -"), N_("Zoom")),
    ("F", N_("Fit the track to the window")),
    ("V, B", N_("Move things, draw a road")),
    (N_("Arrows"), N_("Nudge the selection")),
    ("Q, E", N_("Turn it; change a size or pace")),
    (N_("D, Del or Backspace"), N_("Duplicate it, delete it")),
    (N_("Comma, full stop, L"), N_("Gate earlier, later, last")),
    ("G", N_("Snap to a grid")),
    (N_("Ctrl+Z, Ctrl+Y"), N_("Undo, redo")),
    ("N, R", N_("Name, laps and look; random track")),
    (N_("T, Ctrl+S"), N_("Test drive, save")),
    (N_("Tab, Enter"), N_("Reach any button, press it")),
)

# Sizes are in design units, and drops are from the top of the box.
MARGIN = 30
HEADING_DROP = 44
WORDS_DROP = 74
WORDS_HEIGHT = 100
ROWS_DROP = 84
BUTTON_HEIGHT = 48
BUTTON_GAP = 10
ANSWERS_RISE = 72  # from the bottom of the box
HELP_DROP = 96
HELP_PITCH = 32
KEYS_WIDTH = 280
CLOSE_RISE = 70

Answer = tuple[str, Action]  # a button's label, and what it does


def do_nothing() -> None:
    """The action of an answer that changes nothing."""


def closing(change: Transition | None) -> Transition:
    """Closes a box over the editor, and then makes the change that the editor asked for."""
    change = change or STAY
    return Transition(change.removed + 1, change.added)


class Dialog(Menu):
    """A modal box: the editor shows dimly behind it, and gets no input until it closes."""

    shows_background_race = False
    box: Area = (290, 230, 700, 250)

    def __init__(self, under: Menu, heading: str) -> None:
        super().__init__(under.game)
        self.under = under
        self.heading = heading

    @property
    def is_still(self) -> bool:
        return self.under.is_still

    def answer(self, action: Action) -> Transition:
        return closing(action())

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.event.type in EDITORS_EVENTS:
            return self.answer(lambda: self.under.handle(input_event))
        return super().handle(input_event)

    def animate(self, seconds: float, blend: float) -> None:
        self.under.animate(seconds, blend)

    def draw_background(self, surface: pygame.Surface) -> None:
        self.under.draw(surface)
        surface.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    def draw_page(self, canvas: Canvas) -> None:
        left, top, width, _height = self.box
        canvas.plate(self.box, style.INK, style.EDGE)
        at = (left + MARGIN, top + HEADING_DROP)
        canvas.heading(self.heading, at, size=32, max_width=width - 2 * MARGIN)


class Question(Dialog):
    """Some words, and a row of answers. The first has the focus, so it should lose nothing."""

    def __init__(self, under: Menu, heading: str, words: str, answers: list[Answer]) -> None:
        super().__init__(under, heading)
        self.words = words
        left, top, width, height = self.box
        pitch = (width - 2 * MARGIN + BUTTON_GAP) / len(answers)
        y = top + height - ANSWERS_RISE
        for place, (label, action) in enumerate(answers):
            area = (left + MARGIN + pitch * place, y, pitch - BUTTON_GAP, BUTTON_HEIGHT)
            self.items.append(Button(area, label, partial(self.answer, action)))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        left, top, width, _height = self.box
        area = (left + MARGIN, top + WORDS_DROP, width - 2 * MARGIN, WORDS_HEIGHT)
        canvas.paragraph(self.words, area, size=18, colour=style.WHITE)


class Details(Dialog):
    """The track's settings. However it is closed, it keeps them as one edit."""

    box = (340, 130, 600, 456)

    def __init__(self, under: Menu, draft: Draft, heading: str, done: str, then: Action) -> None:
        super().__init__(under, heading)
        self.draft = draft
        settings = draft.document.settings
        self.laps = settings.laps
        self.theme = settings.theme
        self.surface = settings.surface
        self.has_barriers = settings.barriers
        left, top, width, _height = self.box
        row = rows(left + MARGIN, top + ROWS_DROP, width - 2 * MARGIN, BUTTON_HEIGHT, BUTTON_GAP)
        finish = partial(self.answer, then)
        self.field = TextField(row(), _("Name"), settings.name, LONGEST_NAME, finish)
        self.items = [
            self.field,
            Choice(row(), _("Laps"), lambda: str(self.laps), self._step_laps),
            Choice(row(), _("Theme"), lambda: _(THEMES[self.theme].title), self._step_theme),
            Choice(row(), _("Surface"), self._surface_text, self._step_surface),
            Choice(row(), _("Barriers"), self._barriers_text, self._switch_barriers),
            Button(row(), done, finish),
        ]

    @property
    def takes_text(self) -> bool:
        return self.focused is self.field

    def answer(self, action: Action) -> Transition:
        document = self.draft.document.named(self.field.text)
        document = document.with_laps(self.laps).themed(self.theme)
        self.draft.edit(document.surfaced(self.surface).with_barriers(self.has_barriers))
        return super().answer(action)

    def back(self) -> Transition | None:
        return self.answer(do_nothing)

    def handle(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        if self.takes_text and self.field.takes(event):
            return None
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.focus = (self.focus + 1) % len(self.items)
        return super().handle(input_event)

    def _step_laps(self, way: int) -> None:
        self.laps = following(range(1, MAX_LAPS + 1), self.laps, way)

    def _step_theme(self, way: int) -> None:
        self.theme = following(THEME_NAMES, self.theme, way)

    def _surface_text(self) -> str:
        return _(SURFACE_TITLES[self.surface])

    def _step_surface(self, way: int) -> None:
        self.surface = following(SURFACE_NAMES, self.surface, way)

    def _barriers_text(self) -> str:
        return _("On") if self.has_barriers else _("Off")

    def _switch_barriers(self, _way: int) -> None:
        self.has_barriers = not self.has_barriers


class ShortcutList(Dialog):
    """A table of the keys and what they do."""

    box = (290, 70, 700, 580)

    def __init__(self, under: Menu) -> None:
        super().__init__(under, _("Shortcuts"))
        left, top, width, height = self.box
        area = (left + MARGIN, top + height - CLOSE_RISE, width - 2 * MARGIN, BUTTON_HEIGHT)
        self.items = [Button(area, _("Close"), pop)]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        left, top, width, _height = self.box
        x = left + MARGIN
        room = width - 2 * MARGIN - KEYS_WIDTH
        for row, (keys, meaning) in enumerate(SHORTCUT_HELP):
            y = top + HELP_DROP + HELP_PITCH * row
            canvas.text(
                _(keys), (x, y), size=19, colour=style.CYAN, max_width=KEYS_WIDTH - style.GAP
            )
            canvas.text(_(meaning), (x + KEYS_WIDTH, y), size=19, face="Medium", max_width=room)
