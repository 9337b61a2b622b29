"""The results: who won, and every car's real time."""

import pygame

from game.entities.hover_car import CarStatus, HoverCar
from game.input.devices import InputEvent
from game.modes.scored import ScoredMode
from game.race.race import STEPS_PER_SECOND, RaceState
from game.scenes.race.finish.mode_results import (
    mode_columns,
    mode_headings,
    mode_subtitle,
    tie_note,
)
from game.scenes.race.finish.sling_tally import TALLY_PLATE, draw_sling_tally
from game.scenes.race.frozen_menu import FrozenMenu, Restart
from game.scenes.race.replay import Replay
from game.scenes.race.session import RaceSession
from game.storage.home import file_stem, unused
from game.storage.replays import REPLAY_SUFFIX, replays_folder, write_replay
from game.translation import N_, _, ngettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.celebration import CELEBRATION_SECONDS, draw_confetti
from game.ui.racing.podium import SPEECH_CORNER, SPEECH_WIDTH, draw_podium, draw_table
from game.ui.racing.portraits import draw_speech, parting_words
from game.ui.racing.voices import voice_of
from game.ui.racing.words import driver_name, ordinal, track_title
from game.ui.scene import Transition, push, replace
from game.ui.widgets import Action, Button
from game.view.hud.modes.sling_attack import points_text

GUARD_STEPS = STEPS_PER_SECOND * 3 // 4  # a key meant for the race must not dismiss the results
FAST_FORWARD = 12  # steps of the rest of the race for each step of real time
STATUS_WORDS = {  # shown in place of a time
    CarStatus.RACING: N_("racing…"),
    CarStatus.WRECKED: N_("wrecked"),
    CarStatus.RETIRED: N_("retired"),
    CarStatus.OUT: N_("out"),
}

BUTTON_ROW = Box(left=50, top=620, width=1180, height=48)
BUTTON_GAP = 10
HEADLINE_LEFT = (50, 44)
SUBTITLE_LEFT = (52, 88)
TIE_NOTE_LEFT = (52, 118)
MAX_HEADLINE_WIDTH = TALLY_PLATE.left - style.PAGE.left - style.GAP


