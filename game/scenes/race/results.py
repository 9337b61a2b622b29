"""The results: who won, and every car's real time."""

from game.entities.hover_car import CarStatus, HoverCar
from game.input.devices import InputEvent
from game.race.race import STEPS_PER_SECOND, RaceState
from game.scenes.race.frozen_menu import FrozenMenu, Restart
from game.scenes.race.replay import Replay
from game.scenes.race.session import RaceSession
from game.storage.home import file_stem, unused
from game.storage.replays import REPLAY_SUFFIX, replays_folder, write_replay
from game.translation import N_, _, ngettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.podium import draw_podium, draw_table
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Action, Button
from game.ui.words import driver_name, track_title

GUARD_STEPS = STEPS_PER_SECOND * 3 // 4  # a key meant for the race must not dismiss the results
FAST_FORWARD = 12  # steps of the rest of the race for each step of real time
STATUS_WORDS = {  # shown in place of a time
    CarStatus.RACING: N_("racing…"),
    CarStatus.WRECKED: N_("wrecked"),
    CarStatus.RETIRED: N_("retired"),
    CarStatus.OUT: N_("out"),
}

BUTTON_ROW = Box(left=50, top=636, width=1180, height=52)
BUTTON_GAP = 10
HEADLINE_LEFT = (50, 52)
SUBTITLE_LEFT = (52, 98)


class Results(FrozenMenu):
    """The podium and the table. Cars that are still racing finish out of sight, at high speed."""

    def __init__(self, session: RaceSession, restart: Restart) -> None:
        super().__init__(session, restart)
        self._shown_for = 0  # steps
        choices = self.choices()
        spacing = (BUTTON_ROW.width + BUTTON_GAP) / len(choices)
        first = BUTTON_ROW._replace(width=spacing - BUTTON_GAP)
        self.items = [
            Button(first.moved(across=spacing * column), label, action)
            for column, (label, action) in enumerate(choices)
        ]

    def choices(self) -> list[tuple[str, Action]]:
        return [
            (_("Race again"), self.race_again),
            (_("Watch the replay"), self._watch),
            (_("Save the replay"), self._save_replay),
            (_("Back to the menu"), self.back),
        ]

    @property
    def is_still(self) -> bool:
        return self._shown_for > GUARD_STEPS and self.session.race.state is RaceState.FINISHED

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

    def finish_race(self) -> None:
        while self.session.race.state is not RaceState.FINISHED:
            self.session.step_unseen()

    def race_again(self) -> Transition:
        return replace(self.restart())

    def back(self) -> Transition | None:
        return pop()

    def _watch(self) -> Transition:
        self.finish_race()
        session = self.session
        renderer = session.view.world.renderer
        return push(Replay(self.game, session.recording, session.race.course, renderer=renderer))

    def _save_replay(self) -> None:
        self.finish_race()
        name = file_stem(self.session.race.course.level.name) + REPLAY_SUFFIX
        path = unused(replays_folder() / name)
        try:
            write_replay(path, self.session.recording)
            self.game.notify(
                _("Saved as {path}\nSend that one file to a friend.").format(path=path)
            )
        except OSError as error:
            self.game.notify_not_saved(path, error)

    def draw_page(self, canvas: Canvas) -> None:
        standings = self.session.race.standings()
        self.draw_heading(canvas, self.headline())
        draw_podium(canvas, [car.entrant for car in standings if car.has_finished])
        draw_table(canvas, self.headings(), [(car.entrant, self.columns(car)) for car in standings])

    def headline(self) -> str:
        race = self.session.race
        leader = race.standings()[0]
        if not leader.has_finished:
            return _("Nobody finished") if race.state is RaceState.FINISHED else _("Still racing…")
        time = style.clock_text(leader.progress.finish_time)
        if self.session.players == [leader]:
            return _("You win in {time}").format(time=time)
        return _("{driver} wins in {time}").format(driver=driver_name(leader.entrant), time=time)

    def draw_heading(self, canvas: Canvas, headline: str) -> None:
        room = style.PAGE.width
        canvas.heading(headline, HEADLINE_LEFT, size=48, colour=style.GOLD, max_width=room)
        canvas.text(self._subtitle(), SUBTITLE_LEFT, size=22, colour=style.CREAM, max_width=room)

    def _subtitle(self) -> str:
        race = self.session.race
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
        return [_("BEST LAP"), _("TIME")]

    def columns(self, car: HoverCar) -> list[str]:
        time = style.clock_text(car.progress.finish_time)
        if not car.has_finished:
            time = _(STATUS_WORDS[car.status])
        return [style.clock_text(car.progress.best_lap), time]
