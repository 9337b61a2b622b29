"""The scene in which a network race is driven or watched, and its menu, which stops nothing."""

from math import ceil

import pygame

from game.input.devices import PAUSE_INPUTS, Command, InputEvent
from game.input.pads import Pad
from game.network.hosting.referee import closes_in
from game.race.race import STEPS_PER_SECOND
from game.race.setup import RaceSetup
from game.scenes.menu import Menu
from game.scenes.network.link import Link
from game.scenes.network.results import NetworkResults
from game.scenes.network.session import NetworkSession
from game.scenes.options import Options
from game.scenes.race.race_scene import LOOKING_AWAY
from game.scenes.race.xray.live import LiveXRay
from game.translation import _, ngettext
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas
from game.ui.racing.words import driver_name, track_title
from game.ui.scene import Scene, Transition, pop, push, replace
from game.ui.widgets import Button, following, rows
from game.view.hud.controls_card import draw_controls_card
from game.view.hud.hud import CORNER_HEIGHT, MARGIN, hud_canvas
from game.view.renderer import Renderer

WAYS = {Command.LEFT: -1, Command.RIGHT: 1}  # through the standings, for a player who is watching
LINGER_STEPS = 2 * STEPS_PER_SECOND  # that the camera stays on a car that has stopped for good
# In design units.
BANNER_Y = 150
MAX_BANNER_WIDTH = 760
NAME_RISE = 44  # above a friend's car
HUD_DEPTH = 140  # at the top and the bottom, where a name would be among the instruments
CARD_CORNER = (MARGIN, CORNER_HEIGHT + 2 * MARGIN)
MENU_PLATE = Box(left=430, top=170, width=420, height=330)
MENU_HEADING = (460, 212)
MENU_NOTE = Box(left=460, top=240, width=360, height=54)
FIRST_BUTTON = Box(left=460, top=304, width=360, height=52)


class NetworkRace(Scene):
    """Time here is the host's, so the race is stepped by the link's clock and not the stack's."""

    repeats_keys = False

    def __init__(self, link: Link, setup: RaceSetup, renderer: Renderer | None = None) -> None:
        self.link = link
        self.game = link.game
        self.session = NetworkSession(link.game, link.client, setup, renderer)
        self.joined = self.session.joined
        self.xray = LiveXRay(self.session, allows_time_control=False)
        self.has_the_wheel = True
        self._stopped_for = 0  # steps

    @property
    def captures_mouse(self) -> bool:
        return self.session.view.captures_mouse

    @property
    def is_over(self) -> bool:
        """Or has been overtaken by the next, while the window was hidden."""
        is_current = self.link.is_open and self.link.client.race is self.joined
        return not is_current or self.joined.results is not None

    def enter(self) -> None:
        self.has_the_wheel = True
        level = self.session.race.course.level
        self.game.mixer.play_music(level.theme, level.fingerprint())

    def leave(self) -> None:
        self.session.view.sound.stop()

    def handle(self, input_event: InputEvent) -> Transition | None:
        session = self.session
        if pad := session.pad_unplugged_by(input_event):
            return push(RaceMenu(self, unplugged=pad))
        has_looked_away = input_event.event.type in LOOKING_AWAY and session.is_driving
        if input_event.pressed in PAUSE_INPUTS or has_looked_away:
            return push(RaceMenu(self))
        if input_event.command in WAYS and self._is_watching:
            standings = session.race.standings()
            session.view.watch(following(standings, session.watched, WAYS[input_event.command]))
        if not self.xray.handle(input_event):
            session.view.handle(input_event)
        return None

    @property
    def _is_watching(self) -> bool:
        return self.joined.car is None or self._stopped_for > LINGER_STEPS

    def step(self) -> Transition | None:
        if self.is_over:
            return self._afterward()
        self.advance()  # while a key that was tapped in this frame still counts
        self._stopped_for = 0 if self.session.is_driving else self._stopped_for + 1
        if self._stopped_for % LINGER_STEPS == 0 and self._is_watching:
            self._follow_the_action()
        return None

    def _follow_the_action(self) -> None:
        """A wreck is dull to watch, so the camera moves on to a friend, or else to the leader."""
        session = self.session
        racing = [car for car in session.race.standings() if car.is_racing]
        if racing and not session.watched.can_drive:
            session.view.watch(max(racing, key=lambda car: car.entrant.is_player))

    def _afterward(self) -> Transition:
        if self.joined.results is not None:
            with self.link.closing_on_error():
                return replace(NetworkResults(self.link, self.session))
        return pop()

    def advance(self) -> None:
        if not self.is_over:
            with self.link.closing_on_error():
                self.session.advance(self.has_the_wheel)

    def animate(self, seconds: float, blend: float) -> None:
        self.advance()
        if self.has_the_wheel and not self._is_watching:
            self.session.view.pan(seconds)
        with self.joined.prediction.smoothed():
            self.session.view.animate(seconds, self.joined.blend)

    def draw(self, surface: pygame.Surface) -> None:
        has_started = self.joined.prediction.confirmed_tick > 0
        canvas = hud_canvas(surface, is_split=False)
        self.xray.keep_labels_off(surface)
        with self.joined.prediction.smoothed():
            self.session.view.draw(surface, has_started, under_hud=lambda: self._draw_names(canvas))
        self.xray.draw_over_race(surface)
        if words := self._banner():
            _draw_banner(canvas, words)
        if not has_started:
            setup = self.session.race.setup
            controls = self.session.player_inputs[0].summary(setup.tether, setup.weapons)
            draw_controls_card(canvas, track_title(setup.course.level), *controls, CARD_CORNER)

    def _draw_names(self, canvas: Canvas) -> None:
        """Over each friend's car. The one being fought has the HUD's tag instead, if that shows."""
        view = self.session.view
        foe = view.announcers[0].battle.foe
        named = (self.session.watched, view.tagged_car(canvas.surface))
        for car in self.session.race.cars:
            if not car.entrant.is_player or car in named:
                continue
            if (pixel := view.cameras[0].car_on_screen(car)) is None:
                continue
            x = pixel[0] / canvas.scale
            y = pixel[1] / canvas.scale - NAME_RISE
            if car is foe or HUD_DEPTH < y < canvas.height - HUD_DEPTH:
                name = driver_name(car.entrant)
                _draw_label(canvas, name, (x, y), style.NOTE_SIZE, car.entrant.colour)

    def _banner(self) -> str:
        session = self.session
        if self.joined.prediction.confirmed_tick == 0:
            return _("Waiting for everyone to reach the grid…")
        if not any(car.is_racing and car.entrant.is_player for car in session.race.cars):
            return ""  # the results are on their way
        if self.joined.is_waiting:
            return _("Waiting for the host…")
        driver = driver_name(session.watched.entrant)
        if self.joined.car is None:
            return _("Watching {driver}. You are in the next race.").format(driver=driver)
        if self._is_watching:
            return _("Others are still racing. Left and right change the car that you watch.")
        if session.is_driving and (seconds_left := closes_in(session.race)) is not None:
            seconds = ceil(seconds_left)
            words = ngettext("{count} second to finish", "{count} seconds to finish", seconds)
            return words.format(count=seconds)
        return ""


