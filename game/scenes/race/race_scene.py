"""The scene in which a race is driven: the grid, the countdown, the race and the finish."""

import dataclasses
from collections.abc import Sequence

import pygame

from game.events import Event, EventType
from game.input.bindings import LEFT_CLICK
from game.input.devices import PAUSE_INPUTS, Command, InputEvent
from game.modes.matching import RACES_REMEMBERED, pace_shown
from game.race.race import STEPS_PER_SECOND, RaceState
from game.replay.recording import Run
from game.scenes.game import Game
from game.scenes.race.arrow_offer import offer_arrows
from game.scenes.race.finish.high_score import keep_high_score
from game.scenes.race.finish.next_track import setup_on_next_track
from game.scenes.race.finish.results import Results
from game.scenes.race.finish.tally import Tally
from game.scenes.race.pause import Pause
from game.scenes.race.session import RaceSession, SessionConfig
from game.scenes.race.xray.live import LiveXRay
from game.translation import _
from game.ui.canvas import Canvas, Point
from game.ui.racing.words import driver_name, track_title
from game.ui.scene import Scene, Transition, push, replace
from game.view.hud.controls_card import CARD_WIDTH, Rows, draw_controls_card
from game.view.hud.hud import CORNER_HEIGHT, MARGIN, hud_canvas

