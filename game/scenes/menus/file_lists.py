"""Lists of the player's files, and removing those that are no longer wanted."""

from functools import partial
from pathlib import Path

from game.scenes.game import Game
from game.scenes.paged_menu import PagedMenu
from game.storage.atomic import rename_patiently
from game.storage.home import unused
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.widgets import Button

COLUMNS = 2
ROWS = 10
FIRST_ENTRY = Box(left=50, top=104, width=585, height=44)
COLUMN_SPACING = 595
ROW_SPACING = 51
ADVICE_PLATE = Box(left=50, top=626, width=1180, height=70)
ADVICE = Box(left=68, top=636, width=1144, height=54)
REMOVED_FOLDER = "removed"  # beside the files that it takes


class FileList(PagedMenu):
    """Files in two columns, over a plate of advice."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, COLUMNS * ROWS)

    @staticmethod
    def area_of(place: int) -> Area:
        column, row = divmod(place, ROWS)
        return FIRST_ENTRY.moved(COLUMN_SPACING * column, ROW_SPACING * row)

    @staticmethod
    def draw_advice(canvas: Canvas, words: str) -> None:
        canvas.plate(ADVICE_PLATE)
        canvas.paragraph(words, ADVICE, style.SMALL_SIZE, style.WHITE)


class RemovalList(FileList):
    """Moves files to a folder of removed ones. A second press undoes it, so it does not ask."""

    title = N_("Remove files")

    def __init__(self, game: Game, paths: list[Path]) -> None:
        super().__init__(game)
        self.paths = paths
        self.folder = paths[0].parent / REMOVED_FOLDER
        self._removed: dict[Path, Path] = {}  # where each was, and where it is now
        self.list_entries(len(paths))

    def entry(self, index: int, place: int) -> Button:
        path = self.paths[index]
        return Button(self.area_of(place), path.name, partial(self._move, path), self._state(path))

    def _state(self, path: Path) -> str:
        return _("Removed") if path in self._removed else ""

    def _move(self, path: Path) -> None:
        try:
            if path in self._removed:
                rename_patiently(self._removed[path], unused(path))
                del self._removed[path]
            else:
                self.folder.mkdir(exist_ok=True)
                kept_at = unused(self.folder / path.name)
                rename_patiently(path, kept_at)
                self._removed[path] = kept_at
        except OSError as error:
            notice = _("Could not move {path}: {reason}")
            self.game.notify(notice.format(path=path, reason=error.strerror))
        self.focused.detail = self._state(path)

    def draw_page(self, canvas: Canvas) -> None:
        words = _(
            "Choose a file to remove it, and again to put it back.\n"
            "Removed files are kept in {folder}"
        )
        self.draw_advice(canvas, words.format(folder=self.folder))
