"""The whole game on one screen."""

from functools import lru_cache

import pygame

from game.race.setup import PLAYER_COLOURS
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.translation import N_, _, ngettext
from game.tuning import BOOST, DEFAULT_HULL
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, Point, drawn
from game.ui.racing.cards import draw_hull
from game.view.hud.controls_card import draw_controls_card

CONTROLS_CORNER = (880, 104)

LESSON_PLATE = Box(left=50, top=104, width=814, height=362)
LESSON_HEADING = (74, 140)
DIAGRAM = Box(left=74, top=178, width=400, height=270)
POST_CENTRE = (305, 313)
CAR_CENTRE = (381, 313)
STEP_SPOTS = ((270, 390), (420, 280), (290, 237))  # where each step happens in the diagram
FIRST_STEP = Box(left=540, top=198, width=310, height=80)
STEP_SPACING = 86
STEP_BADGE = (-30, 16)  # from the corner of a step's words
BADGE_SIZE = 32

FIRST_TIP = Box(left=50, top=482, width=283, height=190)
TIP_SPACING = 299
# These are measured from the corner of a tip.
TIP_PICTURE = (44, 40)
TIP_HEADING = Box(left=80, top=20, width=190, height=40)
TIP_WORDS = Box(left=22, top=78, width=244, height=108)

HAIRPIN_VIEW_BOX = "0 0 340 230"
HAIRPIN = (  # in SVG: the kerbs, the road, the car's path with its arrowhead, and the rope
    '<path d="M0 186H196A71 71 0 0 0 196 44H0" fill="none" stroke="#f4ecde" stroke-width="84"/>'
    '<path d="M0 186H196A71 71 0 0 0 196 44H0" fill="none" stroke="#3e384a" stroke-width="76"/>'
    '<path d="M30 180H196A65 65 0 0 0 196 50H50" fill="none" stroke="#ffd23c" stroke-width="3"'
    ' stroke-dasharray="9 7"/><path d="M34 50L54 40V60Z" fill="#ffd23c"/>'
    '<path d="M196 115H261" stroke="#28c8f0" stroke-width="4"/>'
)


class HowToPlay(Menu):
    """A diagram of a swing round a post, the controls, and four tips."""

    title = N_("How to play")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.items = [self.back_button()]

    def draw_page(self, canvas: Canvas) -> None:
        player_input = self.game.player_inputs(1)[0]
        draw_controls_card(canvas, _("Controls"), *player_input.summary(), CONTROLS_CORNER)
        _draw_lesson(canvas, tether_key=player_input.label("tether"))
        _draw_tips(canvas, tether_key=player_input.label("tether"))


def _draw_lesson(canvas: Canvas, tether_key: str) -> None:
    canvas.plate(LESSON_PLATE)
    room = LESSON_PLATE.width - 2 * style.PADDING
    canvas.heading(
        _("Sling round the bends"), LESSON_HEADING, size=30, colour=style.CYAN, max_width=room
    )
    box = canvas.rectangle(DIAGRAM)
    canvas.surface.blit(_hairpin(box.size), box)
    canvas.picture("objects/post", POST_CENTRE, height=34)
    draw_hull(canvas, DEFAULT_HULL, PLAYER_COLOURS[0], CAR_CENTRE, height=54)
    steps = (
        _("A post lights up. Hold {key}. Early is fine.").format(key=tether_key),
        _("Keep the thrust on. The rope turns you, at full speed."),
        _("Let go at the tick. Good gives a kick, and Perfect a big one."),
    )
    for index, (words, spot) in enumerate(zip(steps, STEP_SPOTS, strict=True)):
        area = FIRST_STEP.moved(down=STEP_SPACING * index)
        _draw_badge(canvas, index + 1, spot)
        _draw_badge(canvas, index + 1, area.at(*STEP_BADGE))
        canvas.paragraph(words, area, size=21, colour=style.WHITE)


@lru_cache(maxsize=1)
def _hairpin(size: tuple[int, int]) -> pygame.Surface:
    return drawn(size, HAIRPIN, HAIRPIN_VIEW_BOX)


def _draw_badge(canvas: Canvas, number: int, centre: Point) -> None:
    canvas.plate(box_round(centre, BADGE_SIZE, BADGE_SIZE), style.GOLD, cut=6)
    canvas.text(str(number), centre, size=22, colour=style.INK, anchor="center", face="Bold")


def _draw_tips(canvas: Canvas, tether_key: str) -> None:
    slipstream = _("Tuck in behind a rival to go faster. It charges your tow, as good slings do.")
    tow = _("When a rival lights up, hold {key} to shoot past. Hooked? A swing shakes it off.")
    boost = ngettext(
        "It overheats after {seconds} second. Let go at the warning.",
        "It overheats after {seconds} seconds. Let go at the warning.",
        round(BOOST.overheat_after),
    ).format(seconds=f"{BOOST.overheat_after:g}")
    gates = _("Pass each lit gate. The car slides, so turn early. Green strips mend it.")
    tips = (
        ("objects/arrow", _("Gates"), gates),
        ("ui/icon_boost", _("Boost"), boost),
        ("ui/icon_slipstream", _("Slipstream"), slipstream),
        ("ui/icon_tether", _("Tow"), tow.format(key=tether_key)),
    )
    for index, (picture, heading, words) in enumerate(tips):
        tip = FIRST_TIP.moved(across=TIP_SPACING * index)
        canvas.plate(tip)
        canvas.picture(picture, tip.at(*TIP_PICTURE), height=44)
        at = tip.at(TIP_HEADING.left, TIP_HEADING.centre_y)
        canvas.heading(heading, at, style.HEADING_SIZE, max_width=TIP_HEADING.width)
        canvas.paragraph(words, TIP_WORDS.moved(tip.left, tip.top), style.BODY_SIZE, style.WHITE)
