"""The saved replays."""

from functools import partial
from pathlib import Path

from game.scenes.game import Game
from game.scenes.menus.file_lists import FileList, RemovalList
from game.scenes.menus.launching import open_file
from game.storage.home import files_in
from game.storage.replays import REPLAY_SUFFIX, replays_folder
from game.ui.canvas import Canvas
from game.ui.scene import push
from game.ui.widgets import Button


class ReplayList(FileList):
    title = "Replays"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.paths: list[Path] = []

    def enter(self) -> None:
        super().enter()
        files = files_in(replays_folder())
        paths = [path for path in files if path.suffix.lower() == REPLAY_SUFFIX]
        if paths == self.paths and self.items:  # back from watching one: keep the place
            return
        self.paths, self.extra = paths, None
        if paths:
            self.extra = "Remove replays…", lambda: push(RemovalList(self.game, paths))
        self.list_entries(len(paths))

    def entry(self, index: int, place: int) -> Button:
        path = self.paths[index]
        return Button(self.area_of(place), path.stem, partial(open_file, self.game, path))

    def draw_page(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.heading("No replays yet", (640, 330), 40, anchor="center")
        words = "Save a replay from any race's results, or drop one from a friend on this window."
        self.draw_advice(canvas, f"{words}\nThey are kept in {replays_folder()}")
