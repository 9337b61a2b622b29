"""The parts of the usual HUD that a mode replaces."""

from abc import ABC, abstractmethod

from game.entities.hover_car import HoverCar
from game.race.race import RaceState
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, Point
from game.view.camera import Camera
from game.view.hud.announcer import Announcer
from game.view.hud.instrument import Instrument
from game.view.hud.message import Message
from game.view.hud.moments import Moment

TAG = Box(left=0, top=0, width=220, height=30)  # design units: a word or a name beside a car


class ModeAnnouncer(Announcer, ABC):
    """An announcer for a mode with no laps to count or to time."""

    @abstractmethod
    def rule(self) -> str:
        """How to win, in one line."""

    @abstractmethod
    def lap_text(self) -> str:
        """What stands under the place, where the lap usually is."""

    @abstractmethod
    def moment(self) -> Moment | None:
        """The mode's own big moment, which comes before any of the usual ones."""

    @abstractmethod
    def draw(self, canvas: Canvas, top_right: Point, camera: Camera) -> None:
        """The mode's instruments, in place of the lap times."""

    def lines(self) -> tuple[Message, str]:
        main, small = super().lines()
        is_before_start = self.race.state in (RaceState.WAITING, RaceState.COUNTDOWN)
        return main, small or (self.rule() if is_before_start else "")


def is_solo_player(car: HoverCar, cars: list[HoverCar]) -> bool:
    """Such a car is called "you", which takes sentences of its own."""
    return [each for each in cars if each.entrant.is_player] == [car]


def _paint_tag(canvas: Canvas, words: str, colour: str) -> None:
    """On a plate, since a car's colour may be the colour of the ground."""
    room = TAG.width - 2 * style.GAP
    width = min(room, canvas.width_of(words, style.BODY_SIZE, "BoldItalic"))
    canvas.plate(box_round(TAG.centre, width + 2 * style.GAP, TAG.height), cut=6)
    canvas.heading(words, TAG.centre, style.BODY_SIZE, colour, "center", room)


CAR_TAG = Instrument(_paint_tag, TAG.width, TAG.height)
