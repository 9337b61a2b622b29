"""Elimination's HUD: the clock, who is about to go out, and who just has."""

from functools import lru_cache
from itertools import product
from math import ceil

from game.entities.hover_car import CarStatus, Entrant, HoverCar
from game.modes.elimination import INTERVAL_SECONDS, STILL_IN, Elimination
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.translation import _, ngettext
from game.tuning import RACE
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point, blank_canvas
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.words import driver_name, ordinal
from game.view.camera import Camera
from game.view.hud.adviser import Labeller
from game.view.hud.instrument import Instrument
from game.view.hud.message import Message
from game.view.hud.modes.mode_announcer import CAR_TAG, TAG, ModeAnnouncer
from game.view.hud.moments import HAZARD_STRIPES, STAR, Moment, prepare_banner

NEWS_STEPS = STEPS_PER_SECOND * 3 // 2  # for which a car that has gone out is the big moment
ALARM_SECONDS = 6  # before the end, from when being last fills the panel

# In design units, from the clock's top left corner.
CLOCK = Box(left=0, top=0, width=230, height=96)
LABEL_LEFT = (16, 18)
FACE_CENTRE = (38, 54)
FACE_HEIGHT = 44
NAME_LEFT = (66, 54)
MAX_NAME_WIDTH = 84
SECONDS_CENTRE = (188, 48)
FUSE = Box(left=16, top=82, width=198, height=6)
TAG_ABOVE = 76  # the car that is in danger, which leaves room for its name
ROOF_HEIGHT = 2.0  # units of the world


class EliminationAnnouncer(ModeAnnouncer):
    """Counts down to the next car's end, and grows louder if that car is this one."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller, mode: Elimination) -> None:
        super().__init__(race, car, label)
        self.mode = mode

    @property
    def _seconds_left(self) -> int:
        return ceil(self.mode.steps_left(self.race) / STEPS_PER_SECOND)

    @property
    def _in_danger(self) -> HoverCar | None:
        return self.mode.last_of(self.battle.order)

    def rule(self) -> str:
        return _("Do not be last when the clock runs out")

    def lap_text(self) -> str:
        count = sum(self.mode.gone_at[car.index] == STILL_IN for car in self.race.cars)
        return ngettext("{count} car left", "{count} cars left", count).format(count=count)

    def panel(self) -> Message:
        if self.car.status is CarStatus.OUT:
            return Message(_("Eliminated"), style.RED)
        return super().panel()

    def _warning(self) -> Message | None:
        usual, ahead = super()._warning(), self.battle.ahead
        if usual or self._in_danger is not self.car or not 0 < self._seconds_left <= ALARM_SECONDS:
            return usual
        text = _("You are last! Out in {seconds}").format(seconds=self._seconds_left)
        advice = _("Get past {driver}").format(driver=driver_name(ahead.entrant)) if ahead else ""
        return Message(text, style.RED, is_urgent=True, detail=advice)

    def moment(self) -> Moment | None:
        car = self.car
        if car.has_finished:
            return Moment(_("Winner!"), _("The last car running"), style.GOLD, STAR)
        if car.status is CarStatus.OUT:
            place = _("{place} place").format(place=ordinal(self.battle.place))
            return Moment(_("Eliminated!"), place, style.RED, HAZARD_STRIPES)
        if not car.is_racing:
            return None
        if self._in_danger is car and 0 < self._seconds_left <= RACE.countdown_from:
            return Moment(str(self._seconds_left), _("You are last!"), style.RED, HAZARD_STRIPES)
        latest = max(self.race.cars, key=lambda each: self.mode.gone_at[each.index])
        gone_at = self.mode.gone_at[latest.index]
        if gone_at != STILL_IN and self.race.steps < gone_at + NEWS_STEPS:
            title = _("{driver} is out!").format(driver=driver_name(latest.entrant))
            return Moment(title, self.lap_text(), style.ORANGE, HAZARD_STRIPES, has_frame=False)
        return None

    def draw(self, canvas: Canvas, top_right: Point, camera: Camera) -> None:
        _prepare(self.race.setup.entrants, canvas.scale)
        last = self._in_danger
        if last is None:
            return
        right, top = top_right
        left = right - CLOCK.width
        colour = style.RED if last is self.car else style.GOLD
        words = (_("NEXT OUT"), driver_name(last.entrant))
        FACE.draw(canvas, (left, top), *words, last.entrant, self._seconds_left, colour)
        share = self.mode.steps_left(self.race) / (INTERVAL_SECONDS * STEPS_PER_SECOND)
        canvas.gauge(FUSE.moved(left, top), share, colour)
        pixel = camera.car_on_screen(last, ROOF_HEIGHT)
        is_hidden = last is camera.car and camera.is_inside_car
        if pixel and not is_hidden and self.race.state is RaceState.RACING:
            x, y = pixel[0] / canvas.scale, pixel[1] / canvas.scale
            CAR_TAG.draw(canvas, (x - TAG.width / 2, y - TAG_ABOVE), _("LAST"), style.RED)


@lru_cache(maxsize=1)
def _prepare(entrants: tuple[Entrant, ...], scale: float) -> None:
    """Draws each face and plate once on the grid, so that none is first made in mid-race."""
    scrap = blank_canvas((1, 1), scale)
    for entrant, colour in product(entrants, (style.RED, style.GOLD)):
        _paint_clock(scrap, "", "", entrant, INTERVAL_SECONDS, colour)
    prepare_banner(scrap, style.ORANGE, HAZARD_STRIPES)
    CAR_TAG.draw(scrap, (0, 0), _("LAST"), style.RED)


def _paint_clock(
    canvas: Canvas, label: str, name: str, last: Entrant, seconds: int, colour: str
) -> None:
    canvas.plate(CLOCK, edge=colour)
    room = SECONDS_CENTRE[0] - 3 * LABEL_LEFT[0]
    canvas.text(label, LABEL_LEFT, style.TINY_SIZE, style.MUTED, face="Bold", max_width=room)
    draw_portrait(canvas, last, FACE_CENTRE, FACE_HEIGHT)
    canvas.text(name, NAME_LEFT, style.BODY_SIZE, max_width=MAX_NAME_WIDTH)
    canvas.heading(str(seconds), SECONDS_CENTRE, size=60, colour=colour, anchor="center")


FACE = Instrument(_paint_clock, CLOCK.width, CLOCK.height)
