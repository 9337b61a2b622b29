"""`dunesling edit [FILE]`: opens the track editor."""

from argparse import Namespace
from pathlib import Path

from game.cli.commands.menu import open_window
from game.editor.model.draft import Draft
from game.editor.screen.editor import Editor
from game.level.library import shipped_levels


def run(options: Namespace) -> None:
    track = options.file
    draft = Draft.of_file(shipped_levels().get(track) or Path(track)) if track else Draft()
    open_window(options, lambda game: Editor(game, draft))
