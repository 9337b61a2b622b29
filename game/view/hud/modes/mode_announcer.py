"""The parts of the usual HUD that a mode replaces."""

from abc import ABC, abstractmethod

from game.entities.hover_car import HoverCar
from game.race.race import RaceState
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.view.camera import Camera
from game.view.hud.announcer import Announcer, Message
from game.view.hud.instrument import Instrument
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
    canvas.outlined(words, TAG.centre, style.BODY_SIZE, colour)


CAR_TAG = Instrument(_paint_tag, TAG.width, TAG.height)
