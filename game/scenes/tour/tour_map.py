"""The tour's map: a road across the desert, one region to a page, with a stop for each event."""

from collections.abc import Callable
from math import dist, exp, sin
from random import randrange

import pygame

from game.geometry.vector import clamp
from game.input.bindings import LEFT_CLICK
from game.input.devices import InputEvent
from game.race.setup import players
from game.scenes.game import Game
from game.scenes.menus.car_menu import CarMenu
from game.scenes.menus.launching import SEEDS, course_or_notice
from game.scenes.race.session import SessionConfig
from game.scenes.tour import map_parts
from game.scenes.tour.event_scene import EventScene
from game.scenes.tour.landscape import paint_region, road_point, stop_x, stops
from game.scenes.tour.paint_shop import PaintShop
from game.tour.events import TourEvent
from game.tour.tour import Region, load_tour
from game.translation import _
from game.tuning import HULLS
from game.ui.box import Box
from game.ui.canvas import Canvas, Point, to_design
from game.ui.racing.cards import draw_hull
from game.ui.scene import Scene, Transition, pop, push, replace
from game.ui.widgets import Action, Button

START_BUTTON = Box(left=930, top=528, width=330, height=72)
CAR_CHOICE = Box(left=930, top=608, width=330, height=44)
SHOP_BUTTON = Box(left=930, top=660, width=190, height=44)
BACK_BUTTON = Box(left=1128, top=660, width=132, height=44)

GLIDE_RATE = 7.0  # 1/s at which the car and the page close on where they are going
CLOSE_ENOUGH = 0.001  # of a page
CAR_RISE = 70  # design units above the road
CAR_HEIGHT = 66
BOB_HEIGHT = 4
BOB_RATE = 4.0  # rad/s


class StartButton(Button):
    """It starts the chosen event, and left and right choose another."""

    def __init__(self, label: str, start: Action, move: Callable[[int], None]) -> None:
        super().__init__(START_BUTTON, label, start)
        self.move = move

    def nudge(self, way: int) -> bool:
        self.move(way)
        return True


class TourMap(CarMenu):
    """Opens on the next event, so that one press starts it. Any event can be looked at."""

    shows_background_race = False
    notice_bottom = 510

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.tour = load_tour()
        if damaged := game.tour_progress.load():
            game.notify_damaged(damaged[0])
        self.stars = game.tour_progress.stars
        self.event = self.tour.suggested(self.stars)
        # These two follow the chosen event smoothly, so they may be between two whole numbers.
        self._page_shown = float(self.page)
        self._stop_shown = float(self.tour.events.index(self.event))
        self._seconds_shown = 0.0
        self._pictures: dict[tuple[int, tuple[int, int]], pygame.Surface] = {}  # by page and size

    @property
    def region(self) -> Region:
        return self.tour.region_of(self.event)

    @property
    def page(self) -> int:
        return self.tour.regions.index(self.region)

    @property
    def is_open(self) -> bool:
        return self.event in self.tour.open_events(self.stars)

    def lay_out(self) -> None:
        label = _("Race!") if self.is_open else _("Not open yet")
        self.items = [
            StartButton(label, self._start, self._move),
            *self.car_choices(lambda: CAR_CHOICE),
            Button(SHOP_BUTTON, _("Paint shop"), lambda: push(PaintShop(self.game))),
            Button(BACK_BUTTON, _("Back"), self.back),
        ]

    def leave(self) -> None:
        self._pictures.clear()

    def choose(self, event: TourEvent) -> None:
        self.event = event
        self.focus = 0
        self.lay_out()

    def _move(self, way: int) -> None:
        events = self.tour.events
        number = events.index(self.event) + way
        if 0 <= number < len(events):
            self.choose(events[number])

    def _start(self) -> Transition | None:
        scene = self._event_scene()
        return None if scene is None else push(scene)

    def _event_scene(self) -> Scene | None:
        if not self.is_open:
            self.game.notify(_("Win a star in one of the three events before this one."))
            return None
        course = course_or_notice(self.game, self.event.track)
        if course is None:
            return None
        (player,) = players([HULLS[self.game.settings.hulls[0]]])
        config = SessionConfig(self.event.setup(course, player, randrange(SEEDS)))
        return EventScene(self.game, config, self.event, self._lead_on)

    def _lead_on(self) -> Transition:
        """From an event's results to the next grid. A new region is first shown on the map."""
        region = self.region
        self.choose(self.tour.event_after(self.event, self.stars))
        scene = self._event_scene() if self.region == region else None
        return pop() if scene is None else replace(scene)

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.pressed == LEFT_CLICK:
            event = self._event_at(to_design(input_event.event.pos, self.game.size))
            if event is not None:
                self.game.mixer.play("menu_select")
                if event == self.event:
                    return self._start()
                self.choose(event)
        return super().handle(input_event)

    def _event_at(self, point: Point) -> TourEvent | None:
        """The one whose stop is there, or the first of the region whose tab is."""
        for event, stop in zip(self.region.events, stops(self.region), strict=True):
            if dist(point, stop) < map_parts.STOP_SIZE / 2:
                return event
        for region, tab in zip(self.tour.regions, map_parts.tabs(self.tour), strict=True):
            if tab.contains(point) and region != self.region:
                return region.events[0]
        return None

    def animate(self, seconds: float, blend: float) -> None:
        self._seconds_shown += seconds
        share = 1 - exp(-GLIDE_RATE * seconds)  # exponential smoothing
        self._stop_shown += (self.tour.events.index(self.event) - self._stop_shown) * share
        # It slides in from the neighbouring page at most, so those between are never painted.
        behind = clamp(self._page_shown - self.page, -1.0, 1.0) * (1 - share)
        self._page_shown = self.page + (behind if abs(behind) > CLOSE_ENOUGH else 0.0)

    def draw_background(self, surface: pygame.Surface) -> None:
        pages = [page for page in range(len(self.tour.regions)) if abs(page - self._page_shown) < 1]
        keys = [(page, surface.size) for page in pages]
        self._pictures = {key: self._pictures.get(key) or self._paint(*key) for key in keys}
        for (page, _size), picture in self._pictures.items():
            surface.blit(picture, (round((page - self._page_shown) * surface.width), 0))

    def _paint(self, page: int, size: tuple[int, int]) -> pygame.Surface:
        region = self.tour.regions[page]
        picture = paint_region(region, size)
        map_parts.draw_stops(Canvas(picture), self.tour, region, self.stars)
        return picture

    def draw_page(self, canvas: Canvas) -> None:
        (player,) = self.game.settings.local_players()
        region = self.region
        slide = (self.page - self._page_shown) * canvas.surface.width / canvas.scale
        number = self._stop_shown - self.tour.events.index(region.events[0])
        x, y = road_point(region, stop_x(region, number))
        bob = BOB_HEIGHT * sin(BOB_RATE * self._seconds_shown)
        map_parts.draw_pointer(canvas, (x + slide, y))
        draw_hull(canvas, player.hull, player.colour, (x + slide, y - CAR_RISE + bob), CAR_HEIGHT)
        map_parts.draw_tabs(canvas, self.tour, region, self.stars)
        map_parts.draw_total(canvas, self.tour, self.stars, player)
        preview = self.game.tracks.preview(self.event.track)
        map_parts.draw_event_card(canvas, self.event, preview, self.stars)
