"""The bottom right corner: health, the boost's heat, the tow's charge and any shield."""

from math import ceil
from typing import NamedTuple

from game.entities.hazards.pickups import PICK_UPS
from game.entities.hover_car import HoverCar
from game.race.race import Race
from game.translation import _
from game.tuning import BOOST, HEALTH, TOW
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.view.hud.instrument import Instrument

# In design units. A gauge's parts are measured from its own top left corner.
GAUGE_WIDTH = 200
GAUGE_HEIGHT = 41
GAUGE_SPACING = 42
ICON_CENTRE = (21, 21)
ICON_HEIGHT = 28
LABEL_LEFT = (42, 12)
BAR = Box(left=42, top=23, width=148, height=13)
MARK_WIDTH = 2

LOW_HEALTH = 2 * BOOST.min_health  # points: the gauge turns red well before the boost is lost
HEAT_WARNING_SHARE = 1 - BOOST.warning_before / BOOST.overheat_after
BAR_STEPS = 37  # a bar moves in steps, so that its picture serves for several frames
ICON_COLOURS = {  # every colour in which a gauge shows each icon
    "health": (style.GREEN, style.RED),
    "boost": (style.GOLD, style.ORANGE),
    "warning": (style.RED,),
    "tether": (style.GOLD, style.CYAN, style.MUTED),
    "shield": (style.CYAN,),
}


class GaugeState(NamedTuple):
    """All that a gauge shows."""

    text: str
    icon: str
    colour: str
    share: float
    mark: float = 0.0  # the share at which a line crosses the bar
    is_urgent: bool = False  # so it has an edge


def _stepped(share: float) -> float:
    return int(share * BAR_STEPS) / BAR_STEPS


def health_state(car: HoverCar) -> GaugeState:
    points = ceil(car.health.points)
    text = _("REPAIRING {health}") if car.is_repairing else _("HEALTH {health}")
    is_low = points < LOW_HEALTH
    colour = style.RED if is_low else style.GREEN
    mark = BOOST.min_health / HEALTH.full
    return GaugeState(
        text.format(health=points), "health", colour, points / HEALTH.full, mark, is_low
    )


def boost_state(car: HoverCar) -> GaugeState:
    """While the boost is locked, the bar shows how much of the wait is left."""
    boost = car.boost
    heat = _stepped(boost.heat / BOOST.overheat_after)
    if boost.locked_for:
        text = _("OVERHEATED {seconds}").format(seconds=ceil(boost.locked_for))
        return _warning(text, _stepped(boost.locked_for / BOOST.lock_seconds))
    if car.health.points < BOOST.min_health:
        return _warning(_("BOOST BROKEN"), heat)
    if boost.is_warning:
        return _warning(_("OVERHEATING"), heat)
    if boost.is_on:
        return GaugeState(_("BOOSTING"), "boost", style.GOLD, heat, HEAT_WARNING_SHARE)
    return GaugeState(_("BOOST HEAT"), "boost", style.ORANGE, heat, HEAT_WARNING_SHARE)


def _warning(text: str, share: float) -> GaugeState:
    return GaugeState(text, "warning", style.RED, share, HEAT_WARNING_SHARE, is_urgent=True)


def tow_state(car: HoverCar, now: float) -> GaugeState:
    if car.tow.hooked is not None:
        return GaugeState(_("TOWING"), "tether", style.GOLD, share=1.0, is_urgent=True)
    if car.tow.is_ready(now):
        return GaugeState(_("TOW READY"), "tether", style.GOLD, share=1.0, is_urgent=True)
    readiness = car.tow.readiness(now)
    if readiness < car.tow.charge:  # it is the rest that holds it back, so charging is no help
        seconds = ceil(car.tow.hooked_at + TOW.rest_seconds - now)
        text = _("TOW RESTING {seconds}").format(seconds=seconds)
        return GaugeState(text, "tether", style.MUTED, _stepped(readiness))
    return GaugeState(_("TOW CHARGE"), "tether", style.CYAN, _stepped(readiness))


def shield_state(seconds_left: float) -> GaugeState:
    text = _("SHIELD {seconds}").format(seconds=ceil(seconds_left))
    return GaugeState(text, "shield", style.CYAN, _stepped(seconds_left / PICK_UPS.shield_seconds))


def prepare_gauges(scrap: Canvas) -> None:
    for icon, colours in ICON_COLOURS.items():
        for colour in colours:
            _paint_gauge(scrap, GaugeState("", icon, colour, share=0.0, is_urgent=True))


def draw_gauges(canvas: Canvas, race: Race, car: HoverCar, right: float, bottom: float) -> None:
    states = [health_state(car), boost_state(car)]
    if race.setup.tether and len(race.cars) > 1:
        states.append(tow_state(car, race.time))
    if seconds_left := car.shield_left(race.time):
        states.insert(0, shield_state(seconds_left))  # on top, so that the others stay put
    top = bottom - GAUGE_SPACING * len(states)
    for row, state in enumerate(states):
        GAUGE.draw(canvas, (right - GAUGE_WIDTH, top + GAUGE_SPACING * row), state)


def _paint_gauge(canvas: Canvas, state: GaugeState) -> None:
    edge = state.colour if state.is_urgent else ""
    canvas.plate(Box(0, 0, GAUGE_WIDTH, GAUGE_HEIGHT), edge=edge, cut=6)
    canvas.icon(state.icon, ICON_CENTRE, ICON_HEIGHT, state.colour)
    canvas.text(state.text, LABEL_LEFT, style.SMALL_SIZE, face="Bold", max_width=BAR.width)
    canvas.gauge(BAR, state.share, state.colour)
    if state.mark:
        mark = Box(BAR.left + BAR.width * state.mark, BAR.top, MARK_WIDTH, BAR.height)
        canvas.fill(mark, style.INK)


GAUGE = Instrument(_paint_gauge, GAUGE_WIDTH, GAUGE_HEIGHT)
