"""The big moments, in very large letters at the top: the count, an overheat, a wreck, the flag."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.entities.hover_car import HoverCar
from game.race.race import Race
from game.translation import _, ngettext
from game.tuning import BOOST
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, drawn
from game.ui.racing.words import ordinal
from game.view.hud.announcer import Announcer
from game.view.hud.instrument import ONE_A_VIEW, Instrument

OVERHEAT_SECONDS = 1.4

# In design units.
TOP = 12
COUNT_PLATE = Box(left=0, top=0, width=190, height=108)
BAND = Box(left=0, top=0, width=600, height=108)
TRIM_WIDTH = 72  # at each end of the band
TITLE_Y = 42
DETAIL_Y = 87
FRAME_WIDTH = 8

# Patterns for the ends of the band, as SVG paths in a box of 4 by 6.
TRIM_VIEW_BOX = "0 0 4 6"
CHEQUERS = "".join(f"M{x} {y}h1v1h-1Z" for x in range(4) for y in range(6) if (x + y) % 2 == 0)
HAZARD_STRIPES = "".join(f"M0 {y}l4 -4v1l-4 4Z" for y in range(0, 10, 2))
FLAME = "M2 .6Q2.2 2 3.2 2.8Q4.2 5.2 2 5.4Q0 5.2 .6 3Q1 3.6 1.3 3.4Q1 1.8 2 .6Z"
STAR = "M2 1.2L2.5 2.5L3.8 2.6L2.8 3.4L3.1 4.7L2 4L.9 4.7L1.2 3.4L.2 2.6L1.5 2.5Z"


@dataclass(frozen=True)
class Moment:
    """Each kind has its own pattern, so that it can be told without colour."""

    title: str
    detail: str
    colour: str
    pattern: str
    has_frame: bool = True  # round the whole view


def moment_of(race: Race, car: HoverCar, place: int) -> Moment | None:
    if car.has_finished:
        return _finish(place, len(race.cars), style.clock_text(car.progress.finish_time))
    if car.is_wrecked:
        return _wreck()
    if car.is_racing and car.boost.locked_for > BOOST.lock_seconds - OVERHEAT_SECONDS:
        return _overheat()
    return None


def prepare_moments(scrap: Canvas, cars: int) -> None:
    finishes = [_finish(place, cars, time="") for place in range(1, cars + 1)]
    for moment in (_wreck(), _overheat(), *finishes):
        _paint_banner(scrap, moment)
    _paint_count(scrap, _("Go!"), style.GREEN)


def prepare_banner(scrap: Canvas, colour: str, pattern: str) -> None:
    """For a moment of a mode's own."""
    _paint_banner(scrap, Moment("", "", colour, pattern))


def _wreck() -> Moment:
    return Moment(_("Wrecked!"), _("Green strips mend the car"), style.RED, HAZARD_STRIPES)


def _overheat() -> Moment:
    seconds = round(BOOST.lock_seconds)
    detail = ngettext("No boost for {seconds} second", "No boost for {seconds} seconds", seconds)
    return Moment(_("Overheated!"), detail.format(seconds=seconds), style.ORANGE, FLAME)


def _finish(place: int, cars: int, time: str) -> Moment:
    if cars == 1:
        return Moment(time, _("Finished"), style.WHITE, CHEQUERS, has_frame=False)
    if place == 1:
        return Moment(_("Winner!"), time, style.GOLD, STAR)
    if place == cars:
        return Moment(_("Last, but home"), time, style.MUTED, pattern="", has_frame=False)
    if place in style.PLACE_COLOURS:
        title = _("{place}: podium!").format(place=ordinal(place))
        return Moment(title, time, style.PLACE_COLOURS[place], CHEQUERS)
    title = _("{place} place").format(place=ordinal(place))
    return Moment(title, time, style.WHITE, CHEQUERS, has_frame=False)


def draw_moment(canvas: Canvas, announcer: Announcer, special: Moment | None = None) -> None:
    """A mode's `special` moment comes before any of the usual ones."""
    message = announcer.panel()
    if message.is_countdown and special is None:
        corner = ((canvas.width - COUNT_PLATE.width) / 2, TOP)
        COUNT.draw(canvas, corner, message.text, message.colour)
    elif moment := special or moment_of(announcer.race, announcer.car, announcer.battle.place):
        if moment.has_frame:
            _draw_frame(canvas, moment.colour)
        BANNER.draw(canvas, ((canvas.width - BAND.width) / 2, TOP), moment)


def _draw_frame(canvas: Canvas, colour: str) -> None:
    for x in (0, canvas.width - FRAME_WIDTH):
        canvas.fill(Box(x, 0, FRAME_WIDTH, canvas.height), colour)
    for y in (0, canvas.height - FRAME_WIDTH):
        canvas.fill(Box(0, y, canvas.width, FRAME_WIDTH), colour)


def _paint_count(canvas: Canvas, text: str, colour: str) -> None:
    canvas.plate(COUNT_PLATE, edge=colour, cut=18)
    canvas.heading(text, COUNT_PLATE.centre, 84, colour, "center", COUNT_PLATE.width - style.GAP)


def _paint_banner(canvas: Canvas, moment: Moment) -> None:
    canvas.plate(BAND, edge=moment.colour, cut=0)
    for left in (0, BAND.right - TRIM_WIDTH) if moment.pattern else ():
        end = canvas.rectangle(Box(left, 0, TRIM_WIDTH, BAND.height))
        canvas.surface.blit(_trim(end.size, moment.pattern, moment.colour), end)
    room = BAND.width - 2 * (TRIM_WIDTH + style.GAP)
    canvas.heading(moment.title, (BAND.centre_x, TITLE_Y), 62, moment.colour, "center", room)
    canvas.text(moment.detail, (BAND.centre_x, DETAIL_Y), anchor="center", max_width=room)


@lru_cache(maxsize=16)
def _trim(size: tuple[int, int], pattern: str, colour: str) -> pygame.Surface:
    return drawn(size, f'<path d="{pattern}" fill="{colour}"/>', TRIM_VIEW_BOX)


COUNT = Instrument(_paint_count, COUNT_PLATE.width, COUNT_PLATE.height, kept=ONE_A_VIEW)
BANNER = Instrument(_paint_banner, BAND.width, BAND.height, kept=ONE_A_VIEW)
