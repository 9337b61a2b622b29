"""`dunesling train --out FILE.py`: learns to drive, and writes the result as a driver file."""

from argparse import Namespace
from importlib.util import find_spec
from time import monotonic

from game.cli import CommandError
from game.cli.common import show
from game.cli.output import output_file


def run(options: Namespace) -> None:
    if find_spec("gymnasium") is None:
        raise CommandError('training needs Gymnasium: pip install -e ".[learning]"')
    from game.learning.trainer import DRIVER_FILE, driver_file, generations

    first_line = DRIVER_FILE.splitlines()[0].encode()
    deadline = monotonic() + options.seconds
    with output_file(
        options.out, "a trained driver", lambda old: old.startswith(first_line)
    ) as file:
        for number, generation in enumerate(generations(options.seed), start=1):
            show(f"generation {number}: {generation.score:.0f} points on {generation.track}")
            if number == options.generations or monotonic() > deadline:
                break
        file.write(driver_file(generation.weights).encode())
    show(f"Watch it: dunesling play dune-run --driver {options.out}")
