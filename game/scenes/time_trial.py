"""A time trial: its ghosts beforehand, and its medals and records afterward."""

from contextlib import suppress
from pathlib import Path

from game.assets import asset_folder
from game.level.course import Course
from game.level.level import Level
from game.race.recording import Run
from game.race.time_trial import medal_for, trial_setup
from game.scenes.game import Game
from game.scenes.outing import Outing, Plan
from game.scenes.results import Results
from game.scenes.scene import replace
from game.storage.records import ghost_path
from game.storage.replay_file import REPLAY_SUFFIX, ReplayError, read_replay, write_replay
from game.tuning import Hull
from game.view import style
from game.view.canvas import Canvas
from game.view.cards import draw_medal_times


def author_ghost_path(level: Level) -> Path:
    return asset_folder("levels") / "ghosts" / f"{level.fingerprint()}{REPLAY_SUFFIX}"


def best_trial(game: Game, level: Level, hull: str) -> float | None:
    return game.records.best(level, hull).times.get(str(level.laps))


def trial_plan(game: Game, course: Course, hull: Hull) -> Plan:
    ghosts = _ghosts(game, course.level, hull)
    return Plan(trial_setup(course, hull), lambda outing: replace(TrialResults(outing)), ghosts)


def _ghosts(game: Game, level: Level, hull: Hull) -> list[Run]:
    """The player's best and the author's, where they exist. A trial goes on without either."""
    time = best_trial(game, level, hull.name)
    paths = [ghost_path(level, hull.name, time)] if time else []
    runs = []
    for path in [*paths, author_ghost_path(level)]:
        with suppress(ReplayError):
            runs.append(read_replay(path).runs[0])
    return runs


class TrialResults(Results):
    def __init__(self, outing: Outing) -> None:
        super().__init__(outing)
        self.car, self.level = outing.players[0], outing.race.course.level
        records, hull, progress = self.game.records, self.car.hull, self.car.progress
        self.previous = best_trial(self.game, self.level, hull.name)
        time = progress.finish_time
        if time is not None and records.add_trial(self.level, hull.name, time, progress.best_lap):
            self.game.mixer.play("trophy")
            try:
                write_replay(ghost_path(self.level, hull.name, time), outing.recording)
            except OSError as error:
                self.game.notify(f"Could not save your ghost: {error.strerror}")
            outing.plan.ghosts = _ghosts(self.game, self.level, hull)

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
            canvas.text(f"Lap {lap}", (474, 232 + 42 * row), 24, style.MUTED)
            canvas.digits(style.clock_text(seconds), (806, 232 + 42 * row), 24, colour, "SemiBold")

        canvas.plate((850, 140, 380, 470))
        canvas.heading("Times to beat", (874, 178), 28)
        best = best_trial(self.game, self.level, self.car.hull.name)
        draw_medal_times(canvas, (874, 232, 332, 42), self.level.author_time, best)
