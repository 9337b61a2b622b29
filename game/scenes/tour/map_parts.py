"""What is drawn over the map's landscape: the stops, the tabs, the total and the event's card."""

from game.entities.hover_car import Entrant
from game.scenes.tour.cards import (
    draw_event_words,
    draw_goals,
    draw_reward,
    draw_star,
    event_summary,
    reward_title,
    stars_to_go,
)
from game.scenes.tour.landscape import stops
from game.scenes.track_list import Preview
from game.tour.events import STARS_PER_EVENT, TourEvent
from game.tour.tour import Region, Stars, Tour, goals_met
from game.translation import _
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, Point
from game.ui.racing.cards import draw_map
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.words import track_title

# Every length here is in design units.
STOP_SIZE = 76
STOP_ICON_HEIGHT = 32
STOP_FACE_HEIGHT = 56
STOP_STARS_DROP = 46
STOP_STAR_SIZE = 24
STOP_STARS_SIZE = (STARS_PER_EVENT * STOP_STAR_SIZE + 10, STOP_STAR_SIZE + 4)  # of their plate
POINTER_REACH = 52  # from the chosen stop to the arrow on each side of it
POINTER_SIZE = 30
MODE_ICONS = {"sling": "tether"}  # any other mode's icon has the mode's own name

TAB_ROW = Box(left=20, top=14, width=900, height=58)
TAB_GAP = 6
TAB_NAME_Y = 21  # from the top of a tab
TAB_GAUGE_TOP = 40
TAB_GAUGE_INSET = 14
TAB_GAUGE_HEIGHT = 7

TOTAL_PLATE = Box(left=930, top=14, width=330, height=58)
TOTAL_STAR = TOTAL_PLATE.at(28, 29)
TOTAL_COUNT = TOTAL_PLATE.at(50, 21)
TOTAL_OUT_OF = TOTAL_PLATE.at(50, 44)
REWARD_SAMPLE = TOTAL_PLATE.at(126, 29)
REWARD_LEFT = TOTAL_PLATE.left + 146
REWARD_NOTE_Y = TOTAL_PLATE.top + 18
REWARD_TITLE_Y = TOTAL_PLATE.top + 39

CARD = Box(left=20, top=528, width=900, height=176)
TRACK_MAP = Box(left=32, top=540, width=170, height=152)
WORDS = Box(left=218, top=618, width=376, height=78)
NAME_Y = 558
SUMMARY_Y = 594
FIRST_GOAL = Box(left=606, top=556, width=304, height=40)


def draw_stops(canvas: Canvas, tour: Tour, region: Region, stars: Stars) -> None:
    open_events = tour.open_events(stars)
    for event, stop in zip(region.events, stops(region), strict=True):
        if event in open_events:
            _draw_open_stop(canvas, event, stop, len(goals_met(event, stars)))
        else:
            canvas.picture("ui/map_stop", stop, STOP_SIZE, style.EDGE)
            canvas.icon("lock", stop, STOP_ICON_HEIGHT, style.MUTED)


def _draw_open_stop(canvas: Canvas, event: TourEvent, stop: Point, won: int) -> None:
    if won == STARS_PER_EVENT:
        rim = style.GOLD
    elif won > 0:
        rim = style.GREEN
    else:
        rim = style.WHITE
    canvas.picture("ui/map_stop", stop, STOP_SIZE, rim)
    if event.nemesis is None:
        canvas.icon(MODE_ICONS.get(event.mode, event.mode), stop, STOP_ICON_HEIGHT, style.WHITE)
    else:
        draw_portrait(canvas, event.nemesis, stop, STOP_FACE_HEIGHT)
    x, y = stop[0], stop[1] + STOP_STARS_DROP
    canvas.plate(box_round((x, y), *STOP_STARS_SIZE), cut=6)
    for number in range(STARS_PER_EVENT):
        draw_star(canvas, (x + STOP_STAR_SIZE * (number - 1), y), STOP_STAR_SIZE, number < won)


def draw_pointer(canvas: Canvas, stop: Point) -> None:
    """The arrows mark the chosen stop, and show that left and right lead to others."""
    x, y = stop
    for way in (-1, 1):
        canvas.arrow((x + way * POINTER_REACH, y), POINTER_SIZE, 90 * way, style.GOLD)


def tabs(tour: Tour) -> list[Box]:
    return TAB_ROW.columns(len(tour.regions), TAB_GAP)


def draw_tabs(canvas: Canvas, tour: Tour, shown: Region, stars: Stars) -> None:
    for region, tab in zip(tour.regions, tabs(tour), strict=True):
        is_shown = region == shown
        canvas.plate(tab, style.RAISED if is_shown else style.PLATE, style.GOLD if is_shown else "")
        colour = style.CREAM if is_shown else style.MUTED
        room = tab.width - 2 * style.GAP
        at = (tab.centre_x, tab.top + TAB_NAME_Y)
        canvas.heading(_(region.name), at, style.HINT_SIZE, colour, "center", room)
        won = sum(len(goals_met(event, stars)) for event in region.events)
        share = won / (STARS_PER_EVENT * len(region.events))
        gauge = tab.grown(-TAB_GAUGE_INSET, 0).moved(down=TAB_GAUGE_TOP)
        canvas.gauge(gauge._replace(height=TAB_GAUGE_HEIGHT), share, style.GOLD)


def draw_total(canvas: Canvas, tour: Tour, stars: Stars, player: Entrant) -> None:
    """The stars so far, and what the next few will win."""
    plate = TOTAL_PLATE
    count = tour.count(stars)
    canvas.plate(plate)
    draw_star(canvas, TOTAL_STAR, height=36)
    canvas.heading(str(count), TOTAL_COUNT, size=28, colour=style.GOLD)
    canvas.text(f"/ {tour.max_stars}", TOTAL_OUT_OF, style.TINY_SIZE, style.MUTED)
    reward = tour.next_reward(stars)
    room = plate.right - REWARD_LEFT - style.GAP
    if reward is None:
        canvas.heading(_("Every star!"), (REWARD_LEFT, plate.centre_y), 24, max_width=room)
        return
    draw_reward(canvas, reward, player, REWARD_SAMPLE, height=44)
    words = stars_to_go(reward.stars - count)
    at = (REWARD_LEFT, REWARD_NOTE_Y)
    canvas.text(words, at, style.TINY_SIZE, style.MUTED, max_width=room)
    canvas.text(
        reward_title(reward), (REWARD_LEFT, REWARD_TITLE_Y), style.HINT_SIZE, max_width=room
    )


def draw_event_card(canvas: Canvas, event: TourEvent, preview: Preview, stars: Stars) -> None:
    canvas.plate(CARD)
    draw_map(canvas, TRACK_MAP, preview.outline, preview.level.theme)
    canvas.heading(_(event.name), (WORDS.left, NAME_Y), size=32, max_width=WORDS.width)
    summary = event_summary(event, track_title(preview.level))
    at = (WORDS.left, SUMMARY_Y)
    canvas.text(summary, at, style.SMALL_SIZE, style.CYAN, max_width=WORDS.width)
    draw_event_words(canvas, WORDS, event)
    draw_goals(canvas, FIRST_GOAL, event, stars)
