"""`dunesling play TRACK`: goes straight to the grid."""

from argparse import Namespace

from game.cli.common import race_setup
from game.cli.menu import open_window
from game.race.setup import RaceSetup
from game.scenes.game import Game
from game.scenes.race.countdown import Countdown
from game.scenes.race.results import show_results
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import trial_plan
from game.view.camera import View


def run(options: Namespace) -> None:
    setup = race_setup(options, with_players=True)
    open_window(options, lambda game: Countdown(game, race_plan(game, setup, options)))


def race_plan(game: Game, setup: RaceSetup, options: Namespace) -> SessionConfig:
    plan = (
        trial_plan(game, setup) if options.mode == "trial" else SessionConfig(setup, show_results)
    )
    plan.autopilot = options.autopilot
    if options.view is not None:
        plan.views = [View(options.view)] * options.players
    return plan
