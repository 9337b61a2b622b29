"""The saved replays."""

from functools import partial
from pathlib import Path

from game.scenes.game import Game
from game.scenes.menus.file_lists import FileList, RemovalList
from game.scenes.menus.launching import open_file
from game.storage.home import files_in
from game.storage.replays import REPLAY_SUFFIX, replays_folder
from game.translation import N_, _
from game.ui.canvas import Canvas
from game.ui.scene import push
from game.ui.widgets import Button

EMPTY_NOTE_CENTRE = (640, 330)


class ReplayList(FileList):
    """A button for each replay in the player's folder, which plays it."""

    title = N_("Replays")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.paths: list[Path] = []

    def enter(self) -> None:
        super().enter()
        files = files_in(replays_folder())
        paths = [path for path in files if path.suffix.lower() == REPLAY_SUFFIX]
        if paths == self.paths and self.items:  # back from watching one: keep the place
            return
        self.paths = paths
        self.extra = None
        if paths:
            self.extra = _("Remove replays…"), lambda: push(RemovalList(self.game, paths))
        self.list_entries(len(paths))

    def entry(self, index: int, place: int) -> Button:
        path = self.paths[index]
        return Button(self.area_of(place), path.stem, partial(open_file, self.game, path))

    def draw_page(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.heading(_("No replays yet"), EMPTY_NOTE_CENTRE, size=40, anchor="center")
        words = _(
            "Save a replay from any race's results, or drop one from a friend on this window.\n"
            "They are kept in {folder}"
        )
        self.draw_advice(canvas, words.format(folder=replays_folder()))
