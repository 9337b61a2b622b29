"""Drivers' faces, and the card on which a rival speaks."""

from functools import lru_cache

import pygame

from game.entities.hover_car import Entrant
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas, Point
from game.ui.racing.voices import voice_of
from game.view.sprites import render

NEMESIS_BADGE_SHARE = 0.56  # of the portrait's height
NEMESIS_BADGE_OFFSET = (0.36, 0.26)  # the same, from its centre
# The speech card, measured down from its top.
NAME_Y = 21
DESCRIPTION_Y = 45
DESCRIPTION_SIZE = 16
WORDS_TOP = 60
SPEECH_HEIGHT = 112
FACE_HEIGHT = 92


@lru_cache(maxsize=64)
def portrait(entrant: Entrant, pixels: int) -> pygame.Surface:
    name = entrant.name.lower() if voice_of(entrant) else "player"
    return render(f"portraits/{name}", pixels, pixels, entrant.colour)


def draw_portrait(
    canvas: Canvas, entrant: Entrant, centre: Point, height: float, is_nemesis: bool = False
) -> None:
    canvas.blit(portrait(entrant, max(1, round(height * canvas.scale))), centre)
    if is_nemesis:
        across, down = NEMESIS_BADGE_OFFSET
        at = (centre[0] + across * height, centre[1] + down * height)
        canvas.picture("ui/nemesis", at, height * NEMESIS_BADGE_SHARE)


def draw_speech(
    canvas: Canvas, corner: Point, width: float, speaker: Entrant, words: str, is_nemesis: bool
) -> None:
    """A rival's face and name, how it races, and what it has to say."""
    card = Box(*corner, width, SPEECH_HEIGHT)
    canvas.plate(card, edge=style.RED if is_nemesis else "")
    draw_portrait(
        canvas, speaker, card.at(card.height / 2, card.height / 2), FACE_HEIGHT, is_nemesis
    )
    left = card.left + card.height + style.GAP
    room = card.right - left - style.GAP
    name = _("{driver}, your nemesis").format(driver=speaker.name) if is_nemesis else speaker.name
    canvas.heading(name, (left, card.top + NAME_Y), size=23, max_width=room)
    if voice := voice_of(speaker):
        at = (left, card.top + DESCRIPTION_Y)
        canvas.text(_(voice.description), at, DESCRIPTION_SIZE, style.MUTED, max_width=room)
    area = Box(left, card.top + WORDS_TOP, room, card.height - WORDS_TOP)
    canvas.paragraph(words, area, style.HINT_SIZE, style.WHITE)


def parting_words(rival: Entrant, has_won: bool) -> str:
    """What it says to a player after a race."""
    voice = voice_of(rival)
    if voice is None:
        return ""
    return _("“{words}”").format(words=_(voice.winning if has_won else voice.losing))
