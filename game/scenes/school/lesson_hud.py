"""What a lesson shows over the road. The panel and the gauges are where a race has them."""

from math import dist

from pygame import Rect

from game.entities.hover_car import HoverCar
from game.input.bindings import key
from game.input.labels import label
from game.input.player_input import PlayerInput
from game.modes.school import LESSONS
from game.scenes.school.coach import Coach
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.view.camera import Camera
from game.view.hud.gauges import draw_gauges
from game.view.hud.hud import MARGIN
from game.view.hud.instrument import Instrument
from game.view.hud.moments import BAND, BANNER, TOP, Moment
from game.view.hud.panel import PANEL_HEIGHT, PANEL_WIDTH, draw_panel

SKIP_KEY = key("TAB")
SKIP_BUTTON = "east"

# In design units. The parts of the card are measured from its own top left.
CARD = Box(left=0, top=0, width=310, height=158)
INSET = 16
NUMBER_Y = 22
TITLE_Y = 54
TASK = Box(left=INSET, top=78, width=CARD.width - 2 * INSET, height=48)
POINTS = Box(left=INSET, top=134, width=CARD.width - 2 * INSET, height=10)
EXITS = Box(left=0, top=0, width=270, height=62)
EXIT_SPACING = 24
KEY_CAP_SIZE = 46
MAX_KEY_CAP_WIDTH = 340
KEY_CAP_RISE = PANEL_HEIGHT + KEY_CAP_SIZE + style.GAP  # above the foot of the view
SLOW_MOTION_SIGN = Box(left=0, top=EXITS.bottom + 4, width=EXITS.width, height=40)
GHOST_TAG_RISE = 34
MIN_GHOST_TAG_GAP = 70  # from the pupil's car: any nearer, and it would seem to name that car


def draw_lesson_hud(canvas: Canvas, coach: Coach, player_input: PlayerInput, units: str) -> None:
    """The instruments round the edge of the view."""
    race, car = coach.race, coach.car
    EXITS_CARD.draw(canvas, _exits_corner(canvas), *_exits(player_input))
    draw_gauges(canvas, race, car, right=canvas.width - MARGIN, bottom=canvas.height - MARGIN)
    corner = ((canvas.width - PANEL_WIDTH) / 2, canvas.height - PANEL_HEIGHT)
    draw_panel(canvas, corner, coach, units)
    _draw_key_caps(canvas, coach.script.actions, player_input)


def draw_lesson_card(canvas: Canvas, coach: Coach) -> None:
    lesson = coach.lesson
    number = _("Lesson {number} of {lessons}")
    number = number.format(number=LESSONS.index(type(lesson)) + 1, lessons=len(LESSONS))
    words = (number, _(coach.script.title), _(coach.script.task))
    LESSON_CARD.draw(canvas, (MARGIN, MARGIN), *words, lesson.points, lesson.goal)


def covered_areas(canvas: Canvas) -> list[Rect]:
    """The pixels of the cards and key caps, which fade while a swing is under them."""
    caps_left = (canvas.width - MAX_KEY_CAP_WIDTH) / 2
    boxes = (
        CARD.moved(MARGIN, MARGIN),
        EXITS._replace(height=SLOW_MOTION_SIGN.bottom).moved(*_exits_corner(canvas)),
        Box(caps_left, canvas.height - KEY_CAP_RISE, MAX_KEY_CAP_WIDTH, KEY_CAP_SIZE),
    )
    return [canvas.rectangle(box) for box in boxes]


def _exits_corner(canvas: Canvas) -> Point:
    return canvas.width - MARGIN - EXITS.width, MARGIN


def draw_banner(canvas: Canvas, moment: Moment) -> None:
    """In the middle, unless a large HUD leaves too little room there beside the exits."""
    exits_left, _top = _exits_corner(canvas)
    left = min((canvas.width - BAND.width) / 2, exits_left - style.GAP - BAND.width)
    BANNER.draw(canvas, (left, TOP), moment)


