"""A time trial: its ghosts beforehand, and its medals and records afterward."""

import dataclasses
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

from game.assets import asset_folder
from game.level.level import Level
from game.modes.time_trial import medal_for
from game.race.setup import RaceSetup
from game.replay.recording import Run
from game.scenes.game import Game
from game.scenes.race.results import Results
from game.scenes.race.session import RaceSession, SessionConfig
from game.storage.records import Best, ghost_path
from game.storage.replay_file import REPLAY_SUFFIX, ReplayError, read_replay, write_replay
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.cards import draw_medal_times
from game.ui.scene import Transition, replace


def author_ghost_path(level: Level) -> Path:
    return asset_folder("levels") / "ghosts" / f"{level.fingerprint()}{REPLAY_SUFFIX}"


def trial_plan(game: Game, setup: RaceSetup) -> SessionConfig:
    trial = Trial(game, setup)
    return SessionConfig(setup, trial.show_results, trial.ghosts, keep_result=trial.keep_result)


class Trial:
    """Keeps the records and ghosts of one time trial, through any number of restarts."""

    def __init__(self, game: Game, setup: RaceSetup) -> None:
        self.game, self.hull = game, setup.entrants[0].hull.name
        self.level = shipped = setup.course.level
        if setup.laps != self.level.laps:  # the medal times are for the usual number of laps
            self.level = dataclasses.replace(self.level, laps=setup.laps, author_time=None)
        self.previous = game.records.best_time(self.level, self.hull)  # before the latest drive
        self._authors = _ghost_at(author_ghost_path(shipped))
        own = _ghost_at(ghost_path(self.level, self.hull, self.previous)) if self.previous else []
        self.ghosts = own + self._authors

    def keep_result(self, session: RaceSession) -> None:
        game, level, progress = self.game, self.level, session.players[0].progress
        time = progress.finish_time
        if time is None:
            return
        self.previous = game.records.best_time(level, self.hull)
        medal = medal_for(time, level.author_time)
        track, lap = level.fingerprint(), progress.best_lap
        game.record_book.earn(Best(track, self.hull, level.laps, time, lap, medal, level.name))
        game.save()
        if self.previous is None or time < self.previous:
            ghost = session.recording.copy()
            game.disk.submit(partial(write_replay, ghost_path(level, self.hull, time), ghost))
            session.plan.ghosts = ghost.runs + self._authors

    def show_results(self, session: RaceSession) -> Transition:
        return replace(TrialResults(session, self))


def _ghost_at(path: Path) -> list[Run]:
    """A trial goes on without a ghost that is missing or damaged."""
    with suppress(ReplayError):
        return read_replay(path).runs[:1]
    return []


class TrialResults(Results):
    def __init__(self, session: RaceSession, trial: Trial) -> None:
        super().__init__(session)
        self.car, self.level, self.previous = session.players[0], trial.level, trial.previous
        time = self.car.progress.finish_time
        if time is not None and time < (self.previous or inf):
            self.game.mixer.play("trophy")

    def draw_page(self, canvas: Canvas) -> None:
        time = self.car.progress.finish_time
        if time is None:
            headline = "Wrecked"
        elif self.previous is None or time < self.previous:
            headline = f"New best: {style.clock_text(time)}"
        else:
            headline = f"{style.clock_text(time)}, {time - self.previous:.2f} off your best"
        self.draw_heading(canvas, headline)
        medal = medal_for(time, self.level.author_time)
        canvas.plate((50, 140, 380, 470))
        if medal is None:
            canvas.picture(f"hulls/{self.car.hull.name}", (240, 340), 260, self.car.entrant.colour)
        else:
            canvas.picture("ui/medal", (240, 340), 300, style.MEDAL_COLOURS[medal])
        words = f"{medal.capitalize()} medal" if medal else "No medal"
        canvas.heading(words, (240, 555), 36, anchor="center")

        canvas.plate((450, 140, 380, 470))
        canvas.heading("Laps", (474, 178), 28)
        laps = list(enumerate(self.car.progress.lap_times, start=1))[-9:]
        for row, (lap, seconds) in enumerate(laps):
            colour = style.GOLD if seconds == self.car.progress.best_lap else style.WHITE
            is_short = lap == 1 and not self.car.progress.first_lap_is_whole
            name = "Lap 1 (short)" if is_short else f"Lap {lap}"
            canvas.text(name, (474, 232 + 42 * row), 24, style.MUTED)
            canvas.digits(style.clock_text(seconds), (806, 232 + 42 * row), 24, colour, "SemiBold")

        canvas.plate((850, 140, 380, 470))
        canvas.heading("Times to beat", (874, 178), 28)
        draw_medal_times(
            canvas, (874, 232, 332, 42), self.level, self.game.records, self.car.hull.name
        )
