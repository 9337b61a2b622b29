"""The results: who won, and every car's real time."""

from game.entities.hover_car import CarStatus, HoverCar
from game.input.devices import InputEvent
from game.race.race import STEPS_PER_SECOND, RaceState
from game.scenes.race.frozen_menu import FrozenMenu, Restart
from game.scenes.race.replay import Replay
from game.scenes.race.session import RaceSession
from game.storage.home import file_stem, unused
from game.storage.replays import REPLAY_SUFFIX, replays_folder, write_replay
from game.translation import N_, _
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.podium import draw_podium, draw_table
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Action, Button

GUARD_STEPS = STEPS_PER_SECOND * 3 // 4  # a key meant for the race must not dismiss the results
FAST_FORWARD = 12  # steps of the rest of the race for each step of real time
STATUS_WORDS = {  # shown in place of a time
    CarStatus.RACING: N_("racing…"),
    CarStatus.WRECKED: N_("wrecked"),
    CarStatus.RETIRED: N_("retired"),
    CarStatus.OUT: N_("out"),
}


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"


class Results(FrozenMenu):
    def __init__(self, session: RaceSession, restart: Restart) -> None:
        super().__init__(session, restart)
        self._shown_for = 0  # steps
        choices = self.choices()
        width = 1190 / len(choices)
        self.items = [
            Button((50 + width * column, 636, width - 10, 52), label, action)
            for column, (label, action) in enumerate(choices)
        ]

    def choices(self) -> list[tuple[str, Action]]:
        return [
            ("Race again", self.race_again),
            ("Watch the replay", self._watch),
            ("Save the replay", self._save_replay),
            ("Back to the menu", self.back),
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
        return push(Replay(self.game, self.session.recording, self.session.race.course))

    def _save_replay(self) -> None:
        self.finish_race()
        name = file_stem(self.session.race.course.level.name) + REPLAY_SUFFIX
        path = unused(replays_folder() / name)
        try:
            write_replay(path, self.session.recording)
            self.game.notify(f"Saved as {path}\nSend that one file to a friend.")
        except OSError as error:
            self.game.notify_not_saved(path, error)

    def draw_page(self, canvas: Canvas) -> None:
        race = self.session.race
        standings = race.standings()
        winner, time = standings[0].entrant.name, standings[0].progress.finish_time
        if time is None:
            headline = "Nobody finished" if race.state is RaceState.FINISHED else "Still racing…"
        else:
            headline = f"{wins(winner)} in {style.clock_text(time)}"
        self.draw_heading(canvas, headline)
        draw_podium(canvas, [car.entrant for car in standings if car.has_finished])
        draw_table(canvas, self.headings(), [(car.entrant, self.columns(car)) for car in standings])

    def draw_heading(self, canvas: Canvas, headline: str) -> None:
        race = self.session.race
        canvas.heading(headline, (50, 52), 48, style.GOLD)
        laps = f"{race.setup.laps} lap{'s' * (race.setup.laps > 1)}"
        words = f"{race.course.level.name}, {laps}"
        if not all(car.progress.first_lap_is_whole for car in race.cars):
            words += ". Lap 1 is short, so it sets no best lap."
        canvas.text(words, (52, 98), 22, style.CREAM, max_width=1100)

    def headings(self) -> list[str]:
        return ["BEST LAP", "TIME"]

    def columns(self, car: HoverCar) -> list[str]:
        time = style.clock_text(car.progress.finish_time)
        if not car.has_finished:
            time = _(STATUS_WORDS[car.status])
        return [style.clock_text(car.progress.best_lap), time]
