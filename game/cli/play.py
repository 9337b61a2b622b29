"""`dunesling play TRACK`: goes straight to the grid."""

from argparse import Namespace

from game.cli.common import race_setup
from game.cli.menu import open_window
from game.modes.time_trial import TimeTrial
from game.race.setup import RaceSetup
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import TrialScene
from game.view.camera import View


def run(options: Namespace) -> None:
    setup = race_setup(options, with_players=True)
    open_window(options, lambda game: race_scene(game, setup, options))


def race_scene(game: Game, setup: RaceSetup, options: Namespace) -> RaceScene:
    views = () if options.view is None else (View(options.view),) * options.players
    config = SessionConfig(setup, options.autopilot, views)
    return TrialScene(game, config) if setup.mode is TimeTrial else RaceScene(game, config)
