"""The ceremony for a won cup or a finished tour: a drum roll, the trophy, and fireworks."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, sin
from random import Random

import pygame

from game.entities.hover_car import Entrant
from game.input.devices import InputEvent
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.racing.cards import draw_hull
from game.ui.racing.celebration import (
    DROP_SECONDS,
    FLAKE_COLOURS,
    SPARK_SECONDS,
    draw_confetti,
    draw_sparks,
    draw_sunburst,
    hover_height,
    pop_size,
)
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.words import driver_name
from game.ui.scene import Transition
from game.ui.widgets import Action, Button
from game.view.pictures import mixed
from game.view.themes import THEMES

# Seconds from the start.
CAR_DROPS_AT = 0.3
TROPHY_LANDS_AT = 1.54  # on the cymbal of the fanfare
FIREWORK_GAP = 0.45
FIREWORKS = 24
ENDS_AT = TROPHY_LANDS_AT + FIREWORKS * FIREWORK_GAP + SPARK_SECONDS  # then the window can sleep
GUARD_SECONDS = 1.0  # a key meant for the screen before must not dismiss it

# Design units.
MIDDLE = DESIGN_SIZE[0] / 2
HEADLINE_Y = 70
NOTE_Y = 128
TROPHY_Y = 322
TROPHY_HEIGHT = 270
STAGE = box_round((MIDDLE, 492), width=760, height=70)
WINNER_Y = 362
WINNER_HEIGHT = 180
WINNER_OFFSET = 250  # of the car to the left of the trophy, and of the face to its right
FLOOR_Y = 520
GUESTS_Y = 584
GUEST_HEIGHT = 76
GUEST_SPACING = 92
GUEST_HOP = 14
FIREWORK_SKY = Box(left=90, top=110, width=1100, height=230)
FIREWORK_RADIUS = 130
BUTTON = Box(left=0, top=646, width=330, height=52)
HEADLINE_SIZE = 60

GUEST_HOP_RATE = 5.0  # rad/s
NIGHT = (18, 15, 32)
FIRST_LIGHT = 0.2  # the share of the full light with which the stage starts
LIGHT_EASING = 4  # an exponent: the higher it is, the later the light comes up
BACKDROP_TINT = 0.45  # how much of the sky's colour the backdrop takes, in full light
RAY_TINT = 0.16  # the same, for the rays


@dataclass(frozen=True)
class Award:
    """What a ceremony is for. Its words are already translated."""

    headline: str
    note: str
    theme: str
    winner: Entrant
    guests: Sequence[Entrant]  # the beaten rivals, who cheer


class Ceremony(Menu):
    """Everything on it is worked out from the time for which it has been shown."""

    shows_background_race = False

    def __init__(self, game: Game, award: Award, choices: list[tuple[str, Action]]) -> None:
        super().__init__(game)
        self.award = award
        self.seconds = 0.0
        spacing = BUTTON.width + style.GAP
        left = MIDDLE - (spacing * len(choices) - style.GAP) / 2
        self.items = [
            Button(BUTTON.moved(across=left + spacing * column), label, action)
            for column, (label, action) in enumerate(choices)
        ]
        random = Random(award.headline)
        self._fireworks = [
            FIREWORK_SKY.at(
                random.uniform(0, FIREWORK_SKY.width), random.uniform(0, FIREWORK_SKY.height)
            )
            for _firework in range(FIREWORKS)
        ]

    @property
    def is_still(self) -> bool:
        return self.seconds >= ENDS_AT

    def enter(self) -> None:
        super().enter()
        self.game.mixer.play("win")

    def handle(self, input_event: InputEvent) -> Transition | None:
        return super().handle(input_event) if self.seconds > GUARD_SECONDS else None

    def animate(self, seconds: float, blend: float) -> None:
        before = self._latest_firework()
        self.seconds = min(self.seconds + seconds, ENDS_AT)
        latest = self._latest_firework()
        if latest != before and 0 <= latest < FIREWORKS:
            x, _y = self._fireworks[latest]
            self.game.mixer.play("firework", pan=x / MIDDLE - 1)

    def _latest_firework(self) -> int:
        return floor((self.seconds - TROPHY_LANDS_AT) / FIREWORK_GAP)

    def draw_background(self, surface: pygame.Surface) -> None:
        """The stage is dark until the trophy lands, and then lights up in the theme's colours."""
        canvas = Canvas(surface)
        theme = THEMES[self.award.theme]
        progress = min(1.0, self.seconds / TROPHY_LANDS_AT)
        light = FIRST_LIGHT + (1 - FIRST_LIGHT) * progress**LIGHT_EASING
        backdrop = mixed(NIGHT, theme.sky_top, BACKDROP_TINT * light)
        surface.fill(backdrop)
        rays = mixed(backdrop, theme.sky_horizon, RAY_TINT * light)
        draw_sunburst(canvas, (MIDDLE, TROPHY_Y), self.seconds, rays)
        for number, centre in enumerate(self._fireworks):
            age = self.seconds - TROPHY_LANDS_AT - FIREWORK_GAP * number
            colour = FLAKE_COLOURS[number % len(FLAKE_COLOURS)]
            draw_sparks(canvas, centre, FIREWORK_RADIUS, age, colour)
        _left, floor_top = canvas.to_pixels((0, FLOOR_Y))
        surface.fill(NIGHT, (0, floor_top, *surface.size))

    def draw_page(self, canvas: Canvas) -> None:
        self._draw_stage(canvas)
        self._draw_guests(canvas)
        since_landing = self.seconds - TROPHY_LANDS_AT
        if since_landing > 0:
            draw_confetti(canvas, since_landing)
            size = pop_size(HEADLINE_SIZE, since_landing)
            room = style.PAGE.width
            canvas.heading(
                self.award.headline, (MIDDLE, HEADLINE_Y), size, style.GOLD, "center", room
            )
            canvas.text(
                self.award.note, (MIDDLE, NOTE_Y), 24, style.CREAM, "center", max_width=room
            )

    def _draw_stage(self, canvas: Canvas) -> None:
        winner = self.award.winner
        canvas.plate(STAGE, style.GOLD, style.CREAM, cut=18)
        room = STAGE.width - 2 * style.PADDING
        canvas.heading(driver_name(winner), STAGE.centre, 44, style.INK, "center", room)
        y = WINNER_Y - hover_height(self.seconds, CAR_DROPS_AT)
        draw_hull(canvas, winner.hull, winner.colour, (MIDDLE - WINNER_OFFSET, y), WINNER_HEIGHT)
        draw_portrait(canvas, winner, (MIDDLE + WINNER_OFFSET, y), WINNER_HEIGHT)
        y = TROPHY_Y - hover_height(self.seconds, TROPHY_LANDS_AT - DROP_SECONDS)
        canvas.picture("ui/trophy", (MIDDLE, y), TROPHY_HEIGHT, style.GOLD)

    def _draw_guests(self, canvas: Canvas) -> None:
        """They jump in turn, like a crowd doing the wave, and slowly tire of it."""
        guests = self.award.guests
        hop = GUEST_HOP * (1 - self.seconds / ENDS_AT)
        for number, guest in enumerate(guests):
            x = MIDDLE + GUEST_SPACING * (number - (len(guests) - 1) / 2)
            y = GUESTS_Y - hop * abs(sin(GUEST_HOP_RATE * self.seconds - number / 2))
            draw_portrait(canvas, guest, (x, y), GUEST_HEIGHT)
