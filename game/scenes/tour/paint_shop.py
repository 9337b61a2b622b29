"""The paint shop, where the paints and trails that stars have won are put on the car."""

from functools import partial

import pygame

from game.race.setup import PLAYER_COLOURS
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.tour.cards import draw_reward, draw_star, draw_trail, reward_title
from game.tour.tour import Reward, load_tour
from game.translation import N_, _, ngettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_hull
from game.ui.racing.celebration import draw_sunburst
from game.ui.widgets import Button

STOCK_PAINT = Reward("paint", N_("Stock"), stars=0, colours=(PLAYER_COLOURS[0],))
STOCK_TRAIL = Reward("trail", N_("Stock"), stars=0, colours=())  # it is the colour of the car

SHELVES = {  # the first swatch of each kind
    "paint": Box(left=50, top=104, width=170, height=136),
    "trail": Box(left=50, top=408, width=170, height=136),
}
COLUMNS = 4
SAMPLE_Y = 54  # from the top of a swatch
SAMPLE_HEIGHT = 84
NAME_Y = 116
BADGE = (24, 22)  # from the top left corner. The star is as far from the top right one
PRICE_Y = 46

PREVIEW = Box(left=780, top=104, width=450, height=584)
PREVIEW_TITLE = PREVIEW.at(style.PADDING, 38)
MAX_TITLE_WIDTH = 310
STAR_COUNT_RIGHT = PREVIEW.at(392, 38)
STAR_CENTRE = PREVIEW.at(414, 38)
PREVIEW_CAR_Y = 300
PREVIEW_CAR_HEIGHT = 220
PREVIEW_TRAIL_Y = 372
PREVIEW_TRAIL_LENGTH = 290
WAVE_RATE = 5.0  # rad/s
BACKDROP = (26, 18, 44)
RAY_COLOUR = (35, 24, 58)


class Swatch(Button):
    """One paint or trail. Until it is won, it shows its price in stars."""

    def __init__(self, area: Box, shop: "PaintShop", reward: Reward) -> None:
        super().__init__(area, _(reward.name), partial(shop.put_on, reward))
        self.shop = shop
        self.reward = reward

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        box = Box(*self.area)
        reward = self.reward
        shop = self.shop
        is_won = shop.stars >= reward.stars
        canvas.plate(box, style.RAISED if is_won else style.PLATE, style.GOLD if has_focus else "")
        (player,) = shop.game.settings.local_players()
        draw_reward(canvas, reward, player, box.at(box.width / 2, SAMPLE_Y), SAMPLE_HEIGHT)
        colour = style.WHITE if is_won else style.MUTED
        if has_focus:
            colour = style.GOLD
        at = box.at(box.width / 2, NAME_Y)
        room = box.width - 2 * style.GAP
        canvas.text(self.label, at, style.BODY_SIZE, colour, "center", max_width=room)
        x, y = BADGE
        if shop.is_worn(reward):
            canvas.icon("tick", box.at(x, y), height=26, colour=style.GREEN)
        elif not is_won:
            canvas.icon("lock", box.at(x, y), height=22, colour=style.MUTED)
            draw_star(canvas, box.at(box.width - x, y), height=22)
            at = box.at(box.width - x, PRICE_Y)
            canvas.text(str(reward.stars), at, style.NOTE_SIZE, style.CREAM, "center")


class PaintShop(Menu):
    """Whatever has the focus is tried on, even if it has yet to be won."""

    title = N_("Paint shop")
    shows_background_race = False

    def __init__(self, game: Game, chosen: Reward = STOCK_PAINT) -> None:
        super().__init__(game)
        tour = load_tour()
        self.stars = tour.count(game.tour_progress.stars)
        self._seconds_shown = 0.0
        for kind, first in SHELVES.items():
            shelf = [
                each for each in (STOCK_PAINT, STOCK_TRAIL, *tour.rewards) if each.kind == kind
            ]
            for number, reward in enumerate(shelf):
                row, column = divmod(number, COLUMNS)
                across = column * (first.width + style.GAP)
                area = first.moved(across, down=row * (first.height + style.GAP))
                if reward == chosen:
                    self.focus = len(self.items)
                self.items.append(Swatch(area, self, reward))
        self.items.append(self.back_button())

    def is_worn(self, reward: Reward) -> bool:
        settings = self.game.settings
        worn = [settings.colour] if reward.kind == "paint" else settings.trail
        return tuple(worn) == reward.colours

    def put_on(self, reward: Reward) -> None:
        needed = reward.stars - self.stars
        if needed > 0:
            words = ngettext(
                "Win {count} more star in the tour for this.",
                "Win {count} more stars in the tour for this.",
                needed,
            )
            self.game.notify(words.format(count=needed))
            return
        if reward.kind == "paint":
            self.game.settings.colour = reward.colours[0]
        else:
            self.game.settings.trail = list(reward.colours)
        self.game.mixer.play("star")
        self.game.save()

    def animate(self, seconds: float, blend: float) -> None:
        self._seconds_shown += seconds

    def draw_background(self, surface: pygame.Surface) -> None:
        surface.fill(BACKDROP)
        draw_sunburst(Canvas(surface), PREVIEW.centre, self._seconds_shown, RAY_COLOUR)

    def draw_page(self, canvas: Canvas) -> None:
        (player,) = self.game.settings.local_players()
        paint, trail = player.colour, player.trail
        canvas.plate(PREVIEW)
        if isinstance(self.focused, Swatch):
            reward = self.focused.reward
            canvas.heading(reward_title(reward), PREVIEW_TITLE, size=30, max_width=MAX_TITLE_WIDTH)
            if reward.kind == "paint":
                paint = reward.colours[0]
            else:
                trail = reward.colours
        draw_star(canvas, STAR_CENTRE, height=34)
        canvas.heading(
            str(self.stars), STAR_COUNT_RIGHT, size=28, colour=style.GOLD, anchor="midright"
        )
        x = PREVIEW.centre_x
        phase = WAVE_RATE * self._seconds_shown
        draw_trail(canvas, trail or (paint,), (x, PREVIEW_TRAIL_Y), PREVIEW_TRAIL_LENGTH, phase)
        draw_hull(canvas, player.hull, paint, (x, PREVIEW_CAR_Y), PREVIEW_CAR_HEIGHT)
