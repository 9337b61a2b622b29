"""A one-line text box for any menu."""

import pygame

from game.ui import style
from game.ui.canvas import Area, Canvas, Point
from game.ui.scene import Transition
from game.ui.widgets import Action, Button

WIPE_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI  # with Backspace. The second is a Mac's Cmd
# Sizes are in design units.
LABEL_WIDTH = 110
BORDER = 5
PADDING = 12
CORNER_CUT = 7
TEXT_SIZE = 21
CURSOR_WIDTH = 2
CURSOR_INSET = 11  # above and below


class TextField(Button):
    """It is edited only at its end. Enter calls `action`.

    While it has the focus, its menu's `takes_text` must be true, and the menu must offer it every
    event first, through `takes`.
    """

    def __init__(self, area: Area, label: str, text: str, max_length: int, action: Action) -> None:
        super().__init__(area, label, action)
        self.text = text
        self.max_length = max_length  # characters
        self.label_width: float = LABEL_WIDTH
        self.is_selected = True  # typing replaces all of it

    def takes(self, event: pygame.Event) -> bool:
        """Tells whether the event was the field's, so that the menu must leave it alone."""
        kept = "" if self.is_selected else self.text
        if event.type == pygame.TEXTINPUT:
            self._set_text(kept + event.text)
            return True
        if event.type != pygame.KEYDOWN:
            # A brush of the trackpad must not take the keys away from the field.
            return event.type == pygame.MOUSEMOTION
        if event.key == pygame.K_BACKSPACE:
            self._set_text("" if event.mod & WIPE_MODIFIERS else kept[:-1])
            return True
        # W, A, S, D and Space work a menu, but here they spell.
        return bool(event.scancode <= pygame.KSCAN_Z or event.scancode == pygame.KSCAN_SPACE)

    def _set_text(self, text: str) -> None:
        self.text = text[: self.max_length]
        self.is_selected = False

    def press(self, point: Point | None) -> Transition | None:
        """Enter finishes; a click puts the cursor at the end."""
        self.is_selected = False
        return self.action() if point is None else None

    def nudge(self, way: int) -> bool:
        self.is_selected = way < 0
        return True

    def draw_right_side(self, canvas: Canvas, has_focus: bool) -> float:
        left, top, width, height = self.area
        box_left = left + self.label_width
        box_width = width - self.label_width - BORDER - 1
        box = (box_left, top + BORDER, box_width, height - 2 * BORDER)
        canvas.plate(box, style.INK, cut=CORNER_CUT)
        shown = self.text
        room = width - self.label_width - 3 * PADDING
        while canvas.width_of(shown, TEXT_SIZE) > room:  # the end is where the typing is
            shown = shown[1:]
        x = box_left + PADDING
        if has_focus:
            self._draw_cursor(canvas, x, canvas.width_of(shown, TEXT_SIZE))
        canvas.text(shown, (x, self.centre[1]), TEXT_SIZE)
        return box_left - BORDER

    def _draw_cursor(self, canvas: Canvas, x: float, text_width: float) -> None:
        """A highlight behind the whole text if it is selected, or else a bar after it."""
        _left, top, _width, height = self.area
        top += CURSOR_INSET
        height -= 2 * CURSOR_INSET
        if self.is_selected and self.text:
            area = (x - CURSOR_WIDTH, top, text_width + 2 * CURSOR_WIDTH, height)
            canvas.fill(area, style.EDGE)
        else:
            area = (x + text_width + CURSOR_WIDTH / 2, top, CURSOR_WIDTH, height)
            canvas.fill(area, style.GOLD)