def _draw_banner(canvas: Canvas, words: str) -> None:
    _draw_label(canvas, words, (canvas.width / 2, BANNER_Y), size=22, colour=style.CREAM)


def _draw_label(
    canvas: Canvas, words: str, centre: tuple[float, float], size: float, colour: str
) -> None:
    width = min(canvas.width_of(words, size), MAX_BANNER_WIDTH)
    canvas.plate(box_round(centre, width + size, height=1.5 * size), cut=size / 3)
    canvas.text(words, centre, size, colour, "center", max_width=MAX_BANNER_WIDTH)


class RaceMenu(Menu):
    """It lies over the race, which goes on. Meanwhile a rival drives the player's car."""

    shows_background_race = False

    def __init__(self, race: NetworkRace, unplugged: Pad | None = None) -> None:
        super().__init__(race.game)
        self.race = race
        self.unplugged = unplugged
        race.has_the_wheel = False

    def _lay_out(self) -> None:
        race = self.race
        row = rows(*FIRST_BUTTON)
        leaving = _("Leave the game") if race.link.hosting is None else _("End the game for all")
        self.items = [
            Button(row(), _("Resume"), pop),
            Button(row(), _("Options"), lambda: push(Options(self.game))),
            Button(row(), leaving, race.link.close),
        ]

    def enter(self) -> None:
        self._lay_out()  # each time, since the options may have changed the language
        self.race.session.view.follow_options()
        self.race.session.follow_assists()

    def leave(self) -> None:
        self.race.leave()

    def step(self) -> Transition | None:
        is_back = self.unplugged is not None and self.unplugged.instance is not None
        return pop() if is_back or self.race.is_over else None

    def animate(self, seconds: float, blend: float) -> None:
        self.race.animate(seconds, blend)

    def draw_background(self, surface: pygame.Surface) -> None:
        self.race.draw(surface)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate(MENU_PLATE, edge=style.EDGE)
        canvas.heading(_("The race goes on"), MENU_HEADING, size=38, max_width=MENU_NOTE.width)
        if self.unplugged is not None:
            note = _("A gamepad was unplugged. Plug it in to carry on.")
            canvas.paragraph(note, MENU_NOTE, style.HINT_SIZE, style.ORANGE)
        elif self.race.session.is_driving:
            note = _("A rival drives your car until you are back.")
            canvas.paragraph(note, MENU_NOTE, style.HINT_SIZE, style.CYAN)
