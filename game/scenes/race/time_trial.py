"""A time trial: its ghosts beforehand, and its medals and records afterward."""

from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

from game.modes.time_trial import TimeTrial
from game.replay.file import ReplayError
from game.replay.recording import Run
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.results import Results
from game.scenes.race.session import SessionConfig
from game.storage.records import Best
from game.storage.replays import author_ghost_path, ghost_path, read_replay, write_replay
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.cards import draw_medal_times
from game.ui.scene import Transition, replace


class TrialScene(RaceScene):
    """A race against two ghosts: the player's best and the author's, where they exist."""

    def __init__(self, game: Game, config: SessionConfig, own_ghost: Run | None = None) -> None:
        """`own_ghost` is handed on by a restart, when its file may not be written yet."""
        self.level = level = TimeTrial.level_raced(config.setup)
        self.hull = config.setup.entrants[0].hull.name
        self.previous = game.records.best_time(level, self.hull)
        if own_ghost is None and self.previous is not None:
            own_ghost = _ghost_at(ghost_path(level, self.hull, self.previous))
        self.own_ghost = own_ghost
        ghosts = (own_ghost, _ghost_at(author_ghost_path(level)))
        super().__init__(game, config, [ghost for ghost in ghosts if ghost is not None])

    def another_go(self, config: SessionConfig) -> RaceScene:
        return TrialScene(self.game, config, self.own_ghost)

    def keep_result(self) -> None:
        game, level, progress = self.game, self.level, self.session.players[0].progress
        time, medal = progress.gate_times[-1], TimeTrial.medal(self.session.race)
        track, lap = level.fingerprint(), progress.best_lap
        game.record_book.earn(Best(track, self.hull, level.laps, time, lap, medal, level.name))
        game.save()
        if self.previous is None or time < self.previous:
            recording = self.session.recording.copy()
            game.disk.submit(partial(write_replay, ghost_path(level, self.hull, time), recording))
            self.own_ghost = recording.runs[0]

    def afterward(self) -> Transition:
        return replace(TrialResults(self))


def _ghost_at(path: Path) -> Run | None:
    """A trial goes on without a ghost that is missing or damaged."""
    with suppress(ReplayError):
        return read_replay(path).runs[0]
    return None


class TrialResults(Results):
    """The medal, the laps and the times to beat, in place of a podium."""

    def __init__(self, scene: TrialScene) -> None:
        super().__init__(scene.session, scene.restart)
        self.car = scene.session.players[0]
        self.level = scene.level
        self.previous = scene.previous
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
        medal = TimeTrial.medal(self.session.race)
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