def draw_ghost_tag(canvas: Canvas, ghost: HoverCar, camera: Camera) -> None:
    """A ghost is faint, and a newcomer has never seen one."""
    pixel = camera.car_on_screen(ghost)
    pupil = camera.car_on_screen(camera.car)
    if pixel and not (pupil and dist(pixel, pupil) < MIN_GHOST_TAG_GAP * canvas.scale):
        x, y = (each / canvas.scale for each in pixel)
        canvas.outlined(_("Ghost"), (x, y - GHOST_TAG_RISE), style.BODY_SIZE, style.WHITE)


def draw_slow_motion_sign(canvas: Canvas) -> None:
    """In a corner, since the post of a swing is often at the top of the view."""
    sign = SLOW_MOTION_SIGN.moved(*_exits_corner(canvas))
    canvas.plate(sign, edge=style.CYAN)
    room = sign.width - 2 * INSET
    canvas.heading(_("Slow motion"), sign.centre, style.HEADING_SIZE, style.CYAN, "center", room)


def _exits(player_input: PlayerInput) -> tuple[str, str]:
    """A pad has no button for restarting, unless the player has bound one."""
    skip = label(SKIP_BUTTON if player_input.devices.latest_pad else SKIP_KEY)
    if retry := player_input.label("restart"):
        first = _("{key}: try again").format(key=retry)
    else:
        first = _("{key}: pause, or try again").format(key=player_input.pause_label())
    return first, _("{key}: skip the school").format(key=skip)


def _draw_key_caps(canvas: Canvas, actions: tuple[str, ...], player_input: PlayerInput) -> None:
    """The lesson's keys stand in a row on the panel, and light up while they are held."""
    names = [player_input.label(action) for action in actions]
    needed = [canvas.width_of(name, style.HEADING_SIZE, "Bold") + 2 * INSET for name in names]
    widths = [min(width, MAX_KEY_CAP_WIDTH) for width in needed]
    left = (canvas.width - sum(widths) - style.GAP * (len(widths) - 1)) / 2
    for action, name, width in zip(actions, names, widths, strict=True):
        cap = Box(left, canvas.height - KEY_CAP_RISE, width, KEY_CAP_SIZE)
        is_held = player_input.level(action) > 0
        canvas.plate(cap, style.GOLD if is_held else style.PLATE, style.GOLD, cut=6)
        colour = style.INK if is_held else style.GOLD
        room = width - style.GAP
        canvas.text(
            name, cap.centre, style.HEADING_SIZE, colour, "center", face="Bold", max_width=room
        )
        left += width + style.GAP


def _paint_card(canvas: Canvas, number: str, title: str, task: str, points: int, goal: int) -> None:
    canvas.plate(CARD)
    canvas.text(number, (INSET, NUMBER_Y), style.NOTE_SIZE, style.MUTED, max_width=TASK.width)
    canvas.heading(title, (INSET, TITLE_Y), style.TITLE_SIZE, style.GOLD, max_width=TASK.width)
    canvas.paragraph(task, TASK, style.SMALL_SIZE, style.WHITE)
    for point, bar in enumerate(POINTS.columns(goal, style.GAP)):
        canvas.fill(bar, style.GREEN if point < points else style.TRACK)


def _paint_exits(canvas: Canvas, *lines: str) -> None:
    canvas.plate(EXITS)
    room = EXITS.width - 2 * INSET
    for row, line in enumerate(lines):
        at = (INSET, EXITS.centre_y + EXIT_SPACING * (row - 0.5))
        canvas.text(line, at, style.NOTE_SIZE, style.CREAM, face="Medium", max_width=room)


LESSON_CARD = Instrument(_paint_card, CARD.width, CARD.height)
EXITS_CARD = Instrument(_paint_exits, EXITS.width, EXITS.height)
