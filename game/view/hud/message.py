"""A line of words for the panel, and how it is to be shown."""

from math import inf
from typing import NamedTuple

from game.ui import style


class Message(NamedTuple):
    """Something to show on the panel."""

    text: str
    colour: str = style.CREAM
    until: float = inf  # race time
    is_countdown: bool = False  # so it is also shown in very large letters
    is_urgent: bool = False  # so its colour fills the line
    detail: str = ""  # for the small line
    is_quiet: bool = False  # so it takes the main line only if nothing else wants it
    place: int | None = None  # it is true only while the car is in this place


NOTHING = Message("", until=-inf)


def prompt(text: str, colour: str, detail: str = "") -> Message:
    return Message(text, colour, is_urgent=True, detail=detail)