class Results(FrozenMenu):
    """The podium and the table. Cars that are still racing finish out of sight, at high speed."""

    notice_bottom = round(BUTTON_ROW.top - style.GAP)  # a notice grows upward from here

    def __init__(
        self, session: RaceSession, restart: Restart, next_track: Action | None = None
    ) -> None:
        """Without `next_track`, a subclass puts its own way on first among the choices."""
        super().__init__(session, restart)
        self._next_track = next_track
        self._shown_for = 0  # steps
        self.seconds_shown = 0.0
        choices = self.choices()
        areas = BUTTON_ROW.columns(len(choices), BUTTON_GAP)
        self.items = [
            Button(area, label, action)
            for area, (label, action) in zip(areas, choices, strict=True)
        ]

    def choices(self) -> list[tuple[str, Action]]:
        way_on = [(_("Next track"), self._next_track)] if self._next_track else []
        return [
            *way_on,
            (_("Race again"), self.race_again),
            (_("Watch the replay"), self._watch),
            (_("Save the replay"), self.save_replay),
            (_("Back to the menu"), self.back),
        ]

    @property
    def is_still(self) -> bool:
        has_settled = self.seconds_shown > CELEBRATION_SECONDS
        return has_settled and self.session.race.state is RaceState.FINISHED

    def enter(self) -> None:
        super().enter()
        self.game.save()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if self.asks_to_restart(input_event):
            return self.race_again()
        return super().handle(input_event) if self._shown_for > GUARD_STEPS else None

    def step(self) -> Transition | None:
        self._shown_for += 1
        for _step in range(FAST_FORWARD):
            if self.session.race.state is not RaceState.FINISHED:
                self.session.step_unseen()
        return None

    def animate(self, seconds: float, blend: float) -> None:
        self.seconds_shown += seconds

    def finish_race(self) -> None:
        while self.session.race.state is not RaceState.FINISHED:
            self.session.step_unseen()

    def race_again(self) -> Transition:
        return replace(self.restart())

    def _watch(self) -> Transition:
        self.finish_race()
        session = self.session
        renderer = session.view.world.renderer
        return push(Replay(self.game, session.recording, session.race.course, renderer=renderer))

    def save_replay(self) -> None:
        self.finish_race()
        name = file_stem(self.session.race.course.level.name) + REPLAY_SUFFIX
        path = unused(replays_folder() / name)
        try:
            write_replay(path, self.session.recording)
            self.game.notify(
                _("Saved as {path}. Send that one file to a friend.").format(path=path)
            )
        except OSError as error:
            self.game.notify_not_saved(path, error)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.has_won:
            draw_confetti(Canvas(surface), self.seconds_shown)

    @property
    def best_player(self) -> HoverCar:
        return next(car for car in self.session.race.standings() if car.entrant.is_player)

    @property
    def place(self) -> int | None:
        """Of the best player, if any has finished. In a scored mode, every car has a place."""
        car = self.best_player
        has_place = car.has_finished or self._is_scored
        return self.session.race.standings().index(car) + 1 if has_place else None

    @property
    def _is_scored(self) -> bool:
        return isinstance(self.session.race.mode, ScoredMode)

    @property
    def has_won(self) -> bool:
        return self.place == 1 and len(self.session.race.cars) > 1

    def draw_page(self, canvas: Canvas) -> None:
        race = self.session.race
        standings = race.standings()
        self.draw_heading(canvas, self.headline(), self._headline_colour())
        canvas.text(
            tie_note(race), TIE_NOTE_LEFT, style.NOTE_SIZE, style.CYAN, max_width=MAX_HEADLINE_WIDTH
        )
        self.draw_honours(canvas)
        rows = [(car.entrant, self.columns(car)) for car in standings]
        draw_table(canvas, self.headings(), rows, race.setup.nemesis)
        self._draw_parting_words(canvas, standings)

    def _headline_colour(self) -> str:
        place = self.place
        cars = len(self.session.race.cars)
        is_last = cars > 1 and place == cars
        if place is None or is_last:
            return style.MUTED
        return style.PLACE_COLOURS.get(place, style.WHITE)

    def draw_honours(self, canvas: Canvas) -> None:
        """What stands to the left of the table: here, the podium."""
        race = self.session.race
        is_settled = self._is_scored and race.state is RaceState.FINISHED
        placed = [car for car in race.standings() if car.has_finished or is_settled]
        draw_podium(canvas, [car.entrant for car in placed], self.seconds_shown)

    def _draw_parting_words(self, canvas: Canvas, standings: list[HoverCar]) -> None:
        """From the nemesis if there is one, or else from the best of the rivals."""
        nemesis = self.session.race.setup.nemesis
        rivals = [car for car in standings if voice_of(car.entrant)]
        rivals.sort(key=lambda car: car.entrant != nemesis)  # False sorts before True
        if rivals:
            speaker = rivals[0]
            is_ahead = standings.index(speaker) < standings.index(self.best_player)
            words = parting_words(speaker.entrant, has_won=is_ahead)
            is_nemesis = speaker.entrant == nemesis
            draw_speech(canvas, SPEECH_CORNER, SPEECH_WIDTH, speaker.entrant, words, is_nemesis)

    def headline(self) -> str:
        race = self.session.race
        leader = race.standings()[0]
        if len(self.session.players) == 1 and (own := self._own_headline()):
            return own
        if self._is_scored and race.state is RaceState.FINISHED:
            return _("{driver} wins!").format(driver=driver_name(leader.entrant))
        if not leader.has_finished:
            return _("Nobody finished") if race.state is RaceState.FINISHED else _("Still racing…")
        time = style.clock_text(leader.progress.finish_time)
        return _("{driver} wins in {time}").format(driver=driver_name(leader.entrant), time=time)

    def _own_headline(self) -> str | None:
        """For a player who has the screen alone."""
        place = self.place
        if place is None:
            return _("Wrecked") if self.best_player.is_wrecked else None
        race = self.session.race
        if self._is_scored and len(race.cars) == 1:
            return points_text(race.mode.score(race, self.best_player) or 0)
        if self._is_scored and place == 1:
            return _("You win!")
        if place == 1:
            time = style.clock_text(self.best_player.progress.finish_time)
            return _("You win in {time}").format(time=time)
        if place == len(race.cars):
            return _("Last, this time")
        if place in style.PLACE_COLOURS:
            return _("On the podium: {place}").format(place=ordinal(place))
        return _("You finish {place}").format(place=ordinal(place))

    def draw_heading(self, canvas: Canvas, headline: str, colour: str = style.GOLD) -> None:
        room = MAX_HEADLINE_WIDTH
        canvas.heading(headline, HEADLINE_LEFT, size=48, colour=colour, max_width=room)
        subtitle = self._subtitle()
        ink = style.CREAM
        if self.session.is_practice:
            subtitle = _("Practice: time was slowed or turned back, so nothing is kept.")
            ink = style.ORANGE
        canvas.text(subtitle, SUBTITLE_LEFT, size=22, colour=ink, max_width=room)
        if self.session.race.setup.tether:
            draw_sling_tally(canvas, self.session.players)

    def _subtitle(self) -> str:
        race = self.session.race
        if self._is_scored:
            return mode_subtitle(race, self.session.view.best_score if self.session.counts else 0)
        laps = race.setup.laps
        if all(car.progress.first_lap_is_whole for car in race.cars):
            subtitle = ngettext("{track}, {laps} lap", "{track}, {laps} laps", laps)
        else:
            subtitle = ngettext(
                "{track}, {laps} lap. Lap 1 is short, so it sets no best lap.",
                "{track}, {laps} laps. Lap 1 is short, so it sets no best lap.",
                laps,
            )
        return subtitle.format(track=track_title(race.course.level), laps=laps)

    def headings(self) -> list[str]:
        if self._is_scored:
            return mode_headings(self.session.race)
        return [_("BEST LAP"), _("TIME")]

    def columns(self, car: HoverCar) -> list[str]:
        if self._is_scored:
            return mode_columns(self.session.race, car)
        time = style.clock_text(car.progress.finish_time)
        if not car.has_finished:
            time = _(STATUS_WORDS[car.status])
        return [style.clock_text(car.progress.best_lap), time]