CELEBRATION_STEPS = 2 * STEPS_PER_SECOND  # from the finish to the results
SHARED_CARD_ROOM = (640, 560)  # design units, for each player of one shared picture
LOOKING_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class RaceScene(Scene):
    """A quick race. Other kinds mostly override `another_go`, `keep_result` and `afterward`."""

    repeats_keys = False
    allows_time_control = True  # in the X-ray. Not for a race that shares its clock with others

    def __init__(self, game: Game, config: SessionConfig, ghosts: Sequence[Run] = ()) -> None:
        self.game = game
        self.session = RaceSession(game, config, ghosts)
        self._tally = Tally(game.record_book, self.session.race, self.session.players[0])
        self.xray = LiveXRay(self.session, self.allows_time_control)
        self._celebrated = 0  # steps since the players were done
        if config.autopilot:
            self.session.race.start()

    def another_go(self, config: SessionConfig) -> "RaceScene":
        """A new scene for the same race."""
        return RaceScene(self.game, config)

    def keep_result(self) -> None:
        """Called on the very step in which a player finishes, so that leaving loses nothing."""

    def afterward(self) -> Transition:
        """What follows the finish."""
        return replace(Results(self.session, self.restart, self.next_track))

    def on_new_track(self, config: SessionConfig) -> "RaceScene":
        """A new scene of this kind, which takes nothing along from this track."""
        return RaceScene(self.game, config)

    def next_track(self) -> Transition:
        config = self.session.config
        setup = setup_on_next_track(self.game, config.setup)
        views = self.session.view.views
        return replace(self.on_new_track(SessionConfig(setup, config.autopilot, views)))

    def react(self, events: list[Event]) -> None:
        """Called after every step of the race, with what happened in it."""

    def restart(self) -> "RaceScene":
        """In the same views, and with no wait for the start key."""
        view = self.session.view
        config = dataclasses.replace(
            self.session.config, views=view.views, renderer=view.world.renderer
        )
        scene = self.another_go(config)
        scene.xray.carry_on_from(self.xray)
        scene.start()
        return scene

    def start(self) -> None:
        if self.session.race.state is not RaceState.WAITING:
            return
        if self.session.lacks_a_pad:
            self.game.notify(_("A player has no gamepad. Plug one in, or press Esc to leave."))
        else:
            self.session.race.start()

    @property
    def captures_mouse(self) -> bool:
        return self.session.view.captures_mouse

    @property
    def speed(self) -> float:
        return self.session.speed * self.xray.time.speed

    def enter(self) -> None:
        self.session.follow_assists()
        level = self.session.race.course.level
        self.game.mixer.play_music(level.theme, level.fingerprint())

    def leave(self) -> None:
        self.session.view.sound.stop()
        self._update_totals()
        self.game.save()

    def _update_totals(self) -> None:
        if self.session.counts:
            self._tally.update()

    def handle(self, input_event: InputEvent) -> Transition | None:
        session = self.session
        if pad := session.pad_unplugged_by(input_event):
            return push(Pause(session, self.restart, unplugged=pad))
        has_looked_away = input_event.event.type in LOOKING_AWAY and not session.is_autopilot
        if input_event.pressed in PAUSE_INPUTS or has_looked_away:
            return push(Pause(session, self.restart))
        if session.is_pressed("restart", input_event):
            return replace(self.restart())
        if self.xray.handle(input_event):
            return None
        is_confirm = input_event.command is Command.CONFIRM or input_event.pressed == LEFT_CLICK
        if is_confirm or session.is_pressed("boost", input_event):
            self.start()
        self._work_cameras(input_event)
        offer_arrows(session, input_event)
        return None

    def _work_cameras(self, input_event: InputEvent) -> None:
        """A view that the player chooses is remembered for the next race."""
        view = self.session.view
        before = view.views
        view.handle(input_event)
        if view.views != before:
            self.game.settings.views[: len(before)] = [each.value for each in view.views]

    def step(self) -> Transition | None:
        self.xray.repeat_held_key()
        if not self.xray.time.takes_step():
            return None
        session = self.session
        events = session.step()
        self.xray.remember()
        self.react(events)
        keep_high_score(session, events)
        for event in events:
            if event.car == session.players[0].index and not session.players[0].is_racing:
                self._update_totals()
            is_finish = event.kind is EventType.FINISH and session.counts
            if is_finish and session.race.cars[event.car].entrant.is_player:
                self._note_form()
                self.keep_result()
                self.game.save()
        self._celebrated = self._celebrated + 1 if session.players_are_done else 0
        return self.afterward() if self._celebrated > CELEBRATION_STEPS else None

    def _note_form(self) -> None:
        """Any race against rivals shows how quick the player is. The first to finish counts."""
        session, history = self.session, self.game.settings.recent_form
        finishers = [car for car in session.players if car.has_finished]
        if len(finishers) == 1 and (form := pace_shown(session.race, finishers[0])):
            history.append(form)
            del history[:-RACES_REMEMBERED]

    def animate(self, seconds: float, blend: float) -> None:
        self.session.view.pan(seconds)
        self.xray.time.animate(seconds, blend)

    def draw(self, surface: pygame.Surface) -> None:
        self.xray.keep_labels_off(surface)
        self.session.view.draw(surface)
        self.xray.draw_over_race(surface)
        if self.session.race.state is RaceState.WAITING:
            self._draw_controls(surface)

    def _draw_controls(self, surface: pygame.Surface) -> None:
        session, setup = self.session, self.session.race.setup
        is_split = len(session.players) > 1
        viewports = session.view.split(surface.size)
        for player_input, camera, viewport in zip(
            session.player_inputs, session.view.cameras, viewports, strict=False
        ):
            car = camera.car
            part = surface.subsurface(viewport)
            if is_split and session.view.is_shared:  # no HUD has to fit beside the card
                canvas = Canvas(part, SHARED_CARD_ROOM, centred=False)
            else:
                canvas = hud_canvas(part, is_split, session.view.hud_size)
            # The card stands on the side that the car is not on.
            pixel = camera.car_on_screen(car)
            middle = viewport.centerx if session.view.is_shared else viewport.width / 2
            is_car_on_left = pixel is not None and pixel[0] < middle - 1
            left = canvas.width - CARD_WIDTH - MARGIN if is_car_on_left else MARGIN
            title = driver_name(car.entrant) if is_split else track_title(setup.course.level)
            main, minor = player_input.summary(setup.tether, setup.weapons)
            if minor and not self.game.settings.knows_tether:  # a newcomer needs none of them
                minor = [(_("Pause, and more controls"), player_input.pause_label())]
            self.draw_grid_card(canvas, title, main, minor, (left, CORNER_HEIGHT + 2 * MARGIN))

    def draw_grid_card(
        self, canvas: Canvas, title: str, main: Rows, minor: Rows, corner: Point
    ) -> None:
        """What a player reads while the race waits to be started."""
        draw_controls_card(canvas, title, main, minor, corner)
