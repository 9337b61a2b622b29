"""Lists of the player's files, and removing those that are no longer wanted."""

from functools import partial
from pathlib import Path

from game.scenes.game import Game
from game.scenes.paged_menu import PagedMenu
from game.storage.home import unused
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.widgets import Button

COLUMNS, ROWS = 2, 10
REMOVED_FOLDER = "removed"  # beside the files that it takes


class FileList(PagedMenu):
    def __init__(self, game: Game) -> None:
        super().__init__(game, COLUMNS * ROWS)

    @staticmethod
    def area_of(place: int) -> Area:
        column, row = divmod(place, ROWS)
        return 50 + 595 * column, 104 + 51 * row, 585, 44

    @staticmethod
    def draw_advice(canvas: Canvas, words: str) -> None:
        canvas.plate((50, 626, 1180, 70))
        canvas.paragraph(words, (68, 636, 1144, 54), 18, style.WHITE)


class RemovalList(FileList):
    """Nothing is deleted, and a second press puts a file back, so it need not ask first."""

    title = "Remove files"

    def __init__(self, game: Game, paths: list[Path]) -> None:
        super().__init__(game)
        self.paths, self.folder = paths, paths[0].parent / REMOVED_FOLDER
        self._removed: dict[Path, Path] = {}  # where each was, and where it is now
        self.list_entries(len(paths))

    def entry(self, index: int, place: int) -> Button:
        path = self.paths[index]
        return Button(self.area_of(place), path.name, partial(self._move, path), self._state(path))

    def _state(self, path: Path) -> str:
        return "Removed" if path in self._removed else ""

    def _move(self, path: Path) -> None:
        try:
            if path in self._removed:
                self._removed[path].rename(unused(path))
                del self._removed[path]
            else:
                self.folder.mkdir(exist_ok=True)
                self._removed[path] = path.rename(unused(self.folder / path.name))
        except OSError as error:
            self.game.notify(f"Could not move {path}: {error.strerror}")
        self.focused.detail = self._state(path)

    def draw_page(self, canvas: Canvas) -> None:
        words = "Choose a file to remove it, and again to put it back."
        self.draw_advice(canvas, f"{words}\nRemoved files are kept in {self.folder}")
