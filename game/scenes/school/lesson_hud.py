"""What a lesson shows over the road. The panel and the gauges are where a race has them."""

from game.entities.hover_car import HoverCar
from game.input.bindings import key
from game.input.labels import label
from game.input.player_input import PlayerInput
from game.modes.school import LESSONS
from game.scenes.school.coach import Coach
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.view.camera import Camera
from game.view.hud.callouts import draw_callout
from game.view.hud.gauges import draw_gauges
from game.view.hud.hud import MARGIN, draw_gate_pointer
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
SLOW_MOTION_Y = 32
GHOST_TAG_RISE = 34


def draw_lesson_hud(
    canvas: Canvas, coach: Coach, camera: Camera, player_input: PlayerInput, units: str
) -> None:
    race, car, lesson = coach.race, coach.car, coach.lesson
    number = _("Lesson {number} of {lessons}")
    number = number.format(number=LESSONS.index(type(lesson)) + 1, lessons=len(LESSONS))
    words = (number, _(coach.script.title), _(coach.script.task))
    LESSON_CARD.draw(canvas, (MARGIN, MARGIN), *words, lesson.points, lesson.goal)
    EXITS_CARD.draw(canvas, (canvas.width - MARGIN - EXITS.width, MARGIN), *_exits(player_input))
    draw_gauges(canvas, race, car, right=canvas.width - MARGIN, bottom=canvas.height - MARGIN)
    corner = ((canvas.width - PANEL_WIDTH) / 2, canvas.height - PANEL_HEIGHT)
    draw_panel(canvas, corner, coach, units)
    _draw_key_caps(canvas, coach.script.actions, player_input)
    draw_gate_pointer(canvas, race, car, camera)
    draw_callout(canvas, coach.callouts, camera, race.time)


def draw_banner(canvas: Canvas, moment: Moment) -> None:
    BANNER.draw(canvas, ((canvas.width - BAND.width) / 2, TOP), moment)


def draw_ghost_tag(canvas: Canvas, ghost: HoverCar, camera: Camera) -> None:
    """A ghost is faint, and a newcomer has never seen one."""
    if pixel := camera.car_on_screen(ghost):
        x, y = (each / canvas.scale for each in pixel)
        canvas.outlined(_("Ghost"), (x, y - GHOST_TAG_RISE), style.BODY_SIZE, style.WHITE)


def draw_slow_motion_sign(canvas: Canvas) -> None:
    canvas.outlined(
        _("Slow motion"), (canvas.width / 2, SLOW_MOTION_Y), style.HEADING_SIZE, style.CYAN
    )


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
    spacing = (POINTS.width + style.GAP) / goal
    for point in range(goal):
        bar = POINTS._replace(width=spacing - style.GAP).moved(across=spacing * point)
        canvas.fill(bar, style.GREEN if point < points else style.TRACK)


def _paint_exits(canvas: Canvas, *lines: str) -> None:
    canvas.plate(EXITS)
    room = EXITS.width - 2 * INSET
    for row, line in enumerate(lines):
        at = (INSET, EXITS.centre_y + EXIT_SPACING * (row - 0.5))
        canvas.text(line, at, style.NOTE_SIZE, style.CREAM, face="Medium", max_width=room)


LESSON_CARD = Instrument(_paint_card, CARD.width, CARD.height)
EXITS_CARD = Instrument(_paint_exits, EXITS.width, EXITS.height)
