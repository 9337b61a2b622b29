"""The dialogue panel along the bottom: speed, two lines of words, and the weapons.

Every prompt appears here, so the player knows where to look and no prompt hides any of the road.
"""

from game.entities.hover_car import HoverCar
from game.storage.settings import SPEED_UNITS
from game.tuning import SCATTER, TORPEDO
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.ui.racing.words import unit_title
from game.view.hud.announcer import Announcer
from game.view.hud.instrument import ONE_A_VIEW, Instrument
from game.view.hud.message import Message

# In design units, to match the backdrop sprite. Places are measured from its top left corner.
PANEL_WIDTH = 680
PANEL_HEIGHT = 72
PANEL = Box(0, 0, PANEL_WIDTH, PANEL_HEIGHT)
SPEED_RIGHT = (112, 29)
UNITS_RIGHT = (112, 58)
MAX_UNITS_WIDTH = 90
MAIN_LINE = Box(left=128, top=7, width=486, height=40)
SMALL_LINE_Y = 58
FIRST_WEAPON = (644, 21)
WEAPON_SPACING = 31
WEAPON_ICON_HEIGHT = 27
WEAPONS = {TORPEDO: "torpedo", SCATTER: "scatter"}  # the name of each one's icon
PROMPT_COLOURS = (style.GOLD, style.CYAN, style.GREEN, style.ORANGE, style.RED)


def speed_text(car: HoverCar, units: str) -> str:
    return str(round(car.speed * SPEED_UNITS[units]))


def prepare_panel(scrap: Canvas) -> None:
    for colour in PROMPT_COLOURS:
        for is_loaded in (True, False):
            prompt = Message("", colour, is_urgent=True)
            _paint_backdrop(scrap, prompt, small="", units="", loaded=(is_loaded,) * len(WEAPONS))


def draw_panel(canvas: Canvas, corner: Point, announcer: Announcer, units: str) -> None:
    car = announcer.car
    has_weapons = announcer.race.setup.weapons
    loaded = tuple(car.recharge[weapon] <= 0 for weapon in WEAPONS) if has_weapons else ()
    BACKDROP.draw(canvas, corner, *announcer.lines(), unit_title(units), loaded)
    colour = style.GOLD if car.boost.is_on or car.pad_push else style.WHITE
    at = PANEL.moved(*corner).at(*SPEED_RIGHT)
    canvas.digits(speed_text(car, units), at, size=46, colour=colour, face="BoldItalic")


def _paint_backdrop(
    canvas: Canvas, main: Message, small: str, units: str, loaded: tuple[bool, ...]
) -> None:
    canvas.picture("ui/panel", PANEL.centre, PANEL_HEIGHT)
    canvas.text(
        units, UNITS_RIGHT, style.NOTE_SIZE, style.MUTED, "midright", max_width=MAX_UNITS_WIDTH
    )
    if main.is_urgent:
        canvas.plate(MAIN_LINE, main.colour, cut=8)
    colour = style.INK if main.is_urgent else main.colour
    room = MAIN_LINE.width - 2 * style.GAP
    canvas.heading(main.text, MAIN_LINE.centre, style.HEADING_SIZE, colour, "center", room)
    at = (MAIN_LINE.centre_x, SMALL_LINE_Y)
    canvas.text(small, at, style.SMALL_SIZE, style.MUTED, "center", max_width=room)
    x, y = FIRST_WEAPON
    for row, (icon, is_loaded) in enumerate(zip(WEAPONS.values(), loaded, strict=False)):
        colour = style.CYAN if is_loaded else style.TRACK
        canvas.icon(icon, (x, y + WEAPON_SPACING * row), WEAPON_ICON_HEIGHT, colour)


BACKDROP = Instrument(_paint_backdrop, PANEL_WIDTH, PANEL_HEIGHT, kept=ONE_A_VIEW)
