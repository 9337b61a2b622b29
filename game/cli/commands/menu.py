"""`dunesling`: opens the menu."""

from argparse import Namespace
from collections.abc import Callable

from game.app import App
from game.cli import CommandError
from game.cli.language import players_language
from game.scenes.game import Game
from game.scenes.title import Title
from game.ui.scene import Scene
from game.window import NoDisplayError


def run(options: Namespace) -> None:
    open_window(options, None)


def open_window(options: Namespace, scene: Callable[[Game], Scene] | None) -> None:
    """Any scene stands on the title, so that leaving it leads to the menu."""
    with players_language(options.language):
        _new_app(options, scene).run()


def _new_app(options: Namespace, scene: Callable[[Game], Scene] | None) -> App:
    try:
        return App(lambda game: [Title(game), *([scene(game)] if scene else [])], options.size)
    except NoDisplayError as error:
        advice = "Try `simulate` or `screenshot`, or set SDL_VIDEODRIVER=dummy to run unseen."
        raise CommandError(f"dunesling: cannot open a window: {error}. {advice}") from error
