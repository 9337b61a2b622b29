"""An event's goals over the race: a briefing on the grid, and a short list while it is run."""

from pygame import Rect

from game.scenes.tour.cards import draw_event_words, draw_goals, draw_star, event_summary
from game.scenes.tour.goal_words import goal_progress, goal_title
from game.tour.events import STARS_PER_EVENT, TourEvent
from game.tour.goals import Goal, GoalTracker, Outcome
from game.tour.tour import Stars
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.ui.racing.celebration import pop_size
from game.view.hud.controls_card import CARD_WIDTH, MINOR_ROW, Rows, draw_control_row
from game.view.hud.hud import CORNER_HEIGHT, MAP_HEIGHT, MARGIN
from game.view.hud.instrument import Instrument

# Every length here is in design units.
ROW = Box(left=0, top=0, width=276, height=26)
ROW_GAP = 3
ROW_STAR_X = 15
ROW_STAR_HEIGHT = 20
ROW_TITLE_X = 30
PROGRESS_WIDTH = 84  # at most

# The parts of the briefing are measured from its own top left.
NAME_Y = 34
SUMMARY_Y = 66
WORDS = Box(left=18, top=86, width=CARD_WIDTH - 36, height=78)
FIRST_GOAL = Box(left=14, top=170, width=CARD_WIDTH - 28, height=38)
FIRST_CONTROL = WORDS._replace(top=290, height=MINOR_ROW.height)
BRIEFING_FOOT = 14  # under the last control

OUTCOME_COLOURS = {Outcome.OPEN: style.WHITE, Outcome.WON: style.GOLD, Outcome.LOST: style.RED}


def draw_briefing(
    canvas: Canvas, corner: Point, event: TourEvent, track: str, stars: Stars, controls: Rows
) -> None:
    """It takes the place of the card of controls, so the main ones are listed at its foot."""
    height = FIRST_CONTROL.top + len(controls) * FIRST_CONTROL.height + BRIEFING_FOOT
    canvas, card = _above_the_map(canvas, Box(*corner, CARD_WIDTH, height))
    canvas.plate(card, edge=style.GOLD)
    canvas.heading(_(event.name), card.at(WORDS.left, NAME_Y), size=30, max_width=WORDS.width)
    at = card.at(WORDS.left, SUMMARY_Y)
    canvas.text(event_summary(event, track), at, style.NOTE_SIZE, style.CYAN, max_width=WORDS.width)
    draw_event_words(canvas, WORDS.moved(card.left, card.top), event)
    draw_goals(canvas, FIRST_GOAL.moved(card.left, card.top), event, stars)
    row = FIRST_CONTROL.moved(card.left, card.top)
    for meaning, inputs in controls:
        draw_control_row(canvas, row, meaning, inputs, MINOR_ROW)
        row = row.moved(down=row.height)


def _above_the_map(canvas: Canvas, card: Box) -> tuple[Canvas, Box]:
    """A large HUD leaves too little room, so the card moves to a canvas with smaller units."""
    room = canvas.height - MARGIN - MAP_HEIGHT - style.GAP - card.top
    ratio = max(1.0, card.height / room)
    finer = Canvas(canvas.surface, (canvas.width * ratio, canvas.height * ratio), centred=False)
    is_on_left = card.centre[0] < canvas.width / 2
    left = card.left * ratio if is_on_left else card.right * ratio - card.width
    return finer, card._replace(left=left, top=card.top * ratio)


def goal_list_area(canvas: Canvas, board_height: float) -> Rect:
    """The pixels that the list covers."""
    height = STARS_PER_EVENT * (ROW.height + ROW_GAP)
    return canvas.rectangle(_first_row(canvas, board_height)._replace(height=height))


def _first_row(canvas: Canvas, board_height: float) -> Box:
    """It stands under the board in the top right corner: the clock, or a mode's own."""
    return ROW.moved(canvas.width - MARGIN - ROW.width, MARGIN + board_height + ROW_GAP)


def draw_goal_list(
    canvas: Canvas,
    tracker: GoalTracker,
    won_for: dict[Goal, float],
    board_height: float = CORNER_HEIGHT,
) -> None:
    """`won_for` has the seconds since each goal was won, so that its star can leap out."""
    row = _first_row(canvas, board_height)
    for goal, outcome in tracker.outcomes.items():
        progress = goal_progress(goal, tracker.values[goal])
        GOAL_ROW.draw(canvas, (row.left, row.top), goal_title(goal), progress, outcome)
        if goal in won_for:
            draw_star(
                canvas, row.at(ROW_STAR_X, row.height / 2), pop_size(ROW_STAR_HEIGHT, won_for[goal])
            )
        row = row.moved(down=row.height + ROW_GAP)


def _paint_row(canvas: Canvas, title: str, progress: str, outcome: Outcome) -> None:
    colour = OUTCOME_COLOURS[outcome]
    canvas.plate(ROW, edge=style.GOLD if outcome is Outcome.WON else "", cut=6)
    draw_star(canvas, (ROW_STAR_X, ROW.centre_y), ROW_STAR_HEIGHT, outcome is Outcome.WON)
    right = (ROW.right - style.GAP, ROW.centre_y)
    used = canvas.text(progress, right, 16, colour, "midright", max_width=PROGRESS_WIDTH)
    room = right[0] - used - ROW_TITLE_X - style.GAP
    canvas.text(title, (ROW_TITLE_X, ROW.centre_y), style.TINY_SIZE, colour, max_width=room)


GOAL_ROW = Instrument(_paint_row, ROW.width, ROW.height)
