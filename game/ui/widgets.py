"""The things in a menu that can take the focus. Areas are in design units."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from game.geometry.vector import clamp
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas, Point
from game.ui.racing.words import on_or_off
from game.ui.scene import Transition

Action = Callable[[], Transition | None]
VALUE_SHARE = 0.56  # of a choice's width, on the right, that holds its value and arrows
MIN_DETAIL_SHARE = 0.35  # of a button's width: the room that a detail may take
MAX_DETAIL_SHARE = 0.55
MAIN_BUTTON_HEIGHT = 56  # a button this high is the main one of its screen, and has larger text
LABEL_SIZE = 22
MAIN_LABEL_SIZE = 29.7
DETAIL_SIZE = 19
VALUE_SIZE = 21
LABEL_INSET = 20  # from the left edge
DETAIL_INSET = 16  # from the right edge
ARROW_SIZE = 24


class Button:
    """A label that does something when pressed. A `detail` is shown on its right."""

    def __init__(self, area: Area, label: str, action: Action, detail: str = "") -> None:
        self.area = area
        self.label = label
        self.action = action
        self.detail = detail

    @property
    def centre(self) -> Point:
        return Box(*self.area).centre

    def contains(self, point: Point) -> bool:
        return Box(*self.area).contains(point)

    def press(self, point: Point | None) -> Transition | None:
        """`point` is where it was clicked, or None for a key."""
        return self.action()

    def nudge(self, way: int) -> bool:
        """Left or right was pressed. Tells whether that meant something to this item."""
        return False

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        left, _top, _width, height = self.area
        label_left = left + LABEL_INSET
        room = self.draw_right_side(canvas, has_focus) - label_left
        size = MAIN_LABEL_SIZE if height >= MAIN_BUTTON_HEIGHT else LABEL_SIZE
        colour = style.INK if has_focus else style.WHITE
        face = "BoldItalic" if has_focus else "SemiBold"
        canvas.text(
            self.label, (label_left, self.centre[1]), size, colour, face=face, max_width=room
        )

    def draw_right_side(self, canvas: Canvas, has_focus: bool) -> float:
        """Draws what stands beside the label. Gives the x at which the label must end."""
        left, _top, width, _height = self.area
        right = left + width - DETAIL_INSET
        if not self.detail:
            return right
        colour = style.INK if has_focus else style.CYAN
        # The label has the first claim on the room, within limits.
        spare = right - left - LABEL_INSET - style.GAP - canvas.width_of(self.label, LABEL_SIZE)
        room = clamp(spare, width * MIN_DETAIL_SHARE, width * MAX_DETAIL_SHARE)
        at = (right, self.centre[1])
        used = canvas.text(self.detail, at, DETAIL_SIZE, colour, "midright", max_width=room)
        return right - used - style.GAP


class Choice(Button):
    """A value that left and right step through. A press steps on too, unless it has an action."""

    def __init__(
        self,
        area: Area,
        label: str,
        shown: Callable[[], str],
        step: Callable[[int], None],
        action: Action | None = None,
    ) -> None:
        super().__init__(area, label, action or (lambda: step(1)))
        self.shown = shown  # gives the words for the present value
        self.step = step  # takes -1 for the previous value, or 1 for the next

    def _arrows(self) -> tuple[float, float]:
        """The x of the left arrow and of the right one."""
        left, _top, width, _height = self.area
        return left + width * (1 - VALUE_SHARE), left + width - ARROW_SIZE

    def press(self, point: Point | None) -> Transition | None:
        for way, x in zip((-1, 1), self._arrows(), strict=True):
            if point is not None and abs(point[0] - x) < ARROW_SIZE:
                self.step(way)
                return None
        return self.action()

    def nudge(self, way: int) -> bool:
        self.step(way)
        return True

    def draw_right_side(self, canvas: Canvas, has_focus: bool) -> float:
        left, right = self._arrows()
        y = self.centre[1]
        colour = style.INK if has_focus else style.CYAN
        middle = ((left + right) / 2, y)
        room = right - left - ARROW_SIZE - style.GAP / 2
        canvas.text(self.shown(), middle, VALUE_SIZE, colour, "center", max_width=room)
        canvas.arrow((left, y), ARROW_SIZE, degrees=-90, colour=colour)
        canvas.arrow((right, y), ARROW_SIZE, degrees=90, colour=colour)
        return left - ARROW_SIZE / 2


def following(values: Sequence[Any], current: Any, way: int) -> Any:
    """The next or the previous value, going round from the last to the first."""
    index = values.index(current) + way if current in values else 0
    return values[index % len(values)]


def field_choice(
    area: Area,
    label: str,
    owner: object,
    name: str,
    values: Sequence[Any] = (True, False),
    shown: Callable[[Any], str] = on_or_off,
    changed: Callable[[], None] = lambda: None,
) -> Choice:
    """A choice that edits one attribute of an object. Unless told otherwise, it is a switch."""

    def step(way: int) -> None:
        setattr(owner, name, following(values, getattr(owner, name), way))
        changed()

    return Choice(area, label, lambda: shown(getattr(owner, name)), step)


def rows(
    left: float, top: float, width: float, height: float = 44, gap: float = style.GAP
) -> Callable[[], Area]:
    """Gives a function that hands out one area after another, down the screen."""
    tops = count(top, height + gap)
    return lambda: (left, next(tops), width, height)
