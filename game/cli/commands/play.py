"""`dunesling play TRACK`: goes straight to the grid."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from functools import partial

from game.classroom.file_contest import DriverPool, FileContest
from game.cli.commands.menu import open_window
from game.cli.common import race_setup
from game.cli.driver_files import print_fault, setup_with_drivers
from game.entities.hover_car import Entrant
from game.modes.time_trial import TimeTrial
from game.race.setup import RaceSetup
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import TrialScene
from game.translation import _
from game.view.camera import View


def run(options: Namespace) -> None:
    setup = setup_to_show(options)
    with closing(DriverPool(options.patience)) as pool:
        open_window(options, lambda game: race_scene(game, setup, options, pool))


def setup_to_show(options: Namespace) -> RaceSetup:
    """With driver files, people race only if --players asks for them."""
    people = options.players or 0
    options.players = people or 1  # there is a camera for each
    if not options.driver:
        return race_setup(options, with_players=True)
    options.autopilot = options.autopilot or not people
    return setup_with_drivers(options, people)


def race_scene(game: Game, setup: RaceSetup, options: Namespace, pool: DriverPool) -> RaceScene:
    views = () if options.view is None else (View(options.view),) * options.players
    config = SessionConfig(setup, options.autopilot, views)
    if options.driver:
        config = replace(config, new_contest=partial(_reloaded_contest, game, pool))
    scene = TrialScene(game, config) if setup.mode is TimeTrial else RaceScene(game, config)
    if options.xray:
        scene.xray.switch()
    return scene


def _reloaded_contest(game: Game, pool: DriverPool, setup: RaceSetup) -> FileContest:
    """Each go has new processes, so a restart runs the files as they are now."""

    def report(entrant: Entrant, fault: str) -> None:
        print_fault(entrant, fault)
        game.notify(_("{driver} is out. {fault}").format(driver=entrant.name, fault=fault))

    pool.close()
    game.notice_seconds = 0.0  # the last go's fault may have been mended
    return FileContest(setup, pool, report)
