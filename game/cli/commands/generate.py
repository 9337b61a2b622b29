"""`dunesling generate --seed N --out FILE`: writes a random track, without importing pygame."""

from argparse import Namespace

from game.cli.output import write_track
from game.editor.model.generator import generate_level


def run(options: Namespace) -> None:
    write_track(generate_level(options.seed), options.out)
