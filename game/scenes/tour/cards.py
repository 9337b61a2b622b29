"""The pieces that the tour's screens share: stars, goals, and samples of the rewards."""

from itertools import pairwise
from math import sin

import pygame

from game.entities.hover_car import Entrant
from game.scenes.tour.goal_words import goal_title
from game.tour.events import TourEvent
from game.tour.tour import Reward, Stars, goals_met
from game.translation import N_, _, ngettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.ui.racing.cards import draw_hull
from game.ui.racing.portraits import draw_portrait

MODE_TITLES = {
    "race": N_("Race"),
    "trial": N_("Time trial"),
    "elimination": N_("Elimination"),
    "knockout": N_("Knockout"),
    "sling": N_("Sling attack"),
}
REWARD_TITLES = {"paint": N_("{name} paint"), "trail": N_("{name} trail")}

RIVAL_NAME_Y = 9  # design units, from the top of an event's words
RIVAL_WORDS_TOP = 21

TRAIL_PIECES = 24
TRAIL_WAVE = 4  # radians of a sine wave, from the head of a trail to its tail
# These are shares of a trail's length.
ENGINE_SPACING = 0.075  # from the middle to each ribbon
RIBBON_RADIUS = 0.045
RIBBON_SWAY = 0.05


def draw_star(canvas: Canvas, centre: Point, height: float, is_won: bool = True) -> None:
    canvas.picture("ui/star", centre, height, style.GOLD if is_won else style.EDGE)


def draw_goals(canvas: Canvas, row: Box, event: TourEvent, stars: Stars) -> None:
    """`row` is where the first goal goes. The others follow below it."""
    for goal in event.goals:
        is_won = goal in goals_met(event, stars)
        draw_star(canvas, row.at(row.height / 2, row.height / 2), row.height - 4, is_won)
        at = row.at(row.height + style.GAP, row.height / 2)
        room = row.right - at[0]
        colour = style.GOLD if is_won else style.WHITE
        canvas.text(goal_title(goal), at, style.BODY_SIZE, colour, max_width=room)
        row = row.moved(down=row.height)


def event_summary(event: TourEvent, track: str) -> str:
    """Its kind, its place and its length, as a list of separate facts."""
    facts = [_("Duel") if event.is_duel else _(MODE_TITLES[event.mode]), track]
    if event.counts_laps:
        facts.append(ngettext("{laps} lap", "{laps} laps", event.laps).format(laps=event.laps))
    if event.weapons:
        facts.append(_("Weapons"))
    return " · ".join(facts)


def draw_event_words(canvas: Canvas, area: Box, event: TourEvent) -> None:
    """The tip, or the named rival with its line."""
    words = _(event.words)
    if event.nemesis is not None:
        words = _("“{words}”").format(words=words)
        face = area.height - style.GAP
        draw_portrait(canvas, event.nemesis, area.at(face / 2, area.height / 2), face)
        indent = face + style.GAP
        canvas.heading(event.rival, area.at(indent, RIVAL_NAME_Y), style.SMALL_SIZE, style.GOLD)
        left, top = area.at(indent, RIVAL_WORDS_TOP)
        area = Box(left, top, area.width - indent, area.height - RIVAL_WORDS_TOP)
    canvas.paragraph(words, area, style.SMALL_SIZE, style.CREAM)


def reward_title(reward: Reward) -> str:
    return _(REWARD_TITLES[reward.kind]).format(name=_(reward.name))


def stars_to_go(count: int) -> str:
    return ngettext("{count} star to go", "{count} stars to go", count).format(count=count)


def draw_reward(canvas: Canvas, reward: Reward, car: Entrant, centre: Point, height: float) -> None:
    if reward.kind == "paint":
        draw_hull(canvas, car.hull, reward.colours[0], centre, height)
    else:
        x, y = centre
        draw_trail(canvas, reward.colours or (car.colour,), (x, y - height / 2), height)


def draw_trail(
    canvas: Canvas, colours: tuple[str, ...], head: Point, length: float, phase: float = 0.0
) -> None:
    """Two ribbons that run down the screen. A growing `phase`, in radians, makes them wave."""
    shares = [piece / TRAIL_PIECES for piece in range(TRAIL_PIECES + 1)]
    for side in (-1, 1):
        edges = []
        for share in shares:
            sway = RIBBON_SWAY * share * sin(TRAIL_WAVE * share - phase)
            x = head[0] + length * (side * ENGINE_SPACING + sway)
            y = head[1] + length * share
            radius = length * RIBBON_RADIUS * (1 - share**3)  # it tapers near the tail
            edges.append([canvas.to_pixels((x - radius, y)), canvas.to_pixels((x + radius, y))])
        for share, (upper, lower) in zip(shares, pairwise(edges), strict=False):
            colour = colours[int(share * len(colours))]
            pygame.draw.polygon(canvas.surface, colour, [*upper, *reversed(lower)])
