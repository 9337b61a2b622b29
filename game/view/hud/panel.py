"""The dialogue panel along the bottom: speed, the message, health, boost and weapons."""

from math import ceil

from game.entities.hover_car import HoverCar
from game.race.setup import RaceSetup
from game.storage.settings import SPEED_UNITS
from game.tuning import BOOST, HEALTH, SCATTER, TORPEDO
from game.ui import style
from game.ui.canvas import Canvas, Point
from game.view.hud.announcer import Words

PANEL_WIDTH, PANEL_HEIGHT = 820, 66  # design units, as in the sprite
GAUGE_WIDTH = 150


def speed_text(car: HoverCar, units: str) -> str:
    return str(round(car.speed * SPEED_UNITS[units]))


def boost_state(car: HoverCar) -> tuple[str, str, str]:
    """The words, colour and icon beside the heat gauge."""
    boost = car.boost
    if boost.locked_for:
        return f"OVERHEATED {ceil(boost.locked_for)}", style.RED, "warning"
    if car.health.points < BOOST.min_health:
        return "BOOST BROKEN", style.RED, "warning"
    if boost.is_warning:
        return "OVERHEATING", style.RED, "warning"
    if boost.is_on:
        return "BOOSTING", style.GOLD, "boost"
    return "BOOST HEAT", style.MUTED, "boost"


def draw_panel(
    canvas: Canvas, centre: Point, car: HoverCar, setup: RaceSetup, words: Words, units: str
) -> None:
    x, y = centre
    _draw_message(canvas, centre, words, units)
    speed_colour = style.GOLD if car.boost.is_on or car.pad_push else style.WHITE
    canvas.digits(speed_text(car, units), (x - 300, y + 1), 44, speed_colour, "BoldItalic")

    health = car.health.points
    colour = style.GREEN if health >= 2 * BOOST.min_health else style.RED
    label = f"{'REPAIRING' if car.is_repairing else 'HEALTH'} {ceil(health)}"
    share = round(health / HEALTH.full, 2)
    _draw_gauge(canvas, (x + 158, y - 15), (label, colour, "health"), share, colour)
    state = boost_state(car)
    locked, heat = car.boost.locked_for / BOOST.lock_seconds, car.boost.heat / BOOST.overheat_after
    _draw_heat(canvas, (x + 158, y + 14), state, round(locked or heat, 2))

    for column, (weapon, icon) in enumerate(((TORPEDO, "torpedo"), (SCATTER, "scatter"))):
        charge = round(1 - car.recharge[weapon] / weapon.recharge, 2) if setup.weapons else None
        _draw_weapon(canvas, (x + 324 + 40 * column, y), icon, charge)


def _draw_message(canvas: Canvas, centre: Point, words: Words, units: str) -> None:
    x, y = centre
    canvas.picture("ui/panel", centre, PANEL_HEIGHT)
    canvas.text(units, (x - 294, y + 10), 17, style.MUTED)
    size = 28 if len(words.text) < 22 else 21
    canvas.heading(words.text, (x - 61, y), size, words.colour, "center", max_width=346)


def _draw_heat(canvas: Canvas, at: Point, state: tuple[str, str, str], share: float) -> None:
    _draw_gauge(canvas, at, state, share, style.RED if state[1] == style.RED else style.ORANGE)
    warning_at = GAUGE_WIDTH * (1 - BOOST.warning_before / BOOST.overheat_after)
    canvas.gauge((at[0] + warning_at, at[1] + 4, 2, 7), 1, style.INK)


def _draw_gauge(
    canvas: Canvas, at: Point, state: tuple[str, str, str], share: float, colour: str
) -> None:
    words, words_colour, icon = state
    canvas.icon(icon, (at[0] - 18, at[1] + 1), 21, words_colour)
    canvas.text(words, (at[0], at[1] - 5), 13, words_colour, face="Bold")
    canvas.gauge((at[0], at[1] + 4, GAUGE_WIDTH, 7), share, colour)


def _draw_weapon(canvas: Canvas, at: Point, icon: str, charge: float | None) -> None:
    """The charge is None in a race without weapons."""
    is_ready = charge is not None and charge >= 1
    canvas.icon(icon, (at[0] + 15, at[1] - 4), 28, style.CYAN if is_ready else style.TRACK)
    if charge is not None:
        canvas.gauge((at[0], at[1] + 18, 30, 7), charge, style.CYAN if is_ready else style.MUTED)
