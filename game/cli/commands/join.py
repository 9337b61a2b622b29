"""`dunesling join ADDRESS`: joins a network game, in the window or on autopilot."""

from argparse import Namespace
from contextlib import closing
from time import sleep

from game.cli import CommandError
from game.cli.commands.simulate import show_results
from game.network.addresses import NetworkError, connect, parse_address
from game.network.hosting.door import checked_code
from game.network.joining.autopilot import Autopilot
from game.network.joining.client import Client, GoodbyeError, hello_from
from game.network.messages import Reason
from game.storage.settings_file import SettingsFile
from game.tuning import STEP_SECONDS

POLL_SECONDS = STEP_SECONDS / 2


def run(options: Namespace) -> None:
    settings = SettingsFile().settings
    hull = options.hull or settings.hulls[0]
    try:
        name = options.name or settings.name
        hello = hello_from(name, settings.colour, checked_code(options.code))
        with closing(Client(connect(parse_address(options.address)), hello)) as client:
            while client.welcome is None:  # so that a wrong code opens no window
                client.poll()
                sleep(POLL_SECONDS)
            if options.autopilot:
                _drive(Autopilot(client, hull), options.json)
            else:
                _open_lobby(client, hull, options)
    except NetworkError as error:
        if not (isinstance(error, GoodbyeError) and error.reason is Reason.CLOSED):
            raise CommandError(error) from error


def _drive(autopilot: Autopilot, as_json: bool) -> None:
    while True:  # until the host says goodbye
        if race := autopilot.poll():
            show_results(race, as_json)
        sleep(POLL_SECONDS)


def _open_lobby(client: Client, hull: str, options: Namespace) -> None:
    from game.cli.commands.menu import open_window  # late, since the autopilot needs no pygame
    from game.scenes.network.link import Link
    from game.scenes.network.lobby import Lobby

    open_window(options, lambda game: Lobby(Link(game, client, hull=hull)))
