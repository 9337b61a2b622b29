"""`dunesling play TRACK`: goes straight to the grid."""

from argparse import Namespace

from game.cli.common import race_setup
from game.cli.menu import open_window
from game.scenes.countdown import Countdown
from game.scenes.outing import Plan
from game.scenes.results import show_results
from game.view.camera import View


def run(options: Namespace) -> None:
    plan = race_plan(options, options.autopilot)
    open_window(options, lambda game: Countdown(game, plan))


def race_plan(options: Namespace, autopilot: bool) -> Plan:
    views = [View(options.view)] * options.players
    return Plan(race_setup(options, with_players=True), show_results, [], autopilot, views)
