"""The dialogue panel along the bottom: speed, the message, health, boost and weapons."""

from dataclasses import dataclass
from math import ceil

from game.entities.hover_car import HoverCar
from game.race.setup import RaceSetup
from game.storage.settings import SPEED_UNITS
from game.translation import _
from game.tuning import BOOST, HEALTH, SCATTER, TORPEDO
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.ui.words import unit_title
from game.view.hud.announcer import Message

# In design units, to match the backdrop sprite. Places are measured from its top left corner.
PANEL_WIDTH = 820
PANEL_HEIGHT = 66
SPEED_RIGHT = (110, 34)
UNITS_LEFT = (116, 43)
MAX_UNITS_WIDTH = 52
MESSAGE_CENTRE = (349, 33)
MAX_MESSAGE_WIDTH = 346
HEALTH_GAUGE = Box(left=568, top=22, width=150, height=7)
HEAT_GAUGE = Box(left=568, top=51, width=150, height=7)
TORPEDO_GAUGE = Box(left=734, top=51, width=30, height=7)
SCATTER_GAUGE = Box(left=774, top=51, width=30, height=7)
WARNING_MARK_WIDTH = 2
# These are measured from the top left corner of a gauge.
GAUGE_ICON = (-18, -3)
GAUGE_LABEL = (0, -9)
WEAPON_ICON = (15, -22)

LOW_HEALTH = 2 * BOOST.min_health  # points: the gauge turns red well before the boost is lost


@dataclass(frozen=True)
class GaugeState:
    """The words and the icon beside a gauge, their colour, and the colour of its bar."""

    text: str
    icon: str
    colour: str
    bar_colour: str


def speed_text(car: HoverCar, units: str) -> str:
    return str(round(car.speed * SPEED_UNITS[units]))


def health_state(car: HoverCar) -> GaugeState:
    text = _("REPAIRING {health}") if car.is_repairing else _("HEALTH {health}")
    colour = style.RED if car.health.points < LOW_HEALTH else style.GREEN
    return GaugeState(text.format(health=ceil(car.health.points)), "health", colour, colour)


def boost_state(car: HoverCar) -> GaugeState:
    boost = car.boost
    if boost.locked_for:
        return _warning(_("OVERHEATED {seconds}").format(seconds=ceil(boost.locked_for)))
    if car.health.points < BOOST.min_health:
        return _warning(_("BOOST BROKEN"))
    if boost.is_warning:
        return _warning(_("OVERHEATING"))
    if boost.is_on:
        return GaugeState(_("BOOSTING"), "boost", style.GOLD, style.ORANGE)
    return GaugeState(_("BOOST HEAT"), "boost", style.MUTED, style.ORANGE)


def _warning(text: str) -> GaugeState:
    return GaugeState(text, "warning", style.RED, style.RED)


def draw_panel(
    canvas: Canvas, corner: Point, car: HoverCar, setup: RaceSetup, message: Message, units: str
) -> None:
    panel = Box(*corner, PANEL_WIDTH, PANEL_HEIGHT)
    canvas.picture("ui/panel", panel.centre, PANEL_HEIGHT)
    _draw_speed(canvas, panel, car, units)
    at = panel.at(*MESSAGE_CENTRE)
    canvas.heading(
        message.text, at, style.HEADING_SIZE, message.colour, "center", MAX_MESSAGE_WIDTH
    )
    health = car.health.points / HEALTH.full
    _draw_gauge(canvas, HEALTH_GAUGE.moved(*corner), health_state(car), health)
    _draw_heat(canvas, HEAT_GAUGE.moved(*corner), car)
    weapons = ((TORPEDO, "torpedo", TORPEDO_GAUGE), (SCATTER, "scatter", SCATTER_GAUGE))
    for weapon, icon, gauge in weapons:
        charge = 1 - car.recharge[weapon] / weapon.recharge if setup.weapons else None
        _draw_weapon(canvas, gauge.moved(*corner), icon, charge)


def _draw_speed(canvas: Canvas, panel: Box, car: HoverCar, units: str) -> None:
    at = panel.at(*UNITS_LEFT)
    canvas.text(unit_title(units), at, style.NOTE_SIZE, style.MUTED, max_width=MAX_UNITS_WIDTH)
    colour = style.GOLD if car.boost.is_on or car.pad_push else style.WHITE
    at = panel.at(*SPEED_RIGHT)
    canvas.digits(speed_text(car, units), at, size=44, colour=colour, face="BoldItalic")


def _draw_heat(canvas: Canvas, gauge: Box, car: HoverCar) -> None:
    """While the boost is locked, the gauge shows how much of the wait is left."""
    if car.boost.locked_for:
        share = car.boost.locked_for / BOOST.lock_seconds
    else:
        share = car.boost.heat / BOOST.overheat_after
    _draw_gauge(canvas, gauge, boost_state(car), share)
    warning_x = gauge.left + gauge.width * (1 - BOOST.warning_before / BOOST.overheat_after)
    canvas.fill(Box(warning_x, gauge.top, WARNING_MARK_WIDTH, gauge.height), style.INK)


def _draw_gauge(canvas: Canvas, gauge: Box, state: GaugeState, share: float) -> None:
    canvas.icon(state.icon, gauge.at(*GAUGE_ICON), height=21, colour=state.colour)
    at = gauge.at(*GAUGE_LABEL)
    canvas.text(state.text, at, size=13, colour=state.colour, face="Bold", max_width=gauge.width)
    canvas.gauge(gauge, share, state.bar_colour)


def _draw_weapon(canvas: Canvas, gauge: Box, icon: str, charge: float | None) -> None:
    """The charge runs from 0 to 1. It is None in a race without weapons."""
    is_ready = charge is not None and charge >= 1
    colour = style.CYAN if is_ready else style.TRACK
    canvas.icon(icon, gauge.at(*WEAPON_ICON), height=28, colour=colour)
    if charge is not None:
        canvas.gauge(gauge, charge, style.CYAN if is_ready else style.MUTED)
