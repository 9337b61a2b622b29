"""`dunesling serve TRACK`: hosts a network game with no window, and without importing pygame."""

import sys
from argparse import Namespace
from contextlib import closing
from time import sleep

from game.cli import CommandError
from game.cli.commands.simulate import show_results
from game.cli.common import load_with_notes
from game.modes.cup import CUPS
from game.network.addresses import DEFAULT_PORT, NetworkError, listen, own_addresses
from game.network.discovery import Announcement
from game.network.hosting.door import checked_code, new_code
from game.network.hosting.host import POLL_SECONDS, Host
from game.network.messages import MODE_NAMES, Plan
from game.network.setups import track_of
from game.tuning import RACE

CUP_NAMES = {name.lower().replace(" ", "-"): name for name in CUPS}  # by what is typed


def run(options: Namespace) -> None:
    plan = _plan(options)
    try:
        code = new_code() if options.code is None else checked_code(options.code)
        sockets = listen(DEFAULT_PORT if options.port is None else options.port)
    except NetworkError as error:
        raise CommandError(error) from error
    port = sockets.stream.getsockname()[1]
    host = Host(sockets, code, plan, quorum=options.players, seed=options.seed)
    with closing(host), closing(Announcement("", port)):
        addresses = " or ".join(f"{each}:{port}" for each in own_addresses())
        print(f"Hosting at {addresses} with the code {code}", file=sys.stderr, flush=True)
        while host.races_run < (options.races or len(plan.tracks)):
            if race := host.poll():
                show_results(race, options.json)
            sleep(POLL_SECONDS)


def _plan(options: Namespace) -> Plan:
    if options.mode not in MODE_NAMES:
        raise CommandError(f"a network game's --mode is {' or '.join(MODE_NAMES)}")
    cup = CUP_NAMES.get(options.file)
    names = [options.file] if cup is None else CUPS[cup].tracks
    # A fault is found before anyone joins, and in the file, where its line has a number.
    for name in names:
        load_with_notes(name, options.reverse)
    return Plan(
        tuple(track_of(name, options.reverse) for name in names),
        cup,
        options.mode,
        options.laps,
        options.cars or RACE.default_cars,
        options.difficulty,
        tether=not options.no_tether,
        weapons=not options.no_weapons,
    )
