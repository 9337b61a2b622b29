"""The saved replays."""

from functools import partial

from game.scenes.game import Game
from game.scenes.opening import open_file
from game.scenes.paged_menu import PagedMenu
from game.scenes.widgets import Button
from game.storage.home import files_in
from game.storage.replay_file import REPLAY_SUFFIX, replays_folder
from game.view import style
from game.view.canvas import Canvas

COLUMNS, ROWS = 2, 10


class ReplayList(PagedMenu):
    title = "Replays"

    def __init__(self, game: Game) -> None:
        self.paths = [path for path in files_in(replays_folder()) if path.suffix == REPLAY_SUFFIX]
        super().__init__(game, len(self.paths), COLUMNS * ROWS)

    def entry(self, index: int, place: int) -> Button:
        path, (column, row) = self.paths[index], divmod(place, ROWS)
        area = (50 + 595 * column, 104 + 51 * row, 585, 44)
        return Button(area, path.stem, partial(open_file, self.game, path))

    def draw_page(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.text("No replays yet", (640, 330), 40, style.CREAM, "center", face="BoldItalic")
        canvas.plate((50, 626, 1180, 70))
        words = (
            "Save a replay from any race's results, or drop one from a friend on this window.\n"
            f"They are kept in {replays_folder()}"
        )
        canvas.paragraph(words, (68, 636, 1144, 54), 18, style.WHITE)
