"""The saved replays."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.level.level import LevelError
from game.scenes.game import Game
from game.scenes.menus.file_lists import FileList, RemovalList
from game.scenes.menus.launching import open_file
from game.scenes.menus.mode_menus import EliminationMenu, KnockoutMenu, SlingAttackMenu
from game.storage.replays import Summary, replays_folder, saved_replays, summary_of
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.racing.words import driver_name, track_title
from game.ui.scene import push
from game.ui.widgets import Action, Button

EMPTY_NOTE_CENTRE = (640, 330)
# The columns of a row: where each starts, measured from the row's left edge, and its width.
TRACK_COLUMN = (16, 180)
DRIVER_COLUMN = (204, 160)
TIME_COLUMN = (372, 96)
DATE_COLUMN = (474, 100)
PAINT_WIDTH = 4  # of the stripe in the driver's colour


class ReplayButton(Button):
    """It shows the file's name until the file has been read on another thread."""

    def __init__(self, area: Area, path: Path, action: Action, summary: Future[Summary]) -> None:
        super().__init__(area, path.stem, action)
        self.summary = summary

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        is_done = self.summary.done()
        if is_done and isinstance(self.summary.exception(), LevelError):
            self.detail = _("cannot be played")
        if self.detail or not is_done:
            super().draw(canvas, has_focus)
            return
        summary = self.summary.result()
        box = Box(*self.area)
        canvas.plate(box, style.GOLD if has_focus else style.RAISED)
        stripe = box.grown(0, -style.GAP).moved(across=DRIVER_COLUMN[0] - style.GAP)
        canvas.fill(stripe._replace(width=PAINT_WIDTH), summary.driver.colour)
        cells = (
            (TRACK_COLUMN, track_title(summary.level), style.WHITE),
            (DRIVER_COLUMN, driver_name(summary.driver), style.WHITE),
            (TIME_COLUMN, _outcome(summary), style.CYAN),
            (DATE_COLUMN, summary.day.isoformat(), style.MUTED),
        )
        for (left, width), words, colour in cells:
            ink = style.INK if has_focus else colour
            at = (box.left + left, box.centre_y)
            canvas.text(words, at, style.HINT_SIZE, ink, max_width=width - style.GAP)


def _outcome(summary: Summary) -> str:
    """Only laps have a time, so any other mode goes by its name."""
    for menu in (EliminationMenu, KnockoutMenu, SlingAttackMenu):
        if summary.mode == menu.mode.name:
            return _(menu.title)
    return style.clock_text(summary.time)


class ReplayList(FileList):
    """A button for each replay in the player's folder, newest first, which plays it."""

    title = N_("Replays")
    shows_background_race = False  # a still picture leaves the processor to the reading

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.paths: list[Path] = []
        self._summaries: dict[Path, Future[Summary]] = {}

    def enter(self) -> None:
        super().enter()
        paths = saved_replays()
        if paths != self.paths or not self.items:
            self.paths = paths
            # A replay that is saved later may take the name of one that has been removed.
            self._summaries = {path: job for path, job in self._summaries.items() if path in paths}
            self.extra = None
            if paths:
                self.extra = _("Remove replays…"), lambda: push(RemovalList(self.game, paths))
            self.list_entries(len(paths))
        else:  # back from watching one: keep the place
            self._turn(0)

    def leave(self) -> None:
        """Reading must not go on behind a replay or a race."""
        for path, summary in list(self._summaries.items()):
            if self.game.worker.cancel(summary):
                del self._summaries[path]

    def entry(self, index: int, place: int) -> Button:
        path = self.paths[index]
        if path not in self._summaries:
            self._summaries[path] = self.game.worker.submit(partial(summary_of, path))
        action = partial(open_file, self.game, path)
        return ReplayButton(self.area_of(place), path, action, self._summaries[path])

    def animate(self, seconds: float, blend: float) -> None:
        """The top of the page is read first."""
        super().animate(seconds, blend)
        for item in reversed(self.items):
            if isinstance(item, ReplayButton):
                self.game.worker.hurry(item.summary)

    def draw_page(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.heading(_("No replays yet"), EMPTY_NOTE_CENTRE, size=40, anchor="center")
        words = _(
            "Save a replay from any race's results, or drop a friend's on this window to race it.\n"
            "They are kept in {folder}"
        )
        self.draw_advice(canvas, words.format(folder=replays_folder()))
