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
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.cards import draw_hull, draw_medal_times
from game.ui.scene import Transition, replace

MEDAL_PLATE = Box(left=50, top=140, width=380, height=470)
MEDAL_CENTRE = (240, 340)
MEDAL_LABEL_CENTRE = (240, 555)
LAPS_PLATE = Box(left=450, top=140, width=380, height=470)
TIMES_PLATE = Box(left=850, top=140, width=380, height=470)
# These two are measured from the corner of a plate.
PLATE_HEADING = (24, 38)
FIRST_ROW = Box(left=24, top=71, width=332, height=42)
MAX_LAP_ROWS = 9
MAX_LAP_LABEL_WIDTH = 220
LAP_SIZE = 24

MEDAL_LABELS = {
    "author": N_("Author medal"),
    "gold": N_("Gold medal"),
    "silver": N_("Silver medal"),
    "bronze": N_("Bronze medal"),
    None: N_("No medal"),
}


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
        game = self.game
        level = self.level
        progress = self.session.players[0].progress
        time = progress.gate_times[-1]
        medal = TimeTrial.medal(self.session.race)
        track = level.fingerprint()
        lap = progress.best_lap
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
        if self.has_won:
            self.game.mixer.play("trophy")

    @property
    def has_won(self) -> bool:
        """A trial is won by setting a new best."""
        time = self.car.progress.finish_time
        return time is not None and time < (self.previous or inf)

    def headline(self) -> str:
        time = self.car.progress.finish_time
        if time is None:
            return _("Wrecked")
        clock = style.clock_text(time)
        if self.previous is None or self.has_won:
            return _("New best: {time}").format(time=clock)
        gap = f"{time - self.previous:.2f}"
        return _("{time}, {seconds} off your best").format(time=clock, seconds=gap)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.headline())
        self._draw_medal(canvas)
        self._draw_laps(canvas)
        row = _draw_list_plate(canvas, TIMES_PLATE, _("Times to beat"))
        draw_medal_times(canvas, row, self.level, self.game.records, self.car.hull.name)

    def _draw_medal(self, canvas: Canvas) -> None:
        medal = TimeTrial.medal(self.session.race)
        canvas.plate(MEDAL_PLATE)
        if medal is None:
            draw_hull(canvas, self.car.hull, self.car.entrant.colour, MEDAL_CENTRE, height=260)
        else:
            canvas.picture("ui/medal", MEDAL_CENTRE, height=300, paint=style.MEDAL_COLOURS[medal])
        label = _(MEDAL_LABELS[medal])
        canvas.heading(
            label, MEDAL_LABEL_CENTRE, size=36, anchor="center", max_width=FIRST_ROW.width
        )

    def _draw_laps(self, canvas: Canvas) -> None:
        progress = self.car.progress
        row = _draw_list_plate(canvas, LAPS_PLATE, _("Laps"))
        laps = list(enumerate(progress.lap_times, start=1))
        for lap, seconds in laps[-MAX_LAP_ROWS:]:
            is_short = lap == 1 and not progress.first_lap_is_whole
            label = _("Lap 1 (short)") if is_short else _("Lap {lap}").format(lap=lap)
            y = row.centre_y
            canvas.text(label, (row.left, y), LAP_SIZE, style.MUTED, max_width=MAX_LAP_LABEL_WIDTH)
            colour = style.GOLD if seconds == progress.best_lap else style.WHITE
            canvas.digits(style.clock_text(seconds), (row.right, y), LAP_SIZE, colour, "SemiBold")
            row = row.moved(down=row.height)


def _draw_list_plate(canvas: Canvas, plate: Box, heading: str) -> Box:
    """Draws a plate with a heading. Gives the area of the first row on it."""
    canvas.plate(plate)
    canvas.heading(heading, plate.at(*PLATE_HEADING), style.HEADING_SIZE, max_width=FIRST_ROW.width)
    return FIRST_ROW.moved(plate.left, plate.top)
