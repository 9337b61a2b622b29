"""Under the player's place: the cars just ahead and just behind, and what a rival has to say."""

import pygame

from game.entities.hover_car import Entrant
from game.translation import _
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, Point
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.voices import voice_of
from game.ui.racing.words import driver_name
from game.view.camera import Camera, View
from game.view.hud.announcer import Announcer
from game.view.hud.chatter import Remark
from game.view.hud.instrument import Instrument

# In design units.
ROW = Box(left=0, top=0, width=216, height=36)
ROW_SPACING = 38
ARROW_CENTRE = (13, 18)
FACE_CENTRE = (41, 17)
FACE_HEIGHT = 34
NAME_LEFT = (65, 18)
GAP_RIGHT = (208, 18)
MAX_GAP_WIDTH = 62

BUBBLE = Box(left=0, top=0, width=196, height=44)
SPEAKER_CENTRE = (22, 22)
SPEAKER_HEIGHT = 36
BUBBLE_WORDS = Box(left=45, top=3, width=148, height=40)
WORDS_SIZE = 15
SEE_THROUGH = (255, 255, 255, 190)  # multiplying a picture by this lowers only its opacity

TAG = Box(left=0, top=0, width=170, height=42)
TAG_NAME_CENTRE = (85, 13)
TAG_NAME_SIZE = 18
TAG_HABIT_CENTRE = (85, 31)
TAG_HABIT_SIZE = 14
TAG_OFFSET = 46  # from a car that is seen from above
TAG_RISE = 8  # more, for a car that is seen from the side, so that the habit clears its roof
TAG_HEIGHT = 2.6  # units of the world, over a car that is seen from the side


def prepare_rivals(scrap: Canvas, entrants: tuple[Entrant, ...]) -> None:
    for entrant in entrants:
        draw_portrait(scrap, entrant, (0, 0), SPEAKER_HEIGHT, is_nemesis=True)
        for flag in (True, False):
            _paint_neighbour(scrap, entrant, name="", gap="", is_ahead=flag, is_nemesis=flag)
        _paint_tag(scrap, driver_name(entrant), _habit(entrant))
    scrap.plate(BUBBLE, style.CREAM)


def draw_neighbours(canvas: Canvas, corner: Point, announcer: Announcer) -> None:
    """Each has a row of its own, which stays empty for the leader or the last car."""
    battle = announcer.battle
    left, top = corner
    for other, is_ahead in ((battle.ahead, True), (battle.behind, False)):
        if other is not None:
            entrant = other.entrant
            is_nemesis = entrant == battle.race.setup.nemesis
            gap = announcer.gap_text(other)
            at = (left, top if is_ahead else top + ROW_SPACING)
            NEIGHBOUR.draw(canvas, at, entrant, driver_name(entrant), gap, is_ahead, is_nemesis)


def draw_remark(canvas: Canvas, corner: Point, remark: Remark, is_nemesis: bool) -> None:
    """`corner` is the same as the neighbours'. The remark goes below them."""
    left, top = corner
    SPEECH.draw(canvas, (left, top + 2 * ROW_SPACING + style.GAP), remark, is_nemesis)


def draw_name_tag(canvas: Canvas, announcer: Announcer, camera: Camera) -> None:
    """The name and habit of the rival that the player is fighting."""
    foe = announcer.battle.foe
    if foe and (tag := place_of_tag(canvas, announcer, camera)):
        NAME_TAG.draw(canvas, (tag.left, tag.top), driver_name(foe.entrant), _habit(foe.entrant))


def place_of_tag(canvas: Canvas, announcer: Announcer, camera: Camera) -> Box | None:
    """Beside the rival and away from the player's car, or None if it does not show."""
    battle = announcer.battle
    if battle.foe is None or not announcer.is_under_way:
        return None
    if announcer.callouts.shown_at(battle.race.time):
        return None
    pixel = camera.car_on_screen(battle.foe, TAG_HEIGHT)
    if pixel is None:
        return None
    x = pixel[0] / canvas.scale
    y = pixel[1] / canvas.scale
    if camera.view is View.OVERHEAD:
        is_south = battle.foe.position.z < battle.car.position.z
        y += TAG_OFFSET if is_south else -TAG_OFFSET
    elif battle.car.nose.dot(battle.foe.position - battle.car.position) < 0:
        return None  # the tag of a car behind would cover the player's own
    else:
        y -= TAG_RISE
    tag = box_round((x, y), TAG.width, TAG.height)
    area = canvas.rectangle(tag)
    others = [camera.car_on_screen(car) for car in battle.race.cars if car is not battle.foe]
    if any(other and area.collidepoint(other) for other in others):
        return None  # it would hide that car, or seem to name it
    return tag


def _habit(entrant: Entrant) -> str:
    """How a rival races, such as "Blocks the way". A player's car has none."""
    voice = voice_of(entrant)
    return _(voice.habit) if voice else ""


def _paint_tag(canvas: Canvas, name: str, habit: str) -> None:
    canvas.outlined(name, TAG_NAME_CENTRE, TAG_NAME_SIZE, style.CREAM)
    canvas.outlined(habit, TAG_HABIT_CENTRE, TAG_HABIT_SIZE, style.CREAM)


def _paint_neighbour(
    canvas: Canvas, entrant: Entrant, name: str, gap: str, is_ahead: bool, is_nemesis: bool
) -> None:
    canvas.plate(ROW, edge=style.RED if is_nemesis else "", cut=6)
    canvas.arrow(ARROW_CENTRE, size=20, degrees=0 if is_ahead else 180, colour=style.MUTED)
    draw_portrait(canvas, entrant, FACE_CENTRE, FACE_HEIGHT, is_nemesis)
    used = canvas.text(
        gap, GAP_RIGHT, style.BODY_SIZE, style.CREAM, "midright", max_width=MAX_GAP_WIDTH
    )
    room = GAP_RIGHT[0] - used - NAME_LEFT[0] - style.GAP / 2
    canvas.text(name, NAME_LEFT, style.BODY_SIZE, max_width=room)


def _paint_speech(canvas: Canvas, remark: Remark, is_nemesis: bool) -> None:
    canvas.plate(BUBBLE, style.CREAM)
    draw_portrait(canvas, remark.speaker, SPEAKER_CENTRE, SPEAKER_HEIGHT, is_nemesis)
    _width, height = canvas.paragraph_size(remark.text, WORDS_SIZE, BUBBLE_WORDS.width)
    spare = max(0.0, BUBBLE.height - height - 2 * BUBBLE_WORDS.top)
    canvas.paragraph(remark.text, BUBBLE_WORDS.moved(down=spare / 2), WORDS_SIZE, style.INK)
    canvas.surface.fill(SEE_THROUGH, special_flags=pygame.BLEND_RGBA_MULT)


NEIGHBOUR = Instrument(_paint_neighbour, ROW.width, ROW.height)
NAME_TAG = Instrument(_paint_tag, TAG.width, TAG.height)
SPEECH = Instrument(_paint_speech, BUBBLE.width, BUBBLE.height)
