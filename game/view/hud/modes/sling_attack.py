"""Sling attack's HUD: the score, the time left, and what the next release is worth."""

from math import ceil

from game.entities.hover_car import HoverCar
from game.modes.sling_attack import ATTACK_SECONDS, MAX_MULTIPLIER, SlingAttack, multiplier
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.translation import _, ngettext
from game.tuning import RACE
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.view.camera import Camera
from game.view.hud.adviser import Labeller
from game.view.hud.instrument import Instrument
from game.view.hud.message import Message
from game.view.hud.modes.mode_announcer import ModeAnnouncer
from game.view.hud.moments import CHEQUERS, STAR, Moment

HURRY_SECONDS = 10

# In design units, from the board's top left corner.
BOARD = Box(left=0, top=0, width=270, height=116)
SCORE_LABEL_LEFT = (16, 18)
SCORE_LEFT = (16, 50)
MAX_SCORE_WIDTH = 160
TIME_LABEL_RIGHT = (254, 18)
TIME_RIGHT = (254, 50)
MAX_TIME_WIDTH = 76
FUSE = Box(left=16, top=74, width=238, height=5)
FIRST_LINK = Box(left=16, top=85, width=44, height=23)
LINK_SPACING = 48.5


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


class SlingAnnouncer(ModeAnnouncer):
    """`best_score` is the record on this track before the start, or 0 if there is none."""

    def __init__(
        self, race: Race, car: HoverCar, label: Labeller, mode: SlingAttack, best_score: int
    ) -> None:
        super().__init__(race, car, label)
        self.mode = mode
        self.best_score = best_score

    @property
    def _seconds_left(self) -> int:
        return ceil(self.mode.steps_left(self.race) / STEPS_PER_SECOND)

    @property
    def _score(self) -> int:
        return self.mode.score(self.race, self.car)

    def rule(self) -> str:
        return _("Swing round posts, and let go at the tick, to score")

    def lap_text(self) -> str:
        if not self.best_score:
            return _("Sling attack")
        if self._score > self.best_score:
            return _("New best!")
        return _("Best {score}").format(score=self.best_score)

    def gap_text(self, other: HoverCar) -> str:
        return str(self.mode.score(self.race, other))

    def panel(self) -> Message:
        if self.car.has_finished:
            return Message(_("Time is up"), style.GOLD)
        is_running = self.car.is_racing and self.race.state is RaceState.RACING
        if is_running and self._seconds_left <= RACE.countdown_from:
            return Message(str(self._seconds_left), style.RED, is_countdown=True)
        return super().panel()

    def _status(self) -> Message:
        factor = multiplier(self.car.slings.chain + 1)
        if factor == 1:
            return Message(_("Swing to score"), style.MUTED, is_quiet=True)
        return Message(_("Next sling scores x{factor}").format(factor=factor), style.GOLD)

    def moment(self) -> Moment | None:
        if not self.car.has_finished:
            return None
        points = points_text(self._score)
        if self._score > self.best_score > 0:
            return Moment(_("New best!"), points, style.GOLD, STAR)
        if self.battle.place == 1 and len(self.race.cars) > 1:
            return Moment(_("Winner!"), points, style.GOLD, STAR)
        return Moment(_("Time is up"), points, style.WHITE, CHEQUERS, has_frame=False)

    def draw(self, canvas: Canvas, top_right: Point, camera: Camera) -> None:
        right, top = top_right
        left = right - BOARD.width
        colour = style.RED if self._seconds_left <= HURRY_SECONDS else style.WHITE
        values = (self._score, self._seconds_left, colour, multiplier(self.car.slings.chain + 1))
        FACE.draw(canvas, (left, top), _("SCORE"), _("TIME"), *values)
        canvas.gauge(FUSE.moved(left, top), self._seconds_left / ATTACK_SECONDS, colour)


def _paint_board(
    canvas: Canvas,
    score_label: str,
    time_label: str,
    score: int,
    seconds: int,
    time_colour: str,
    factor: int,
) -> None:
    canvas.plate(BOARD)
    for label, at, anchor, room in (
        (score_label, SCORE_LABEL_LEFT, "midleft", MAX_SCORE_WIDTH),
        (time_label, TIME_LABEL_RIGHT, "midright", MAX_TIME_WIDTH),
    ):
        canvas.text(label, at, style.TINY_SIZE, style.MUTED, anchor, face="Bold", max_width=room)
    canvas.heading(str(score), SCORE_LEFT, size=46, colour=style.GOLD, max_width=MAX_SCORE_WIDTH)
    canvas.digits(str(seconds), TIME_RIGHT, size=46, colour=time_colour, face="BoldItalic")
    for link in range(1, MAX_MULTIPLIER + 1):
        box = FIRST_LINK.moved(across=LINK_SPACING * (link - 1))
        is_lit = link <= factor
        canvas.plate(box, style.GOLD if is_lit else style.TRACK, cut=5)
        colour = style.INK if is_lit else style.MUTED
        canvas.heading(f"x{link}", box.centre, style.SMALL_SIZE, colour, "center")


FACE = Instrument(_paint_board, BOARD.width, BOARD.height)
